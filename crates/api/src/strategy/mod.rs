//! What the server resets, drops and derives between mutating admission and validation.

mod autoscaler;
mod pod;
mod service;

use manifest::{Map, Value, list, object};

use crate::Kind;
pub use autoscaler::{autoscaler_from_v1, autoscaler_to_v1};
pub(crate) use pod::{APP_ARMOR_ANNOTATION, app_armor_profile};

const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";

/// The field whose changes `metadata.generation` counts, for the kinds that have one.
fn counted_field(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::POD_TEMPLATE => Some("template"),
        Kind::ENDPOINT_SLICE => Some("endpoints"),
        Kind::MUTATING_WEBHOOK_CONFIGURATION | Kind::VALIDATING_WEBHOOK_CONFIGURATION => Some("webhooks"),
        Kind::PRIORITY_CLASS => Some("value"),
        Kind::POD
        | Kind::DEPLOYMENT
        | Kind::REPLICA_SET
        | Kind::REPLICATION_CONTROLLER
        | Kind::STATEFUL_SET
        | Kind::DAEMON_SET
        | Kind::JOB
        | Kind::CRON_JOB
        | Kind::POD_DISRUPTION_BUDGET
        | Kind::INGRESS
        | Kind::INGRESS_CLASS
        | Kind::NETWORK_POLICY
        | Kind::CUSTOM_RESOURCE_DEFINITION
        | Kind::FLOW_SCHEMA
        | Kind::PRIORITY_LEVEL_CONFIGURATION
        | Kind::VALIDATING_ADMISSION_POLICY
        | Kind::VALIDATING_ADMISSION_POLICY_BINDING => Some("spec"),
        _ => None,
    }
}

/// The status of a new object: its type's zero value, or its first phase.
fn first_status(kind: Kind, object: &Value) -> Value {
    let zeros =
        |fields: &str| Map::from_entries(fields.split(' ').map(|field| (field.into(), 0.into())).collect()).into();
    let with_null = |mut status: Value, field: &str| {
        status[field] = Value::Null;
        status
    };
    match kind {
        Kind::NAMESPACE => object! {"phase": "Active"},
        Kind::PERSISTENT_VOLUME_CLAIM => object! {"phase": "Pending"},
        Kind::PERSISTENT_VOLUME => {
            object! {"phase": "Pending", "lastPhaseTransitionTime": object.at("metadata.creationTimestamp")}
        }
        Kind::SERVICE | Kind::INGRESS => object! {"loadBalancer": object! {}},
        Kind::REPLICA_SET | Kind::REPLICATION_CONTROLLER => zeros("replicas"),
        Kind::STATEFUL_SET => zeros("availableReplicas replicas"),
        Kind::DAEMON_SET => zeros("currentNumberScheduled desiredNumberScheduled numberMisscheduled numberReady"),
        Kind::POD_DISRUPTION_BUDGET => zeros("currentHealthy desiredHealthy disruptionsAllowed expectedPods"),
        Kind::HORIZONTAL_POD_AUTOSCALER => with_null(zeros("desiredReplicas"), "currentMetrics"),
        Kind::CUSTOM_RESOURCE_DEFINITION => {
            with_null(object! {"acceptedNames": object! {"kind": "", "plural": ""}}, "conditions")
        }
        _ => object.get("status").map(|_| object! {}).into(),
    }
}

/// Prepares a new object, which must already have its name, UID and creation time.
pub fn prepare_create(kind: Kind, object: &mut Value) {
    if !matches!(kind, Kind::NODE | Kind::POD) {
        object.set("status", first_status(kind, object));
    }
    if counted_field(kind).is_some() {
        object.set("metadata.generation", 1);
    }
    drop_gated_fields(kind, object);
    match kind {
        Kind::POD => pod::prepare_create(object),
        Kind::JOB if !object.at("spec.manualSelector").is_true() => generate_job_selector(object),
        Kind::DAEMON_SET => set_template_generation(object, template_generation(object).max(1)),
        Kind::NAMESPACE => {
            crate::defaults::apply(kind, object);
            if !object.at("spec.finalizers").strs().any(|name| name == "kubernetes") {
                object["spec"]["finalizers"].push("kubernetes");
            }
        }
        Kind::PERSISTENT_VOLUME_CLAIM => mirror_data_source(&mut object["spec"]),
        Kind::CUSTOM_RESOURCE_DEFINITION => {
            let stored = object.at("spec.versions").items().iter().find(|version| version["storage"].is_true());
            object.set("status.storedVersions", stored.map(|version| list![&version["name"]]));
        }
        _ => {}
    }
}

