//! `kubectl config view`.

use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Result, fail};
use crate::kubeconfig::{Kubeconfig, SECTIONS};
use crate::output::{Format, Printer};

pub fn run(cx: &mut Context, mut config: Kubeconfig) -> Result {
    let mut printer = Printer::new(cx)?;
    if printer.format == Format::Plain {
        printer.format = Format::Yaml;
    }
    if cx.line.on("minify") {
        let tree = &config.tree;
        let name = cx.line.optional("context").unwrap_or(tree["current-context"].str());
        if name.is_empty() {
            fail!("current-context must exist in order to minify");
        }
        let context = tree["contexts"].get(name).ok_or_else(|| format!("cannot locate context {name}"))?;
        let mut kept = object! {"current-context": name};
        for (section, name) in SECTIONS.into_iter().zip([context["cluster"].str(), name, context["user"].str()]) {
            let plural = format!("{section}s");
            kept.set(&plural, object! {name: &tree[plural.as_str()][name]});
        }
        config.tree = kept;
    }
    let entries = ["users", "clusters"].into_iter().filter(|_| !cx.line.on("raw") && !cx.line.on("flatten"));
    for section in entries {
        config.tree[section].map_mut().values_mut().for_each(redact);
    }
    if printer.format == Format::Json {
        cx.say(&ordered_json(&config.document()));
        return Ok(());
    }
    printer.print(cx, &config.document())
}

fn redact(entry: &mut Value) {
    for (key, _) in entry.clone().entries() {
        match key.as_str() {
            "token" | "password" => entry.set(key, "REDACTED"),
            _ if key.ends_with("-data") => entry.set(key, "DATA+OMITTED"),
            _ => {}
        }
    }
}

/// JSON in the order of kubectl's own struct, which the server's schema does not describe.
fn ordered_json(document: &Value) -> String {
    const ORDER: [&str; 10] =
        ["kind", "apiVersion", "name", "clusters", "users", "contexts", "server", "cluster", "user", "namespace"];
    // A map keeps its keys sorted, so each gets its rank in front for the time it takes to print it.
    fn ranked(value: &Value) -> Value {
        let entry = |(key, value): &(manifest::Text, Value)| {
            (format!("§{:x}{key}", ORDER.iter().position(|known| known == key).unwrap_or(ORDER.len())), ranked(value))
        };
        match value {
            Value::Map(map) => Value::Map(map.entries().iter().map(entry).collect()),
            Value::List(items) => items.iter().map(ranked).collect(),
            other => other.clone(),
        }
    }
    let printed = manifest::to_json_indented(&ranked(document), "    ");
    (0..=ORDER.len()).fold(printed, |text, rank| text.replace(&format!("  \"§{rank:x}"), "  \""))
}
