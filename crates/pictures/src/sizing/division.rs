//! request = (allocatable − others' requests) × (1 − headroom) ÷ replicas, and each container's part of that.

use std::collections::BTreeSet;

use api::resources::{self, Container, Role, Side};
use api::{Key, Kind, Object, Quantity};
use cluster::scheduler::constraints;
use manifest::Value;

use super::apply::Setting;
use super::workload::Workload;
use crate::kit::{Canvas, Resource};

/// A pod that is not the workload's own, and what it takes from the node.
pub struct Neighbour<'a> {
    pub key: &'a Key,
    pub is_daemon: bool,
    pub requests: resources::ResourceList,
}

/// The terms for one resource.
pub struct Division {
    pub resource: Resource,
    pub allocatable: i64,
    pub daemons: i64,
    pub others: i64,
    pub free: i64,
    /// What the headroom leaves of `free`.
    pub usable: i64,
    /// One pod's effective request.
    pub each: i64,
}

/// A DaemonSet's pod counts even while it waits, as no other node will do for it.
pub fn neighbours<'a>(canvas: &Canvas<'a>, node: &str, workload: Option<&Workload<'a>>) -> Vec<Neighbour<'a>> {
    let own: BTreeSet<&Key> = workload.iter().flat_map(|workload| workload.pods(canvas)).map(|(key, _)| key).collect();
    let neighbour = |(key, pod): (&'a Key, &'a Value)| {
        let (spec, is_daemon) = (&pod["spec"], pod.controller()["kind"] == "DaemonSet");
        let is_here =
            spec["nodeName"] == node || is_daemon && constraints::named_nodes(spec).is_some_and(|it| it == [node]);
        (is_here && !pod.is_finished() && !own.contains(key)).then(|| Neighbour {
            key,
            is_daemon,
            requests: resources::requests(pod),
        })
    };
    canvas.cluster.store.entries(Kind::POD, "").filter_map(neighbour).collect()
}

/// `amount × part ÷ whole`, rounded down.
fn share(amount: i64, part: i64, whole: i64) -> i64 {
    i64::try_from(i128::from(amount) * i128::from(part) / i128::from(whole.max(1))).unwrap_or(i64::MAX)
}

impl Division {
    pub fn new(resource: Resource, node: &Value, neighbours: &[Neighbour], replicas: i64, headroom: i64) -> Self {
        let taken = |by_daemons: bool| {
            let pods = neighbours.iter().filter(|pod| pod.is_daemon == by_daemons);
            pods.fold(0, |sum: i64, pod| sum.saturating_add(resource.of(pod.requests.amount(resource.name()))))
        };
        let allocatable = resource.of(Quantity::of(&node["status"]["allocatable"][resource.name()]));
        let (daemons, others) = (taken(true), taken(false));
        let free = allocatable.saturating_sub(daemons).saturating_sub(others).max(0);
        let usable = share(free, 100 - headroom, 100);
        let each = usable / replicas.max(1) / resource.step() * resource.step();
        Self { resource, allocatable, daemons, others, free, usable, each }
    }

    /// The requests that bring the pod to `each`, and the limits that must follow them. `None` if a container would get
    /// nothing.
    pub fn settings<'a>(&self, pod: &'a Value, overhead: i64) -> Option<Vec<Setting<'a>>> {
        let (resource, step) = (self.resource, self.resource.step());
        let budget = self.each.saturating_sub(overhead) / step;
        let stated = |holder: &Value, side: Side| {
            Quantity::read(&holder["resources"][side.field()][resource.name()]).map(|amount| resource.of(amount))
        };
        let asked =
            |it: &Container| stated(it.spec, Side::Requests).or(stated(it.spec, Side::Limits)).unwrap_or_default();
        let running = resources::containers(pod).filter(|container| container.role != Role::Init);
        let is_even = running.clone().any(|container| asked(&container) <= 0);
        let weight = |container: &Container| if is_even { 1 } else { asked(container) };
        let whole = running.fold(0, |sum: i64, container| sum.saturating_add(weight(&container)));

        let (mut parts, mut sidecars) = (Vec::new(), 0_i64);
        for container in resources::containers(pod) {
            let part =
                if container.role == Role::Init { budget - sidecars } else { share(budget, weight(&container), whole) };
            sidecars = sidecars.saturating_add(if container.role == Role::Sidecar { part } else { 0 });
            parts.push((Some(container), container.spec, part));
        }
        let is_pod_level = [Side::Requests, Side::Limits].iter().any(|side| stated(&pod["spec"], *side).is_some());
        parts.extend(is_pod_level.then_some((None, &pod["spec"], budget)));

        let mut settings = Vec::new();
        for (container, holder, part) in parts {
            let amount = Some(part * step).filter(|amount| *amount > 0)?;
            let request = Setting { container, side: Side::Requests, resource, amount };
            let follows = |limit: i64| limit < amount || stated(holder, Side::Requests).is_none_or(|old| old == limit);
            settings.push(request);
            settings.extend(
                stated(holder, Side::Limits).is_some_and(follows).then_some(Setting { side: Side::Limits, ..request }),
            );
        }
        Some(settings)
    }
}
