//! Which of the recorded facts account for a status, an event or a command's output.

use std::collections::BTreeSet;
use std::sync::Arc;

use api::resources::{Role, containers};
use api::{Key, Kind, Object, time};
use cluster::controllers::Fact as Controller;
use cluster::kubelet::{Fact as Kubelet, StopCause};
use cluster::scheduler::Fact as Scheduler;
use cluster::{Cluster, Detail, Fact};
use manifest::Value;

use crate::pods::{Pods, refused_child};

/// The event reasons and status words that a fact accounts for, and the container that it is about.
fn topic(detail: &Detail) -> (&'static str, Option<&str>) {
    let reasons = match detail {
        Detail::Kubelet(fact) => return kubelet_topic(fact),
        Detail::Scheduler(Scheduler::Scheduled { .. }) => "Scheduled",
        Detail::Scheduler(Scheduler::Preempted { .. }) => "Preempted",
        Detail::Scheduler(_) => "FailedScheduling",
        Detail::Controller(fact) => match fact {
            Controller::PodRefused { .. } | Controller::ClaimRefused { .. } => "FailedCreate",
            Controller::ChildRefused { .. } => "FailedCreate ReplicaSetCreateError",
            Controller::Scaled { .. } => "ScalingReplicaSet",
            Controller::PodRemoved(_) => "TaintManagerEviction Terminating",
            Controller::ProgressDeadlineExceeded { .. } => "ProgressDeadlineExceeded",
            Controller::RolloutWaiting { .. } | Controller::WaitingForPod { .. } => "Waiting",
            Controller::JobFailed(_) => "JobFailed BackoffLimitExceeded DeadlineExceeded PodFailurePolicy",
            Controller::CronRun { .. } => "SuccessfulCreate JobAlreadyActive",
            Controller::Autoscaled(_) => "SuccessfulRescale Autoscaling",
            Controller::AutoscalerBlind(_) => {
                "FailedGetResourceMetric FailedComputeMetricsReplicas FailedGetScale Autoscaling"
            }
            Controller::ClaimPending(_) => "WaitForFirstConsumer FailedBinding ProvisioningFailed ExternalProvisioning",
            Controller::ClaimBound { .. } => "Provisioning ProvisioningSucceeded",
            Controller::ClaimProtected { .. } => "Terminating",
            _ => "",
        },
        Detail::Admission(_) | Detail::Machines(_) => "",
    };
    (reasons, None)
}

fn kubelet_topic(fact: &Kubelet) -> (&'static str, Option<&str>) {
    match fact {
        Kubelet::Rejected { .. } | Kubelet::DeadlineExceeded { .. } => ("PodFailed DeadlineExceeded", None),
        Kubelet::Evicted { .. } | Kubelet::VolumeOverLimit { .. } => ("PodFailed Evicted", None),
        Kubelet::Preempted { .. } => ("PodFailed Preempting", None),
        Kubelet::MountFailed { .. } => ("FailedMount", None),
        Kubelet::MemoryPressure { .. } => ("EvictionThresholdMet NodeHasInsufficientMemory", None),
        Kubelet::ResizePending { .. } => ("ResizePending ResizeDeferred ResizeInfeasible", None),
        Kubelet::ResizeBelowUse { .. } => ("ResizeError", None),
        Kubelet::Resized { .. } => ("ResizeCompleted", None),
        Kubelet::ConfigFailed { container, .. } => ("Failed CreateContainerConfigError", Some(container)),
        Kubelet::PullFailed { container, .. } => (
            "Failed BackOff ErrImagePull ImagePullBackOff InvalidImageName ErrImageNeverPull InspectFailed",
            Some(container),
        ),
        Kubelet::PulledWithSecret { container, .. } => ("Pulled", Some(container)),
        Kubelet::StartFailed { container, .. } => ("Failed Ended", Some(container)),
        Kubelet::OomKilled { container, .. } | Kubelet::Exited { container, .. } => ("Ended", Some(container)),
        Kubelet::BackOff { container, .. } => ("BackOff", Some(container)),
        Kubelet::ProbeFailed { container, .. } => ("Unhealthy", Some(container)),
        Kubelet::Stopping { container, .. } => ("Killing", Some(container)),
        Kubelet::WaitsForInit { container, .. } => ("PodInitializing", Some(container)),
        _ => ("", None),
    }
}

