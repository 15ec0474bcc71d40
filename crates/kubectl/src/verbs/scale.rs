//! `kubectl scale`.

use api::{PatchType, Reason, Verb};
use manifest::object;

use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::machine::Flow;
use crate::objects::{Query, last_applied};
use crate::output::Printer;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::new(cx)?;
    let (replicas, expected) = (line.int("replicas"), line.int("current-replicas"));
    if replicas < 0 {
        lacks!(line, "The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0");
    }
    let (items, unfound) = Query::new(cx, &line.args).find(cx)?.split();
    match &unfound {
        Err(error) if items.is_empty() && error.is(Reason::NotFound) => fail!("no objects passed to scale {error}"),
        Ok(()) if items.is_empty() => fail!("no objects passed to scale"),
        _ => {}
    }
    for mut item in items {
        let current = item.object["spec"]["replicas"].int();
        if !cx.is_client_dry_run() {
            if expected >= 0 && expected != current {
                fail!("Expected replicas to be {expected}, was {current}");
            }
            let metadata = line.optional("resource-version").map(|version| object! {"resourceVersion": version});
            let patch = object! {"metadata": metadata, "spec": object! {"replicas": replicas}};
            cx.send(item.request(Verb::Patch(PatchType::Merge), patch).subresource("scale"))?;
        }
        let mut recorded = item.object.clone();
        last_applied::record(line, &mut recorded);
        item.save(cx, recorded)?;
        printer.report(cx, &item, "scaled")?;
    }
    unfound.map(|()| Flow::Done)
}
