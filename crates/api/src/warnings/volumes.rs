//! Warnings about volumes: retired sources, and files that would land on one another.

use manifest::Value;

use super::{claim_spec, warn_if_set};
use crate::quote;
use crate::validation::field::Field;

/// A file is compared with at most this many before it, which keeps a huge volume quick.
const MOST_COMPARED: usize = 256;

const RETIRED: [(&str, &str); 9] = [
    ("photonPersistentDisk", "v1.11, non-functional in v1.16+"),
    ("gitRepo", "v1.11, and disabled by default in v1.33+"),
    ("scaleIO", "v1.16, non-functional in v1.22+"),
    ("flocker", "v1.22, non-functional in v1.25+"),
    ("storageos", "v1.22, non-functional in v1.25+"),
    ("quobyte", "v1.22, non-functional in v1.25+"),
    ("glusterfs", "v1.25, non-functional in v1.26+"),
    ("cephfs", "v1.28, non-functional in v1.31+"),
    ("rbd", "v1.28, non-functional in v1.31+"),
];

pub(super) fn deprecated_source(volume: &Field) {
    for (name, when) in RETIRED.iter().filter(|(name, _)| volume[*name].is_set()) {
        warn_if_set(&volume.at(name), &format!("deprecated in {when}"));
    }
}

pub(super) fn all(spec: &Field) {
    for volume in spec.each("volumes") {
        deprecated_source(&volume);
        claim_spec(&volume.at("ephemeral.volumeClaimTemplate.spec"));
    }
    for volume in spec.each("volumes") {
        let name = volume.at("name").shown();
        let mut earlier: Vec<(String, String)> = Vec::new();
        let mut place = |path: &str, origin: String, described: &str| {
            if volume.has_warned_enough() {
                return;
            }
            let path = path.trim_end_matches('/');
            let shown = format!("{}{origin}", quote(path));
            for (_, other) in earlier.iter().rev().take(MOST_COMPARED).rev().filter(|(other, _)| overlap(path, other)) {
                volume.warn_plainly(&format!("volume {name} ({described}): overlapping paths: {shown} with {other}"));
            }
            earlier.push((path.to_owned(), shown));
        };
        if let Some((described, paths)) = files(&volume) {
            paths.into_iter().for_each(|path| place(path, String::new(), &described));
        }
        for source in volume.value.at("projected.sources").items() {
            match files(source) {
                Some((origin, paths)) => {
                    paths.into_iter().for_each(|path| place(path, format!(" ({origin})"), "Projected"))
                }
                None => volume.warn_plainly(&format!("volume {name} (Projected) has no sources provided")),
            }
        }
    }
}

fn overlap(one: &str, other: &str) -> bool {
    one.split('/').zip(other.split('/')).all(|(left, right)| left == right)
}

/// How a volume or a projection is described, and the paths that it names.
fn files(holder: &Value) -> Option<(String, Vec<&str>)> {
    holder.entries().iter().find_map(|(field, source)| {
        let name = || quote(source.get("secretName").unwrap_or(&source["name"]).str());
        let described = match field.as_str() {
            "configMap" => format!("ConfigMap {}", name()),
            "secret" => format!("Secret {}", name()),
            "downwardAPI" => "DownwardAPI".into(),
            "serviceAccountToken" => return Some(("ServiceAccountToken".into(), vec![source["path"].str()])),
            _ => return None,
        };
        Some((described, source["items"].items().iter().map(|item| item["path"].str()).collect()))
    })
}
