//! `kubectl describe`.

use api::{Object, Reason};
use printers::describe::Relatives;

use super::get::SEE_RESOURCES;
use crate::context::Context;
use crate::error::{Result, lacks};
use crate::machine::Flow;
use crate::objects::{Item, Query, kinds};

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    if line.args.is_empty() && !line.has("filename") {
        lacks!(line, "You must specify the type of resource to describe. {SEE_RESOURCES}");
    }
    let relatives = &mut Relatives::default();
    let (items, outcome) = Query::new(cx, &line.args).or_all().find(cx)?.split();
    if let (Err(error), [type_name, prefix]) = (&outcome, line.args.as_slice())
        && error.is(Reason::NotFound)
        && let Some(resource) = kinds::lookup(type_name)
    {
        let mut alike = cx.list(resource.kind, &cx.namespace(), "", "")?;
        alike.retain(|object| object.name().starts_with(prefix));
        for object in &alike {
            let text = describe(cx, relatives, &Item::new(resource.kind, object.clone()));
            cx.say(&text);
        }
        return if alike.is_empty() { Err(error.clone()) } else { Ok(Flow::Done) };
    }
    if items.is_empty() && outcome.is_ok() {
        cx.note_nothing_found(true);
    }
    for (at, item) in items.iter().enumerate() {
        let text = describe(cx, relatives, item);
        cx.env.stdout(&format!("{}{text}", if at == 0 { "" } else { "\n\n" }));
    }
    outcome.map(|()| Flow::Done)
}

fn describe(cx: &mut Context, relatives: &mut Relatives, item: &Item) -> String {
    let (now, events) = (cx.env.now(), cx.line.on("show-events"));
    printers::describe::describe(item.kind, &item.object, cx, relatives, now, events)
}
