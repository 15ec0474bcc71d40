//! What the kubelet recorded of a container, a pod or a node, for either resource.

use cluster::kubelet::{Claim, NodeUsage, PodUsage, Sample};
use session::words::measured;

use crate::kit::{MIB, Resource};

impl Resource {
    /// From millicores or bytes. Whole CPUs are in millicores too, as `1000m` is easier to hold against `300m`.
    pub fn amount(self, amount: i64) -> String {
        match self {
            Self::Cpu => format!("{amount}m"),
            Self::Memory => measured("memory", amount).to_string(),
        }
    }

    pub fn request(self, sample: &Sample) -> i64 {
        self.either(sample.resources.cpu_request, sample.resources.memory_request)
    }

    pub fn limit(self, sample: &Sample) -> i64 {
        self.either(sample.resources.cpu_limit, sample.resources.memory_limit)
    }

    pub fn claim(self, pod: &PodUsage) -> Claim {
        self.either(pod.cpu, pod.memory)
    }

    pub fn capacity(self, node: &NodeUsage) -> i64 {
        self.either(node.cpu_capacity, node.memory_capacity)
    }

    /// What the node's pods leave unused.
    pub fn spare(self, node: &NodeUsage) -> i64 {
        (self.capacity(node) - node.pods.iter().map(|pod| self.claim(pod).used).sum::<i64>()).max(0)
    }
}

/// The memory for one container that, beside what `others` use, has the kubelet evict before the kernel kills.
pub fn filling(node: &NodeUsage, others: i64) -> i64 {
    (node.memory_capacity - node.threshold / 2 - others) / MIB * MIB
}
