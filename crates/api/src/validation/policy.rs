//! LimitRanges, ResourceQuotas and PodDisruptionBudgets.

use manifest::Value;

use super::field::{Field, Seen, among};
use super::pod::resources::{self, COMPUTE_QUOTAS};
use super::workload::{at_most_everything, count_or_percent};
use super::{metadata, names};
use crate::Quantity;

pub(super) fn limit_range(spec: &Field) {
    let mut types = Seen::new();
    for item in spec.each("limits") {
        let kind = item.at("type").typed();
        if kind.check(names::qualified)
            && !kind.str().contains('/')
            && !among(kind.str(), "Pod Container PersistentVolumeClaim")
        {
            kind.invalid("must be a standard limit type or fully qualified");
        }
        kind.unique(&mut types);
        let mut named = Seen::new();
        for list in ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"] {
            let has_storage = item["min"]["storage"].is_set() || item["max"]["storage"].is_set();
            if list == "maxLimitRequestRatio" && *kind == "PersistentVolumeClaim" && !has_storage {
                item.at("limits")
                    .required("either minimum or maximum storage value is required, but neither was provided");
            }
            if *kind == "Pod" && list.starts_with("default") {
                item.forbid_all(list, "may not be specified when `type` is 'Pod'");
                continue;
            }
            for (name, field) in item.each_entry(list) {
                if among(kind.str(), "Pod Container") {
                    resources::container_name(&field.typed(), name);
                } else {
                    resources::any_name(&field.typed(), name);
                }
                named.insert(name.into());
            }
        }
        named.iter().for_each(|name| bounds(&item, name));
    }
}

/// Pairs of lists whose first may not exceed the second; then the list that is blamed, and the one whose value is shown.
const ORDER: [[&str; 4]; 6] = [
    ["min", "max", "min", "min"],
    ["min", "defaultRequest", "defaultRequest", "defaultRequest"],
    ["defaultRequest", "max", "defaultRequest", "defaultRequest"],
    ["defaultRequest", "default", "defaultRequest", "defaultRequest"],
    ["min", "default", "default", "min"],
    ["default", "max", "default", "max"],
];

fn bounds(item: &Field, name: &str) {
    let text = |list: &str| item[list][name].str();
    let amount = |list: &str| {
        Quantity::read(&item[list][name]).filter(|_| item["type"] != "Pod" || !list.starts_with("default"))
    };
    for [low, high, blamed, shown] in ORDER {
        if amount(high).is_some() && amount(low) > amount(high) {
            let noun = |list| match list {
                "defaultRequest" => "default request",
                "default" if low == "defaultRequest" => "default limit",
                other => other,
            };
            let detail =
                format!("{} value {} is greater than {} value {}", noun(low), text(low), noun(high), text(high));
            item.key(blamed, name).invalid_text(text(shown), &detail);
        }
    }
    if let Some(ratio) = amount("maxLimitRequestRatio") {
        let field = item.key("maxLimitRequestRatio", name);
        if ratio < Quantity::from_units(1) {
            field.invalid(&format!("ratio {} is less than 1", field.str()));
        }
        if let (Some(min), Some(max)) = (amount("min"), amount("max")) {
            let fits = [min, max].iter().all(|amount| amount.server_units() < i64::MAX / 1000);
            let [min, max] = [min, max].map(if fits { Quantity::server_millis } else { Quantity::server_units });
            let widest = max as f64 / min as f64;
            if ratio.to_f64() > widest {
                field.invalid(&format!("ratio {} is greater than max/min = {widest:.6}", field.str()));
            }
        }
    }
    if let (Some(limit), Some(request)) = (amount("default"), amount("defaultRequest"))
        && limit != request
        && !resources::can_overcommit(name)
    {
        let detail = format!(
            "default value {} must equal to defaultRequest value {} in {name}",
            text("default"),
            text("defaultRequest")
        );
        item.key("defaultRequest", name).invalid(&detail);
    }
}

const POD_SCOPES: &str = "Terminating NotTerminating BestEffort NotBestEffort CrossNamespacePodAffinity";
const MISAPPLIED: &str = "unsupported scope applied to resource";

