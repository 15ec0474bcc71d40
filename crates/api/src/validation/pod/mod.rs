//! Pods and pod templates.

mod container;
mod env;
mod mounts;
pub(super) mod placement;
mod probes;
pub(super) mod resources;
pub(super) mod security;
pub(super) mod update;
pub(super) mod volumes;

use super::field::{Field, Seen};
use super::{address, metadata, names};

/// What only a Pod is checked for, on top of what a template is.
pub(super) fn pod(pod: &Field, creating: bool) {
    let spec = pod.at("spec");
    annotations(&pod.at("metadata.annotations"), &spec);
    self::spec(&spec, pod["metadata"]["name"].str());
    for container in spec.each("containers").chain(spec.each("initContainers")) {
        container.at("image").check(names::unpadded);
    }
    for volume in spec.each("volumes").filter(|_| spec["serviceAccountName"].is_empty()) {
        for source in volume.each("projected.sources") {
            source.forbid_all("serviceAccountToken", "must not be specified when serviceAccountName is not set");
        }
    }
    if creating {
        spec.forbid_all("ephemeralContainers", "cannot be set on create");
        if spec["schedulingGates"].is_set() {
            spec.forbid_all("nodeName", "cannot be set until all schedulingGates have been cleared");
        }
        security::annotations_match_fields(pod);
    }
}

pub(super) fn template(template: &Field) {
    let (spec, annotations) =
        (template.at("spec"), template.alias("annotations", template.value.at("metadata.annotations")));
    metadata::labels(&template.alias("labels", template.value.at("metadata.labels")));
    metadata::annotations(&annotations);
    self::annotations(&annotations, &spec);
    self::spec(&spec, "");
    spec.forbid_all("ephemeralContainers", "ephemeral containers not allowed in pod template");
}

fn annotations(annotations: &Field, spec: &Field) {
    let mirror = annotations.key("", "kubernetes.io/config.mirror");
    if mirror.is_set() && spec["nodeName"].is_empty() {
        mirror.invalid("must set spec.nodeName if mirror pod annotation is set");
    }
    let cost = annotations.key("", "controller.kubernetes.io/pod-deletion-cost");
    let padded = cost.str().starts_with(['+', '0']) && *cost != "0";
    if cost.is_set() && (padded || cost.str().parse::<i32>().is_err()) {
        cost.invalid("must be a 32bit integer");
    }
    security::annotations(annotations, spec);
}

/// A template has no `pod_name`.
fn spec(spec: &Field, pod_name: &str) {
    let volumes = volumes::all(spec, pod_name);
    let claims = resources::claims(spec);
    container::all(&container::Surroundings { spec, volumes: &volumes, claims: &claims });
    resources::of_pod(spec, &claims);
    if spec["hostNetwork"].is_true() {
        spec.each("containers").for_each(|container| container.each("ports").for_each(|port| host_network_port(&port)));
    }
    spec.at("restartPolicy").one_of("Always OnFailure Never");
    spec.at("dnsPolicy").one_of("ClusterFirstWithHostNet ClusterFirst Default None");
    metadata::labels(&spec.at("nodeSelector"));
    security::of_pod(spec);
    placement::affinity(&spec.at("affinity"));
    dns(&spec.at("dnsConfig"), spec["dnsPolicy"] == "None");
    spec.each("readinessGates").for_each(|gate| _ = gate.at("conditionType").check(names::qualified));
    let mut gates = Seen::new();
    for gate in spec.each("schedulingGates") {
        let name = gate.holding(&gate.value["name"]);
        name.check(names::qualified);
        name.unique(&mut gates);
    }
    placement::spread(spec);
    security::user_namespace(spec);
    spec.at("serviceAccountName").check_unless_empty(names::subdomain);
    spec.at("nodeName").check_unless_empty(names::subdomain);
    if let Some(deadline) = spec.present("activeDeadlineSeconds") {
        deadline.between(1, i32::MAX.into());
    }
    spec.at("hostname").check_unless_empty(names::label);
    spec.at("subdomain").check_unless_empty(names::label);
    placement::tolerations(&spec.at("tolerations"));
    for alias in spec.each("hostAliases") {
        alias.at("ip").check(address::ip);
        alias.each("hostnames").for_each(|name| _ = name.check(names::subdomain));
    }
    spec.at("priorityClassName").check_unless_empty(names::subdomain);
    if let Some(class) = spec.present("runtimeClassName") {
        class.check(names::subdomain);
    }
    spec.present("preemptionPolicy").inspect(|policy| _ = policy.need_one_of("PreemptLowerPriority Never"));
    resources::overhead(&spec.at("overhead"));
    security::operating_system(spec);
}

fn host_network_port(port: &Field) {
    if port["hostPort"].is_set() && port["hostPort"] != port["containerPort"] {
        port.at("hostPort").invalid("must match `containerPort` when `hostNetwork` is true");
    }
}

fn dns(config: &Field, is_only_source: bool) {
    let (servers, searches) = (config.at("nameservers"), config.at("searches"));
    if is_only_source && config.is_null() {
        return config.required("must provide `dnsConfig` when `dnsPolicy` is None");
    }
    if is_only_source && servers.is_empty() {
        return servers.required("must provide at least one DNS nameserver when `dnsPolicy` is None");
    }
    if servers.items().len() > 3 {
        servers.invalid("must not have more than 3 nameservers");
    }
    servers.each("").for_each(|server| _ = server.check(address::ip));
    if searches.items().len() > 32 {
        searches.invalid("must not have more than 32 search paths");
    }
    if searches.strs().map(|domain| domain.len() + 1).sum::<usize>() > 2049 {
        searches.invalid("must not have more than 2048 characters (including spaces) in the search list");
    }
    for domain in searches.each("").filter(|domain| **domain != ".") {
        domain.check_text(domain.str().strip_suffix('.').unwrap_or(domain.str()), names::search_domain);
    }
    config
        .each("options")
        .filter(|option| option["name"].is_empty())
        .for_each(|option| option.required("must not be empty"));
}
