//! When an event happened, whichever of the two event APIs wrote it.

use api::time::{self, Time};
use manifest::Value;

use crate::words::since;

fn first(event: &Value) -> &Value {
    if event["eventTime"].is_set() { &event["eventTime"] } else { &event["firstTimestamp"] }
}

fn last(event: &Value) -> &Value {
    [&event["series"]["lastObservedTime"], &event["lastTimestamp"]]
        .into_iter()
        .find(|stamp| stamp.is_set())
        .unwrap_or(first(event))
}

pub(crate) fn count(event: &Value) -> i64 {
    event["series"]["count"].as_int().unwrap_or(event["count"].int()).max(1)
}

/// When it last happened.
pub fn time(event: &Value) -> Time {
    time::parse(last(event).str()).unwrap_or_default()
}

pub(crate) fn first_seen(event: &Value, now: Time) -> String {
    since(first(event), now)
}

pub(crate) fn last_seen(event: &Value, now: Time) -> String {
    since(last(event), now)
}

/// `5s`, or `5s (x3 over 2m)`.
pub fn interval(event: &Value, now: Time) -> String {
    match count(event) {
        1 => first_seen(event, now),
        count => format!("{} (x{count} over {})", last_seen(event, now), first_seen(event, now)),
    }
}

pub(crate) fn component(event: &Value) -> &str {
    event["source"]["component"].as_str().unwrap_or(event["reportingComponent"].str())
}
