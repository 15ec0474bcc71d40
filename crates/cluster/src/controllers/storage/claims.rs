//! A claim's life: it waits, binds to a volume or has one made, and stays for as long as a pod uses it.

use api::{Key, Kind, Object, quote};
use manifest::{Text, Value, list, object};

use super::matching::{self, is_reserved_for};
use super::{
    BOUND_BY_CONTROLLER, NO_PROVISIONER, PROVISIONED_BY, SELECTED_NODE, binds_late, class_name, class_of, volumes,
};
use crate::controllers::client::{self, normal, record, save, warning};
use crate::controllers::{ClaimWait, Fact, Mismatch};
use crate::{Cluster, Event, Source, scheduler};

const KIND: Kind = Kind::PERSISTENT_VOLUME_CLAIM;
const PROTECTION: &str = "kubernetes.io/pvc-protection";
const BIND_COMPLETED: &str = "pv.kubernetes.io/bind-completed";
/// A fact names at most so many volumes that do not fit.
const MOST_MISMATCHES: usize = 20;

pub fn sync(cluster: &mut Cluster, key: &Key, claim: &Value) {
    if claim.is_terminating() {
        let uses =
            |pod: &&Value| !pod["spec"]["nodeName"].is_empty() && scheduler::claims(pod).any(|name| name == key.name);
        let user = cluster.store.list(Kind::POD, &key.namespace).find(uses).map(|pod| Text::new(pod.name()));
        return match user {
            Some(pod) => record(cluster, key, Fact::ClaimProtected { pod }),
            None => client::remove_finalizer(cluster, key, PROTECTION),
        };
    }
    let wait = match claim["spec"]["volumeName"].str() {
        "" => find_volume(cluster, &with_default_class(cluster, claim)),
        name => keep_volume(cluster, claim, name),
    };
    if let Some(wait) = wait {
        record(cluster, key, Fact::ClaimPending(wait));
    }
}

/// A claim that was made before there was a default class gets it afterwards.
fn with_default_class(cluster: &Cluster, claim: &Value) -> Value {
    let mut claim = claim.clone();
    let defaults = cluster
        .store
        .list(Kind::STORAGE_CLASS, "")
        .filter(|class| class.annotation("storageclass.kubernetes.io/is-default-class") == "true");
    if let Some(class) = defaults.max_by_key(|class| class.created()).filter(|_| class_name(&claim).is_empty()) {
        claim.set_default("spec.storageClassName", class.name());
    }
    claim
}

fn find_volume(cluster: &mut Cluster, claim: &Value) -> Option<ClaimWait> {
    save(cluster, KIND, claim.clone());
    let (class, name) = (class_of(&cluster.store, claim).cloned(), Text::new(class_name(claim)));
    let is_late = class.as_ref().is_some_and(binds_late);
    let best = matching::fitting(&cluster.store, claim).into_iter().next();
    if let Some(volume) = best.filter(|volume| !is_late || is_reserved_for(volume, claim)) {
        bind(cluster, claim.clone(), volume);
        return None;
    }
    match class {
        Some(_) if is_late && claim.annotation(SELECTED_NODE).is_empty() => {
            normal(cluster, claim, "WaitForFirstConsumer", "waiting for first consumer to be created before binding");
            Some(ClaimWait::FirstConsumer { class: name })
        }
        Some(class) => provision(cluster, claim.clone(), &class),
        None if name.is_empty() => {
            normal(
                cluster,
                claim,
                "FailedBinding",
                "no persistent volumes available for this claim and no storage class is set",
            );
            Some(no_volume(cluster, claim))
        }
        None => {
            warning(
                cluster,
                claim,
                "ProvisioningFailed",
                format!("storageclass.storage.k8s.io {} not found", quote(&name)),
            );
            Some(ClaimWait::ClassMissing { class: name })
        }
    }
}

fn no_volume(cluster: &Cluster, claim: &Value) -> ClaimWait {
    let volumes = cluster.store.entries(Kind::PERSISTENT_VOLUME, "").take(MOST_MISMATCHES);
    ClaimWait::NoVolume {
        volumes: volumes
            .filter_map(|(key, volume)| Some((key.name.clone(), matching::mismatch(volume, claim)?)))
            .collect(),
    }
}

/// For a claim that names its volume, whether its author or an earlier binding put the name there.
fn keep_volume(cluster: &mut Cluster, claim: &Value, name: &str) -> Option<ClaimWait> {
    let volume = cluster.store.find(Kind::PERSISTENT_VOLUME, "", name).cloned();
    let was_bound = !claim.annotation(BIND_COMPLETED).is_empty();
    let mismatch = volume
        .as_ref()
        .filter(|volume| !is_reserved_for(volume, claim))
        .and_then(|volume| matching::mismatch(volume, claim));
    match (volume, &mismatch) {
        (Some(volume), None) => {
            bind(cluster, claim.clone(), volume);
            return None;
        }
        (None, _) if was_bound && claim["status"]["phase"] != "Lost" => {
            warning(
                cluster,
                claim,
                "ClaimLost",
                "Bound claim has lost its PersistentVolume. Data on the volume is lost!",
            );
            cluster.modify(&Key::of(KIND, claim), &mut |claim| claim["status"] = object! { "phase": "Lost" });
        }
        (None, _) => {}
        (_, Some(Mismatch::Taken)) => warning(
            cluster,
            claim,
            "FailedBinding",
            format!("volume {} already bound to a different claim.", quote(name)),
        ),
        (_, Some(mismatch)) => {
            let why = match mismatch {
                Mismatch::TooSmall { .. } => "requested PV is too small".into(),
                Mismatch::Class { .. } => "storageClassName does not match".into(),
                Mismatch::VolumeMode => "incompatible volumeMode".into(),
                Mismatch::Terminating => format!("the volume is marked for deletion {}", quote(name)),
                _ => "incompatible accessMode".to_owned(),
            };
            warning(
                cluster,
                claim,
                "VolumeMismatch",
                format!("Cannot bind to requested volume {}: {why}", quote(name)),
            );
        }
    }
    Some(ClaimWait::NamedVolume { volume: name.into(), mismatch })
}

