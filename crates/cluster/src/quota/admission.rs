//! An object is admitted if, for each quota that counts it, used + asked ≤ hard for everything that it asks for.

use api::resources::{ResourceList, containers, is_pod_level};
use api::{Key, Kind, Object, Quantity};
use manifest::{Text, Value};

use super::scopes;
use super::usage::{compute, is_counted_from, usage, usage_as_sent};
use crate::Cluster;
use crate::admission::{Attempt, QuotaCheck, Refusal, Trace};

/// The only resources that a quota forces every container to state.
const MUST_BE_STATED: [&str; 6] = ["cpu", "limits.cpu", "limits.memory", "memory", "requests.cpu", "requests.memory"];

pub(crate) fn check(attempt: Attempt, trace: &mut Trace) {
    let (kind, object) = (attempt.request.kind, trace.object.clone());
    if !kind.is_namespaced() || !can_add_usage(attempt, &object) {
        return;
    }
    for quota in attempt.neighbours(Kind::RESOURCE_QUOTA) {
        let mut hard = ResourceList::read(&quota["status"]["hard"]);
        hard.retain(&|name, _| is_counted_from(kind, name));
        if hard.is_empty() || !scopes::cover(quota, kind, &object) {
            continue;
        }
        if kind == Kind::POD {
            require_amounts(quota.name(), &hard, trace);
        }
        let mut asked = usage_as_sent(kind, &object, &trace.submitted);
        if let Some(old) = attempt.old.filter(|old| scopes::cover(quota, kind, old)) {
            asked.subtract(&usage(kind, old));
        }
        asked.retain(&|name, amount| amount > Quantity::ZERO && hard.get(name).is_some());
        let used = ResourceList::read(&quota["status"]["used"]);
        let over = asked.entries().iter().filter(|(name, amount)| used.amount(name) + *amount > hard.amount(name));
        let exceeded = over.map(|(name, _)| name.clone()).collect();
        trace.quotas.push(QuotaCheck { quota: quota.name().into(), hard, used, asked, exceeded });
    }
    if let Some(check) = trace.quotas.iter().find(|check| !check.exceeded.is_empty()).cloned() {
        let [asked, used, hard] = [&check.asked, &check.used, &check.hard].map(|amounts| {
            check.exceeded.iter().map(|name| format!("{name}={}", amounts.amount(name))).collect::<Vec<_>>().join(",")
        });
        let why = format!("exceeded quota: {}, requested: {asked}, used: {used}, limited: {hard}", check.quota);
        trace.forbid(kind, Refusal::Exceeded { quota: check.quota }, &why);
    }
}

fn can_add_usage(attempt: Attempt, object: &Value) -> bool {
    let Some(old) = attempt.old else { return true };
    match attempt.request.kind {
        Kind::POD => {
            attempt.sizes_pod()
                || old["spec"]["activeDeadlineSeconds"].is_set() != object["spec"]["activeDeadlineSeconds"].is_set()
        }
        Kind::SERVICE | Kind::PERSISTENT_VOLUME_CLAIM => attempt.request.subresource.is_empty(),
        _ => false,
    }
}

fn require_amounts(quota: &str, hard: &ResourceList, trace: &mut Trace) {
    let own = &trace.object["spec"]["resources"];
    if own["requests"].entries().iter().chain(own["limits"].entries()).any(|(name, _)| is_pod_level(name)) {
        return;
    }
    let mut stated: Vec<(Text, ResourceList)> = Vec::new();
    for container in containers(&trace.object) {
        let [requests, limits] =
            ["requests", "limits"].map(|side| ResourceList::read(&container.spec["resources"][side]));
        let at = stated.partition_point(|(name, _)| name.as_str() < container.name());
        stated.insert(at, (container.name().into(), compute(&requests, &limits)));
    }
    let lacking = |name: &str| {
        stated
            .iter()
            .filter(|(_, amounts)| amounts.get(name).is_none())
            .map(|(container, _)| container.clone())
            .collect()
    };
    let mut missing: Vec<(Text, Vec<Text>)> = MUST_BE_STATED
        .into_iter()
        .filter(|name| hard.get(name).is_some())
        .map(|name| (name.into(), lacking(name)))
        .collect();
    missing.retain(|(_, containers)| !containers.is_empty());
    if !missing.is_empty() {
        let parts: Vec<String> =
            missing.iter().map(|(name, containers)| format!("{name} for: {}", containers.join(","))).collect();
        let why = format!("failed quota: {quota}: must specify {}", parts.join("; "));
        trace.forbid(Kind::POD, Refusal::MustSpecify { quota: quota.into(), missing }, &why);
    }
}

/// Books what an admitted object asked for, so that the very next one is held against it.
pub(crate) fn charge(cluster: &mut Cluster, namespace: &str, checks: &[QuotaCheck]) {
    for check in checks.iter().filter(|check| !check.asked.is_empty()) {
        let mut used = check.used.clone();
        used.add(&check.asked);
        cluster.modify(&Key::new(Kind::RESOURCE_QUOTA, namespace, &check.quota), &mut |quota| {
            quota["status"]["used"] = used.to_value()
        });
    }
}
