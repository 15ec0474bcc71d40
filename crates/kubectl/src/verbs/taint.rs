//! `kubectl taint`.

use api::validation::names;
use api::{Kind, quote};
use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Result, fail, gather, lacks};
use crate::machine::Flow;
use crate::objects::{Query, kinds};
use crate::output::Printer;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::typed(cx)?;
    let is_taint = |arg: &String| arg.contains(['=', ':']) || arg.ends_with('-');
    let (nodes, specs) = line.args.split_at(line.args.iter().position(is_taint).unwrap_or(line.args.len()));
    if let Some(stray) = specs.iter().find(|arg| !is_taint(arg)) {
        fail!("all resources must be specified before taint changes: {stray}");
    }
    let (type_name, names) =
        nodes.split_first().ok_or("one or more resources must be specified as <resource> <name>")?;
    if specs.is_empty() {
        lacks!(line, "at least one taint update is required");
    }
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    for spec in specs {
        let bare = spec.strip_suffix('-');
        let taint = parse(bare.unwrap_or(spec), bare.is_some()).map_err(|why| line.usage_error(&why))?;
        if bare.is_some() { &mut removed } else { &mut added }.push(taint);
    }
    if kinds::resolve_bluntly(cx, type_name)?.kind != Kind::NODE {
        fail!("invalid resource type {}, only node types are supported", type_name.to_lowercase());
    }
    if names.is_empty() && !line.on("all") && !line.has("selector") {
        lacks!(line, "at least one resource name must be specified since 'all' parameter is not set");
    }
    Query::new(cx, nodes).find(cx)?.each(cx, &mut |cx, mut node| {
        let old = node.object["spec"]["taints"].items();
        let is_replaced = |known: &Value| added.iter().any(|taint| covers(taint, known));
        let clashes: Vec<&str> =
            old.iter().filter(|known| is_replaced(known)).map(|known| known["key"].str()).collect();
        if !clashes.is_empty() && !line.on("overwrite") {
            fail!(
                "node {} already has {} taint(s) with same effect(s) and --overwrite is false",
                node.name(),
                clashes.join(",")
            );
        }
        let mut taints: Vec<Value> =
            added.iter().chain(old.iter().filter(|known| !is_replaced(known))).cloned().collect();
        let absent = removed.iter().filter(|taint| !taints.iter().any(|known| covers(taint, known)));
        let spelled = |taint: &Value| {
            taint["effect"]
                .as_str()
                .map_or(taint["key"].str().into(), |effect| format!("{}:{effect}", taint["key"].str()))
        };
        gather(absent.map(|taint| format!("taint {} not found", quote(&spelled(taint))).into()).collect())?;
        taints.retain(|known| !removed.iter().any(|taint| covers(taint, known)));
        let outcome = match (added.is_empty(), removed.is_empty()) {
            (false, true) if !line.on("overwrite") => "tainted",
            (true, false) if !line.on("overwrite") => "untainted",
            _ => "modified",
        };
        let mut changed = node.object.clone();
        changed.set("spec.taints", (!taints.is_empty()).then_some(taints));
        node.save(cx, changed)?;
        printer.report(cx, &node, outcome)
    })?;
    Ok(Flow::Done)
}

/// The same key, and the same effect unless none is given.
fn covers(given: &Value, known: &Value) -> bool {
    given["key"] == known["key"] && (given["effect"].is_null() || given["effect"] == known["effect"])
}

/// `key[=value]:Effect`, or a key alone for a removal.
fn parse(spec: &str, removes: bool) -> Result<Value, String> {
    let (key, value, effect) = match spec.split_once(':') {
        None => (spec, "", None),
        Some((_, effect)) if effect.contains(':') => return Err(format!("invalid taint spec: {spec}")),
        Some((pair, effect @ ("NoSchedule" | "PreferNoSchedule" | "NoExecute"))) => {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            (key, value, Some(effect))
        }
        Some((_, effect)) => return Err(format!("invalid taint effect: {effect}, unsupported taint effect")),
    };
    if let Some(problems) =
        [names::label_value(value), names::qualified(key)].iter().find(|problems| !problems.is_empty())
    {
        return Err(format!("invalid taint spec: {spec}, {}", problems.join("; ")));
    }
    if effect.is_none() && !removes {
        return Err(format!("invalid taint spec: {spec}"));
    }
    Ok(object! {"key": key, "value": Some(value).filter(|value| !value.is_empty()), "effect": effect})
}
