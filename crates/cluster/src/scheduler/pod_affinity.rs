//! Pod affinity and anti-affinity: the incoming pod's own terms, and those that placed pods hold against it.

use api::Object;
use manifest::{Text, Value};

use super::Obstacle;
use super::census::{Census, NodeInfo, Query, Topology};
use super::pod_info::{PodInfo, Term};

#[derive(Clone, Debug)]
struct Rule {
    subject: Subject,
    repels: bool,
    topology: Topology,
}

#[derive(Clone, Debug)]
enum Subject {
    /// The pods that one of the incoming pod's terms picks.
    Picked(Query),
    /// The pods that hold this term, which picks the incoming pod.
    Holding(Term),
}

#[derive(Clone, Debug, Default)]
pub struct PodAffinity {
    /// In the order of checking.
    required: Vec<Rule>,
    /// Each with what a pod in the domain adds to a node's score.
    preferred: Vec<(i64, Topology)>,
    /// How many pods meet its required affinity, if it would meet it itself. The first of such a group may go anywhere.
    peers: Option<i64>,
}

impl PodAffinity {
    pub fn new(census: &mut Census, pod: &PodInfo, namespaces: &[Value]) -> Self {
        let mut affinity = Self::default();
        let query_of = |term: &Term| Query {
            namespaces: namespaces
                .iter()
                .filter(|it| term.covers_namespace(it))
                .map(|it| Text::new(it.name()))
                .collect(),
            selector: term.selector.clone(),
            skips_terminating: false,
        };
        // A pod counts towards required affinity only if it meets all of those terms.
        let attracting = pod.terms.iter().filter(|term| !term.repels && term.weight.is_none());
        let joint = attracting.map(query_of).reduce(|mut all, next| {
            all.namespaces.retain(|namespace| next.namespaces.contains(namespace));
            all.selector.requirements.extend(next.selector.requirements);
            all
        });
        for term in &pod.terms {
            let query =
                joint.clone().filter(|_| !term.repels && term.weight.is_none()).unwrap_or_else(|| query_of(term));
            let counts = census.tally(&query);
            if joint.as_ref() == Some(&query) && query.picks(pod) {
                affinity.peers = Some(counts.iter().sum());
            }
            affinity.add(term, term.weight, Subject::Picked(query), Topology::new(census, &term.topology_key, &counts));
        }
        let picks_pod = |term: &Term| {
            term.selector.matches(&pod.labels)
                && namespaces.iter().any(|it| it.name() == pod.key.namespace && term.covers_namespace(it))
        };
        let held: Vec<_> = census.held_terms.iter().filter(|(term, _)| picks_pod(term)).cloned().collect();
        for (term, counts) in held {
            // Another pod's required affinity only attracts, with the least weight.
            let weight = term.weight.or((!term.repels).then_some(1));
            let topology = Topology::new(census, &term.topology_key, &counts);
            affinity.add(&term, weight, Subject::Holding(term.clone()), topology);
        }
        affinity
    }

    fn add(&mut self, term: &Term, weight: Option<i64>, subject: Subject, topology: Topology) {
        match weight {
            Some(weight) => self.preferred.push((if term.repels { -weight } else { weight }, topology)),
            None => self.required.push(Rule { subject, repels: term.repels, topology }),
        }
    }

    /// Counts `other` onto a node, or off it.
    pub fn shift(&mut self, node: usize, other: &PodInfo, sign: i64) {
        for rule in &mut self.required {
            let counts = match &rule.subject {
                Subject::Picked(query) => query.picks(other),
                Subject::Holding(term) => other.terms.contains(term),
            };
            rule.topology.shift(node, sign * i64::from(counts));
        }
    }

    pub fn can_rule_out(&self) -> bool {
        !self.required.is_empty()
    }

    pub fn obstacle(&self, at: usize, node: &NodeInfo) -> Option<Obstacle> {
        let broken = self.required.iter().find(|rule| match (rule.repels, rule.topology.at(at)) {
            (true, count) => count > Some(0),
            (false, None) => true,
            (false, Some(count)) => count <= 0 && self.peers != Some(0),
        })?;
        let (topology_key, domain) = (broken.topology.key.clone(), broken.topology.domain_of(node));
        Some(match &broken.subject {
            Subject::Holding(_) => Obstacle::RepelledByPod { topology_key, domain },
            Subject::Picked(query) if broken.repels => {
                Obstacle::PodAntiAffinity { topology_key, domain, selector: query.selector.to_string() }
            }
            Subject::Picked(query) => Obstacle::PodAffinity { topology_key, selector: query.selector.to_string() },
        })
    }

    /// From 0 for the least attractive of the nodes to 100 for the most; nothing without preferences.
    pub fn scores(&self, nodes: &[usize]) -> Vec<i64> {
        if self.preferred.is_empty() {
            return Vec::new();
        }
        let pull = |node: &usize| {
            self.preferred.iter().map(|(weight, topology)| weight * topology.at(*node).unwrap_or(0)).sum()
        };
        let pulls: Vec<i64> = nodes.iter().map(pull).collect();
        let (least, most) = (pulls.iter().min().unwrap_or(&0), pulls.iter().max().unwrap_or(&0));
        pulls.iter().map(|pull| 100 * (pull - least) / (most - least).max(1)).collect()
    }
}
