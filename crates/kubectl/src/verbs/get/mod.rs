//! `kubectl get`.

mod sort;
mod table;

use api::Request;
use manifest::object;

use self::table::Table;
use crate::Millis;
use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::{Flow, Task};
use crate::objects::{Found, Item, Query, Watch, kinds};
use crate::output::{Format, Printer, as_list};

pub const SEE_RESOURCES: &str = "Use \"kubectl api-resources\" for a complete list of supported resources.";

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    if let Some(path) = line.optional("raw") {
        return super::raw::get(cx, path);
    }
    if line.args.is_empty() && !line.has("filename") {
        cx.note(&format!("You must specify the type of resource to get. {SEE_RESOURCES}\n"));
        return Err(line.usage_error(
            "Required resource not specified.\nUse \"kubectl explain <resource>\" for a detailed description of that \
             resource (e.g. kubectl explain pods).",
        ));
    }
    let mut printer = Printer::new(cx)?;
    let is_table = matches!(printer.format, Format::Plain | Format::Wide);
    if line.on("show-labels") && !is_table {
        fail!("--show-labels option cannot be used with {} printer", line.text("output"));
    }
    let watches = line.on("watch") || line.on("watch-only");
    if line.on("output-watch-events") && !watches {
        fail!("--output-watch-events option can only be used with --watch or --watch-only");
    }
    let mut found = Query::new(cx, &line.args).or_all().find(cx)?;
    if line.on("ignore-not-found") {
        found = found.without_missing();
    }
    if watches {
        return watch(cx, found, printer);
    }
    let (is_single, listed) = (found.single, found.listed.clone());
    let (mut items, outcome) = found.split();
    if let Some(path) = line.optional("sort-by") {
        sort::by_field(&mut items, path, is_table)?;
    }
    match items.as_slice() {
        [] if line.on("ignore-not-found") => {}
        [] if is_table && outcome.is_ok() => cx.note_nothing_found(listed.iter().all(|kind| kind.is_namespaced())),
        [first, ..] if is_table => {
            let is_mixed = listed.len() > 1 || items.iter().any(|item| item.kind != first.kind);
            for (at, group) in items.chunk_by(|a, b| a.kind == b.kind).enumerate() {
                if at > 0 && !line.on("no-headers") {
                    cx.say("");
                }
                Table::new(is_mixed).print(cx, group, None)?;
            }
        }
        [] if is_table || is_single => {}
        [only] if is_single => printer.print(cx, &only.object)?,
        _ => {
            let mut list = as_list(&items);
            list.set("metadata.resourceVersion", "");
            printer.print(cx, &list)?;
        }
    }
    outcome.map(|()| Flow::Done)
}

fn watch(cx: &mut Context, found: Found, printer: Printer) -> Result<Flow> {
    let (line, listed) = (cx.line, found.listed.clone());
    if line.has("sort-by") {
        cx.note("warning: --watch requested, --sort-by will be ignored for watch events received");
    }
    if line.args.first().is_some_and(|types| kinds::expand(types).len() > 1) {
        fail!("you may only specify a single resource type");
    }
    let (kind, watch) = match (listed.as_slice(), found.all()?.as_slice()) {
        ([kind], _) => {
            let (label_selector, field_selector) = (line.text("selector").into(), line.text("field-selector").into());
            (*kind, Watch::new(Request { label_selector, field_selector, ..Request::list(*kind, &cx.scope()) }))
        }
        (_, []) => return Ok(Flow::Done),
        (_, [only]) => (only.kind, Watch::of(&only.key())),
        (_, several) => fail!(
            "watch is only supported on individual resources and resource collections - {} resources were found",
            several.len()
        ),
    };
    Flow::then(Watching { kind, watch, printer, table: Table::new(false), deadline: cx.request_deadline() })
}

#[derive(Clone)]
struct Watching {
    kind: api::Kind,
    watch: Watch,
    printer: Printer,
    table: Table,
    deadline: Option<Millis>,
}

impl Task for Watching {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        let (is_start, shows_events) = (!self.watch.has_started(), cx.line.on("output-watch-events"));
        let mut changes = self.watch.changes(cx)?;
        changes.retain(|_| !(is_start && cx.line.on("watch-only")));
        // What is there at the start is aligned as one table.
        for batch in changes.chunks(if is_start { changes.len().max(1) } else { 1 }) {
            if matches!(self.printer.format, Format::Plain | Format::Wide) {
                let items: Vec<Item> = batch.iter().map(|(_, object)| Item::new(self.kind, object.clone())).collect();
                self.table.print(
                    cx,
                    &items,
                    batch.first().filter(|_| shows_events).map(|(change, _)| change.as_str()),
                )?;
                continue;
            }
            for (change, object) in batch {
                self.printer.print(
                    cx,
                    &if shows_events {
                        object! {"type": change, "object": object}
                    } else {
                        object.clone()
                    },
                )?;
            }
        }
        if cx.is_past(self.deadline) { Ok(Flow::Done) } else { Flow::wait(self.deadline) }
    }
}
