//! HorizontalPodAutoscalers, as autoscaling/v2.

use super::field::{Field, among};
use super::names;
use super::pod::resources;
use crate::Quantity;

/// Each metric type with the field that describes it, in the order in which they are looked for.
const SOURCES: [(&str, &str); 5] = [
    ("Object", "object"),
    ("External", "external"),
    ("Pods", "pods"),
    ("Resource", "resource"),
    ("ContainerResource", "containerResource"),
];

pub(super) fn spec(spec: &Field) {
    let (min, max) = (spec.at("minReplicas"), spec.at("maxReplicas"));
    if min.int() < 1 {
        min.invalid_number("must be greater than or equal to 1");
    }
    if max.int() < 1 {
        max.invalid_number("must be greater than 0");
    }
    if max.int() < min.int() {
        max.invalid_number("must be greater than or equal to `minReplicas`");
    }
    let target = spec.at("scaleTargetRef");
    reference(&target, target["kind"] != "ReplicationController");
    spec.each("metrics").for_each(|item| metric(&item));
    if min.int() == 0 && !spec["metrics"].items().iter().any(|item| among(item["type"].str(), "Object External")) {
        spec.at("metrics")
            .forbidden("must specify at least one Object or External metric to support scaling to zero replicas");
    }
    spec.present("behavior.scaleUp").inspect(scaling_rules);
    spec.present("behavior.scaleDown").inspect(scaling_rules);
}

fn reference(reference: &Field, needs_group: bool) {
    reference.at("kind").need_valid(names::path_segment);
    reference.at("name").need_valid(names::path_segment);
    let version = reference.at("apiVersion");
    if version.str().matches('/').count() > 1 {
        version.invalid(&format!("unexpected GroupVersion string: {}", version.str()));
    } else if needs_group && version.str().find('/').unwrap_or(0) == 0 {
        version.invalid("apiVersion must specify API group");
    }
}

fn named(field: &Field, what: &str) -> bool {
    if field.is_empty() {
        field.required(&format!("must specify a {what}"));
    }
    !field.is_empty()
}

fn metric(metric: &Field) {
    let kind = metric.at("type");
    named(&kind, "metric source type");
    kind.one_of("ContainerResource External Object Pods Resource");
    let present: Vec<&str> = SOURCES.iter().map(|(_, name)| *name).filter(|name| metric[*name].is_set()).collect();
    present.first().inspect(|name| source(name, &metric.at(name)));
    let expected = SOURCES.iter().find(|(known, _)| *kind == *known).map(|(_, name)| *name);
    if let Some(name) = expected.filter(|name| metric[*name].is_null()) {
        metric.at(name).required("must populate information for the given metric source");
    }
    for name in present.iter().filter(|name| present.len() > 1 && Some(**name) != expected) {
        metric.at(name).forbidden("must populate the given metric source only");
    }
}

fn source(name: &str, source: &Field) {
    if name == "object" {
        reference(&source.at("describedObject"), false);
    }
    if among(name, "resource containerResource") {
        let resource = source.at("name");
        if named(&resource, "resource name") && name == "containerResource" {
            resources::container_name(&resource, resource.str());
        }
        if name == "containerResource" && named(&source.at("container"), "container") {
            source.at("container").check(names::label);
        }
    } else if named(&source.at("metric.name"), "metric name") {
        source.at("metric.name").check(names::path_segment);
    }
    let target = source.at("target");
    let (value, average, utilization) =
        (target.at("value"), target.at("averageValue"), target.at("averageUtilization"));
    named(&target.at("type"), "metric target type");
    if !among(target["type"].str(), "Utilization Value AverageValue") {
        target.at("type").invalid("must be either Utilization, Value, or AverageValue");
    }
    for amount in
        [&value, &average].into_iter().filter(|amount| amount.is_set() && Quantity::of(amount) <= Quantity::ZERO)
    {
        amount.invalid("must be positive");
    }
    if utilization.is_set() && utilization.int() < 1 {
        utilization.invalid("must be greater than 0");
    }
    match (name, value.is_set(), average.is_set(), utilization.is_set()) {
        ("object", false, false, _) => average.required("must set either a target value or averageValue"),
        ("external", false, false, _) => {
            average.required("must set either a target value for metric or a per-pod target")
        }
        ("external", true, true, _) => {
            value.forbidden("may not set both a target value for metric and a per-pod target")
        }
        ("pods", _, false, _) => average.required("must specify a positive target averageValue"),
        ("object" | "external" | "pods", ..) => {}
        (_, _, false, false) => utilization.required("must set either a target raw value or a target utilization"),
        (_, _, true, true) => average.forbidden("may not set both a target raw value and a target utilization"),
        _ => {}
    }
}

fn at_most(field: &Field, limit: i64) {
    if field.int() > limit {
        field.invalid(&format!("must be less than or equal to {limit}"));
    }
}

fn scaling_rules(rules: &Field) {
    let window = rules.at("stabilizationWindowSeconds");
    if window.int() < 0 {
        window.invalid("must be greater than or equal to zero");
    }
    at_most(&window, 3600);
    rules.at("selectPolicy").one_of_if_set("Disabled Max Min");
    if rules["policies"].is_empty() || rules.at("policies").was_sent_empty() {
        rules.at("policies").required("must specify at least one Policy");
    }
    for policy in rules.each("policies") {
        policy.at("type").one_of("Percent Pods");
        policy.at("value").above_zero();
        policy.at("periodSeconds").above_zero();
        at_most(&policy.at("periodSeconds"), 1800);
    }
}
