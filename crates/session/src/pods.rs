//! A workload's pods, found through their owners.

use std::sync::Arc;

use api::{Key, Kind, Object};
use cluster::admission::Trace;
use cluster::admission::wanted_pods;
use cluster::controllers::Fact as Controller;
use cluster::{Cluster, Detail, Fact};
use manifest::Value;

pub struct Pods<'a> {
    pub wanted: i64,
    /// Those of the current template first.
    pub list: Vec<(&'a Key, &'a Value)>,
    /// How many of `list` were made from the current template.
    pub current: usize,
    /// Why there are fewer than wanted.
    pub refusal: Option<Arc<Fact>>,
}

impl<'a> Pods<'a> {
    pub fn of(cluster: &'a Cluster, key: &Key, object: &'a Value) -> Option<Self> {
        let owned = |owner: &Value, kind: Kind| -> Vec<_> {
            cluster.store.owned_by(owner.uid()).filter(|(key, _)| key.kind == kind).collect()
        };
        let mut children = match key.kind {
            Kind::DEPLOYMENT => owned(object, Kind::REPLICA_SET),
            Kind::CRON_JOB => owned(object, Kind::JOB),
            Kind::POD_TEMPLATE => return None,
            kind => kind.template_path().map(|_| Vec::new())?,
        };
        let age =
            |child: &Value| child.annotation("deployment.kubernetes.io/revision").parse().unwrap_or(child.created());
        let newest = (0..children.len()).max_by_key(|at| age(children[*at].1)).map(|at| children.remove(at));
        let (maker_key, maker) = newest.map_or((key, object), |(key, child)| (key, child));
        let mut list = owned(maker, Kind::POD);
        let current = list.len();
        let made =
            list.iter().filter(|(_, pod)| !pod.is_terminating() && pod["status"]["phase"] != "Failed").count() as i64;
        if key.kind == Kind::DEPLOYMENT {
            list.extend(children.iter().flat_map(|(_, old)| owned(old, Kind::POD)));
        }
        let is_refusal = |fact: &&Arc<Fact>| refused_key(fact).is_some();
        let short = made < wanted_pods(maker_key.kind, maker) || maker_key.kind == Kind::CRON_JOB;
        let last_made = list
            .iter()
            .take(current)
            .filter_map(|(key, _)| cluster.facts_about(key).first())
            .map(|fact| fact.serial)
            .max();
        // A pod made since the last refusal shows that the obstacle has gone, unless it was made in the same batch.
        let stands =
            |fact: &&Arc<Fact>| last_made < Some(fact.serial) || list.iter().all(|(_, pod)| pod.created() <= fact.time);
        let refusal =
            cluster.facts_about(maker_key).iter().rev().find(is_refusal).filter(|_| short).filter(stands).cloned();
        let wanted =
            if key.kind == Kind::CRON_JOB { wanted_pods(maker_key.kind, maker) } else { wanted_pods(key.kind, object) };
        Some(Self { wanted, list, current, refusal })
    }

    pub fn count(&self, holds: &dyn Fn(&Value) -> bool) -> i64 {
        self.list.iter().filter(|(_, pod)| !pod.is_terminating() && holds(pod)).count() as i64
    }
}

/// Whether the pod's containers have started and none is waiting or has stopped for good.
pub fn is_running(pod: &Value) -> bool {
    pod["status"]["phase"] == "Running"
        && pod["status"]["containerStatuses"].items().iter().all(|status| status["state"]["waiting"].is_null())
}

fn refused_key(fact: &Fact) -> Option<&Key> {
    match &fact.detail {
        Detail::Controller(
            Controller::PodRefused { pod: key, .. }
            | Controller::ClaimRefused { claim: key, .. }
            | Controller::ChildRefused { child: key, .. },
        ) => Some(key),
        _ => None,
    }
}

/// Admission's fact about what a controller was refused.
pub fn refused_child<'a>(cluster: &'a Cluster, fact: &Fact) -> Option<&'a Arc<Fact>> {
    let refused =
        |other: &&Arc<Fact>| other.serial < fact.serial && trace(other).is_some_and(|trace| trace.refusal.is_some());
    let named = cluster.facts_about(refused_key(fact)?).iter().rev().find(refused);
    // An early refusal names a pod only by its prefix. Its trace is the fact just before.
    named.or_else(|| cluster.facts_since(fact.serial.saturating_sub(2)).into_iter().find(refused))
}

pub fn trace(fact: &Fact) -> Option<&Arc<Trace>> {
    if let Detail::Admission(trace) = &fact.detail { Some(trace) } else { None }
}

/// How the stored object got in.
pub fn creation<'a>(cluster: &'a Cluster, key: &Key) -> Option<&'a Arc<Trace>> {
    cluster
        .facts_about(key)
        .iter()
        .filter_map(|fact| trace(fact))
        .rev()
        .find(|trace| !trace.is_update && trace.refusal.is_none())
}

/// The object at the top of a chain of controllers: a pod's Deployment.
pub fn top_owner(cluster: &Cluster, key: &Key) -> Key {
    let mut top = key.clone();
    // Owners can be made to form a ring.
    for _ in 0..3 {
        let owner = cluster.store.get(&top).and_then(|object| Key::of_owner(object.controller(), &top.namespace));
        match owner.filter(|owner| owner.kind != Kind::NODE && cluster.store.get(owner).is_some()) {
            Some(owner) => top = owner,
            None => break,
        }
    }
    top
}
