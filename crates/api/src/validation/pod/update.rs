//! What may change in a Pod that exists: by a plain update, by a resize, and by adding ephemeral containers.

use manifest::{Text, Value, object};

use super::super::diff;
use super::super::field::{Field, Seen};
use crate::qos::{self, Qos};
use crate::resources::ResourceList;
use crate::strategy::APP_ARMOR_ANNOTATION;

const MUTABLE: &str = "pod updates may not change fields other than `spec.containers[*].image`,\
    `spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing \
    tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";

const LISTS: [&str; 2] = ["containers", "initContainers"];

pub(crate) fn plain(pod: &Field, old_pod: &Value) {
    let (spec, old) = (pod.at("spec"), &old_pod["spec"]);
    fixed_annotations(&pod.at("metadata.annotations"), old_pod.at("metadata.annotations"));
    for list in LISTS {
        if spec[list].items().len() != old[list].items().len() {
            return spec.at(list).forbidden("pod updates may not add or remove containers");
        }
    }
    let (deadline, old_deadline) = (spec.at("activeDeadlineSeconds"), old["activeDeadlineSeconds"].as_int());
    if deadline.is_null() && old_deadline.is_some() {
        deadline.invalid_as("", "must not update from a positive integer to nil value");
    } else if !(0..=i64::from(i32::MAX)).contains(&deadline.int()) {
        return deadline.between(0, i32::MAX.into());
    } else if old_deadline.is_some_and(|old| old < deadline.int()) {
        return deadline.invalid("must be less than or equal to previous value");
    }
    let timeless = |toleration: &Value| -> Text {
        ["key", "operator", "value", "effect"].map(|field| toleration[field].str()).join("\n").into()
    };
    let kept: Seen = spec["tolerations"].items().iter().map(timeless).collect();
    if !old["tolerations"].items().iter().all(|toleration| kept.contains(&timeless(toleration))) {
        spec.at("tolerations").forbidden("existing toleration can not be modified except its tolerationSeconds");
    }
    let old_gates: Seen = old["schedulingGates"].items().iter().map(|gate| gate["name"].text()).collect();
    for gate in spec.each("schedulingGates") {
        let name = gate["name"].str();
        if !old_gates.contains(name) {
            gate.at("name").forbidden(&format!("only deletion is allowed, but found new scheduling gate '{name}'"));
        }
    }
    // With every permitted change undone, the two specs must be the same.
    let mut rest = spec.value.clone();
    for list in LISTS {
        rest.each_mut(list).iter_mut().zip(old[list].items()).for_each(|(new, old)| new.set("image", &old["image"]));
    }
    for field in ["activeDeadlineSeconds", "tolerations", "schedulingGates"] {
        rest.set(field, &old[field]);
    }
    if old["schedulingGates"].is_set() {
        narrowed_placement(&spec, old, &mut rest);
    }
    if !same(&rest, old) {
        let mut rest = spec.as_if_sent(&rest);
        for field in ["tolerations", "schedulingGates"] {
            rest.set(field, &old[field]);
        }
        for list in LISTS {
            // Defaulting makes room for requests wherever there are limits, even none.
            for container in rest.each_mut(list).iter_mut().filter(|own| own.at("resources.limits").is_set()) {
                container.set_default("resources.requests", object! {});
            }
        }
        spec.forbidden(&format!("{MUTABLE}\n{}", diff::unified("PodSpec", old, &rest)));
    }
}

fn fixed_annotations(new: &Field, old: &Value) {
    for (annotations, verb) in [(old, "remove or update"), (new.value, "add")] {
        for (key, _) in annotations.entries() {
            let what = match key.as_str() {
                "kubernetes.io/config.mirror" => "mirror pod annotation",
                _ if key.starts_with(APP_ARMOR_ANNOTATION) => "AppArmor annotations",
                _ => continue,
            };
            if new.get(key) != old.get(key) && (verb == "add") == old.get(key).is_none() {
                new.key("", key).forbidden(&format!("may not {verb} {what}"));
            }
        }
    }
}

/// A pod that still waits at a scheduling gate may be confined to fewer nodes.
fn narrowed_placement(spec: &Field, old: &Value, rest: &mut Value) {
    let selector = spec.at("nodeSelector");
    if old["nodeSelector"].entries().iter().any(|(key, value)| selector[key.as_str()] != *value) {
        selector.invalid_as("", "only additions to spec.nodeSelector are allowed (no mutations or deletions)");
    }
    let path = "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms";
    let (terms, old_terms) = (spec.at(path), old.at(path).items());
    if !old_terms.is_empty() && terms.items().len() != old_terms.len() {
        terms.invalid_as("NodeTerm", "no additions/deletions to non-empty NodeSelectorTerms list are allowed");
    } else {
        for (term, old_term) in terms.each("").zip(old_terms) {
            if !["matchExpressions", "matchFields"]
                .iter()
                .all(|list| term[*list].items().starts_with(old_term[*list].items()))
            {
                term.invalid_as("NodeTerm", "only additions are allowed (no mutations or deletions)");
            }
        }
    }
    rest.set("nodeSelector", &old["nodeSelector"]);
    rest.set("affinity.nodeAffinity", old.at("affinity.nodeAffinity"));
    if rest["affinity"].is_empty() && old["affinity"].is_null() {
        rest.remove("affinity");
    }
}

