//! Empties a namespace that is being deleted, and then lets it go.

use std::collections::BTreeMap;

use api::time::SECOND;
use api::{Key, Kind, Object};
use manifest::{Value, object};

use crate::{Change, Cluster, Task};

/// The real controller waits this long, so that every API server has heard of the deletion.
const DELAY: i64 = 5 * SECOND;

pub(super) fn watch(cluster: &mut Cluster, change: &Change) {
    let is_namespace = change.key.kind == Kind::NAMESPACE;
    if is_namespace && change.touches("metadata.deletionTimestamp") || change.new.is_none() {
        let key = if is_namespace { change.key.clone() } else { Key::new(Kind::NAMESPACE, "", &change.key.namespace) };
        if cluster.store.get(&key).is_some_and(Object::is_terminating) {
            cluster.enqueue_at(cluster.now() + if is_namespace { DELAY } else { SECOND }, Task::Namespace(key));
        }
    }
}

fn content<'a>(cluster: &'a Cluster, namespace: &'a str) -> impl Iterator<Item = (&'a Key, &'a Value)> {
    Kind::all().filter(|kind| kind.is_namespaced()).flat_map(|kind| cluster.store.entries(kind, namespace))
}

pub(crate) fn empty(cluster: &mut Cluster, key: &Key) {
    if !cluster.store.get(key).is_some_and(Object::is_terminating) {
        return;
    }
    // Pods go first, so that they never run without the policies and config around them.
    for only_pods in [true, false] {
        let doomed = content(cluster, &key.name).map(|(key, _)| key).filter(|key| !only_pods || key.kind == Kind::POD);
        doomed.cloned().collect::<Vec<_>>().iter().for_each(|key| cluster.delete(key, None));
        if cluster.store.list(Kind::POD, &key.name).next().is_some() {
            break;
        }
    }
    if content(cluster, &key.name).next().is_none() {
        return super::garbage::keep(cluster, key, "spec.finalizers", &|name| *name != "kubernetes");
    }
    let conditions = conditions(cluster, key);
    cluster.modify(key, &mut |namespace| namespace.set("status.conditions", &conditions));
}

fn conditions(cluster: &Cluster, key: &Key) -> Value {
    let (mut resources, mut finalizers) = (BTreeMap::<String, usize>::new(), BTreeMap::<String, usize>::new());
    for (key, object) in content(cluster, &key.name).filter(|(_, object)| object.is_terminating()) {
        *resources.entry(format!("{}.{} has", key.kind.plural(), key.kind.group())).or_default() += 1;
        object["metadata"]["finalizers"]
            .strs()
            .for_each(|name| *finalizers.entry(format!("{name} in")).or_default() += 1);
    }
    let trouble = |reason, lead: &str, counts: BTreeMap<String, usize>| {
        let parts: Vec<String> =
            counts.iter().map(|(what, count)| format!("{what} {count} resource instances")).collect();
        (!parts.is_empty()).then(|| (reason, format!("{lead}: {}", parts.join(", "))))
    };
    let rows = [
        ("NamespaceDeletionDiscoveryFailure", "ResourcesDiscovered", "All resources successfully discovered", None),
        (
            "NamespaceDeletionGroupVersionParsingFailure",
            "ParsedGroupVersions",
            "All legacy kube types successfully parsed",
            None,
        ),
        (
            "NamespaceDeletionContentFailure",
            "ContentDeleted",
            "All content successfully deleted, may be waiting on finalization",
            None,
        ),
        (
            "NamespaceContentRemaining",
            "ContentRemoved",
            "All content successfully removed",
            trouble("SomeResourcesRemain", "Some resources are remaining", resources),
        ),
        (
            "NamespaceFinalizersRemaining",
            "ContentHasNoFinalizers",
            "All content-preserving finalizers finished",
            trouble("SomeFinalizersRemain", "Some content in the namespace has finalizers remaining", finalizers),
        ),
    ];
    let condition = |(kind, reason, message, trouble): (&str, &'static str, &str, Option<(&'static str, String)>)| {
        let status = if trouble.is_some() { "True" } else { "False" };
        let (reason, message) = trouble.unwrap_or((reason, message.to_owned()));
        object! { "type": kind, "status": status, "reason": reason, "message": message, "lastTransitionTime": cluster.timestamp() }
    };
    rows.into_iter().map(condition).collect()
}
