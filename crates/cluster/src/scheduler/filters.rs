//! One attempt to place one pod: the default profile's filters, in its order.

use api::Selector;
use manifest::Value;

use super::census::{Census, NodeInfo};
use super::load::Load;
use super::pod_affinity::PodAffinity;
use super::pod_info::PodInfo;
use super::spread::Spread;
use super::volumes::Volumes;
use super::{Obstacle, constraints};

/// What is worked out once for the pod, before any node is looked at.
pub struct Attempt<'a> {
    pub pod: &'a PodInfo,
    pub tolerations: &'a Value,
    pub spread: Spread,
    pub affinity: PodAffinity,
    pub volumes: Volumes,
    named_nodes: Option<Vec<&'a str>>,
    selects_nodes: bool,
}

/// A node's pods as a trial has them, with some added or taken away.
pub struct Occupancy<'a> {
    pub used: Load,
    pub pods: Vec<&'a PodInfo>,
}

impl<'a> Occupancy<'a> {
    pub fn of(node: &'a NodeInfo) -> Self {
        Self { used: node.used.clone(), pods: node.pods.iter().map(|pod| &**pod).collect() }
    }
}

impl<'a> Attempt<'a> {
    pub fn new(
        census: &mut Census,
        pod: &'a PodInfo,
        volumes: Volumes,
        namespaces: &dyn Fn() -> Vec<Value>,
        siblings: &dyn Fn() -> Selector,
    ) -> Self {
        let has_terms = !pod.terms.is_empty() || !census.held_terms.is_empty();
        Self {
            pod,
            tolerations: &pod.spec["tolerations"],
            spread: Spread::new(census, pod, siblings),
            affinity: if has_terms { PodAffinity::new(census, pod, &namespaces()) } else { PodAffinity::default() },
            volumes,
            named_nodes: constraints::named_nodes(&pod.spec),
            selects_nodes: pod.spec["nodeSelector"].is_set() || constraints::required_terms(&pod.spec).is_set(),
        }
    }

    /// Whether nothing but a node's taints and room can rule it out, as with most pods.
    pub fn is_plain(&self) -> bool {
        let has_rules = self.selects_nodes || self.spread.can_rule_out() || self.affinity.can_rule_out();
        !has_rules && self.named_nodes.is_none() && self.pod.ports.is_empty() && self.pod.claims.is_empty()
    }

    /// What rules the node out, once the `nominated` pods have come to it too.
    pub fn obstacle(&mut self, at: usize, node: &NodeInfo, nominated: &[&PodInfo]) -> Option<Obstacle> {
        if let Some(obstacle) = self.fixed_obstacle(node) {
            return Some(obstacle);
        }
        if nominated.is_empty() {
            return self.crowding(at, node, &node.used, &mut node.pods.iter().map(|pod| &**pod));
        }
        self.obstacle_in(at, node, &mut Occupancy::of(node), nominated)
    }

    /// The pod must fit with the nominated pods, and also without them, since they may never come.
    pub fn obstacle_in<'n>(
        &mut self,
        at: usize,
        node: &NodeInfo,
        occupancy: &mut Occupancy<'n>,
        nominated: &[&'n PodInfo],
    ) -> Option<Obstacle> {
        nominated.iter().for_each(|other| self.shift(at, occupancy, other, 1));
        let with_them = self.crowding(at, node, &occupancy.used, &mut occupancy.pods.iter().copied());
        nominated.iter().for_each(|other| self.shift(at, occupancy, other, -1));
        with_them.or_else(|| self.affinity.obstacle(at, node))
    }

    /// Puts `other` on the node for a trial, or takes it off.
    pub fn shift<'n>(&mut self, at: usize, occupancy: &mut Occupancy<'n>, other: &'n PodInfo, sign: i64) {
        occupancy.used.shift(&other.load, sign);
        if sign > 0 {
            occupancy.pods.push(other)
        } else {
            occupancy.pods.retain(|pod| !std::ptr::eq(*pod, other))
        }
        self.spread.shift(at, other, sign);
        self.affinity.shift(at, other, sign);
        self.volumes.shift(other, sign);
    }

    /// The filters that do not depend on other pods.
    fn fixed_obstacle(&self, node: &NodeInfo) -> Option<Obstacle> {
        if self.named_nodes.as_ref().is_some_and(|names| !names.contains(&node.name.as_str())) {
            return Some(Obstacle::NotNamed);
        }
        if node.cordoned && !constraints::tolerates_cordon(self.tolerations) {
            return Some(Obstacle::Cordoned);
        }
        constraints::taint_obstacle(self.tolerations, &node.taints).or_else(|| {
            if self.selects_nodes { constraints::selector_obstacle(&self.pod.spec, &node.node) } else { None }
        })
    }

    fn crowding(
        &self,
        at: usize,
        node: &NodeInfo,
        used: &Load,
        pods: &mut dyn Iterator<Item = &PodInfo>,
    ) -> Option<Obstacle> {
        if !self.pod.ports.is_empty() {
            for other in pods {
                if let Some(own) =
                    self.pod.ports.iter().find(|own| other.ports.iter().any(|port| port.collides_with(own)))
                {
                    return Some(Obstacle::HostPort {
                        port: own.port,
                        protocol: own.protocol.clone(),
                        holder: other.key.clone(),
                    });
                }
            }
        }
        let shortages = self.pod.load.shortages(used, &node.allocatable);
        if !shortages.is_empty() {
            return Some(Obstacle::Insufficient(shortages));
        }
        self.volumes
            .obstacle(&node.node)
            .or_else(|| self.spread.obstacle(at, node))
            .or_else(|| self.affinity.obstacle(at, node))
    }
}

impl Obstacle {
    /// Whether removing other pods could lift it.
    pub fn yields_to_preemption(&self) -> bool {
        match self {
            Self::Insufficient(shortages) => {
                shortages.iter().all(|it| it.resource == "pods" || it.requested <= it.allocatable)
            }
            Self::HostPort { .. } | Self::ClaimInUse { .. } | Self::Skew { .. } => true,
            Self::PodAntiAffinity { .. } | Self::RepelledByPod { .. } => true,
            _ => false,
        }
    }
}
