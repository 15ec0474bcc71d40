//! The whole answer: a summary with refusals first, the cards, and the marks in the editor.

pub(crate) mod assumptions;

use std::collections::BTreeSet;

use api::{Key, Kind, Object};
use view::{Block, Button, Card, Command, Diagnostic, Note, Piece, Request, Results, Sentence, Style, Tone};

use crate::apply::{Assumed, Submission};
use crate::cards::{self, Advice, Verdict};
use crate::fate::Fate;
use crate::scene::Scene;
use crate::words::join;
use crate::{pods, views};

/// Up to this many objects stand open, in the order of the text.
const FEW: usize = 6;
/// Among more, so many of the troubled ones stand open.
const OPEN_TROUBLES: usize = 2;
const MOST_TERMINAL_CARDS: usize = 100;
const REST: &str = "rest";

#[derive(Default)]
pub(crate) struct Answer {
    pub results: Results,
    pub diagnostics: Vec<Diagnostic>,
    pub notes: Vec<Note>,
}

pub(crate) fn fates<'a>(scene: &'a Scene<'a>, submissions: &'a [Submission], is_live: bool) -> Vec<Fate<'a>> {
    let cluster = scene.cluster;
    let mut fates = Vec::new();
    let mut shown: BTreeSet<&Key> = BTreeSet::new();
    let mut items = scene.source.items.iter().filter(|item| item.read.is_ok());
    for submission in submissions {
        let answer = submission.outcome.as_ref().ok();
        let item = match &submission.draft.stands_in {
            Some(_) => None,
            None if is_live => answer.and_then(|answer| scene.source.defining(&answer.key)),
            None => items.next(),
        };
        let is_mended = answer.is_some_and(|answer| {
            let later = cluster.facts_about(&answer.key).iter().filter(|fact| fact.serial > answer.serial);
            is_live
                && answer.refusal.is_some()
                && later.filter_map(|fact| pods::trace(fact)).any(|trace| trace.refusal.is_none())
        });
        if !is_mended {
            shown.extend(answer.map(|answer| &answer.key));
            shown.extend(
                submission
                    .assumed
                    .iter()
                    .filter_map(|assumed| if let Assumed::Exists(key) = assumed { Some(key) } else { None }),
            );
            fates.push(Fate::of_submission(scene, submission, item));
        }
    }
    if is_live {
        let objects = Kind::all().filter(|kind| *kind != Kind::EVENT).flat_map(|kind| cluster.store.entries(kind, ""));
        let made = objects.filter(|(key, object)| is_the_learners(key, object) && !shown.contains(key));
        fates.extend(made.take(MOST_TERMINAL_CARDS).map(|(key, _)| Fate::of_object(scene, key)));
    }
    fates
}

/// Whether a person made the object, rather than the preset or a controller.
fn is_the_learners(key: &Key, object: &manifest::Value) -> bool {
    let is_automatic = match key.kind {
        Kind::ENDPOINTS | Kind::ENDPOINT_SLICE | Kind::LEASE | Kind::CSI_NODE | Kind::IP_ADDRESS => true,
        Kind::SERVICE_ACCOUNT => key.name == "default",
        Kind::CONFIG_MAP => key.name == "kube-root-ca.crt",
        Kind::PERSISTENT_VOLUME => !object.annotation("pv.kubernetes.io/provisioned-by").is_empty(),
        _ => object.controller().is_set() && object.controller()["kind"] != "Node",
    };
    !is_automatic && object.created() >= cluster::START
}

pub(crate) fn answer(scene: &Scene, fates: &[Fate], is_live: bool) -> Answer {
    let mut answer = Answer::default();
    let mut cards: Vec<(usize, Card)> = Vec::new();
    for item in &scene.source.items {
        if let Err(error) = &item.read {
            answer.diagnostics.extend(diagnostic(&cards::unreadable(scene, item, error)));
            cards.push((item.position, cards::unreadable_card(scene, item, error)));
        }
    }
    let many = fates.len() > FEW;
    let shows_rest = scene.folds.is_open(REST, scene.folds.printed);
    let verdicts: Vec<Verdict> = fates.iter().map(cards::verdict).collect();
    let mut tones: Vec<Tone> = cards.iter().map(|(_, card)| card.tone).collect();
    tones.extend(verdicts.iter().map(|verdict| verdict.tone));
    let worst = tones.iter().copied().max().unwrap_or_default();
    let (mut rest, mut opened) = (Vec::new(), 0);
    let policies: Vec<&Fate> = fates
        .iter()
        .filter(|fate| !is_live && fate.own.as_ref().is_some_and(|own| crate::apply::is_policy(own.key.kind)))
        .collect();
    for (fate, verdict) in fates.iter().zip(verdicts) {
        let advice = cards::advice(fate, fates, &policies);
        mark(fate, &verdict, &advice, &mut answer);
        for hint in fate.hints.iter().filter(|_| !is_live) {
            let is_cause = verdict.reasons.iter().any(|reason| reason.text.to_string() == hint.text.to_string());
            answer.diagnostics.extend(
                diagnostic(hint).map(|mark| if is_cause { Diagnostic { tone: verdict.tone, ..mark } } else { mark }),
            );
        }
        let is_routine = verdict.tone < Tone::Warning
            && fate.pod.is_none()
            && advice.is_empty()
            && fate.hints.is_empty()
            && fate.submission.is_some();
        if many && is_routine {
            rest.push(fate.body()["kind"].str());
            if !shows_rest {
                continue;
            }
        }
        let is_urgent = verdict.tone == worst && worst >= Tone::Warning && opened < OPEN_TROUBLES;
        opened += usize::from(is_urgent);
        let is_urgent = is_urgent
            || scene.folds.printed && (verdict.tone >= Tone::Warning || !advice.is_empty() || !fate.hints.is_empty());
        let position = fate.item.map_or(usize::MAX, |item| item.position);
        cards.push((position, cards::card(fate, verdict, advice, !many || is_urgent)));
    }
    if is_live {
        // The text may have moved on from what was applied.
        answer.diagnostics.extend(
            scene.source.items.iter().flat_map(|item| cards::hints(scene, item)).filter_map(|hint| diagnostic(&hint)),
        );
    }
    // What is wrong comes first. Otherwise the order of the text holds.
    cards.sort_by_key(|(position, card)| (std::cmp::Reverse(card.tone.max(Tone::Info)), *position));
    let top = &mut answer.results.top;
    top.extend(headline(scene, &tones).map(Block::Paragraph));
    top.extend(assumptions::block(scene, fates));
    top.extend((!rest.is_empty() && !scene.folds.printed).then(|| routine(scene, &rest, shows_rest)));
    answer.results.cards = cards.into_iter().map(|(_, card)| card).collect();
    answer
}

