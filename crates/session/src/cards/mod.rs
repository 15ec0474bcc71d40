//! A card for each object: the verdict, Kubernetes' message, advice, and the views.

mod advice;
mod hints;
mod purpose;
mod verdict;

use api::{Kind, Object};
use cluster::admission::Refusal;
use cluster::{Detail, kubelet};
use manifest::{Path, ReadError};
use view::{Block, Card, Sentence, Tone};

pub(crate) use advice::{Advice, advice};
pub use hints::unreadable_because;
pub(crate) use hints::{hints, unreadable};
pub use verdict::status_word;
pub(crate) use verdict::{Verdict, verdict};

use crate::apply::Unknown;
use crate::fate::Fate;
use crate::scene::Scene;
use crate::source::Item;
use crate::words::{join, short_name};
use crate::{views, why};

pub(crate) fn card(fate: &Fate, verdict: Verdict, advice: Vec<Advice>, open: bool) -> Card {
    let scene = fate.scene;
    let open = scene.folds.is_open(&fate.id, open || scene.folds.all);
    let is_stale = fate.submission.is_some_and(|submission| submission.draft.stands_in.is_some());
    let glance = fate.pod.as_ref().filter(|_| !open).map(verdict::glance).unwrap_or_default();
    Card {
        id: fate.id.clone(),
        tone: verdict.tone,
        kind: fate.body()["kind"].str().to_owned(),
        name: fate.own.as_ref().map_or_else(|| fate.body().name().to_owned(), |own| short_name(&own.key)),
        span: fate.item.and_then(|item| scene.nearest(item, &Path::root())),
        badge: verdict.badge.clone(),
        verdict: join(vec![verdict.text.clone(), glance], " "),
        stale: is_stale.then(|| scene.words.text("badge-stale")),
        trail: if open { verdict::trail(fate, verdict.tone) } else { Vec::new() },
        body: open.then(|| body(fate, verdict, advice)),
    }
}

pub(crate) fn unreadable_card(scene: &Scene, item: &Item, error: &ReadError) -> Card {
    let Advice { tone, text, span, buttons } = unreadable(scene, item, error);
    let mut body = Vec::from_iter((!buttons.is_empty()).then_some(Block::Buttons(buttons)));
    if !error.message.is_empty() && !matches!(error.cause, manifest::Cause::Limit(_)) {
        body.push(Block::Message { label: "kubectl".into(), tone, text: error.message.clone() });
    }
    let name = say!(scene.words, "read-document", number = item.position + 1).to_string();
    Card {
        id: item.id.clone(),
        tone,
        name,
        span,
        badge: scene.words.text("badge-unreadable"),
        verdict: text,
        body: Some(body),
        ..Card::default()
    }
}

/// Kubernetes' own words for the refusal of the object itself.
pub(crate) fn message(fate: &Fate) -> Option<String> {
    let body = fate.body();
    match fate.unknown() {
        None => fate
            .refusal()
            .filter(|status| !matches!(status.reason, api::Reason::Limit | api::Reason::NotSimulated))
            .map(|status| status.message.clone()),
        Some(Unknown::Custom) => None,
        Some(Unknown::Untyped) => {
            let unset = ["apiVersion", "kind"]
                .iter()
                .filter(|field| body[**field].str().is_empty())
                .map(|field| format!("{field} not set"));
            Some(format!("error validating data: {}", api::aggregate(&unset.collect::<Vec<_>>())))
        }
        Some(_) => Some(format!(
            "no matches for kind {} in version {}",
            api::quote(body["kind"].str()),
            api::quote(body["apiVersion"].str())
        )),
    }
}

/// Kubernetes' own words for why a pod is not running.
pub(crate) fn pod_message(fate: &Fate) -> Option<String> {
    if let Some(status) = fate.child_refusal() {
        return (status.reason != api::Reason::Limit).then(|| status.message.clone());
    }
    let pod = &fate.pod.as_ref().filter(|pod| pod.live.is_some() && !fate.troubles.is_empty())?.object;
    let statuses =
        ["initContainerStatuses", "containerStatuses"].into_iter().flat_map(|list| pod["status"][list].items());
    let waiting = statuses.map(|status| &status["state"]["waiting"]["message"]);
    let conditions = ["PodScheduled", "PodResizePending"].map(|condition| &pod.condition(condition)["message"]);
    let warnings = fate
        .scene
        .cluster
        .store
        .list(Kind::EVENT, pod.namespace())
        .filter(|event| event["involvedObject"]["uid"] == pod.uid() && event["type"] == "Warning");
    let mut messages = [&pod["status"]["message"]].into_iter().chain(conditions).chain(waiting);
    messages
        .find(|message| !message.is_empty())
        .or_else(|| warnings.last().map(|event| &event["message"]))
        .map(|message| message.str().to_owned())
}

