//! podlab's own limits on the size of a cluster. A real one has none of these.

use api::{Kind, Reason, Status};
use manifest::Value;

use super::{Attempt, Refusal, Trace};
use crate::{MAX_NODES, MAX_PODS};

/// How many pods the object would have at once.
pub fn wanted_pods(kind: Kind, object: &Value) -> i64 {
    let spec = &object["spec"];
    match kind {
        Kind::DAEMON_SET => object["status"]["desiredNumberScheduled"].int(),
        Kind::CRON_JOB => 0,
        Kind::JOB if spec["suspend"].is_true() => 0,
        Kind::JOB => spec["parallelism"].as_int().unwrap_or(1).min(spec["completions"].as_int().unwrap_or(i64::MAX)),
        _ => spec["replicas"].as_int().unwrap_or(1),
    }
}

pub(crate) fn check(Attempt { cluster, request, old }: Attempt, trace: &mut Trace) {
    let kind = request.kind;
    let is_full = |most| old.is_none() && cluster.store.count(kind) >= most;
    // Making the pods that do fit would take seconds, and show nothing more. A quota is left to say where they end.
    let wants_too_many = || {
        wanted_pods(kind, &trace.object) > old.map_or(0, |old| wanted_pods(kind, old)).max(MAX_PODS as i64)
            && !request.dry_run
            && cluster.store.list(Kind::RESOURCE_QUOTA, &request.namespace).next().is_none()
    };
    let limit = match kind {
        Kind::NODE if is_full(MAX_NODES) => format!("{MAX_NODES} nodes"),
        Kind::POD if is_full(MAX_PODS) => format!("{MAX_PODS} pods"),
        _ if kind.template_path().is_some() && wants_too_many() => format!("{MAX_PODS} pods"),
        _ => return,
    };
    trace.refuse(Refusal::Other, Status::new(Reason::Limit, limit));
}
