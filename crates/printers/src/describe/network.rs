//! Services, Endpoints, Ingresses and NetworkPolicies.

use api::{Kind, Object};
use manifest::Value;

use super::{Link, Page, Subject};
use crate::words::{self, NONE, first_few, join, or, plain};

/// The ready addresses behind one named port of a Service.
fn backends(subject: &mut Subject, service: &str, port_name: &str) -> String {
    let slices = subject.linked(Kind::ENDPOINT_SLICE, Link::Service, service);
    let mut addresses = Vec::new();
    for slice in &slices {
        let ready = slice["endpoints"]
            .items()
            .iter()
            .filter(|endpoint| endpoint["conditions"]["ready"].as_bool() != Some(false));
        for port in slice["ports"].items().iter().filter(|port| port["name"].str() == port_name) {
            addresses.extend(
                ready.clone().map(|endpoint| format!("{}:{}", endpoint["addresses"][0].str(), port["port"].int())),
            );
        }
    }
    if slices.is_empty() { NONE.to_owned() } else { first_few(&addresses) }
}

pub(super) fn service(page: &mut Page, subject: &mut Subject) {
    let (service, spec) = (subject.object, &subject.object["spec"]);
    let commas = |field: &str| or(join(&spec[field], ",", &plain), NONE);
    page.head(service);
    page.field(0, "Selector", words::labels(&spec["selector"]));
    page.fields(0, spec, "Type=type, ?IP Family Policy=ipFamilyPolicy");
    page.field(0, "IP Families", commas("ipFamilies"));
    page.fields(0, spec, "IP=clusterIP");
    page.field(0, "IPs", commas("clusterIPs"));
    if spec["externalIPs"].is_set() {
        page.field(0, "External IPs", commas("externalIPs"));
    }
    page.fields(0, spec, "?Desired LoadBalancer IP=loadBalancerIP, ?External Name=externalName");
    for port in spec["ports"].items() {
        let (name, protocol) = (or(port["name"].str(), "<unset>"), port["protocol"].str());
        page.field(0, "Port", format_args!("{name}\t{}/{protocol}", port["port"].int()));
        page.field(0, "TargetPort", format_args!("{}/{protocol}", plain(&port["targetPort"])));
        if let Some(number) = port["nodePort"].as_int() {
            page.field(0, "NodePort", format_args!("{name}\t{number}/{protocol}"));
        }
        page.field(0, "Endpoints", backends(subject, service.name(), port["name"].str()));
    }
    page.fields(0, spec, "Session Affinity=sessionAffinity, ?External Traffic Policy=externalTrafficPolicy");
    page.fields(0, spec, "?Internal Traffic Policy=internalTrafficPolicy, ?HealthCheck NodePort=healthCheckNodePort");
}

pub(super) fn endpoints(page: &mut Page, subject: &mut Subject) {
    page.head(subject.object);
    page.line(0, "Subsets:");
    for subset in subject.object["subsets"].items() {
        for (title, field) in [("Addresses", "addresses"), ("NotReadyAddresses", "notReadyAddresses")] {
            page.field(1, title, or(join(&subset[field], ",", &|address| plain(&address["ip"])), NONE));
        }
        if subset["ports"].is_set() {
            page.line(1, "Ports:");
            page.heading(2, "Name\tPort\tProtocol");
        }
        for port in subset["ports"].items() {
            page.line(
                2,
                format_args!(
                    "{}\t{}\t{}",
                    or(port["name"].str(), "<unset>"),
                    port["port"].int(),
                    port["protocol"].str()
                ),
            );
        }
        page.line(0, "");
    }
}

fn backend(subject: &mut Subject, backend: &Value) -> String {
    let (name, port) = (backend["service"]["name"].str(), &backend["service"]["port"]);
    let behind = match subject.get(Kind::SERVICE, subject.object.namespace(), name) {
        Ok(service) => {
            let is_meant =
                |own: &&Value| own["port"] == port["number"] || (port["name"].is_set() && own["name"] == port["name"]);
            backends(
                subject,
                name,
                service["spec"]["ports"].items().iter().find(is_meant).map_or("", |own| own["name"].str()),
            )
        }
        Err(status) => format!("<error: {}>", status.message),
    };
    format!("{name}:{} ({behind})", or(plain(&port["number"]), port["name"].str()))
}

