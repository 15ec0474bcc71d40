//! Ranks the nodes that a pod fits on, with the default profile's weights.

use manifest::Value;

use super::census::NodeInfo;
use super::filters::Attempt;
use super::{Score, constraints};

/// The best of `feasible`. Kubernetes breaks a tie at random; here the first node wins.
pub fn best(attempt: &Attempt, nodes: &[NodeInfo], feasible: &[usize]) -> Option<(usize, Score)> {
    let pod = attempt.pod;
    let preferences = pod.spec.at("affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution").items();
    let shunned = relative(feasible, &|at| soft_taints(attempt.tolerations, &nodes[at]));
    let preferred =
        if preferences.is_empty() { Vec::new() } else { relative(feasible, &|at| preference(preferences, &nodes[at])) };
    let (spread, attraction) = (attempt.spread.scores(feasible), attempt.affinity.scores(feasible));
    let mut best: Option<(usize, Score)> = None;
    for (rank, &at) in feasible.iter().enumerate() {
        let of = |scores: &[i64]| scores.get(rank).copied().unwrap_or(0);
        let NodeInfo { used, allocatable, .. } = &nodes[at];
        let share = |own: i64, used: i64, allocatable: i64| {
            (own.saturating_add(used) as f64 / allocatable.max(1) as f64).clamp(0.0, 1.0)
        };
        let free = |own, used, allocatable| (100.0 - 100.0 * share(own, used, allocatable)) as i64;
        let free_cpu = free(pod.load.assumed_cpu, used.assumed_cpu, allocatable.cpu);
        let free_memory = free(pod.load.assumed_memory, used.assumed_memory, allocatable.memory);
        let imbalance =
            || share(pod.load.cpu, used.cpu, allocatable.cpu) - share(pod.load.memory, used.memory, allocatable.memory);
        let score = Score {
            taints: 3 * (100 - of(&shunned)),
            node_affinity: 2 * of(&preferred),
            least_allocated: (free_cpu + free_memory) / 2,
            balance: if pod.load.cpu == 0 && pod.load.memory == 0 {
                0
            } else {
                (100.0 - 50.0 * imbalance().abs()) as i64
            },
            spread: 2 * of(&spread),
            pod_affinity: 2 * of(&attraction),
        };
        if best.is_none_or(|(_, best)| score.total() > best.total()) {
            best = Some((at, score));
        }
    }
    best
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
