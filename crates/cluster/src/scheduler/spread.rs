//! Topology spread: a pod's own constraints, or else the defaults that keep a workload's replicas apart.

use api::Selector;
use manifest::{Text, Value};

use super::census::{Census, NodeInfo, Query, Topology};
use super::pod_info::{PodInfo, selector_of};
use super::{Obstacle, constraints};

const DEFAULTS: [(&str, i64); 2] = [("kubernetes.io/hostname", 3), ("topology.kubernetes.io/zone", 5)];

#[derive(Clone, Debug)]
struct Hard {
    query: Query,
    topology: Topology,
    max_skew: i64,
    /// By node: whether its pods count.
    included: Vec<bool>,
    picks_itself: bool,
    /// The emptiest domain with its count, and the count of the next.
    emptiest: (Option<usize>, i64),
    next_emptiest: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Spread {
    hard: Vec<Hard>,
    /// Each with its `maxSkew`.
    soft: Vec<(i64, Topology)>,
    /// A node that lacks a key of the pod's own constraints scores nothing. The defaults forgive that.
    is_default: bool,
}

impl Spread {
    /// `siblings` selects the pods of the same workload and Services.
    pub fn new(census: &mut Census, pod: &PodInfo, siblings: &dyn Fn() -> Selector) -> Self {
        let stated = pod.spec["topologySpreadConstraints"].items();
        let query_of =
            |selector| Query { namespaces: vec![pod.key.namespace.clone()], selector, skips_terminating: true };
        let mut spread = Self { is_default: stated.is_empty(), ..Self::default() };
        if spread.is_default {
            let query = query_of(siblings());
            if !query.selector.requirements.is_empty() {
                let mut counts = census.tally(&query);
                if pod.spec["nodeSelector"].is_set() || pod.spec["affinity"].is_set() {
                    keep(&mut counts, &included(census, pod, &Value::Null, &[]));
                }
                spread.soft =
                    DEFAULTS.map(|(key, skew)| (skew, Topology::new(census, &Text::new(key), &counts))).into();
            }
        }
        for constraint in stated {
            let query = query_of(selector_of(constraint, &pod.labels));
            let included = included(census, pod, constraint, stated);
            let mut counts = census.tally(&query);
            keep(&mut counts, if query.selector.selects_everything() { &[] } else { &included });
            let topology = Topology::new(census, &constraint["topologyKey"].text(), &counts);
            let max_skew = constraint["maxSkew"].int();
            if constraint["whenUnsatisfiable"] == "DoNotSchedule" {
                let (emptiest, next_emptiest) = emptiest(&topology, &included, constraint["minDomains"].int());
                let picks_itself = query.picks(pod);
                spread.hard.push(Hard { query, topology, max_skew, included, picks_itself, emptiest, next_emptiest });
            } else {
                spread.soft.push((max_skew, topology));
            }
        }
        spread
    }

    /// Counts `other` onto a node, or off it. Only that node may be asked about until this is undone.
    pub fn shift(&mut self, node: usize, other: &PodInfo, sign: i64) {
        for hard in self.hard.iter_mut().filter(|hard| hard.included[node] && hard.query.picks(other)) {
            hard.topology.shift(node, sign);
        }
    }

    pub fn can_rule_out(&self) -> bool {
        !self.hard.is_empty()
    }

    pub fn obstacle(&self, at: usize, node: &NodeInfo) -> Option<Obstacle> {
        self.hard.iter().find_map(|hard| {
            let topology_key = || hard.topology.key.clone();
            let Some(matching) = hard.topology.at(at) else {
                return Some(Obstacle::SpreadLabelMissing { topology_key: topology_key() });
            };
            let elsewhere =
                if hard.emptiest.0 == hard.topology.domains[at] { hard.next_emptiest } else { hard.emptiest.1 };
            let fewest = elsewhere.min(matching);
            let (skew, max_skew) = (matching + i64::from(hard.picks_itself) - fewest, hard.max_skew);
            let domain = || hard.topology.domain_of(node);
            (skew > max_skew).then(|| Obstacle::Skew {
                topology_key: topology_key(),
                domain: domain(),
                matching,
                fewest,
                skew,
                max_skew,
            })
        })
    }

