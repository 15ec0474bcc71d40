//! Whether a pod may be on a node at all: taints, the node selector and node affinity.
//! The scheduler, the DaemonSet controller and the kubelet ask the same questions.

use api::{Object, Requirement};
use manifest::{Value, object};

use super::Obstacle;

pub fn tolerates(toleration: &Value, taint: &Value) -> bool {
    let covers = |field: &str| toleration[field].is_empty() || toleration[field] == taint[field];
    covers("key")
        && covers("effect")
        && (toleration["operator"] == "Exists" || toleration["value"].str() == taint["value"].str())
}

pub fn is_tolerated(tolerations: &Value, taint: &Value) -> bool {
    tolerations.items().iter().any(|toleration| tolerates(toleration, taint))
}

pub fn tolerates_cordon(tolerations: &Value) -> bool {
    is_tolerated(tolerations, &object! { "key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule" })
}

/// The first of `taints` that keeps a new pod away.
pub fn taint_obstacle(tolerations: &Value, taints: &Value) -> Option<Obstacle> {
    let taint = taints
        .items()
        .iter()
        .find(|taint| taint["effect"] != "PreferNoSchedule" && !is_tolerated(tolerations, taint))?;
    Some(Obstacle::Taint { key: taint["key"].text(), value: taint["value"].text(), effect: taint["effect"].text() })
}

pub fn required_terms(spec: &Value) -> &Value {
    spec.at("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms")
}

/// What in the pod spec's `nodeSelector` or required node affinity the node does not meet.
pub fn selector_obstacle(spec: &Value, node: &Value) -> Option<Obstacle> {
    let labels = node.labels();
    if let Some((key, wanted)) =
        spec["nodeSelector"].entries().iter().find(|(key, wanted)| labels[key.as_str()] != *wanted)
    {
        let found = labels.get(key).map(Value::text);
        return Some(Obstacle::NodeSelector { key: key.clone(), wanted: wanted.text(), found });
    }
    let terms = required_terms(spec);
    let unmet = || terms.items().iter().filter_map(|term| unmet(term, node)).map(|unmet| unmet.to_string()).collect();
    (!any_term_matches(terms, node)).then(|| Obstacle::NodeAffinity { unmet: unmet() })
}

/// For `nodeSelectorTerms`, which select every node when they are missing.
pub fn any_term_matches(terms: &Value, node: &Value) -> bool {
    terms.is_null() || terms.items().iter().any(|term| term_matches(term, node))
}

pub fn term_matches(term: &Value, node: &Value) -> bool {
    !(term["matchExpressions"].is_empty() && term["matchFields"].is_empty()) && unmet(term, node).is_none()
}

fn unmet(term: &Value, node: &Value) -> Option<Requirement> {
    let read = |field: &str| term[field].items().iter().map(Requirement::from_expression);
    read("matchExpressions")
        .find(|requirement| !requirement.matches(node.labels()))
        .or_else(|| read("matchFields").find(|requirement| !requirement.accepts(Some(node.name()))))
}

/// The only nodes that the pod's affinity can match, if every term lists them by name.
pub fn named_nodes(spec: &Value) -> Option<Vec<&str>> {
    let terms = required_terms(spec).as_list().filter(|terms| !terms.is_empty())?;
    let mut names = Vec::new();
    for term in terms {
        let mut lists = term["matchFields"].items().iter().filter(|field| field["operator"] == "In");
        let first = lists.next()?;
        let is_in_all = |name: &&str| lists.clone().all(|list| list["values"].strs().any(|other| other == *name));
        names.extend(first["values"].strs().filter(is_in_all));
    }
    Some(names)
}