fn accounts_for(fact: &Fact, word: &str, container: Option<&str>) -> bool {
    let (words, about) = topic(&fact.detail);
    !word.is_empty() && words.split(' ').any(|known| known == word) && (container.is_none() || about == container)
}

fn latest(facts: &[Arc<Fact>], word: &str, container: Option<&str>) -> Option<Arc<Fact>> {
    facts.iter().rev().find(|fact| accounts_for(fact, word, container)).cloned()
}

/// What ended a container's last run: a kill, a failed start or a probe if there was one, or else its own exit.
fn last_ending(facts: &[Arc<Fact>], container: &str) -> Option<Arc<Fact>> {
    let end = latest(facts, "Ended", Some(container))?;
    let ran_for = if let Detail::Kubelet(Kubelet::Exited { ran_for, .. }) = end.detail { ran_for } else { 0 };
    let run = facts.iter().rev().filter(|fact| fact.serial <= end.serial && topic(&fact.detail).1 == Some(container));
    let forced = run.clone().find_map(|fact| match &fact.detail {
        Detail::Kubelet(Kubelet::OomKilled { .. } | Kubelet::StartFailed { .. }) if fact.time == end.time => Some(fact),
        Detail::Kubelet(Kubelet::Stopping { cause, .. }) if fact.time > end.time - ran_for => {
            let probe = run.clone().find(|fact| accounts_for(fact, "Unhealthy", None));
            probe.filter(|_| matches!(cause, StopCause::Probe(_))).or(Some(fact))
        }
        _ => None,
    });
    Some(forced.cloned().unwrap_or(end))
}

/// A container that runs again counts as troubled if it ended after `recently`.
fn pod_troubles(facts: &[Arc<Fact>], pod: &Value, recently: i64) -> Vec<Arc<Fact>> {
    let whole = |word| latest(facts, word, None);
    if pod.is_terminating() {
        return ["Preempted", "Terminating", "Killing"].into_iter().filter_map(whole).collect();
    }
    if pod["spec"]["nodeName"].is_empty() {
        return whole("FailedScheduling").into_iter().collect();
    }
    if let Some(failure) = whole("PodFailed").filter(|_| pod.is_finished()) {
        return vec![failure];
    }
    let mut found = Vec::new();
    for container in containers(pod) {
        let (status, name) = (container.status(pod), container.name());
        let (state, restarts) = (&status["state"], status["restartCount"].int());
        let waiting = state["waiting"]["reason"].str();
        let restarts_always = container.role == Role::Sidecar
            || (container.role == Role::App && pod["spec"]["restartPolicy"] == "Always");
        let ended_badly = state["terminated"].is_set()
            && (state["terminated"]["exitCode"].int() != 0 || restarts_always && !pod.is_finished());
        let unready = state["running"].is_set() && !status["ready"].is_true();
        found.extend(latest(facts, waiting, Some(name)).filter(|_| waiting != "PodInitializing"));
        if ended_badly
            || matches!(waiting, "CrashLoopBackOff" | "RunContainerError")
            || (restarts > 0 && state["running"].is_set())
        {
            let unasked = |fact: &Arc<Fact>| !matches!(fact.detail, Detail::Kubelet(Kubelet::Stopping { .. }));
            found.extend(
                last_ending(facts, name)
                    .filter(unasked)
                    .filter(|fact| state["running"].is_null() || fact.time > recently),
            );
            found.extend(latest(facts, "BackOff", Some(name)).filter(|_| waiting == "CrashLoopBackOff"));
        } else if unready {
            found.extend(latest(facts, "Unhealthy", Some(name)));
        }
    }
    if found.is_empty() && pod["status"]["phase"] == "Pending" && !pod.has_condition("PodReadyToStartContainers") {
        found.extend(whole("FailedMount"));
    }
    found.extend(whole("ResizePending").filter(|_| pod.has_condition("PodResizePending")));
    found.extend(whole("ResizeError").filter(|_| pod.condition("PodResizeInProgress")["reason"] == "Error"));
    found
}

