//! Objects for the targets to work on.

use api::{Key, Kind, Request, Server};
use cluster::{Cluster, Preset};
use manifest::Value;

pub const MANIFEST: &str = include_str!("sample.yaml");

/// The manifest, a minute after it was applied.
pub fn cluster() -> Cluster {
    let mut cluster = Cluster::new(Preset::Small, 1);
    let kinds = [Kind::CONFIG_MAP, Kind::POD, Kind::DEPLOYMENT];
    for (kind, document) in kinds.into_iter().zip(manifest::read(MANIFEST).into_iter().flatten()) {
        let created = cluster.request(Request::create(kind, "default", document.value));
        assert!(created.is_ok(), "{created:?}");
    }
    cluster.advance(60_000);
    cluster
}

pub fn pod() -> Value {
    cluster().store.get(&Key::new(Kind::POD, "default", "web")).cloned().unwrap_or_default()
}
