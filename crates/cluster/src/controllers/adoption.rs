//! A controller takes in the ownerless objects that its selector matches, and lets go of those it no longer does.

use api::{Key, Kind, Object, Selector};
use manifest::Value;

use super::client::{record, save};
use super::{Fact, stateful_set};
use crate::Cluster;

pub const POD_OWNERS: [Kind; 5] =
    [Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER, Kind::STATEFUL_SET, Kind::DAEMON_SET, Kind::JOB];

/// The pods that a workload, Service or budget selects.
pub fn selector(kind: Kind, owner: &Value) -> Selector {
    match &owner["spec"]["selector"] {
        labels if labels.is_set() && matches!(kind, Kind::REPLICATION_CONTROLLER | Kind::SERVICE) => {
            Selector::from_labels(labels)
        }
        selector => Selector::from_label_selector(selector),
    }
}

fn claims(kind: Kind, owner: &Value, selector: &Selector, pod: &Value) -> bool {
    selector.matches(pod.labels()) && (kind != Kind::STATEFUL_SET || stateful_set::has_name_of(owner, pod))
}

pub fn adopt_pods(cluster: &mut Cluster, key: &Key, owner: &Value) {
    if owner.is_terminating() || cluster.controllers.members.orphans(&key.namespace).next().is_none() {
        return;
    }
    let selector = selector(key.kind, owner);
    let orphans = cluster.controllers.members.orphans(&key.namespace).filter_map(|pod| cluster.store.get(pod));
    let wanted: Vec<Value> =
        orphans.filter(|pod| !pod.is_terminating() && claims(key.kind, owner, &selector, pod)).cloned().collect();
    for pod in wanted {
        record(cluster, key, Fact::Adopted { pod: pod["metadata"]["name"].text() });
        adopt(cluster, Kind::POD, pod, owner);
    }
}

pub fn adopt(cluster: &mut Cluster, kind: Kind, mut object: Value, owner: &Value) {
    set_owner(&mut object, owner.uid(), Some(owner.controller_reference()));
    save(cluster, kind, object);
}

pub fn release(cluster: &mut Cluster, kind: Kind, mut object: Value, owner: &Value) {
    set_owner(&mut object, owner.uid(), None);
    save(cluster, kind, object);
}

/// Replaces or removes the entry of `ownerReferences` with that UID.
pub fn set_owner(object: &mut Value, uid: &str, reference: Option<Value>) {
    let others = object["metadata"]["ownerReferences"].items().iter().filter(|other| other["uid"] != uid).cloned();
    let owners: Value = others.chain(reference).collect();
    object.set("metadata.ownerReferences", (!owners.is_empty()).then_some(owners));
}

/// After a pod's labels or owner changed: frees it if it has strayed, or wakes the controllers that want it.
pub fn review_pod(cluster: &mut Cluster, pod: &Value) {
    if pod.is_terminating() {
        return;
    }
    if let Some((key, owner)) = super::client::controller_of(cluster, pod) {
        if POD_OWNERS.contains(&key.kind)
            && !owner.is_terminating()
            && !claims(key.kind, &owner, &selector(key.kind, &owner), pod)
        {
            record(cluster, &key, Fact::Released { pod: pod["metadata"]["name"].text() });
            release(cluster, Kind::POD, pod.clone(), &owner);
        }
    } else if pod.controller().is_null() {
        for kind in POD_OWNERS {
            super::client::enqueue_where(cluster, kind, pod.namespace(), &|owner| {
                selector(kind, owner).matches(pod.labels())
            });
        }
    }
}
