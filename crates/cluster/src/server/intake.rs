//! From a request's body to a typed object with its defaults.

use api::{FieldValidation, Kind, Request, Status, quote};
use manifest::Value;

use crate::admission::{Author, Refusal, Trace};

const OLD_AUTOSCALER: &str = "autoscaling/v1";

/// Starts a trace. `refuse` turns the decoder's message into the verb's own refusal.
pub(super) fn receive(request: &Request, body: Value, refuse: &dyn Fn(&str) -> Status) -> Trace {
    let kind = request.kind;
    let mut trace = Trace { submitted: body, ..Trace::default() };
    let decoded = match api::decode::decode(kind, &trace.submitted) {
        Ok(decoded) => decoded,
        Err(error) => {
            trace.refuse(Refusal::Undecodable(error.path), refuse(&error.message));
            return trace;
        }
    };
    let complaints: Vec<String> =
        decoded.unknown.iter().map(|path| format!("unknown field {}", quote(&path.to_string()))).collect();
    match request.field_validation {
        FieldValidation::Strict if !complaints.is_empty() => {
            let status = refuse(&format!("strict decoding error: {}", complaints.join(", ")));
            trace.refuse(Refusal::UnknownFields(decoded.unknown), status);
        }
        FieldValidation::Warn => trace.warnings = complaints,
        _ => {}
    }
    trace.object = decoded.object;
    if trace.submitted["apiVersion"] == OLD_AUTOSCALER {
        api::strategy::autoscaler_from_v1(&mut trace.object);
    }
    trace.object.set("apiVersion", kind.api_version());
    trace.object.set("kind", kind.name());
    trace.object.set("metadata.managedFields", Value::Null);
    trace.object.set("metadata.selfLink", Value::Null);
    trace.decoded = trace.object.clone();
    fill_defaults(kind, &trace.submitted.clone(), &mut trace);
    let stated = trace.decoded["metadata"]["namespace"].str();
    if kind.is_namespaced() && !stated.is_empty() && stated != request.namespace {
        let message = "the namespace of the provided object does not match the namespace sent on the request";
        trace.refuse(Refusal::Other, Status::bad_request(message));
    }
    trace.amend(Author::Server, &mut |object| {
        object.set("metadata.namespace", kind.is_namespaced().then_some(&request.namespace))
    });
    trace
}

/// Reading an object from etcd defaults it again, which shows in a Job's labels and in pod-level requests.
pub(super) fn read_back(kind: Kind, trace: &mut Trace) {
    if trace.refusal.is_some() {
        return;
    }
    fill_defaults(kind, &Value::Null, trace);
    if kind == Kind::SERVICE && trace.object["spec"]["type"] == "ExternalName" {
        trace.amend(Author::Server, &mut |service| service.set("spec.internalTrafficPolicy", Value::Null));
    }
}

fn fill_defaults(kind: Kind, sent: &Value, trace: &mut Trace) {
    trace.amend(Author::ApiDefault, &mut |object| api::defaults::apply(kind, object));
    if kind == Kind::POD {
        trace.amend(Author::CopiedLimit, &mut |pod| api::defaults::copy_limits_to_requests(pod, sent));
    }
}

/// How a whole body that cannot be decoded is refused.
pub(super) fn unusable(kind: Kind, body: &Value, why: &str) -> Status {
    let version = body["apiVersion"].as_str().and_then(|version| version.rsplit('/').next()).unwrap_or(kind.version());
    Status::bad_request(format!("{0} in version \"{version}\" cannot be handled as a {0}: {why}", kind.name()))
}

/// A stored object in the version that the client speaks.
pub(super) fn in_version(object: &Value, api_version: &str) -> Value {
    if api_version == OLD_AUTOSCALER { api::strategy::autoscaler_to_v1(object) } else { object.clone() }
}
