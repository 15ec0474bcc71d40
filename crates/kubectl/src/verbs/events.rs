//! `kubectl events`.

use api::{Kind, Object, Request};
use manifest::{Value, object};

use crate::Millis;
use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::{Flow, Task};
use crate::objects::{Watch, kinds};
use crate::output::{Format, Printer, cells};

pub fn run(cx: &mut Context) -> Result<Flow> {
    let printer = Printer::typed(cx)?;
    let mut list = Request::list(Kind::EVENT, &cx.scope());
    if let Some(subject) = cx.line.optional("for") {
        let (type_name, name) = subject.split_once('/').ok_or("--for must be in resource/name form")?;
        let kind = kinds::resolve_bluntly(cx, type_name)?.kind;
        list.field_selector = format!("involvedObject.kind={},involvedObject.name={name}", kind.name());
    }
    if cx.line.list("types").iter().any(|given| !matches!(&*given.to_lowercase(), "normal" | "warning")) {
        fail!("valid --types are Normal or Warning");
    }
    Flow::then(Events { watch: Watch::new(list), printer, has_header: false, deadline: cx.request_deadline() })
}

#[derive(Clone)]
struct Events {
    watch: Watch,
    printer: Printer,
    has_header: bool,
    deadline: Option<Millis>,
}

impl Task for Events {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        let (types, watches) = (cx.line.list("types"), cx.line.on("watch"));
        let is_wanted = |event: &Value| {
            types.is_empty() || types.iter().any(|wanted| wanted.eq_ignore_ascii_case(event["type"].str()))
        };
        let changes = self.watch.changes(cx)?.into_iter().filter(|(change, _)| change != "DELETED");
        let mut events: Vec<Value> = changes.map(|(_, event)| event).filter(is_wanted).collect();
        events.sort_by_cached_key(printers::event::time);
        match (events.is_empty(), cx.scope()) {
            (true, _) if watches => {}
            (true, scope) if scope.is_empty() => cx.note("No events found."),
            (true, scope) => cx.note(&format!("No events found in {scope} namespace.")),
            _ if self.printer.format == Format::Plain => self.print_rows(cx, &events),
            _ => self.printer.print(
                cx,
                &object! {"apiVersion": "v1", "kind": "EventList", "metadata": object! {}, "items": events},
            )?,
        }
        if watches && !cx.is_past(self.deadline) { Flow::wait(self.deadline) } else { Ok(Flow::Done) }
    }
}

impl Events {
    fn print_rows(&mut self, cx: &mut Context, events: &[Value]) {
        let mut rows = Vec::new();
        if !std::mem::replace(&mut self.has_header, true) && !cx.line.on("no-headers") {
            rows.push(cells(&["NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"]));
        }
        for event in events {
            let subject =
                format!("{}/{}", event["involvedObject"]["kind"].str(), event["involvedObject"]["name"].str());
            let seen = printers::event::interval(event, cx.env.now());
            rows.push(cells(&[
                event.namespace(),
                &seen,
                event["type"].str(),
                event["reason"].str(),
                &subject,
                event["message"].str().trim(),
            ]));
        }
        if !cx.line.on("all-namespaces") {
            rows.iter_mut().for_each(|row| drop(row.remove(0)));
        }
        cx.env.stdout(&self.printer.grid.write(&rows));
    }
}
