//! What a cluster holds before anyone has used it.

use api::{Key, Kind};
use manifest::text::cut;
use manifest::{Value, list, object};

use crate::{Cluster, server};

/// The built-in PriorityClasses and the user-facing ClusterRoles and bindings, as the real server lists them.
/// The roles of the control plane's own programs are left out. A line is `KIND NAME JSON`.
const BUILT_IN: &str = include_str!("built_in.txt");

const SERVER_ADDRESS: &str = "172.30.1.1";

pub(crate) fn populate(cluster: &mut Cluster) {
    for name in ["default", "kube-node-lease", "kube-public", "kube-system"] {
        let _ = cluster.create(Kind::NAMESPACE, object! { "metadata": object! { "name": name } });
    }
    for line in BUILT_IN.lines() {
        store_built_in(cluster, line);
    }
    publish_api_server(cluster);
    if let Some(provisioner) = cluster.preset.provisioner() {
        let annotations = object! { "storageclass.kubernetes.io/is-default-class": "true" };
        let class = object! {
            "metadata": object! { "name": "standard", "annotations": annotations },
            "provisioner": provisioner,
            "volumeBindingMode": "WaitForFirstConsumer",
        };
        let _ = cluster.create(Kind::STORAGE_CLASS, class);
    }
    cluster.settle();
}

/// Few runs look at these, so each is read when it is first asked for.
fn store_built_in(cluster: &mut Cluster, line: &'static str) -> Option<()> {
    let (kind, rest) = cut(line, b' ')?;
    let (kind, (name, json)) = (Kind::named(kind)?, cut(rest, b' ')?);
    let mut stamped = object! { "metadata": object! { "name": name } };
    server::stamp(cluster, kind, &mut stamped);
    cluster.store.write_deferred(Key::new(kind, "", name), move || {
        let mut object = manifest::read_json(json).unwrap_or_default();
        for (field, value) in stamped["metadata"].entries() {
            object["metadata"].set(field, value);
        }
        api::strategy::prepare_create(kind, &mut object);
        object
    });
    Some(())
}

/// The `kubernetes` Service, which the API server puts back whenever it goes.
pub(crate) fn publish_api_server(cluster: &mut Cluster) {
    let metadata = |labels: Value| object! { "name": "kubernetes", "namespace": "default", "labels": labels };
    let ports = list![object! { "name": "https", "port": 6443 }];
    let service = object! {
        "metadata": metadata(object! { "component": "apiserver", "provider": "kubernetes" }),
        "spec": object! { "clusterIP": "10.96.0.1", "ports": list![object! { "name": "https", "port": 443, "targetPort": 6443 }] },
    };
    let endpoints = object! {
        "metadata": metadata(object! { "endpointslice.kubernetes.io/skip-mirror": "true" }),
        "subsets": list![object! { "addresses": list![object! { "ip": SERVER_ADDRESS }], "ports": &ports }],
    };
    let slice = object! {
        "metadata": metadata(object! { "kubernetes.io/service-name": "kubernetes" }),
        "addressType": "IPv4",
        "endpoints": list![object! { "addresses": list![SERVER_ADDRESS], "conditions": object! { "ready": true } }],
        "ports": ports,
    };
    for (kind, object) in [(Kind::SERVICE, service), (Kind::ENDPOINTS, endpoints), (Kind::ENDPOINT_SLICE, slice)] {
        let _ = cluster.create(kind, object);
    }
}

#[cfg(test)]
mod tests {
    use api::Object;

    use super::*;
    use crate::{Preset, rbac};

    #[test]
    fn admission_and_aggregation_would_leave_the_built_in_objects_as_they_are() {
        let mut cluster = Cluster::new(Preset::Small, 1);
        let version = cluster.store.version();
        rbac::aggregation::gather(&mut cluster);
        assert_eq!(cluster.store.version(), version);
        for line in BUILT_IN.lines() {
            let listed = manifest::read_json(line.splitn(3, ' ').nth(2).unwrap()).unwrap();
            let kind = listed.kind().unwrap();
            let mut stored = cluster.store.find(kind, "", listed.name()).unwrap().clone();
            stored.set("metadata.resourceVersion", Value::Null);
            let mut admitted = cluster.preview(kind, "", &listed).object;
            admitted.set("metadata.creationTimestamp", &stored["metadata"]["creationTimestamp"]);
            assert_eq!(stored, admitted);
        }
    }
}
