//! The scheduler's own sums, for those who show them.

use api::Key;

use crate::Cluster;

/// What the scheduler counts against a node. CPU is in millicores, and memory in bytes.
pub struct Ledger<'a> {
    pub cpu: i64,
    pub memory: i64,
    node: &'a super::census::NodeInfo,
}

impl<'a> Ledger<'a> {
    /// The node's unfinished pods, in no particular order.
    pub fn pods(&self) -> impl ExactSizeIterator<Item = &'a Key> + use<'a> {
        self.node.pods.iter().map(|pod| &pod.key)
    }
}

pub fn ledger<'a>(cluster: &'a Cluster, node: &str) -> Option<Ledger<'a>> {
    let census = &cluster.scheduler.census;
    let node = census.nodes.get(census.position(node)?)?;
    Some(Ledger { cpu: node.used.cpu, memory: node.used.memory, node })
}
