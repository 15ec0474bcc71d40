//! Services and Ingresses.

use api::validation::names;
use manifest::{Value, list, object};

use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::objects::pairs::int_or_string;

pub fn service(cx: &mut Context, name: &str, service_type: &str) -> Result<Value> {
    let line = cx.line;
    let (specs, external_name) = (line.list("tcp"), line.optional("external-name"));
    if specs.is_empty() && line.text("clusterip") != "None" && service_type != "ExternalName" {
        lacks!(line, "at least one tcp port specifier must be provided");
    }
    if let Some(invalid) = external_name.filter(|name| !names::subdomain(name).is_empty()) {
        fail!("invalid service external name {invalid}");
    }
    let mut spec = object! {
        "type": service_type, "selector": object! {"app": name},
        "clusterIP": line.optional("clusterip"), "externalName": external_name,
    };
    for pair in specs {
        let (port, target) = pair.split_once(':').unwrap_or((pair, pair));
        if port.parse::<u16>().is_err() {
            let why = if port.parse::<u64>().is_ok() { "value out of range" } else { "invalid syntax" };
            fail!("strconv.ParseUint: parsing {}: {why}", api::quote(port));
        }
        let (port, target) = (int_or_string(port), int_or_string(target));
        if [&port, &target].iter().filter_map(|port| port.as_int()).any(|number| !(1..=65535).contains(&number)) {
            fail!("must be between 1 and 65535, inclusive");
        }
        let node_port = Some(line.int("node-port")).filter(|port| *port != 0);
        let name = pair.replace(':', "-");
        spec["ports"]
            .push(object! {"name": name, "port": port, "targetPort": target, "protocol": "TCP", "nodePort": node_port});
    }
    Ok(object! {"metadata": object! {"labels": object! {"app": name}}, "spec": spec, "status": no_load_balancer()})
}

pub fn no_load_balancer() -> Value {
    object! {"loadBalancer": object! {}}
}

pub fn ingress(cx: &mut Context, _name: &str) -> Result<Value> {
    let line = cx.line;
    let mut ingress =
        object! {"spec": object! {"ingressClassName": line.optional("class")}, "status": no_load_balancer()};
    if let Some(fallback) = line.optional("default-backend") {
        let backend = backend(fallback).ok_or("default-backend should be in format servicename:serviceport")?;
        ingress.set("spec.defaultBackend", backend);
    } else if !line.has("rule") {
        fail!(
            "not enough information provided: every ingress has to either specify a default-backend (which catches all \
             traffic) or a list of rules (which catch specific paths)"
        );
    }
    for rule in line.repeated("rule") {
        add_rule(&mut ingress["spec"], rule).ok_or_else(|| {
            format!("rule {rule} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]")
        })?;
    }
    for annotation in line.repeated("annotation") {
        let invalid = || format!("annotation {annotation} is invalid and should be in format key=[value]");
        let (key, value) = annotation.split_once('=').filter(|(key, _)| !key.is_empty()).ok_or_else(invalid)?;
        ingress["metadata"]["annotations"][key] = value.into();
    }
    Ok(ingress)
}

fn backend(text: &str) -> Option<Value> {
    let (name, port) = text.split_once(':').filter(|(name, port)| !name.is_empty() && !port.is_empty())?;
    let port = int_or_string(port);
    let field = if port.as_int().is_some() { "number" } else { "name" };
    Some(object! {"service": object! {"name": name, "port": object! {field: port}}})
}

/// `host/path=service:port[,tls[=secret]]`
fn add_rule(spec: &mut Value, rule: &str) -> Option<()> {
    let (route, tls) = rule.split_once(',').unwrap_or((rule, ""));
    let (address, target) = route.split_once('=')?;
    let (host, path) = address.split_at(address.find('/')?);
    let (path, path_type) = path.strip_suffix('*').map_or((path, "Exact"), |prefix| (prefix, "Prefix"));
    let host = Some(host).filter(|host| !host.is_empty() && *host != "_");
    let path = object! {"path": path, "pathType": path_type, "backend": backend(target)?};
    match spec.each_mut("rules").iter_mut().find(|rule| rule["host"].as_str() == host) {
        Some(rule) => rule["http"]["paths"].push(path),
        None => spec["rules"].push(object! {"host": host, "http": object! {"paths": list![path]}}),
    }
    if tls.is_empty() {
        return Some(());
    }
    let secret = tls.strip_prefix("tls")?.strip_prefix('=').filter(|secret| !secret.is_empty());
    let is_listed = |entry: &Value| entry["hosts"].strs().any(|known| Some(known) == host);
    if spec.at("tls").items().iter().any(is_listed) || host.or(secret).is_none() {
        return Some(());
    }
    match spec.each_mut("tls").iter_mut().find(|entry| entry["secretName"].as_str() == secret) {
        Some(entry) => host.into_iter().for_each(|host| entry["hosts"].push(host)),
        None => spec["tls"].push(object! {"hosts": host.map(|host| list![host]), "secretName": secret}),
    }
    Some(())
}
