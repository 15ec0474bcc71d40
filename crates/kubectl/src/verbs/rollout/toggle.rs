//! `kubectl rollout pause`, `resume` and `restart`, each of which sets one field.

use api::{Kind, quote};
use manifest::Value;

use super::{ROLLING, find};
use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::objects::last_applied::annotate;
use crate::output::Printer;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut printer = Printer::typed(cx)?;
    let count = find(cx)?.each(cx, &mut |cx, mut item| {
        let mut changed = item.object.clone();
        let outcome = change(cx, item.kind, &mut changed)
            .map_err(|why| format!("error: {} {} {why}", item.kind.group_resource(), quote(item.name())))?;
        if !item.save(cx, changed).map_err(|error| error.after("failed to patch: "))? {
            fail!(
                "failed to create patch for {}: if restart has already been triggered within the past second, \
                 please wait before attempting to trigger another",
                item.name()
            );
        }
        printer.report(cx, &item, outcome)
    })?;
    if count == 0 {
        cx.note_nothing_found(true);
    }
    Ok(Flow::Done)
}

fn change(cx: &Context, kind: Kind, object: &mut Value) -> Result<&'static str, &'static str> {
    match (cx.line.command.name(), object.at("spec.paused").is_true()) {
        ("pause", _) if kind != Kind::DEPLOYMENT => Err("pausing is not supported"),
        ("resume", _) if kind != Kind::DEPLOYMENT => Err("resuming is not supported"),
        ("pause", true) => Err("is already paused"),
        ("resume", false) => Err("is not paused"),
        ("pause" | "resume", is_paused) => {
            object.set("spec.paused", (!is_paused).then_some(true));
            Ok(if is_paused { "resumed" } else { "paused" })
        }
        _ if !ROLLING.contains(&kind) => Err("restarting is not supported"),
        (_, true) => Err("can't restart paused deployment (run rollout resume first)"),
        _ => {
            annotate(
                &mut object["spec"]["template"],
                "kubectl.kubernetes.io/restartedAt",
                api::time::format(cx.env.now()),
            );
            Ok("restarted")
        }
    }
}
