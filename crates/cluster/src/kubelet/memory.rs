//! Memory cannot be taken back, so the kernel kills what passes a limit: the container's, the pod's or the node's.

use api::{Quantity, qos};
use manifest::Text;
use shell::Signal;

use super::fact::{Fact, OomScope};
use super::instance::{Exit, Instance};
use super::lifecycle;
use super::pod::{MOST_MEMORY, PodRun};
use super::worker::{Worker, with_pod};
use crate::{Cluster, machines};

/// What the smallest process holds.
const BASE: i64 = 412 * 1024;

/// Says whether the container was killed.
pub fn measure(worker: &mut Worker, index: usize) -> bool {
    let pod_limit = Quantity::of(&worker.run.spec()["resources"]["limits"]["memory"]).units();
    let container = worker.container(index);
    let set = container.demand.memory;
    let Some(instance) = container.running_mut() else { return false };
    let limit = instance.resources.memory_limit;
    let sum = |part: fn(&super::Program) -> i64| instance.programs.iter().map(part).fold(0, i64::saturating_add);
    let room = [limit / 5 * 4, pod_limit / 10].into_iter().filter(|room| *room > 0).min().unwrap_or(i64::MAX);
    let demand = set.unwrap_or_else(|| {
        sum(|program| program.memory).saturating_add(room.min(BASE + sum(|program| program.resting_memory)))
    });
    let demand = demand.clamp(0, MOST_MEMORY);
    if std::mem::replace(&mut instance.memory, demand) != demand {
        worker.load_changed();
    }
    let total = if pod_limit > 0 { used(worker.run) } else { 0 };
    match () {
        () if limit > 0 && demand > limit => kill(worker, index, demand, limit, OomScope::Container),
        () if pod_limit > 0 && total > pod_limit && worker.run.running().all(|(_, other)| other.memory <= demand) => {
            kill(worker, index, total, pod_limit, OomScope::Pod);
        }
        () => return false,
    }
    true
}

fn kill(worker: &mut Worker, index: usize, demand: i64, limit: i64, scope: OomScope) {
    worker.record(Fact::OomKilled { container: worker.name(index), demand, limit, scope });
    lifecycle::exited(worker, index, Exit { reason: "OOMKilled", ..Exit::with(Signal::KILL.status(), worker.now) });
}

pub fn used(run: &PodRun) -> i64 {
    run.running().map(|(_, instance)| instance.memory).sum()
}

/// What the node's pods use, and the most that they can: all that is allocatable, and the eviction threshold.
pub fn of_node(cluster: &Cluster, node: &str) -> (i64, i64) {
    let allocatable = cluster.kubelet.node(node).map_or(0, |node| node.allocatable.amount("memory").units());
    (
        cluster.kubelet.active_on(node).map(used).sum(),
        allocatable.saturating_add(machines::settings(cluster, node).eviction_threshold),
    )
}

/// ```text
/// Guaranteed and node-critical  -997
/// Burstable                     1000 - 1000 × request ÷ the node's capacity, between 3 and 999
/// BestEffort                    1000
/// ```
pub fn oom_score_adj(cluster: &Cluster, run: &PodRun, request: i64) -> i64 {
    let capacity = cluster.kubelet.node(&run.node).map_or(0, |node| node.memory_capacity).max(1);
    match qos::class(&run.pod) {
        _ if run.spec()["priorityClassName"] == "system-node-critical" => -997,
        qos::Class::Guaranteed => -997,
        qos::Class::Burstable => (1000 - 1000 * request / capacity).clamp(3, 999),
        qos::Class::BestEffort => 1000,
    }
}

/// The kernel picks the container with the highest score: its thousandths of the memory, plus its adjustment.
pub fn kill_if_exhausted(cluster: &mut Cluster, node: &Text) {
    let (demand, limit) = of_node(cluster, node);
    if demand <= limit {
        return;
    }
    let score = |run: &PodRun, instance: &Instance| {
        1000 * instance.memory.min(limit) / limit.max(1)
            + oom_score_adj(cluster, run, instance.resources.memory_request)
    };
    let containers = cluster
        .kubelet
        .active_on(node)
        .flat_map(|run| run.running().map(move |(container, instance)| (run, container, instance)));
    let Some((run, container, _)) = containers.max_by_key(|(run, _, instance)| score(run, instance)) else { return };
    let (key, index) = (run.key.clone(), run.position(&container.name).unwrap_or_default());
    with_pod(cluster, &key, &mut |worker| kill(worker, index, demand, limit, OomScope::Node));
}
