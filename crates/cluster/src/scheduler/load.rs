//! Amounts as the scheduler adds them up: whole millicores and bytes.

use api::Quantity;
use api::resources::{self, ResourceList, Side, Sum};
use manifest::{Text, Value};

use super::Shortage;

/// For scoring alone, a container that requests nothing counts as this much.
const ASSUMED: [(&str, i64); 2] = [("cpu", 100), ("memory", 200 * 1024 * 1024 * 1000)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Load {
    pub pods: i64,
    pub cpu: i64,
    pub memory: i64,
    /// Ephemeral storage, huge pages and extended resources.
    others: ResourceList,
    pub assumed_cpu: i64,
    pub assumed_memory: i64,
}

impl Load {
    fn new(pods: i64, mut amounts: ResourceList) -> Self {
        let (cpu, memory) = (amounts.amount("cpu").millis(), amounts.amount("memory").units());
        amounts.retain(&|name, amount| !matches!(name, "cpu" | "memory" | "pods") && !amount.is_zero());
        Self { pods, cpu, memory, others: amounts, assumed_cpu: cpu, assumed_memory: memory }
    }

    pub fn allocatable(node: &Value) -> Self {
        let amounts = ResourceList::read(&node["status"]["allocatable"]);
        Self::new(amounts.amount("pods").units(), amounts)
    }

    pub fn of_pod(pod: &Value) -> Self {
        let assumed = Sum::with(pod, Side::Requests, &|container: &resources::Container| {
            let mut requests = ResourceList::read(&container.spec["resources"]["requests"]);
            for (name, millis) in ASSUMED {
                requests.set(name, requests.get(name).unwrap_or(Quantity::from_millis(millis)));
            }
            requests
        });
        Self {
            assumed_cpu: assumed.total.amount("cpu").millis(),
            assumed_memory: assumed.total.amount("memory").units(),
            ..Self::new(1, Sum::held(pod, Side::Requests).total)
        }
    }

    /// Adds `other` if `sign` is 1, and takes it away if it is −1.
    pub fn shift(&mut self, other: &Self, sign: i64) {
        // Wrapping keeps a sum exact again once an absurd request, pinned by `nodeName`, has left it.
        let moved = |sum: i64, amount: i64| sum.wrapping_add(amount.wrapping_mul(sign));
        self.pods += other.pods * sign;
        self.cpu = moved(self.cpu, other.cpu);
        self.memory = moved(self.memory, other.memory);
        self.assumed_cpu = moved(self.assumed_cpu, other.assumed_cpu);
        self.assumed_memory = moved(self.assumed_memory, other.assumed_memory);
        if sign > 0 { self.others.add(&other.others) } else { self.others.subtract(&other.others) }
    }

    /// Whether it asks for nothing but CPU and memory, and has room to spare on the node.
    #[inline]
    pub fn plainly_fits(&self, used: &Self, allocatable: &Self) -> bool {
        self.others.is_empty()
            && self.pods <= allocatable.pods.saturating_sub(used.pods)
            && self.cpu <= allocatable.cpu.saturating_sub(used.cpu)
            && self.memory <= allocatable.memory.saturating_sub(used.memory)
    }

    /// What this request lacks on a node.
    pub fn shortages(&self, used: &Self, allocatable: &Self) -> Vec<Shortage> {
        let mut found = Vec::new();
        let mut check = |resource: &str, amounts: [i64; 3], quantity: fn(i64) -> Quantity| {
            if amounts[0] > 0 && amounts[0] > amounts[2].saturating_sub(amounts[1]) {
                let [requested, used, allocatable] = amounts.map(quantity);
                found.push(Shortage { resource: Text::new(resource), requested, used, allocatable });
            }
        };
        check("pods", [self.pods, used.pods, allocatable.pods], Quantity::from_units);
        check("cpu", [self.cpu, used.cpu, allocatable.cpu], Quantity::from_millis);
        check("memory", [self.memory, used.memory, allocatable.memory], Quantity::from_bytes);
        for (name, _) in self.others.entries() {
            let quantity = if name.contains('/') { Quantity::from_units } else { Quantity::from_bytes };
            check(name, [self, used, allocatable].map(|load| load.others.amount(name).units()), quantity);
        }
        found
    }
}
