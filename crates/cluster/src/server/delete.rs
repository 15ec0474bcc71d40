use api::time::{self, SECOND};
use api::{Key, Kind, Object, Propagation, Request, Response, Status};
use manifest::Value;

use crate::Cluster;
use crate::housekeeping::garbage::{FOREGROUND, ORPHAN};

pub(super) fn delete(cluster: &mut Cluster, request: &Request) -> Result<Response, Status> {
    let key = request.key();
    let mut object = cluster.existing(&key)?;
    refuse_built_in(&key)?;
    let grace = grace_seconds(request, &object);
    let finalizer = match request.propagation {
        Propagation::Background => None,
        Propagation::Foreground => Some(FOREGROUND),
        Propagation::Orphan => Some(ORPHAN),
    };
    if let Some(finalizer) =
        finalizer.filter(|wanted| !object["metadata"]["finalizers"].strs().any(|name| name == *wanted))
    {
        object["metadata"]["finalizers"].push(finalizer);
    }
    let lingers = grace > 0 || !object["metadata"]["finalizers"].is_empty() || key.kind == Kind::NAMESPACE;
    if lingers {
        mark(cluster, key.kind, &mut object, grace);
    }
    match (request.dry_run, lingers) {
        (true, _) => {}
        (false, true) => cluster.put(&key, object.clone()),
        (false, false) => cluster.remove(&key),
    }
    Ok(object.into())
}

fn refuse_built_in(key: &Key) -> Result<(), Status> {
    let why = match (key.kind, key.name.as_str()) {
        (Kind::NAMESPACE, "default" | "kube-system" | "kube-public") => "this namespace may not be deleted",
        (Kind::PRIORITY_CLASS, "system-node-critical" | "system-cluster-critical") => {
            "this is a system priority class and cannot be deleted"
        }
        _ => return Ok(()),
    };
    Err(Status::forbidden(key.kind, &key.name, why))
}

/// Only a pod that a kubelet may still be running is given time.
fn grace_seconds(request: &Request, object: &Value) -> i64 {
    if request.kind != Kind::POD
        || object["spec"]["nodeName"].is_empty()
        || object.is_finished() && !object.is_terminating()
    {
        return 0;
    }
    let standing = object["metadata"]["deletionGracePeriodSeconds"].as_int();
    let asked = request.grace_seconds.or(standing).unwrap_or(object["spec"]["terminationGracePeriodSeconds"].int());
    // A second deletion can only shorten the wait.
    (if asked < 0 { 1 } else { asked }).min(standing.unwrap_or(i32::MAX.into()))
}

fn mark(cluster: &Cluster, kind: Kind, object: &mut Value, grace: i64) {
    let metadata = &mut object["metadata"];
    let deadline = time::parse(metadata["deletionTimestamp"].str());
    let asked_at =
        deadline.map_or(cluster.now(), |deadline| deadline - metadata["deletionGracePeriodSeconds"].int() * SECOND);
    metadata.set("deletionTimestamp", time::format(asked_at + grace * SECOND));
    if deadline.is_none() && metadata["generation"].is_set() {
        metadata.set("generation", metadata["generation"].int().saturating_add(1));
    }
    if kind == Kind::NAMESPACE {
        object.set("status.phase", "Terminating");
    } else {
        metadata.set("deletionGracePeriodSeconds", grace);
    }
}
