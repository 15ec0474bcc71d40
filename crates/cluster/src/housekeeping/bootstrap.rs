//! What a cluster holds before anyone has used it.

use api::{Kind, Object};
use manifest::{Value, list, object};

use crate::Cluster;

/// The built-in PriorityClasses and the user-facing ClusterRoles and bindings, as the real server lists them.
/// The roles of the control plane's own programs are left out.
const BUILT_IN: &str = include_str!("built_in.jsonl");

const SERVER_ADDRESS: &str = "172.30.1.1";

pub(crate) fn populate(cluster: &mut Cluster) {
    for name in ["default", "kube-node-lease", "kube-public", "kube-system"] {
        let _ = cluster.create(Kind::NAMESPACE, object! { "metadata": object! { "name": name } });
    }
    for object in BUILT_IN.lines().flat_map(manifest::read_json) {
        if let Some(kind) = object.kind() {
            let _ = cluster.create(kind, object);
        }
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
