//! The Node object: what its kubelet reports, and what the node controller makes of silence.

use api::{Key, Kind, Object};
use manifest::{Text, Value, list, object};

use super::{CONTROL_PLANE, Fact, machine, machine_mut, presets, service, unit};
use crate::kubelet::digest;
use crate::names::uid;
use crate::{Cluster, Event, Preset, Source};

/// The type, and the status, reason and message of a healthy node.
const HEALTHY: [[&str; 4]; 4] = [
    ["MemoryPressure", "False", "KubeletHasSufficientMemory", "kubelet has sufficient memory available"],
    ["DiskPressure", "False", "KubeletHasNoDiskPressure", "kubelet has no disk pressure"],
    ["PIDPressure", "False", "KubeletHasSufficientPID", "kubelet has sufficient PID available"],
    ["Ready", "True", "KubeletReady", "kubelet is posting ready status"],
];
const UNREACHABLE: &str = "node.kubernetes.io/unreachable";

fn key(name: &str) -> Key {
    Key::new(Kind::NODE, "", name)
}

pub fn register(cluster: &mut Cluster, key: &Key, mut node: Value) {
    node.set("metadata.creationTimestamp", cluster.timestamp());
    node.set("metadata.uid", uid(crate::hash(cluster.seed, &[&key.name, cluster.timestamp().str()])));
    cluster.put(key, node);
}

/// Gives a new Node a machine. Whatever the Node states about itself stays.
pub fn join(cluster: &mut Cluster, name: &str) {
    let is_new = |node: &&Value| machine(cluster, name).is_none_or(|machine| machine.node.uid() != node.uid());
    let Some(mut node) = cluster.store.get(&key(name)).filter(is_new).cloned() else { return };
    let labels = [("kubernetes.io/hostname", name), ("kubernetes.io/arch", "amd64"), ("kubernetes.io/os", "linux")];
    for (label, value) in
        labels.into_iter().chain([("beta.kubernetes.io/arch", "amd64"), ("beta.kubernetes.io/os", "linux")])
    {
        if node.labels()[label].is_null() {
            node["metadata"]["labels"][label] = value.into();
        }
    }
    node["metadata"]["annotations"]["node.alpha.kubernetes.io/ttl"] = "0".into();
    node["metadata"]["annotations"]["volumes.kubernetes.io/controller-managed-attach-detach"] = "true".into();
    let assumed = fill_status(cluster, name, &mut node["status"]);
    let own = machine_mut(cluster, name);
    if own.disk.get("/etc").is_none() {
        own.disk = unit::new_disk(name);
    }
    unit::install(&mut own.disk, &node);
    own.node = node.clone();
    cluster.put(&key(name), node);
    cluster.record(&key(name), Fact::Joined { assumed });
    service::boot(cluster, name);
}

fn fill_status(cluster: &Cluster, name: &str, status: &mut Value) -> Vec<Text> {
    let ([capacity, allocatable], mut assumed) = (presets::resources(cluster.preset), Vec::new());
    for (from, to) in [("capacity", "allocatable"), ("allocatable", "capacity")] {
        for (resource, amount) in status[from].clone().entries() {
            if status[to][resource.as_str()].is_null() {
                status[to][resource.as_str()] = amount.clone();
            }
        }
    }
    for (resource, amount) in capacity.entries() {
        if status["capacity"].get(resource).is_none() {
            status["capacity"][resource.as_str()] = amount.clone();
            status["allocatable"][resource.as_str()] = allocatable[resource.as_str()].clone();
            assumed.push(resource.clone());
        }
    }
    let number = if name == CONTROL_PLANE { 0 } else { cluster.machines.machines.len() };
    let address = format!("172.30.{}.{}", 1 + number / 250, 2 + number % 250);
    status.set_default(
        "addresses",
        list![object! { "address": address, "type": "InternalIP" }, object! { "address": name, "type": "Hostname" }],
    );
    status.set("daemonEndpoints.kubeletEndpoint.Port", 10_250);
    let mut system = presets::system(cluster.preset);
    system.set("bootID", uid(crate::hash(cluster.seed, &[name])));
    for field in ["machineID", "systemUUID"] {
        system.set(field, digest::hex(name, 32));
    }
    status["nodeInfo"]
        .entries()
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .for_each(|(field, value)| system.set(field, value));
    status["nodeInfo"] = system;
    assumed
}

