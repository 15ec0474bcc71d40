//! A pod's conditions. Those that others have written stay, before the kubelet's own.

use api::resources::Role;
use api::time::{self, Time};
use manifest::{Value, object};

use super::pod::{Container, PodRun, Stage};
use super::status::is_ready;

const OWN: [&str; 7] = [
    "PodResizePending",
    "PodResizeInProgress",
    "PodReadyToStartContainers",
    "Initialized",
    "Ready",
    "ContainersReady",
    "PodScheduled",
];

/// Whether it holds, with a reason and a message that may be empty.
type Verdict = (bool, &'static str, String);

pub fn all(run: &PodRun, pod: &Value, phase: &str, now: Time) -> Value {
    let old = &pod["status"]["conditions"];
    let write = |kind: &str, (holds, reason, message): Verdict| {
        let (status, before) = (if holds { "True" } else { "False" }, old.find("type", kind));
        let since =
            if before["status"] == status { before["lastTransitionTime"].clone() } else { time::format(now).into() };
        let mut condition = object! {
            "lastTransitionTime": &since,
            "message": Some(message).filter(|message| !message.is_empty()),
            "observedGeneration": &run.pod["metadata"]["generation"],
            "reason": Some(reason).filter(|reason| !reason.is_empty()),
            "status": status,
            "type": kind,
        };
        condition["lastProbeTime"] = if kind.starts_with("PodResize") { since } else { Value::Null };
        if condition == *before { before.clone() } else { condition }
    };
    let mut conditions: Vec<Value> =
        old.items().iter().filter(|condition| !OWN.contains(&condition["type"].str())).cloned().collect();
    if let Some(("Evicted", message)) = run
        .ending
        .as_ref()
        .and_then(|ending| ending.failure.as_ref())
        .filter(|(_, message)| message.starts_with("The node"))
    {
        conditions.retain(|condition| condition["type"] != "DisruptionTarget");
        conditions.push(write("DisruptionTarget", (true, "TerminationByKubelet", message.clone())));
    }
    conditions
        .extend(super::resize::condition(run).map(|(kind, reason, message)| write(kind, (true, reason, message))));
    let containers_ready = containers_ready(run, phase);
    conditions.extend([
        write("PodReadyToStartContainers", (run.stage == Stage::Running, "", String::new())),
        write("Initialized", initialized(run, phase)),
        write("Ready", if containers_ready.0 { gates(pod) } else { containers_ready.clone() }),
        write("ContainersReady", containers_ready),
        write("PodScheduled", (true, "", String::new())),
    ]);
    conditions.into()
}

fn verdict(reason: &'static str, adjective: &str, containers: &mut dyn Iterator<Item = &Container>) -> Verdict {
    let names = containers.map(|container| container.name.as_str()).collect::<Vec<_>>().join(" ");
    if names.is_empty() {
        (true, "", names)
    } else {
        (false, reason, format!("containers with {adjective} status: [{names}]"))
    }
}

fn initialized(run: &PodRun, phase: &str) -> Verdict {
    if phase == "Succeeded" {
        return (true, "PodCompleted", String::new());
    }
    let is_pending = |container: &&Container| {
        container.role != Role::App && run.released < run.containers.len() && !is_ready(container)
    };
    verdict("ContainersNotInitialized", "incomplete", &mut run.containers.iter().filter(is_pending))
}

fn containers_ready(run: &PodRun, phase: &str) -> Verdict {
    match phase {
        "Succeeded" => (false, "PodCompleted", String::new()),
        "Failed" => (false, "PodFailed", String::new()),
        _ => verdict(
            "ContainersNotReady",
            "unready",
            &mut run.containers.iter().filter(|container| container.role != Role::Init && !is_ready(container)),
        ),
    }
}

fn gates(pod: &Value) -> Verdict {
    let complaints = pod["spec"]["readinessGates"].items().iter().map(|gate| gate["conditionType"].str()).filter_map(
        |kind| match pod["status"]["conditions"].find("type", kind)["status"].as_str() {
            Some("True") => None,
            Some(status) => Some(format!("the status of pod readiness gate \"{kind}\" is not \"True\", but {status}")),
            None => Some(format!("corresponding condition of pod readiness gate \"{kind}\" does not exist.")),
        },
    );
    let message = complaints.collect::<Vec<_>>().join(", ");
    if message.is_empty() { (true, "", message) } else { (false, "ReadinessGatesNotReady", message) }
}
