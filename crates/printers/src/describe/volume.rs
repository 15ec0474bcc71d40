//! Where a volume's content comes from, in a pod or a PersistentVolume.

use manifest::Value;

use super::{Page, generic, storage};

/// A source's field, its `Type` line, and its other lines.
const SOURCES: [(&str, &str, &str); 11] = [
    ("configMap", "ConfigMap (a volume populated by a ConfigMap)", "Name=name, Optional=optional|false"),
    ("secret", "Secret (a volume populated by a Secret)", "SecretName=secretName, Optional=optional|false"),
    (
        "emptyDir",
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        "Medium=medium, SizeLimit=sizeLimit|<unset>",
    ),
    ("hostPath", "HostPath (bare host directory volume)", "Path=path, HostPathType=type"),
    (
        "persistentVolumeClaim",
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        "ClaimName=claimName, ReadOnly=readOnly|false",
    ),
    ("nfs", "NFS (an NFS mount that lasts the lifetime of a pod)", "Server=server, Path=path, ReadOnly=readOnly|false"),
    ("local", "LocalVolume (a persistent volume backed by local storage on a node)", "Path=path"),
    (
        "csi",
        "CSI (a Container Storage Interface (CSI) volume source)",
        "Driver=driver, FSType=fsType, ?VolumeHandle=volumeHandle, ReadOnly=readOnly|false",
    ),
    ("downwardAPI", "DownwardAPI (a volume populated by information about the pod)", ""),
    ("projected", "Projected (a volume that contains injected data from multiple sources)", ""),
    (
        "ephemeral",
        "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        "",
    ),
];

pub(super) fn volumes(page: &mut Page, volumes: &Value, in_template: bool) {
    page.line(in_template.into(), if volumes.is_empty() { "Volumes:\t<none>" } else { "Volumes:" });
    for volume in volumes.items() {
        page.line(1, format_args!("{}{}:", if in_template { " " } else { "" }, volume["name"].str()));
        source(page, volume);
    }
}

pub(super) fn source(page: &mut Page, holder: &Value) {
    let Some((field, title, layout)) = SOURCES.into_iter().find(|(field, ..)| holder[*field].is_set()) else {
        // Cloud and legacy sources have no layout of their own here.
        let is_source = |(field, value): &&(_, Value)| {
            value.as_map().is_some()
                && !["capacity", "claimRef", "nodeAffinity"].contains(&manifest::Text::as_str(field))
        };
        return holder
            .entries()
            .iter()
            .filter(is_source)
            .for_each(|(field, value)| generic::field(page, 2, field, value));
    };
    let source = &holder[field];
    page.field(2, "Type", title);
    page.fields(2, source, layout);
    match field {
        "csi" => page.labels(2, "VolumeAttributes", &source["volumeAttributes"]),
        "ephemeral" => storage::claim_template(page, &source["volumeClaimTemplate"]),
        "downwardAPI" => {
            page.line(2, "Items:");
            for item in source["items"].items() {
                let from = item["fieldRef"]["fieldPath"].as_str().unwrap_or(item["resourceFieldRef"]["resource"].str());
                page.line(3, format_args!("{from} -> {}", item["path"].str()));
            }
        }
        _ => {}
    }
    for (kind, part) in source["sources"].items().iter().flat_map(Value::entries) {
        match kind.as_str() {
            "secret" => page.fields(2, part, "SecretName=name, Optional=optional|false"),
            "configMap" => page.fields(2, part, "ConfigMapName=name, Optional=optional|false"),
            "downwardAPI" => page.field(2, "DownwardAPI", true),
            _ => page.fields(2, part, "?TokenExpirationSeconds=expirationSeconds"),
        }
    }
}
