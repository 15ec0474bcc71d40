//! Eviction when the node's memory runs low, or an `emptyDir` overflows.

use api::resources::Side;
use api::time::SECOND;
use api::{Key, Kind, Quantity, qos};
use manifest::Text;

use super::fact::{Candidate, Fact};
use super::pod::PodRun;
use super::worker::{Worker, with_pod};
use super::{Task, memory, next_tick, stop, volumes};
use crate::{Cluster, Event, Source, machines};

/// The kubelet looks this often, and evicts one pod each time.
const INTERVAL: i64 = 10 * SECOND;

pub fn monitor(cluster: &mut Cluster, node: &Text) {
    let (now, settings) = (cluster.now(), machines::settings(cluster, node));
    let (used, capacity) = memory::of_node(cluster, node);
    let (available, threshold) = ((capacity - used).max(0), settings.eviction_threshold);
    let Some(seen_at) = cluster.kubelet.node(node).map(|state| state.pressure_seen_at) else { return };
    let look_again = |cluster: &mut Cluster, at| cluster.enqueue_at(at, crate::Task::Kubelet(Task::Node(node.clone())));
    if available >= threshold {
        match seen_at.map(|at| at + settings.pressure_period.max(INTERVAL)) {
            Some(relief) if relief > now => look_again(cluster, relief),
            Some(_) => set_pressure(cluster, node, None),
            None => {}
        }
        return;
    }
    look_again(cluster, next_tick(0, INTERVAL, now + 1));
    if now % INTERVAL != 0 || seen_at == Some(now) {
        return;
    }
    set_pressure(cluster, node, Some(now));
    let key = Key::new(Kind::NODE, "", node);
    if seen_at.is_none() {
        cluster.record(&key, Fact::MemoryPressure { available, threshold, capacity });
    }
    if let Some(object) = cluster.store.get(&key).cloned() {
        cluster.event(
            &object,
            Event::warning(Source::Kubelet(node), "EvictionThresholdMet", "Attempting to reclaim memory"),
        );
    }
    let ranking = rank(cluster, node);
    if let Some(first) = ranking.first().filter(|first| !first.critical) {
        with_pod(cluster, &Key::new(Kind::POD, &first.namespace, &first.name), &mut |worker| {
            worker.record(Fact::Evicted { node: node.clone(), available, threshold, ranking: ranking.clone() });
            evict(worker, message(worker.run, threshold, available));
        });
    }
}

fn set_pressure(cluster: &mut Cluster, node: &str, seen_at: Option<i64>) {
    if let Some(state) = cluster.kubelet.node_mut(node) {
        state.pressure_seen_at = seen_at;
    }
    machines::report_memory_pressure(cluster, node, seen_at.is_some());
}

/// The QoS class plays no part. Critical pods, which are passed over, come last.
pub fn rank(cluster: &Cluster, node: &str) -> Vec<Candidate> {
    let candidate = |run: &PodRun| Candidate {
        namespace: run.key.namespace.clone(),
        name: run.key.name.clone(),
        qos: qos::class(&run.pod).name().into(),
        priority: run.spec()["priority"].int(),
        used: memory::used(run),
        request: run.allocated(Side::Requests).amount("memory").units(),
        critical: run.is_critical(),
    };
    let mut ranking: Vec<Candidate> =
        cluster.kubelet.active_on(node).filter(|run| run.ending.is_none()).map(candidate).collect();
    ranking.sort_by_key(|pod| (pod.critical, pod.used <= pod.request, pod.priority, pod.request - pod.used));
    ranking
}

fn message(run: &PodRun, threshold: i64, available: i64) -> String {
    let bytes = Quantity::from_bytes;
    let mut message = format!(
        "The node was low on resource: memory. Threshold quantity: {}, available: {}. ",
        bytes(threshold),
        bytes(available)
    );
    for (container, instance) in
        run.running().filter(|(_, instance)| instance.memory > instance.resources.memory_request)
    {
        let (used, request) =
            (bytes(instance.memory), Quantity::of(&container.spec["resources"]["requests"]["memory"]));
        message += &format!(
            "Container {} was using {used}, request is {request}, has larger consumption of memory. ",
            container.name
        );
    }
    message
}

fn evict(worker: &mut Worker, message: String) {
    worker.warn(None, "Evicted", &message);
    stop::end_pod(worker, Some(0), Some(("Evicted", message)));
}

pub fn check_volumes(worker: &mut Worker) {
    if let Some((volume, used, limit)) = volumes::over_limit(worker.cluster, worker.run) {
        let message = format!("Usage of EmptyDir volume \"{volume}\" exceeds the limit \"{limit}\". ");
        worker.record(Fact::VolumeOverLimit { volume, used, limit: limit.units() });
        evict(worker, message);
    }
}
