//! Warnings about a pod or a pod template.

use std::collections::BTreeMap;

use manifest::{Path, Value};

use super::{annotation, fractional_bytes, odd_address, old_node_label, successor, volumes, warn_if_set};
use crate::strategy::{APP_ARMOR_ANNOTATION, app_armor_profile};
use crate::validation::field::{Field, Seen};
use crate::validation::{POD_SECCOMP_ANNOTATION, PREFERRED, REQUIRED, SECCOMP_ANNOTATION, names};

const BYTES: [&str; 2] = ["memory", "ephemeral-storage"];

/// More clashes than this for one port could not fit into a response.
const MOST_CLASHES: usize = 64;

fn containers<'a>(pod: &'a Field) -> impl Iterator<Item = Field<'a>> {
    pod.each("spec.initContainers").chain(pod.each("spec.containers"))
}

pub(super) fn pod_or_template(pod: &Field, is_template: bool) {
    let spec = pod.at("spec");
    placement(&spec);
    let critical = annotation(pod, "scheduler.alpha.kubernetes.io/critical-pod");
    warn_if_set(&critical, "non-functional in v1.16+; use the \"priorityClassName\" field instead");
    volumes::all(&spec);
    repeats(&spec, "hostAliases", "ip");
    repeats(&spec, "imagePullSecrets", "name");
    for secret in spec.each("imagePullSecrets").filter(|secret| secret["name"].is_empty()) {
        secret.at("name").warn("invalid empty name \"\"");
    }
    BYTES.iter().for_each(|name| fractional_bytes(&spec.key("overhead", name)));
    seccomp_annotation(pod, &spec, POD_SECCOMP_ANNOTATION);
    for container in containers(pod) {
        let name = container["name"].str();
        seccomp_annotation(pod, &container, &format!("{SECCOMP_ANNOTATION}{name}"));
        if is_template && container.value.at("securityContext.appArmorProfile").is_null() {
            app_armor_annotation(pod, name);
        }
        for name in BYTES {
            fractional_bytes(&container.key("resources.limits", name));
            fractional_bytes(&container.key("resources.requests", name));
        }
        hidden_variables(&container);
    }
    ports(pod);
    if spec["terminationGracePeriodSeconds"].int() < 0 {
        spec.at("terminationGracePeriodSeconds")
            .warn("must be >= 0; negative values are invalid and will be treated as 1");
    }
    for pods in ["affinity.podAffinity", "affinity.podAntiAffinity"].map(|path| spec.at(path)) {
        pods.each(REQUIRED).for_each(|term| null_selector(&term));
        pods.each(PREFERRED).for_each(|preferred| null_selector(&preferred.at("podAffinityTerm")));
    }
    spec.each("dnsConfig.nameservers").for_each(|server| odd_address(&server));
    spec.each("hostAliases").for_each(|alias| odd_address(&alias.at("ip")));
}

fn placement(spec: &Field) {
    spec.each_entry("nodeSelector").for_each(|(label, field)| old_node_label(&field, label));
    let nodes = spec.at("affinity.nodeAffinity");
    nodes.at(REQUIRED).each("nodeSelectorTerms").for_each(|term| node_term(&term));
    nodes.each(PREFERRED).for_each(|preferred| node_term(&preferred.at("preference")));
    for constraint in spec.each("topologySpreadConstraints") {
        old_key(&constraint.at("topologyKey"));
        null_selector(&constraint);
    }
}

fn old_key(key: &Field) {
    successor(key.str()).inspect(|advice| key.warn(&format!("{} is {advice}", key.str())));
}

pub(super) fn node_term(term: &Field) {
    for expression in term.each("matchExpressions") {
        old_key(&expression.at("key"));
        for value in expression.each("values") {
            names::label_value(value.str())
                .iter()
                .for_each(|why| value.warn(&format!("{} is invalid, {why}", value.str())));
        }
    }
}

fn null_selector(term: &Field) {
    if term["labelSelector"].is_null() {
        term.at("labelSelector").warn("a null labelSelector results in matching no pod");
    }
}

fn repeats(spec: &Field, list: &str, field: &str) {
    let mut seen = Seen::new();
    for item in spec.each(list).filter(|item| !seen.insert(item[field].text())) {
        item.at(field).warn(&format!("duplicate {field} {}", item.at(field).shown()));
    }
}

fn seccomp_annotation(pod: &Field, owner: &Value, key: &str) {
    if owner.at("securityContext.seccompProfile").is_null() {
        warn_if_set(&annotation(pod, key), "non-functional in v1.27+; use the \"seccompProfile\" field instead");
    }
}

pub(super) fn app_armor_annotations(pod: &Field) {
    containers(pod).for_each(|container| app_armor_annotation(pod, container["name"].str()));
}

fn app_armor_annotation(pod: &Field, container: &str) {
    let key = format!("{APP_ARMOR_ANNOTATION}{container}");
    let (written, shared) = (annotation(pod, &key), pod.value.at("spec.securityContext.appArmorProfile"));
    if shared.is_null() || *shared != app_armor_profile(written.str()) {
        warn_if_set(&written, "deprecated since v1.30; use the \"appArmorProfile\" field instead");
    }
}

/// Defining a variable again is fine if the new value builds on the old.
fn hidden_variables(container: &Field) {
    let mut seen = Seen::new();
    for variable in container.each("env").filter(|variable| !seen.insert(variable["name"].text())) {
        let (reference, value) = (format!("$({})", variable["name"].str()), variable["value"].str());
        if value == reference || !value.contains(&reference) {
            let name = variable.at("name").shown();
            variable.warn(&format!("hides previous definition of {name}, which may be dropped when using apply"));
        }
    }
}

fn ports(pod: &Field) {
    let mut earlier: BTreeMap<String, Vec<(Path, Value)>> = BTreeMap::new();
    for container in containers(pod) {
        for port in container.each("ports").take_while(|_| !pod.has_warned_enough()) {
            let (number, protocol, host_ip) =
                (port["containerPort"].int(), port["protocol"].str(), port["hostIP"].str());
            if !host_ip.is_empty() && port["hostPort"].is_null() {
                let shown = format!(
                    "Name:{} HostPort:0 ContainerPort:{number} Protocol:{protocol} HostIP:{host_ip}",
                    port["name"].str()
                );
                port.warn(&format!("hostIP set without hostPort: {{{shown}}}"));
            }
            let others = earlier.entry(format!("{number}/{protocol}")).or_default();
            for (path, other) in others.iter().take(MOST_CLASHES) {
                let clash = match (port["hostPort"] == other["hostPort"], other["hostIP"].str()) {
                    (true, other_ip) if other_ip == host_ip => "duplicate",
                    _ if port["hostPort"].is_null() || other["hostPort"].is_null() => "overlapping",
                    (true, other_ip) if other_ip.is_empty() != host_ip.is_empty() => "dangerously ambiguous",
                    _ => continue,
                };
                port.warn(&format!("{clash} port definition with {path}"));
            }
            others.push((port.path(), port.value.clone()));
        }
    }
    earlier.clear();
    for container in containers(pod) {
        for port in container.each("ports").filter(|port| port["name"].is_set()) {
            let name = port.at("name").shown();
            let same_name = earlier.entry(name.clone()).or_default();
            match same_name.first() {
                Some((first, _)) => port.warn(&format!(
                    "duplicate port name {name} with {first}, services and probes that select ports by name will use {first}"
                )),
                None => same_name.push((port.path(), Value::Null)),
            }
        }
    }
}
