//! The `scale` subresource: a workload seen as its replica count alone.

use api::{FieldError, Kind, Object, PatchType, Problem, Request, Response, Selector, Status, Verb, quote};
use manifest::{Path, Value, object};

use crate::Cluster;

pub(super) fn is_scalable(kind: Kind) -> bool {
    matches!(kind, Kind::DEPLOYMENT | Kind::REPLICA_SET | Kind::STATEFUL_SET | Kind::REPLICATION_CONTROLLER)
}

fn scale_of(kind: Kind, workload: &Value) -> Value {
    let read = if kind == Kind::REPLICATION_CONTROLLER { Selector::from_labels } else { Selector::from_label_selector };
    let mut metadata = workload["metadata"].clone();
    metadata
        .map_mut()
        .retain(&mut |field, _| ["name", "namespace", "uid", "resourceVersion", "creationTimestamp"].contains(&field));
    object! {
        "apiVersion": "autoscaling/v1",
        "kind": "Scale",
        "metadata": metadata,
        "spec": object! { "replicas": workload["spec"]["replicas"].as_int().filter(|replicas| *replicas != 0) },
        "status": object! { "replicas": workload["status"]["replicas"].int(), "selector": read(&workload["spec"]["selector"]).to_string() },
    }
}

pub(super) fn handle(cluster: &mut Cluster, request: &Request) -> Result<Response, Status> {
    let workload = cluster.existing(&request.key())?;
    let current = scale_of(request.kind, &workload);
    let wanted = match request.verb {
        Verb::Update => request.body.clone(),
        Verb::Patch(style) => api::patch::apply(request.kind, style, &current, &request.body)?,
        _ => return Ok(current.into()),
    };
    let replicas = &wanted["spec"]["replicas"];
    if replicas.int() < 0 {
        let detail = "must be greater than or equal to 0".to_owned();
        let cause = FieldError {
            path: Path::new("spec.replicas"),
            problem: Problem::Invalid,
            value: Some(replicas.int().to_string()),
            detail,
        };
        let message = format!("Scale.autoscaling {} is invalid: {cause}", quote(workload.name()));
        return Err(Status {
            naming: api::Naming::Scale,
            message,
            ..Status::invalid(request.kind, workload.name(), vec![cause])
        });
    }
    let body = object! {
        "metadata": object! { "resourceVersion": &wanted["metadata"]["resourceVersion"] },
        "spec": object! { "replicas": if replicas.is_set() { replicas.clone() } else { 0.into() } },
    };
    let patch = Request { dry_run: request.dry_run, ..Request::patch(&request.key(), PatchType::Merge, body) };
    Ok(scale_of(request.kind, &super::update::update(cluster, &patch)?.object).into())
}
