//! `kubectl set`: one field of a pod template at a time.

pub mod env;
pub mod fields;

use api::Kind;
use manifest::Value;

use crate::context::Context;
use crate::error::{Error, Result, fail, gather};
use crate::machine::Flow;
use crate::objects::{Item, Query, last_applied};
use crate::output::Printer;

/// Changes a copy of an object. It may add complaints that do not stop the change.
type Change<'a> = &'a mut dyn FnMut(&mut Context, &mut Item, &mut Vec<Error>) -> Result;

/// Changes each object. One that stays the same is passed over in silence.
fn update(cx: &mut Context, args: &[String], outcome: &str, refusal: &str, change: Change) -> Result<Flow> {
    let mut printer = Printer::typed(cx)?;
    let mut errors = Vec::new();
    for mut item in (Query { fetch_files: false, ..Query::new(cx, args) }).find(cx)?.all()? {
        if !item.source.is_empty() {
            item.object = api::decode::decode(item.kind, &item.object).map_err(|error| error.message)?.object;
        }
        let mut changed = item.clone();
        if let Err(error) = change(cx, &mut changed, &mut errors) {
            errors.push(error.after(&format!("error: {}/{} ", item.kind.plural(), item.name())));
            continue;
        }
        last_applied::record(cx.line, &mut changed.object);
        match item.save(cx, changed.object) {
            Ok(true) => printer.report(cx, &item, outcome)?,
            Ok(false) => {}
            Err(error) => errors.push(error.after(refusal)),
        }
    }
    gather(errors).map(|()| Flow::Done)
}

fn pod_spec(item: &mut Item) -> Result<&mut Value> {
    let path = match item.kind.template_path() {
        Some(template) => format!("{template}.spec"),
        None if item.kind == Kind::POD => "spec".into(),
        None => fail!("the object is not a pod or does not have a pod template: {}", item.go_type()),
    };
    item.object.at_mut(&path).ok_or_else(|| "the object has no pod spec".into())
}

/// Visits the init and app containers whose names fit a pattern with `*`, and says whether there were any.
fn each_container(spec: &mut Value, pattern: &str, visit: &mut dyn FnMut(&mut Value)) -> bool {
    let expression = pattern.split('*').map(regex_lite::escape).collect::<Vec<_>>().join(".*");
    let Ok(expression) = regex_lite::Regex::new(&format!("^{expression}$")) else { return false };
    let mut any = false;
    for list in ["containers", "initContainers"] {
        for container in spec.each_mut(list).iter_mut().filter(|container| expression.is_match(container["name"].str()))
        {
            visit(container);
            any = true;
        }
    }
    any
}
