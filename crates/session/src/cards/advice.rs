//! What can be done about an object: missing references, and documents that stand in the wrong order.

use api::{Key, Kind, Object};
use cluster::admission::Refusal;
use manifest::Path;
use view::{Block, Button, Sentence, Span, Tone};

use crate::apply::{Unknown, is_policy};
use crate::fate::Fate;
use crate::references::{self, Reference};
use crate::words::join;

/// Shown on the card, and as an underline where it has a span.
#[derive(Clone)]
pub(crate) struct Advice {
    pub tone: Tone,
    pub text: Sentence,
    pub span: Option<Span>,
    pub buttons: Vec<Button>,
}

impl From<Advice> for Block {
    fn from(Advice { tone, text, span, buttons }: Advice) -> Self {
        Block::Callout { tone, text, span, buttons }
    }
}

/// `policies` are the LimitRanges and quotas whose place in the text was their place in time.
pub(crate) fn advice(fate: &Fate, all: &[Fate], policies: &[&Fate]) -> Vec<Advice> {
    [retype(fate), missing(fate), defined_below(fate), late_policy(fate, all, policies)].into_iter().flatten().collect()
}

fn retype(fate: &Fate) -> Option<Advice> {
    let Unknown::Meant(kind) = fate.unknown().filter(|_| fate.hints.is_empty())? else { return None };
    let (scene, item) = (fate.scene, fate.item?);
    let fields = [("apiVersion", kind.api_version()), ("kind", kind.name())]
        .into_iter()
        .filter(|(field, right)| fate.body()[*field] != *right);
    let settings: Vec<_> = fields.map(|(field, right)| (Path::new(field), right.into())).collect();
    let text = say!(scene.words, "unknown-write", meant = kind.name(), served = kind.api_version());
    let buttons = scene.setting(item, scene.words.text("unknown-correct"), &settings).into_iter().collect();
    Some(Advice { tone: Tone::Info, text, span: scene.span(item, &settings.first()?.0), buttons })
}

/// What the pod needs and neither the cluster nor the text has.
fn absent(fate: &Fate) -> Vec<Reference> {
    let Some((pod, own)) = fate.pod.as_ref().zip(fate.own.as_ref()) else { return Vec::new() };
    // The template, since a StatefulSet's pod also names the claims that its controller makes.
    let mut missing = references::missing(fate.scene.cluster, own.object.at_path(&pod.prefix), &own.key.namespace);
    let templates = own.object["spec"]["volumeClaimTemplates"].items();
    let is_templated = |missing: &Reference| {
        let volume = missing.path.parent().and_then(|source| source.parent()).unwrap_or_default();
        templates.iter().any(|template| own.object.at_path(&pod.prefix.join(&volume))["name"] == template.name())
    };
    missing.retain(|missing| fate.scene.source.defining(&missing.key).is_none() && !is_templated(missing));
    missing
}

fn missing(fate: &Fate) -> Option<Advice> {
    let (scene, pod, missing) = (fate.scene, fate.pod.as_ref()?, absent(fate));
    let span = pod.nearest(&missing.first()?.path);
    let name = |missing: &Reference| {
        say!(
            scene.words,
            "why-subject",
            kind = missing.key.kind,
            name = view::Piece::code(missing.key.name.as_str()).at(pod.nearest(&missing.path))
        )
    };
    let text = say!(
        scene.words,
        "missing-references",
        names = join(missing.iter().map(name).collect(), ", "),
        count = missing.len()
    );
    let stubs: Vec<_> = missing.iter().map(|missing| references::stub(&missing.key, &missing.keys)).collect();
    let label = say!(scene.words, "missing-add", count = stubs.len()).to_string();
    let buttons = fate.item.and_then(|item| scene.inserting(item, label, &stubs)).into_iter().collect();
    Some(Advice { tone: Tone::Warning, text, span, buttons })
}

fn defined_below(fate: &Fate) -> Option<Advice> {
    let (scene, own, item) = (fate.scene, fate.own.as_ref()?, fate.item?);
    let key = match &own.trace.refusal.as_ref()?.0 {
        Refusal::NamespaceMissing(name) => Key::new(Kind::NAMESPACE, "", name),
        Refusal::Missing(key) => key.clone(),
        _ => return None,
    };
    let later = scene.source.defining(&key).filter(|later| later.position > item.position)?;
    let text = say!(scene.words, "order-defined-below", kind = key.kind, name = scene.mention(&key));
    Some(Advice { tone: Tone::Info, text, span: None, buttons: scene.moving(later, item).into_iter().collect() })
}

/// On the policy's card and on those of the workloads that it missed.
fn late_policy(fate: &Fate, all: &[Fate], policies: &[&Fate]) -> Option<Advice> {
    let (scene, own) = (fate.scene, fate.own.as_ref()?);
    let missed = |policy: &Fate, workload: &Fate| -> Option<()> {
        let (rule, pod) = (policy.own.as_ref()?, workload.pod.as_ref()?);
        let applies = policy.stored.is_some() && pod.live.is_some() && pod.key.namespace == rule.key.namespace;
        let admitted = scene.cluster.facts_about(&pod.key).first()?.serial;
        (applies && admitted <= policy.submission?.outcome.as_ref().ok()?.serial).then_some(())
    };
    let policy = policies.iter().find(|policy| policy.id == fate.id || missed(policy, fate).is_some())?;
    let first = all.iter().find(|workload| missed(policy, workload).is_some())?;
    let workload = if is_policy(own.key.kind) { first } else { fate };
    let (rule, target) = (&policy.own.as_ref()?.key, &workload.own.as_ref()?.key);
    let id = if rule.kind == Kind::LIMIT_RANGE { "order-late-limit-range" } else { "order-late-quota" };
    let text = say!(scene.words, id, policy = scene.mention(rule), kind = target.kind, name = scene.mention(target));
    let span = policy.item.filter(|_| is_policy(own.key.kind)).and_then(|item| scene.span(item, &Path::new("kind")));
    Some(Advice {
        tone: Tone::Info,
        text,
        span,
        buttons: scene.moving(policy.item?, first.item?).into_iter().collect(),
    })
}
