//! `kubectl config`.

use api::quote;
use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Result, fail, gather, lacks};
use crate::kubeconfig::{Kubeconfig, SECTIONS};
use crate::line::{bracketed, parse_bool};
use crate::machine::Flow;
use crate::output::cells;
use crate::output::{Format, Printer};
use printers::align::table as align;

/// The flags of `set-cluster`, `set-context` and `set-credentials` that are written down under their own names.
pub const SETTINGS: [&str; 13] = [
    "server",
    "certificate-authority",
    "insecure-skip-tls-verify",
    "tls-server-name",
    "proxy-url",
    "cluster",
    "user",
    "namespace",
    "token",
    "client-certificate",
    "client-key",
    "username",
    "password",
];

pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut config = Kubeconfig::load(cx.env, cx.line)?;
    let current = config.tree.at("current-context").str();
    match cx.line.command.name() {
        "view" => view(cx, config)?,
        "current-context" if current.is_empty() => fail!("current-context is not set"),
        "current-context" => cx.say(current),
        "get-contexts" => list_contexts(cx, &config.tree)?,
        verb @ ("get-clusters" | "get-users") => {
            cx.say("NAME");
            config.tree.at(verb.trim_start_matches("get-")).entries().iter().for_each(|(name, _)| cx.say(name));
        }
        _ => {
            let report = change(cx, &mut config)?;
            config.save(cx.env)?;
            cx.say(&report);
        }
    }
    Ok(Flow::Done)
}

fn view(cx: &mut Context, mut config: Kubeconfig) -> Result {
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

fn list_contexts(cx: &mut Context, tree: &Value) -> Result {
    let wanted = &cx.line.args;
    let contexts = tree["contexts"]
        .entries()
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name));
    match cx.line.text("output") {
        "name" => contexts.for_each(|(name, _)| cx.say(name)),
        "" => {
            let header =
                (!cx.line.on("no-headers")).then(|| cells(&["CURRENT", "NAME", "CLUSTER", "AUTHINFO", "NAMESPACE"]));
            let rows = contexts.map(|(name, context)| {
                let mark = if tree["current-context"] == name.as_str() { "*" } else { " " };
                cells(&[mark, name, context["cluster"].str(), context["user"].str(), context["namespace"].str()])
            });
            cx.env.stdout(&align(&header.into_iter().chain(rows).collect::<Vec<_>>()));
        }
        other => fail!(
            "--output {other} is not available in kubectl config get-contexts; resetting to default output format"
        ),
    }
    let unknown = wanted.iter().filter(|name| tree["contexts"].get(name).is_none());
    gather(unknown.map(|name| format!("context {name} not found").into()).collect())
}

/// Changes the configuration, and says what it did.
fn change(cx: &mut Context, config: &mut Kubeconfig) -> Result<String> {
    let (line, path, tree) = (cx.line, config.path().to_owned(), &mut config.tree);
    let current = tree.at("current-context").str().to_owned();
    let args: Vec<&str> = line.args.iter().map(String::as_str).collect();
    Ok(match (line.command.name(), args.as_slice()) {
        ("use-context", [name]) if tree.at("contexts").get(name).is_none() => {
            fail!("no context exists with the name: {}", quote(name))
        }
        ("use-context", [name]) => {
            tree.set("current-context", *name);
            format!("Switched to context {}.", quote(name))
        }
        ("set-context", []) if !line.on("current") => {
            lacks!(line, "you must specify a non-empty context name or --current")
        }
        ("set-context", []) if current.is_empty() => fail!("no current context is set"),
        ("set-context", [_]) if line.on("current") => fail!("you cannot specify both a context name and --current"),
        ("set-context", [] | [_]) => {
            let name = args.first().copied().unwrap_or(&current);
            let existed = set_entry(cx, &mut tree["contexts"][name]);
            format!("Context {} {}.", quote(name), if existed { "modified" } else { "created" })
        }
        (verb @ ("set-cluster" | "set-credentials"), [name]) => {
            let (section, title) = if verb == "set-cluster" { ("clusters", "Cluster") } else { ("users", "User") };
            set_entry(cx, &mut tree[section][*name]);
            format!("{title} {} set.", quote(name))
        }
        ("rename-context", [old, new]) => {
            let context = tree["contexts"].remove(old);
            if context.is_null() {
                fail!("cannot rename the context {}, it's not in {path}", quote(old));
            }
            if std::mem::replace(&mut tree["contexts"][*new], context).is_set() {
                fail!("cannot rename the context {}, the context {} already exists in {path}", quote(old), quote(new));
            }
            tree.set("current-context", if current == *old { new } else { current.as_str() });
            format!("Context {} renamed to {}.", quote(old), quote(new))
        }
        (verb @ ("delete-cluster" | "delete-context" | "delete-user"), [name]) => {
            let section = verb.trim_start_matches("delete-");
            if tree[format!("{section}s").as_str()].remove(name).is_null() {
                fail!("cannot delete {section} {name}, not in {path}");
            }
            if section == "context" && current == *name {
                let advice = "use \"kubectl config use-context\" to select a different one";
                cx.note(&format!("warning: this removed your active context, {advice}"));
            }
            format!("deleted {section} {name} from {path}")
        }
        ("set", [property, value]) => {
            set_property(tree, property, Some(value)).map(|()| format!("Property {} set.", quote(property)))?
        }
        ("unset", [property]) => {
            set_property(tree, property, None).map(|()| format!("Property {} unset.", quote(property)))?
        }
        _ => {
            crate::help::print(cx);
            fail!("Unexpected args: {}", bracketed(&args))
        }
    })
}

fn setting(field: &str, text: &str) -> Value {
    match field {
        "insecure-skip-tls-verify" => parse_bool(text).filter(|on| *on).into(),
        _ => Some(text).filter(|text| !text.is_empty()).into(),
    }
}

/// Says whether the entry was there before.
fn set_entry(cx: &Context, entry: &mut Value) -> bool {
    let existed = entry.is_set();
    entry.map_mut();
    for flag in SETTINGS.into_iter().filter(|flag| cx.line.command.own_flag(flag).is_some() && cx.line.has(flag)) {
        entry.set(flag, setting(flag, cx.line.text(flag)));
    }
    existed
}

/// `current-context`, `SECTION.NAME.FIELD`, or to remove an entry `SECTION.NAME`. A name may hold dots.
fn set_property(tree: &mut Value, property: &str, value: Option<&str>) -> Result {
    let is_field = |(_, field): &(&str, &str)| SETTINGS.contains(field) || field.ends_with("-data");
    match property.split_once('.') {
        None if property == "current-context" => tree.set(property, value),
        Some((section @ ("clusters" | "contexts" | "users"), rest)) => {
            match (rest.rsplit_once('.').filter(is_field), value) {
                (Some((name, field)), _) => tree[section][name].set(field, setting(field, value.unwrap_or_default())),
                (None, Some(_)) => fail!("can't set a map to a value: map[]"),
                (None, None) => drop(tree[section].remove(rest)),
            }
        }
        _ => fail!("unable to parse {property} after [] at api.Config"),
    }
    Ok(())
}
