//! What containers and nodes use, as plain data for charts.

use api::Key;
use api::resources::Side;
use manifest::{Path, Text};

use super::fact::Candidate;
use super::history::Sample;
use super::pod::{Container, MOST_CPU, MOST_MEMORY, PodRun};
use super::view::Demand;
use super::{cpu, eviction, memory};
use crate::{Cluster, machines};

#[derive(Clone, Debug, PartialEq)]
pub struct Usage {
    pub container: Text,
    /// `spec.containers[0]` or `spec.initContainers[1]`.
    pub path: Path,
    /// Oldest first, across restarts. The last one holds now, and there is none before the first start.
    pub samples: Vec<Sample>,
    /// What the learner has set.
    pub demand: Demand,
    /// `cpu.weight`, while it runs.
    pub weight: i64,
    /// `nr_periods` and `nr_throttled` of `cpu.stat`, while it runs.
    pub periods: [i64; 2],
}

/// CPU is in millicores and memory in bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeUsage {
    pub cpu_capacity: i64,
    /// The most that the pods can hold between them before the kernel kills.
    pub memory_capacity: i64,
    pub memory_used: i64,
    /// The kubelet evicts when less than this is left.
    pub threshold: i64,
    /// The order in which it would evict now.
    pub ranking: Vec<Candidate>,
    /// Those that hold some of its resources.
    pub pods: Vec<PodUsage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PodUsage {
    pub key: Key,
    pub cpu: Claim,
    pub memory: Claim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// As the kubelet has allocated it.
    pub request: i64,
    pub used: i64,
}

/// In the order in which they start. Empty for a pod that no kubelet has taken up.
pub fn usage(cluster: &Cluster, pod: &Key) -> Vec<Usage> {
    let describe = |container: &Container| Usage {
        container: container.name.clone(),
        path: container.path(),
        samples: container.history.samples(),
        demand: container.demand,
        weight: container.running().map_or(0, |instance| cpu::weight(instance.resources.cpu_request)),
        periods: container.running().map_or([0; 2], |instance| instance.meter.counters(cluster.now()).periods()),
    };
    cluster.kubelet.pods.get(pod).into_iter().flat_map(|run| run.containers.iter().map(describe)).collect()
}

pub fn node_usage(cluster: &Cluster, node: &str) -> Option<NodeUsage> {
    let (memory_used, memory_capacity) = memory::of_node(cluster, node);
    Some(NodeUsage {
        cpu_capacity: cluster.kubelet.node(node)?.cpu_capacity,
        memory_capacity,
        memory_used,
        threshold: machines::settings(cluster, node).eviction_threshold,
        ranking: eviction::rank(cluster, node),
        pods: cluster.kubelet.active_on(node).map(pod_usage).collect(),
    })
}

fn pod_usage(run: &PodRun) -> PodUsage {
    let requests = run.allocated(Side::Requests);
    let granted = run.running().map(|(_, instance)| instance.meter.granted).sum();
    PodUsage {
        key: run.key.clone(),
        cpu: Claim { request: requests.amount("cpu").millis().min(MOST_CPU), used: granted },
        memory: Claim { request: requests.amount("memory").units().min(MOST_MEMORY), used: memory::used(run) },
    }
}
