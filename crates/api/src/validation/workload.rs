//! The controllers that keep pods running: their selectors, templates and update strategies.

use manifest::{Value, object};

use super::field::{Field, Seen};
use super::{go_json, metadata, names, pod, storage};
use crate::{Problem, Selector};

const MISMATCH: &str = "`selector` does not match template `labels`";

/// A count or a percentage. Returns its number, which is zero if it has none.
pub(super) fn count_or_percent(field: &Field) -> i64 {
    if field.as_str().is_some() {
        field.typed().check(names::percent);
    } else if field.int() < 0 {
        field.invalid("must be greater than or equal to 0");
    }
    percentage(field).or(field.str().parse().ok()).unwrap_or(field.int())
}

fn percentage(value: &Value) -> Option<i64> {
    value.str().strip_suffix('%')?.parse().ok()
}

pub(super) fn at_most_everything(field: &Field) {
    if percentage(field) > Some(100) {
        field.invalid("must not be greater than 100%");
    }
}

/// A missing selector matches nothing.
pub(super) fn selects_template(spec: &Field, selector: &Value) {
    let labels = spec.at("template.metadata.labels");
    if !Selector::from_label_selector(selector).matches(&labels) {
        labels.invalid_as("", MISMATCH);
    }
}

/// Returns whether the selector can be used, without which the template is not looked at.
fn selector(spec: &Field, owner: &str, unusable: &str) -> bool {
    let selector = spec.at("selector");
    let usable = metadata::selector(&selector);
    if selector.is_null() {
        selector.required("");
    } else if selector.is_empty() {
        selector.invalid(&format!("empty selector is invalid for {owner}"));
    } else if !usable {
        selector.invalid_as("Selector", unusable);
    }
    usable
}

fn runs_forever(spec: &Field, owner: &str) {
    spec.at("template.spec.restartPolicy").one_of("Always");
    spec.forbid_all(
        "template.spec.activeDeadlineSeconds",
        &format!("activeDeadlineSeconds in {owner} is not Supported"),
    );
}

fn replicated_template(spec: &Field) {
    if selector(spec, "deployment", "invalid label selector") {
        selects_template(spec, &spec["selector"]);
        pod::template(&spec.at("template"));
        runs_forever(spec, "ReplicaSet");
    }
}

fn fixed_selector(object: &Field, old: Option<&Value>) {
    old.inspect(|old| object.immutable(old, "spec.selector", "Selector"));
}

fn unknown_strategy(strategy: &Field, choices: &str) {
    let detail = format!("supported values: {choices}");
    strategy.report(Problem::NotSupported, Some(&go_json::compact("Strategy", strategy)), &detail);
}

