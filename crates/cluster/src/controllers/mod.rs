//! The controllers. Each is a function from one object to the writes that bring the cluster closer to its spec.
//! [`watch`] decides which objects a change concerns.

mod adoption;
mod autoscaler;
mod budget;
mod client;
mod cron;
mod cron_job;
mod daemon_set;
mod deployment;
mod endpoints;
mod fact;
mod job;
mod members;
mod node_eviction;
mod pods;
mod replica_set;
mod retry;
mod revisions;
mod selections;
mod stateful_set;
pub(crate) mod status;
pub(crate) mod storage;
#[cfg(test)]
pub(crate) mod tests;
mod watch;

use std::collections::{BTreeMap, BTreeSet};

use api::time::Time;
use api::{Key, Kind};

pub(crate) use adoption::selector;
pub use fact::{
    Autoscaling, Blindness, ClaimWait, CronOutcome, Fact, JobFailure, MetricReading, Mismatch, Removal, Scaling,
};
pub(crate) use watch::watch;

use crate::Cluster;

#[derive(Clone, Default)]
pub(crate) struct State {
    members: members::Members,
    pub(crate) selections: selections::Selections,
    /// ReplicaSets that no Deployment controls.
    orphan_sets: BTreeSet<Key>,
    /// How often in a row the API server has refused each object's sync.
    refusals: BTreeMap<Key, i64>,
    /// Pods of a Job or a DaemonSet that failed, by their owner.
    failures: BTreeMap<Key, retry::Failures>,
    /// When each pod first met a NoExecute taint that it tolerates for a while, or lost its node.
    doomed_since: BTreeMap<Key, Time>,
    autoscalers: BTreeMap<Key, autoscaler::Memory>,
}

/// To sync an object. Its kind tells which controller does that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Task(Key);

pub(crate) fn run(cluster: &mut Cluster, Task(key): Task) {
    let Some(object) = cluster.store.get(&key).cloned() else {
        return forget(cluster, key);
    };
    let sync = match key.kind {
        Kind::DEPLOYMENT => deployment::sync,
        Kind::REPLICA_SET | Kind::REPLICATION_CONTROLLER => replica_set::sync,
        Kind::STATEFUL_SET => stateful_set::sync,
        Kind::DAEMON_SET => daemon_set::sync,
        Kind::JOB => job::sync,
        Kind::CRON_JOB => cron_job::sync,
        Kind::HORIZONTAL_POD_AUTOSCALER => autoscaler::sync,
        Kind::POD_DISRUPTION_BUDGET => budget::sync,
        Kind::SERVICE => endpoints::sync,
        Kind::PERSISTENT_VOLUME => storage::sync_volume,
        Kind::PERSISTENT_VOLUME_CLAIM => storage::sync_claim,
        Kind::POD => sync_pod,
        _ => return,
    };
    sync(cluster, &key, &object);
}

fn sync_pod(cluster: &mut Cluster, key: &Key, pod: &manifest::Value) {
    adoption::review_pod(cluster, pod);
    job::release_if_abandoned(cluster, key, pod);
    storage::create_ephemeral_claims(cluster, pod);
    node_eviction::review(cluster, key);
}

fn forget(cluster: &mut Cluster, key: Key) {
    if key.kind == Kind::SERVICE {
        client::delete(cluster, &Key { kind: Kind::ENDPOINTS, ..key });
    }
}
