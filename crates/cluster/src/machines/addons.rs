//! CoreDNS, kube-proxy and metrics-server, with the requests that their own manifests give them.

use api::Object;

use crate::Cluster;

pub fn install(cluster: &mut Cluster) {
    for document in manifest::read(include_str!("addons.yaml")).into_iter().flatten() {
        if let Some(kind) = document.value.kind() {
            // A refusal is on record as a fact, and the preset's test would fail on it.
            cluster.create(kind, document.value).ok();
        }
    }
}
