//! The annotations in which kubectl keeps notes on an object.

use api::Object;
use manifest::{Value, object};

use crate::line::Line;
use crate::output::text;

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
pub const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";

pub fn annotate(object: &mut Value, key: &str, value: impl Into<Value>) {
    object["metadata"]["annotations"][key] = value.into();
}

/// Stores the object in its own annotation.
pub fn stamp(object: &mut Value) {
    let mut bare = object.clone();
    bare.set_default("metadata.annotations", object! {});
    bare["metadata"]["annotations"].remove(LAST_APPLIED);
    annotate(object, LAST_APPLIED, text::compact(&bare) + "\n");
}

/// Honours `--save-config` and `--record`, and refreshes an annotation that is already there.
pub fn keep_notes(line: &Line, object: &mut Value) {
    if line.on("save-config") || !object.annotation(LAST_APPLIED).is_empty() {
        stamp(object);
    }
    record(line, object);
}

pub fn record(line: &Line, object: &mut Value) {
    if line.on("record") {
        annotate(object, CHANGE_CAUSE, line.as_recorded());
    }
}

/// What was last applied, or null.
pub fn read(object: &Value) -> Value {
    text::parse(object.annotation(LAST_APPLIED)).unwrap_or_default()
}
