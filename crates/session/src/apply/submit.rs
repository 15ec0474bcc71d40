//! One `kubectl apply`, so that the terminal's kubectl finds the object as if it had applied it itself.

use std::sync::Arc;

use api::last_applied::{LAST_APPLIED, stamp};
use api::{Key, Object, PatchType, Request, Response, Server, Status};
use cluster::Cluster;
use manifest::Value;

use super::Answer;
use crate::pods;

pub(super) fn submit(cluster: &mut Cluster, mut key: Key, mut body: Value) -> Answer {
    let serial = cluster.fact_serial();
    let (warnings, refusal) = match send(cluster, &key, &mut body) {
        Ok(response) => {
            key = Key::of(key.kind, &response.object);
            (response.warnings, None)
        }
        Err(status) => (status.warnings.clone(), Some(status)),
    };
    let recorded =
        cluster.facts_about(&key).iter().filter(|fact| fact.serial > serial).find_map(|fact| pods::trace(fact));
    let trace = match (recorded, &refusal) {
        (Some(trace), Some(_)) => trace.clone(),
        (_, None) => pods::creation(cluster, &key).cloned().unwrap_or_default(),
        (None, Some(status)) => {
            let mut trace = cluster.preview(key.kind, &key.namespace, &body);
            if trace.refusal.as_ref().is_none_or(|(_, previewed)| previewed.reason != status.reason) {
                trace.refusal = Some((cluster::admission::Refusal::Invalid, status.clone()));
            }
            Arc::new(trace)
        }
    };
    Answer { key, trace, serial, warnings, refusal }
}

fn send(cluster: &mut Cluster, key: &Key, body: &mut Value) -> Result<Response, Status> {
    if !key.name.is_empty() {
        record(key, body);
    }
    let Some(current) = cluster.store.get(key) else {
        return cluster.request(Request::create(key.kind, &key.namespace, body.clone()));
    };
    let last = manifest::read_json(current.annotation(LAST_APPLIED)).unwrap_or_default();
    let patch = api::patch::three_way(key.kind, &last, body, current).map_err(Status::bad_request)?;
    cluster.request(Request::patch(key, PatchType::Strategic, patch))
}

/// Whether the cluster's object was last applied from this very body, by the page or by kubectl.
pub(crate) fn is_applied(cluster: &Cluster, body: &Value) -> bool {
    let mut body = body.clone();
    super::key_of(&body).is_some_and(|key| {
        record(&key, &mut body);
        cluster.store.get(&key).is_some_and(|stored| stored.annotation(LAST_APPLIED) == body.annotation(LAST_APPLIED))
    })
}

/// Notes in the object what is being applied, by which the next apply knows which fields were removed.
fn record(key: &Key, body: &mut Value) {
    let annotations = &body["metadata"]["annotations"];
    if annotations.is_set() && annotations.as_map().is_none() {
        return;
    }
    if key.kind.is_namespaced() && body["metadata"]["namespace"].is_empty() {
        body["metadata"]["namespace"] = key.namespace.as_str().into();
    }
    stamp(body);
}