    /// 100 for the nodes in the emptiest domains, and less for fuller ones; nothing without soft constraints.
    pub fn scores(&self, nodes: &[usize]) -> Vec<i64> {
        if self.soft.is_empty() {
            return Vec::new();
        }
        let counts = |node: usize| self.is_default || self.soft.iter().all(|(_, topology)| topology.at(node).is_some());
        let mut crowding: Vec<Option<f64>> = nodes.iter().map(|node| counts(*node).then_some(0.0)).collect();
        for (max_skew, topology) in self.soft.iter().filter(|(_, it)| it.domains.iter().any(Option::is_some)) {
            // Nodes without the label make one more domain.
            let (mut seen, mut domains) = (vec![false; topology.domains.len() + 1], 0);
            for (_, node) in nodes.iter().enumerate().filter(|(rank, _)| crowding[*rank].is_some()) {
                let domain = topology.domains[*node].map_or(0, |domain| domain + 1);
                domains += u32::from(!std::mem::replace(&mut seen[domain], true));
            }
            let (weight, slack) = ((f64::from(domains) + 2.0).ln(), (max_skew - 1) as f64);
            for (rank, node) in nodes.iter().enumerate() {
                if let (Some(sum), Some(count)) = (&mut crowding[rank], topology.at(*node)) {
                    *sum += count as f64 * weight + slack;
                }
            }
        }
        let rounded = |sum: f64| (sum + 0.5) as i64;
        let (mut least, mut most) = (f64::MAX, f64::MIN);
        for &sum in crowding.iter().flatten() {
            (least, most) = (if sum < least { sum } else { least }, if sum > most { sum } else { most });
        }
        let (least, most) = (rounded(least), rounded(most));
        let score = |sum: i64| if sum == least { 100 } else { 100 * (most + least - sum) / most.max(1) };
        crowding.iter().map(|sum| sum.map_or(0, |sum| score(rounded(sum)))).collect()
    }
}

/// By node: whether it has the keys of all constraints of that strictness, and passes the constraint's policies.
fn included(census: &Census, pod: &PodInfo, constraint: &Value, stated: &[Value]) -> Vec<bool> {
    let alike = stated.iter().filter(|other| other["whenUnsatisfiable"] == constraint["whenUnsatisfiable"]);
    let (honors_affinity, honors_taints) =
        (constraint["nodeAffinityPolicy"] != "Ignore", constraint["nodeTaintsPolicy"] == "Honor");
    let counts = |node: &NodeInfo| {
        alike.clone().all(|other| node.node["metadata"]["labels"][other["topologyKey"].str()].is_set())
            && !(honors_affinity && constraints::selector_obstacle(&pod.spec, &node.node).is_some())
            && !(honors_taints && constraints::taint_obstacle(&pod.spec["tolerations"], &node.taints).is_some())
    };
    census.nodes.iter().map(counts).collect()
}

fn keep(counts: &mut [i64], included: &[bool]) {
    for (node, count) in counts.iter_mut().enumerate() {
        *count *= i64::from(included.get(node) == Some(&true));
    }
}

/// With fewer than `min_domains` domains, the missing ones count as empty.
fn emptiest(topology: &Topology, included: &[bool], min_domains: i64) -> ((Option<usize>, i64), i64) {
    let (mut first, mut second, mut domains) = ((None, i64::MAX), i64::MAX, 0);
    let mut seen = vec![false; included.len()];
    for node in (0..included.len()).filter(|node| included[*node]) {
        let (Some(domain), Some(count)) = (topology.domains[node], topology.at(node)) else { continue };
        if !std::mem::replace(&mut seen[domain], true) {
            domains += 1;
            second = second.min(count.max(first.1));
            first = if count < first.1 { (Some(domain), count) } else { first };
        }
    }
    if domains < min_domains { ((None, 0), 0) } else { (first, second) }
}
