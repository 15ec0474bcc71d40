//! The pods without a node, and what the scheduler recorded about the one that is held against the nodes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use api::{Key, Kind, Object, Quantity};
use cluster::scheduler::{self, Ledger, Obstacle, Preemption, RuledOut, Shortage};
use cluster::{Detail, Fact};
use manifest::Value;
use session::why;
use session::words::{join, short_name};
use view::{Block, Font, Piece, Sentence, Tone};

use super::POD;
use super::model::Tenant;
use crate::kit::{Canvas, Phrase, callout};

pub struct Waiting<'a> {
    /// The first pod of each controller, with how many it has waiting.
    pub queue: Vec<(&'a Key, usize)>,
    pub held: Option<Held<'a>>,
    /// Their node does not exist.
    pub stranded: Vec<&'a Key>,
}

pub struct Held<'a> {
    pub tenant: Tenant<'a>,
    /// The scheduler's last word on it.
    fact: Option<&'a Arc<Fact>>,
    obstacles: BTreeMap<&'a str, Obstacle>,
    /// The node on which it has preempted.
    promised: Option<&'a str>,
}

impl<'a> Waiting<'a> {
    pub fn find(canvas: &Canvas<'a>) -> Self {
        let cluster = canvas.cluster;
        let (mut queue, mut places, mut stranded) = (Vec::<(&Key, usize)>::new(), BTreeMap::new(), Vec::new());
        let mut chosen = None;
        for (key, pod) in cluster.store.entries(Kind::POD, "") {
            match pod["spec"]["nodeName"].str() {
                "" if !pod.is_finished() => {
                    let (maker, next) = (pod.controller()["uid"].as_str().unwrap_or(pod.uid()), queue.len());
                    match queue.get_mut(*places.entry(maker).or_insert(next)) {
                        Some((_, count)) => *count += 1,
                        None => queue.push((key, 1)),
                    }
                    chosen = chosen.or(canvas.chosen(POD).filter(|name| *name == short_name(key)).and(Some(key)));
                }
                node if scheduler::ledger(cluster, node).is_none() && !pod.is_finished() => stranded.push(key),
                _ => {}
            }
        }
        let held = chosen.or(queue.first().map(|(key, _)| *key));
        Self { queue, held: held.and_then(|key| Some(Held::read(canvas, key, cluster.store.get(key)?))), stranded }
    }
}

