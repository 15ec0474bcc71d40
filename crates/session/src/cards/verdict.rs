//! An object's outcome in one sentence, and the trail of gates that led to it.

use api::qos;
use api::{Kind, Object};
use cluster::Detail;
use cluster::admission::Refusal;
use cluster::controllers::Fact as Controller;
use manifest::{Path, Value};
use view::{Piece, Sentence, Stage, Style, Tone};

use crate::apply::Unknown;
use crate::fate::Fate;
use crate::pods::{Pods, is_running};
use crate::views::{Subject, amounts, filled_in};
use crate::why::{self, Reason};
use crate::words::join;

pub(crate) struct Verdict {
    pub tone: Tone,
    pub badge: String,
    pub text: Sentence,
    /// What is wrong. The first is in `text`.
    pub reasons: Vec<Reason>,
}

pub(crate) fn verdict(fate: &Fate) -> Verdict {
    let words = fate.scene.words;
    let new = |tone, badge: &str, lead: Sentence, reasons: Vec<Reason>| {
        let first = reasons.first().map(|reason| reason.text.clone()).unwrap_or_default();
        Verdict { tone, badge: words.text(badge), text: join(vec![lead, first], " "), reasons }
    };
    let Some(own) = &fate.own else {
        let (tone, badge) =
            if fate.is_not_simulated() { (Tone::Muted, "badge-not-simulated") } else { (Tone::Bad, "badge-rejected") };
        return new(tone, badge, unknown(fate), Vec::new());
    };
    if fate.refusal().is_some() {
        let reasons = super::hints::sharpen(fate, own, why::refusal(own));
        return match fate.stored {
            _ if fate.is_not_simulated() => new(Tone::Muted, "badge-not-simulated", Sentence::default(), reasons),
            Some(_) => new(Tone::Bad, "badge-update-rejected", Sentence::default(), reasons),
            None => new(Tone::Bad, "badge-rejected", Sentence::default(), reasons),
        };
    }
    let Some(stored) = fate.stored else {
        let last = fate.scene.cluster.facts_about(&own.key).iter().rev().find(|fact| {
            matches!(fact.detail, Detail::Scheduler(cluster::scheduler::Fact::Preempted { .. }) | Detail::Controller(_))
        });
        let reasons = last.map(|fact| why::reasons(fate.scene, fact)).unwrap_or_default();
        return new(
            if reasons.is_empty() { Tone::Muted } else { Tone::Warning },
            "badge-gone",
            say!(words, "verdict-gone"),
            reasons,
        );
    };
    if let (Some(child), Some(pods)) = (&fate.refused_child, &fate.pods) {
        let lead = match pods.refusal.as_ref().map(|fact| &fact.detail) {
            Some(Detail::Controller(Controller::PodRefused { replica: 1, .. })) => say!(words, "verdict-no-pods"),
            Some(Detail::Controller(Controller::PodRefused { replica, wanted, .. })) => {
                say!(words, "verdict-pod-refused", replica, wanted)
            }
            _ => say!(words, "verdict-child-refused", kind = child.key.kind, name = child.key.name),
        };
        return new(Tone::Bad, "badge-pods-refused", lead, why::refusal(child));
    }
    if let Some(pod) = fate.doomed_pod() {
        return new(Tone::Warning, "badge-accepted", say!(words, "verdict-doomed"), why::refusal(pod));
    }
    let reasons: Vec<Reason> = fate.troubles.iter().flat_map(|fact| why::reasons(fate.scene, fact)).collect();
    let is_troubled = reasons.iter().any(|reason| reason.tone >= Tone::Warning);
    let tone = if is_troubled { Tone::Warning } else { Tone::Good };
    let pod = fate.pod.as_ref().filter(|pod| pod.live.is_some());
    let lead = match (&fate.pods, pod) {
        (Some(pods), _) if is_troubled => {
            say!(words, "verdict-some-ready", ready = pods.count(&is_ready), wanted = pods.wanted)
        }
        (Some(pods), _) => workload(fate, own, pods),
        _ if !reasons.is_empty() => Sentence::default(),
        (None, Some(pod)) => lone_pod(pod),
        (None, None) => super::purpose::sentence(own, stored),
    };
    let init = pod.filter(|pod| reasons.is_empty() && pod.object["status"]["phase"] == "Pending").and_then(|pod| {
        let facts = fate.scene.cluster.facts_about(&pod.key);
        facts
            .iter()
            .rev()
            .find(|fact| matches!(fact.detail, Detail::Kubelet(cluster::kubelet::Fact::WaitsForInit { .. })))
    });
    let mut verdict = new(tone, "badge-accepted", lead, init.map_or(reasons, |fact| why::reasons(fate.scene, fact)));
    if let Some(pod) = pod.filter(|_| is_troubled || own.key.kind == Kind::POD) {
        verdict.badge = status_word(&pod.object).to_owned();
    }
    verdict
}

