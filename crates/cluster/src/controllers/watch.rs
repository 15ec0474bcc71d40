//! Keeps the controllers' indexes, and queues the objects that a change concerns.

use api::{Key, Kind, Object};
use manifest::Value;

use super::client::{enqueue, enqueue_where};
use super::{Task, adoption, daemon_set, job, node_eviction, selections, storage};
use crate::{Change, Cluster};

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let key = &change.key;
    match key.kind {
        Kind::POD => watch_pod(cluster, change),
        Kind::NODE => watch_node(cluster, change),
        Kind::REPLICA_SET => watch_replica_set(cluster, change),
        Kind::JOB => watch_job(cluster, change),
        Kind::SERVICE | Kind::POD_DISRUPTION_BUDGET => {
            selections::watch_selector(cluster, change);
            enqueue(cluster, key);
        }
        Kind::DEPLOYMENT | Kind::STATEFUL_SET | Kind::DAEMON_SET | Kind::REPLICATION_CONTROLLER => {
            watch_workload(cluster, change)
        }
        Kind::CRON_JOB | Kind::HORIZONTAL_POD_AUTOSCALER if change.touches("spec") => enqueue(cluster, key),
        Kind::CONTROLLER_REVISION if change.new.is_none() => enqueue_controllers(cluster, change),
        Kind::ENDPOINTS | Kind::ENDPOINT_SLICE if change.new.is_none() => {
            enqueue_controllers(cluster, change);
            enqueue_where(cluster, Kind::SERVICE, &key.namespace, &|service| service.name() == key.name);
        }
        Kind::PERSISTENT_VOLUME | Kind::PERSISTENT_VOLUME_CLAIM | Kind::STORAGE_CLASS => {
            storage::watch(cluster, change)
        }
        _ => return,
    }
    if change.new.is_none() {
        let state = &mut cluster.controllers;
        state.refusals.remove(key);
        state.failures.remove(key);
        state.doomed_since.remove(key);
        state.autoscalers.remove(key);
        cluster.cancel_timer(&crate::Task::Controller(Task(key.clone())));
    }
}

/// The object's controller, and the one before if that has changed.
fn enqueue_controllers(cluster: &mut Cluster, change: &Change) {
    let before = change.old.as_ref().filter(|_| change.new.is_some() && change.touches("metadata.ownerReferences"));
    for object in before.into_iter().chain([change.object()]) {
        if let Some(owner) =
            Some(object.controller()).filter(|it| it.is_set()).and_then(|it| Key::of_owner(it, &change.key.namespace))
        {
            enqueue(cluster, &owner);
        }
    }
}

fn watch_pod(cluster: &mut Cluster, change: &Change) {
    let (key, pod) = (&change.key, change.object());
    cluster.controllers.members.update(key, change.old.as_ref(), change.new.as_ref());
    enqueue_controllers(cluster, change);
    selections::watch_pod(cluster, change);
    if change.new.is_none() {
        for claim in crate::scheduler::claims(pod) {
            enqueue(cluster, &Key::new(Kind::PERSISTENT_VOLUME_CLAIM, &key.namespace, &claim));
        }
        return;
    }
    let needs_review = match &change.old {
        None => pod.controller().is_null() || storage::has_ephemeral_volume(pod),
        Some(_) => ["metadata.labels", "metadata.ownerReferences", "spec.tolerations"]
            .iter()
            .any(|field| change.touches(field)),
    };
    let is_at_risk =
        || change.touches("spec.nodeName") && node_eviction::threatens(cluster, pod["spec"]["nodeName"].str());
    if needs_review || is_at_risk() {
        enqueue(cluster, key);
    }
}

fn watch_node(cluster: &mut Cluster, change: &Change) {
    let (comes_or_goes, tainted) = (change.old.is_none() || change.new.is_none(), change.touches("spec.taints"));
    if comes_or_goes || tainted || change.touches("metadata.labels") {
        let concerns = |set: &Value| comes_or_goes || daemon_set::is_out_of_step(cluster, set, change.object());
        let sets = cluster.store.entries(Kind::DAEMON_SET, "").filter(|(_, set)| concerns(set));
        sets.map(|(key, _)| key.clone()).collect::<Vec<_>>().iter().for_each(|set| enqueue(cluster, set));
    }
    let mattered = node_eviction::threatens(cluster, &change.key.name) || !cluster.controllers.doomed_since.is_empty();
    if (comes_or_goes || tainted) && mattered {
        enqueue_where(cluster, Kind::POD, "", &|pod| pod["spec"]["nodeName"] == change.key.name.as_str());
    }
}

fn watch_workload(cluster: &mut Cluster, change: &Change) {
    let key = &change.key;
    // A Deployment takes one step for each sync, and its own status brings the next.
    if key.kind == Kind::DEPLOYMENT || ["spec", "metadata.deletionTimestamp"].iter().any(|field| change.touches(field))
    {
        enqueue(cluster, key);
    }
    if change.touches("spec.replicas") {
        enqueue_where(cluster, Kind::POD_DISRUPTION_BUDGET, &key.namespace, &|_| true);
        let targets = |autoscaler: &Value| autoscaler.at("spec.scaleTargetRef.name") == key.name.as_str();
        enqueue_where(cluster, Kind::HORIZONTAL_POD_AUTOSCALER, &key.namespace, &targets);
    }
    if key.kind == Kind::REPLICATION_CONTROLLER && change.touches("spec.selector") {
        enqueue_members(cluster, change.object());
    }
}

fn enqueue_members(cluster: &mut Cluster, owner: &Value) {
    for member in cluster.controllers.members.of(owner).iter() {
        enqueue(cluster, &Key::new(Kind::POD, owner.namespace(), &member.name));
    }
}

fn watch_replica_set(cluster: &mut Cluster, change: &Change) {
    watch_workload(cluster, change);
    enqueue_controllers(cluster, change);
    match change.new.as_ref().filter(|set| set.controller().is_null()) {
        Some(set) => {
            cluster.controllers.orphan_sets.insert(change.key.clone());
            let wants = |deployment: &Value| adoption::selector(Kind::DEPLOYMENT, deployment).matches(set.labels());
            enqueue_where(cluster, Kind::DEPLOYMENT, set.namespace(), &wants);
        }
        None => drop(cluster.controllers.orphan_sets.remove(&change.key)),
    }
}

fn watch_job(cluster: &mut Cluster, change: &Change) {
    enqueue(cluster, &change.key);
    if change.new.is_none() {
        enqueue_members(cluster, change.object());
    }
    if change.old.is_none() || change.new.is_none() || job::has_finished(change.object()) {
        enqueue_controllers(cluster, change);
    }
}
