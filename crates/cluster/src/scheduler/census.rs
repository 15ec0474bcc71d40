//! The scheduler's picture of the cluster: which pods are on which node, with sums and counts kept up to date
//! so that placing a pod never walks over the other pods.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use api::{Key, Object, Operator, Selector};
use manifest::text::order;
use manifest::{Text, Value};
use rustc_hash::FxHashMap;

use super::load::Load;
use super::pod_info::{PodInfo, Term};

/// How many recent questions keep their answers current.
const TALLIES: usize = 12;

/// CPU and memory as they are requested, and as they are assumed.
type Amounts = (i64, i64, i64, i64);

#[derive(Clone, Debug)]
pub struct NodeInfo {
    pub name: Text,
    pub node: Value,
    pub taints: Value,
    pub cordoned: bool,
    pub allocatable: Load,
    pub used: Load,
    pub pods: Vec<Arc<PodInfo>>,
    /// The last amounts that were scored here, with their scores, until a pod comes or goes.
    pub last_fit: Cell<Option<(Amounts, [i64; 2])>>,
}

/// Picks pods.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub namespaces: Vec<Text>,
    pub selector: Selector,
    pub skips_terminating: bool,
}

impl Query {
    pub fn picks(&self, pod: &PodInfo) -> bool {
        !(self.skips_terminating && pod.terminating)
            && self.selector.matches(&pod.labels)
            && self.namespaces.contains(&pod.key.namespace)
    }
}

/// For each node, the index of the first node with the same value of a topology key.
pub type Domains = Arc<[Option<usize>]>;

#[derive(Clone, Debug, Default)]
pub struct Census {
    /// In name order. Counts "by node" follow this order.
    pub nodes: Vec<NodeInfo>,
    /// Every unfinished pod that has a node, whether or not that node exists.
    placed: FxHashMap<Key, Arc<PodInfo>>,
    by_label: FxHashMap<(Text, Text), FxHashMap<Key, Arc<PodInfo>>>,
    /// The distinct affinity terms of placed pods, with how many pods hold each, by node.
    pub held_terms: Vec<(Term, Vec<i64>)>,
    tallies: Vec<(Query, Vec<i64>)>,
    domains: Vec<(Text, Domains)>,
}

impl Census {
    fn search(&self, node: &str) -> Result<usize, usize> {
        self.nodes.binary_search_by(|known| order(&known.name, node))
    }

    pub fn position(&self, node: &str) -> Option<usize> {
        self.search(node).ok()
    }

    pub fn pod(&self, key: &Key) -> Option<&Arc<PodInfo>> {
        self.placed.get(key)
    }

    /// In no order.
    pub fn pods(&self) -> impl Iterator<Item = &Arc<PodInfo>> {
        self.placed.values()
    }

    pub fn set_node(&mut self, node: &Value) {
        let mut info = NodeInfo {
            name: Text::new(node.name()),
            node: node.clone(),
            taints: node["spec"]["taints"].clone(),
            cordoned: node["spec"]["unschedulable"].is_true(),
            allocatable: Load::allocatable(node),
            used: Load::default(),
            pods: Vec::new(),
            last_fit: Cell::default(),
        };
        self.domains.clear();
        match self.search(node.name()) {
            Ok(at) => {
                let known = &mut self.nodes[at];
                (info.used, info.pods) = (std::mem::take(&mut known.used), std::mem::take(&mut known.pods));
                *known = info;
            }
            Err(at) => {
                self.nodes.insert(at, info);
                self.tallies.clear();
                self.held_terms.iter_mut().for_each(|(_, counts)| counts.insert(at, 0));
                let name = &node["metadata"]["name"];
                let early = self.pods().filter(|pod| pod.spec["nodeName"] == *name).map(|pod| pod.key.clone());
                for key in early.collect::<BTreeSet<_>>() {
                    self.count(&self.placed[&key].clone(), 1);
                }
            }
        }
    }

    pub fn remove_node(&mut self, name: &str) {
        let Some(at) = self.position(name) else { return };
        self.nodes.remove(at);
        self.tallies.clear();
        self.domains.clear();
        for (_, counts) in &mut self.held_terms {
            counts.remove(at);
        }
    }

    pub fn add_pod(&mut self, pod: Arc<PodInfo>) {
        self.count(&pod, 1);
        for (key, value) in pod.labels.entries() {
            self.by_label.entry((key.clone(), value.text())).or_default().insert(pod.key.clone(), pod.clone());
        }
        self.placed.insert(pod.key.clone(), pod);
    }