fn headline(scene: &Scene, tones: &[Tone]) -> Option<Sentence> {
    let words = scene.words;
    if tones.len() < 2 {
        return tones.is_empty().then(|| say!(words, "summary-empty"));
    }
    if tones.iter().all(|tone| *tone == Tone::Good) {
        return Some(say!(words, "summary-all-fine", count = tones.len()));
    }
    let groups = [
        (Tone::Bad, "summary-refused"),
        (Tone::Warning, "summary-troubled"),
        (Tone::Good, "summary-fine"),
        (Tone::Muted, "summary-other"),
    ];
    let group = |(tone, id): &(Tone, &str)| {
        let count = tones.iter().filter(|other| *other == tone).count();
        (count > 0).then(|| Piece::new(say!(words, id, count).to_string(), Style::Strong).tone(*tone).into())
    };
    Some(say!(
        words,
        "summary-objects",
        count = tones.len(),
        groups = join(groups.iter().filter_map(group).collect(), " · ")
    ))
}

/// The accepted objects without pods, counted by kind.
fn routine(scene: &Scene, kinds: &[&str], is_shown: bool) -> Block {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for kind in kinds {
        let has_room = counts.len() < 12;
        match counts.iter_mut().find(|(known, _)| known == kind) {
            Some((_, count)) => *count += 1,
            None if has_room => counts.push((kind, 1)),
            None => {}
        }
    }
    let counts =
        join(counts.iter().map(|(kind, count)| Piece::text(format!("{kind} {count}")).into()).collect(), " · ");
    let label = scene.words.text(if is_shown { "summary-hide" } else { "summary-show" });
    let button = Button { label, command: Command::Send(Request::Toggle { id: REST.into(), open: !is_shown }) };
    Block::Callout {
        tone: Tone::Plain,
        text: say!(scene.words, "summary-rest", count = kinds.len(), counts),
        span: None,
        buttons: vec![button],
    }
}

fn diagnostic(advice: &Advice) -> Option<Diagnostic> {
    Some(Diagnostic {
        span: advice.span?,
        tone: advice.tone,
        message: advice.text.to_string(),
        fixes: advice.buttons.clone(),
    })
}

/// Underlines and notes, unless the document has been edited since it was applied.
fn mark(fate: &Fate, verdict: &Verdict, advice: &[Advice], answer: &mut Answer) {
    if fate.item.and_then(|item| item.document()).is_none_or(|document| document.value != *fate.body()) {
        return;
    }
    answer.diagnostics.extend(advice.iter().filter_map(diagnostic));
    answer.notes.extend(fate.pod.iter().flat_map(views::notes));
    let subject =
        if fate.refusal().is_some() { fate.own.as_ref() } else { fate.refused_child.as_ref().or(fate.pod.as_ref()) };
    for reason in verdict.reasons.iter().filter(|reason| reason.tone >= Tone::Warning) {
        let (span, message) = (
            subject.zip(reason.path.as_ref()).and_then(|(subject, path)| subject.nearest(path)),
            reason.text.to_string(),
        );
        let is_told = fate.hints.iter().any(|hint| hint.text.to_string() == message)
            || advice.iter().any(|advice| advice.span.map(|span| span.line) == span.map(|span| span.line));
        answer.diagnostics.extend(span.filter(|_| !is_told).map(|span| Diagnostic {
            span,
            tone: reason.tone,
            message,
            fixes: Vec::new(),
        }));
    }
    if fate.unknown().is_some() && verdict.tone == Tone::Bad && advice.is_empty() && fate.hints.is_empty() {
        let span = fate.item.and_then(|item| fate.scene.nearest(item, &manifest::Path::new("kind")));
        answer.diagnostics.extend(span.map(|span| Diagnostic {
            span,
            tone: Tone::Bad,
            message: verdict.text.to_string(),
            fixes: Vec::new(),
        }));
    }
}