/// The last lines that a container wrote before it failed by itself, which is all the reason that there is.
fn last_log(fate: &Fate) -> Option<String> {
    let (pod, container) = fate.troubles.iter().find_map(|fact| match &fact.detail {
        Detail::Kubelet(kubelet::Fact::Exited { container, code, .. }) if *code != 0 => {
            Some((&fact.subject, container))
        }
        _ => None,
    })?;
    let mut cluster = fate.scene.cluster.clone();
    [false, true].into_iter().find_map(|previous| {
        let parameters = manifest::object! { "container": container, "previous": previous, "tailLines": 5_i64 };
        let request = api::Request { parameters, ..api::Request::get(pod).subresource("log") };
        let log = api::Server::request(&mut cluster, request).ok()?.object;
        (!log.is_empty()).then(|| log.str().trim_end().to_owned())
    })
}

fn body(fate: &Fate, verdict: Verdict, advice: Vec<Advice>) -> Vec<Block> {
    let words = fate.scene.words;
    let mut blocks = Vec::new();
    let told: Vec<String> = verdict.reasons.iter().map(|reason| reason.text.to_string()).collect();
    let mut details = Vec::new();
    for (position, reason) in verdict.reasons.into_iter().enumerate() {
        blocks.extend((position > 0).then_some(Block::Paragraph(reason.text)));
        details.extend(reason.details);
    }
    let quote = |label: String, tone, text| Block::Message { label, tone, text };
    let speaker = if fate.unknown().is_some() { "kubectl".into() } else { words.text("message-server") };
    blocks.extend(message(fate).map(|text| quote(speaker, Tone::Bad, text)));
    blocks.extend(pod_message(fate).map(|text| quote(words.text("message-pod"), verdict.tone, text)));
    blocks.extend(last_log(fate).map(|text| quote(words.text("message-log"), Tone::Plain, text)));
    let answer = fate.submission.and_then(|submission| submission.outcome.as_ref().ok());
    blocks.extend(
        answer
            .iter()
            .flat_map(|answer| &answer.warnings)
            .map(|text| quote(words.text("message-warning"), Tone::Warning, text.clone())),
    );
    blocks.extend(details);
    for hint in &fate.hints {
        match told.contains(&hint.text.to_string()) {
            true => blocks.extend((!hint.buttons.is_empty()).then(|| Block::Buttons(hint.buttons.clone()))),
            false => blocks.push(hint.clone().into()),
        }
    }
    blocks.extend(advice.into_iter().map(Block::from));
    blocks.extend(remarks(fate).into_iter().map(Block::Paragraph));
    let is_unknown = |own: &views::Subject| matches!(own.trace.refusal, Some((Refusal::UnknownFields(_), _)));
    if fate.pod.is_some() && fate.own.as_ref().is_some_and(is_unknown) {
        blocks.push(Block::Paragraph(say!(words, "refused-ignored")));
    }
    blocks.extend(views::sections(fate));
    blocks
}

/// What is worth knowing, though nothing is wrong.
fn remarks(fate: &Fate) -> Vec<Sentence> {
    let keys = [
        fate.own.as_ref().map(|own| &own.key).filter(|key| key.kind != Kind::POD),
        fate.pod.as_ref().and_then(|pod| pod.live.as_ref()),
    ];
    let facts = keys
        .into_iter()
        .flatten()
        .filter(|_| fate.stored.is_some())
        .flat_map(|key| fate.scene.cluster.facts_about(key));
    let mut remarks = Vec::new();
    for fact in facts {
        let is_remark = matches!(
            fact.detail,
            Detail::Kubelet(
                kubelet::Fact::MountHides { .. }
                    | kubelet::Fact::SubPathIsEmpty { .. }
                    | kubelet::Fact::Assumed {
                        what: kubelet::Assumption::EmptyVolume { .. }
                            | kubelet::Assumption::DiskLimit
                            | kubelet::Assumption::EndlessWork { .. },
                        ..
                    }
            ) | Detail::Controller(cluster::controllers::Fact::TimeZoneNotSimulated { .. })
                | Detail::Machines(cluster::machines::Fact::Mirrored { .. })
        ) || matches!(&fact.detail, Detail::Machines(cluster::machines::Fact::Joined { assumed }) if !assumed.is_empty());
        let text = is_remark.then(|| why::reasons(fate.scene, fact).pop()).flatten().map(|reason| reason.text);
        remarks.extend(text.filter(|text| !remarks.contains(text)));
    }
    remarks
}
