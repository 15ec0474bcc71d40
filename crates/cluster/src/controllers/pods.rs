//! Makes and removes pods for a workload, with the events and facts that go with that.

use std::sync::Arc;

use api::{Key, Kind, Object, Reason, Status};
use manifest::{Value, list, object};

use super::client::{self, normal, record, warning};
use super::members::Member;
use super::{Fact, Removal};
use crate::Cluster;
use crate::admission::Trace;

pub fn from_template(owner: &Value, template: &Value) -> Value {
    let metadata = &template["metadata"];
    object! {
        "apiVersion": "v1", "kind": "Pod", "spec": &template["spec"],
        "metadata": object! {
            "generateName": format!("{}-", owner.name()), "namespace": owner.namespace(),
            "labels": &metadata["labels"], "annotations": &metadata["annotations"], "finalizers": &metadata["finalizers"],
            "ownerReferences": list![owner.controller_reference()],
        },
    }
}

/// Creates the owner's pod number `replica` of `wanted`, and records a refusal.
pub fn submit(
    cluster: &mut Cluster,
    owner: &Key,
    pod: Value,
    (replica, wanted): (i64, i64),
    previous: Option<&Trace>,
) -> Result<Arc<Trace>, Status> {
    let asked_for = Key::of(Kind::POD, &pod);
    cluster.create_replica(pod, previous).map_err(|refused| refused.status).inspect_err(|status| {
        let pod = status.subject.as_ref().map_or(asked_for, |(_, name)| Key::new(Kind::POD, &owner.namespace, name));
        record(cluster, owner, Fact::PodRefused { pod, replica, wanted, status: status.clone() });
    })
}

/// Creates `pods` in batches of 1, 2, 4 and so on, and stops after the batch with the first refusal, which it returns.
pub fn create(
    cluster: &mut Cluster,
    key: &Key,
    owner: &Value,
    (mut had, wanted): (i64, i64),
    pods: &mut dyn Iterator<Item = Value>,
) -> Option<Status> {
    // The event recorder drops all but a burst of an object's events anyway.
    const MOST_REFUSALS: usize = 25;
    let mut refusals: Vec<Status> = Vec::new();
    let mut previous = None;
    for (tried, pod) in (1_u64..).zip(pods) {
        if refusals.len() == MOST_REFUSALS || (!refusals.is_empty() && tried.is_power_of_two()) {
            break;
        }
        match submit(cluster, key, pod, (had + 1, wanted), previous.as_deref()) {
            Ok(trace) => {
                had += 1;
                normal(cluster, owner, "SuccessfulCreate", ["Created pod: ", trace.object.name()].concat());
                previous = Some(trace);
            }
            Err(status) => {
                warning(cluster, owner, "FailedCreate", format!("Error creating: {}", client::text(&status)));
                if status.reason == Reason::Limit {
                    return Some(status);
                }
                refusals.push(status);
            }
        }
    }
    refusals.into_iter().next()
}

pub fn discard(cluster: &mut Cluster, pod: &Value, why: Removal) {
    let key = Key::of(Kind::POD, pod);
    record(cluster, &key, Fact::PodRemoved(why));
    client::delete(cluster, &key);
}

pub fn delete(cluster: &mut Cluster, owner: &Value, member: &Member, why: Removal) {
    discard(cluster, &member.pod, why);
    normal(cluster, owner, "SuccessfulDelete", format!("Deleted pod: {}", member.name));
}

/// The `count` active pods that are missed least. `crowding` is how many related pods share a pod's node.
pub fn least_missed(members: &[Member], count: i64, crowding: &dyn Fn(&Member) -> i64) -> Vec<Member> {
    let active = members.iter().enumerate().filter(|(_, member)| member.is_active());
    let mut ranked: Vec<_> = active
        .map(|(at, member)| (member.standing().worth, -crowding(member), member.standing().seniority, at))
        .collect();
    if count == 1 {
        ranked = ranked.into_iter().min().into_iter().collect();
    }
    ranked.sort_unstable();
    ranked.iter().take(usize::try_from(count).unwrap_or(0)).map(|(.., at)| members[*at].clone()).collect()
}
