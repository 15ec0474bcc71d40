//! `kubectl config`.

mod change;
mod view;

pub use change::SETTINGS;

use manifest::Value;
use printers::align;

use crate::context::Context;
use crate::error::{Result, fail, gather};
use crate::kubeconfig::Kubeconfig;
use crate::machine::Flow;
use crate::output::cells;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut config = Kubeconfig::load(cx.env, cx.line)?;
    let current = config.tree.at("current-context").str();
    match cx.line.command.name() {
        "view" => view::run(cx, config)?,
        "current-context" if current.is_empty() => fail!("current-context is not set"),
        "current-context" => cx.say(current),
        "get-contexts" => list_contexts(cx, &config.tree)?,
        verb @ ("get-clusters" | "get-users") => {
            cx.say("NAME");
            config.tree.at(verb.trim_start_matches("get-")).entries().iter().for_each(|(name, _)| cx.say(name));
        }
        _ => {
            let report = change::run(cx, &mut config)?;
            config.save(cx.env)?;
            cx.say(&report);
        }
    }
    Ok(Flow::Done)
}

fn list_contexts(cx: &mut Context, tree: &Value) -> Result {
    let wanted = &cx.line.args;
    let contexts = tree["contexts"]
        .entries()
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name));
    match cx.line.text("output") {
        "name" => contexts.for_each(|(name, _)| cx.say(name)),
        "" => {
            let header =
                (!cx.line.on("no-headers")).then(|| cells(&["CURRENT", "NAME", "CLUSTER", "AUTHINFO", "NAMESPACE"]));
            let rows = contexts.map(|(name, context)| {
                let mark = if tree["current-context"] == name.as_str() { "*" } else { " " };
                cells(&[mark, name, context["cluster"].str(), context["user"].str(), context["namespace"].str()])
            });
            cx.env.stdout(&align::table(&header.into_iter().chain(rows).collect::<Vec<_>>()));
        }
        other => fail!(
            "--output {other} is not available in kubectl config get-contexts; resetting to default output format"
        ),
    }
    let unknown = wanted.iter().filter(|name| tree["contexts"].get(name).is_none());
    gather(unknown.map(|name| format!("context {name} not found").into()).collect())
}
