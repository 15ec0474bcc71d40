//! `kubectl set env`.

use api::{Key, Kind, quote};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Value, object};

use super::{each_container, pod_spec, update};
use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::machine::Flow;
use crate::objects::{Query, pairs};

/// The kinds that a variable can come from, with the field that refers to each and kubectl's word for it.
const SOURCES: [(Kind, &str, &str); 2] =
    [(Kind::CONFIG_MAP, "configMapKeyRef", "configmap"), (Kind::SECRET, "secretKeyRef", "secret")];

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let args: Vec<String> = line.args.iter().filter(|arg| *arg != "-").cloned().collect();
    let (objects, words) = pairs::split_changes(&args, "environment")
        .map_err(|_| format!("all resources must be specified before environment changes: {}", args.join(" ")))?;
    if objects.is_empty() && !line.has("filename") {
        lacks!(line, "one or more resources must be specified as <resource> <name> or <resource>/<name>");
    }
    if line.on("list") && line.has("output") {
        fail!("--list and --output may not be specified together");
    }
    if line.has("keys") && !line.has("from") {
        fail!("when specifying --keys, a configmap or secret must be provided with --from");
    }
    let (mut variables, removed) = parse(cx, words)?;
    if let Some(from) = line.optional("from") {
        variables.extend(import(cx, from)?);
    }
    for variable in &mut variables {
        variable.set("name", format!("{}{}", line.text("prefix"), variable["name"].str()));
    }
    update(cx, objects, "env updated", "failed to patch env update to pod template: ", &mut |cx, item, _| {
        let (kind, name, pattern) = (item.kind.name(), item.name().to_owned(), line.text("containers"));
        let (mut copy, mut clashes) = (item.clone(), Vec::new());
        let found = each_container(pod_spec(&mut copy)?, pattern, &mut |container| {
            clashes.extend(merge(container, &variables, &removed, line.on("overwrite")).err());
            if line.on("list") {
                cx.say(&format!("# {kind} {name}, container {}", container["name"].str()));
                for variable in container.at("env").items() {
                    let listed = listing(cx, variable);
                    cx.say(&listed);
                }
            }
        });
        clashes.into_iter().next().map_or(Ok(()), Err)?;
        if !found {
            cx.warn(&format!("{kind}/{name} does not have any containers matching {}", quote(pattern)));
        }
        if !line.on("list") {
            *item = copy;
        }
        Ok(())
    })
}

fn literal(name: &str, value: &str) -> Value {
    object! {"name": name, "value": Some(value).filter(|value| !value.is_empty())}
}

/// The variables to set, and the names to remove.
fn parse<'a, 'line: 'a>(cx: &mut Context<'line>, words: &'a [String]) -> Result<(Vec<Value>, Vec<&'a str>)> {
    let (mut variables, mut removed) = (Vec::new(), Vec::new());
    let input = cx.memory.input.take_if(|_| !cx.line.list("filename").contains(&"-")).unwrap_or_default();
    let input = String::from_utf8_lossy(&input);
    let lines = input.lines().filter_map(|line| line.split('#').next()?.trim().split_once('='));
    variables.extend(lines.map(|(name, value)| literal(name, value)));
    for word in cx.line.repeated("env").chain(words.iter().map(String::as_str)).filter(|word| *word != "-") {
        match (word.split_once('='), word.strip_suffix('-')) {
            (Some((name, value)), _) => {
                variables.push(pairs::check_variable_name(name).map(|()| literal(name, value))?)
            }
            (None, Some(name)) => removed.push(name),
            (None, None) => fail!("unknown environment variable: {word}"),
        }
    }
    if variables.iter().any(|variable| removed.contains(&variable["name"].str())) {
        fail!("can not both modify and remove the same environment variable in the same command");
    }
    Ok((variables, removed))
}

/// A reference to each key of a ConfigMap or Secret.
fn import(cx: &mut Context, from: &str) -> Result<Vec<Value>> {
    let (args, wanted) = ([from.to_owned()], cx.line.list("keys"));
    let mut variables = Vec::new();
    for item in (Query { labels: "", ..Query::new(cx, &args) }).in_arguments(cx)?.all()? {
        let source = SOURCES.iter().find(|(kind, ..)| *kind == item.kind);
        let (_, field, _) = source.ok_or("unsupported resource specified in --from")?;
        for (key, _) in
            item.object["data"].entries().iter().filter(|(key, _)| wanted.is_empty() || wanted.contains(&key.as_str()))
        {
            let name = key.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_").to_uppercase();
            if name != *key {
                cx.warn(&format!("key {key} transferred to {name}"));
            }
            variables
                .push(object! {"name": name, "valueFrom": object! {field: object! {"name": item.name(), "key": key}}});
        }
    }
    Ok(variables)
}

/// A variable that is there already keeps its place.
fn merge(container: &mut Value, variables: &[Value], removed: &[&str], overwrite: bool) -> Result {
    let mut env = container.at("env").items().to_vec();
    env.retain(|variable| !removed.contains(&variable["name"].str()));
    for variable in variables {
        match env.iter_mut().find(|known| known["name"] == variable["name"]) {
            Some(known) if !overwrite && known["value"] != variable["value"] => {
                fail!(
                    "'{}' already has a value ({}), and --overwrite is false",
                    known["name"].str(),
                    known["value"].str()
                )
            }
            Some(known) => *known = variable.clone(),
            None => env.push(variable.clone()),
        }
    }
    container.set("env", (!env.is_empty()).then_some(env));
    Ok(())
}

fn listing(cx: &mut Context, variable: &Value) -> String {
    let (name, from) = (variable["name"].str(), &variable["valueFrom"]);
    if let Some((kind, field, word)) = SOURCES.iter().find(|(_, field, _)| from[*field].is_set()) {
        let (source, key) = (from[*field]["name"].str(), from[*field]["key"].str());
        let object = cx.line.on("resolve").then(|| cx.get(&Key::new(*kind, &cx.namespace(), source)).ok()).flatten();
        return match object.as_ref().and_then(|object| object["data"][key].as_str()) {
            Some(encoded) if *kind == Kind::SECRET => {
                format!("{name}={}", String::from_utf8_lossy(&BASE64_STANDARD.decode(encoded).unwrap_or_default()))
            }
            Some(value) => format!("{name}={value}"),
            None => format!("# {name} from {word} {source}, key {key}"),
        };
    }
    match (from["fieldRef"]["fieldPath"].as_str(), &from["resourceFieldRef"]) {
        (Some(path), _) => format!("# {name} from field path {path}"),
        (_, resource @ Value::Map(_)) => {
            let container = resource["containerName"].as_str().map(|name| format!(" in container {name}"));
            format!("# {name} from resource field {}{}", resource["resource"].str(), container.unwrap_or_default())
        }
        _ => format!("{name}={}", variable["value"].str()),
    }
}
