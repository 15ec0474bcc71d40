//! Words for what the scheduler recorded.

use cluster::scheduler::{Blocker, Fact, Obstacle, Preemption, RuledOut};
use view::{Block, Piece, Sentence, Table};

use super::{MOST_ROWS, Reason};
use crate::words::{Words, join, names};

pub(super) fn reason(words: &Words, fact: &Fact) -> Reason {
    match fact {
        Fact::Scheduled { node, feasible, nodes, score } => Reason::plain(say!(
            words,
            if score.is_some() { "scheduled-best" } else { "scheduled-only" },
            node,
            feasible,
            nodes
        )),
        Fact::Unschedulable { blocker: Some(blocker), .. } => {
            Reason::warning(say!(words, "unschedulable-blocked", why = blocked(words, blocker)))
        }
        Fact::Unschedulable { nodes, preemption, .. } => {
            // A tainted control plane rules out nearly every pod, so another node's obstacle says more.
            let telling =
                nodes.iter().find(|node| !matches!(node.obstacle, Obstacle::Taint { .. } | Obstacle::NotNamed));
            let text = match telling.or(nodes.last()) {
                Some(example) => {
                    say!(words, "unschedulable-because", node = example.node, why = obstacle(words, &example.obstacle))
                }
                None => say!(words, "blocker-no-nodes"),
            };
            let mut reason = Reason::warning(text).with(node_table(words, nodes));
            reason.details.extend(preempting(words, preemption).map(Block::Paragraph));
            reason
        }
        Fact::Gated { gates } => Reason::warning(say!(words, "unschedulable-gated", gates = names(gates))),
        Fact::OtherScheduler { name } => Reason::warning(say!(words, "unschedulable-other-scheduler", name)),
        Fact::Preempted { by, by_priority, priority, node } => {
            Reason::warning(say!(words, "preemption-victim", by, by_priority, priority, node))
        }
    }
}

/// Each node with what ruled it out.
pub(super) fn node_table(words: &Words, nodes: &[RuledOut]) -> Block {
    let row = |node: &RuledOut| vec![Piece::code(node.node.as_str()).into(), obstacle(words, &node.obstacle).into()];
    let mut rows: Vec<_> = nodes.iter().take(MOST_ROWS).map(row).collect();
    if nodes.len() > MOST_ROWS {
        rows.push(vec![Piece::text("…").into(), say!(words, "list-more", count = nodes.len() - MOST_ROWS).into()]);
    }
    Block::Table(Table { head: words.texts(&["head-node", "head-ruled-out"]), rows })
}

fn blocked(words: &Words, blocker: &Blocker) -> Sentence {
    match blocker {
        Blocker::NoNodes => say!(words, "blocker-no-nodes"),
        Blocker::AffinityConflict => say!(words, "blocker-affinity"),
        Blocker::ClaimMissing { claim } | Blocker::EphemeralClaimMissing { claim } => {
            say!(words, "missing-object", kind = api::Kind::PERSISTENT_VOLUME_CLAIM, name = claim)
        }
        Blocker::ClaimTerminating { claim } => say!(words, "blocker-claim-terminating", claim),
        Blocker::ClaimLost { claim, volume } => say!(words, "blocker-claim-lost", claim, volume),
        Blocker::ClaimUnbound { claim } => say!(words, "blocker-claim-unbound", claim),
        Blocker::DevicesNotSimulated => say!(words, "blocker-devices"),
    }
}

pub fn obstacle(words: &Words, obstacle: &Obstacle) -> Sentence {
    match obstacle {
        Obstacle::NotNamed => say!(words, "node-not-named"),
        Obstacle::Cordoned => say!(words, "node-cordoned"),
        Obstacle::Taint { key, value, effect } => {
            say!(
                words,
                "node-taint",
                taint = format!("{key}{}{value}:{effect}", if value.is_empty() { "" } else { "=" })
            )
        }
        Obstacle::NodeSelector { key, wanted, found: Some(found) } => {
            say!(words, "node-label-differs", key, wanted, found)
        }
        Obstacle::NodeSelector { key, wanted, found: None } => {
            say!(words, "node-label-missing", label = format!("{key}={wanted}"))
        }
        Obstacle::NodeAffinity { unmet } => say!(words, "node-affinity", unmet = names(unmet)),
        Obstacle::HostPort { port, holder, .. } => say!(words, "node-host-port", port, holder),
        Obstacle::Insufficient(shortages) => {
            let each = shortages.iter().map(|short| {
                let id = if short.allocatable.is_zero() { "node-has-none" } else { "node-short" };
                let free = short.allocatable - short.used;
                say!(
                    words,
                    id,
                    resource = short.resource,
                    requested = short.requested,
                    used = short.used,
                    allocatable = short.allocatable,
                    free
                )
            });
            join(each.collect(), " ")
        }
        Obstacle::ClaimInUse { claim } => say!(words, "node-claim-in-use", claim),
        Obstacle::VolumeElsewhere { claim, volume } => say!(words, "node-volume-elsewhere", claim, volume),
        Obstacle::NoVolume { claim } => say!(words, "node-no-volume", claim),
        Obstacle::SpreadLabelMissing { topology_key } => say!(words, "node-label-missing", label = topology_key),
        Obstacle::Skew { domain, matching, fewest, skew, max_skew, .. } => {
            say!(words, "node-skew", domain, matching, fewest, skew, max_skew)
        }
        Obstacle::PodAffinity { topology_key, selector } => say!(words, "node-pod-affinity", topology_key, selector),
        Obstacle::PodAntiAffinity { domain, selector, .. } => say!(words, "node-pod-anti-affinity", domain, selector),
        Obstacle::RepelledByPod { domain, .. } => say!(words, "node-repelled", domain),
    }
}

fn preempting(words: &Words, preemption: &Preemption) -> Option<Sentence> {
    Some(match preemption {
        Preemption::NotTried => return None,
        Preemption::Forbidden => say!(words, "preemption-forbidden"),
        Preemption::Waiting { node } => say!(words, "preemption-waiting", node),
        Preemption::Useless { priority, .. } => say!(words, "preemption-useless", priority),
        Preemption::Nominated { node, priority, victims } => {
            let victims: Vec<_> =
                victims.iter().map(|victim| format!("{} ({})", victim.pod.name, victim.priority)).collect();
            say!(words, "preemption-nominated", node, priority, victims = names(&victims))
        }
    })
}