fn reference(claim: &Value) -> Value {
    object! {
        "apiVersion": "v1", "kind": KIND.name(), "name": claim.name(), "namespace": claim.namespace(), "uid": claim.uid(),
        "resourceVersion": claim.at("metadata.resourceVersion"),
    }
}

fn bind(cluster: &mut Cluster, mut claim: Value, mut volume: Value) {
    if volume["spec"]["claimRef"].is_null() {
        volume["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
    }
    if volume["spec"]["claimRef"]["uid"] != claim.uid() {
        volume.set("spec.claimRef", reference(&claim));
    }
    volumes::set_phase(cluster, volume.clone(), "Bound");
    if claim["status"]["phase"] == "Bound" {
        return;
    }
    if claim["spec"]["volumeName"].is_empty() {
        claim["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
    }
    claim["metadata"]["annotations"][BIND_COMPLETED] = "yes".into();
    claim.set("spec.volumeName", volume.name());
    claim["status"] = object! { "phase": "Bound", "accessModes": volume.at("spec.accessModes"), "capacity": volume.at("spec.capacity") };
    let (requested, capacity) = (matching::request(&claim), matching::capacity(&volume));
    let provisioned = !volume.annotation(PROVISIONED_BY).is_empty();
    record(
        cluster,
        &Key::of(KIND, &claim),
        Fact::ClaimBound { volume: volume.name().into(), requested, capacity, provisioned },
    );
    save(cluster, KIND, claim);
}

/// The scheduler has chosen a node, and on it a volume or none. Tells whether the claim is now bound.
pub fn bind_for_node(cluster: &mut Cluster, claim: &Value, volume: Option<&Value>, node: &str) -> bool {
    let mut claim = claim.clone();
    if let Some(volume) = volume {
        bind(cluster, claim, volume.clone());
        return true;
    }
    claim["metadata"]["annotations"][SELECTED_NODE] = node.into();
    class_of(&cluster.store, &claim).cloned().is_some_and(|class| provision(cluster, claim, &class).is_none())
}

fn provision(cluster: &mut Cluster, mut claim: Value, class: &Value) -> Option<ClaimWait> {
    let provisioner = class["provisioner"].str();
    let unserved = ClaimWait::NoProvisioner { class: class.name().into(), provisioner: provisioner.into() };
    if provisioner.starts_with("kubernetes.io/") {
        warning(cluster, &claim, "ProvisioningFailed", format!("no volume plugin matched name: {provisioner}"));
        return Some(if provisioner == NO_PROVISIONER { no_volume(cluster, &claim) } else { unserved });
    }
    for annotation in ["volume.beta.kubernetes.io/storage-provisioner", "volume.kubernetes.io/storage-provisioner"] {
        claim["metadata"]["annotations"][annotation] = provisioner.into();
    }
    save(cluster, KIND, claim.clone());
    let waiting = format!(
        "Waiting for a volume to be created either by the external provisioner '{provisioner}' or manually by the system administrator. \
         If volume creation is delayed, please verify that the provisioner is running and correctly registered."
    );
    normal(cluster, &claim, "ExternalProvisioning", waiting);
    if cluster.preset.provisioner() != Some(provisioner) {
        return Some(unserved);
    }
    let Ok(volume) = client::create(cluster, Kind::PERSISTENT_VOLUME, local_volume(&claim, class)) else {
        return Some(unserved);
    };
    let done = format!("Successfully provisioned volume {}", volume.name());
    cluster.event(&claim, Event::normal(Source::Controller(provisioner), "ProvisioningSucceeded", &done));
    bind(cluster, claim, volume);
    None
}

/// A folder on the node that was chosen for the claim's pod.
fn local_volume(claim: &Value, class: &Value) -> Value {
    let (name, node) = (format!("pvc-{}", claim.uid()), claim.annotation(SELECTED_NODE));
    let on_node =
        object! { "matchFields": list![object! { "key": "metadata.name", "operator": "In", "values": list![node] }] };
    object! {
        "apiVersion": "v1", "kind": "PersistentVolume",
        "metadata": object! { "name": &name, "annotations": object! { PROVISIONED_BY: &class["provisioner"] } },
        "spec": object! {
            "accessModes": claim.at("spec.accessModes"), "volumeMode": claim.at("spec.volumeMode"), "claimRef": reference(claim),
            "capacity": object! { "storage": matching::request(claim) },
            "storageClassName": class.name(), "persistentVolumeReclaimPolicy": &class["reclaimPolicy"],
            "hostPath": object! { "path": format!("/var/local-path-provisioner/{name}"), "type": "DirectoryOrCreate" },
            "nodeAffinity": (!node.is_empty()).then(|| object! { "required": object! { "nodeSelectorTerms": list![on_node] } }),
        },
    }
}
