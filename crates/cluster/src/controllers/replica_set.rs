//! ReplicaSets and ReplicationControllers: as many pods as `replicas` says.

use std::collections::BTreeMap;

use api::{Key, Kind, Object, Status};
use manifest::{Text, Value, object};

use super::client::{self, save};
use super::members::{Availability, Member, count};
use super::status::{self, nonzero};
use super::{Removal, adoption, pods, retry};
use crate::Cluster;

pub fn sync(cluster: &mut Cluster, key: &Key, set: &Value) {
    adoption::adopt_pods(cluster, key, set);
    // As in Kubernetes, the status tells of the pods as they were found. Their changes bring the next sync.
    let mut updated = with_status(cluster, key, set);
    let refusal =
        if set.is_terminating() { None } else { resize(cluster, key, set, updated["status"]["replicas"].int()) };
    match &refusal {
        None => status::remove_condition(&mut updated, "ReplicaFailure"),
        Some(_) if updated.condition("ReplicaFailure").is_set() => {}
        Some(why) => {
            let failure =
                status::condition("ReplicaFailure", "True", "FailedCreate", &client::text(why), cluster.now());
            status::set_condition(&mut updated, failure);
        }
    }
    save(cluster, key.kind, updated);
    retry::after(cluster, key, refusal.as_ref());
}

fn resize(cluster: &mut Cluster, key: &Key, set: &Value, had: i64) -> Option<Status> {
    let wanted = set["spec"]["replicas"].int();
    if had < wanted {
        let pod = pods::from_template(set, &set["spec"]["template"]);
        return pods::create(cluster, key, set, (had, wanted), &mut (had..wanted).map(|_| pod.clone()));
    }
    if had > wanted {
        let crowding = pods_by_node(cluster, set);
        let neighbours = |member: &Member| crowding.get(&member.node).copied().unwrap_or(0);
        let surplus = pods::least_missed(&cluster.controllers.members.of(set), had - wanted, &neighbours);
        surplus.iter().for_each(|member| pods::delete(cluster, set, member, Removal::Surplus { had, wanted }));
    }
    None
}

/// The active pods of all ReplicaSets of the same Deployment.
fn pods_by_node(cluster: &Cluster, set: &Value) -> BTreeMap<Text, i64> {
    let mut counts = BTreeMap::new();
    for sibling in client::owned(cluster, set.controller()["uid"].str(), Kind::REPLICA_SET) {
        for member in cluster.controllers.members.of(&sibling).iter().filter(|member| member.is_active()) {
            *counts.entry(member.node.clone()).or_default() += 1;
        }
    }
    counts
}

fn with_status(cluster: &mut Cluster, key: &Key, set: &Value) -> Value {
    let members = cluster.controllers.members.of(set);
    let availability = Availability::new(set, cluster.now());
    client::wake_at(cluster, key, availability.next_change(&members));
    let wanted = set.at("spec.template.metadata.labels").entries();
    let has_labels = |member: &Member| wanted.iter().all(|(label, value)| member.labels[label.as_str()] == *value);
    let usual = members.first().filter(|first| has_labels(first)).map(|first| &first.labels);
    let fully_labeled = |member: &Member| usual == Some(&member.labels) || has_labels(member);
    let mut updated = set.clone();
    updated["status"] = object! {
        "replicas": count(&members, Member::is_active),
        "fullyLabeledReplicas": nonzero(count(&members, |member| member.is_active() && fully_labeled(member))),
        "readyReplicas": nonzero(count(&members, |member| member.is_active() && member.is_ready())),
        "availableReplicas": nonzero(count(&members, |member| member.is_active() && availability.holds(member))),
        "observedGeneration": set.generation(),
        "conditions": &set["status"]["conditions"],
    };
    updated
}
