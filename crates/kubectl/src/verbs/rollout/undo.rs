//! `kubectl rollout undo`.

use api::{Kind, PatchType, Verb, quote};
use manifest::{Value, list, object};

use super::{REVISION, ROLLING, Revision, find, revisions};
use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::objects::Item;
use crate::objects::last_applied::LAST_APPLIED;
use crate::output::Printer;

/// Annotations that belong to the Deployment as it is now, and not to a revision.
const KEPT: [&str; 5] = [
    LAST_APPLIED,
    REVISION,
    "deployment.kubernetes.io/revision-history",
    "deployment.kubernetes.io/desired-replicas",
    "deployment.kubernetes.io/max-replicas",
];

pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut printer = Printer::typed(cx)?;
    find(cx)?.each(cx, &mut |cx, item| {
        let outcome = undo(cx, &item)?;
        printer.report(cx, &item, &outcome)
    })?;
    Ok(Flow::Done)
}

fn undo(cx: &mut Context, item: &Item) -> Result<String> {
    if !ROLLING.contains(&item.kind) {
        return Err(super::no_revisions(item.kind, "rollbacker", "rollbacker"));
    }
    let (revisions, wanted) = (revisions(cx, item)?, cx.line.int("to-revision"));
    let target = match (wanted, revisions.as_slice()) {
        (0, [.., previous, _]) => previous,
        (0, _) if item.kind == Kind::DEPLOYMENT => {
            fail!("no rollout history found for deployment {}", quote(item.name()))
        }
        (0, _) => fail!("no last revision to roll back to"),
        _ => {
            let found = revisions.iter().find(|revision| revision.number == wanted);
            found.ok_or_else(|| format!("unable to find specified revision {wanted} in history"))?
        }
    };
    let mut template = target.template();
    if cx.is_client_dry_run() {
        let lead = if item.kind == Kind::DEPLOYMENT { "" } else { "will roll back to " };
        return Ok(format!("{lead}{}", printers::describe::pod_template(&template)));
    }
    if item.object["spec"]["paused"].is_true() {
        fail!("you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again");
    }
    template["metadata"]["labels"].remove("pod-template-hash");
    if template == item.object["spec"]["template"] {
        return Ok(format!("skipped rollback (current template already matches revision {wanted})"));
    }
    let mut patch = list![object! {"op": "replace", "path": "/spec/template", "value": template}];
    if item.kind == Kind::DEPLOYMENT {
        patch.push(object! {"op": "replace", "path": "/metadata/annotations", "value": annotations(item, target)});
    }
    let restored = cx.send(item.request(Verb::Patch(PatchType::Json), patch));
    restored.map_err(|error| error.after(&format!("failed restoring revision {wanted}: ")))?;
    Ok("rolled back".into())
}

fn annotations(deployment: &Item, target: &Revision) -> Value {
    let mut merged = object! {};
    for (object, is_kept) in [(&deployment.object, true), (&target.keeper, false)] {
        let entries = object["metadata"]["annotations"].entries().iter();
        entries
            .filter(|(key, _)| KEPT.contains(&key.as_str()) == is_kept)
            .for_each(|(key, value)| merged[key.as_str()] = value.clone());
    }
    merged
}
