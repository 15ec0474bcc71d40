//! Roles and their bindings.

use manifest::{Value, list, object};

use crate::context::Context;
use crate::error::{Error, Result, fail, lacks};
use crate::line::Line;
use crate::objects::{kinds, pairs};

const GROUP: &str = "rbac.authorization.k8s.io";
pub const VERBS: [&str; 13] = [
    "*",
    "get",
    "list",
    "watch",
    "create",
    "update",
    "patch",
    "delete",
    "deletecollection",
    "use",
    "bind",
    "escalate",
    "impersonate",
];
pub const URL_VERBS: [&str; 8] = ["*", "get", "post", "put", "delete", "patch", "head", "options"];

fn distinct(words: Vec<&str>) -> Vec<&str> {
    let mut seen = std::collections::BTreeSet::new();
    words.into_iter().filter(|word| seen.insert(*word)).collect()
}

pub fn role(cx: &mut Context, _name: &str) -> Result<Value> {
    let line = cx.line;
    let verbs = if line.list("verb").contains(&"*") { vec!["*"] } else { distinct(line.list("verb")) };
    let (resources, urls) = (line.list("resource"), line.list("non-resource-url"));
    let names = distinct(line.repeated("resource-name").collect());
    if let Some(labels) = line.optional("aggregation-rule") {
        if [&verbs, &resources, &urls, &names].iter().any(|given| !given.is_empty()) {
            fail!("aggregation rule must be specified without nonResourceURLs, verbs, resources or resourceNames");
        }
        let selectors = list![object! {"matchLabels": pairs::labels(labels)?}];
        let mut role = object! {"aggregationRule": object! {"clusterRoleSelectors": selectors}};
        role["rules"] = Value::Null;
        return Ok(role);
    }
    if verbs.is_empty() {
        lacks!(line, "at least one verb must be specified");
    }
    for verb in verbs.iter().filter(|verb| !VERBS.contains(verb) && urls.is_empty()) {
        cx.warn(&format!("'{verb}' is not a standard resource verb"));
    }
    match (resources.is_empty() && urls.is_empty(), line.command.name()) {
        (true, "role") => lacks!(line, "at least one resource must be specified"),
        (true, _) => lacks!(line, "one of resource or nonResourceURL must be specified"),
        _ => {}
    }
    let mut by_group = object! {};
    for typed in resources {
        let (group, resource) = resolve(cx, typed, &verbs)?;
        if by_group[group.as_str()].strs().all(|known| known != resource) {
            by_group[group.as_str()].push(resource);
        }
    }
    let names = (!names.is_empty()).then(|| Value::from(names));
    let rule = |(group, resources): &(manifest::Text, Value)| {
        object! {
            "apiGroups": list![group], "resources": resources, "resourceNames": names.clone(), "verbs": verbs.clone(),
        }
    };
    let mut rules: Value = by_group.entries().iter().map(rule).collect();
    if !urls.is_empty() {
        if let Some(verb) = verbs.iter().find(|verb| !URL_VERBS.contains(verb)) {
            fail!("invalid verb: '{verb}' for nonResourceURL");
        }
        if urls.iter().any(|url| *url != "*" && !url.starts_with('/')) {
            fail!("nonResourceURL should start with /");
        }
        rules.push(object! {"nonResourceURLs": urls, "verbs": verbs});
    }
    Ok(object! {"rules": rules})
}

/// `deploy/scale` as `apps` and `deployments/scale`.
fn resolve(cx: &mut Context, typed: &str, verbs: &[&str]) -> Result<(String, String)> {
    let (type_name, subresource) = typed.split_at(typed.find('/').unwrap_or(typed.len()));
    let (name, group) = type_name.split_once('.').unwrap_or((type_name, ""));
    let (group, name) = match kinds::resolve(cx, type_name) {
        Ok(found) => (found.kind.group(), found.kind.plural()),
        Err(error) if error.is_unknown_type() && (name == "*" || verbs.contains(&"impersonate")) => (group, name),
        Err(Error::NotSimulated(definition)) => {
            let (plural, group) = definition.split_once('.').unwrap_or_default();
            return Ok((group.into(), format!("{plural}{subresource}")));
        }
        Err(error) if error.is_unknown_type() => {
            let place = if group.is_empty() { String::new() } else { format!(" in group \"{group}\"") };
            return Err(error.reworded(|error| Error::Exit(format!("{error}{place}"), 1)));
        }
        Err(other) => return Err(other),
    };
    for verb in verbs {
        let only: &[&str] = match *verb {
            "use" => &["podsecuritypolicies"],
            "bind" | "escalate" => &["roles", "clusterroles"],
            "impersonate" => &["users", "groups", "serviceaccounts", "userextras"],
            _ => continue,
        };
        if name != "*" && !only.contains(&name) {
            fail!("can not perform '{verb}' on '{name}' in group '{group}'");
        }
    }
    Ok((group.into(), format!("{name}{subresource}")))
}

pub fn binding(cx: &mut Context, _name: &str) -> Result<Value> {
    let (kind, name) = match (cx.line.optional("role"), cx.line.optional("clusterrole")) {
        (Some(name), None) => ("Role", name),
        (None, Some(name)) => ("ClusterRole", name),
        _ => lacks!(cx.line, "exactly one of clusterrole or role must be specified"),
    };
    let subjects = Some(subjects(cx.line)?).filter(|subjects| !subjects.is_empty());
    Ok(object! {"roleRef": object! {"apiGroup": GROUP, "kind": kind, "name": name}, "subjects": subjects})
}

/// From `--user`, `--group` and `--serviceaccount`.
pub fn subjects(line: &Line) -> Result<Vec<Value>> {
    let mut subjects = Vec::new();
    for (flag, kind) in [("user", "User"), ("group", "Group")] {
        subjects.extend(line.repeated(flag).map(|name| object! {"apiGroup": GROUP, "kind": kind, "name": name}));
    }
    for account in line.repeated("serviceaccount") {
        match account.split_once(':') {
            Some((namespace, name)) if !name.is_empty() && !name.contains(':') => {
                let namespace = Some(namespace).filter(|namespace| !namespace.is_empty());
                subjects.push(object! {"kind": "ServiceAccount", "name": name, "namespace": namespace});
            }
            _ => fail!("serviceaccount must be <namespace>:<name>"),
        }
    }
    Ok(subjects)
}