fn is_ready(pod: &Value) -> bool {
    pod.has_condition("Ready")
}

/// Kubernetes' own word for how the pod is.
pub fn status_word(pod: &Value) -> &str {
    let status = &pod["status"];
    let states = ["initContainerStatuses", "containerStatuses"]
        .into_iter()
        .flat_map(|list| status[list].items())
        .map(|status| &status["state"]);
    let mut words = states.flat_map(|state| [state["waiting"]["reason"].str(), state["terminated"]["reason"].str()]);
    match status["phase"].str() {
        _ if pod.is_terminating() => "Terminating",
        _ if !status["reason"].is_empty() => status["reason"].str(),
        "Succeeded" => "Completed",
        phase => words.find(|word| !["", "Completed"].contains(word)).unwrap_or(phase),
    }
}

/// The QoS class and requests, for a card that is closed.
pub(crate) fn glance(pod: &Subject) -> Sentence {
    let class = Piece::new(qos::class(&pod.object).name(), Style::Strong);
    join(vec![class.into(), amounts(&api::resources::requests(&pod.object))], " · ")
}

fn unknown(fate: &Fate) -> Sentence {
    let (words, body) = (fate.scene.words, fate.body());
    let piece = |field: &str| {
        Piece::code(body[field].str()).at(fate.item.and_then(|item| fate.scene.span(item, &Path::new(field))))
    };
    let (kind, version) = (piece("kind"), piece("apiVersion"));
    match fate.unknown() {
        Some(Unknown::Custom) => say!(words, "unknown-custom", kind),
        Some(Unknown::Meant(meant)) => {
            say!(words, "unknown-meant", kind, version, meant = meant.name(), served = meant.api_version())
        }
        Some(Unknown::NoSuchKind) => say!(words, "unknown-kind", kind, version),
        Some(Unknown::Untyped) | None => say!(words, "unknown-untyped"),
    }
}

fn lone_pod(pod: &Subject) -> Sentence {
    let node = pod.object["spec"]["nodeName"].str();
    let id = match pod.object["status"]["phase"].str() {
        "Succeeded" => "verdict-completed",
        "Failed" => "verdict-failed",
        _ if is_ready(&pod.object) => "verdict-runs",
        _ if node.is_empty() => "verdict-unscheduled",
        _ => "verdict-starting",
    };
    say!(pod.words(), id, node)
}

