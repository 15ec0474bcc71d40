//! Why things happened, recorded by the code that decided.

use std::mem::discriminant;
use std::rc::Rc;
use std::sync::Arc;

use api::Key;
use api::time::Time;
use rustc_hash::FxHashMap;

use crate::{Cluster, admission, controllers, kubelet, machines, scheduler};

/// Of one object and one rule, only so many of the newest facts are kept.
const KEPT_PER_RULE: usize = 16;

#[derive(Clone, Debug)]
pub struct Fact {
    /// Rises by one with each fact of the cluster.
    pub serial: u64,
    pub time: Time,
    /// The object that it is about. If that was refused, it does not exist.
    pub subject: Key,
    pub detail: Detail,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "facts are only held behind an Arc")]
pub enum Detail {
    Admission(Arc<admission::Trace>),
    Controller(controllers::Fact),
    Scheduler(scheduler::Fact),
    Kubelet(kubelet::Fact),
    Machines(machines::Fact),
}

impl Detail {
    fn has_same_rule(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Admission(a), Self::Admission(b)) => {
                a.refusal.is_some() == b.refusal.is_some() && a.is_update == b.is_update
            }
            (Self::Controller(a), Self::Controller(b)) => discriminant(a) == discriminant(b),
            (Self::Scheduler(a), Self::Scheduler(b)) => discriminant(a) == discriminant(b),
            (Self::Kubelet(a), Self::Kubelet(b)) => discriminant(a) == discriminant(b),
            (Self::Machines(a), Self::Machines(b)) => discriminant(a) == discriminant(b),
            _ => false,
        }
    }
}

macro_rules! details {
    ($($variant:ident($fact:ty)),*) => {
        $(impl From<$fact> for Detail {
            fn from(fact: $fact) -> Self {
                Self::$variant(fact)
            }
        })*
    };
}

details!(
    Admission(Arc<admission::Trace>),
    Controller(controllers::Fact),
    Scheduler(scheduler::Fact),
    Kubelet(kubelet::Fact),
    Machines(machines::Fact)
);

#[derive(Clone, Default)]
pub(crate) struct Facts {
    by_subject: FxHashMap<Key, Rc<Vec<Arc<Fact>>>>,
    serial: u64,
}

impl Cluster {
    pub fn record(&mut self, subject: &Key, detail: impl Into<Detail>) {
        self.record_detail(subject, detail.into());
    }

    fn record_detail(&mut self, subject: &Key, detail: Detail) {
        self.facts.serial += 1;
        let fact = Fact { serial: self.facts.serial, time: self.now(), subject: subject.clone(), detail };
        let known = Rc::make_mut(self.facts.by_subject.entry(subject.clone()).or_default());
        let alike = |other: &Arc<Fact>| other.detail.has_same_rule(&fact.detail);
        if known.iter().filter(|other| alike(other)).count() >= KEPT_PER_RULE
            && let Some(oldest) = known.iter().position(alike)
        {
            known.remove(oldest);
        }
        known.push(Arc::new(fact));
    }

    /// Oldest first. An object that is created anew starts with none.
    pub fn facts_about(&self, subject: &Key) -> &[Arc<Fact>] {
        self.facts.by_subject.get(subject).map_or(&[], |facts| facts)
    }

    /// The serial of the newest fact.
    pub fn fact_serial(&self) -> u64 {
        self.facts.serial
    }

    /// The facts after that serial, oldest first.
    pub fn facts_since(&self, serial: u64) -> Vec<&Arc<Fact>> {
        let mut facts: Vec<_> = self
            .facts
            .by_subject
            .values()
            .flat_map(|facts| facts.iter().rev().take_while(|fact| fact.serial > serial))
            .collect();
        facts.sort_unstable_by_key(|fact| fact.serial);
        facts
    }

    pub(crate) fn forget_facts(&mut self, subject: &Key) {
        self.facts.by_subject.remove(subject);
    }

    pub(crate) fn expire_facts(&mut self, before: Time) {
        let store = &self.store;
        self.facts.by_subject.retain(|subject, facts| {
            facts.last().is_some_and(|fact| fact.time >= before) || store.get(subject).is_some()
        });
    }
}
