//! The Endpoints and EndpointSlices of a Service with a selector.

use api::resources::containers;
use api::{Key, Kind, Object};
use manifest::{Value, list, object};

use super::client;
use super::status::nonempty;
use crate::Cluster;

const SLICE_SIZE: usize = 100;
const MOST_ADDRESSES: usize = 1000;
const CHANGED_AT: &str = "endpoints.kubernetes.io/last-change-trigger-time";

/// Pods for which the Service's target ports come to the same numbers.
struct Group {
    ports: Value,
    pods: Vec<Value>,
}

pub fn sync(cluster: &mut Cluster, key: &Key, service: &Value) {
    if service["spec"]["selector"].is_empty() || service["spec"]["type"] == "ExternalName" || service.is_terminating() {
        return;
    }
    let mut groups: Vec<Group> = Vec::new();
    for pod in cluster.controllers.selections.pods(&cluster.store, key) {
        if pod["spec"]["nodeName"].is_set() && !pod["status"]["podIP"].is_empty() && !pod.is_finished() {
            let ports = service["spec"]["ports"].items().iter().filter_map(|port| target(port, &pod)).collect();
            match groups.iter_mut().find(|group| group.ports == ports) {
                Some(group) => group.pods.push(pod),
                None => groups.push(Group { ports, pods: vec![pod] }),
            }
        }
    }
    write_endpoints(cluster, key, service, &groups);
    write_slices(cluster, service, &groups);
}

fn target(port: &Value, pod: &Value) -> Option<Value> {
    let mut declared = containers(pod).flat_map(|container| container.spec["ports"].items());
    let is_meant = |it: &&Value| it["name"] == port["targetPort"] && it["protocol"] == port["protocol"];
    let number = port["targetPort"].as_int().or_else(|| declared.find(is_meant)?["containerPort"].as_int())?;
    Some(
        object! { "name": &port["name"], "port": number, "protocol": &port["protocol"], "appProtocol": &port["appProtocol"] },
    )
}

fn address(service: &Value, pod: &Value) -> Value {
    object! {
        "hostname": (pod["spec"]["subdomain"] == service.name()).then(|| &pod["spec"]["hostname"]),
        "nodeName": pod["spec"]["nodeName"].text(),
        "targetRef": object! { "kind": "Pod", "name": pod.name(), "namespace": pod.namespace(), "uid": pod.uid() },
    }
}

fn is_ready(service: &Value, pod: &Value) -> bool {
    service["spec"]["publishNotReadyAddresses"].is_true() || (pod.has_condition("Ready") && !pod.is_terminating())
}

fn labels(service: &Value, own: &[(&str, &str)]) -> Value {
    let headless = (service["spec"]["clusterIP"] == "None").then_some(&("service.kubernetes.io/headless", ""));
    let mut labels = service.labels().clone();
    own.iter().chain(headless).for_each(|(key, value)| labels[*key] = (*value).into());
    labels
}

fn write_endpoints(cluster: &mut Cluster, service_key: &Key, service: &Value, groups: &[Group]) {
    let subset = |group: &Group| {
        let listed = |ready: bool| {
            let is_listed = |pod: &&Value| is_ready(service, pod) == ready && (ready || !pod.is_terminating());
            let with_ip = |pod: &Value| {
                let mut address = address(service, pod);
                address.set("ip", &pod["status"]["podIP"]);
                address
            };
            let mut addresses: Vec<Value> =
                group.pods.iter().filter(is_listed).take(MOST_ADDRESSES).map(with_ip).collect();
            addresses.sort_by(|a, b| a["ip"].str().cmp(b["ip"].str()));
            nonempty(addresses.into())
        };
        let addresses = object! { "addresses": listed(true), "notReadyAddresses": listed(false) };
        let mut subset =
            nonempty(addresses).filter(|_| !group.ports.is_empty() || service["spec"]["ports"].is_empty())?;
        subset.set("ports", nonempty(group.ports.clone()));
        Some(subset)
    };
    let key = Key { kind: Kind::ENDPOINTS, ..service_key.clone() };
    let mut endpoints = cluster.store.get(&key).cloned().unwrap_or_else(|| {
        object! { "apiVersion": "v1", "kind": "Endpoints", "metadata": object! { "name": &key.name, "namespace": &key.namespace } }
    });
    endpoints.set("metadata.labels", labels(service, &[("endpoints.kubernetes.io/managed-by", "endpoint-controller")]));
    endpoints.set("subsets", nonempty(groups.iter().filter_map(subset).collect()));
    write(cluster, Kind::ENDPOINTS, endpoints);
}

fn write_slices(cluster: &mut Cluster, service: &Value, groups: &[Group]) {
    let endpoint = |pod: &Value| {
        let mut endpoint = address(service, pod);
        endpoint.set("addresses", list![&pod["status"]["podIP"]]);
        endpoint["conditions"] = object! { "ready": is_ready(service, pod), "serving": pod.has_condition("Ready"), "terminating": pod.is_terminating() };
        endpoint
    };
    let mut contents: Vec<(Value, Value)> = Vec::new();
    for group in groups {
        let mut ports = group.ports.clone();
        ports.list_mut().iter_mut().for_each(|port| port.set_default("name", ""));
        contents.extend(group.pods.chunks(SLICE_SIZE).map(|pods| (ports.clone(), pods.iter().map(endpoint).collect())));
    }
    if contents.is_empty() {
        contents.push(Default::default());
    }
    let labels = labels(
        service,
        &[
            ("endpointslice.kubernetes.io/managed-by", "endpointslice-controller.k8s.io"),
            ("kubernetes.io/service-name", service.name()),
        ],
    );
    let mut slices = client::owned(cluster, service.uid(), Kind::ENDPOINT_SLICE).into_iter();
    for (ports, endpoints) in contents {
        let mut slice = slices.next().unwrap_or_else(|| {
            let metadata = object! {
                "generateName": format!("{}-", service.name()), "namespace": service.namespace(),
                "ownerReferences": list![service.controller_reference()],
            };
            object! { "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "addressType": "IPv4", "metadata": metadata }
        });
        slice.set("metadata.labels", &labels);
        (slice["ports"], slice["endpoints"]) = (ports, endpoints);
        write(cluster, Kind::ENDPOINT_SLICE, slice);
    }
    slices.for_each(|spare| client::delete(cluster, &Key::of(Kind::ENDPOINT_SLICE, &spare)));
}

fn write(cluster: &mut Cluster, kind: Kind, mut object: Value) {
    let stored = cluster.store.get(&Key::of(kind, &object));
    if stored == Some(&object) {
        return;
    }
    object["metadata"]["annotations"][CHANGED_AT] = cluster.timestamp();
    if stored.is_none() {
        // Only a namespace that is being deleted refuses these, and then they are not wanted.
        drop(client::create(cluster, kind, object));
    } else {
        object.set("metadata.generation", object["metadata"]["generation"].as_int().map(|generation| generation + 1));
        client::save(cluster, kind, object);
    }
}