/// Keeps from `old` what a write to `subresource` (empty for the object itself) may not change.
pub fn prepare_update(kind: Kind, subresource: &str, new: &mut Value, old: &Value) {
    new.set("metadata.generation", old.at("metadata.generation"));
    match subresource {
        "status" => {
            new.set("spec", &old["spec"]);
            if kind == Kind::POD {
                new.set_default("status.qosClass", old.at("status.qosClass"));
            }
            return;
        }
        "resize" => pod::keep_only_resize(new, old),
        "ephemeralcontainers" => {
            let wanted = new.at("spec.ephemeralContainers").clone();
            *new = old.clone();
            new.set("spec.ephemeralContainers", wanted);
        }
        _ => new.set("status", &old["status"]),
    }
    drop_gated_fields(kind, new);
    match kind {
        Kind::NAMESPACE if subresource != "finalize" => new.set("spec.finalizers", old.at("spec.finalizers")),
        Kind::DAEMON_SET => {
            let changed = new.at("spec.template") != old.at("spec.template");
            set_template_generation(new, template_generation(old).saturating_add(changed.into()));
        }
        Kind::SERVICE => service::drop_fields_of_old_type(&mut new["spec"], &old["spec"]),
        Kind::PERSISTENT_VOLUME_CLAIM => mirror_data_source(&mut new["spec"]),
        _ => {}
    }
    // A Deployment's annotations are copied to its ReplicaSets, so they count as part of its spec.
    let annotated = kind == Kind::DEPLOYMENT && new.at("metadata.annotations") != old.at("metadata.annotations");
    if annotated || counted_field(kind).is_some_and(|field| new[field] != old[field]) {
        new.set("metadata.generation", old.at("metadata.generation").int().saturating_add(1));
    }
}

/// Fields behind feature gates that are off by default pass strict decoding and then vanish.
fn drop_gated_fields(kind: Kind, object: &mut Value) {
    match kind {
        Kind::POD => pod::drop_gated_fields(object),
        Kind::STATEFUL_SET => object.set("spec.updateStrategy.rollingUpdate.maxUnavailable", Value::Null),
        Kind::HORIZONTAL_POD_AUTOSCALER => {
            object.set("spec.behavior.scaleUp.tolerance", Value::Null);
            object.set("spec.behavior.scaleDown.tolerance", Value::Null);
        }
        _ => {}
    }
    if let Some(template) = kind.template_path().filter(|_| kind != Kind::POD).and_then(|path| object.at_mut(path)) {
        pod::drop_gated_fields(template);
    }
}

fn template_generation(daemon_set: &Value) -> i64 {
    daemon_set.at("metadata.annotations")[TEMPLATE_GENERATION].str().parse().unwrap_or_default()
}

fn set_template_generation(daemon_set: &mut Value, generation: i64) {
    daemon_set["metadata"]["annotations"][TEMPLATE_GENERATION] = generation.to_string().into();
}

/// The labels that tie a Job's pods to it, each with the field of the Job's metadata that it repeats.
pub(crate) const JOB_LABELS: [(&str, &str); 4] = [
    ("controller-uid", "uid"),
    ("job-name", "name"),
    ("batch.kubernetes.io/controller-uid", "uid"),
    ("batch.kubernetes.io/job-name", "name"),
];

fn generate_job_selector(job: &mut Value) {
    let metadata = job["metadata"].clone();
    let labels = &mut job["spec"]["template"]["metadata"]["labels"];
    // Labels that the Job took from its template by default are one map with the template's, so they grow too.
    let inherited =
        metadata["labels"].as_map().zip(labels.as_map()).is_some_and(|(own, pods)| own.is_shared_with(pods));
    for (label, field) in JOB_LABELS {
        if labels[label].is_null() {
            labels[label] = metadata[field].text().into();
        }
    }
    if inherited {
        job["metadata"]["labels"] = labels.clone();
    }
    let selected = &mut job["spec"]["selector"]["matchLabels"]["batch.kubernetes.io/controller-uid"];
    if selected.is_null() {
        *selected = metadata["uid"].clone();
    }
}

/// `dataSource` and `dataSourceRef` are two spellings of one reference; the older knows only claims and snapshots.
fn mirror_data_source(spec: &mut Value) {
    spec.set("dataSourceRef.namespace", Value::Null);
    let source = (spec.at("dataSource.apiGroup").str(), spec.at("dataSource.kind").str());
    let known = matches!(source, ("", "PersistentVolumeClaim") | ("snapshot.storage.k8s.io", "VolumeSnapshot"));
    if !known && spec["dataSourceRef"].is_null() {
        spec.remove("dataSource");
    }
    spec.set_default("dataSourceRef", spec["dataSource"].clone());
    spec.set_default("dataSource", spec["dataSourceRef"].clone());
}
