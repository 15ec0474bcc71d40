//! Claims, PersistentVolumes, StorageClasses, and the volume sources that pods share with them.

use manifest::Value;

use super::field::{Field, Seen};
use super::pod::placement;
use super::pod::update::same;
use super::{diff, metadata, names};
use crate::{Problem, Quantity};

const SOURCES: &str = "hostPath gcePersistentDisk awsElasticBlockStore glusterfs flocker nfs rbd quobyte \
    cephfs iscsi cinder \
    fc flexVolume azureFile vsphereVolume photonPersistentDisk portworxVolume azureDisk scaleIO local storageos csi";

/// What a source cannot do without.
fn required_fields(source: &str) -> Option<&'static str> {
    Some(match source {
        "hostPath" | "local" => "path",
        "nfs" => "server path",
        "gcePersistentDisk" => "pdName",
        "awsElasticBlockStore" | "cinder" | "portworxVolume" => "volumeID",
        "iscsi" => "targetPortal iqn",
        "glusterfs" => "endpoints path",
        "rbd" => "monitors image",
        "cephfs" => "monitors",
        "azureFile" => "secretName shareName",
        "azureDisk" => "diskName diskURI",
        "flexVolume" => "driver",
        "vsphereVolume" => "volumePath",
        "photonPersistentDisk" => "pdID",
        "scaleIO" => "gateway system volumeName",
        "storageos" => "volumeName",
        _ => return None,
    })
}

/// Demands exactly one of `sources`, and checks it here and then with `check`.
pub(super) fn one_source(volume: &Field, sources: &str, check: &dyn Fn(&str, &Field)) {
    let found = volume.only_one(sources, "may not specify more than 1 volume type", &|name, source| {
        shared_source(
            name,
            &if name == "gcePersistentDisk" { volume.alias("persistentDisk", source) } else { *source },
        );
        check(name, source);
    });
    if !found {
        volume.required("must specify a volume type");
    }
}

fn shared_source(name: &str, source: &Field) {
    required_fields(name).inspect(|fields| source.need_all(fields));
    match name {
        "hostPath" | "local" if !source["path"].is_empty() => {
            source.at("path").check(names::no_backsteps);
            source.at("type").one_of(" BlockDevice CharDevice Directory DirectoryOrCreate File FileOrCreate Socket");
        }
        "nfs" if !source["path"].str().starts_with('/') => source.at("path").invalid("must be an absolute path"),
        "gcePersistentDisk" | "awsElasticBlockStore" if source["partition"].is_set() => {
            source.at("partition").between(1, 255)
        }
        "iscsi" => source.at("lun").between(0, 255),
        "fc" if source["targetWWNs"].is_null() && source["wwids"].is_null() => {
            source.at("targetWWNs").required("must specify either targetWWNs or wwids, but not both");
        }
        "azureDisk" if source["kind"] != "Managed" && !source["diskURI"].str().starts_with("https://") => {
            source
                .at("diskURI")
                .unsupported("https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd");
        }
        _ => {}
    }
}

pub(super) fn csi_driver(name: &Field) {
    name.need();
    if name.str().len() > 63 {
        name.too_long(63);
    }
    name.check(|name| names::subdomain(&name.to_ascii_lowercase()));
}

fn access_modes(spec: &Field, if_none: &str) {
    let modes = spec.at("accessModes");
    if modes.is_empty() {
        modes.required(if_none);
    }
    let known = |mode: &&Value| modes.holding(mode).one_of("ReadOnlyMany ReadWriteMany ReadWriteOnce ReadWriteOncePod");
    let exclusive: Vec<bool> = modes.items().iter().filter(known).map(|mode| *mode == "ReadWriteOncePod").collect();
    if exclusive.contains(&true) && exclusive.contains(&false) {
        modes.forbidden("may not use ReadWriteOncePod with other access modes");
    }
}

fn positive(size: &Field) {
    if Quantity::of(size) <= Quantity::ZERO {
        size.invalid("must be greater than zero");
    }
}

fn class_and_mode(spec: &Field) {
    spec.at("storageClassName").check_unless_empty(names::subdomain);
    spec.at("volumeMode").one_of_if_set("Block Filesystem");
}

pub(super) fn claim_spec(spec: &Field) {
    if spec["accessModes"].is_empty() {
        access_modes(spec, "at least 1 access mode is required");
    }
    metadata::selector(&spec.at("selector"));
    if !spec["accessModes"].is_empty() {
        access_modes(spec, "");
    }
    let requests = spec.alias("resources", spec.value.at("resources.requests"));
    let size = requests.key("", "storage");
    if size.need() {
        positive(&size);
    }
    class_and_mode(spec);
    for source in ["dataSource", "dataSourceRef"].into_iter().filter_map(|name| spec.present(name)) {
        source.need_all("name kind");
        if source["apiGroup"].is_empty() && source["kind"] != "PersistentVolumeClaim" {
            source.invalid_text(
                source["kind"].str(),
                "must be 'PersistentVolumeClaim' when referencing the default apiGroup",
            );
        }
    }
    if spec["dataSource"].is_set() && spec["dataSourceRef"].is_set() && spec["dataSource"] != spec["dataSourceRef"] {
        spec.report(Problem::Invalid, Some("{}"), "must match dataSourceRef");
    }
    spec.at("volumeAttributesClassName").check_unless_empty(names::subdomain);
}

fn fixed_volume_mode(object: &Field, old: &Value) {
    let mode = object.alias("volumeMode", object.value.at("spec.volumeMode")).typed();
    if *mode != *old.at("spec.volumeMode") {
        mode.invalid("field is immutable");
    }
}

