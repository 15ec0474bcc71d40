//! Pods that must leave because of their node: it has a NoExecute taint, or it is gone.

use api::time::SECOND;
use api::{Key, Kind, Object};
use manifest::{Value, object};

use super::client::{self, record};
use super::{Fact, Removal, pods};
use crate::Cluster;
use crate::scheduler::{constraints, set_pod_condition};

/// The pod collector looks every 20 s, and gives a missing node 40 s to come back.
const NODE_QUARANTINE: i64 = 60 * SECOND;

fn evicting_taints(node: &Value) -> impl Iterator<Item = &Value> {
    node["spec"]["taints"].items().iter().filter(|taint| taint["effect"] == "NoExecute")
}

pub fn threatens(cluster: &Cluster, node: &str) -> bool {
    !node.is_empty()
        && cluster.store.find(Kind::NODE, "", node).is_none_or(|node| evicting_taints(node).next().is_some())
}

pub fn review(cluster: &mut Cluster, key: &Key) {
    let Some(mut pod) = cluster.store.get(key).filter(|pod| !pod["spec"]["nodeName"].is_empty()).cloned() else {
        return;
    };
    let node = pod["spec"]["nodeName"].text();
    let Some(found) = cluster.store.find(Kind::NODE, "", &node) else {
        if has_waited(cluster, key, NODE_QUARANTINE) {
            collect(cluster, key, pod);
        }
        return;
    };
    let patience = |taint: &Value| {
        let toleration =
            pod["spec"]["tolerations"].items().iter().find(|toleration| constraints::tolerates(toleration, taint));
        match toleration {
            Some(toleration) => {
                toleration["tolerationSeconds"].as_int().map(|seconds| (Some(seconds), taint["key"].text()))
            }
            None => Some((None, taint["key"].text())),
        }
    };
    let Some((tolerated_seconds, taint)) =
        evicting_taints(found).filter_map(patience).min().filter(|_| !pod.is_terminating())
    else {
        if cluster.controllers.doomed_since.remove(key).is_some() && !pod.is_terminating() {
            announce(cluster, key, "Cancelling deletion of Pod");
        }
        return;
    };
    if has_waited(cluster, key, tolerated_seconds.unwrap_or(0).saturating_mul(SECOND)) {
        announce(cluster, key, "Marking for deletion Pod");
        set_pod_condition(
            cluster,
            &mut pod,
            ["DisruptionTarget", "True", "DeletionByTaintManager", "Taint manager: deleting due to NoExecute taint"],
        );
        cluster.put(key, pod.clone());
        pods::discard(cluster, &pod, Removal::Taint { node, key: taint, tolerated_seconds });
    }
}

fn has_waited(cluster: &mut Cluster, pod: &Key, wait: i64) -> bool {
    let now = cluster.now();
    let due = cluster.controllers.doomed_since.entry(pod.clone()).or_insert(now).saturating_add(wait);
    client::wake_at(cluster, pod, (due > now).then_some(due));
    due <= now
}

/// These events name the pod without its UID, so `describe` does not find them.
fn announce(cluster: &mut Cluster, pod: &Key, what: &str) {
    let about = object! { "apiVersion": "v1", "kind": "Pod", "metadata": object! { "name": &pod.name, "namespace": &pod.namespace } };
    client::normal(cluster, &about, "TaintManagerEviction", format!("{what} {pod}"));
}

fn collect(cluster: &mut Cluster, key: &Key, mut pod: Value) {
    record(cluster, key, Fact::PodRemoved(Removal::NodeGone { node: pod["spec"]["nodeName"].text() }));
    if !pod.is_finished() {
        set_pod_condition(
            cluster,
            &mut pod,
            ["DisruptionTarget", "True", "DeletionByPodGC", "PodGC: node no longer exists"],
        );
        pod.set("status.phase", "Failed");
        cluster.put(key, pod);
    }
    cluster.delete(key, Some(0));
}
