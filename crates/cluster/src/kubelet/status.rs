//! A pod's status, as its kubelet writes it.

use api::resources::Role;
use api::{Key, Object, qos, time};
use manifest::{Text, Value, list, object};

use super::conditions;
use super::images::ImageName;
use super::instance::Instance;
use super::node::NodeState;
use super::pod::{Container, PodRun};
use super::worker::Worker;
use crate::{Cluster, machines};

pub fn publish(worker: &mut Worker) {
    let (cluster, run) = (&mut *worker.cluster, &mut *worker.run);
    if !machines::api_server_up(cluster) {
        return;
    }
    let is_wanted = || machines::static_pod(cluster, &run.key).is_some_and(|pod| pod.uid() == run.pod.uid());
    if run.is_static && is_wanted() {
        run.status_is_stale |= machines::keep_mirror(cluster, &run.key, &run.pod);
    }
    if !std::mem::take(&mut run.status_is_stale) {
        return;
    }
    let is_own =
        |pod: &&Value| pod.uid() == run.pod.uid() || pod.annotation(machines::MIRROR_ANNOTATION) == run.pod.uid();
    let Some(mut pod) = cluster.store.get(&run.key).filter(is_own).cloned() else { return };
    pod["status"] = status(cluster, run, &pod);
    let is_done = pod.is_terminating() && !run.is_active();
    cluster.put(&run.key, pod);
    if is_done {
        release(cluster, &run.key);
    }
}

/// Lets a deleted pod go, once nothing of it runs.
pub fn release(cluster: &mut Cluster, key: &Key) {
    cluster.modify(key, &mut |pod| pod.set("metadata.deletionGracePeriodSeconds", 0));
}

fn status(cluster: &mut Cluster, run: &PodRun, pod: &Value) -> Value {
    let (phase, now) = (phase(run), cluster.now());
    let conditions = conditions::all(&mut cluster.kubelet.last_conditions, run, pod, phase, now);
    let (node, old) = (cluster.kubelet.node(&run.node), &pod["status"]);
    let addresses = |field: &str, ip: &Text| match &old[field] {
        known if matches!(known.items(), [only] if only.entries().len() == 1 && only["ip"] == ip.as_str()) => {
            known.clone()
        }
        _ => list![object! { "ip": ip }],
    };
    let statuses = |apps: bool| {
        let listed = (0..run.containers.len()).filter(|index| (run.containers[*index].role == Role::App) == apps);
        let statuses: Vec<Value> = listed.map(|index| container_status(node, run, index)).collect();
        (!statuses.is_empty()).then(|| Value::from_items(statuses))
    };
    let (host_ip, failure) = (
        node.map(|node| &node.address),
        run.ending.as_ref().and_then(|ending| ending.failure.as_ref()).filter(|_| !run.is_active()),
    );
    let ip = run.ip.as_ref().or(host_ip.filter(|_| run.spec()["hostNetwork"].is_true()));
    object! {
        "conditions": conditions,
        "containerStatuses": statuses(true),
        "ephemeralContainerStatuses": &old["ephemeralContainerStatuses"],
        "hostIP": host_ip,
        "hostIPs": host_ip.map(|ip| addresses("hostIPs", ip)),
        "initContainerStatuses": statuses(false),
        "message": failure.map(|(_, message)| message),
        "observedGeneration": &run.pod["metadata"]["generation"],
        "phase": phase,
        "podIP": ip,
        "podIPs": ip.map(|ip| addresses("podIPs", ip)),
        "qosClass": qos::class(pod).name(),
        "reason": failure.map(|(reason, _)| *reason),
        "startTime": time::format(run.admitted_at),
    }
}

/// Whether an init container has failed for good, or every app container has ended for good.
pub fn has_run_its_course(run: &PodRun) -> bool {
    let is_over = |container: &Container| container.exit_code().is_some() && !run.restarts(container);
    let with_role = |role| run.containers.iter().filter(move |container| container.role == role);
    with_role(Role::Init).any(|container| is_over(container) && container.exit_code() != Some(0))
        || with_role(Role::App).all(is_over)
}

