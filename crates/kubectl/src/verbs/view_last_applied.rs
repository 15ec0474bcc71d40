//! `kubectl apply view-last-applied`.

use manifest::Value;

use crate::context::Context;
use crate::error::Result;
use crate::machine::Flow;
use crate::objects::Query;
use crate::objects::last_applied;
use crate::output::text;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let write = match cx.line.text("output") {
        "yaml" => text::yaml,
        "json" => |value: &Value| manifest::to_json_indented(value, "  ") + "\n\n",
        other => {
            let complaint = format!("Unexpected -o output mode: {other}, the flag 'output' must be one of yaml|json");
            return Err(cx.line.usage_error(&complaint));
        }
    };
    for item in Query::new(cx, &cx.line.args).find(cx)?.all()? {
        if let applied @ Value::Map(_) = last_applied::read(&item.object) {
            cx.env.stdout(&write(&applied));
        }
    }
    Ok(Flow::Done)
}
