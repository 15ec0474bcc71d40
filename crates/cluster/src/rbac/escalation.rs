//! Nobody may grant what they do not hold, short of the `escalate` or `bind` verb.

use std::collections::BTreeMap;

use api::{Kind, Object, Status, quote};
use manifest::Value;

use super::rules::role_of;
use super::{Access, grants, identity};
use crate::admission::{Attempt, Refusal, Trace};

pub(crate) fn forbid_escalation(attempt: Attempt, trace: &mut Trace) {
    let (kind, object) = (attempt.request.kind, trace.object.clone());
    let Some(user) = attempt.request.user.as_ref().filter(|_| kind.group() == Kind::ROLE.group()) else { return };
    let user = identity(Some(user));
    let held = grants(attempt.cluster, &user, object.namespace());
    let (verb, role) = match kind {
        Kind::ROLE | Kind::CLUSTER_ROLE => ("escalate", Ok(&object)),
        _ => ("bind", role_of(attempt.cluster, &object)),
    };
    let (role_kind, role_name) = match role {
        Ok(role) => (role.kind().unwrap_or(kind), role.name()),
        Err(missing) => (missing, object["roleRef"]["name"].str()),
    };
    if held.allowing(&Access { verb, group: kind.group(), resource: role_kind.plural(), name: role_name }).is_some() {
        return;
    }
    let Ok(role) = role else { return trace.refuse(Refusal::Other, Status::not_found(role_kind, role_name)) };

    let mut lacking: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for rule in role["rules"].items() {
        for (target, group, resource, name) in targets(rule) {
            let unheld =
                rule["verbs"].strs().filter(|verb| held.allowing(&Access { verb, group, resource, name }).is_none());
            unheld.for_each(|verb| lacking.entry(target.clone()).or_default().push(quote(verb)));
        }
    }
    if !lacking.is_empty() {
        let lines: Vec<String> =
            lacking.iter().map(|(target, verbs)| format!("{{{target}, Verbs:[{}]}}", verbs.join(" "))).collect();
        let groups: Vec<String> = user.groups.iter().map(|group| quote(group)).collect();
        let who = format!("user {} (groups=[{}])", quote(&user.name), groups.join(" "));
        trace.forbid(
            kind,
            Refusal::Other,
            &format!("{who} is attempting to grant RBAC permissions not currently held:\n{}", lines.join("\n")),
        );
    }
}

/// Each single thing that a rule is about: its description, group, resource and name.
fn targets(rule: &Value) -> Vec<(String, &str, &str, &str)> {
    let mut targets: Vec<_> =
        rule["nonResourceURLs"].strs().map(|url| (format!("NonResourceURLs:[{}]", quote(url)), "", url, "")).collect();
    for group in rule["apiGroups"].strs() {
        for resource in rule["resources"].strs() {
            let whole = format!("APIGroups:[{}], Resources:[{}]", quote(group), quote(resource));
            let names = rule["resourceNames"].strs();
            targets
                .extend(names.map(|name| (format!("{whole}, ResourceNames:[{}]", quote(name)), group, resource, name)));
            targets.extend(rule["resourceNames"].is_empty().then_some((whole, group, resource, "")));
        }
    }
    targets
}
