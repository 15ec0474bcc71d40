//! A pod's volumes.

use super::super::field::{Field, Seen};
use super::super::{metadata, names, storage};
use super::env;
use crate::quote;

/// In the order in which Kubernetes looks for them, which decides the one that a second source is blamed on.
const SOURCES: &str = "emptyDir hostPath gitRepo gcePersistentDisk awsElasticBlockStore secret nfs iscsi glusterfs flocker \
    persistentVolumeClaim rbd cinder cephfs quobyte downwardAPI fc flexVolume configMap azureFile vsphereVolume \
    photonPersistentDisk portworxVolume azureDisk storageos projected scaleIO csi ephemeral";

/// The names that containers can refer to. A volume with any fault is not among them.
#[derive(Default)]
pub(super) struct Volumes {
    pub valid: Seen,
    /// Those that are backed by a claim.
    pub claimed: Seen,
}

pub(super) fn all(spec: &Field, pod: &str) -> Volumes {
    let mut found = Volumes::default();
    for volume in spec.each("volumes") {
        let before = volume.error_count();
        let name = volume.at("name");
        storage::one_source(&volume, SOURCES, &|kind, fields| {
            source(kind, fields);
            if kind == "ephemeral" && !pod.is_empty() && !name.is_empty() {
                let claim = format!("{pod}-{}", name.str());
                names::subdomain(&claim)
                    .iter()
                    .for_each(|why| name.invalid(&format!("PVC name {}: {why}", quote(&claim))));
            }
        });
        name.need_valid(names::label);
        if found.valid.contains(name.str()) {
            name.duplicate();
        }
        if volume.error_count() == before {
            found.valid.insert(name.text());
            if volume["persistentVolumeClaim"].is_set() || volume["ephemeral"].is_set() {
                found.claimed.insert(name.text());
            }
        }
    }
    if !pod.is_empty() {
        reserved_claims(spec, pod);
    }
    found
}

/// An ephemeral volume's claim is named after the pod and the volume.
fn reserved_claims(spec: &Field, pod: &str) {
    let ephemeral = spec["volumes"].items().iter().filter(|volume| volume["ephemeral"].is_set());
    let reserved: Seen = ephemeral.map(|volume| format!("{pod}-{}", volume["name"].str()).into()).collect();
    for volume in spec.each("volumes") {
        let claim = volume.at("persistentVolumeClaim.claimName");
        if reserved.contains(claim.str()) {
            claim.invalid("must not reference a PVC that gets created for an ephemeral volume");
        }
    }
}

fn source(name: &str, source: &Field) {
    match name {
        "emptyDir" if crate::Quantity::of(&source["sizeLimit"]).is_negative() => {
            source.at("sizeLimit").forbidden("SizeLimit field must be a valid resource quantity");
        }
        "secret" | "configMap" => {
            source.need_all(if name == "secret" { "secretName" } else { "name" });
            mode(&source.at("defaultMode"));
            source.each("items").for_each(|item| key_to_path(&item));
        }
        "downwardAPI" => {
            mode(&source.at("defaultMode"));
            source["items"].items().iter().for_each(|item| downward_file(&source.holding(item)));
        }
        "projected" => projected(source),
        "persistentVolumeClaim" => source.need_all("claimName"),
        "gitRepo" => {
            source.need_all("repository");
            source.at("directory").check(names::descending_path);
        }
        "csi" => {
            storage::csi_driver(&source.at("driver"));
            source.present("nodePublishSecretRef").inspect(|secret| _ = secret.at("name").need_valid(names::subdomain));
        }
        "ephemeral" => match source.at("volumeClaimTemplate") {
            template if template.is_null() => template.required(""),
            template => {
                let metadata = template.at("metadata");
                metadata::labels_and_annotations(&metadata);
                metadata.forbid_all(
                    "name generateName namespace uid resourceVersion ownerReferences finalizers",
                    "cannot be set",
                );
                storage::claim_spec(&template.at("spec"));
            }
        },
        _ => {}
    }
}

fn mode(mode: &Field) {
    if !(0..=0o777).contains(&mode.int()) {
        mode.invalid("must be a number between 0 and 0777 (octal), both inclusive");
    }
}

fn key_to_path(item: &Field) {
    item.need_all("key");
    item.at("path").need_valid(names::path_in_volume);
    mode(&item.at("mode"));
}

fn downward_file(file: &Field) {
    file.at("path").need_valid(names::path_in_volume);
    match (file.present("fieldRef"), file.present("resourceFieldRef")) {
        (Some(field), resource) => {
            env::field_reference(&field, env::VOLUME_FIELDS);
            if resource.is_some() {
                file.invalid_text("resource", "fieldRef and resourceFieldRef can not be specified simultaneously");
            }
        }
        (None, Some(resource)) if resource.at("containerName").need() => env::resource_reference(&resource),
        (None, Some(_)) => {}
        (None, None) => file.required("one of fieldRef and resourceFieldRef is required"),
    }
    mode(&file.at("mode"));
}

fn projected(volume: &Field) {
    mode(&volume.at("defaultMode"));
    let mut paths = Seen::new();
    for source in volume.each("sources") {
        for name in ["secret", "configMap", "downwardAPI"] {
            let Some(files) = source.present(name) else { continue };
            let downward = name == "downwardAPI";
            if !downward {
                files.need_all("name");
            }
            for item in files.each("items") {
                if downward {
                    downward_file(&files.holding(item.value))
                } else {
                    key_to_path(&item)
                }
                if !item["path"].is_empty() && !paths.insert(item["path"].text()) {
                    let culprit = if downward { &item["path"] } else { &files["name"] };
                    volume.invalid_text(culprit.str(), "conflicting duplicate paths");
                }
            }
        }
        if let Some(token) = source.present("serviceAccountToken") {
            let lifetime = token.at("expirationSeconds");
            if lifetime.int() < 600 {
                lifetime.invalid("may not specify a duration less than 10 minutes");
            } else if lifetime.int() > 1 << 32 {
                lifetime.invalid("may not specify a duration larger than 2^32 seconds");
            }
            volume.alias("path", &token["path"]).need_valid(names::path_in_volume);
        }
        if source.entries().len() > 1 {
            source.forbidden("may not specify more than 1 volume type per source");
        }
    }
}
