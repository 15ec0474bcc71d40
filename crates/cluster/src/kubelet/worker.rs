//! One pod, taken out of the cluster for the length of a sync.

use std::rc::Rc;

use api::time::Time;
use api::{Key, Object};
use shell::Language;

use super::fact::Fact;
use super::host::ContainerHost;
use super::instance::Purpose;
use super::pod::{Container, PodRun, Waiting};
use super::{Task, history, sync};
use crate::{Cluster, Event, Source, machines};

pub struct Worker<'a> {
    pub cluster: &'a mut Cluster,
    pub run: &'a mut PodRun,
    pub now: Time,
}

/// Lets `work` change a pod that a kubelet has, and then syncs it.
pub fn with_pod(cluster: &mut Cluster, key: &Key, work: &mut dyn FnMut(&mut Worker)) {
    let Some(mut run) = cluster.kubelet.pods.remove(key) else { return };
    let mut worker = Worker { now: cluster.now(), cluster, run: Rc::make_mut(&mut run) };
    work(&mut worker);
    sync::sync(&mut worker);
    history::observe(worker.run, worker.now);
    super::journal::observe(worker.cluster, worker.run);
    let task = crate::Task::Kubelet(Task::Pod(key.clone()));
    cluster.cancel_timer(&task);
    if let Some(due) = run.next_due(machines::is_managed(cluster, &run.node)) {
        cluster.enqueue_at(due.max(cluster.now() + 1), task);
    }
    cluster.kubelet.pods.insert(key.clone(), run);
}

impl Worker<'_> {
    pub fn container(&mut self, index: usize) -> &mut Container {
        &mut self.run.containers[index]
    }

    pub fn name(&self, index: usize) -> manifest::Text {
        self.run.containers[index].name.clone()
    }

    /// Lets `work` act inside the container, if it is running.
    pub fn enter(&mut self, index: usize, work: &mut dyn FnMut(&mut ContainerHost)) {
        let Some(mut instance) = self.container(index).current.take_if(|instance| instance.exit.is_none()) else {
            return;
        };
        let (purpose, language) = (Purpose::Main { attached: false }, Language::English);
        work(&mut ContainerHost {
            cluster: self.cluster,
            run: self.run,
            index,
            instance: &mut instance,
            now: self.now,
            purpose,
            language,
        });
        self.container(index).current = Some(instance);
    }

    pub fn record(&mut self, fact: Fact) {
        self.cluster.record(&self.run.key, fact);
    }

    pub fn report(&mut self, container: Option<usize>, reason: &str, message: &str) {
        self.event(container, false, reason, message);
    }

    pub fn warn(&mut self, container: Option<usize>, reason: &str, message: &str) {
        self.event(container, true, reason, message);
    }

    fn event(&mut self, container: Option<usize>, warning: bool, reason: &str, message: &str) {
        if !machines::api_server_up(self.cluster) {
            return;
        }
        let container = container.map(|index| &self.run.containers[index]);
        let field_path = container
            .map(|container| ["spec.", container.list(), "{", &container.name, "}"].concat())
            .unwrap_or_default();
        let about = self
            .cluster
            .store
            .get(&self.run.key)
            .filter(|pod| pod.uid() == self.run.pod.uid())
            .unwrap_or(&self.run.pod)
            .clone();
        self.cluster.event(
            &about,
            Event { warning, source: Source::Kubelet(&self.run.node), reason, message, field_path: &field_path },
        );
    }

    pub fn set_waiting(&mut self, index: usize, reason: &'static str, message: String) {
        self.container(index).waiting = Some(Waiting { reason, message });
        self.run.status_is_stale = true;
    }

    /// Has the node look at its CPU and memory again.
    pub fn load_changed(&mut self) {
        self.cluster.enqueue(crate::Task::Kubelet(Task::Node(self.run.node.clone())));
    }
}