pub(super) fn ingress(page: &mut Page, subject: &mut Subject) {
    let (ingress, spec) = (subject.object, &subject.object["spec"]);
    page.field(0, "Name", ingress.name());
    page.labels(0, "Labels", ingress.labels());
    page.field(0, "Namespace", ingress.namespace());
    page.field(0, "Address", words::ingress_addresses(ingress));
    page.fields(0, spec, "Ingress Class=ingressClassName|<none>");
    let fallback = spec.get("defaultBackend").map_or("<default>".to_owned(), |fallback| backend(subject, fallback));
    page.field(0, "Default backend", &fallback);
    if spec["tls"].is_set() {
        page.line(0, "TLS:");
    }
    for tls in spec["tls"].items() {
        let lead = tls["secretName"].as_str().map_or("SNI routes".to_owned(), |secret| format!("{secret} terminates"));
        page.line(1, format_args!("{lead} {}", join(&tls["hosts"], ",", &plain)));
    }
    page.line(0, "Rules:");
    page.heading(1, "Host\tPath\tBackends");
    let rules: Vec<&Value> = spec["rules"].items().iter().filter(|rule| rule["http"].is_set()).collect();
    for rule in &rules {
        page.line(1, format_args!("{}\t", or(rule["host"].str(), "*")));
        for path in rule["http"]["paths"].items() {
            page.line(2, format_args!("\t{} \t{}", path["path"].str(), backend(subject, &path["backend"])));
        }
    }
    if rules.is_empty() {
        page.line(1, format_args!("*\t*\t{fallback}"));
    }
    page.annotations(0, &ingress["metadata"]["annotations"]);
}

pub(super) fn policy(page: &mut Page, subject: &mut Subject) {
    let (policy, spec) = (subject.object, &subject.object["spec"]);
    page.name(policy);
    page.field(
        0,
        "Created on",
        policy["metadata"]["creationTimestamp"].str().replace('T', " ").replace('Z', " +0000 UTC"),
    );
    page.labels_and_annotations(policy);
    let all = "<none> (Allowing the specific traffic to all pods in this namespace)";
    page.line(
        0,
        format_args!(
            "Spec:\n  PodSelector:     {}",
            if spec["podSelector"].is_empty() { all.to_owned() } else { words::selector(&spec["podSelector"]) }
        ),
    );
    for (direction, peers, title, end) in [("ingress", "from", "From", "source"), ("egress", "to", "To", "destination")]
    {
        if !spec["policyTypes"].strs().any(|kind| kind.eq_ignore_ascii_case(direction)) {
            page.line(1, format_args!("Not affecting {direction} traffic"));
            continue;
        }
        page.line(1, format_args!("Allowing {direction} traffic:"));
        if spec[direction].is_empty() {
            page.line(2, format_args!("<none> (Selected pods are isolated for {direction} connectivity)"));
        }
        for (index, rule) in spec[direction].items().iter().enumerate() {
            if index > 0 {
                page.line(2, "----------");
            }
            ports(page, &rule["ports"]);
            if rule[peers].is_empty() {
                page.line(2, format_args!("{title}: <any> (traffic not restricted by {end})"));
            }
            rule[peers].items().iter().for_each(|one| peer(page, title, one));
        }
    }
    page.line(1, format_args!("Policy Types: {}", join(&spec["policyTypes"], ", ", &plain)));
}

fn ports(page: &mut Page, ports: &Value) {
    if ports.is_empty() {
        page.line(2, "To Port: <any> (traffic allowed to all ports)");
    }
    for port in ports.items() {
        let (number, protocol) = (crate::go_text(&port["port"]), port["protocol"].str());
        match port["endPort"].as_int() {
            Some(end) => page.line(2, format_args!("To Port Range: {number}-{end}/{protocol}")),
            None => page.line(2, format_args!("To Port: {number}/{protocol}")),
        }
    }
}

fn peer(page: &mut Page, title: &str, peer: &Value) {
    page.line(2, format_args!("{title}:"));
    for (title, field) in [("NamespaceSelector", "namespaceSelector"), ("PodSelector", "podSelector")] {
        peer.get(field)
            .into_iter()
            .for_each(|selector| page.line(3, format_args!("{title}: {}", words::selector(selector))));
    }
    if let Some(block) = peer.get("ipBlock") {
        page.line(3, "IPBlock:");
        page.line(4, format_args!("CIDR: {}", block["cidr"].str()));
        page.line(4, format_args!("Except: {}", join(&block["except"], ", ", &plain)));
    }
}