    pub fn remove_pod(&mut self, key: &Key) -> Option<Arc<PodInfo>> {
        let pod = self.placed.remove(key)?;
        self.count(&pod, -1);
        for (name, value) in pod.labels.entries() {
            let label = (name.clone(), value.text());
            if self.by_label.get_mut(&label).is_some_and(|pods| pods.remove(key).is_some() && pods.is_empty()) {
                self.by_label.remove(&label);
            }
        }
        Some(pod)
    }

    fn count(&mut self, pod: &Arc<PodInfo>, sign: i64) {
        let Some(at) = self.position(pod.spec["nodeName"].str()) else { return };
        let node = &mut self.nodes[at];
        node.used.shift(&pod.load, sign);
        node.last_fit.set(None);
        if sign > 0 {
            node.pods.push(pod.clone())
        } else {
            node.pods.retain(|other| !Arc::ptr_eq(other, pod))
        }
        for (_, counts) in self.tallies.iter_mut().filter(|(query, _)| query.picks(pod)) {
            counts[at] += sign;
        }
        for term in &pod.terms {
            let held = self.held_terms.iter().rposition(|(known, _)| known == term).unwrap_or_else(|| {
                self.held_terms.push((term.clone(), vec![0; self.nodes.len()]));
                self.held_terms.len() - 1
            });
            self.held_terms[held].1[at] += sign;
            if sign < 0 && self.held_terms[held].1.iter().all(|count| *count == 0) {
                self.held_terms.remove(held);
            }
        }
    }

    /// How many pods the query picks, by node.
    pub fn tally(&mut self, query: &Query) -> Vec<i64> {
        if let Some((_, counts)) = self.tallies.iter().rfind(|(known, _)| known == query) {
            return counts.clone();
        }
        let mut counts = vec![0; self.nodes.len()];
        for pod in
            self.candidates(&query.selector).into_iter().flat_map(FxHashMap::values).filter(|pod| query.picks(pod))
        {
            if let Some(at) = self.position(pod.spec["nodeName"].str()) {
                counts[at] += 1;
            }
        }
        if self.tallies.len() == TALLIES {
            self.tallies.remove(0);
        }
        self.tallies.push((query.clone(), counts.clone()));
        counts
    }

    /// The pods with the rarest label that the selector insists on.
    fn candidates(&self, selector: &Selector) -> Option<&FxHashMap<Key, Arc<PodInfo>>> {
        let mut fewest = &self.placed;
        for requirement in &selector.requirements {
            if let (Operator::Equals | Operator::In, [value]) = (requirement.operator, requirement.values.as_slice()) {
                let pods = self.by_label.get(&(requirement.key.clone(), value.clone()))?;
                fewest = if pods.len() < fewest.len() { pods } else { fewest };
            }
        }
        Some(fewest)
    }

    pub fn domains(&mut self, topology_key: &str) -> Domains {
        if let Some((_, domains)) = self.domains.iter().find(|(known, _)| known == topology_key) {
            return domains.clone();
        }
        let values: Vec<_> = self.nodes.iter().map(|node| node.node.labels().get(topology_key)).collect();
        let first_with = |value: &Option<&Value>| value.and_then(|_| values.iter().position(|other| other == value));
        let domains: Domains = values.iter().map(first_with).collect();
        self.domains.push((Text::new(topology_key), domains.clone()));
        domains
    }
}

/// Counts of pods, added up for each value of a topology key.
#[derive(Clone, Debug)]
pub struct Topology {
    pub key: Text,
    pub domains: Domains,
    totals: Vec<i64>,
}

impl Topology {
    pub fn new(census: &mut Census, key: &Text, by_node: &[i64]) -> Self {
        let domains = census.domains(key);
        let mut totals = vec![0; domains.len()];
        for (node, count) in by_node.iter().enumerate() {
            if let Some(domain) = domains[node] {
                totals[domain] += count;
            }
        }
        Self { key: key.clone(), domains, totals }
    }

    /// The total of the node's domain, if the node has the label.
    #[inline]
    pub fn at(&self, node: usize) -> Option<i64> {
        self.domains[node].map(|domain| self.totals[domain])
    }

    pub fn shift(&mut self, node: usize, change: i64) {
        if let Some(domain) = self.domains[node] {
            self.totals[domain] += change;
        }
    }

    pub fn domain_of(&self, node: &NodeInfo) -> Text {
        node.node.labels()[self.key.as_str()].text()
    }
}
