//! The machines behind the Nodes: their disks, their kubelet service, static pods, and the control plane on top of those.

mod addons;
mod config;
mod control_plane;
mod encryption;
mod etcd;
mod fact;
mod ignored;
mod kubeadm;
mod node_status;
mod presets;
mod removed;
mod service;
mod static_pods;
#[cfg(test)]
mod tests;
mod unit;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use api::time::Time;
use api::{Key, Kind};
use manifest::{Text, Value};
use shell::FileSystem;

use crate::{Change, Cluster, kubelet};
pub(crate) use config::Settings;
pub use control_plane::{api_server_up, component_up};
pub(crate) use control_plane::{component_stopped, start_component};
pub use encryption::listable;
pub(crate) use encryption::{on_stored, readable};
pub use etcd::{EtcdRecord, etcd_entry, etcd_keys, etcd_record, etcd_value};
pub use fact::{Fact, StaticPodFault};
pub(crate) use node_status::report_memory_pressure;
pub(crate) use presets::boot;
pub use removed::{is_removed, remove_container};
pub use service::{Control, Unit, UnitState, ignored_at_start, journal, systemctl, unit};
pub(crate) use static_pods::{MIRROR_ANNOTATION, drop_mirror, is_mirror, keep_mirror, static_pod};

/// The machine on which the terminal runs. Every preset has it, with or without a Node.
pub const CONTROL_PLANE: &str = "controlplane";

/// From a Node's creation until its kubelet reports that it is ready.
const JOIN_TIME: i64 = 5 * api::time::SECOND;

#[derive(Clone, Default)]
pub(crate) struct State {
    machines: BTreeMap<Text, Rc<Machine>>,
    static_pods: BTreeMap<Key, static_pods::StaticPod>,
    control_plane: control_plane::ControlPlane,
    encryption: encryption::Encryption,
}

#[derive(Clone, Default)]
struct Machine {
    disk: FileSystem,
    /// Null until it has joined. A kubelet that starts and finds no Node registers this again.
    node: Value,
    unit: Unit,
    /// The unit's files as systemd last loaded them.
    loaded_unit: String,
    /// As the kubelet read them when it started.
    settings: Settings,
    journal: VecDeque<(Time, Text)>,
    /// The static pod folder as it was last read.
    manifests: Option<shell::fs::Node>,
    /// The ids of containers removed by hand, each with the time of its creation.
    removed: BTreeMap<String, Time>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Join(Text),
    /// systemd starts a failed kubelet again.
    Retry(Text),
    /// The node controller notices that the kubelet is silent.
    MissHeartbeat(Text),
    /// The API server is back.
    Reconnect,
    /// The API server looks at its EncryptionConfiguration again.
    ReloadEncryption,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.key.kind {
        Kind::NODE if change.old.is_none() => {
            cluster.enqueue_at(cluster.now() + JOIN_TIME, crate::Task::Machines(Task::Join(change.key.name.clone())))
        }
        Kind::SECRET | Kind::CONFIG_MAP => on_stored(cluster, &change.key),
        _ => {}
    }
}

pub(crate) fn run(cluster: &mut Cluster, task: Task) {
    match task {
        Task::Join(name) => node_status::join(cluster, &name),
        Task::Retry(name) => service::retry(cluster, &name),
        Task::MissHeartbeat(name) => node_status::miss_heartbeat(cluster, &name),
        Task::ReloadEncryption => encryption::reload(cluster),
        Task::Reconnect => kubelet::resume(cluster, None),
    }
}

fn machine<'a>(cluster: &'a Cluster, name: &str) -> Option<&'a Machine> {
    cluster.machines.machines.get(name).map(Rc::as_ref)
}

fn machine_mut<'a>(cluster: &'a mut Cluster, name: &str) -> &'a mut Machine {
    Rc::make_mut(cluster.machines.machines.entry(name.into()).or_default())
}

pub fn names(cluster: &Cluster) -> impl Iterator<Item = &Text> {
    cluster.machines.machines.keys()
}

pub fn exists(cluster: &Cluster, name: &str) -> bool {
    machine(cluster, name).is_some()
}

pub fn disk<'a>(cluster: &'a Cluster, name: &str) -> Option<&'a FileSystem> {
    Some(&machine(cluster, name)?.disk)
}

/// The disk of a machine that exists. After writing to it from outside a container, call [`disk_changed`].
pub fn disk_mut<'a>(cluster: &'a mut Cluster, name: &str) -> &'a mut FileSystem {
    &mut machine_mut(cluster, name).disk
}

/// Lets static pods, a failing kubelet and the pods that mount the machine's folders follow its files.
pub fn disk_changed(cluster: &mut Cluster, name: &str) {
    service::plan_retry(cluster, name);
    encryption::plan_reload(cluster);
    static_pods::scan(cluster, name);
    kubelet::disk_changed(cluster, name);
    cluster.settle();
}

/// Whether a kubelet runs there.
pub fn is_managed(cluster: &Cluster, name: &str) -> bool {
    machine(cluster, name).is_some_and(|machine| machine.unit.state == UnitState::Running)
}

pub(crate) fn settings(cluster: &Cluster, name: &str) -> Settings {
    machine(cluster, name).map(|machine| machine.settings.clone()).unwrap_or_default()
}

pub fn metrics_served(cluster: &Cluster) -> bool {
    match cluster.preset {
        crate::Preset::Roomy => true,
        crate::Preset::Small | crate::Preset::Kubeadm => cluster
            .store
            .find(Kind::DEPLOYMENT, "kube-system", "metrics-server")
            .is_some_and(|server| server["status"]["availableReplicas"].int() > 0),
    }
}
