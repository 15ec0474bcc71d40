//! Gives a Service its cluster IP and node ports.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr};
use std::ops::RangeInclusive;

use api::{FieldError, Kind, Object, Problem, Reason, Status};
use manifest::{Path, Value, list};

use crate::admission::{Attempt, Author, Refusal, Trace};

const NODE_PORTS: RangeInclusive<i64> = 30_000..=32_767;
/// A dry run allocates nothing, and hands out numbers from past the range.
const FIRST_DRY_RUN_PORT: i64 = 32_769;
/// Of 10.96.0.0/16. The first addresses are left for those who ask for one.
const DYNAMIC_HOSTS: RangeInclusive<i64> = 257..=65_534;

pub(super) fn assign(attempt: Attempt, trace: &mut Trace) {
    if attempt.request.kind != Kind::SERVICE || trace.object["spec"]["type"] == "ExternalName" {
        return;
    }
    let (namespace, name) = (trace.object.namespace(), trace.object.name());
    let services = attempt.cluster.store.list(Kind::SERVICE, "");
    let others: Vec<&Value> = services
        .filter(|other| (other.namespace(), other.name()) != (namespace, name))
        .map(|other| &other["spec"])
        .collect();
    let pool =
        Pool { others, draw: crate::hash(attempt.cluster.seed, &[namespace, name]), dry_run: attempt.request.dry_run };
    let old = attempt.old.map_or(&Value::Null, |old| &old["spec"]);
    let mut errors = Vec::new();
    trace.amend(Author::Server, &mut |service| {
        let spec = &mut service["spec"];
        let addressed = pool.address(spec, old);
        errors = second_family(spec);
        if errors.is_empty() {
            errors.extend(addressed.and_then(|()| pool.ports(spec, old)).err());
        }
    });
    trace.judge(Kind::SERVICE, errors);
    if let Some(socket) = repeated_node_port(&trace.object["spec"]).filter(|_| old.is_set()) {
        trace.refuse(Refusal::Other, Status::new(Reason::Unknown, format!("duplicate nodePort: {{{socket}}}")));
    }
}

fn repeated_node_port(spec: &Value) -> Option<String> {
    let mut seen = BTreeSet::new();
    let ports = spec["ports"].items().iter().filter(|_| matches!(spec["type"].str(), "NodePort" | "LoadBalancer"));
    let mut sockets =
        ports.filter_map(|port| Some(format!("{} {}", port["protocol"].str(), port["nodePort"].as_int()?)));
    sockets.find(|socket| !seen.insert(socket.clone()))
}

struct Pool<'a> {
    others: Vec<&'a Value>,
    draw: u64,
    dry_run: bool,
}

fn invalid(path: Path, value: &Value, detail: String) -> FieldError {
    FieldError { path, problem: Problem::Invalid, value: Some(manifest::to_json(value)), detail }
}

/// A headless Service without a selector needs nothing of the cluster's network.
fn stands_alone(spec: &Value) -> bool {
    spec["clusterIP"] == "None" && spec["selector"].is_empty()
}

/// The cluster has IPv4 only.
fn second_family(spec: &Value) -> Vec<FieldError> {
    let mut errors = Vec::new();
    // Validation has the first word on an address that is none.
    if stands_alone(spec) || spec["clusterIP"] != "None" && spec["clusterIP"].str().parse::<IpAddr>().is_err() {
        return errors;
    }
    if spec["ipFamilyPolicy"] == "RequireDualStack" {
        let detail = "this cluster is not configured for dual-stack services".into();
        errors.push(invalid(Path::new("spec.ipFamilyPolicy"), &spec["ipFamilyPolicy"], detail));
    }
    for (index, family) in spec["ipFamilies"].items().iter().enumerate().filter(|(_, family)| **family == "IPv6") {
        errors.push(invalid(
            Path::new("spec.ipFamilies").index(index),
            family,
            "not configured on this cluster".into(),
        ));
    }
    errors
}