/// The facts behind an object's being unhealthy now, the most telling first. None, if it is well or merely starting.
pub fn troubles(cluster: &Cluster, key: &Key, object: &Value) -> Vec<Arc<Fact>> {
    let facts = cluster.facts_about(key);
    let when = |holds: bool, word: &str| latest(facts, word, None).filter(|_| holds);
    let own = match key.kind {
        Kind::POD => return pod_troubles(facts, object, cluster.now() - time::MINUTE),
        Kind::PERSISTENT_VOLUME_CLAIM => when(object["status"]["phase"] == "Pending", "FailedBinding")
            .or(when(object.is_terminating(), "Terminating")),
        Kind::HORIZONTAL_POD_AUTOSCALER => when(!object.has_condition("ScalingActive"), "FailedGetScale"),
        Kind::NODE if !object.has_condition("Ready") => {
            facts.iter().rev().find(|fact| matches!(fact.detail, Detail::Machines(_))).cloned()
        }
        Kind::NODE => when(object.has_condition("MemoryPressure"), "EvictionThresholdMet"),
        Kind::JOB => when(object.has_condition("Failed"), "JobFailed"),
        Kind::DEPLOYMENT => {
            when(object.condition("Progressing")["reason"] == "ProgressDeadlineExceeded", "ProgressDeadlineExceeded")
        }
        _ => None,
    };
    let mut found = Vec::new();
    if let Some(pods) = Pods::of(cluster, key, object) {
        found.extend(pods.refusal.iter().flat_map(|refusal| with_admission(cluster, refusal)));
        let live = pods.list.iter().filter(|(_, pod)| !pod.is_terminating());
        found.extend(
            live.map(|(key, pod)| troubles(cluster, key, pod)).find(|facts| !facts.is_empty()).unwrap_or_default(),
        );
    }
    found.extend(own);
    found
}

/// A controller's fact about a refusal, followed by admission's own.
fn with_admission(cluster: &Cluster, fact: &Arc<Fact>) -> Vec<Arc<Fact>> {
    [fact].into_iter().chain(refused_child(cluster, fact)).cloned().collect()
}

pub fn behind_event(cluster: &Cluster, event: &Value) -> Vec<Arc<Fact>> {
    let about = &event["involvedObject"];
    let Some(key) = Key::of_owner(about, about["namespace"].str()) else { return Vec::new() };
    let seen = last_seen(event);
    let facts = cluster.facts_about(&key);
    let facts = facts.get(..facts.partition_point(|fact| fact.time < seen + time::SECOND)).unwrap_or_default();
    let container = about["fieldPath"].str().split(['{', '}']).nth(1);
    let reason = event["reason"].str();
    let mut found =
        Vec::from_iter(container.filter(|_| reason == "BackOff").and_then(|container| last_ending(facts, container)));
    let same_moment = || facts.last().filter(|fact| fact.time >= seen && event["type"] == "Warning").cloned();
    found.extend(
        latest(facts, reason, container).or_else(same_moment).iter().flat_map(|fact| with_admission(cluster, fact)),
    );
    found
}

pub fn last_seen(event: &Value) -> time::Time {
    ["series.lastObservedTime", "lastTimestamp", "eventTime"]
        .iter()
        .find_map(|field| time::parse(event.at(field).str()))
        .unwrap_or_default()
}

/// The troubles of the first few objects that a command's output names.
pub fn behind_output(cluster: &Cluster, output: &str) -> Vec<Arc<Fact>> {
    const MOST_OBJECTS: usize = 5;
    let named: BTreeSet<&str> =
        output.split(|letter: char| letter.is_whitespace() || "/\"':".contains(letter)).collect();
    let keys = cluster.store.keys().filter(|key| named.contains(key.name.as_str()));
    let objects = keys.filter_map(|key| Some((key, cluster.store.get(key)?)));
    let mut found: Vec<Arc<Fact>> = Vec::new();
    for facts in
        objects.map(|(key, object)| troubles(cluster, key, object)).filter(|facts| !facts.is_empty()).take(MOST_OBJECTS)
    {
        for fact in facts {
            if found.iter().all(|known| known.serial != fact.serial) {
                found.push(fact);
            }
        }
    }
    found
}

/// What last went wrong on the machines, if the API server is down and kubectl says so.
pub fn behind_outage(cluster: &Cluster, error: &str) -> Option<Arc<Fact>> {
    use cluster::machines::Fact::{ComponentFailed, KubeletDown, StaticPodIgnored};
    let is_fault = |fact: &&Arc<Fact>| {
        matches!(fact.detail, Detail::Machines(ComponentFailed { .. } | KubeletDown { .. } | StaticPodIgnored { .. }))
    };
    let is_down = error.contains("refused") && !cluster::machines::api_server_up(cluster);
    is_down.then(|| cluster.facts_since(0).into_iter().rev().find(is_fault).cloned())?
}
