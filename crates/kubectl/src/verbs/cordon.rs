//! `kubectl cordon` and `kubectl uncordon`.

use api::{Kind, quote};

use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::objects::{Item, Query, kinds};
use crate::output::Printer;

pub fn run(cx: &mut Context) -> Result<Flow> {
    set_schedulable(cx, cx.line.command.path == "uncordon").map(|_| Flow::Done)
}

/// Returns the nodes that the command line names.
pub fn set_schedulable(cx: &mut Context, schedulable: bool) -> Result<Vec<Item>> {
    let line = cx.line;
    let args: Vec<String> = match (line.args.is_empty(), line.has("selector")) {
        (true, false) => return Err(line.usage_error(&format!("USAGE: {} NODE [flags]", line.command.name()))),
        (false, true) => return Err(line.usage_error("error: cannot specify both a node name and a --selector option")),
        (true, true) => vec!["nodes".into()],
        (false, false) => line
            .args
            .iter()
            .map(|name| if name.contains('/') { name.clone() } else { format!("nodes/{name}") })
            .collect(),
    };
    let mut nodes = Query::new(cx, &args).find(cx)?.strictly()?;
    if let Some(other) = nodes.iter().find(|item| item.kind != Kind::NODE) {
        fail!("error: expected resource of type node, got {}", quote(&kinds::long_name(other.kind)));
    }
    let (mut printer, verb) = (Printer::new(cx)?, if schedulable { "uncordon" } else { "cordon" });
    for node in &mut nodes {
        let mut changed = node.object.clone();
        changed.set("spec.unschedulable", (!schedulable).then_some(true));
        let refusal = format!("unable to {verb} node {}: ", quote(node.name()));
        let has_changed = node.save(cx, changed).map_err(|error| error.after(&refusal))?;
        printer.report(cx, node, &format!("{}{verb}ed", if has_changed { "" } else { "already " }))?;
    }
    Ok(nodes)
}
