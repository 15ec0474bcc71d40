//! The annotations in which kubectl keeps notes on an object.

use api::Object;
pub use api::last_applied::{LAST_APPLIED, stamp};
use manifest::Value;

use crate::line::Line;
use crate::output::text;

pub const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";

pub fn annotate(object: &mut Value, key: &str, value: impl Into<Value>) {
    object["metadata"]["annotations"][key] = value.into();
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
