//! What the server refuses, in its own words and order. Objects come here decoded, defaulted and prepared.

pub(crate) mod address;
mod autoscaler;
mod config;
mod definition;
mod diff;
pub(crate) mod field;
mod go_json;
mod ingress;
mod job;

mod metadata;
pub mod names;
mod network_policy;
mod node;
pub(crate) mod pem;
mod pod;
mod policy;
mod rbac;
mod schedule;
mod service;
mod storage;
mod workload;

use manifest::Value;

use crate::{FieldError, Kind};
use field::{Field, Findings};
pub(crate) use pod::placement::{PREFERRED, REQUIRED};
pub(crate) use pod::security::{POD_SECCOMP_ANNOTATION, SECCOMP_ANNOTATION};
pub use schedule::Schedule;

/// `submitted` is what the client sent, which some messages show.
pub fn create(kind: Kind, object: &Value, submitted: &Value) -> Vec<FieldError> {
    errors(kind, object, submitted, &|object| {
        // A budget's own checks leave out its metadata, and the server's general ones come only after they pass.
        let metadata_is_last = kind == Kind::POD_DISRUPTION_BUDGET;
        if !metadata_is_last {
            metadata::create(kind, &object.at("metadata"));
        }
        check(kind, object, None);
        if metadata_is_last && object.error_count() == 0 {
            metadata::create(kind, &object.at("metadata"));
        }
    })
}

/// `subresource` is empty for the object itself. A status is taken on trust.
pub fn update(kind: Kind, subresource: &str, new: &Value, old: &Value, submitted: &Value) -> Vec<FieldError> {
    if subresource == "status" {
        return Vec::new();
    }
    errors(kind, new, submitted, &|new| {
        if let Some(why) = pod::update::unresizable(old).filter(|_| subresource == "resize") {
            return new.forbidden(why);
        }
        metadata::create(kind, &new.at("metadata"));
        metadata::update(&new.at("metadata"), &old["metadata"]);
        check(kind, new, Some(old));
        match (kind, subresource) {
            (Kind::POD, "resize") => pod::update::resize(new, old),
            (Kind::POD, "ephemeralcontainers") => pod::update::ephemeral_containers(new, old),
            (Kind::POD, _) => pod::update::plain(new, old),
            _ => {}
        }
    })
}

fn errors(kind: Kind, object: &Value, submitted: &Value, check: &dyn Fn(&Field)) -> Vec<FieldError> {
    let findings = Findings { submitted: submitted.clone(), ty: crate::schema::of(kind), ..Findings::default() };
    let object = Field::root(object, &findings);
    if kind == Kind::SERVICE {
        service::addressing(&object.at("spec"));
    }
    if object.error_count() == 0 {
        check(&object);
    }
    findings.errors.into_inner()
}

fn check(kind: Kind, object: &Field, old: Option<&Value>) {
    let spec = &object.at("spec");
    match kind {
        Kind::POD => pod::pod(object, old.is_none()),
        Kind::POD_TEMPLATE => pod::template(&object.at("template")),
        Kind::DEPLOYMENT => workload::deployment(object, old),
        Kind::REPLICA_SET => workload::replica_set(object, old),
        Kind::REPLICATION_CONTROLLER => workload::replication_controller(spec),
        Kind::DAEMON_SET => workload::daemon_set(object, old),
        Kind::STATEFUL_SET => workload::stateful_set(spec, old),
        Kind::JOB => job::job(object, old),
        Kind::CRON_JOB => job::cron_job(object),
        Kind::CONFIG_MAP => config::config_map(object, old),
        Kind::SECRET => config::secret(object, old),
        Kind::NAMESPACE => spec["finalizers"].items().iter().for_each(|name| {
            spec.alias("finalizers", name).check(names::qualified);
            metadata::known_finalizer(&spec.alias("finalizers", name));
        }),
        Kind::CERTIFICATE_SIGNING_REQUEST if !pem::starts_with(&spec["request"], "CERTIFICATE REQUEST") => {
            spec.at("request").invalid("PEM block type must be CERTIFICATE REQUEST");
        }
        Kind::NODE => node::node(object, old),
        Kind::PRIORITY_CLASS => node::priority_class(object, old),
        Kind::RUNTIME_CLASS => node::runtime_class(object, old),
        Kind::LIMIT_RANGE => policy::limit_range(spec),
        Kind::RESOURCE_QUOTA => policy::quota(object, old),
        Kind::POD_DISRUPTION_BUDGET => policy::disruption_budget(spec),
        Kind::HORIZONTAL_POD_AUTOSCALER => autoscaler::spec(spec),
        Kind::PERSISTENT_VOLUME_CLAIM => storage::claim(object, old),
        Kind::PERSISTENT_VOLUME => storage::volume(object, old),
        Kind::STORAGE_CLASS => storage::class(object, old),
        Kind::ROLE | Kind::CLUSTER_ROLE => rbac::role(object, kind.is_namespaced()),
        Kind::ROLE_BINDING | Kind::CLUSTER_ROLE_BINDING => rbac::binding(object, kind.is_namespaced(), old),
        Kind::SERVICE => service::service(spec, old),
        Kind::ENDPOINTS => service::endpoints(object),
        Kind::INGRESS => ingress::ingress(object, old.is_none()),
        Kind::INGRESS_CLASS => ingress::class(object, old),
        Kind::NETWORK_POLICY => network_policy::spec(spec),
        Kind::CUSTOM_RESOURCE_DEFINITION => definition::definition(object, old),
        _ => {}
    }
}
