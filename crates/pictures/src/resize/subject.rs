//! The container that is looked at, and where its pod says how a resize stands.

use std::sync::Arc;

use api::resources::{Container, Role, containers};
use api::{Key, Kind, Object, Quantity};
use cluster::kubelet::Fact as Kubelet;
use cluster::{Cluster, Detail, Fact};
use manifest::Value;
use session::pods::top_owner;
use session::words::short_name;
use view::Tone;

use crate::kit::Canvas;

const MOST_SUBJECTS: usize = 100;

pub struct Subject<'a> {
    pub key: &'a Key,
    pub pod: &'a Value,
    pub container: Container<'a>,
    /// The pod's owner, if that replaces its pods when its template changes.
    pub workload: Option<Key>,
}

impl<'a> Subject<'a> {
    /// The containers that run, those of pods that have been changed first, and the system's last.
    pub fn all(canvas: &Canvas<'a>) -> Vec<Self> {
        let cluster = canvas.cluster;
        let runs = |(_, pod): &(&Key, &Value)| pod["status"]["phase"] == "Running" && !pod.is_terminating();
        let mut pods: Vec<_> = cluster.store.entries(Kind::POD, "").filter(runs).collect();
        pods.sort_by_cached_key(|(key, pod)| (key.namespace == "kube-system", pod.generation() <= 1));
        let subjects = pods.into_iter().flat_map(|(key, pod)| {
            let rolls = |owner: &Key| matches!(owner.kind, Kind::DEPLOYMENT | Kind::STATEFUL_SET | Kind::DAEMON_SET);
            let workload = Some(top_owner(cluster, key)).filter(rolls);
            let lasting = containers(pod).filter(|container| container.role != Role::Init);
            lasting.map(move |container| Self { key, pod, container, workload: workload.clone() })
        });
        subjects.take(MOST_SUBJECTS).collect()
    }

    pub fn name(&self) -> String {
        format!("{}/{}", short_name(self.key), self.container.name())
    }

    /// `side` is `requests` or `limits`.
    pub fn desired(&self, side: &str, resource: &str) -> Option<Quantity> {
        Quantity::read(&self.container.spec["resources"][side][resource])
    }

    /// What the workload's next pod would be given.
    pub fn templated(&self, cluster: &Cluster, side: &str, resource: &str) -> Option<Quantity> {
        let template = &cluster.store.get(self.workload.as_ref()?)?["spec"]["template"];
        Quantity::read(&self.within(template)?.spec["resources"][side][resource])
    }

    /// The container of this name in another pod, or in a template.
    pub fn within<'p>(&self, pod: &'p Value) -> Option<Container<'p>> {
        containers(pod).find(|other| other.name() == self.container.name())
    }
}

/// The condition of a resize that is not over, or null.
pub fn condition(pod: &Value) -> &Value {
    let pending = pod.condition("PodResizePending");
    if pending.is_null() { pod.condition("PodResizeInProgress") } else { pending }
}

pub fn tone(pod: &Value) -> Tone {
    match condition(pod)["reason"].str() {
        "Infeasible" | "Error" => Tone::Bad,
        "Deferred" => Tone::Warning,
        _ if condition(pod).is_set() => Tone::Info,
        _ => Tone::Good,
    }
}

/// What the kubelet recorded about the resize that the pod's conditions speak of, or else about the last one done.
pub fn last_word<'a>(cluster: &'a Cluster, key: &Key, pod: &Value) -> Option<&'a Arc<Fact>> {
    cluster.facts_about(key).iter().rfind(|fact| match (condition(pod)["reason"].str(), &fact.detail) {
        ("Deferred" | "Infeasible", Detail::Kubelet(Kubelet::ResizePending { .. })) => true,
        ("Error", Detail::Kubelet(Kubelet::ResizeBelowUse { .. })) => true,
        (reason, Detail::Kubelet(Kubelet::Resized { .. })) => reason.is_empty(),
        _ => false,
    })
}
