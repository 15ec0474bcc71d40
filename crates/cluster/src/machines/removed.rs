//! Containers that were removed from a node's runtime by hand. The kubelet still remembers them.

use super::{machine, machine_mut};
use crate::Cluster;
use crate::kubelet::{self, RuntimeContainer};

/// Stops it first if it runs.
pub fn remove_container(cluster: &mut Cluster, node: &str, container: &RuntimeContainer) {
    kubelet::runtime_stop(cluster, node, &container.id);
    machine_mut(cluster, node).removed.insert(container.id.clone(), container.created);
}

pub fn is_removed(cluster: &Cluster, node: &str, container: &RuntimeContainer) -> bool {
    machine(cluster, node).is_some_and(|machine| machine.removed.get(&container.id) == Some(&container.created))
}