pub(super) fn claim(claim: &Field, old: Option<&Value>) {
    let spec = claim.at("spec");
    claim_spec(&spec);
    let Some(old) = old else { return };
    let (mut before, mut after) = (old["spec"].clone(), spec.value.clone());
    before.set_default("volumeName", &after["volumeName"]);
    if before["storageClassName"].is_null() {
        after.set("storageClassName", Value::Null);
    }
    if claim.value.at("status.phase") == "Bound" {
        for field in ["resources.requests.storage", "volumeAttributesClassName"] {
            after.set(field, before.at(field));
        }
    }
    if !same(&after, &before) {
        let rule =
            "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims";
        spec.forbidden(&format!("{rule}\n{}", diff::unified("ClaimSpec", &before, &spec.as_if_sent(&after))));
    }
    let size = spec.at("resources.requests.storage");
    let shrinks = Quantity::of(&size) < Quantity::of(old.at("spec.resources.requests.storage"));
    if shrinks && Quantity::of(&size) <= Quantity::of(old.at("status.capacity.storage")) {
        size.forbidden("field can not be less than status.capacity");
    }
    fixed_volume_mode(claim, old);
}

pub(super) fn volume(volume: &Field, old: Option<&Value>) {
    let spec = volume.at("spec");
    access_modes(&spec, "");
    let capacity = spec.at("capacity");
    capacity.need();
    if capacity["storage"].is_null() || capacity.entries().len() > 1 {
        let shown = super::go_json::compact("", &capacity.as_sent());
        capacity.report(Problem::NotSupported, Some(&shown), "supported values: \"storage\"");
    }
    for (_, size) in capacity.each_entry("") {
        if Quantity::of(&size).is_negative() {
            size.holding(&Quantity::of(&size).units().into()).invalid("must be a valid resource quantity");
        }
        positive(&size);
    }
    let (reclaim, affinity) = (spec.at("persistentVolumeReclaimPolicy"), spec.at("nodeAffinity"));
    reclaim.one_of("Delete Recycle Retain");
    match affinity.at("required") {
        required if required.is_set() => placement::node_selector(&required),
        required if affinity.is_set() => required.required("must specify required node constraints"),
        _ => {}
    }
    one_source(&spec, SOURCES, &|name, source| match name {
        "local" if affinity.is_null() => affinity.required("Local volume requires node affinity"),
        "csi" => {
            csi_driver(&source.at("driver"));
            source.need_all("volumeHandle");
        }
        _ => {}
    });
    if *spec.at("hostPath.path") == "/" && *reclaim == "Recycle" {
        reclaim.forbidden("may not be 'recycle' for a hostPath mount of '/'");
    }
    class_and_mode(&spec);
    let Some(old) = old else { return };
    if SOURCES.split(' ').any(|name| spec[name] != old["spec"][name]) {
        let changes = diff::unified("VolumeSource", &old["spec"], &spec.as_sent());
        spec.at("persistentvolumesource")
            .forbidden(&format!("spec.persistentvolumesource is immutable after creation\n{changes}"));
    }
    fixed_volume_mode(volume, old);
    if old.at("spec.nodeAffinity").is_set() && !keeps_affinity(old.at("spec.nodeAffinity"), &affinity) {
        let detail = "field is immutable, except for updating from beta label to GA";
        volume.alias("nodeAffinity", &affinity.as_sent()).invalid_as("VolumeAffinity", detail);
    }
}

/// A key may become its successor, and Kubernetes takes the empty key for the successor of any that has none.
fn keeps_affinity(old: &Value, new: &Value) -> bool {
    let (path, mut renamed) = ("required.nodeSelectorTerms", old.clone());
    for (term, new_term) in renamed.each_mut(path).iter_mut().zip(new.at(path).items()) {
        for list in ["matchExpressions", "matchFields"] {
            for (requirement, wanted) in term.each_mut(list).iter_mut().zip(new_term[list].items()) {
                if wanted["key"] == names::stable_node_label(requirement["key"].str()).map_or("", |(_, label)| label) {
                    requirement.set("key", &wanted["key"]);
                }
            }
        }
    }
    renamed == *new
}

pub(super) fn class(class: &Field, old: Option<&Value>) {
    class.at("provisioner").need_valid(metadata::any_case_qualified);
    if class["parameters"].get("").is_some() {
        class.at("parameters").invalid_text("", "field can not be empty.");
    }
    if !class["reclaimPolicy"].is_empty() {
        class.at("reclaimPolicy").one_of("Delete Retain");
    }
    class.at("volumeBindingMode").one_of("Immediate WaitForFirstConsumer");
    let mut terms = Seen::from(["{}".into()]);
    for term in class.each("allowedTopologies") {
        if !terms.insert(term.shown().into()) {
            term.alias("matchLabelExpressions", &Value::Null).duplicate();
        }
        let mut keys = Seen::new();
        for expression in term.each("matchLabelExpressions") {
            let mut values = Seen::new();
            expression.need_all("values");
            expression.each("values").for_each(|value| _ = value.unique(&mut values));
            expression.at("key").check(names::qualified);
            expression.at("key").unique(&mut keys);
        }
    }
    let Some(old) = old else { return };
    for name in ["parameters", "provisioner", "reclaimPolicy"].into_iter().filter(|name| class[*name] != old[*name]) {
        class.at(name).forbidden(&format!("updates to {name} are forbidden."));
    }
    class.immutable(old, "volumeBindingMode", "");
}
