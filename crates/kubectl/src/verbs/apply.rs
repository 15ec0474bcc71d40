//! `kubectl apply`: create, or patch with what differs from the last apply and from the server.

use api::{Object, PatchType, Reason, Verb, quote};
use manifest::Value;

use super::create::create;
use super::delete::Deletion;
use crate::context::Context;
use crate::error::{Error, Result, fail, gather};
use crate::machine::{Flow, Task};
use crate::objects::last_applied::{self, LAST_APPLIED};
use crate::objects::{Item, files, kinds};
use crate::output::{Printer, as_list, text};

pub fn run(cx: &mut Context) -> Result<Flow> {
    cx.line.refuse_args()?;
    cx.line.require_files()?;
    let printer = Printer::new(cx)?;
    let (items, unread) = files::read(cx)?.split();
    if items.is_empty() {
        return Err(unread.err().unwrap_or("no objects passed to apply".into()));
    }
    let waiting = items.into_iter().rev().collect();
    Flow::then(Apply {
        printer,
        waiting,
        applied: Vec::new(),
        errors: unread.err().into_iter().collect(),
        forced: None,
    })
}

#[derive(Clone)]
struct Apply {
    printer: Printer,
    /// The next one is last.
    waiting: Vec<Item>,
    applied: Vec<Item>,
    errors: Vec<Error>,
    /// Under `--force`, an object that must go before it can be created again.
    forced: Option<(Item, Deletion)>,
}

impl Task for Apply {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        loop {
            let outcome = if let Some((item, mut deletion)) = self.forced.take() {
                if let pause @ Flow::Pause(_) = deletion.resume(cx)? {
                    self.forced = Some((item, deletion));
                    return Ok(pause);
                }
                create(cx, &item).and_then(|object| self.report(cx, Item { object, ..item }, "configured"))
            } else if let Some(item) = self.waiting.pop() {
                self.apply(cx, item)
            } else {
                break;
            };
            self.errors.extend(outcome.err());
        }
        gather(std::mem::take(&mut self.errors))?;
        match self.applied.as_slice() {
            [] => {}
            [only] => self.printer.print(cx, &only.object)?,
            several => self.printer.print(cx, &as_list(several))?,
        }
        Ok(Flow::Done)
    }
}

impl Apply {
    fn report(&mut self, cx: &mut Context, item: Item, outcome: &str) -> Result {
        if !self.printer.shows_objects() {
            return self.printer.report(cx, &item, outcome);
        }
        self.applied.push(item);
        Ok(())
    }

    fn apply(&mut self, cx: &mut Context, mut item: Item) -> Result {
        if let ("", Some(prefix)) = (item.name(), item.object["metadata"]["generateName"].as_str()) {
            fail!("from {prefix}: cannot use generate name with apply");
        }
        last_applied::record(cx.line, &mut item.object);
        last_applied::stamp(&mut item.object);
        let live = match item.fetch(cx, "") {
            Err(error) if error.is(Reason::NotFound) => {
                drop_nulls(&mut item.object);
                if !cx.is_client_dry_run() {
                    item.object = create(cx, &item).map_err(|error| error.when("creating", &item.source))?;
                }
                return self.report(cx, item, "created");
            }
            answer => answer.map_err(|error| {
                error.when(
                    &format!("retrieving current configuration of:\n{}\nfrom server for:", identity(&item)),
                    &item.source,
                )
            })?,
        };
        if cx.is_client_dry_run() {
            return self.report(cx, Item { object: live, ..item }, "configured");
        }
        let name = format!("{}/{}", item.kind.plural(), item.name());
        if live.annotation(LAST_APPLIED).is_empty() {
            cx.warn(&format!(
                "resource {name} is missing the {LAST_APPLIED} annotation which is required by kubectl apply. \
                 kubectl apply should only be used on resources created declaratively by either kubectl create \
                 --save-config or kubectl apply. The missing annotation will be patched automatically."
            ));
        }
        let patch = changes(&item, &live).map_err(|why| unpatchable(cx, &item, &live, &why))?;
        let (object, outcome) = if patch.is_empty() {
            (live, "unchanged")
        } else {
            match cx.send(item.request(Verb::Patch(PatchType::Strategic), patch.clone())) {
                Ok(object) => (object, "configured"),
                Err(error) if cx.line.on("force") && (error.is(Reason::Invalid) || error.is(Reason::Conflict)) => {
                    let mut deletion = Deletion::new(cx)?;
                    deletion.delete(cx, &item)?;
                    self.forced = Some((item, deletion));
                    return Ok(());
                }
                Err(error) => return Err(while_patching(error, &item, &text::compact(&patch))),
            }
        };
        if object.is_terminating() {
            cx.warn(&format!("Detected changes to resource {} which is currently being deleted.", item.name()));
        }
        self.report(cx, Item { object, ..item }, outcome)
    }
}

/// The patch that applies a stamped object to the live one.
pub fn changes(item: &Item, live: &Value) -> Result<Value> {
    Ok(api::patch::three_way(item.kind, &last_applied::read(live), &item.object, live)?)
}

/// kubectl tries three sources of merge keys before it gives up.
fn unpatchable(cx: &mut Context, item: &Item, live: &Value, why: &Error) -> Error {
    for source in ["openapi v3 spec", "openapi spec"] {
        cx.note(&format!("warning: error calculating patch from {source}: {why}"));
    }
    let (original, modified, current) =
        (live.annotation(LAST_APPLIED), text::compact(&item.object), text::compact(live));
    let inputs = format!("original:\n{original}\nmodified:\n{modified}\n\ncurrent:\n{current}\n");
    while_patching(format!("creating patch with:\n{inputs}\nfor: {why}").into(), item, "")
}

fn while_patching(error: Error, item: &Item, patch: &str) -> Error {
    let doing = format!("applying patch:\n{patch}\nto:\n{}\nfor:", identity(item));
    error.when("patching", &item.source).when(&doing, &item.source)
}

fn identity(item: &Item) -> String {
    let kind = format!("{}/{}, Kind={}", item.kind.group(), item.kind.version(), item.kind.name());
    let [resource, kind, name, namespace] =
        [&kinds::long_name(item.kind), &kind, item.name(), item.object.namespace()].map(quote);
    format!("Resource: {resource}, GroupVersionKind: {kind}\nName: {name}, Namespace: {namespace}")
}

/// A null means "remove", so there is nothing to create for it.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Map(map) => {
            map.retain(&mut |_, field| field.is_set());
            map.values_mut().for_each(drop_nulls);
        }
        Value::List(_) => value.list_mut().iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