fn workload(fate: &Fate, own: &Subject, pods: &Pods) -> Sentence {
    let (words, spec) = (fate.scene.words, &own.object["spec"]);
    let (ready, wanted) = (pods.count(&is_ready), pods.wanted);
    match own.key.kind {
        Kind::CRON_JOB | Kind::JOB if spec["suspend"].is_true() => say!(words, "verdict-suspended"),
        Kind::CRON_JOB => say!(words, "verdict-scheduled", schedule = spec["schedule"].str()),
        Kind::JOB if own.object.has_condition("Complete") => {
            say!(words, "verdict-job-complete", count = own.object["status"]["succeeded"].int())
        }
        Kind::JOB => say!(
            words,
            "verdict-job-running",
            count = pods.count(&is_running),
            succeeded = own.object["status"]["succeeded"].int()
        ),
        Kind::DAEMON_SET if wanted == 0 => say!(words, "verdict-no-nodes"),
        Kind::DAEMON_SET if ready == wanted => say!(words, "verdict-each-node", count = wanted),
        _ if wanted == 0 => say!(words, "verdict-zero"),
        _ if pods.current < pods.list.len() => say!(words, "verdict-rolling", count = pods.current, wanted),
        _ if ready == wanted => say!(words, "verdict-all-ready", count = wanted),
        _ => say!(words, "verdict-some-ready", ready, wanted),
    }
}

/// The gates of admission in their order, and then what follows for a pod.
pub(crate) fn trail(fate: &Fate, tone: Tone) -> Vec<Stage> {
    let Some(own) = fate.own.as_ref().filter(|_| !fate.is_not_simulated()) else { return Vec::new() };
    let words = fate.scene.words;
    let mut stages: Vec<Stage> = Vec::new();
    let mut add = |id: &str, mark: String, tone: Tone| {
        let stopped = stages.last().is_some_and(|last| matches!(last.tone, Tone::Bad | Tone::Muted));
        let (mark, tone) = if stopped { (String::new(), Tone::Muted) } else { (mark, tone) };
        stages.push(Stage { label: words.text(id), mark, tone });
    };
    let is_workload = own.key.kind != Kind::POD && fate.refusal().is_none();
    let subject = fate
        .refused_child
        .as_ref()
        .or(fate.pod.as_ref().filter(|pod| pod.live.is_some()))
        .filter(|_| is_workload)
        .unwrap_or(own);
    let failed = subject.trace.refusal.as_ref().map(|(refusal, _)| match refusal {
        Refusal::Undecodable(_) | Refusal::UnknownFields(_) => "stage-read",
        Refusal::Missing(_) | Refusal::NamespaceMissing(_) | Refusal::NamespaceTerminating(_) => "stage-filled",
        Refusal::Bounds(_) => "stage-range",
        Refusal::MustSpecify { .. } | Refusal::Exceeded { .. } => "stage-quota",
        _ => "stage-valid",
    });
    let has = |kind| {
        !own.key.namespace.is_empty() && fate.scene.cluster.store.list(kind, &own.key.namespace).next().is_some()
    };
    let first = if std::ptr::eq(subject, own) { "stage-read" } else { "stage-stored" };
    let is_bounded = matches!(subject.key.kind, Kind::POD | Kind::PERSISTENT_VOLUME_CLAIM) && has(Kind::LIMIT_RANGE);
    let gates = [
        (first, true),
        ("stage-filled", true),
        ("stage-valid", true),
        ("stage-range", is_bounded),
        ("stage-quota", !subject.trace.quotas.is_empty()),
    ];
    let filled = filled_in(subject);
    for (id, applies) in gates {
        match id {
            _ if failed == Some(id) => add(id, "✗".into(), Tone::Bad),
            "stage-filled" if filled > 0 => add(id, format!("+{filled}"), Tone::Info),
            _ if applies => add(id, "✓".into(), Tone::Good),
            _ => {}
        }
    }
    if subject.key.kind == Kind::POD {
        let is_placed = !subject.object["spec"]["nodeName"].is_empty();
        let is_well = tone == Tone::Good && (is_ready(&subject.object) || subject.object.is_finished());
        for (id, holds) in [("stage-scheduled", is_placed), ("stage-running", is_well)] {
            match (holds, is_placed || id == "stage-scheduled") {
                (true, _) => add(id, "✓".into(), Tone::Good),
                (false, true) if is_placed && subject.object["status"]["phase"] == "Failed" => {
                    add(id, "✗".into(), Tone::Bad)
                }
                (false, true) => add(id, "…".into(), Tone::Warning),
                (false, false) => add(id, String::new(), Tone::Muted),
            }
        }
    }
    stages
}
