//! Ranks the nodes that a pod fits on, with the default profile's weights.

use manifest::Value;

use super::census::NodeInfo;
use super::filters::Attempt;
use super::load::Load;
use super::{Score, constraints};

/// The best of `feasible`. Kubernetes breaks a tie at random; here the first node wins.
pub fn best(attempt: &Attempt, nodes: &[NodeInfo], feasible: &[usize]) -> Option<(usize, Score)> {
    let pod = attempt.pod;
    let preferences = pod.spec.at("affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution").items();
    let has_taints = feasible.iter().any(|at| nodes[*at].taints.is_set());
    let shunned =
        if has_taints { relative(feasible, &|at| soft_taints(attempt.tolerations, &nodes[at])) } else { Vec::new() };
    let preferred =
        if preferences.is_empty() { Vec::new() } else { relative(feasible, &|at| preference(preferences, &nodes[at])) };
    let (spread, attraction) = (attempt.spread.scores(feasible), attempt.affinity.scores(feasible));
    let (mut best, mut highest) = (None, i64::MIN);
    for (rank, &at) in feasible.iter().enumerate() {
        let of = |scores: &[i64]| scores.get(rank).copied().unwrap_or(0);
        let [least_allocated, balance] = fit(&pod.load, &nodes[at]);
        let score = Score {
            taints: 3 * (100 - of(&shunned)),
            node_affinity: 2 * of(&preferred),
            least_allocated,
            balance,
            spread: 2 * of(&spread),
            pod_affinity: 2 * of(&attraction),
        };
        if score.total() > highest {
            (best, highest) = (Some((at, score)), score.total());
        }
    }
    best
}

/// How much room the pod would leave on the node, and how evenly.
fn fit(load: &Load, NodeInfo { used, allocatable, last_fit, .. }: &NodeInfo) -> [i64; 2] {
    let amounts = (load.cpu, load.memory, load.assumed_cpu, load.assumed_memory);
    if let Some((_, scores)) = last_fit.get().filter(|(known, _)| *known == amounts) {
        return scores;
    }
    let share = |own: i64, used: i64, allocatable: i64| {
        (own.saturating_add(used) as f64 / allocatable.max(1) as f64).clamp(0.0, 1.0)
    };
    let free = |own, used, allocatable| (100.0 - 100.0 * share(own, used, allocatable)) as i64;
    let free_cpu = free(load.assumed_cpu, used.assumed_cpu, allocatable.cpu);
    let free_memory = free(load.assumed_memory, used.assumed_memory, allocatable.memory);
    let imbalance = share(load.cpu, used.cpu, allocatable.cpu) - share(load.memory, used.memory, allocatable.memory);
    let balance = if load.cpu == 0 && load.memory == 0 { 0 } else { (100.0 - 50.0 * imbalance.abs()) as i64 };
    let scores = [(free_cpu + free_memory) / 2, balance];
    last_fit.set(Some((amounts, scores)));
    scores
}

/// Each node's measure as a percentage of the largest.
fn relative(feasible: &[usize], measure: &dyn Fn(usize) -> i64) -> Vec<i64> {
    let mut measures: Vec<i64> = feasible.iter().map(|at| measure(*at)).collect();
    if let Some(most) = measures.iter().copied().max().filter(|most| *most > 0) {
        measures.iter_mut().for_each(|measure| *measure = 100 * *measure / most);
    }
    measures
}

fn soft_taints(tolerations: &Value, node: &NodeInfo) -> i64 {
    let shuns = |taint: &Value| taint["effect"] == "PreferNoSchedule" && !constraints::is_tolerated(tolerations, taint);
    node.taints.items().iter().map(|taint| i64::from(shuns(taint))).sum()
}

fn preference(preferences: &[Value], node: &NodeInfo) -> i64 {
    let met = preferences.iter().filter(|term| constraints::term_matches(&term["preference"], &node.node));
    met.map(|term| term["weight"].int()).sum()
}