fn is_scope(scope: &str) -> bool {
    among(scope, POD_SCOPES) || among(scope, "PriorityClass VolumeAttributesClass")
}

fn can_track(scope: &str, hard: &Value) -> bool {
    let tracks = |name: &str| match scope {
        "BestEffort" => name == "pods",
        "VolumeAttributesClass" => among(name, "persistentvolumeclaims requests.storage"),
        _ => !is_scope(scope) || name == "pods" || among(name, COMPUTE_QUOTAS),
    };
    hard.entries().iter().all(|(name, _)| !resources::is_standard_quota(name) || tracks(name))
}

fn conflict(scopes: &[&str]) -> bool {
    [["BestEffort", "NotBestEffort"], ["Terminating", "NotTerminating"]]
        .iter()
        .any(|pair| pair.iter().all(|scope| scopes.contains(scope)))
}

pub(super) fn quota(quota: &Field, old: Option<&Value>) {
    let spec = quota.at("spec");
    for (name, field) in spec.each_entry("hard") {
        resources::any_name(&field.typed(), name);
        if !name.contains('/') && !resources::is_standard_quota(name) {
            field.typed().invalid_text(name, "must be a standard resource for quota");
        }
        resources::amount(&field, name);
    }
    let scopes = spec.at("scopes");
    let mut seen = Seen::new();
    for scope in scopes.strs().filter(|scope| seen.insert(if is_scope(scope) { *scope } else { "" }.into())) {
        if !is_scope(scope) {
            scopes.invalid("unsupported scope");
        } else if !can_track(scope, &spec["hard"]) {
            scopes.invalid(MISAPPLIED);
        }
    }
    if conflict(&scopes.strs().collect::<Vec<_>>()) {
        scopes.invalid("conflicting scopes");
    }
    scope_selector(&spec);
    let set_of = |scopes: &Value| scopes.items().iter().map(Value::text).collect::<Seen>();
    if old.is_some_and(|old| set_of(old.at("spec.scopes")) != set_of(&scopes)) {
        scopes.invalid_as("", "field is immutable");
    }
}

fn scope_selector(spec: &Field) {
    let expressions = spec.at("scopeSelector.matchExpressions");
    let mut misapplied = false;
    for expression in expressions.items().iter().map(|item| expressions.holding(item)) {
        let (scope, operator, values) =
            (expression["scopeName"].str(), expression.at("operator"), expression.at("values"));
        if !is_scope(scope) {
            expression.at("scopeName").invalid("unsupported scope");
        } else if !misapplied && !can_track(scope, &spec["hard"]) {
            misapplied = true;
            expressions.holding(&spec["scopeSelector"]).invalid_as("Scopes", MISAPPLIED);
        }
        if among(scope, POD_SCOPES) && *operator != "Exists" {
            operator.invalid(
                "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, \
                 ResourceQuotaScopeNotTerminating, \
                 ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity",
            );
        }
        match (operator.str(), values.is_empty()) {
            ("In" | "NotIn", true) => {
                values.required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector")
            }
            ("Exists" | "DoesNotExist", false) => {
                values.invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
            }
            ("In" | "NotIn" | "Exists" | "DoesNotExist", _) => {}
            _ => operator.invalid(metadata::BAD_OPERATOR),
        }
    }
    if conflict(&expressions.items().iter().map(|item| item["scopeName"].str()).collect::<Vec<_>>()) {
        expressions.holding(&spec["scopes"]).invalid_as("", "conflicting scopes");
    }
}

pub(super) fn disruption_budget(spec: &Field) {
    if spec["minAvailable"].is_set() && spec["maxUnavailable"].is_set() {
        spec.invalid_as("Budget", "minAvailable and maxUnavailable cannot be both set");
    }
    for bound in [spec.at("minAvailable"), spec.at("maxUnavailable")] {
        count_or_percent(&bound);
        at_most_everything(&bound);
    }
    metadata::selector(&spec.at("selector"));
    spec.at("unhealthyPodEvictionPolicy").one_of_if_set("AlwaysAllow IfHealthyBudget");
}
