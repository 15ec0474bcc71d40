//! A pod's conditions. Those that others have written stay, before the kubelet's own.

use std::rc::Rc;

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

/// All that a list of conditions follows from.
#[derive(PartialEq)]
struct Findings {
    now: Time,
    generation: Value,
    old: Value,
    verdicts: Vec<(&'static str, Verdict)>,
}

/// The list that was written last. Replicas go through the same ones together, and share them.
pub struct Written(Findings, Value);

pub fn all(last: &mut Option<Rc<Written>>, run: &PodRun, pod: &Value, phase: &str, now: Time) -> Value {
    let (generation, old) = (run.pod["metadata"]["generation"].clone(), pod["status"]["conditions"].clone());
    let findings = Findings { now, generation, old, verdicts: verdicts(run, pod, phase) };
    let written = last.take().filter(|last| last.0 == findings).unwrap_or_else(|| {
        let conditions = findings.conditions();
        Rc::new(Written(findings, conditions))
    });
    last.insert(written).1.clone()
}

impl Findings {
    fn conditions(&self) -> Value {
        let is_own = |kind: &str| OWN.contains(&kind) || self.verdicts.iter().any(|(own, _)| *own == kind);
        let others = self.old.items().iter().filter(|condition| !is_own(condition["type"].str())).cloned();
        let now = Value::from(time::format(self.now));
        others.chain(self.verdicts.iter().map(|(kind, verdict)| self.condition(kind, verdict, &now))).collect()
    }

    fn condition(&self, kind: &str, (holds, reason, message): &Verdict, now: &Value) -> Value {
        let (status, before) = (if *holds { "True" } else { "False" }, self.old.find("type", kind));
        let since = if before["status"] == status { &before["lastTransitionTime"] } else { now };
        let mut condition = object! {
            "lastProbeTime": now,
            "lastTransitionTime": since,
            "message": Some(message).filter(|message| !message.is_empty()),
            "observedGeneration": &self.generation,
            "reason": Some(*reason).filter(|reason| !reason.is_empty()),
            "status": status,
            "type": kind,
        };
        condition["lastProbeTime"] = if kind.starts_with("PodResize") { since.clone() } else { Value::Null };
        if condition == *before { before.clone() } else { condition }
    }
}

fn verdicts(run: &PodRun, pod: &Value, phase: &str) -> Vec<(&'static str, Verdict)> {
    let mut verdicts = Vec::new();
    let disruption = match run.ending.as_ref().and_then(|ending| ending.failure.as_ref()) {
        Some(("Evicted", message)) if message.starts_with("The node") => Some(message.as_str()),
        Some((super::preemption::REASON, _)) => Some("Pod was preempted by Kubelet to accommodate a critical pod."),
        _ => None,
    };
    verdicts.extend(disruption.map(|message| ("DisruptionTarget", (true, "TerminationByKubelet", message.into()))));
    verdicts.extend(super::resize::condition(run).map(|(kind, reason, message)| (kind, (true, reason, message))));
    let containers_ready = containers_ready(run, phase);
    verdicts.extend([
        ("PodReadyToStartContainers", (run.stage == Stage::Running, "", String::new())),
        ("Initialized", initialized(run, phase)),
        ("Ready", if containers_ready.0 { gates(pod) } else { containers_ready.clone() }),
        ("ContainersReady", containers_ready),
        ("PodScheduled", (true, "", String::new())),
    ]);
    verdicts
}

fn verdict(reason: &'static str, adjective: &str, containers: &mut dyn Iterator<Item = &Container>) -> Verdict {
    let names = containers.map(|container| container.name.as_str()).collect::<Vec<_>>().join(" ");
    if names.is_empty() {
        (true, "", names)
    } else {
        (false, reason, ["containers with ", adjective, " status: [", &names, "]"].concat())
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
