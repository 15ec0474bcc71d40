//! ResourceQuota: what objects use, the check at admission, and the controller that keeps the books right.

mod admission;
mod scopes;
mod usage;

pub(crate) use admission::{charge, check};
use api::resources::{ResourceList, containers};
use api::{Key, Kind, Object, Quantity};
use manifest::{Value, object};
pub use usage::usage;

use crate::{Change, Cluster, Task};

/// How often the real controller counts everything anew.
const RESYNC: api::time::Time = 300 * api::time::SECOND;

/// Each object that a quota counts, with its share under the quota's own resource names.
pub fn users(cluster: &Cluster, quota: &Value) -> Vec<(Key, ResourceList)> {
    let hard = &quota["spec"]["hard"];
    let kinds = Kind::all().filter(|kind| hard.entries().iter().any(|(name, _)| usage::is_counted_from(*kind, name)));
    let objects = kinds.flat_map(|kind| cluster.store.entries(kind, quota.namespace()));
    let share = |(key, object): (&Key, &Value)| {
        let mut share = usage(key.kind, object);
        share.retain(&|name, _| hard.get(name).is_some());
        (!share.is_empty()).then(|| (key.clone(), share))
    };
    objects.filter(|(key, object)| scopes::cover(quota, key.kind, object)).filter_map(share).collect()
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let Key { kind, namespace, .. } = &change.key;
    if *kind == Kind::RESOURCE_QUOTA && change.touches("spec") {
        cluster.enqueue(Task::Quota(change.key.clone()));
    }
    if namespace.is_empty() || cluster.store.count(Kind::RESOURCE_QUOTA) == 0 || keeps_books_right(change) {
        return;
    }
    let quotas: Vec<Key> = cluster.store.entries(Kind::RESOURCE_QUOTA, namespace).map(|(key, _)| key.clone()).collect();
    let used = |side: &Option<Value>| side.as_ref().map(|object| usage(*kind, object));
    if !quotas.is_empty() && (change.touches("spec.activeDeadlineSeconds") || used(&change.old) != used(&change.new)) {
        // The controller learns of a resize from the containers' statuses, and a pod that has not started has none.
        let is_unnoticed = *kind == Kind::POD
            && change.old.is_some()
            && change.new.is_some()
            && !change.touches("status")
            && !change.touches("spec.activeDeadlineSeconds");
        for task in quotas.into_iter().map(Task::Quota) {
            if is_unnoticed { cluster.enqueue_at(cluster.now() + RESYNC, task) } else { cluster.enqueue(task) }
        }
    }
}

pub(crate) fn recount(cluster: &mut Cluster, key: &Key) {
    let Some(mut quota) = cluster.store.get(key).cloned() else { return };
    let hard = quota["spec"]["hard"].clone();
    let mut used = ResourceList::default();
    for (name, _) in
        hard.entries().iter().filter(|(name, _)| Kind::all().any(|kind| usage::is_counted_from(kind, name)))
    {
        used.set(name, Quantity::ZERO);
    }
    users(cluster, &quota).iter().for_each(|(_, share)| used.add(share));
    // Equal amounts keep the spelling that admission gave them.
    if used != ResourceList::read(&quota["status"]["used"]) || hard != quota["status"]["hard"] {
        quota["status"] = object! { "hard": hard, "used": (!used.is_empty()).then(|| used.to_value()) };
        cluster.put(key, quota);
    }
}

/// Tells the commonest writes without any arithmetic. A recount goes over the whole namespace.
fn keeps_books_right(Change { key, old, new, .. }: &Change) -> bool {
    let has_started = |pod: &Value| containers(pod).any(|container| container.status(pod)["resources"].is_set());
    match (old, new) {
        // Admission has charged it. Only pod-level requests can be filled in after that.
        (None, Some(new)) => key.kind != Kind::POD || new["spec"]["resources"].is_null(),
        (Some(old), Some(new)) if key.kind == Kind::POD => {
            (old.generation(), old.is_finished()) == (new.generation(), new.is_finished())
                && !has_started(old)
                && !has_started(new)
        }
        _ => false,
    }
}
