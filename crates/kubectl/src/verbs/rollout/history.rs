//! `kubectl rollout history`.

use api::Object;

use super::{ROLLING, find, revisions};
use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::objects::last_applied::{self, CHANGE_CAUSE};
use crate::output::{Format, Printer};

pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut printer = Printer::typed(cx)?;
    let wanted = cx.line.int("revision");
    if wanted < 0 {
        fail!("revision must be a positive integer: {wanted}");
    }
    find(cx)?.each(cx, &mut |cx, item| {
        if !ROLLING.contains(&item.kind) {
            return Err(super::no_revisions(item.kind, "history", "history viewer"));
        }
        let mut revisions = revisions(cx, &item)?;
        revisions.retain(|revision| wanted == 0 || revision.number == wanted);
        let title = format!("{}/{}", item.kind.group_singular(), item.name());
        match revisions.first() {
            None if wanted > 0 => fail!("unable to find the specified revision"),
            _ if printer.format != Format::Plain => {
                return revisions.iter().try_for_each(|revision| printer.print(cx, &revision.keeper));
            }
            None => cx.say(&format!("{title} \nNo rollout history found.")),
            Some(revision) if wanted > 0 => {
                let mut template = revision.template();
                if let Some(cause) = revision.keeper["metadata"]["annotations"].get(CHANGE_CAUSE) {
                    last_applied::annotate(&mut template, CHANGE_CAUSE, cause);
                }
                cx.say(&format!("{title} with revision #{wanted}\n{}", printers::describe::pod_template(&template)));
            }
            Some(_) => {
                let row = |revision: &super::Revision| {
                    let cause = Some(revision.keeper.annotation(CHANGE_CAUSE)).filter(|cause| !cause.is_empty());
                    format!("{:<10}{}\n", revision.number, cause.unwrap_or("<none>"))
                };
                cx.say(&format!("{title} \nREVISION  CHANGE-CAUSE\n{}", revisions.iter().map(row).collect::<String>()));
            }
        }
        Ok(())
    })?;
    Ok(Flow::Done)
}
