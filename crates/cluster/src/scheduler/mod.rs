//! The default scheduler: it takes waiting pods by priority, filters and scores the nodes, and binds or preempts.

mod census;
pub mod constraints;
mod cycle;
mod fact;
mod filters;
mod ledger;
mod load;
mod message;
mod pod_affinity;
mod pod_info;
mod preemption;
mod queue;
mod scoring;
mod spread;
#[cfg(test)]
mod tests;
mod volumes;

use std::sync::Arc;

use api::time::MINUTE;
use api::{Kind, Object};
use manifest::Value;

use census::Census;
pub(crate) use cycle::set_pod_condition;
pub use fact::{Blocker, Fact, Obstacle, Preemption, RuledOut, Score, Shortage, Victim};
pub use ledger::{Ledger, ledger};
use load::Load;
use pod_info::PodInfo;
pub(crate) use pod_info::claims;
use queue::{Hope, Queue};

use crate::{Change, Cluster};

/// A pod that no change has woken is tried again after this long, which renews its message.
const REFRESH: i64 = 5 * MINUTE;

#[derive(Clone, Default)]
pub(crate) struct State {
    census: Census,
    queue: Queue,
    /// Rises with every change that could alter a verdict.
    epoch: u64,
    /// The last verdict against a pod, which holds for its twins too until the epoch ends.
    last_refusal: Option<(u64, Arc<PodInfo>, cycle::Refusal)>,
    /// The spec of the newest pod, with its sums, which its replicas share.
    last_load: Option<(Value, Load)>,
    /// Where the next search of a large cluster starts.
    next_node: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Schedule,
    Refresh,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let state = &mut cluster.scheduler;
    let matters = match change.key.kind {
        Kind::POD => watch_pod(state, change),
        Kind::NODE => watch_node(state, change),
        Kind::PERSISTENT_VOLUME | Kind::PERSISTENT_VOLUME_CLAIM | Kind::STORAGE_CLASS => {
            state.queue.raise(Hope::STORAGE);
            true
        }
        Kind::NAMESPACE | Kind::POD_DISRUPTION_BUDGET => true,
        _ => false,
    };
    state.epoch += u64::from(matters);
    let (has_work, has_stale) = (state.queue.has_work(), matters && !state.queue.is_empty());
    if has_work {
        cluster.enqueue(crate::Task::Scheduler(Task::Schedule));
    }
    if has_stale {
        cluster.enqueue_at(cluster.now() + REFRESH, crate::Task::Scheduler(Task::Refresh));
    }
}

pub(crate) fn run(cluster: &mut Cluster, task: Task) {
    if task == Task::Refresh {
        cluster.scheduler.queue.raise(Hope::ANY);
    }
    while let Some(pod) = cluster.scheduler.queue.pop() {
        cycle::schedule(cluster, &pod);
    }
    if cluster.scheduler.queue.is_empty() {
        cluster.cancel_timer(&crate::Task::Scheduler(Task::Refresh));
    }
}

/// Whether the change can alter the verdict on another pod.
fn watch_pod(state: &mut State, change: &Change) -> bool {
    let key = &change.key;
    let Some(pod) = change.new.as_ref().filter(|pod| !pod.is_finished()) else {
        let freed =
            state.queue.remove(key).is_some_and(|waiting| waiting.nominated) | state.census.remove_pod(key).is_some();
        if freed {
            state.queue.raise(Hope::ROOM | Hope::COMPANY);
        }
        return freed;
    };
    let is_changed =
        ["spec", "metadata.labels", "metadata.deletionTimestamp"].iter().any(|field| change.touches(field));
    if pod["spec"]["nodeName"].is_empty() {
        if pod.is_terminating() {
            state.queue.remove(key);
        } else if is_changed {
            let known = state.last_load.take().filter(|(spec, _)| change.old.is_none() && *spec == pod["spec"]);
            let (spec, load) = known.unwrap_or_else(|| (pod["spec"].clone(), Load::of_pod(pod)));
            state.last_load = change.old.is_none().then(|| (spec, load.clone()));
            state.queue.add(Arc::new(PodInfo::new(pod, load)));
        }
        return false;
    }
    // A resize holds the old amounts until the kubelet reports the new ones.
    let is_resized =
        || pod.generation() > 1 && state.census.pod(key).is_none_or(|known| known.load != Load::of_pod(pod));
    if !is_changed && !is_resized() {
        return false;
    }
    let info = match state.queue.remove(key) {
        Some(waiting) => PodInfo { spec: pod["spec"].clone(), ..Arc::unwrap_or_clone(waiting.pod) },
        None => PodInfo::new(pod, Load::of_pod(pod)),
    };
    let has_shrunk =
        state.census.remove_pod(key).is_some_and(|before| before.load != info.load || before.labels != info.labels);
    state.queue.raise(if has_shrunk { Hope::ROOM | Hope::COMPANY } else { Hope::COMPANY });
    state.census.add_pod(Arc::new(info));
    true
}

fn watch_node(state: &mut State, change: &Change) -> bool {
    let [spec, labels, allocatable] =
        ["spec", "metadata.labels", "status.allocatable"].map(|field| change.touches(field));
    let Some(node) = &change.new else {
        state.census.remove_node(&change.key.name);
        state.queue.raise(Hope::COMPANY);
        return true;
    };
    if !(spec || labels || allocatable || change.old.is_none()) {
        return false;
    }
    state.census.set_node(node);
    let old = change.old.as_ref();
    let eased = |bars: &dyn Fn(&Value) -> bool| !bars(node) && old.is_none_or(bars);
    state.queue.wake_where(&|pod, hopes| {
        let tolerations = &pod.spec["tolerations"];
        (old.is_none() && hopes == Hope::ANY)
            || (hopes.has(Hope::UNCORDON) && eased(&|node| node["spec"]["unschedulable"].is_true()))
            || (hopes.has(Hope::UNTAINT)
                && eased(&|node| constraints::taint_obstacle(tolerations, &node["spec"]["taints"]).is_some()))
            || (hopes.has(Hope::RELABEL) && eased(&|node| constraints::selector_obstacle(&pod.spec, node).is_some()))
            || (hopes.has(Hope::ROOM) && allocatable)
            || (hopes.has(Hope::COMPANY | Hope::STORAGE) && (labels || spec))
    });
    true
}
