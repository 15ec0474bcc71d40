//! The pods that came to a node or left one lately, and why. A pod never moves: it ends, and another is made.

use std::collections::BTreeSet;

use api::time::{self, MINUTE, SECOND, Time};
use api::{Key, Kind, Object};
use cluster::{Detail, controllers, kubelet, scheduler};
use manifest::{Text, Value};
use session::why;
use session::words::{join, short_name};
use view::{Block, Cell, Font, Piece, Sentence, Style, Table, Tone};

use crate::kit::{Canvas, Phrase};

const MOST_MOVES: usize = 8;
/// Only so many pods of the store's last writes are looked at.
const MOST_PODS: usize = 60;
const REMEMBERED: i64 = 10 * MINUTE;

pub struct Move {
    pub node: Text,
    pod: Key,
    time: Time,
    /// The message that says in a word why it left. `None` if it came.
    left: Option<&'static str>,
    reason: Sentence,
}

impl Move {
    /// What stands beside the node's name for a minute.
    pub fn mark(&self, canvas: &Canvas) -> Option<Phrase> {
        let id = self.left.filter(|_| canvas.cluster.now() - self.time < MINUTE)?;
        Some(Phrase::new(format!("↗ {} {}", short_name(&self.pod), canvas.words.text(id)), Font::Small, Tone::Warning))
    }
}

/// Newest first.
pub fn recent(canvas: &Canvas) -> Vec<Move> {
    let changes: Vec<_> = canvas.cluster.store.changes_since(0).filter(|change| change.key.kind == Kind::POD).collect();
    let mut seen = BTreeSet::new();
    let latest = changes.into_iter().rev().filter(|change| seen.insert(change.object().uid()));
    let placed = latest.filter(|change| !change.object()["spec"]["nodeName"].is_empty()).take(MOST_PODS);
    let mut moves: Vec<Move> = placed
        .flat_map(|change| {
            [departure(canvas, &change.key, change.object()), arrival(canvas, &change.key, change.object())]
        })
        .flatten()
        .filter(|it| canvas.cluster.now() - it.time < REMEMBERED)
        .collect();
    moves.sort_by_key(|it| (-(it.time / SECOND), it.left.is_some()));
    moves.truncate(MOST_MOVES);
    moves
}

fn departure(canvas: &Canvas, key: &Key, pod: &Value) -> Option<Move> {
    let node = pod["spec"]["nodeName"].text();
    let recorded = canvas.cluster.facts_about(key).iter().rev().find_map(|fact| {
        let left = match fact.detail {
            Detail::Scheduler(scheduler::Fact::Preempted { .. }) | Detail::Kubelet(kubelet::Fact::Preempted { .. }) => {
                "nodes-left-preempted"
            }
            Detail::Kubelet(kubelet::Fact::Evicted { .. } | kubelet::Fact::VolumeOverLimit { .. }) => {
                "nodes-left-evicted"
            }
            Detail::Kubelet(kubelet::Fact::Rejected { .. }) => "nodes-left-rejected",
            Detail::Controller(controllers::Fact::PodRemoved(_)) => "nodes-left-deleted",
            _ => return None,
        };
        Some((fact.time, left, why::reasons(canvas, fact).into_iter().next()?.text))
    });
    let (time, left, reason) = recorded.filter(|_| pod.is_terminating() || pod.is_finished()).or_else(|| {
        let (metadata, disruption) = (&pod["metadata"], pod.condition("DisruptionTarget"));
        if disruption["reason"] == "EvictionByEvictionAPI" {
            let time = time::parse(disruption["lastTransitionTime"].str())?;
            return Some((time, "nodes-left-evicted", say!(canvas.words, "nodes-why-drained")));
        }
        let grace = metadata["deletionGracePeriodSeconds"].int().saturating_mul(SECOND);
        let time = time::parse(metadata["deletionTimestamp"].str())?.saturating_sub(grace);
        Some((time, "nodes-left-deleted", say!(canvas.words, "nodes-why-deleted")))
    })?;
    Some(Move { node, pod: key.clone(), time, left: Some(left), reason })
}

/// The pods that were there when the session began have not come.
fn arrival(canvas: &Canvas, key: &Key, pod: &Value) -> Option<Move> {
    let mut facts = canvas.cluster.facts_about(key).iter().rev().take_while(|fact| fact.time >= canvas.session.began());
    let fact = facts.find(|fact| matches!(fact.detail, Detail::Scheduler(scheduler::Fact::Scheduled { .. })))?;
    // A StatefulSet's new pod has the name, and so the facts, of the one before it.
    canvas.cluster.store.get(key).is_none_or(|now| now.uid() == pod.uid()).then_some(())?;
    let reason = match pod.controller() {
        owner if owner["kind"] == "DaemonSet" => say!(canvas.words, "nodes-why-daemon", name = owner["name"].str()),
        _ => why::reasons(canvas, fact).into_iter().next()?.text,
    };
    Some(Move { node: pod["spec"]["nodeName"].text(), pod: key.clone(), time: fact.time, left: None, reason })
}

pub fn section(canvas: &Canvas, moves: &[Move]) -> Option<Block> {
    let words = canvas.words;
    let row = |it: &Move| {
        let tone = if it.left.is_some() { Tone::Warning } else { Tone::Plain };
        let detail = Piece::text(format!("{} · {}", canvas.clock(it.time), it.node)).into();
        let what = Piece::new(words.text(it.left.unwrap_or("nodes-came")), Style::Strong).tone(tone);
        vec![
            Cell { detail, ..Piece::code(short_name(&it.pod)).into() },
            join(vec![what.into(), it.reason.clone()], " · ").into(),
        ]
    };
    let head = || words.texts(&["head-pod", "nodes-head-move"]);
    let body = || vec![Block::Table(Table { head: head(), rows: moves.iter().map(row).collect() })];
    let title = words.text("nodes-moves");
    let section = || canvas.section("nodes:moves".into(), title, Sentence::default(), Tone::Plain, true, &body);
    (!moves.is_empty()).then(section).map(Block::Section)
}
