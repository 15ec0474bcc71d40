//! A node and its pods, as amounts.

use std::collections::BTreeMap;

use api::resources::{self, ResourceList, size};
use api::{Key, Kind, Object, Quantity};
use cluster::{kubelet, scheduler};
use manifest::Value;
use session::pods::top_owner;
use session::words::{measured, short_name};

use crate::kit::Canvas;

/// A node with more pods than this draws each workload's as one block, and at most this many blocks.
const MOST_BLOCKS: usize = 12;

#[derive(Clone, Default)]
pub struct Amounts {
    /// With the resource `pods`.
    pub requests: ResourceList,
    pub limits: ResourceList,
    pub used: ResourceList,
}

impl Amounts {
    fn add(&mut self, other: &Self) {
        self.requests.add(&other.requests);
        self.limits.add(&other.limits);
        self.used.add(&other.used);
    }

    pub fn used(&self, resource: &str) -> Quantity {
        measured(resource, size(resource, self.used.amount(resource)))
    }
}

pub struct Tenant<'a> {
    pub key: &'a Key,
    pub pod: &'a Value,
    pub amounts: Amounts,
}

impl<'a> Tenant<'a> {
    pub fn read(canvas: &Canvas, key: &'a Key, pod: &'a Value) -> Self {
        let mut amounts =
            Amounts { requests: resources::requests(pod), limits: resources::limits(pod), ..Amounts::default() };
        let (cpu, memory) = kubelet::pod_use(canvas.cluster, key);
        amounts.requests.set("pods", Quantity::from_units(1));
        amounts.used.set("cpu", Quantity::from_millis(cpu));
        amounts.used.set("memory", Quantity::from_bytes(memory));
        Self { key, pod, amounts }
    }
}

/// Pods that are drawn as one block.
pub struct Group<'a> {
    /// Tells it from the cluster's other groups.
    pub id: String,
    pub name: String,
    /// For a block too narrow for the name: the workload's.
    pub nickname: String,
    pub first: &'a Tenant<'a>,
    pub count: usize,
    pub amounts: Amounts,
}

pub struct Node<'a> {
    pub key: Key,
    pub object: &'a Value,
    pub capacity: ResourceList,
    pub allocatable: ResourceList,
    /// In order of arrival, so that a new pod moves no other.
    pub tenants: Vec<Tenant<'a>>,
    pub total: Amounts,
}

impl<'a> Node<'a> {
    pub fn read(canvas: &Canvas<'a>, object: &'a Value) -> Self {
        let cluster = canvas.cluster;
        let keys = scheduler::ledger(cluster, object.name()).into_iter().flat_map(|ledger| ledger.pods());
        let mut tenants: Vec<Tenant> =
            keys.filter_map(|key| Some(Tenant::read(canvas, key, cluster.store.get(key)?))).collect();
        tenants.sort_by_key(|tenant| (tenant.pod.condition("PodScheduled")["lastTransitionTime"].str(), tenant.key));
        let mut total = Amounts::default();
        tenants.iter().for_each(|tenant| total.add(&tenant.amounts));
        let [capacity, allocatable] = ["capacity", "allocatable"].map(|it| ResourceList::read(&object["status"][it]));
        Self { key: Key::of(Kind::NODE, object), object, capacity, allocatable, tenants, total }
    }

    pub fn name(&self) -> &'a str {
        self.object.name()
    }

    /// What the kubelet keeps from pods: for the system, for itself, and as its eviction threshold.
    pub fn reserved(&self, resource: &str) -> Quantity {
        (self.capacity.amount(resource) - self.allocatable.amount(resource)).max(Quantity::ZERO)
    }

    pub fn free(&self, resource: &str) -> Quantity {
        self.allocatable.amount(resource) - self.total.requests.amount(resource)
    }

    pub fn groups(&self, canvas: &Canvas) -> Vec<Group<'_>> {
        let (mut groups, mut places) = (Vec::<Group>::new(), BTreeMap::new());
        for tenant in &self.tenants {
            let is_crowded = self.tenants.len() > MOST_BLOCKS;
            let owner = if is_crowded { top_owner(canvas.cluster, tenant.key) } else { tenant.key.clone() };
            let place = *places.entry((owner.clone(), tenant.pod.is_terminating())).or_insert(groups.len());
            match groups.get_mut(place.min(MOST_BLOCKS - 1)) {
                Some(group) => {
                    group.amounts.add(&tenant.amounts);
                    group.count += 1;
                    group.name = match place < MOST_BLOCKS && !group.name.starts_with('+') {
                        true => format!("{} ×{}", short_name(&owner), group.count),
                        false => format!("+{}", group.count),
                    };
                    group.nickname.clone_from(&group.name);
                }
                None => groups.push(Group {
                    id: tenant.key.to_string(),
                    name: short_name(tenant.key),
                    nickname: nickname(canvas, tenant.key),
                    first: tenant,
                    count: 1,
                    amounts: tenant.amounts.clone(),
                }),
            }
        }
        groups
    }
}

pub fn nickname(canvas: &Canvas, pod: &Key) -> String {
    top_owner(canvas.cluster, pod).name.to_string()
}

/// As `kubectl get nodes` has it, with the pressure that the node reports.
pub fn status(node: &Value) -> String {
    let words = [
        (true, if node.has_condition("Ready") { "Ready" } else { "NotReady" }),
        (node["spec"]["unschedulable"].is_true(), "SchedulingDisabled"),
        (node.has_condition("MemoryPressure"), "MemoryPressure"),
    ];
    words.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect::<Vec<_>>().join(", ")
}

/// As `kubectl taint` takes them.
pub fn taints(node: &Value) -> impl Iterator<Item = String> {
    node["spec"]["taints"].items().iter().map(|taint| {
        let [key, value, effect] = ["key", "value", "effect"].map(|field| taint[field].str());
        format!("{key}{}{value}:{effect}", if value.is_empty() { "" } else { "=" })
    })
}

/// The labels that somebody chose, and not those that every node has.
pub fn own_labels(node: &Value) -> impl Iterator<Item = (&str, &str)> {
    let is_own = |key: &str| !["kubernetes.io/", "beta.kubernetes.io/"].iter().any(|prefix| key.starts_with(prefix));
    node.labels().entries().iter().map(|(key, value)| (key.as_str(), value.str())).filter(move |(key, _)| is_own(key))
}
