//! Environment variables, and the downward API's references, which volumes use too.

use super::super::field::{Field, among};
use super::super::{metadata, names};
use crate::Quantity;

const ENV_FIELDS: &str = "metadata.name metadata.namespace metadata.uid spec.nodeName spec.serviceAccountName \
    status.hostIP status.hostIPs status.podIP status.podIPs";
pub(super) const VOLUME_FIELDS: &str =
    "metadata.annotations metadata.labels metadata.name metadata.namespace metadata.uid";
const OTHER_FIELDS: &str = "spec.restartPolicy spec.schedulerName status.phase";
const RESOURCES: &str =
    "limits.cpu limits.ephemeral-storage limits.memory requests.cpu requests.ephemeral-storage requests.memory";
const BYTE_DIVISORS: &str = "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei";
const SEVERAL_SOURCES: &str = "may not have more than one field specified at a time";

pub(super) fn all(container: &Field) {
    for variable in container.each("env") {
        variable.at("name").need_valid(names::variable);
        if let Some(source) = variable.present("valueFrom") {
            value_from(&source, !variable["value"].is_empty());
        }
    }
    let list = container.at("envFrom");
    for source in list.each("") {
        source.at("prefix").check_unless_empty(names::variable);
        let references = ["configMapRef", "secretRef"].map(|name| source.present(name));
        references.iter().flatten().for_each(|reference| _ = reference.at("name").need_valid(name_or_prefix));
        match references {
            [None, None] => list.invalid_text("", "must specify one of: `configMapRef` or `secretRef`"),
            [Some(_), Some(_)] => list.invalid_text("", SEVERAL_SOURCES),
            _ => {}
        }
    }
}

fn name_or_prefix(name: &str) -> Vec<String> {
    metadata::as_prefix(name, names::subdomain)
}

fn value_from(source: &Field, has_value: bool) {
    if let Some(reference) = source.present("fieldRef") {
        field_reference(&reference, ENV_FIELDS);
    }
    source.present("resourceFieldRef").inspect(resource_reference);
    for reference in ["configMapKeyRef", "secretKeyRef"].into_iter().filter_map(|name| source.present(name)) {
        reference.at("name").check(names::subdomain);
        reference.at("key").need_valid(names::config_key);
    }
    let complaint = match source.entries().len() {
        0 => "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`",
        _ if has_value => "may not be specified when `value` is not empty",
        1 => return,
        _ => SEVERAL_SOURCES,
    };
    source.invalid_text("", complaint);
}

pub(super) fn field_reference(reference: &Field, allowed: &str) {
    let field = reference.at("fieldPath");
    if !field.need() {
        return;
    }
    let path = if *field == "spec.host" { "spec.nodeName" } else { field.str() };
    let unreadable = |why: &str, what: &str| field.invalid(&format!("error converting fieldPath: {why}: {what}"));
    match path.strip_suffix("']").and_then(|rest| rest.split_once("['")).filter(|(map, _)| !map.is_empty()) {
        _ if reference["apiVersion"] != "v1" => unreadable("unsupported pod version", reference["apiVersion"].str()),
        Some(("metadata.labels", key)) => _ = reference.check_text(key, names::qualified),
        Some(("metadata.annotations", key)) => _ = reference.check_text(key, metadata::any_case_qualified),
        Some(_) => unreadable("field label does not support subscript", path),
        None if among(path, allowed) => {}
        None if [ENV_FIELDS, VOLUME_FIELDS, OTHER_FIELDS].iter().any(|known| among(path, known)) => {
            field.holding(&path.into()).unsupported(allowed);
        }
        None => unreadable("field label not supported", path),
    }
}

pub(super) fn resource_reference(reference: &Field) {
    let resource = reference.at("resource");
    let name = ["limits.", "requests."].iter().find_map(|side| resource.str().strip_prefix(side)).unwrap_or_default();
    if !name.starts_with("hugepages-") {
        resource.need_one_of(RESOURCES);
    }
    let (divisors, noun) = match name {
        "cpu" => ("1m 1", name),
        "memory" => (BYTE_DIVISORS, name),
        "ephemeral-storage" => (BYTE_DIVISORS, "local ephemeral storage"),
        _ if name.starts_with("hugepages-") => (BYTE_DIVISORS, "hugepages"),
        _ => return,
    };
    let divisor = reference.at("divisor");
    if !Quantity::of(&divisor).is_zero() && !among(divisor.str(), divisors) {
        let listed = divisors.replace(' ', if name == "cpu" { " and " } else { ", " });
        divisor.invalid_text(
            resource.str(),
            &format!("only divisor's values {listed} are supported with the {noun} resource"),
        );
    }
}
