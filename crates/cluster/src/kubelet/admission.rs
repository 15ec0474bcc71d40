//! The kubelet's own check of a pod, which a pod with a `nodeName` meets without having met the scheduler.

use api::resources::{self, ResourceList};
use api::{Key, Kind, Object, Quantity, qos};
use manifest::{Text, Value, object};

use super::fact::{Fact, Rejection};
use super::node::NodeState;
use super::pod::PodRun;
use crate::scheduler::constraints;
use crate::{Cluster, Event, Source};

/// Fails the pod if it may not run here.
pub fn admit(cluster: &mut Cluster, run: &PodRun, requests: &ResourceList) -> bool {
    let Some(cause) = objection(cluster, run, requests) else { return true };
    let (reason, message) = words(&cause);
    cluster.event(&run.pod, Event::warning(Source::Kubelet(&run.node), &reason, &message));
    cluster.record(&run.key, Fact::Rejected { node: run.node.clone(), cause });
    let status = object! {
        "message": format!("Pod was rejected: {message}"), "observedGeneration": run.pod.generation(), "phase": "Failed",
        "qosClass": qos::class(&run.pod).name(), "reason": reason, "startTime": cluster.timestamp(),
    };
    if run.is_static {
        crate::machines::keep_mirror(cluster, &run.key, &run.pod);
    }
    cluster.modify(&run.key, &mut |pod| pod["status"] = status.clone());
    false
}

fn objection(cluster: &Cluster, run: &PodRun, requests: &ResourceList) -> Option<Rejection> {
    let (spec, state) = (run.spec(), cluster.kubelet.node(&run.node)?);
    let tolerates = |taint: &Value| constraints::is_tolerated(&spec["tolerations"], taint);
    let pressure = || object! { "key": "node.kubernetes.io/memory-pressure", "effect": "NoSchedule" };
    if state.pressure_seen_at.is_some()
        && !run.is_critical()
        && qos::class(&run.pod) == qos::Class::BestEffort
        && !tolerates(&pressure())
    {
        return Some(Rejection::MemoryPressure);
    }
    if let Some(wanted) = spec["os"]["name"].as_str().filter(|name| *name != "linux") {
        return Some(Rejection::OperatingSystem { wanted: wanted.into() });
    }
    let count = i64::try_from(state.pods.len()).unwrap_or(i64::MAX);
    let capacity = state.allocatable.amount("pods").units();
    if count >= capacity {
        return Some(Rejection::OutOf { resource: "pods".into(), requested: 1, used: count, capacity });
    }
    if let Some((resource, requested, used, capacity)) = shortage(state, requests, &state.requested) {
        return Some(Rejection::OutOf { resource, requested, used, capacity });
    }
    let node = cluster.store.get(&Key::new(Kind::NODE, "", &run.node))?;
    if constraints::selector_obstacle(spec, node).is_some() {
        return Some(Rejection::NodeAffinity);
    }
    let is_taken = |port: &(i64, &str)| {
        cluster.kubelet.active_on(&run.node).any(|other| host_ports(&other.pod).any(|other| other == *port))
    };
    if let Some((port, _)) = host_ports(&run.pod).find(is_taken) {
        return Some(Rejection::HostPort { port });
    }
    let taint = node["spec"]["taints"]
        .items()
        .iter()
        .find(|taint| taint["effect"] == "NoExecute" && !tolerates(taint) && !run.is_static)?;
    Some(Rejection::Taint { key: taint["key"].text() })
}

fn host_ports(pod: &Value) -> impl Iterator<Item = (i64, &str)> {
    let ports = resources::containers(pod).flat_map(|container| container.spec["ports"].items());
    ports.filter_map(|port| Some((port["hostPort"].as_int().filter(|number| *number > 0)?, port["protocol"].str())))
}

/// The first resource that does not fit beside what is `used`: its name, request, use and capacity.
pub fn shortage(node: &NodeState, requests: &ResourceList, used: &ResourceList) -> Option<(Text, i64, i64, i64)> {
    let is_known = |name: &str| !name.contains('/') || node.allocatable.get(name).is_some();
    let names = ["cpu", "memory"].into_iter().chain(requests.entries().iter().map(|(name, _)| name.as_str()));
    names.filter(|name| is_known(name)).find_map(|name| {
        let scale = if name == "cpu" { Quantity::millis } else { Quantity::units };
        let [requested, used, capacity] =
            [requests, used, &node.allocatable].map(|amounts| scale(amounts.amount(name)));
        (requested > 0 && requested > capacity.saturating_sub(used)).then(|| (name.into(), requested, used, capacity))
    })
}

pub fn shortage_message(resource: &str, requested: i64, used: i64, capacity: i64) -> String {
    format!("Node didn't have enough resource: {resource}, requested: {requested}, used: {used}, capacity: {capacity}")
}

fn words(cause: &Rejection) -> (String, String) {
    let (reason, message) = match cause {
        Rejection::OutOf { resource, requested, used, capacity } => {
            return (format!("OutOf{resource}"), shortage_message(resource, *requested, *used, *capacity));
        }
        Rejection::NodeAffinity => {
            ("NodeAffinity", "Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector")
        }
        Rejection::HostPort { .. } => {
            ("NodePorts", "Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports")
        }
        Rejection::Taint { .. } => {
            ("TaintToleration", "Predicate TaintToleration failed: node(s) had taints that the pod didn't tolerate")
        }
        Rejection::OperatingSystem { .. } => {
            ("PodOSNotSupported", "Failed to admit pod as the OS field doesn't match node OS")
        }
        Rejection::MemoryPressure => ("Evicted", "The node had condition: [MemoryPressure]. "),
    };
    (reason.into(), message.into())
}
