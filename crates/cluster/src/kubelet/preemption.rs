//! Making room on a node for a critical pod, which the kubelet does not refuse for want of resources.

use api::resources::{ResourceList, Side, size};
use api::{Key, qos};
use manifest::Text;

use super::fact::Fact;
use super::pod::PodRun;
use super::worker::with_pod;
use super::{node, stop};
use crate::Cluster;

pub const REASON: &str = "Preempting";
const MESSAGE: &str = "Preempted in order to admit critical pod";

/// How much of each resource is missing, in the units of [`size`].
pub type Lack = Vec<(Text, i64)>;

struct Candidate {
    key: Key,
    class: qos::Class,
    requests: ResourceList,
}

impl Candidate {
    fn frees(&self, resource: &str) -> i64 {
        if resource == "pods" { 1 } else { size(resource, self.requests.amount(resource)) }
    }
}

fn still_lacking<'a>(lack: &Lack, gone: impl IntoIterator<Item = &'a Candidate>) -> Lack {
    let mut rest = lack.clone();
    for pod in gone {
        rest.iter_mut().for_each(|(resource, amount)| *amount = amount.saturating_sub(pod.frees(resource)));
    }
    rest.retain(|(_, amount)| *amount > 0);
    rest
}

/// The pod that leaves the least lacking, as a sum of squared shares. Of equals, the one with the smaller requests.
fn best<'a>(lack: &Lack, pods: impl Iterator<Item = &'a Candidate>) -> Option<&'a Candidate> {
    let score = |pod: &Candidate| {
        let share_left = |(name, amount): &(Text, i64)| amount.saturating_sub(pod.frees(name)) as f64 / *amount as f64;
        let left: f64 = lack.iter().map(|each| share_left(each).max(0.0).powi(2)).sum();
        (left, [pod.frees("memory"), pod.frees("cpu")])
    };
    pods.map(|pod| (score(pod), pod))
        .min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
        .map(|(_, pod)| pod)
}

/// A class gives up only what all the lower ones together could not.
fn choose<'a>(lack: &Lack, pods: &'a [Candidate]) -> Vec<&'a Candidate> {
    use qos::Class::{BestEffort, Burstable, Guaranteed};
    let mut chosen: Vec<&Candidate> = Vec::new();
    for class in [Guaranteed, Burstable, BestEffort] {
        let cheaper = pods.iter().filter(|pod| pod.class < class);
        let mut rest = still_lacking(lack, cheaper.chain(chosen.iter().copied()));
        let mut left: Vec<&Candidate> = pods.iter().filter(|pod| pod.class == class).collect();
        while let Some(pod) = best(&rest, left.iter().copied()).filter(|_| !rest.is_empty()) {
            rest = still_lacking(&rest, [pod]);
            left.retain(|other| other.key != pod.key);
            chosen.push(pod);
        }
    }
    chosen
}

/// Ends enough pods to cover the lack. If even all of them would not, it ends none, and returns what would still lack.
pub fn make_room(cluster: &mut Cluster, critical: &PodRun, lack: &Lack) -> Result<(), Lack> {
    let priority = |run: &PodRun| run.spec()["priority"].as_int();
    let gives_way =
        |run: &&PodRun| !run.is_critical() || priority(run).zip(priority(critical)).is_some_and(|(own, new)| own < new);
    let candidate = |run: &PodRun| Candidate {
        key: run.key.clone(),
        class: qos::class(&run.pod),
        requests: run.allocated(Side::Requests),
    };
    let pods: Vec<Candidate> = cluster.kubelet.active_on(&critical.node).filter(gives_way).map(candidate).collect();
    let beyond_reach = still_lacking(lack, &pods);
    if !beyond_reach.is_empty() {
        return Err(beyond_reach);
    }
    for victim in choose(lack, &pods) {
        with_pod(cluster, &victim.key, &mut |worker| {
            worker.record(Fact::Preempted { node: critical.node.clone(), by: critical.key.name.clone() });
            worker.warn(None, REASON, MESSAGE);
            stop::end_pod(worker, None, Some((REASON, MESSAGE.into())));
            // The real kubelet admits nothing more until the pod has stopped, so no later pod is held against it.
            node::remove(worker.cluster, worker.run);
        });
    }
    Ok(())
}
