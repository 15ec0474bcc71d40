//! In-place resize. The kubelet first allocates the new resources, if they fit, and then puts them into the cgroups.

use api::Key;
use api::resources::{self, Role, Side, Sum};
use manifest::{Text, Value, object};

use super::fact::{Fact, Resources, StopCause};
use super::pod::PodRun;
use super::worker::{Worker, with_pod};
use super::{admission, memory, node, stop};
use crate::Cluster;

#[derive(Clone, PartialEq)]
pub struct Obstacle {
    /// `Infeasible` or `Deferred`, or `Error` once the resources are allocated.
    reason: &'static str,
    message: String,
}

/// Takes up the resources in the pod's spec, or says why not.
pub fn allocate(worker: &mut Worker) {
    let pod = worker.run.pod.clone();
    let is_allocated = resources::containers(&pod)
        .zip(&worker.run.containers)
        .all(|(wanted, own)| wanted.spec["resources"] == own.spec["resources"]);
    let found = if is_allocated { None } else { obstacle(worker) };
    let before = std::mem::replace(&mut worker.run.resize, found.as_ref().map(|(obstacle, _)| obstacle.clone()));
    worker.run.status_is_stale |= before != worker.run.resize;
    match found {
        Some((obstacle, fact)) if before.as_ref() != Some(&obstacle) => worker.record(fact),
        None if !is_allocated => {
            node::remove(worker.cluster, worker.run);
            for (wanted, own) in resources::containers(&pod).zip(&mut worker.run.containers) {
                own.spec["resources"] = wanted.spec["resources"].clone();
                own.back_off = 0;
                own.start_at = own.start_at.map(|at| at.min(worker.now));
            }
            node::add(worker.cluster, worker.run, &worker.run.allocated(Side::Requests));
            (worker.run.is_resizing, worker.run.status_is_stale) = (true, true);
        }
        _ => {}
    }
}

fn obstacle(worker: &Worker) -> Option<(Obstacle, Fact)> {
    let node = worker.cluster.kubelet.node(&worker.run.node)?;
    let requests = Sum::of(&worker.run.pod, Side::Requests).total;
    let bounds = [
        ("memory", requests.amount("memory").units(), memory::of_node(worker.cluster, &worker.run.node).1),
        ("cpu", requests.amount("cpu").millis(), node.allocatable.amount("cpu").millis()),
    ];
    for (resource, requested, capacity) in bounds {
        if requested > capacity {
            let message =
                format!("Node didn't have enough capacity: {resource}, requested: {requested}, capacity: {capacity}");
            return Some((
                Obstacle { reason: "Infeasible", message },
                Fact::ResizePending { resource: resource.into(), requested, used: 0, capacity, infeasible: true },
            ));
        }
    }
    let mut others = node.requested.clone();
    others.subtract(&worker.run.allocated(Side::Requests));
    let (resource, requested, used, capacity) = admission::shortages(node, &requests, &others).next()?;
    let message = admission::shortage_message(&resource, requested, used, capacity);
    Some((
        Obstacle { reason: "Deferred", message },
        Fact::ResizePending { resource, requested, used, capacity, infeasible: false },
    ))
}

/// The pods with the highest priority try first.
pub fn retry_deferred(cluster: &mut Cluster, node: &Text) {
    let is_deferred = |run: &&PodRun| run.resize.as_ref().is_some_and(|obstacle| obstacle.reason == "Deferred");
    let mut waiting: Vec<(i64, Key)> = cluster
        .kubelet
        .active_on(node)
        .filter(is_deferred)
        .map(|run| (-run.spec()["priority"].int(), run.key.clone()))
        .collect();
    while let Some(first) = (0..waiting.len()).min_by_key(|position| waiting.get(*position)) {
        with_pod(cluster, &waiting.swap_remove(first).1, &mut allocate);
    }
}

pub fn actuate(worker: &mut Worker) {
    if !worker.run.is_resizing {
        return;
    }
    let errors: Vec<String> =
        (0..worker.run.containers.len()).filter_map(|index| actuate_container(worker, index)).collect();
    let found = errors
        .first()
        .map(|error| Obstacle { reason: "Error", message: format!("cannot decrease memory limits: {error}") });
    if found != worker.run.resize && worker.run.resize.as_ref().is_none_or(|obstacle| obstacle.reason == "Error") {
        (worker.run.resize, worker.run.status_is_stale) = (found, true);
    }
    if worker.run.running().all(|(container, instance)| instance.enforced == container.spec["resources"]) {
        (worker.run.is_resizing, worker.run.status_is_stale) = (false, true);
        worker.report(None, "ResizeCompleted", &format!("Pod resize completed: {}", summary(worker.run)));
    }
}

/// Returns what is wrong, if a memory limit would fall below what is in use.
fn actuate_container(worker: &mut Worker, index: usize) -> Option<String> {
    let (name, container) = (worker.name(index), &worker.run.containers[index]);
    let wanted = container.spec["resources"].clone();
    let instance = container.running().filter(|instance| instance.enforced != wanted && instance.stopping.is_none())?;
    let (from, to, used) = (instance.resources, Resources::read(&wanted), instance.memory);
    let needs_restart = |resource: &str| {
        container.spec["resizePolicy"].find("resourceName", resource)["restartPolicy"] == "RestartContainer"
    };
    let restarted = (needs_restart("cpu") && (from.cpu_request, from.cpu_limit) != (to.cpu_request, to.cpu_limit))
        || (needs_restart("memory")
            && (from.memory_request, from.memory_limit) != (to.memory_request, to.memory_limit));
    if !restarted && to.memory_limit != from.memory_limit && (1..=used).contains(&to.memory_limit) {
        if worker.run.resize.is_none() {
            worker.record(Fact::ResizeBelowUse { container: name.clone(), limit: to.memory_limit, used });
        }
        return Some(format!(
            "attempting to set container \"{name}\" memory limit ({}) below current usage ({used})",
            to.memory_limit
        ));
    }
    worker.record(Fact::Resized { container: name, from, to, restarted });
    if restarted {
        stop::stop_container(worker, index, StopCause::Resize);
    } else {
        worker.enter(index, &mut |host| (host.instance.enforced, host.instance.resources) = (wanted.clone(), to));
        worker.load_changed();
    }
    None
}

fn summary(run: &PodRun) -> String {
    let listed = |apps: bool| {
        let containers = run.containers.iter().filter(|container| (container.role == Role::App) == apps);
        Some(
            containers
                .map(|container| object! { "name": &container.name, "resources": &container.spec["resources"] })
                .collect::<Value>(),
        )
        .filter(|list| !list.is_empty())
    };
    manifest::to_json(&object! { "containers": listed(true), "initContainers": listed(false) })
}

/// The type, reason and message of the condition that a resize shows as.
pub fn condition(run: &PodRun) -> Option<(&'static str, &'static str, String)> {
    match run.resize.clone().filter(|_| run.is_active()) {
        Some(Obstacle { reason: "Error", message }) => Some(("PodResizeInProgress", "Error", message)),
        Some(Obstacle { reason, message }) => Some(("PodResizePending", reason, message)),
        None => (run.is_resizing && run.is_active()).then(|| ("PodResizeInProgress", "", String::new())),
    }
}
