//! What metrics-server reports: CPU time over its window, and the working set.

use api::resources::Role;
use api::{Kind, Object, Quantity, time};
use manifest::{Value, object};

use super::cpu::WINDOW;
use super::instance::Instance;
use super::pod::PodRun;
use crate::{Cluster, machines};

/// Millicores for the kernel, the kubelet and the runtime.
const SYSTEM_CPU: i64 = 25;

pub(crate) fn metrics(cluster: &Cluster, kind: Kind) -> Vec<Value> {
    let now = cluster.now();
    let load = |instance: &Instance| (instance.meter.average(instance.started_at, now), instance.memory);
    let usage = |(cpu, memory): (i64, i64)| object! { "cpu": Quantity::from_millis(cpu), "memory": Quantity::from_bytes(memory) };
    let report = |about: &Value, field: &str, value: Value| {
        let metadata = object! { "creationTimestamp": time::format(now), "labels": about.labels(), "name": about.name(), "namespace": &about["metadata"]["namespace"] };
        object! { "apiVersion": kind.api_version(), "kind": kind.name(), "metadata": metadata, "timestamp": time::format(now), "window": time::format_duration(WINDOW), field: value }
    };
    if kind == Kind::NODE_METRICS {
        let nodes = cluster.store.list(Kind::NODE, "").filter(|node| machines::is_managed(cluster, node.name()));
        let total = |node: &Value| {
            let loads =
                cluster.kubelet.active_on(node.name()).flat_map(PodRun::running).map(|(_, instance)| load(instance));
            // The system holds just what is reserved for it, as eviction also takes it to.
            let capacity = cluster.kubelet.node(node.name()).map_or(0, |node| node.memory_capacity);
            let reserved = (capacity - super::memory::of_node(cluster, node.name()).1).max(0);
            let (cpu, memory) = loads.fold((SYSTEM_CPU, reserved), |sum, load| (sum.0 + load.0, sum.1 + load.1));
            cluster
                .kubelet
                .node(node.name())
                .map_or((cpu, memory), |node| (cpu.min(node.cpu_capacity), memory.min(node.memory_capacity)))
        };
        return nodes.map(|node| report(node, "usage", usage(total(node)))).collect();
    }
    let is_reported = |run: &PodRun| {
        run.running().any(|(container, _)| container.role == Role::App) && machines::is_managed(cluster, &run.node)
    };
    let pods = cluster.kubelet.pods_where(&is_reported).filter_map(|run| Some((cluster.store.get(&run.key)?, run)));
    let containers = |run: &PodRun| {
        run.running()
            .map(|(container, instance)| object! { "name": &container.name, "usage": usage(load(instance)) })
            .collect()
    };
    pods.map(|(pod, run)| report(pod, "containers", containers(run))).collect()
}
