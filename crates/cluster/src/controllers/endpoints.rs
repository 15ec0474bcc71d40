//! The Endpoints and EndpointSlices of a Service with a selector.

use std::rc::Rc;

use api::resources::containers;
use api::{Key, Kind, Object};
use manifest::text::order;
use manifest::{Text, Value, list, object};

use super::client;
use super::status::nonempty;
use crate::Cluster;

const SLICE_SIZE: usize = 100;
const MOST_ADDRESSES: usize = 1000;
const CHANGED_AT: &str = "endpoints.kubernetes.io/last-change-trigger-time";

/// What one version of a pod is to one version of a Service.
struct Backend {
    pod: Value,
    ip: Text,
    ports: Value,
    is_ready: bool,
    is_terminating: bool,
    /// Its entries in the Endpoints and in a slice.
    address: Value,
    endpoint: Value,
}

/// Those of the last sync, in name order. Pods often change one at a time, and the others' entries stand.
#[derive(Clone, Default)]
pub struct Backends {
    service: Value,
    list: Rc<[Rc<Backend>]>,
}

/// Pods for which the Service's target ports come to the same numbers.
struct Group<'a> {
    ports: &'a Value,
    backends: Vec<&'a Backend>,
}

pub fn sync(cluster: &mut Cluster, key: &Key, service: &Value) {
    if service["spec"]["selector"].is_empty() || service["spec"]["type"] == "ExternalName" || service.is_terminating() {
        return;
    }
    let pods = cluster.controllers.selections.pods(&cluster.store, key);
    let backends = cluster.controllers.selections.backends(key).map(|known| known.renew(service, &pods));
    let mut groups: Vec<Group> = Vec::new();
    for backend in backends.iter().flat_map(|list| list.iter()).map(Rc::as_ref) {
        match groups.iter_mut().find(|group| *group.ports == backend.ports) {
            Some(group) => group.backends.push(backend),
            None => groups.push(Group { ports: &backend.ports, backends: vec![backend] }),
        }
    }
    write_endpoints(cluster, key, service, &groups);
    write_slices(cluster, service, &groups);
}

impl Backends {
    fn renew(&mut self, service: &Value, pods: &[Value]) -> Rc<[Rc<Backend>]> {
        let mut known = if self.service == *service { &self.list[..] } else { &[] };
        let mut list = Vec::with_capacity(pods.len());
        for pod in pods {
            let mut unchanged = None;
            while let Some((next, rest)) = known.split_first().filter(|_| unchanged.is_none()) {
                if next.pod == *pod {
                    unchanged = Some(next.clone());
                } else if next.pod.name() > pod.name() {
                    break;
                }
                known = rest;
            }
            list.extend(unchanged.or_else(|| Backend::of(service, pod).map(Rc::new)));
        }
        *self = Self { service: service.clone(), list: list.into() };
        self.list.clone()
    }
}

impl Backend {
    fn of(service: &Value, pod: &Value) -> Option<Self> {
        let (spec, ip) = (&pod["spec"], pod["status"]["podIP"].text());
        if spec["nodeName"].is_null() || ip.is_empty() || pod.is_finished() {
            return None;
        }
        let (is_serving, is_terminating) = (pod.has_condition("Ready"), pod.is_terminating());
        let is_ready = service["spec"]["publishNotReadyAddresses"].is_true() || (is_serving && !is_terminating);
        let (hostname, node) = ((spec["subdomain"] == service.name()).then(|| &spec["hostname"]), &spec["nodeName"]);
        let reference = object! { "kind": "Pod", "name": pod.name(), "namespace": pod.namespace(), "uid": pod.uid() };
        Some(Self {
            pod: pod.clone(),
            ports: service["spec"]["ports"].items().iter().filter_map(|port| target(port, pod)).collect(),
            address: object! { "hostname": hostname, "ip": &ip, "nodeName": node, "targetRef": &reference },
            endpoint: object! {
                "addresses": list![&ip],
                "conditions": object! { "ready": is_ready, "serving": is_serving, "terminating": is_terminating },
                "hostname": hostname, "nodeName": node, "targetRef": reference,
            },
            ip,
            is_ready,
            is_terminating,
        })
    }
}

fn target(port: &Value, pod: &Value) -> Option<Value> {
    let mut declared = containers(pod).flat_map(|container| container.spec["ports"].items());
    let is_meant = |it: &&Value| it["name"] == port["targetPort"] && it["protocol"] == port["protocol"];
    let number = port["targetPort"].as_int().or_else(|| declared.find(is_meant)?["containerPort"].as_int())?;
    Some(
        object! { "name": &port["name"], "port": number, "protocol": &port["protocol"], "appProtocol": &port["appProtocol"] },
    )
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
            let is_listed = |backend: &&&Backend| backend.is_ready == ready && (ready || !backend.is_terminating);
            let mut backends: Vec<&Backend> =
                group.backends.iter().filter(is_listed).take(MOST_ADDRESSES).copied().collect();
            backends.sort_by(|a, b| order(&a.ip, &b.ip));
            nonempty(backends.iter().map(|backend| &backend.address).collect())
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
    let endpoints = |backends: &[&Backend]| backends.iter().map(|backend| &backend.endpoint).collect::<Value>();
    let mut contents: Vec<(Value, Value)> = Vec::new();
    for group in groups {
        let mut ports = group.ports.clone();
        ports.list_mut().iter_mut().for_each(|port| port.set_default("name", ""));
        contents.extend(group.backends.chunks(SLICE_SIZE).map(|backends| (ports.clone(), endpoints(backends))));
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
