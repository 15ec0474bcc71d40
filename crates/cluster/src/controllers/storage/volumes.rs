//! A volume's phases, and what its reclaim policy does once its claim has gone.

use api::{Key, Kind, Object};
use manifest::Value;

use super::{PROVISIONED_BY, claim_of};
use crate::Cluster;
use crate::controllers::client::{self, save, warning};

const PROTECTION: &str = "kubernetes.io/pv-protection";

pub fn sync(cluster: &mut Cluster, key: &Key, volume: &Value) {
    let phase = volume["status"]["phase"].str();
    if volume.is_terminating() && phase != "Bound" {
        return client::remove_finalizer(cluster, key, PROTECTION);
    }
    let bound_to = volume.at("spec.claimRef.uid").str();
    if bound_to.is_empty() {
        return set_phase(cluster, volume.clone(), "Available");
    }
    if claim_of(volume).and_then(|claim| cluster.store.get(&claim)).is_some_and(|claim| claim.uid() == bound_to) {
        return;
    }
    if !matches!(phase, "Released" | "Failed") {
        return set_phase(cluster, volume.clone(), "Released");
    }
    let (mut volume, provisioner) = (volume.clone(), volume.annotation(PROVISIONED_BY));
    match volume["spec"]["persistentVolumeReclaimPolicy"].str() {
        "Delete" if cluster.preset.provisioner() == Some(provisioner) => client::delete(cluster, key),
        "Delete" if provisioner.is_empty() && phase != "Failed" && volume["spec"]["csi"].is_null() => {
            match deletion_error(&volume) {
                Some(error) => {
                    warning(cluster, &volume, "VolumeFailedDelete", &error);
                    volume.set("status.message", error);
                    set_phase(cluster, volume, "Failed");
                }
                None => client::delete(cluster, key),
            }
        }
        "Recycle" => {
            volume.set("spec.claimRef", Value::Null);
            set_phase(cluster, volume, "Available");
        }
        _ => {}
    }
}

/// Of the volumes that no provisioner made, Kubernetes deletes only host folders below `/tmp`.
fn deletion_error(volume: &Value) -> Option<String> {
    let Some(path) = volume.at("spec.hostPath.path").as_str() else {
        return Some(format!(
            "error getting deleter volume plugin for volume {}: no deletable volume plugin matched",
            api::quote(volume.name())
        ));
    };
    let is_temporary = path.split_once("/tmp/").is_some_and(|(_, rest)| !rest.is_empty());
    (!is_temporary).then(|| format!("host_path deleter only supports /tmp/.+ but received provided {path}"))
}

pub fn set_phase(cluster: &mut Cluster, mut volume: Value, phase: &str) {
    if volume["status"]["phase"] != phase {
        volume.set("status.phase", phase);
        volume.set("status.lastPhaseTransitionTime", cluster.timestamp());
        if phase != "Failed" {
            volume.set("status.message", Value::Null);
        }
    }
    save(cluster, Kind::PERSISTENT_VOLUME, volume);
}
