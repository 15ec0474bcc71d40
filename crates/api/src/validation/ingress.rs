//! Ingresses and their classes.

use manifest::Value;

use super::field::Field;
use super::{address, metadata, names};

pub(super) fn ingress(ingress: &Field, creating: bool) {
    let spec = ingress.at("spec");
    if spec["rules"].is_empty() && spec["defaultBackend"].is_null() {
        spec.holding(&spec.at("rules").as_sent())
            .invalid_as("", "either `defaultBackend` or `rules` must be specified");
    }
    spec.present("defaultBackend").inspect(backend);
    for rule in spec.each("rules") {
        let host = rule.at("host");
        if address::parse_ip(host.str()).is_some() {
            host.invalid("must be a DNS name, not an IP address");
        }
        host.check_unless_empty(names::host);
        if rule["http"].is_set() {
            rule.need_all("http.paths");
        }
        rule.each("http.paths").for_each(|item| path(&item));
    }
    for tls in spec.each("tls") {
        tls.each("hosts").for_each(|host| _ = host.check(names::host));
        tls.at("secretName").check_unless_empty(names::subdomain);
    }
    let Some(class) = spec.present("ingressClassName") else { return };
    class.check(names::subdomain);
    let annotation = &ingress["metadata"]["annotations"]["kubernetes.io/ingress.class"];
    if creating && annotation.is_set() && *annotation != *class {
        let field = ingress.alias("annotations.kubernetes.io/ingress.class", annotation);
        field.invalid("must match `ingressClassName` when both are specified");
    }
}

fn path(item: &Field) {
    let (kind, path) = (item.at("pathType"), item.at("path"));
    if kind.is_null() {
        return kind.required("pathType must be specified");
    }
    if kind.one_of("Exact ImplementationSpecific Prefix") {
        let strict = *kind != "ImplementationSpecific";
        if (strict || !path.is_empty()) && !path.str().starts_with('/') {
            path.invalid("must be an absolute path");
        }
        for part in ["//", "/./", "/../", "%2f", "%2F"].iter().filter(|part| strict && path.str().contains(**part)) {
            path.invalid(&format!("must not contain '{part}'"));
        }
        for end in ["/..", "/."].iter().filter(|end| strict && path.str().ends_with(**end)) {
            path.invalid(&format!("cannot end with '{end}'"));
        }
    }
    backend(&item.at("backend"));
}

fn typed_reference(reference: &Field) {
    reference.at("apiGroup").check_unless_empty(names::subdomain);
    reference.at("kind").need_valid(names::path_segment);
    reference.at("name").need_valid(names::path_segment);
}

fn backend(backend: &Field) {
    match (backend.present("resource"), backend.present("service")) {
        (Some(_), Some(_)) => backend.invalid_text("", "cannot set both resource and service backends"),
        (None, None) => backend.invalid_text("", "resource or service backend is required"),
        (Some(resource), None) => typed_reference(&resource),
        (None, Some(service)) => {
            service.at("name").need_valid(names::service);
            match (service.present("port.name"), service.present("port.number")) {
                (Some(_), Some(_)) => backend.invalid_text("", "cannot set both port name & port number"),
                (None, None) => backend.required("port name or number is required"),
                (Some(port), None) | (None, Some(port)) => address::port_number_or_name(&port),
            }
        }
    }
}

pub(super) fn class(class: &Field, old: Option<&Value>) {
    metadata::domain_prefixed_path(&class.at("spec.controller"));
    if let Some(parameters) = class.present("spec.parameters") {
        typed_reference(&parameters);
        parameters.at("scope").one_of("Cluster Namespace");
        match (parameters["scope"].str(), parameters.at("namespace")) {
            ("Namespace", namespace) if namespace.is_null() => {
                namespace.required("`parameters.scope` is set to 'Namespace'")
            }
            ("Cluster", namespace) if namespace.is_set() => {
                namespace.forbidden("`parameters.scope` is set to 'Cluster'")
            }
            _ => {}
        }
    }
    old.inspect(|old| class.immutable(old, "spec.controller", ""));
}