impl<'a> Held<'a> {
    fn read(canvas: &Canvas<'a>, key: &'a Key, pod: &'a Value) -> Self {
        let fact = canvas.cluster.facts_about(key).iter().rfind(|fact| matches!(fact.detail, Detail::Scheduler(_)));
        let mut held =
            Self { tenant: Tenant::read(canvas, key, pod), fact, obstacles: BTreeMap::new(), promised: None };
        if let Some(Detail::Scheduler(scheduler::Fact::Unschedulable { nodes, preemption, .. })) =
            fact.map(|fact| &fact.detail)
        {
            let present = |node: &'a RuledOut| {
                let ledger = scheduler::ledger(canvas.cluster, &node.node)?;
                Some((node.node.as_str(), with_sums(&node.obstacle, &ledger)))
            };
            held.obstacles = nodes.iter().filter_map(present).collect();
            if let Preemption::Nominated { node, .. } | Preemption::Waiting { node } = preemption {
                held.promised = Some(node);
            }
        }
        held
    }

    pub fn obstacle(&self, node: &str) -> Option<&Obstacle> {
        self.obstacles.get(node)
    }

    /// Empty where another filter ruled the node out before its room was looked at.
    pub fn shortages(&self, node: &str) -> &[Shortage] {
        if let Some(Obstacle::Insufficient(shortages)) = self.obstacle(node) { shortages } else { &[] }
    }

    pub fn lacking(&self) -> BTreeSet<&str> {
        self.obstacles.keys().flat_map(|node| self.shortages(node)).map(|short| short.resource.as_str()).collect()
    }

    /// The node that it has been promised, or else the one that it misses by least.
    pub fn nearest_node(&self) -> Option<&'a str> {
        let miss = |short: &Shortage| (missing(short).to_f64() / short.requested.to_f64() * 1000.0) as i64;
        let misses =
            self.obstacles.keys().filter_map(|node| Some((self.shortages(node).iter().map(miss).max()?, *node)));
        self.promised.or(misses.min().map(|(_, node)| node))
    }

    /// What stands beside a node's name.
    pub fn verdict(&self, canvas: &Canvas, node: &str) -> Vec<Phrase> {
        let words = canvas.words;
        let refusal = |text: Sentence| Phrase::new(format!("✗ {text}"), Font::Strong, Tone::Bad);
        let short = |short: &Shortage| {
            let id = if short.resource == "pods" { "nodes-no-place" } else { "nodes-lacks" };
            let (resource, requested, free) = (&short.resource, short.requested, free(short));
            refusal(say!(words, id, resource, requested, free, allocatable = short.allocatable))
        };
        let mut phrases = match self.obstacle(node) {
            Some(Obstacle::Insufficient(shortages)) => shortages.iter().map(short).collect(),
            Some(obstacle) => vec![refusal(why::obstacle(words, obstacle))],
            None if self.obstacles.is_empty() => Vec::new(),
            None => vec![Phrase::new(words.text("nodes-not-tried"), Font::Text, Tone::Muted)],
        };
        if self.promised == Some(node) {
            phrases.push(Phrase::new(words.text("nodes-promised"), Font::Strong, Tone::Info));
        }
        phrases
    }

    /// Why it is Pending, for the back of the room.
    pub fn answer(&self, canvas: &Canvas, nodes: usize) -> Block {
        let (words, key) = (canvas.words, self.tenant.key);
        let owner = canvas.mention(&session::pods::top_owner(canvas.cluster, key));
        let pod = Piece { text: short_name(key), ..owner };
        let reason = self.fact.and_then(|fact| why::reasons(canvas, fact).into_iter().next());
        let why = match reason {
            None => say!(words, "nodes-unseen"),
            Some(reason) if self.obstacles.is_empty() => reason.text,
            Some(reason) if self.promised.is_some() => join(paragraphs(reason.details), " "),
            Some(_) => self.too_large(canvas).unwrap_or_else(|| say!(words, "nodes-all-ruled-out", count = nodes)),
        };
        let text = say!(words, "nodes-answer", pod, why);
        callout(Tone::Warning, text, None)
    }

    /// If one resource is short on every node that got as far as its room.
    fn too_large(&self, canvas: &Canvas) -> Option<Sentence> {
        let words = canvas.words;
        let tried = || self.obstacles.keys().filter(|node| !self.shortages(node).is_empty());
        let everywhere = |resource: &str| -> Option<Vec<&Shortage>> {
            tried().map(|node| self.shortages(node).iter().find(|short| short.resource == resource)).collect()
        };
        let shortages = self.lacking().into_iter().filter(|resource| *resource != "pods").find_map(everywhere)?;
        let best = shortages.iter().max_by_key(|short| free(short))?;
        let (resource, requested) = (&best.resource, best.requested);
        let spans = canvas.amount_spans(self.tenant.key, self.tenant.pod, "requests", resource);
        let id = if shortages.len() == self.obstacles.len() { "nodes-too-large" } else { "nodes-too-large-for-rest" };
        let asked = Piece::code(requested.to_string()).at(spans);
        let mut sentences = vec![say!(words, id, resource, asked, most = free(best))];
        let total = shortages.iter().fold(Quantity::ZERO, |total, short| total + free(short));
        sentences.push(match shortages.iter().any(|short| short.requested <= short.allocatable) {
            false => say!(words, "nodes-never"),
            true if total >= requested => say!(words, "nodes-scattered", total),
            true => say!(words, "nodes-requests-count"),
        });
        Some(join(sentences, " "))
    }

    /// The scheduler's own message, and what came of preemption.
    pub fn details(&self, canvas: &Canvas) -> Vec<Block> {
        let message = self.tenant.pod.condition("PodScheduled")["message"].str();
        let message = Block::Message { label: "default-scheduler".into(), tone: Tone::Warning, text: message.into() };
        let reasons = self.fact.filter(|_| self.promised.is_none()).map(|fact| why::reasons(canvas, fact));
        let preemption = reasons.into_iter().flatten().flat_map(|reason| paragraphs(reason.details));
        (!self.obstacles.is_empty()).then_some(message).into_iter().chain(preemption.map(Block::Paragraph)).collect()
    }
}

/// Pods that reach a node do not make the scheduler try a waiting one again. Its verdict stands, and the figures
/// beside the bars must be those that the bars show.
fn with_sums(obstacle: &Obstacle, ledger: &Ledger) -> Obstacle {
    let mut obstacle = obstacle.clone();
    if let Obstacle::Insufficient(shortages) = &mut obstacle {
        for short in shortages {
            short.used = short.used.max(match short.resource.as_str() {
                "cpu" => Quantity::from_millis(ledger.cpu),
                "memory" => Quantity::from_bytes(ledger.memory),
                _ => Quantity::ZERO,
            });
        }
    }
    obstacle
}

fn free(short: &Shortage) -> Quantity {
    (short.allocatable - short.used).max(Quantity::ZERO)
}

pub fn missing(short: &Shortage) -> Quantity {
    short.requested + short.used - short.allocatable
}

fn paragraphs(blocks: Vec<Block>) -> Vec<Sentence> {
    blocks.into_iter().filter_map(|block| if let Block::Paragraph(text) = block { Some(text) } else { None }).collect()
}
