//! Pods without a node. One that did not fit sleeps until something happens that could lift what kept it out.

use std::collections::BTreeSet;
use std::ops::BitOr;
use std::sync::Arc;

use api::Key;
use manifest::Text;
use rustc_hash::FxHashMap;

use super::pod_info::PodInfo;
use super::{Fact, Obstacle};

/// Kinds of change in the cluster, as a set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hope(u8);

impl Hope {
    pub const UNCORDON: Self = Self(1);
    pub const UNTAINT: Self = Self(2);
    pub const RELABEL: Self = Self(4);
    /// A pod leaves a node, or a node grows.
    pub const ROOM: Self = Self(8);
    /// A pod comes to a node, or leaves one.
    pub const COMPANY: Self = Self(16);
    pub const STORAGE: Self = Self(32);
    pub const ANY: Self = Self(u8::MAX);

    pub fn against(obstacle: &Obstacle) -> Self {
        match obstacle {
            Obstacle::Cordoned => Self::UNCORDON,
            Obstacle::Taint { .. } => Self::UNTAINT,
            Obstacle::NotNamed | Obstacle::NodeSelector { .. } | Obstacle::NodeAffinity { .. } => Self::RELABEL,
            Obstacle::HostPort { .. } | Obstacle::Insufficient(_) | Obstacle::ClaimInUse { .. } => Self::ROOM,
            Obstacle::VolumeElsewhere { .. } | Obstacle::NoVolume { .. } => Self::STORAGE,
            _ => Self::COMPANY,
        }
    }

    pub fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }
}

impl BitOr for Hope {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone)]
pub struct Waiting {
    pub pod: Arc<PodInfo>,
    pub nominated: bool,
    arrival: u64,
    hopes: Hope,
    /// What was last recorded about it.
    verdict: Option<Fact>,
}

#[derive(Clone, Default)]
pub struct Queue {
    waiting: FxHashMap<Key, Waiting>,
    /// By falling priority, then by arrival.
    active: BTreeSet<(i64, u64, Key)>,
    /// The pods that preemption has promised a node.
    pub nominations: Vec<(Text, Arc<PodInfo>)>,
    /// What has happened since the sleepers were last looked at.
    happened: Hope,
    arrivals: u64,
}

impl Waiting {
    fn turn(&self) -> (i64, u64, Key) {
        (-self.pod.priority, self.arrival, self.pod.key.clone())
    }
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn has_work(&self) -> bool {
        !self.active.is_empty() || (self.happened != Hope::default() && !self.is_empty())
    }

    pub fn add(&mut self, pod: Arc<PodInfo>) {
        self.arrivals += 1;
        let new = Waiting {
            pod: pod.clone(),
            nominated: false,
            arrival: self.arrivals,
            hopes: Hope::default(),
            verdict: None,
        };
        let waiting = self.waiting.entry(pod.key.clone()).or_insert(new);
        waiting.pod = pod;
        self.active.insert(waiting.turn());
    }

    pub fn remove(&mut self, pod: &Key) -> Option<Waiting> {
        let waiting = self.waiting.remove(pod)?;
        self.active.remove(&waiting.turn());
        if waiting.nominated {
            self.nominations.retain(|(_, other)| other.key != *pod);
        }
        Some(waiting)
    }

    pub fn raise(&mut self, happened: Hope) {
        if !self.is_empty() {
            self.happened = self.happened | happened;
        }
    }

    pub fn wake_where(&mut self, test: &dyn Fn(&PodInfo, Hope) -> bool) {
        for waiting in self.waiting.values_mut().filter(|it| it.hopes != Hope::default() && test(&it.pod, it.hopes)) {
            // Once awake it need not be asked again, however many nodes change before its turn.
            waiting.hopes = Hope::default();
            self.active.insert(waiting.turn());
        }
    }

    pub fn pop(&mut self) -> Option<Arc<PodInfo>> {
        // Bindings only raise COMPANY, and that can wait for the end of a batch.
        if self.active.is_empty() || self.happened.has(Hope::ROOM | Hope::STORAGE) {
            let happened = std::mem::take(&mut self.happened);
            self.wake_where(&|_, hopes| hopes.has(happened));
        }
        let (.., key) = self.active.pop_first()?;
        Some(self.waiting.get(&key)?.pod.clone())
    }

    /// Lets the pod sleep, and tells whether the verdict is news.
    pub fn park(&mut self, pod: &Key, hopes: Hope, verdict: Option<&Fact>) -> bool {
        let Some(waiting) = self.waiting.get_mut(pod) else { return false };
        waiting.hopes = hopes;
        std::mem::replace(&mut waiting.verdict, verdict.cloned()).as_ref() != verdict
    }

    pub fn nominate(&mut self, pod: &Key, node: Option<&Text>) {
        let Some(waiting) = self.waiting.get_mut(pod) else { return };
        if std::mem::replace(&mut waiting.nominated, node.is_some()) {
            self.nominations.retain(|(_, other)| other.key != *pod);
        }
        self.nominations.extend(node.map(|node| (node.clone(), waiting.pod.clone())));
    }

    pub fn nominated_node(&self, pod: &Key) -> Option<&Text> {
        self.nominations.iter().find(|(_, other)| other.key == *pod).map(|(node, _)| node)
    }

    /// The other pods that are promised the node, and that `pod` may not push aside.
    pub fn ahead_of(&self, pod: &PodInfo, node: &str) -> Vec<&PodInfo> {
        let ahead = self
            .nominations
            .iter()
            .filter(|(promised, other)| promised == node && other.priority >= pod.priority && other.key != pod.key);
        ahead.map(|(_, other)| &**other).collect()
    }
}
