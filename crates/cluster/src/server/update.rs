//! Replacing and patching.

use std::sync::Arc;

use api::{Kind, Object, Request, Status, Verb};
use manifest::Value;

use super::{addresses, intake};
use crate::admission::{self, Attempt, Author, Refusal, Trace};
use crate::{Cluster, quota};

const STALE: &str = "the object has been modified; please apply your changes to the latest version and try again";

pub(super) fn update(cluster: &mut Cluster, request: &Request) -> Result<Arc<Trace>, Status> {
    let (kind, key, part) = (request.kind, request.key(), request.subresource.as_str());
    let old = cluster.existing(&key)?;
    let mut trace = if let Verb::Patch(style) = request.verb {
        let version = request.parameters["apiVersion"].str();
        let patched = api::patch::apply(kind, style, &intake::in_version(&old, version), &request.body)?;
        intake::receive(request, patched.clone(), &|why| {
            api::patch::unusable_result(style, &request.body, &patched, why)
        })
    } else {
        intake::receive(request, request.body.clone(), &|why| intake::unusable(kind, &request.body, why))
    };
    trace.is_update = true;
    if trace.refusal.is_none()
        && let Err(status) = check_identity(kind, &trace.object, &old)
    {
        trace.refuse(Refusal::Other, status);
    }
    if trace.refusal.is_none() {
        let attempt = Attempt { cluster, request, old: Some(&old) };
        admission::mutate(attempt, &mut trace);
        trace.amend(Author::Server, &mut |new| {
            keep_system_fields(new, &old);
            api::strategy::prepare_update(kind, part, new, &old);
        });
        addresses::assign(attempt, &mut trace);
        trace.judge(kind, api::validation::update(kind, part, &trace.object, &old));
        if trace.refusal.is_none() && part != "status" {
            trace.warnings.extend(api::warnings::update(kind, &trace.object, &old));
        }
        admission::validate(attempt, &mut trace);
        admission::own_limits::check(attempt, &mut trace);
    }
    if trace.refusal.is_none() && !request.dry_run {
        quota::charge(cluster, &key.namespace, &trace.quotas);
        cluster.put(&key, trace.object.clone());
        trace.object = cluster.store.get(&key).cloned().unwrap_or(trace.object);
        crate::machines::on_stored(cluster, &key);
    }
    cluster.conclude(&key, trace, request.dry_run).map_err(|refused| refused.status)
}

fn check_identity(kind: Kind, new: &Value, old: &Value) -> Result<(), Status> {
    let (name, version) = (old.name(), &new["metadata"]["resourceVersion"]);
    if new.name() != name {
        return Err(Status::bad_request(format!(
            "the name of the object ({}) does not match the name on the URL ({name})",
            new.name()
        )));
    }
    if version.is_set() && *version != old["metadata"]["resourceVersion"] {
        return Err(Status::conflict(kind, name, STALE));
    }
    Ok(())
}

fn keep_system_fields(new: &mut Value, old: &Value) {
    let (new, old) = (&mut new["metadata"], &old["metadata"]);
    for field in
        ["creationTimestamp", "resourceVersion", "deletionTimestamp"].into_iter().filter(|field| old[*field].is_set())
    {
        new.set(field, &old[field]);
    }
    for field in ["uid", "deletionGracePeriodSeconds"] {
        new.set_default(field, &old[field]);
    }
}