fn set_condition(node: &mut Value, now: &Value, [kind, status, reason, message]: [&str; 4]) -> bool {
    let has_changed = node.condition(kind)["status"] != status;
    let since = if has_changed { now } else { &node.condition(kind)["lastTransitionTime"] };
    let condition = object! { "lastHeartbeatTime": now, "lastTransitionTime": since, "message": message, "reason": reason, "status": status, "type": kind };
    let conditions = node["status"]["conditions"].list_mut();
    match conditions.iter_mut().find(|old| old["type"] == kind) {
        Some(old) => *old = condition,
        None => conditions.push(condition),
    }
    has_changed
}

fn set_taint(node: &mut Value, now: &Value, key: &str, effects: &[&str]) {
    let others = node["spec"]["taints"].items().iter().filter(|taint| taint["key"] != key).cloned();
    let taints: Value = others
        .chain(effects.iter().map(|effect| object! { "effect": *effect, "key": key, "timeAdded": now }))
        .collect();
    node.set("spec.taints", Some(taints).filter(|taints| !taints.is_empty()));
}

fn announce(cluster: &mut Cluster, node: &Value, source: Source, reason: &str) {
    cluster.event(node, Event::normal(source, reason, &format!("Node {} status is now: {reason}", node.name())));
}

/// What a kubelet writes when it has started. `allocatable` holds what its configuration has changed.
pub fn report_ready(cluster: &mut Cluster, name: &str, allocatable: &Value) {
    if cluster.store.get(&key(name)).is_none() {
        register(cluster, &key(name), machine(cluster, name).map(|machine| machine.node.clone()).unwrap_or_default());
    }
    let Some(mut node) = cluster.store.get(&key(name)).cloned() else { return };
    let (now, is_first) = (cluster.timestamp(), cluster.now() < crate::START);
    machine_mut(cluster, name).node = node.clone();
    for (resource, amount) in allocatable.entries() {
        node["status"]["allocatable"][resource.as_str()] = amount.clone();
    }
    let changed = HEALTHY.map(|condition| set_condition(&mut node, &now, condition));
    for taint in [UNREACHABLE, "node.kubernetes.io/not-ready"] {
        set_taint(&mut node, &now, taint, &[]);
    }
    cluster.put(&key(name), node.clone());
    if !is_first {
        cluster.event(&node, Event::normal(Source::Kubelet(name), "Starting", "Starting kubelet."));
        if changed.contains(&true) {
            announce(cluster, &node, Source::Kubelet(name), "NodeReady");
        }
    }
}

pub(crate) fn report_memory_pressure(cluster: &mut Cluster, name: &str, is_pressed: bool) {
    let (Some(mut node), now) = (cluster.store.get(&key(name)).cloned(), cluster.timestamp()) else { return };
    let pressed =
        ["MemoryPressure", "True", "KubeletHasInsufficientMemory", "kubelet has insufficient memory available"];
    if !set_condition(&mut node, &now, if is_pressed { pressed } else { HEALTHY[0] }) {
        return;
    }
    // The reference cluster runs without the node controller, which sets this taint.
    if cluster.preset != Preset::Small {
        set_taint(
            &mut node,
            &now,
            "node.kubernetes.io/memory-pressure",
            if is_pressed { &["NoSchedule"] } else { &[] },
        );
    }
    announce(
        cluster,
        &node,
        Source::Kubelet(name),
        if is_pressed { "NodeHasInsufficientMemory" } else { "NodeHasSufficientMemory" },
    );
    cluster.put(&key(name), node);
}

pub fn miss_heartbeat(cluster: &mut Cluster, name: &str) {
    let (Some(mut node), now) = (cluster.store.get(&key(name)).cloned(), cluster.timestamp()) else { return };
    for [kind, ..] in HEALTHY {
        set_condition(&mut node, &now, [kind, "Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status."]);
    }
    set_taint(&mut node, &now, UNREACHABLE, &["NoSchedule", "NoExecute"]);
    announce(cluster, &node, Source::Controller("node-controller"), "NodeNotReady");
    cluster.put(&key(name), node);
    let is_ready_here = |(_, pod): &(&Key, &Value)| pod["spec"]["nodeName"] == name && pod.has_condition("Ready");
    let pods: Vec<(Key, Value)> = cluster
        .store
        .entries(Kind::POD, "")
        .filter(is_ready_here)
        .map(|(key, pod)| (key.clone(), pod.clone()))
        .collect();
    for (key, mut pod) in pods {
        for condition in pod.each_mut("status.conditions").iter_mut().filter(|condition| condition["type"] == "Ready") {
            condition.set("status", "False");
            condition.set("lastTransitionTime", &now);
        }
        cluster.event(&pod, Event::warning(Source::Controller("node-controller"), "NodeNotReady", "Node is not ready"));
        cluster.put(&key, pod);
    }
}
