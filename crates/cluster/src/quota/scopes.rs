//! A quota with scopes counts only the objects that are within all of them.

use api::qos::{self, Class};
use api::{Kind, Requirement};
use manifest::{Value, object};

pub(super) fn cover(quota: &Value, kind: Kind, object: &Value) -> bool {
    let spec = &quota["spec"];
    spec["scopes"].items().iter().all(|name| covers(&object! { "scopeName": name, "operator": "Exists" }, kind, object))
        && spec["scopeSelector"]["matchExpressions"].items().iter().all(|scope| covers(scope, kind, object))
}

fn covers(scope: &Value, kind: Kind, object: &Value) -> bool {
    let spec = &object["spec"];
    let selects =
        |class: &Value| Requirement::from_expression(scope).accepts(class.as_str().filter(|name| !name.is_empty()));
    match (kind, scope["scopeName"].str()) {
        (Kind::POD, "Terminating") => spec["activeDeadlineSeconds"].is_set(),
        (Kind::POD, "NotTerminating") => spec["activeDeadlineSeconds"].is_null(),
        (Kind::POD, "BestEffort") => qos::class(object) == Class::BestEffort,
        (Kind::POD, "NotBestEffort") => qos::class(object) != Class::BestEffort,
        (Kind::POD, "PriorityClass") => selects(&spec["priorityClassName"]),
        (Kind::POD, "CrossNamespacePodAffinity") => looks_across_namespaces(&spec["affinity"]),
        (Kind::PERSISTENT_VOLUME_CLAIM, "VolumeAttributesClass") => selects(&spec["volumeAttributesClassName"]),
        _ => false,
    }
}

fn looks_across_namespaces(affinity: &Value) -> bool {
    ["podAffinity", "podAntiAffinity"].into_iter().any(|side| {
        let preferred = affinity[side]["preferredDuringSchedulingIgnoredDuringExecution"]
            .items()
            .iter()
            .map(|weighted| &weighted["podAffinityTerm"]);
        let mut terms =
            affinity[side]["requiredDuringSchedulingIgnoredDuringExecution"].items().iter().chain(preferred);
        terms.any(|term| !term["namespaces"].is_empty() || term["namespaceSelector"].is_set())
    })
}
