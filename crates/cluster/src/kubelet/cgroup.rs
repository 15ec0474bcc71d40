//! The files in which a container reads its own limits and use.

use api::Quantity;

use super::host::ContainerHost;
use super::{cpu, memory};

pub const FILES: [&str; 15] = [
    "/sys/fs/cgroup/cgroup.controllers",
    "/sys/fs/cgroup/cpu.max",
    "/sys/fs/cgroup/cpu.stat",
    "/sys/fs/cgroup/cpu.weight",
    "/sys/fs/cgroup/memory.current",
    "/sys/fs/cgroup/memory.events",
    "/sys/fs/cgroup/memory.high",
    "/sys/fs/cgroup/memory.low",
    "/sys/fs/cgroup/memory.max",
    "/sys/fs/cgroup/memory.min",
    "/sys/fs/cgroup/memory.oom.group",
    "/proc/1/oom_score_adj",
    "/proc/self/oom_score_adj",
    "/proc/self/cgroup",
    "/proc/meminfo",
];

const PAGE: i64 = 4096;
/// The kernel's smallest quota, in microseconds of each 100,000.
const LEAST_QUOTA: i64 = 1000;

pub fn read(host: &ContainerHost, path: &str) -> String {
    let (instance, resources) = (&host.instance, host.instance.resources);
    let pod_limits = &host.run.spec()["resources"]["limits"];
    let limit = |own: i64, pod: i64| Some(if own > 0 { own } else { pod }).filter(|limit| *limit > 0);
    let or_max = |number: Option<i64>| number.map_or_else(|| "max".into(), |number| number.to_string());
    let cpu_limit = limit(resources.cpu_limit, Quantity::of(&pod_limits["cpu"]).millis());
    let text = match shell::fs::base_name(path) {
        "cgroup.controllers" => "cpuset cpu io memory hugetlb pids rdma misc".into(),
        "cpu.max" => format!("{} 100000", or_max(cpu_limit.map(|limit| limit.saturating_mul(100).max(LEAST_QUOTA)))),
        "cpu.stat" => {
            let counters = instance.meter.counters(host.now);
            let (usage, waited, [periods, throttled]) =
                (counters.usage_micros, counters.throttled_micros, counters.periods());
            let periods = if cpu_limit.is_some() { periods } else { 0 };
            format!(
                "usage_usec {usage}\nuser_usec {usage}\nsystem_usec 0\nnr_periods {periods}\nnr_throttled {throttled}\nthrottled_usec {waited}\nnr_bursts 0\nburst_usec 0"
            )
        }
        "cpu.weight" => cpu::weight(resources.cpu_request).to_string(),
        "memory.current" => instance.memory.to_string(),
        "memory.events" => "low 0\nhigh 0\nmax 0\noom 0\noom_kill 0\noom_group_kill 0".into(),
        "memory.high" => "max".into(),
        "memory.max" => or_max(
            limit(resources.memory_limit, Quantity::of(&pod_limits["memory"]).units()).map(|limit| limit / PAGE * PAGE),
        ),
        "memory.oom.group" => "1".into(),
        "oom_score_adj" => memory::oom_score_adj(host.cluster, host.run, resources.memory_request).to_string(),
        "cgroup" => "0::/".into(),
        // It tells of the node, whatever the container's limit.
        "meminfo" => {
            let total = host.cluster.kubelet.node(&host.run.node).map_or(0, |node| node.memory_capacity) / 1024;
            let (used, capacity) = memory::of_node(host.cluster, &host.run.node);
            let free = (capacity - used - instance.memory).max(0) / 1024;
            format!("MemTotal:       {total:8} kB\nMemFree:        {free:8} kB\nMemAvailable:   {free:8} kB")
        }
        _ => "0".into(),
    };
    text + "\n"
}

/// The node's, whatever the container's limit.
pub fn processors(host: &ContainerHost) -> i64 {
    host.cluster.kubelet.node(&host.run.node).map_or(0, |node| (node.cpu_capacity + 999) / 1000)
}
