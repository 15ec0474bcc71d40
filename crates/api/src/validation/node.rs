//! Nodes, and the classes that say how pods run on them.

use manifest::Value;

use super::field::{Field, Seen};
use super::pod::{placement, resources};
use super::{address, go_json, metadata, names};
use crate::Problem;

const HIGHEST_USER_PRIORITY: i64 = 1_000_000_000;

pub(super) fn node(node: &Field, old: Option<&Value>) {
    let mut seen = Seen::new();
    // Kubernetes reports taints under `metadata`.
    for taint in node.alias("metadata.taints", node.value.at("spec.taints")).each("") {
        taint.at("key").check(names::qualified);
        placement::joined(&taint.at("value"), names::label_value);
        taint.at("effect").need_one_of(placement::EFFECTS);
        if !seen.insert(format!("{}:{}", taint["key"].str(), taint["effect"].str()).into()) {
            let shown = go_json::compact("Taint", &taint);
            taint.report(Problem::Duplicate, Some(&shown), "taints must be unique by key and effect pair");
        }
    }
    for list in [node.at("status.capacity"), node.at("status.allocatable")] {
        list.entries().iter().for_each(|(name, amount)| resources::amount(&list.alias(name, amount), name));
    }
    node.each("spec.podCIDRs").for_each(|range| _ = range.check(address::cidr));
    for (path, name) in [("spec.podCIDRs", "podCIDR"), ("spec.providerID", "providerID")] {
        if old.is_some_and(|old| old.at(path).is_set() && *old.at(path) != *node.at(path)) {
            node.at(path).forbidden(&format!("node updates may not change {name} except from \"\" to valid"));
        }
    }
}

pub(super) fn priority_class(class: &Field, old: Option<&Value>) {
    let (name, value) = (class.at("metadata.name"), class.at("value"));
    if let Some(old) = old {
        if *value != old["value"] {
            value.forbidden("may not be changed in an update.");
        }
        return class.immutable(old, "preemptionPolicy", "");
    }
    let reserved = |why: &str| {
        name.forbidden(&format!(
            "priority class names with 'system-' prefix are reserved for system use only. error: {why}"
        ));
    };
    let built_in = [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];
    match built_in.iter().find(|(known, _)| *name == *known) {
        Some((_, fixed)) if value.int() == *fixed => {}
        Some((known, fixed)) => reserved(&format!("value of {known} PriorityClass must be {fixed}")),
        None if name.str().starts_with("system-") => {
            reserved(&format!("{} is not a known system priority class", name.str()))
        }
        None if value.int() > HIGHEST_USER_PRIORITY => {
            value.forbidden(&format!("maximum allowed value of a user defined priority is {HIGHEST_USER_PRIORITY}"));
        }
        None => {}
    }
    class.at("preemptionPolicy").need_one_of("PreemptLowerPriority Never");
}

pub(super) fn runtime_class(class: &Field, old: Option<&Value>) {
    class.at("handler").check(names::label);
    resources::overhead(&class.alias("overhead", class.value.at("overhead.podFixed")));
    metadata::labels(&class.at("scheduling.nodeSelector"));
    let tolerations = class.at("scheduling.tolerations");
    placement::tolerations(&tolerations.alias("tolerations", &tolerations));
    let mut seen = Seen::new();
    for toleration in tolerations.each("") {
        let shown = go_json::compact("Toleration", &toleration);
        if !seen.insert(shown.as_str().into()) {
            toleration.report(Problem::Duplicate, Some(&shown), "");
        }
    }
    old.inspect(|old| class.immutable(old, "handler", ""));
}
