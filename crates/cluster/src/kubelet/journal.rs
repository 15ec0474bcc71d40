//! What a pod held of its ConfigMaps and Secrets, written down when it changes. Entries share all that they hold.

use std::rc::Rc;

use api::Key;
use api::time::Time;
use manifest::Value;

use super::instance::Instance;
use super::pod::{PodRun, Stage};
use super::view::Variable;
use super::volumes::{Backing, Mounted, Volume};
use crate::{Cluster, machines};

/// A pod remembers so many changes, and forgets the oldest.
const MOST_ENTRIES: usize = 100;
/// Admission gives this one to every pod.
const ROOT_CERTIFICATE: &str = "kube-root-ca.crt";

/// The mounted files that a container's own command has read, each as it last found it.
pub type Reads = Rc<Vec<(String, Rc<Vec<u8>>)>>;

#[derive(Clone)]
pub struct Entry {
    pub at: Time,
    /// For each of the pod's sources, the object in the API.
    pub sources: Vec<Option<Value>>,
    pub volumes: Rc<Vec<Volume>>,
    /// `None` while no kubelet keeps the volumes in step.
    pub synced_at: Option<Time>,
    /// `None` for a container that is not running.
    pub containers: Vec<Option<Held>>,
}

#[derive(Clone)]
pub struct Held {
    pub started_at: Time,
    pub variables: Rc<Vec<Variable>>,
    pub mounted: Rc<Vec<Mounted>>,
    pub reads: Reads,
}

impl Entry {
    fn repeats(&self, other: &Self) -> bool {
        let version = |source: &Option<Value>| source.as_ref().map(|it| it["metadata"]["resourceVersion"].text());
        // Each start of a container has reads of its own.
        let reads = |held: &Option<Held>| held.as_ref().map(|held| Rc::as_ptr(&held.reads));
        self.synced_at == other.synced_at
            && Rc::ptr_eq(&self.volumes, &other.volumes)
            && self.sources.iter().map(version).eq(other.sources.iter().map(version))
            && self.containers.iter().map(reads).eq(other.containers.iter().map(reads))
    }
}

pub fn observe(cluster: &Cluster, run: &mut PodRun) {
    if run.sources.iter().all(|(_, name, _)| name == ROOT_CERTIFICATE) {
        return;
    }
    let held = |instance: &Instance| Held {
        started_at: instance.started_at,
        variables: instance.variables.clone(),
        mounted: instance.mounted.clone(),
        reads: instance.reads.clone(),
    };
    let keys = run.sources.iter().map(|(store, name, _)| Key::new(store.kind(), &run.key.namespace, name));
    let entry = Entry {
        at: cluster.now(),
        sources: keys.map(|key| cluster.store.get(&key).cloned()).collect(),
        volumes: run.volumes.clone(),
        synced_at: is_kept_in_step(cluster, run).then_some(run.synced_at),
        containers: run.containers.iter().map(|container| container.running().map(held)).collect(),
    };
    if !run.journal.last().is_some_and(|last| last.repeats(&entry)) {
        let journal = Rc::make_mut(&mut run.journal);
        if journal.len() == MOST_ENTRIES {
            journal.remove(0);
        }
        journal.push(entry);
    }
}

pub fn is_kept_in_step(cluster: &Cluster, run: &PodRun) -> bool {
    run.stage == Stage::Running && run.ending.is_none() && machines::is_managed(cluster, &run.node)
}

/// `path` has its links resolved, and so leads through the dated folder that a volume's files are swapped in by.
pub fn note_read(instance: &mut Instance, path: &str, bytes: &Rc<Vec<u8>>) {
    let path = path.split('/').filter(|part| !part.starts_with("..")).collect::<Vec<_>>().join("/");
    let is_projected =
        |mounted: &Mounted| path.starts_with(&mounted.at) && matches!(mounted.volume.backing, Backing::Files { .. });
    let is_known = |(file, content): &(String, Rc<Vec<u8>>)| *file == path && content == bytes;
    if instance.mounted.iter().any(is_projected) && !instance.reads.iter().any(is_known) {
        let others = instance.reads.iter().filter(|(file, _)| *file != path).cloned();
        instance.reads = Rc::new(others.chain([(path.clone(), bytes.clone())]).collect());
    }
}
