//! A sync that the API server refused is tried again, twice as late each time. So room that appears in a quota
//! is taken only at the next try, which may be many minutes off.

use std::collections::BTreeMap;

use api::time::{MINUTE, SECOND, Time};
use api::{Key, Kind, Reason, Status};
use manifest::Text;

use super::client;
use crate::Cluster;

pub fn after(cluster: &mut Cluster, key: &Key, refusal: Option<&Status>) {
    let Some(refusal) = refusal else {
        cluster.controllers.refusals.remove(key);
        return;
    };
    let (first, longest) = if key.kind == Kind::JOB { (SECOND, MINUTE) } else { (5, 1000 * SECOND) };
    let refusals = cluster.controllers.refusals.entry(key.clone()).or_default();
    *refusals += 1;
    let delay = if refusal.reason == Reason::Limit { longest } else { doubling(first, *refusals, longest) };
    client::wake_at(cluster, key, Some(cluster.now() + delay));
}

/// `first` after one failure, and twice as long after each further one.
fn doubling(first: i64, failures: i64, longest: i64) -> i64 {
    (first << (failures - 1).clamp(0, 30)).min(longest)
}

/// The failures in a row of a workload's pods, each under a name: a node, an index, or none for the whole Job.
#[derive(Clone, Default)]
pub struct Failures(BTreeMap<Text, (i64, Time)>);

impl Failures {
    pub fn note(&mut self, name: &str, time: Time) {
        let (count, last) = self.0.entry(Text::new(name)).or_default();
        (*count, *last) = (*count + 1, time);
    }

    pub fn clear(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn count(&self, name: &str) -> i64 {
        self.0.get(name).map_or(0, |(count, _)| *count)
    }

    /// When the back-off after the last failure ends.
    pub fn over_at(&self, name: &str, first: i64, longest: i64) -> Time {
        self.0.get(name).map_or(0, |(count, last)| last + doubling(first, *count, longest))
    }
}