pub(super) fn deployment(object: &Field, old: Option<&Value>) {
    let spec = object.at("spec");
    spec.not_negative("replicas");
    replicated_template(&spec);
    let strategy = spec.at("strategy");
    match strategy["type"].str() {
        "Recreate" => strategy.forbid_all("rollingUpdate", "may not be specified when strategy `type` is 'Recreate'"),
        "RollingUpdate" => {
            let unavailable = strategy.at("rollingUpdate.maxUnavailable");
            if [count_or_percent(&unavailable), count_or_percent(&strategy.at("rollingUpdate.maxSurge"))] == [0, 0] {
                unavailable.invalid("may not be 0 when `maxSurge` is 0");
            }
            at_most_everything(&unavailable);
        }
        _ => unknown_strategy(&strategy, r#""Recreate", "RollingUpdate""#),
    }
    spec.not_negative("minReadySeconds revisionHistoryLimit progressDeadlineSeconds");
    if spec["progressDeadlineSeconds"].int() <= spec["minReadySeconds"].int() {
        spec.at("progressDeadlineSeconds").invalid("must be greater than minReadySeconds");
    }
    fixed_selector(object, old);
}

pub(super) fn replica_set(object: &Field, old: Option<&Value>) {
    let spec = object.at("spec");
    spec.not_negative("replicas minReadySeconds");
    replicated_template(&spec);
    fixed_selector(object, old);
}

pub(super) fn replication_controller(spec: &Field) {
    spec.not_negative("minReadySeconds");
    spec.need_all("selector");
    spec.not_negative("replicas");
    if spec.at("template").need() {
        selects_template(spec, &object! {"matchLabels": &spec["selector"]});
        pod::template(&spec.at("template"));
        runs_forever(spec, "ReplicationController");
    }
}

pub(super) fn daemon_set(object: &Field, old: Option<&Value>) {
    fixed_selector(object, old);
    let spec = object.at("spec");
    let selector = spec.at("selector");
    if metadata::selector(&selector) {
        selects_template(&spec, &selector);
    }
    if selector.is_set() && selector.is_empty() {
        selector.invalid("empty selector is invalid for daemonset");
    }
    pod::template(&spec.at("template"));
    runs_forever(&spec, "DaemonSet");
    spec.not_negative("minReadySeconds");
    let strategy = spec.at("updateStrategy");
    match strategy["type"].str() {
        "OnDelete" => {}
        "RollingUpdate" => {
            let (unavailable, surge) =
                (strategy.at("rollingUpdate.maxUnavailable"), strategy.at("rollingUpdate.maxSurge"));
            let in_use = [&unavailable, &surge].map(|field| count_or_percent(field) != 0);
            at_most_everything(&unavailable);
            at_most_everything(&surge);
            match in_use {
                [true, true] => surge.invalid("may not be set when maxUnavailable is non-zero"),
                [false, false] => unavailable.required("cannot be 0 when maxSurge is 0"),
                _ => {}
            }
        }
        _ => unknown_strategy(&strategy, r#""RollingUpdate", "OnDelete""#),
    }
    spec.not_negative("revisionHistoryLimit");
}

pub(super) fn stateful_set(spec: &Field, old: Option<&Value>) {
    let policy = spec.at("podManagementPolicy");
    if *policy != "OrderedReady" && *policy != "Parallel" {
        policy.invalid("must be 'OrderedReady' or 'Parallel'");
    }
    let strategy = spec.at("updateStrategy");
    match (strategy["type"].str(), strategy.present("rollingUpdate")) {
        ("OnDelete", Some(rolling)) => {
            rolling.invalid_as("Partition", "only allowed for updateStrategy 'RollingUpdate'")
        }
        ("OnDelete" | "RollingUpdate", _) => strategy.not_negative("rollingUpdate.partition"),
        _ => strategy.invalid_as("OrderedStrategy", "must be 'RollingUpdate' or 'OnDelete'"),
    }
    spec.at("persistentVolumeClaimRetentionPolicy.whenDeleted").one_of("Retain Delete");
    spec.at("persistentVolumeClaimRetentionPolicy.whenScaled").one_of("Retain Delete");
    if old.is_none() {
        spec.each("volumeClaimTemplates").for_each(|claim| storage::claim_spec(&claim.at("spec")));
    }
    spec.not_negative("replicas minReadySeconds ordinals.start");
    if old.is_none() {
        spec.at("serviceName").check_unless_empty(names::label);
    }
    if selector(spec, "statefulset", "") {
        selects_template(spec, &spec["selector"]);
        pod::template(&spec.alias("template", &with_claims(spec)));
    }
    runs_forever(spec, "StatefulSet");
    let fixed = ["selector", "serviceName", "podManagementPolicy", "volumeClaimTemplates"];
    if old.is_some_and(|old| fixed.iter().any(|field| !pod::update::same(&spec[*field], &old["spec"][*field]))) {
        spec.forbidden(
            "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', \
             'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
        );
    }
}

/// The template with a volume for each claim template, ahead of its own volumes and replacing any of the same name.
fn with_claims(spec: &Value) -> Value {
    let mut names = Seen::new();
    let claims = spec["volumeClaimTemplates"].items().iter().map(|claim| claim.at("metadata.name").text());
    let mut volumes: Vec<Value> = claims
        .filter(|name| names.insert(name.clone()))
        .map(|name| object! {"name": &name, "persistentVolumeClaim": object! {"claimName": &name}})
        .collect();
    let mut template = spec["template"].clone();
    volumes
        .extend(template.at("spec.volumes").items().iter().filter(|own| !names.contains(own["name"].str())).cloned());
    template.set("spec.volumes", volumes);
    // The controller overwrites these.
    template.set("spec.hostname", Value::Null);
    template.set("spec.subdomain", Value::Null);
    template
}