/// Equality as Kubernetes sees it: `1Gi` and `1073741824` are the same amount.
pub(crate) fn same(new: &Value, old: &Value) -> bool {
    match (new, old) {
        _ if new == old => true,
        (Value::List(new), Value::List(old)) => {
            new.len() == old.len() && new.iter().zip(old.iter()).all(|(a, b)| same(a, b))
        }
        (Value::Map(_), Value::Map(_)) => {
            new.entries().len() == old.entries().len()
                && new.entries().iter().all(|(key, new)| {
                    let old = &old[key.as_str()];
                    match key.as_str() {
                        "requests" | "limits" | "overhead" if new.as_map().is_some() => {
                            ResourceList::read(new) == ResourceList::read(old)
                        }
                        _ => same(new, old),
                    }
                })
        }
        _ => false,
    }
}

/// Why no resize of this pod is even looked at.
pub(crate) fn unresizable(pod: &Value) -> Option<&'static str> {
    if pod.at("metadata.annotations")["kubernetes.io/config.mirror"].is_set() {
        Some("static pods cannot be resized")
    } else if pod.at("spec.os.name") == "windows" {
        Some("windows pods cannot be resized")
    } else {
        (!pod.at("spec.resources").is_empty()).then_some("pods with pod-level resources cannot be resized")
    }
}

pub(crate) fn resize(pod: &Field, old_pod: &Value) {
    let (spec, old) = (pod.at("spec"), &old_pod["spec"]);
    if Qos::of(pod).class != qos::class(old_pod) {
        spec.invalid_text(qos::class(old_pod).name(), "Pod QOS Class may not change as a result of resizing");
    }
    let before = pod.error_count();
    for list in LISTS {
        if spec[list].items().len() != old[list].items().len() {
            spec.at(list).forbidden(&format!("{list} may not be added or removed on resize"));
            continue;
        }
        for (container, _) in spec.each(list).zip(old[list].items()).filter(|(new, old)| new["name"] != old["name"]) {
            container.at("name").forbidden(&format!("{list} may not be renamed or reordered on resize"));
        }
    }
    if pod.error_count() > before {
        return;
    }
    let is_resizable = |list: &str, container: &Value| list == "containers" || container["restartPolicy"] == "Always";
    for list in LISTS {
        for (container, old) in spec.each(list).zip(old[list].items()).filter(|(new, _)| is_resizable(list, new)) {
            for (side, path) in [("requests", "resources.requests"), ("limits", "resources.limits")] {
                let amounts = container.at(path);
                if old.at(path).entries().iter().any(|(name, _)| amounts[name.as_str()].is_null()) {
                    amounts.forbidden(&format!("resource {side} cannot be removed"));
                }
            }
        }
    }
    for list in LISTS {
        for (container, old) in spec[list].items().iter().zip(old[list].items()) {
            if !is_resizable(list, container) {
                if !same(&container["resources"], &old["resources"]) {
                    spec.forbidden("resources for non-sidecar init containers are immutable");
                }
            } else if changes_fixed_resources(container, old) || container["resizePolicy"] != old["resizePolicy"] {
                let whose = if list == "containers" { "" } else { " for sidecar containers" };
                spec.forbidden(&format!("only cpu and memory resources{whose} are mutable"));
            }
        }
    }
}

/// Kubernetes does not look at a side that the container had nothing on.
fn changes_fixed_resources(new: &Value, old: &Value) -> bool {
    ["resources.requests", "resources.limits"].into_iter().filter(|path| old.at(path).is_set()).any(|path| {
        let [new, old] = [new, old].map(|container| {
            let mut amounts = ResourceList::read(container.at(path));
            amounts.retain(&|name, _| !qos::RESOURCES.contains(&name));
            amounts
        });
        new != old
    })
}

pub(crate) fn ephemeral_containers(pod: &Field, old_pod: &Value) {
    let list = pod.at("spec.ephemeralContainers");
    for old in old_pod.at("spec.ephemeralContainers").items() {
        let (name, new) = (crate::quote(old["name"].str()), list.find("name", old["name"].str()));
        if new.is_null() {
            list.forbidden(&format!("existing ephemeral containers {name} may not be removed\n"));
        } else if new != old {
            let changes = diff::unified("EphemeralContainer", old, new);
            list.forbidden(&format!("existing ephemeral containers {name} may not be changed\n{changes}"));
        }
    }
}
