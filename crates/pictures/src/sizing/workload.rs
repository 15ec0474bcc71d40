//! What can be sized: an object that has a pod spec, and no controller above it.

use api::resources::{self, Container, Role, Side};
use api::{Key, Kind, Object, Quantity};
use manifest::{Path, Value};
use session::pods::Pods;
use session::words::short_name;
use view::Span;

use crate::kit::{Canvas, Resource};

const KINDS: [Kind; 8] = [
    Kind::DEPLOYMENT,
    Kind::STATEFUL_SET,
    Kind::REPLICA_SET,
    Kind::REPLICATION_CONTROLLER,
    Kind::POD,
    Kind::DAEMON_SET,
    Kind::JOB,
    Kind::CRON_JOB,
];

#[derive(Clone, Copy)]
pub struct Workload<'a> {
    pub key: &'a Key,
    pub object: &'a Value,
}

/// One container of a workload.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub workload: Workload<'a>,
    pub container: Container<'a>,
}

/// Those of the text first, and the system's last.
pub fn all<'a>(canvas: &Canvas<'a>) -> Vec<Workload<'a>> {
    let store = &canvas.cluster.store;
    let objects = KINDS.iter().flat_map(|kind| store.entries(*kind, ""));
    let on_top = objects.filter(|(_, object)| object.controller().is_null() && !object.is_terminating());
    let mut all: Vec<Workload> = on_top.map(|(key, object)| Workload { key, object }).collect();
    all.sort_by_cached_key(|it| (canvas.source.defining(it.key).is_none(), it.key.namespace == "kube-system"));
    all
}

/// Each workload's app containers come before its others.
pub fn targets<'a>(canvas: &Canvas<'a>) -> Vec<Target<'a>> {
    let of = |workload: Workload<'a>| {
        let (apps, others): (Vec<_>, Vec<_>) =
            resources::containers(workload.template()).partition(|it| it.role == Role::App);
        apps.into_iter().chain(others).map(move |container| Target { workload, container })
    };
    all(canvas).into_iter().flat_map(of).collect()
}

impl<'a> Workload<'a> {
    /// Where the pod starts within the object.
    pub fn prefix(&self) -> Path {
        self.key.kind.template_path().map_or_else(Path::root, Path::new)
    }

    pub fn template(&self) -> &'a Value {
        self.object.at_path(&self.prefix())
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.key.kind.name(), short_name(self.key))
    }

    /// `None` for a kind that has no such field.
    pub fn replicas(&self) -> Option<i64> {
        self.object["spec"]["replicas"].as_int()
    }

    pub fn pods(&self, canvas: &Canvas<'a>) -> Vec<(&'a Key, &'a Value)> {
        Pods::of(canvas.cluster, self.key, self.object).map_or_else(|| vec![(self.key, self.object)], |pods| pods.list)
    }
}

impl Target<'_> {
    pub fn name(&self) -> String {
        format!("{} · {}", self.workload.name(), self.container.name())
    }

    pub fn amount(&self, side: Side, resource: Resource) -> Option<Quantity> {
        Quantity::read(&self.container.spec["resources"][side.field()][resource.name()])
    }

    pub fn span(&self, canvas: &Canvas, side: Side, resource: Resource) -> Option<Span> {
        let path = self.container.path().field("resources").field(side.field()).key(resource.name());
        canvas.span_in(self.workload.key, &self.workload.prefix().join(&path))
    }
}