fn phase(run: &PodRun) -> &'static str {
    let mut apps = run.containers.iter().filter(|container| container.role == Role::App);
    match &run.ending {
        Some(ending)
            if !run.is_active()
                && ending.failure.is_none()
                && apps.all(|container| container.exit_code() == Some(0)) =>
        {
            "Succeeded"
        }
        Some(_) if !run.is_active() => "Failed",
        _ if apps.all(|container| container.current.is_some()) => "Running",
        _ => "Pending",
    }
}

pub fn is_ready(container: &Container) -> bool {
    if container.role == Role::Init {
        container.exit_code() == Some(0)
    } else {
        container.running().is_some_and(Instance::is_ready)
    }
}

fn container_status(node: Option<&NodeState>, run: &PodRun, index: usize) -> Value {
    let container = &run.containers[index];
    let (current, allocated) = (container.current.as_deref(), &container.spec["resources"]);
    let waiting = |reason: &str, message: Option<&String>| object! { "waiting": object! { "message": message, "reason": reason } };
    let (state, last) = match (current, container.waiting.as_ref().filter(|_| run.is_active())) {
        (_, Some(own)) => (waiting(own.reason, Some(&own.message)), current),
        (Some(instance), None) => (instance_state(instance), container.previous.as_deref()),
        (None, None) if !run.is_active() && (index < run.released || !has_run_its_course(run)) => {
            (never_started(), None)
        }
        (None, None) if run.containers.iter().any(|container| container.role != Role::App) => {
            (waiting("PodInitializing", None), None)
        }
        (None, None) => (waiting("ContainerCreating", None), None),
    };
    let image = current.map(|instance| ImageName::of(&instance.image_name));
    let full = image.map(|image| image.full());
    let is_imported = node.is_some_and(|node| node.imported.iter().any(|name| Some(name.as_str()) == full.as_deref()));
    let mounts = container.spec["volumeMounts"].items().iter().map(|mount| {
        let read_only = mount["readOnly"].is_true().then_some(true);
        object! { "mountPath": &mount["mountPath"], "name": &mount["name"], "readOnly": read_only, "recursiveReadOnly": read_only.map(|_| "Disabled") }
    });
    object! {
        "allocatedResources": current.map(|_| &allocated["requests"]),
        "containerID": current.map(container_id),
        "image": full.map_or_else(|| container.spec["image"].clone(), Value::from),
        "imageID": image.map(|image| image.id(is_imported)).unwrap_or_default(),
        "lastState": last.map_or_else(|| object! {}, instance_state),
        "name": &container.name,
        "ready": is_ready(container),
        "resources": current.map(|instance| if instance.exit.is_none() { &instance.enforced } else { allocated }),
        "restartCount": container.restart_count(),
        "started": current.is_some_and(Instance::is_started),
        "state": state,
        "volumeMounts": Some(mounts.collect::<Value>()).filter(|mounts| !mounts.is_empty()),
    }
}

fn container_id(instance: &Instance) -> String {
    ["containerd://", &instance.id].concat()
}

fn instance_state(instance: &Instance) -> Value {
    let Some(exit) = &instance.exit else {
        return object! { "running": object! { "startedAt": time::format(instance.started_at) } };
    };
    object! { "terminated": object! {
        "containerID": container_id(instance),
        "exitCode": exit.code,
        "finishedAt": time::format(exit.at),
        "message": Some(&exit.message).filter(|message| !message.is_empty()),
        "reason": exit.reason,
        "startedAt": time::format(if exit.reason == "StartError" { 0 } else { instance.started_at }),
    } }
}

fn never_started() -> Value {
    let message = "The container could not be located when the pod was terminated";
    let mut terminated = object! { "exitCode": 137, "message": message, "reason": "ContainerStatusUnknown" };
    terminated["finishedAt"] = Value::Null;
    terminated["startedAt"] = Value::Null;
    object! { "terminated": terminated }
}
