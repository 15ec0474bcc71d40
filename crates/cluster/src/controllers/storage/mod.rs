//! Persistent volumes and their claims: binding, provisioning, reclaiming, and the finalizers that protect both.

mod claims;
mod matching;
mod volumes;

use api::{Key, Kind, Object};
use manifest::{Value, list, object};

pub(crate) use claims::bind_for_node;
pub(super) use claims::sync as sync_claim;
pub(crate) use matching::fitting;
pub(super) use volumes::sync as sync_volume;

use super::client::{self, enqueue, enqueue_where};
use super::retry;
use crate::{Change, Cluster, Event, Source, Store};

pub(crate) const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";
pub(crate) const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";
const BOUND_BY_CONTROLLER: &str = "pv.kubernetes.io/bound-by-controller";
const PROVISIONED_BY: &str = "pv.kubernetes.io/provisioned-by";

/// Of a claim or a volume.
fn class_name(object: &Value) -> &str {
    let legacy = &object["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"];
    legacy.as_str().unwrap_or(object["spec"]["storageClassName"].str())
}

pub(crate) fn class_of<'a>(store: &'a Store, claim: &Value) -> Option<&'a Value> {
    store.find(Kind::STORAGE_CLASS, "", class_name(claim))
}

pub(crate) fn binds_late(class: &Value) -> bool {
    class["volumeBindingMode"] == "WaitForFirstConsumer"
}

fn claim_of(volume: &Value) -> Option<Key> {
    let reference = volume["spec"].get("claimRef")?;
    Some(Key::new(Kind::PERSISTENT_VOLUME_CLAIM, reference["namespace"].str(), reference["name"].str()))
}

pub(super) fn watch(cluster: &mut Cluster, change: &Change) {
    let object = change.object();
    enqueue(cluster, &change.key);
    if let Some(volume) = object["spec"]["volumeName"].as_str() {
        enqueue(cluster, &Key::new(Kind::PERSISTENT_VOLUME, "", volume));
    }
    match claim_of(object) {
        Some(claim) => enqueue(cluster, &claim),
        None if change.key.kind == Kind::PERSISTENT_VOLUME_CLAIM => {}
        None => enqueue_where(cluster, Kind::PERSISTENT_VOLUME_CLAIM, "", &|claim| claim["status"]["phase"] != "Bound"),
    }
}

pub(super) fn has_ephemeral_volume(pod: &Value) -> bool {
    pod["spec"]["volumes"].items().iter().any(|volume| volume["ephemeral"].is_set())
}

pub(super) fn create_ephemeral_claims(cluster: &mut Cluster, pod: &Value) {
    for volume in
        pod["spec"]["volumes"].items().iter().filter(|volume| volume["ephemeral"].is_set() && !pod.is_terminating())
    {
        let (template, name) = (&volume["ephemeral"]["volumeClaimTemplate"], volume["name"].str());
        let mut claim = new_claim(template, pod.namespace(), &format!("{}-{name}", pod.name()));
        claim.set("metadata.ownerReferences", list![pod.controller_reference()]);
        if cluster.store.get(&Key::of(Kind::PERSISTENT_VOLUME_CLAIM, &claim)).is_some() {
            continue;
        }
        let refusal = client::create(cluster, Kind::PERSISTENT_VOLUME_CLAIM, claim).err();
        retry::after(cluster, &Key::of(Kind::POD, pod), refusal.as_ref());
        if let Some(status) = refusal {
            let message =
                format!("ephemeral volume {name}: create PVC {}-{name}: {}", pod.name(), client::text(&status));
            return cluster
                .event(pod, Event::warning(Source::Controller("ephemeral_volume"), "FailedBinding", &message));
        }
    }
}

pub(super) fn new_claim(template: &Value, namespace: &str, name: &str) -> Value {
    let metadata = object! { "name": name, "namespace": namespace, "labels": template.labels(), "annotations": template.at("metadata.annotations") };
    object! { "apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": &template["spec"] }
}
