//! The files that a kubelet has written for a pod, as its node holds them.

use api::Key;
use manifest::Path;

use super::disk;
use crate::Cluster;
use crate::kubelet::view::{Reference, Source};

pub struct NodeFile {
    /// On the node.
    pub file: String,
    pub content: Vec<u8>,
    /// The entry of `volumes`.
    pub volume_path: Path,
}

/// The copies of one key of a ConfigMap or Secret. A `subPath` mount may still show an older one.
pub fn node_files(cluster: &Cluster, pod: &Key, key: &Reference) -> Vec<NodeFile> {
    let Some(run) = cluster.kubelet.pods.get(pod) else { return Vec::new() };
    let mut found = Vec::new();
    for volume in run.volumes.iter() {
        let copies = volume.files().iter().filter(|file| matches!(&file.source, Source::Key(own) if own == key));
        found.extend(copies.map(|file| NodeFile {
            file: format!("{}/{}", disk::volume_folder(run, volume), file.path),
            content: file.content.bytes(),
            volume_path: volume.path(),
        }));
    }
    found
}
