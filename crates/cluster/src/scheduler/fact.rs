//! What the scheduler decided, and from which operands. The subject of each fact is a pod.

use std::sync::Arc;

use api::{Key, Quantity};
use manifest::{Text, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// `score` is the chosen node's, and is missing when no other node was `feasible`.
    Scheduled { node: Text, feasible: usize, nodes: usize, score: Option<Score> },
    /// No node will do. With a `blocker` no node was looked at, and `nodes` is empty.
    Unschedulable { blocker: Option<Blocker>, nodes: Arc<[RuledOut]>, preemption: Preemption },
    /// The scheduler does not look at the pod until these gates are removed.
    Gated { gates: Vec<Text> },
    /// The pod names a scheduler that the cluster does not have.
    OtherScheduler { name: Text },
    /// The pod was deleted to make room for `by`.
    Preempted { by: Key, by_priority: i64, priority: i64, node: Text },
}

/// The default profile's scores, already weighted. The highest total wins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub taints: i64,
    pub node_affinity: i64,
    pub least_allocated: i64,
    pub balance: i64,
    pub spread: i64,
    pub pod_affinity: i64,
}

impl Score {
    pub fn total(&self) -> i64 {
        self.taints + self.node_affinity + self.least_allocated + self.balance + self.spread + self.pod_affinity
    }
}

/// What keeps a pod from every node at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Blocker {
    NoNodes,
    /// Every term of its node affinity asks for two different node names.
    AffinityConflict,
    ClaimMissing {
        claim: Text,
    },
    /// The claim of an ephemeral volume has not been made yet.
    EphemeralClaimMissing {
        claim: Text,
    },
    ClaimTerminating {
        claim: Text,
    },
    ClaimLost {
        claim: Text,
        volume: Text,
    },
    /// The claim should bind without waiting for a pod, and has not.
    ClaimUnbound {
        claim: Text,
    },
    /// The pod asks for devices through `resourceClaims`.
    DevicesNotSimulated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RuledOut {
    pub node: Text,
    /// The first filter that failed. Later ones are not run.
    pub obstacle: Obstacle,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// The pod's affinity names other nodes, as a DaemonSet's pod does.
    NotNamed,
    Cordoned,
    Taint {
        key: Text,
        value: Text,
        effect: Text,
    },
    /// `found` is the node's value for that label.
    NodeSelector {
        key: Text,
        wanted: Text,
        found: Option<Text>,
    },
    /// The first unmet requirement of each term, as a selector: `zone in (a,b)`.
    NodeAffinity {
        unmet: Vec<String>,
    },
    HostPort {
        port: i64,
        protocol: Text,
        holder: Key,
    },
    Insufficient(Vec<Shortage>),
    /// Another pod uses the ReadWriteOncePod claim.
    ClaimInUse {
        claim: Text,
    },
    /// The claim's volume cannot be reached from this node.
    VolumeElsewhere {
        claim: Text,
        volume: Text,
    },
    /// No volume for the claim is free on this node, and none can be provisioned.
    NoVolume {
        claim: Text,
    },
    /// The node lacks the label that the pod spreads over.
    SpreadLabelMissing {
        topology_key: Text,
    },
    /// `skew` = `matching` pods in this domain + this pod, if it matches − `fewest` in any domain.
    Skew {
        topology_key: Text,
        domain: Text,
        matching: i64,
        fewest: i64,
        skew: i64,
        max_skew: i64,
    },
    /// No pod that `selector` picks runs in this node's domain.
    PodAffinity {
        topology_key: Text,
        selector: String,
    },
    /// A pod that `selector` picks runs in this node's domain.
    PodAntiAffinity {
        topology_key: Text,
        domain: Text,
        selector: String,
    },
    /// A pod in this node's domain has an anti-affinity to this pod.
    RepelledByPod {
        topology_key: Text,
        domain: Text,
    },
}

/// `requested` > `allocatable` − `used`. The resource `pods` counts pods.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    pub resource: Text,
    pub requested: Quantity,
    /// The requests of the node's pods, and of those nominated for it with at least this pod's priority.
    pub used: Quantity,
    pub allocatable: Quantity,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Preemption {
    /// There were no nodes to try.
    NotTried,
    /// `preemptionPolicy: Never`
    Forbidden,
    /// Its victims on `node` are still stopping.
    Waiting {
        node: Text,
    },
    /// On `helpless` nodes, removing pods cannot lift the obstacle. On `without_victims`, no pod's priority is
    /// below `priority`. On the nodes of `remaining`, something is left even with all of those gone.
    Useless {
        priority: i64,
        helpless: usize,
        without_victims: usize,
        remaining: Arc<[RuledOut]>,
    },
    Nominated {
        node: Text,
        priority: i64,
        victims: Vec<Victim>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Victim {
    pub pod: Key,
    pub priority: i64,
    /// Its effective requests, by resource.
    pub requests: Value,
    /// No choice of victims kept every PodDisruptionBudget.
    pub breaks_budget: bool,
}
