//! The kubelet's own check of a pod, which a pod with a `nodeName` meets without having met the scheduler.

use api::resources::{self, ResourceList};
use api::{Key, Kind, Object, qos};
use manifest::{Text, Value, object};

use super::fact::{Fact, Rejection};
use super::node::NodeState;
use super::pod::PodRun;
use super::preemption;
use crate::scheduler::constraints;
use crate::{Cluster, Event, Source};

/// Fails the pod if it may not run here.
pub fn admit(cluster: &mut Cluster, run: &PodRun, requests: &ResourceList) -> bool {
    let cause = objection(cluster, run, requests).or_else(|| make_room(cluster, run, requests));
    let Some(cause) = cause else { return true };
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
    if !run.is_critical()
        && let Some((resource, requested, used, capacity)) = all_shortages(state, requests).next()
    {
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

/// Only a critical pod gets this far without fitting.
fn make_room(cluster: &mut Cluster, run: &PodRun, requests: &ResourceList) -> Option<Rejection> {
    let state = cluster.kubelet.node(&run.node).filter(|_| run.is_critical())?;
    let missing = |(resource, requested, used, capacity): Shortage| {
        (resource, requested.saturating_sub(capacity.saturating_sub(used)))
    };
    let lack: Vec<_> = all_shortages(state, requests).map(missing).collect();
    if lack.is_empty() {
        return None;
    }
    preemption::make_room(cluster, run, &lack).err().map(|lack| Rejection::NoRoomToMake { lack })
}

fn host_ports(pod: &Value) -> impl Iterator<Item = (i64, &str)> {
    let ports = resources::containers(pod).flat_map(|container| container.spec["ports"].items());
    ports.filter_map(|port| Some((port["hostPort"].as_int().filter(|number| *number > 0)?, port["protocol"].str())))
}

/// A resource's name, request, use and capacity.
type Shortage = (Text, i64, i64, i64);

/// The count of pods comes first.
fn all_shortages(node: &NodeState, requests: &ResourceList) -> impl Iterator<Item = Shortage> {
    let (count, capacity) = (node.pods.len() as i64, node.allocatable.amount("pods").units());
    let no_place = (count >= capacity).then(|| ("pods".into(), 1, count, capacity));
    no_place.into_iter().chain(shortages(node, requests, &node.requested))
}

/// The resources that do not fit beside what is `used`.
pub fn shortages(node: &NodeState, requests: &ResourceList, used: &ResourceList) -> impl Iterator<Item = Shortage> {
    const FIRST: [&str; 2] = ["cpu", "memory"];
    let is_known = |name: &&str| !name.contains('/') || node.allocatable.get(name).is_some();
    let others = requests.entries().iter().map(|(name, _)| name.as_str()).filter(|name| !FIRST.contains(name));
    FIRST.into_iter().chain(others).filter(is_known).filter_map(move |name| {
        let [requested, used, capacity] =
            [requests, used, &node.allocatable].map(|amounts| resources::size(name, amounts.amount(name)));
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
        Rejection::NoRoomToMake { lack } => {
            let listed: String = lack.iter().map(|(name, amount)| format!("(res: {name}, q: {amount}), ")).collect();
            let message = format!(
                "Unexpected error while attempting to recover from admission failure: preemption: error finding a set \
                 of pods to preempt: no set of running pods found to reclaim resources: [{listed}]"
            );
            return ("UnexpectedAdmissionError".into(), message);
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
