//! What the scheduler reads from a pod, once.

use api::resources::{self, Role};
use api::time::{self, Time};
use api::{Key, Kind, Object, Operator, Requirement, Selector};
use manifest::{Text, Value};

use super::load::Load;

#[derive(Clone, Debug)]
pub struct PodInfo {
    pub key: Key,
    pub labels: Value,
    pub spec: Value,
    pub owner: Value,
    pub priority: i64,
    pub load: Load,
    pub ports: Vec<HostPort>,
    pub claims: Vec<Text>,
    pub terms: Vec<Term>,
    pub terminating: bool,
}

impl PodInfo {
    pub fn new(pod: &Value, load: Load) -> Self {
        let spec = &pod["spec"];
        let lasting = resources::containers(pod).filter(|container| container.role != Role::Init);
        Self {
            key: Key::of(Kind::POD, pod),
            labels: pod.labels().clone(),
            spec: spec.clone(),
            owner: pod.controller().clone(),
            priority: spec["priority"].int(),
            load,
            ports: lasting.flat_map(|container| container.spec["ports"].items()).filter_map(HostPort::read).collect(),
            claims: claims(pod).collect(),
            terms: Term::read_all(pod),
            terminating: pod.is_terminating(),
        }
    }

    /// Whether the scheduler cannot tell the two apart, as with the replicas of one template.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        const READ: [&str; 6] = [
            "nodeSelector",
            "affinity",
            "tolerations",
            "topologySpreadConstraints",
            "preemptionPolicy",
            "resourceClaims",
        ];
        (self.priority, &self.load, &self.key.namespace) == (other.priority, &other.load, &other.key.namespace)
            && (&self.labels, &self.ports, &self.claims) == (&other.labels, &other.ports, &other.claims)
            && READ.iter().all(|field| self.spec[*field] == other.spec[*field])
    }
}

/// The names of the claims that a pod's volumes use.
pub fn claims(pod: &Value) -> impl Iterator<Item = Text> {
    pod["spec"]["volumes"].items().iter().filter_map(|volume| match volume.get("persistentVolumeClaim") {
        Some(source) => Some(source["claimName"].text()),
        None => volume.get("ephemeral").map(|_| format!("{}-{}", pod.name(), volume["name"].str()).into()),
    })
}

pub fn start_time(pod: &Value) -> Option<Time> {
    time::parse(pod["status"]["startTime"].str())
}

#[derive(Clone, Debug, PartialEq)]
pub struct HostPort {
    pub port: i64,
    pub protocol: Text,
    /// Empty for every address.
    address: Text,
}

impl HostPort {
    fn read(port: &Value) -> Option<Self> {
        let address = if port["hostIP"] == "0.0.0.0" { Text::default() } else { port["hostIP"].text() };
        Some(Self {
            port: port["hostPort"].as_int().filter(|port| *port > 0)?,
            protocol: port["protocol"].text(),
            address,
        })
    }

    pub fn collides_with(&self, other: &Self) -> bool {
        (self.port, &self.protocol) == (other.port, &other.protocol)
            && (self.address.is_empty() || other.address.is_empty() || self.address == other.address)
    }
}

/// A term of pod affinity or anti-affinity.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub repels: bool,
    /// `None` for a required term.
    pub weight: Option<i64>,
    pub topology_key: Text,
    pub selector: Selector,
    pub namespaces: Vec<Text>,
    pub namespace_selector: Selector,
}

impl Term {
    fn read_all(pod: &Value) -> Vec<Self> {
        let mut terms = Vec::new();
        for (field, repels) in [("podAffinity", false), ("podAntiAffinity", true)] {
            let rules = &pod["spec"]["affinity"][field];
            for term in rules["requiredDuringSchedulingIgnoredDuringExecution"].items() {
                terms.push(Self::read(pod, term, repels, None));
            }
            for term in rules["preferredDuringSchedulingIgnoredDuringExecution"].items() {
                terms.push(Self::read(pod, &term["podAffinityTerm"], repels, Some(term["weight"].int())));
            }
        }
        terms
    }

    fn read(pod: &Value, term: &Value, repels: bool, weight: Option<i64>) -> Self {
        let mut namespaces: Vec<Text> = term["namespaces"].items().iter().map(Value::text).collect();
        if namespaces.is_empty() && term["namespaceSelector"].is_null() {
            namespaces.push(Text::new(pod.namespace()));
        }
        Self {
            repels,
            weight,
            topology_key: term["topologyKey"].text(),
            selector: selector_of(term, pod.labels()),
            namespaces,
            namespace_selector: Selector::from_label_selector(&term["namespaceSelector"]),
        }
    }

    pub fn covers_namespace(&self, namespace: &Value) -> bool {
        self.namespaces.iter().any(|name| name == namespace.name())
            || self.namespace_selector.matches(namespace.labels())
    }
}

/// A term's or a spread constraint's `labelSelector`, narrowed by the pod's own values for its label keys.
pub fn selector_of(term: &Value, labels: &Value) -> Selector {
    let mut selector = Selector::from_label_selector(&term["labelSelector"]);
    for (field, operator) in [("matchLabelKeys", Operator::In), ("mismatchLabelKeys", Operator::NotIn)] {
        for key in term[field].strs() {
            let own =
                labels.get(key).map(|value| Requirement { key: Text::new(key), operator, values: vec![value.text()] });
            let own = own.filter(|own| !selector.requirements.contains(own));
            selector.requirements.extend(own);
        }
    }
    selector
}