impl Pool<'_> {
    /// The first free number from a point that depends on the Service's name.
    fn pick(&self, range: RangeInclusive<i64>, is_taken: &dyn Fn(i64) -> bool) -> Option<i64> {
        let size = range.end() - range.start() + 1;
        let start = (self.draw % size as u64) as i64;
        (0..size).map(|step| range.start() + (start + step) % size).find(|number| !is_taken(*number))
    }

    fn address(&self, spec: &mut Value, old: &Value) -> Result<(), FieldError> {
        if old.is_null() && spec["clusterIP"].is_null() && spec["clusterIPs"].is_set() {
            // Validation refuses this.
            return Ok(());
        }
        let is_taken = |address: &str| self.others.iter().any(|other| other["clusterIP"] == address);
        let host = |number: i64| format!("10.96.{}.{}", number / 256, number % 256);
        let asked = spec["clusterIP"].text();
        spec.set_default("clusterIP", &old["clusterIP"]);
        if spec["clusterIP"].is_null() {
            spec.set("clusterIP", self.pick(DYNAMIC_HOSTS, &|number| is_taken(&host(number))).map(host));
        }
        if spec["clusterIPs"].is_null()
            || (spec["clusterIPs"] == old["clusterIPs"] && spec["clusterIP"] != old["clusterIP"])
        {
            spec.set("clusterIPs", list![&spec["clusterIP"]]);
        }
        let stands_alone = stands_alone(spec);
        spec.set_default("ipFamilyPolicy", &old["ipFamilyPolicy"]);
        spec.set_default("ipFamilyPolicy", if stands_alone { "RequireDualStack" } else { "SingleStack" });
        let both = stands_alone && spec["ipFamilyPolicy"] != "SingleStack";
        spec.set_default("ipFamilies", if both { list!["IPv4", "IPv6"] } else { list!["IPv4"] });
        let why = match asked.parse::<Ipv4Addr>() {
            _ if old["clusterIP"].is_set() => return Ok(()),
            Ok(address) if address.octets()[..2] != [10, 96] => "the provided network does not match the current range",
            Ok(_) if is_taken(&asked) => "provided IP is already allocated",
            _ => return Ok(()),
        };
        Err(invalid(Path::new("spec.clusterIPs"), &spec["clusterIPs"], format!("failed to allocate IP {asked}: {why}")))
    }

    fn ports(&self, spec: &mut Value, old: &Value) -> Result<(), FieldError> {
        if !matches!(spec["type"].str(), "NodePort" | "LoadBalancer") {
            return Ok(());
        }
        let numbers = |spec: &Value| -> Vec<i64> {
            spec["ports"]
                .items()
                .iter()
                .map(|port| port["nodePort"].int())
                .chain([spec["healthCheckNodePort"].int()])
                .collect()
        };
        let foreign: Vec<i64> = self.others.iter().flat_map(|other| numbers(other)).collect();
        let stated = numbers(spec);
        let mut own = stated.clone();
        let free = |own: &[i64]| {
            if self.dry_run {
                return (FIRST_DRY_RUN_PORT..).find(|number| !own.contains(number));
            }
            self.pick(NODE_PORTS, &|number| foreign.contains(&number) || own.contains(&number))
        };
        let asked = spec["ports"].clone();
        let is_shared = |index: usize, port: &Value| {
            asked
                .items()
                .iter()
                .take(index)
                .any(|other| other["nodePort"] == port["nodePort"] && other["port"] != port["port"])
        };
        let mut numbered: Vec<Value> = asked.items().iter().filter(|port| port["nodePort"].is_set()).cloned().collect();
        let wanted = spec["allocateLoadBalancerNodePorts"].as_bool() != Some(false);
        for (index, port) in spec.each_mut("ports").iter_mut().enumerate() {
            let why = match port["nodePort"].as_int() {
                None => {
                    let before = old["ports"].items().iter().find(|before| before["name"] == port["name"]);
                    let kept =
                        before.and_then(|before| before["nodePort"].as_int()).filter(|number| !stated.contains(number));
                    // In a new Service, TCP and UDP on one port share their node port.
                    let twin = numbered.iter().find(|twin| old.is_null() && twin["port"] == port["port"]);
                    let next = || twin.map(|twin| twin["nodePort"].int()).or_else(|| free(&own));
                    let number = kept.or_else(|| next().filter(|_| wanted));
                    own.extend(number);
                    port.set("nodePort", number);
                    numbered.extend(number.map(|_| port.clone()));
                    continue;
                }
                Some(number) if !NODE_PORTS.contains(&number) && !self.dry_run => {
                    "provided port is not in the valid range. The range of valid ports is 30000-32767"
                }
                Some(number) if foreign.contains(&number) && !self.dry_run || is_shared(index, port) => {
                    "provided port is already allocated"
                }
                Some(_) => continue,
            };
            return Err(invalid(
                Path::new("spec.ports").index(index).field("nodePort"),
                &port["nodePort"],
                why.to_owned(),
            ));
        }
        if spec["type"] == "LoadBalancer" && spec["externalTrafficPolicy"] == "Local" {
            spec.set_default("healthCheckNodePort", old["healthCheckNodePort"].as_int().or_else(|| free(&own)));
        }
        Ok(())
    }
}
