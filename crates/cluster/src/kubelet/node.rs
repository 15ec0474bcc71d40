//! What a kubelet keeps about its node as a whole.

use std::collections::BTreeSet;

use api::resources::{ResourceList, Side};
use api::time::Time;
use api::{Key, Kind, Object};
use manifest::{Text, Value};

use super::pod::{PodRun, Stage};
use super::volumes::Backing;
use super::worker::with_pod;
use super::{Task, cpu, eviction, memory, resize, sync};
use crate::Cluster;

#[derive(Clone, Default)]
pub struct NodeState {
    pub address: Text,
    pub allocatable: ResourceList,
    /// Millicores and bytes.
    pub cpu_capacity: i64,
    pub memory_capacity: i64,
    /// The active pods, and the sum of their allocated requests.
    pub pods: BTreeSet<Key>,
    pub requested: ResourceList,
    /// Full names. It came with the imported ones.
    pub imported: Vec<Text>,
    pub pulled: BTreeSet<Text>,
    /// When memory was last seen below the threshold, for as long as the node reports pressure.
    pub pressure_seen_at: Option<Time>,
}

pub fn observe(cluster: &mut Cluster, object: &Value) {
    let status = &object["status"];
    let node = std::rc::Rc::make_mut(cluster.kubelet.nodes.entry(object.name().into()).or_default());
    let capacity = super::Resources::read(&manifest::object! { "limits": &status["capacity"] });
    node.address = status["addresses"].find("type", "InternalIP")["address"].text();
    node.allocatable = ResourceList::read(&status["allocatable"]);
    (node.cpu_capacity, node.memory_capacity) = (capacity.cpu_limit, capacity.memory_limit);
    node.imported = status["images"].items().iter().flat_map(|image| image["names"].items()).map(Value::text).collect();
}

pub fn add(cluster: &mut Cluster, run: &PodRun, requests: &ResourceList) {
    if let Some(node) = cluster.kubelet.node_mut(&run.node) {
        node.pods.insert(run.key.clone());
        node.requested.add(requests);
    }
}

pub fn remove(cluster: &mut Cluster, run: &PodRun) {
    if let Some(node) = cluster.kubelet.node_mut(&run.node)
        && node.pods.remove(&run.key)
    {
        node.requested.subtract(&run.allocated(Side::Requests));
        cluster.enqueue(crate::Task::Kubelet(Task::Node(run.node.clone())));
    }
}

pub fn give_address(cluster: &mut Cluster, run: &PodRun) -> Text {
    if let Some(node) = cluster.kubelet.node(&run.node).filter(|_| run.spec()["hostNetwork"].is_true()) {
        return node.address.clone();
    }
    let number = cluster.kubelet.addresses_given;
    cluster.kubelet.addresses_given = (number + 1) % (253 * 256);
    format!("10.244.{}.{}", number / 253, number % 253 + 2).into()
}

pub fn balance(cluster: &mut Cluster, node: &Text) {
    cpu::share(cluster, node);
    memory::kill_if_exhausted(cluster, node);
    if crate::machines::is_managed(cluster, node) {
        eviction::monitor(cluster, node);
        resize::retry_deferred(cluster, node);
    }
}

/// Catches up after the kubelet, or the API server, was away. `None` is every node.
pub(crate) fn resume(cluster: &mut Cluster, node: Option<&str>) {
    let is_there = |name: &str| node.is_none_or(|node| node == name);
    let mut keys: Vec<Key> = cluster
        .store
        .entries(Kind::POD, "")
        .filter(|(_, pod)| is_there(pod["spec"]["nodeName"].str()))
        .map(|(key, _)| key.clone())
        .collect();
    keys.extend(cluster.kubelet.pods_where(&|run| is_there(&run.node)).map(|run| run.key.clone()));
    for run in cluster.kubelet.pods.values_mut().filter(|run| is_there(&run.node)) {
        std::rc::Rc::make_mut(run).status_is_stale = true;
    }
    keys.iter().for_each(|key| super::wake(cluster, key));
    if let Some(node) = node {
        cluster.enqueue(crate::Task::Kubelet(Task::Node(node.into())));
    }
}

/// Wakes the pods that can see the node's own files, or wait for one.
pub(crate) fn disk_changed(cluster: &mut Cluster, node: &str) {
    let sees_node =
        |run: &PodRun| run.on_disk && run.volumes.iter().any(|volume| matches!(volume.backing, Backing::Node { .. }));
    let is_concerned = |run: &&PodRun| sees_node(run) || run.stage == Stage::Mounting { retry_at: None };
    let keys: Vec<Key> = cluster.kubelet.active_on(node).filter(is_concerned).map(|run| run.key.clone()).collect();
    for key in keys {
        with_pod(cluster, &key, &mut |worker| {
            worker.run.activity += 1;
            sync::retry_mounts(worker);
        });
    }
}
