//! Which pods each controller owns. Each version of a pod is read at most once, so that a sync of its owner is a walk
//! over plain fields.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::rc::Rc;

use api::time::{self, SECOND, Time};
use api::{Key, Kind, Object};
use manifest::text::order;
use manifest::{Text, Value};
use rustc_hash::FxHashMap;

use super::{job, revisions};

/// A new pod changes several times before its owner looks, so it is summed up only then.
#[derive(Clone, Debug)]
pub struct Member {
    /// Not behind the pointer, so that a search among thousands stays in the processor's cache.
    pub name: Text,
    read: Rc<Reading>,
}

#[derive(Debug)]
struct Reading {
    pod: Value,
    summary: OnceCell<Summary>,
}

impl Deref for Member {
    type Target = Summary;

    fn deref(&self) -> &Summary {
        self.read.summary.get_or_init(|| Summary::of(&self.read.pod))
    }
}

#[derive(Debug)]
pub struct Summary {
    pub pod: Value,
    pub labels: Value,
    pub node: Text,
    pub revision: Text,
    /// The number that its name ends in, as a StatefulSet's pods do.
    pub ordinal: Option<i64>,
    pub finished: bool,
    pub terminating: bool,
    pub ready_since: Option<Time>,
    /// Its Job has yet to count it.
    pub tracked: bool,
    standing: OnceCell<Standing>,
}

/// Which pod goes first in a scale-down.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The lower, the sooner it goes: unscheduled, then pending, then not ready, then by its deletion cost.
    pub worth: [i64; 2],
    /// Breaks ties the same way: ready for the shortest time, restarted most, newest.
    pub seniority: [i64; 3],
}

impl Summary {
    fn of(pod: &Value) -> Self {
        let since = || time::parse(pod.condition("Ready")["lastTransitionTime"].str()).unwrap_or_default();
        Self {
            pod: pod.clone(),
            labels: pod.labels().clone(),
            node: pod["spec"]["nodeName"].text(),
            revision: pod.labels()[revisions::POD_LABEL].text(),
            ordinal: pod.name().rsplit_once('-').and_then(|(_, number)| number.parse().ok()),
            finished: pod.is_finished(),
            terminating: pod.is_terminating(),
            ready_since: pod.has_condition("Ready").then(since),
            tracked: job::is_tracked(pod),
            standing: OnceCell::new(),
        }
    }

    pub fn standing(&self) -> Standing {
        *self.standing.get_or_init(|| {
            let pod = &self.pod;
            let progress = 4 * i64::from(!self.node.is_empty())
                + 2 * i64::from(pod["status"]["phase"] == "Running")
                + i64::from(self.ready_since.is_some());
            let restarts =
                pod["status"]["containerStatuses"].items().iter().map(|status| status["restartCount"].int()).max();
            Standing {
                worth: [progress, pod.annotation("controller.kubernetes.io/pod-deletion-cost").parse().unwrap_or(0)],
                seniority: [-self.ready_since.unwrap_or(0), -restarts.unwrap_or(0), -pod.created()],
            }
        })
    }
}

impl Member {
    pub fn is_active(&self) -> bool {
        !self.finished && !self.terminating
    }

    pub fn is_ready(&self) -> bool {
        self.ready_since.is_some()
    }
}

/// A pod is available once it has been ready for its owner's `minReadySeconds`.
#[derive(Clone, Copy)]
pub struct Availability {
    now: Time,
    wait: i64,
}

impl Availability {
    pub fn new(owner: &Value, now: Time) -> Self {
        Self { now, wait: owner["spec"]["minReadySeconds"].int() * SECOND }
    }

    pub fn holds(self, member: &Member) -> bool {
        member.ready_since.is_some_and(|since| self.wait == 0 || since + self.wait <= self.now)
    }

    /// When the next of the pods becomes available.
    pub fn next_change(self, members: &[Member]) -> Option<Time> {
        members
            .iter()
            .filter(|member| !self.holds(member))
            .filter_map(|member| Some(member.ready_since? + self.wait))
            .min()
    }
}

pub fn count(members: &[Member], test: impl Fn(&Member) -> bool) -> i64 {
    members.iter().map(|member| i64::from(test(member))).sum()
}

#[derive(Clone, Debug, Default)]
pub struct Members {
    /// By the owner's UID, each in name order.
    owned: FxHashMap<Text, Rc<Vec<Member>>>,
    orphans: BTreeSet<Key>,
}

impl Members {
    pub fn of(&self, owner: &Value) -> Rc<Vec<Member>> {
        self.owned.get(owner.uid()).cloned().unwrap_or_default()
    }

    /// The pods without a controller.
    pub fn orphans<'a>(&'a self, namespace: &'a str) -> impl Iterator<Item = &'a Key> {
        self.orphans.range(Key::new(Kind::POD, namespace, "")..).take_while(move |pod| pod.namespace == namespace)
    }

    pub fn update(&mut self, key: &Key, old: Option<&Value>, new: Option<&Value>) {
        let before = old.map(|pod| &pod.controller()["uid"]);
        let after = new.map(|pod| &pod.controller()["uid"]);
        match before.filter(|_| before != after).map(Value::str) {
            Some("") => drop(self.orphans.remove(key)),
            Some(owner) => self.remove(owner, &key.name),
            None => {}
        }
        match after.zip(new) {
            Some((owner, _)) if owner.is_empty() => drop(self.orphans.insert(key.clone())),
            Some((owner, pod)) => self.put(owner, &key.name, pod),
            None => {}
        }
    }

    fn put(&mut self, owner: &Value, name: &Text, pod: &Value) {
        let members = Rc::make_mut(self.owned.entry(owner.text()).or_default());
        // Its owner will read what a kubelet reports, and by then a large set has left the processor's cache.
        let is_reported = pod["status"]["startTime"].is_set();
        let summary = if is_reported { Summary::of(pod).into() } else { OnceCell::new() };
        let member = Member { name: name.clone(), read: Rc::new(Reading { pod: pod.clone(), summary }) };
        match members.binary_search_by(|known| order(&known.name, name)) {
            Ok(at) => members[at] = member,
            Err(at) => members.insert(at, member),
        }
    }

    fn remove(&mut self, owner: &str, name: &Text) {
        let Some(members) = self.owned.get_mut(owner).map(Rc::make_mut) else { return };
        if let Ok(at) = members.binary_search_by(|known| order(&known.name, name)) {
            members.remove(at);
        }
        if members.is_empty() {
            self.owned.remove(owner);
        }
    }
}
