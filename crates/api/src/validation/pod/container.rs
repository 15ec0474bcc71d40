//! The three lists of containers, and what each container is checked for.

use super::super::address::{PROTOCOLS, port_number};
use super::super::field::{Field, Seen};
use super::super::names;
use super::volumes::Volumes;
use super::{env, mounts, probes, resources, security};
use crate::{Problem, quote};

/// The rest of the pod, as far as a container refers to it.
pub(super) struct Surroundings<'a> {
    pub spec: &'a Field<'a>,
    pub volumes: &'a Volumes,
    pub claims: &'a Seen,
}

const LONG_RUNNING_ONLY: &str = "lifecycle livenessProbe readinessProbe startupProbe";

pub(super) fn all(pod: &Surroundings) {
    let spec = pod.spec;
    let grace_period = spec["terminationGracePeriodSeconds"].int();
    let (mut names, mut host_ports) = (Seen::new(), Seen::new());
    spec.at("containers").need();
    for container in spec.each("containers") {
        common(&container, pod);
        container.at("name").unique(&mut names);
        probes::all(&container, grace_period);
    }
    spec.each("containers").for_each(|container| distinct_host_ports(&container, &mut host_ports));
    for container in spec.each("initContainers") {
        common(&container, pod);
        if !container["name"].is_empty() {
            container.at("name").unique(&mut names);
        }
        // Init containers run one at a time, so they may share a port. Each is checked as if it were the first.
        distinct_host_ports(&spec.item("initContainers", 0).holding(container.value), &mut Seen::new());
        if container["restartPolicy"] == "Always" {
            probes::all(&container, grace_period);
        } else {
            container.forbid_all(LONG_RUNNING_ONLY, "may not be set for init containers without restartPolicy=Always");
        }
    }
    let targets = names.clone();
    for container in spec.each("ephemeralContainers") {
        common(&container, pod);
        container.at("name").unique(&mut names);
        if let Some(target) = container.present("targetContainerName").filter(|name| !targets.contains(name.str())) {
            target.not_found("");
        }
        let detail = "cannot be set for an Ephemeral Container";
        container.forbid_all("ports", detail);
        if !container["resources"].is_empty() {
            container.at("resources").forbidden(detail);
        }
        container.forbid_all("resizePolicy restartPolicy livenessProbe readinessProbe startupProbe lifecycle", detail);
        container.each("volumeMounts").for_each(|mount| mount.forbid_all("subPath subPathExpr", detail));
    }
}

fn common(container: &Field, pod: &Surroundings) {
    container.at("name").need_valid(names::label);
    container.at("image").need();
    container.at("terminationMessagePolicy").one_of("File FallbackToLogsOnError");
    ports(container);
    env::all(container);
    mounts::all(container, pod.volumes);
    container.at("imagePullPolicy").one_of("Always IfNotPresent Never");
    resources::of_container(&container.at("resources"), pod.claims);
    resize_policy(&container.at("resizePolicy"), pod.spec["restartPolicy"] == "Never");
    security::of_container(&container.at("securityContext"), pod.spec);
}

fn ports(container: &Field) {
    let mut seen = Seen::new();
    for port in container.each("ports") {
        if let Some(name) = port.present("name").filter(|name| name.check(names::port)) {
            name.unique(&mut seen);
        }
        match port.at("containerPort") {
            number if number.int() == 0 => number.required(""),
            number => port_number(&number),
        }
        port.present("hostPort").inspect(port_number);
        port.at("protocol").one_of(PROTOCOLS);
    }
}

fn distinct_host_ports(container: &Field, taken: &mut Seen) {
    for port in container.each("ports").filter(|port| port["hostPort"].is_set()) {
        let socket = format!("{}/{}/{}", port["protocol"].str(), port["hostIP"].str(), port["hostPort"].int());
        if !taken.insert(socket.as_str().into()) {
            port.at("hostPort").report(Problem::Duplicate, Some(&quote(&socket)), "");
        }
    }
}

fn resize_policy(policies: &Field, never_restarts: bool) {
    let mut seen = Seen::new();
    for policy in policies.each("") {
        policy.holding(&policy.value["resourceName"]).unique(&mut seen);
        policies.holding(&policy.value["resourceName"]).need_one_of("cpu memory");
        let restart = policies.holding(&policy.value["restartPolicy"]);
        restart.need_one_of("NotRequired RestartContainer");
        if never_restarts && *restart != "NotRequired" {
            restart.invalid("must be 'NotRequired' when `restartPolicy` is 'Never'");
        }
    }
}
