//! The kubelets, with the container runtime and the kernel beneath them.
//!
//! A pod is synced when it changes or when its one timer is due, and a pod in which nothing can happen has no timer.

mod admission;
mod cgroup;
mod conditions;
mod copies;
mod cpu;
pub(crate) mod digest;
mod downward;
mod env;
mod eviction;
mod exec;
mod fact;
mod history;
mod host;
mod idle_loop;
mod images;
mod inspect;
mod instance;
mod journal;
mod lifecycle;
mod log;
mod logs;
mod memory;
mod metrics;
mod node;
mod pod;
mod preemption;
mod probes;
mod process;
mod programs;
mod resize;
mod runtime;
mod sources;
mod start;
mod status;
mod stop;
mod sync;
#[cfg(test)]
pub(crate) mod tests;
mod token;
mod usage;
mod view;
mod volumes;
mod worker;

use std::collections::BTreeSet;
use std::rc::Rc;

use api::time::{DAY, SECOND, Time};
use api::{Key, Kind};
use manifest::Text;
use rustc_hash::FxHashMap;

use crate::{Change, Cluster};
pub use copies::{Copies, Moment, Replica, Way, config_readers, copies, last_written};
pub use cpu::{Curb, PERIOD};
pub use exec::{Exec, attach, exec, lend_utilities};
pub use fact::{
    Assumption, Candidate, ConfigFailure, Fact, MountFailure, OomScope, Probe, PullFailure, Rejection, Resources,
    StartFailure, StopCause,
};
pub use history::{Life, MOST_SAMPLES, Sample};
pub(crate) use host::ContainerHost;
pub use images::PRIVATE_REGISTRY;
pub use inspect::{inspect, pod_use, restart_container, set_demand};
pub(crate) use logs::logs;
pub(crate) use metrics::metrics;
use node::NodeState;
pub(crate) use node::{disk_changed, resume};
use pod::PodRun;
pub(crate) use programs::{Program, option};
pub use runtime::{RuntimeContainer, runtime_containers, runtime_log, runtime_stop};
pub(crate) use sources::named_by;
pub use usage::{Claim, NodeUsage, PodUsage, Usage, node_usage, usage};
pub use view::{ContainerView, Demand, Load, MountedFile, Reference, Refresh, Source, Store, Variable};
pub use volumes::{NodeFile, SYNC_PERIOD, node_files};

#[derive(Clone, Default)]
pub(crate) struct State {
    pods: FxHashMap<Key, Rc<PodRun>>,
    nodes: FxHashMap<Text, Rc<NodeState>>,
    addresses_given: u32,
    /// Those of the container that started last, until a Service changes.
    service_links: Option<env::Links>,
    last_conditions: Option<Rc<conditions::Written>>,
    lent_utilities: &'static [shell::Utility],
}

impl State {
    fn node(&self, name: &str) -> Option<&NodeState> {
        self.nodes.get(name).map(Rc::as_ref)
    }

    fn node_mut(&mut self, name: &str) -> Option<&mut NodeState> {
        self.nodes.get_mut(name).map(Rc::make_mut)
    }

    /// The pods that pass the test, in key order.
    fn pods_where(&self, test: &dyn Fn(&PodRun) -> bool) -> impl Iterator<Item = &PodRun> + use<'_> {
        let keys: BTreeSet<Key> = self.pods.values().filter(|run| test(run)).map(|run| run.key.clone()).collect();
        keys.into_iter().filter_map(|key| self.pods.get(&key)).map(Rc::as_ref)
    }

    /// The pods that hold some of the node's resources.
    fn active_on(&self, node: &str) -> impl Iterator<Item = &PodRun> + Clone + use<'_> {
        self.node(node).into_iter().flat_map(|node| &node.pods).filter_map(|key| self.pods.get(key)).map(Rc::as_ref)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Pod(Key),
    /// Shares out a node's CPU, and looks at its memory.
    Node(Text),
    /// Tells the pods that read this ConfigMap, Secret or claim of a change.
    Source(Key),
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.key.kind {
        Kind::POD if !change.object()["spec"]["nodeName"].is_empty() => {
            let fields = ["spec", "metadata.labels", "metadata.annotations", "metadata.deletionGracePeriodSeconds"];
            if fields.iter().any(|field| change.touches(field)) || change.object()["spec"]["readinessGates"].is_set() {
                wake(cluster, &change.key);
            }
        }
        Kind::CONFIG_MAP | Kind::SECRET | Kind::PERSISTENT_VOLUME_CLAIM
            if ["metadata.uid", "data", "binaryData", "spec"].iter().any(|field| change.touches(field)) =>
        {
            cluster.enqueue(crate::Task::Kubelet(Task::Source(change.key.clone())));
        }
        Kind::SERVICE => cluster.kubelet.service_links = None,
        Kind::NODE => change.new.iter().for_each(|node| node::observe(cluster, node)),
        _ => {}
    }
}

pub(crate) fn run(cluster: &mut Cluster, task: Task) {
    match task {
        Task::Pod(key) => sync::reconcile(cluster, &key),
        Task::Node(name) => node::balance(cluster, &name),
        Task::Source(key) => sync::source_changed(cluster, &key),
    }
}

pub(crate) fn wake(cluster: &mut Cluster, pod: &Key) {
    cluster.enqueue(crate::Task::Kubelet(Task::Pod(pod.clone())));
}

/// Seconds from a spec, capped so that adding them to a time cannot overflow.
fn seconds(count: i64) -> i64 {
    count.saturating_mul(SECOND).clamp(0, 36_500 * DAY)
}

/// The first of `first`, `first + period`, … that is not before `now`.
fn next_tick(first: Time, period: i64, now: Time) -> Time {
    first + ((now - first).max(0) + period - 1) / period * period
}
