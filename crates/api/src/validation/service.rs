//! Services and Endpoints.

use manifest::{Value, list, object};

use super::address::{self, PROTOCOLS};
use super::field::{Field, Seen, among};
use super::{go_json, metadata, names};
use crate::Problem;
use crate::defaults::is_reachable_from_outside;

const ONLY_BALANCED: &str = "may only be used when `type` is 'LoadBalancer'";

/// `clusterIP` leads, whether or not it has been copied to `clusterIPs` yet.
fn cluster_ips(spec: &Value) -> Value {
    if spec["clusterIP"].is_set() && spec["clusterIP"] != spec["clusterIPs"][0] {
        list![&spec["clusterIP"]]
    } else {
        spec["clusterIPs"].clone()
    }
}

/// Checked before addresses are allocated, so a fault here hides every other.
pub(super) fn addressing(spec: &Field) {
    if spec["type"] == "ExternalName" {
        return;
    }
    let addresses = cluster_ips(spec);
    let addresses = spec.alias("clusterIPs", &addresses);
    if spec["clusterIP"].is_null() && addresses.is_set() {
        addresses.invalid("must be empty when `clusterIP` is not specified");
    } else if addresses[0] == "None" && addresses.items().len() > 1 {
        addresses.invalid("'None' must be the first and only value");
    }
    let mut families = Seen::new();
    spec.each("ipFamilies").for_each(|family| _ = family.one_of("IPv4 IPv6") && family.unique(&mut families));
    spec.at("ipFamilyPolicy").one_of_if_set("PreferDualStack RequireDualStack SingleStack");
    addresses.each("").filter(|ip| **ip != "None").for_each(|ip| _ = ip.check(address::ip));
}

pub(super) fn service(spec: &Field, old: Option<&Value>) {
    let (kind, addresses) = (spec["type"].str(), cluster_ips(spec));
    let addresses = spec.alias("clusterIPs", &addresses);
    let first = addresses.item("", 0);
    if old.is_some_and(|old| old.at("spec.clusterIP").is_set() && first.is_set() && *first != *old.at("spec.clusterIP"))
    {
        first.holding(&addresses).invalid("may not change once set");
    }
    if *first != "None" && kind != "ExternalName" {
        spec.need_all("ports");
    }
    if *first == "None" && among(kind, "NodePort LoadBalancer") {
        first.invalid(&format!("may not be set to 'None' for {kind} services"));
    }
    if kind == "ExternalName" {
        let detail = "may not be set for ExternalName services";
        if addresses.is_set() {
            addresses.forbidden(detail);
        }
        spec.forbid_all("ipFamilies ipFamilyPolicy", detail);
        let name = spec.at("externalName");
        name.holding(&name.str().strip_suffix('.').unwrap_or(name.str()).into()).need_valid(names::subdomain);
    }
    let mut names = Seen::new();
    for port in spec.each("ports") {
        if named_port(&port, spec["ports"].items().len()) {
            port.at("name").unique(&mut names);
        }
        address::port_number_or_name(&port.at("targetPort"));
        port.present("appProtocol").inspect(|protocol| _ = protocol.check(names::qualified));
    }
    metadata::labels(&spec.at("selector"));
    spec.at("sessionAffinity").one_of("ClientIP None");
    let timeout = spec.at("sessionAffinityConfig.clientIP.timeoutSeconds");
    if spec["sessionAffinity"] == "ClientIP" && !(1..=86400).contains(&timeout.int()) {
        timeout.invalid("must be greater than 0 and less than 86400");
    }
    spec.each("externalIPs").filter(|ip| ip.check(address::ip)).for_each(|ip| address::routable(&ip));
    spec.at("type").one_of("ClusterIP ExternalName LoadBalancer NodePort");
    if kind == "ClusterIP" {
        spec.each("ports").for_each(|port| port.forbid_all("nodePort", "may not be used when `type` is 'ClusterIP'"));
    }
    distinct_ports(spec);
    traffic(spec);
}

/// What the ports of Services and Endpoints share. Returns whether it has a name.
fn named_port(port: &Field, among_how_many: usize) -> bool {
    let name = port.at("name");
    if among_how_many > 1 || !name.is_empty() {
        name.need_valid(names::label);
    }
    address::port_number(&port.at("port"));
    port.at("protocol").one_of(PROTOCOLS);
    !name.is_empty()
}

fn distinct_ports(spec: &Field) {
    for number in ["nodePort", "port"] {
        let mut seen = Seen::new();
        for port in spec.each("ports").filter(|port| port[number].is_set()) {
            let shown =
                go_json::compact("ServicePort", &object! {"protocol": &port["protocol"], number: &port[number]});
            if seen.insert(shown.as_str().into()) {
                continue;
            }
            if number == "port" {
                port.report(Problem::Duplicate, Some(&shown), "")
            } else {
                port.at(number).duplicate()
            }
        }
    }
}

fn traffic(spec: &Field) {
    let balanced = spec["type"] == "LoadBalancer";
    let ranges = spec.alias("LoadBalancerSourceRanges", &spec["loadBalancerSourceRanges"]);
    if ranges.is_set() && !balanced {
        ranges.forbidden(ONLY_BALANCED);
    }
    ranges.each("").for_each(|range| _ = range.check_text(range.str().trim(), address::cidr));
    if balanced {
        spec.present("loadBalancerClass").inspect(|class| _ = class.check(names::qualified));
    } else {
        spec.forbid_all("allocateLoadBalancerNodePorts loadBalancerClass", ONLY_BALANCED);
    }
    let external = spec.at("externalTrafficPolicy");
    if is_reachable_from_outside(spec) {
        external.one_of("Cluster Local");
    } else if external.is_set() {
        external.invalid("may only be set for externally-accessible services");
    }
    if let Some(port) = spec.present("healthCheckNodePort").filter(|_| !balanced || *external != "Local") {
        port.invalid("may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
    }
    spec.at("internalTrafficPolicy").one_of_if_set("Cluster Local");
    spec.at("trafficDistribution").one_of_if_set("PreferClose PreferSameZone PreferSameNode");
}

pub(super) fn endpoints(endpoints: &Field) {
    for subset in endpoints.each("subsets") {
        if subset["addresses"].is_empty() && subset["notReadyAddresses"].is_empty() {
            subset.required("must specify `addresses` or `notReadyAddresses`");
        }
        for endpoint in subset.each("addresses").chain(subset.each("notReadyAddresses")) {
            endpoint.at("ip").check(address::ip);
            endpoint.at("hostname").check_unless_empty(names::label);
            address::routable(&endpoint.at("ip"));
        }
        subset.each("ports").for_each(|port| _ = named_port(&port, subset["ports"].items().len()));
    }
}
