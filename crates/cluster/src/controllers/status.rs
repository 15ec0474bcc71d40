//! Pieces that the workloads' statuses and strategies have in common.

use api::Object;
use api::time::{self, Time};
use manifest::{Value, object};

/// Most counts are left out of a status when they are zero.
pub fn nonzero(count: i64) -> Option<i64> {
    (count != 0).then_some(count)
}

pub fn nonempty(value: Value) -> Option<Value> {
    (!value.is_empty()).then_some(value)
}

pub fn truth(holds: bool) -> &'static str {
    if holds { "True" } else { "False" }
}

pub fn condition(kind: &str, status: &str, reason: &str, message: &str, now: Time) -> Value {
    object! { "lastTransitionTime": time::format(now), "message": message, "reason": reason, "status": status, "type": kind }
}

/// Writes a condition in its place, or at the end. Its transition time moves only if its status does.
pub fn set_condition(object: &mut Value, mut condition: Value) {
    let before = object.condition(condition["type"].str()).clone();
    if before["status"] == condition["status"] {
        condition.set("lastTransitionTime", &before["lastTransitionTime"]);
    }
    match object.at("status.conditions").items().iter().position(|known| *known == before) {
        Some(_) if before == condition => {}
        Some(at) => object.each_mut("status.conditions")[at] = condition,
        None => object["status"]["conditions"].push(condition),
    }
}

pub fn remove_condition(object: &mut Value, kind: &str) {
    if object.condition(kind).is_set() {
        let others = object.at("status.conditions").items().iter().filter(|known| known["type"] != kind).collect();
        object.set("status.conditions", nonempty(others));
    }
}

pub enum Round {
    Up,
    Down,
}

/// A number as it is, or a percentage of `total`.
pub fn scaled(amount: &Value, total: i64, round: Round) -> i64 {
    let Some(percent) = amount.str().strip_suffix('%').and_then(|digits| digits.parse::<i64>().ok()) else {
        return amount.int();
    };
    percent.saturating_mul(total).saturating_add(if matches!(round, Round::Up) { 99 } else { 0 }) / 100
}
