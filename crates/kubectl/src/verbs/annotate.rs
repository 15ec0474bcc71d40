//! `kubectl annotate`.

use super::label::Changes;
use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::objects::last_applied::CHANGE_CAUSE;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let changes = Changes::read(cx, "annotation")?;
    if let Some(key) = changes.contradiction() {
        fail!("can not both modify and remove the following annotation(s) in the same command: {key}");
    }
    changes.carry_out(cx, &|cx, annotations| {
        let clashes = changes.clashes(cx, annotations).into_iter().filter(|(key, _)| *key != CHANGE_CAUSE);
        let clashes: Vec<String> = clashes.map(|(key, old)| format!("'{key}' already has a value ({old})")).collect();
        if !clashes.is_empty() {
            fail!("--overwrite is false but found the following declared annotation(s): {}", clashes.join("; "));
        }
        Ok("annotated")
    })
}
