//! Names, labels, annotations, owners and finalizers.

use manifest::Value;

use super::field::{Field, among};
use super::names::{self, Rule};
use crate::Kind;

const MAX_ANNOTATION_BYTES: usize = 256 * 1024;

/// The rule for a kind's names, and whether its finalizers must be standard or have a domain.
fn conventions(kind: Kind) -> (Rule, bool) {
    match kind {
        Kind::NAMESPACE | Kind::STATEFUL_SET => (names::label, true),
        Kind::SERVICE => (names::service, true),
        Kind::ROLE | Kind::CLUSTER_ROLE | Kind::ROLE_BINDING | Kind::CLUSTER_ROLE_BINDING => {
            (names::path_segment, true)
        }
        Kind::POD_DISRUPTION_BUDGET
        | Kind::EVENT
        | Kind::EVENTS_EVENT
        | Kind::CERTIFICATE_SIGNING_REQUEST
        | Kind::API_SERVICE
        | Kind::IP_ADDRESS => (names::path_segment, false),
        Kind::CUSTOM_RESOURCE_DEFINITION | Kind::RUNTIME_CLASS | Kind::LEASE => (names::subdomain, false),
        _ => (names::subdomain, true),
    }
}

pub(super) fn create(kind: Kind, metadata: &Field) {
    let (rule, strict_finalizers) = conventions(kind);
    let prefix = metadata.at("generateName");
    if !prefix.is_empty() {
        as_prefix(prefix.str(), rule).iter().for_each(|complaint| prefix.invalid(complaint));
    }
    let name = metadata.at("name");
    if name.is_empty() {
        name.required("name or generateName is required");
    } else {
        name.check(rule);
    }
    metadata.at("namespace").check_unless_empty(names::label);
    metadata.not_negative("generation");
    labels_and_annotations(metadata);
    owners(&metadata.at("ownerReferences"));
    let finalizers = metadata.at("finalizers");
    for name in finalizers.strs() {
        finalizers.check_text(name, names::qualified);
    }
    if ["orphan", "foregroundDeletion"].iter().all(|wanted| finalizers.strs().any(|name| name == *wanted)) {
        finalizers.invalid("finalizer orphan and foregroundDeletion cannot be both set");
    }
    if strict_finalizers {
        finalizers.each("").for_each(|finalizer| known_finalizer(&finalizer));
    }
}

/// Checks the start of a name: more will follow, so a final dash is no fault.
pub(super) fn as_prefix(prefix: &str, rule: Rule) -> Vec<String> {
    let mut rest = prefix.chars();
    let masked = rest.next_back() == Some('-') && rest.next_back().is_some();
    if masked { rule(&format!("{}a", rest.as_str())) } else { rule(prefix) }
}

pub(super) fn known_finalizer(name: &Field) {
    if !name.str().contains('/') && !among(name.str(), "kubernetes orphan foregroundDeletion") {
        name.invalid("name is neither a standard finalizer name nor is it fully qualified");
    }
}

pub(super) fn update(metadata: &Field, old: &Value) {
    let is_new = |name: &&str| !old["finalizers"].strs().any(|known| known == *name);
    if old["deletionTimestamp"].is_set() {
        let added: std::collections::BTreeSet<&str> = metadata["finalizers"].strs().filter(is_new).collect();
        if !added.is_empty() {
            let added = added.into_iter().map(crate::quote).collect::<Vec<_>>().join(", ");
            let rule = "no new finalizers can be added if the object is being deleted";
            metadata.at("finalizers").forbidden(&format!("{rule}, found new finalizers []string{{{added}}}"));
        }
    }
    for field in ["name", "namespace", "uid", "deletionTimestamp", "deletionGracePeriodSeconds"] {
        if metadata[field].is_set() {
            metadata.immutable(old, field, "");
        }
    }
}

pub(super) fn labels(labels: &Field) {
    for (key, value) in labels.entries() {
        labels.check_text(key, names::qualified);
        labels.check_text(value.str(), names::label_value);
    }
}

pub(super) fn any_case_qualified(text: &str) -> Vec<String> {
    names::qualified(&text.to_ascii_lowercase())
}

pub(super) fn annotations(annotations: &Field) {
    for (key, _) in annotations.entries() {
        annotations.check_text(key, any_case_qualified);
    }
    let bytes: usize = annotations.entries().iter().map(|(key, value)| key.len() + value.str().len()).sum();
    if bytes > MAX_ANNOTATION_BYTES {
        annotations.too_long(MAX_ANNOTATION_BYTES);
    }
}

pub(super) fn labels_and_annotations(metadata: &Field) {
    labels(&metadata.at("labels"));
    annotations(&metadata.at("annotations"));
}

fn owners(owners: &Field) {
    let mut controller = None;
    for owner in owners.items() {
        let reference = owners.holding(owner);
        let version = owner["apiVersion"].str();
        if version.is_empty() || version.ends_with('/') || version.matches('/').count() > 1 {
            reference.at("apiVersion").invalid("version must not be empty");
        }
        for field in ["kind", "name", "uid"].map(|name| reference.at(name)).iter().filter(|field| field.is_empty()) {
            field.invalid("must not be empty");
        }
        if version == "v1" && owner["kind"] == "Event" {
            reference.invalid_as("Owner", "/v1, Kind=Event is disallowed from being an owner");
        }
        if owner["controller"].is_true() {
            let name = format!("{}/{}", owner["kind"].str(), owner["name"].str());
            let Some(first) = &controller else {
                controller = Some(name);
                continue;
            };
            let rule = "Only one reference can have Controller set to true.";
            return owners.invalid_as("Owner", &format!("{rule} Found \"true\" in references for {first} and {name}"));
        }
    }
}

/// The `values` that an expression's operator calls for. Returns whether the operator is one of the four set operators.
pub(super) fn set_operator(expression: &Field) -> bool {
    let values = expression.at("values");
    match (expression["operator"].str(), values.is_empty()) {
        ("In" | "NotIn", true) => values.required("must be specified when `operator` is 'In' or 'NotIn'"),
        ("Exists" | "DoesNotExist", false) => {
            values.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
        }
        (operator, _) => return among(operator, "In NotIn Exists DoesNotExist"),
    }
    true
}

pub(super) const BAD_OPERATOR: &str = "not a valid selector operator";

/// Returns whether it is valid.
pub(super) fn selector(selector: &Field) -> bool {
    let before = selector.error_count();
    labels(&selector.at("matchLabels"));
    for expression in selector.each("matchExpressions") {
        if !set_operator(&expression) {
            expression.at("operator").invalid(BAD_OPERATOR);
        }
        expression.at("key").check(names::qualified);
        expression.each("values").for_each(|value| _ = value.check(names::label_value));
    }
    selector.error_count() == before
}

/// A controller's name, such as `example.com/ingress`.
pub(super) fn domain_prefixed_path(field: &Field) {
    match field.str().split_once('/') {
        _ if !field.need() => {}
        Some((host, path)) if !host.is_empty() && !path.is_empty() => _ = field.check_text(host, names::subdomain),
        _ => field.invalid("must be a domain-prefixed path (such as \"acme.io/foo\")"),
    }
}
