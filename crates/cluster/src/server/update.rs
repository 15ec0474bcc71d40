//! Replacing and patching.

use std::sync::Arc;

use api::{FieldError, Kind, Object, Problem, Request, Status, Verb, quote};
use manifest::{Path, Value};

use super::{addresses, create, intake};
use crate::admission::{self, Attempt, Author, Refusal, Trace};
use crate::{Cluster, quota};

const STALE: &str = "the object has been modified; please apply your changes to the latest version and try again";

const NEED_A_VERSION: [Kind; 3] = [Kind::LEASE, Kind::POD_DISRUPTION_BUDGET, Kind::RUNTIME_CLASS];

const CREATED_BY_UPDATE: [Kind; 10] = [
    Kind::CLUSTER_ROLE,
    Kind::CLUSTER_ROLE_BINDING,
    Kind::ENDPOINTS,
    Kind::EVENT,
    Kind::LEASE,
    Kind::LIMIT_RANGE,
    Kind::ROLE,
    Kind::ROLE_BINDING,
    Kind::RUNTIME_CLASS,
    Kind::SERVICE,
];

pub(super) fn update(cluster: &mut Cluster, request: &Request) -> Result<Arc<Trace>, Status> {
    let (kind, key, part) = (request.kind, request.key(), request.subresource.as_str());
    let is_missing = request.verb == Verb::Update && cluster.store.get(&key).is_none();
    if is_missing && part.is_empty() && CREATED_BY_UPDATE.contains(&kind) {
        return create::create(cluster, request).map_err(|refused| refused.status);
    }
    let (mut trace, old) = if let Verb::Patch(style) = request.verb {
        let old = cluster.existing(&key)?;
        let original = intake::in_version(&old, request.parameters["apiVersion"].str());
        let patched = api::patch::apply(kind, style, &original, &request.body)?;
        let refuse = |why: &str| api::patch::unusable_result(style, &original, request, &patched, why);
        (intake::receive(request, patched.clone(), &refuse), old)
    } else {
        let trace = intake::receive(request, request.body.clone(), &|why| intake::unusable(kind, &request.body, why));
        // The body is read before the object is looked for.
        let old = if trace.refusal.is_some() {
            Value::Null
        } else {
            cluster.existing(&key).map_err(|status| Status { warnings: trace.warnings.clone(), ..status })?
        };
        (trace, old)
    };
    trace.is_update = true;
    if trace.refusal.is_none()
        && let Err(status) = check_identity(request, &trace.object, &old)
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
        trace.judge(kind, api::validation::update(kind, part, &trace.object, &old, &trace.submitted));
        if trace.refusal.is_none() && part != "status" {
            trace.warnings.extend(api::warnings::update(kind, &trace.object, &old));
        }
        admission::validate(attempt, &mut trace);
        intake::read_back(kind, &mut trace);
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

fn check_identity(request: &Request, new: &Value, old: &Value) -> Result<(), Status> {
    let (kind, name, version) = (request.kind, old.name(), &new["metadata"]["resourceVersion"]);
    if new.name() != name {
        return Err(Status::bad_request(format!(
            "the name of the object ({}) does not match the name on the URL ({name})",
            new.name()
        )));
    }
    if version.is_set() && *version != old["metadata"]["resourceVersion"] {
        return Err(Status::conflict(kind, name, STALE));
    }
    // For a replacement, kubectl looks the version up itself.
    if version.is_null() && request.verb != Verb::Update && NEED_A_VERSION.contains(&kind) {
        let (path, detail) = (Path::new("metadata.resourceVersion"), "must be specified for an update".into());
        let cause = FieldError { path, problem: Problem::Invalid, value: Some("0".into()), detail };
        let message = format!("{} {} is invalid: {cause}", kind.group_resource(), quote(name));
        return Err(Status { naming: api::Naming::Resource, message, ..Status::invalid(kind, name, vec![cause]) });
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
