//! Affinity, topology spread and tolerations.

use manifest::Map;

use super::super::field::{Field, Seen};
use super::super::metadata::{self, BAD_OPERATOR};
use super::super::names;
use crate::{Problem, quote};

pub(crate) const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub(crate) const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";
pub(crate) const EFFECTS: &str = "NoSchedule PreferNoSchedule NoExecute";

pub(super) fn affinity(affinity: &Field) {
    let nodes = affinity.at("nodeAffinity");
    nodes.present(REQUIRED).inspect(node_selector);
    for preferred in nodes.each(PREFERRED) {
        weight(&preferred);
        node_term(&preferred.at("preference"), false);
    }
    for pods in ["podAffinity", "podAntiAffinity"].map(|name| affinity.at(name)) {
        pods.each(REQUIRED).for_each(|term| pod_term(&term));
        for preferred in pods.each(PREFERRED) {
            weight(&preferred);
            pod_term(&preferred.at("podAffinityTerm"));
        }
    }
}

fn weight(preferred: &Field) {
    if !(1..=100).contains(&preferred["weight"].int()) {
        preferred.at("weight").invalid_number("must be in the range 1-100");
    }
}

pub(crate) fn node_selector(selector: &Field) {
    let terms = selector.at("nodeSelectorTerms");
    if terms.is_empty() {
        terms.required("must have at least one node selector term");
    }
    terms.each("").for_each(|term| node_term(&term, true));
}

fn node_term(term: &Field, check_values: bool) {
    for expression in term.each("matchExpressions") {
        let values = expression.at("values");
        match expression["operator"].str() {
            "Gt" | "Lt" if values.items().len() == 1 => {}
            "Gt" | "Lt" => values.required("must be specified single value when `operator` is 'Lt' or 'Gt'"),
            _ if metadata::set_operator(&expression) => {}
            _ => expression.at("operator").invalid(BAD_OPERATOR),
        }
        expression.at("key").check(names::qualified);
        values.each("").filter(|_| check_values).for_each(|value| _ = value.check(names::label_value));
    }
    for expression in term.each("matchFields") {
        let values = expression.at("values");
        match expression["operator"].str() {
            "In" | "NotIn" if values.items().len() == 1 => {}
            "In" | "NotIn" => {
                values.required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector")
            }
            _ => expression.at("operator").invalid(BAD_OPERATOR),
        }
        if expression["key"] == "metadata.name" {
            values.each("").for_each(|value| _ = value.check(names::subdomain));
        } else {
            expression.at("key").invalid("not a valid field selector key");
        }
    }
}

fn pod_term(term: &Field) {
    metadata::selector(&term.at("labelSelector"));
    metadata::selector(&term.at("namespaceSelector"));
    term["namespaces"].strs().for_each(|name| _ = term.at("namespace").check_text(name, names::label));
    label_keys(term);
    topology_key(term).check(names::qualified);
}

fn topology_key<'a>(term: &'a Field) -> Field<'a> {
    let key = term.at("topologyKey");
    if key.is_empty() {
        key.required("can not be empty");
    }
    key
}

fn label_keys(term: &Field) {
    let selector = &term["labelSelector"];
    for keys in ["matchLabelKeys", "mismatchLabelKeys"].into_iter().filter_map(|name| term.present(name)) {
        if selector.is_null() {
            keys.forbidden("must not be specified when labelSelector is not set");
        } else {
            keys.each("").for_each(|key| _ = key.check(names::qualified));
        }
    }
    // By now a Pod's own label has been merged into the selector, so a clash is a key that is there twice.
    let mut selected: Seen = selector["matchLabels"].entries().iter().map(|(key, _)| key.clone()).collect();
    let expressions = selector["matchExpressions"].items().iter();
    let twice: Seen =
        expressions.map(|expression| expression["key"].text()).filter(|key| !selected.insert(key.clone())).collect();
    let last_places: Map = term["matchLabelKeys"].strs().zip(0_usize..).collect();
    for (key, index) in last_places.entries().iter().filter(|(key, _)| twice.contains(key)) {
        let index = index.int() as usize;
        term.item("", index).invalid_text(key, "exists in both matchLabelKeys and labelSelector");
    }
    let mismatched: Seen = term["mismatchLabelKeys"].strs().map(Into::into).collect();
    for key in term.each("matchLabelKeys").filter(|key| mismatched.contains(key.str())) {
        key.invalid("exists in both matchLabelKeys and mismatchLabelKeys");
    }
}

pub(super) fn spread(spec: &Field) {
    let constraints = spec.at("topologySpreadConstraints");
    let pair =
        |item: &manifest::Value| format!("{{{}, {}}}", item["topologyKey"].str(), item["whenUnsatisfiable"].str());
    // Of two alike, the earlier is blamed.
    let mut later = Seen::new();
    let mut repeats: Vec<bool> =
        constraints.items().iter().rev().map(|item| !later.insert(pair(item).into())).collect();
    for constraint in constraints.each("") {
        constraint.at("maxSkew").above_zero();
        topology_key(&constraint);
        let action = constraint.at("whenUnsatisfiable");
        action.one_of("DoNotSchedule ScheduleAnyway");
        if repeats.pop() == Some(true) {
            constraint.at("{topologyKey, whenUnsatisfiable}").report(
                Problem::Duplicate,
                Some(&quote(&pair(&constraint))),
                "",
            );
        }
        if let Some(domains) = constraint.present("minDomains") {
            domains.above_zero();
            if *action != "DoNotSchedule" {
                domains.invalid(&format!(
                    "can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {}",
                    action.str()
                ));
            }
        }
        constraint.at("nodeAffinityPolicy").one_of_if_set("Honor Ignore");
        constraint.at("nodeTaintsPolicy").one_of_if_set("Honor Ignore");
        label_keys(&constraint);
        metadata::selector(&constraint.at("labelSelector"));
    }
}

pub(crate) fn tolerations(tolerations: &Field) {
    for toleration in tolerations.each("") {
        let (operator, effect) = (toleration.at("operator").typed(), toleration.at("effect").typed());
        toleration.at("key").check_unless_empty(names::qualified);
        if toleration["key"].is_empty() && *operator != "Exists" {
            operator
                .invalid("operator must be Exists when `key` is empty, which means \"match all values and all keys\"");
        }
        if toleration["tolerationSeconds"].is_set() && *effect != "NoExecute" {
            effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
        }
        let value = toleration.alias("operator", &toleration.value["value"]);
        match operator.str() {
            "" | "Equal" => joined(&value, names::label_value),
            "Exists" if value.is_empty() => {}
            "Exists" => value.invalid_text(value.str(), "value must be empty when `operator` is 'Exists'"),
            _ => operator.unsupported("Equal Exists"),
        }
        effect.one_of_if_set(EFFECTS);
    }
}

/// All of a rule's complaints as one error.
pub(crate) fn joined(field: &Field, rule: names::Rule) {
    let complaints = rule(field.str());
    if !complaints.is_empty() {
        field.invalid_text(field.str(), &complaints.join(";"));
    }
}
