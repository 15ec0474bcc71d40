//! `kubectl expose`: a Service for a workload, a pod or another Service.

use api::{Kind, Object};
use manifest::{Value, list, object};

use super::create::service::no_load_balancer;
use super::create::{headed, submit};
use super::run::override_fields;
use crate::context::Context;
use crate::error::{Result, fail};
use crate::line::Line;
use crate::machine::Flow;
use crate::objects::{Item, Query, pairs};
use crate::output::Printer;

const MAX_NAME: usize = 63;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::typed(cx)?;
    Query { labels: "", fetch_files: false, ..Query::new(cx, &line.args) }.find(cx)?.each(cx, &mut |cx, item| {
        let selector = selector(line, &item)?;
        let spec = object! {
            "selector": selector,
            "ports": ports(line, &item)?,
            "type": line.optional("type"),
            "clusterIP": line.optional("cluster-ip"),
            "externalIPs": line.optional("external-ip").map(|address| list![address]),
            "loadBalancerIP": line.optional("load-balancer-ip").filter(|_| line.text("type") == "LoadBalancer"),
            "sessionAffinity": line.optional("session-affinity"),
        };
        let labels = line.optional("labels").map_or(Ok(item.object.labels().clone()), pairs::labels)?;
        let name = line.optional("name").map_or_else(|| item.name().chars().take(MAX_NAME).collect(), String::from);
        let body = object! {"metadata": object! {"labels": labels}, "spec": spec, "status": no_load_balancer()};
        let mut service = headed(cx, Kind::SERVICE, &name, body);
        override_fields(line, &mut service)?;
        submit(cx, &mut service)?;
        printer.report(cx, &service, "exposed")
    })?;
    Ok(Flow::Done)
}

fn selector(line: &Line, item: &Item) -> Result<Value> {
    let own = &item.object["spec"]["selector"];
    let (labels, lack) = match item.kind {
        Kind::POD => (item.object.labels(), "the pod has no labels and cannot be exposed"),
        Kind::SERVICE | Kind::REPLICATION_CONTROLLER => (own, "the service has no pod selector set"),
        Kind::DEPLOYMENT | Kind::REPLICA_SET => {
            (&own["matchLabels"], "invalid deployment: no selectors, therefore cannot be exposed")
        }
        other => fail!("cannot expose a {}", other.group_kind()),
    };
    match line.optional("selector") {
        Some(given) => pairs::labels(given),
        None if labels.is_empty() => fail!("couldn't retrieve selectors via --selector flag or introspection: {lack}"),
        None => Ok(labels.clone()),
    }
}

fn ports(line: &Line, item: &Item) -> Result<Option<Value>> {
    let spec = &item.kind.template_path().map_or(&item.object, |path| item.object.at(path))["spec"];
    let of_containers = spec["containers"].items().iter().flat_map(|container| container["ports"].items());
    let mut known: Vec<(Value, &str)> = of_containers
        .map(|port| (&port["containerPort"], port))
        .chain(spec["ports"].items().iter().map(|port| (&port["port"], port)))
        .map(|(number, port)| (number.clone(), port["protocol"].as_str().unwrap_or("TCP")))
        .collect();
    if let Some(given) = line.optional("port") {
        let number = |text: &str| {
            text.parse::<i32>().map_err(|_| format!("strconv.Atoi: parsing {}: invalid syntax", api::quote(text)))
        };
        let numbers = given.split(',').map(number).collect::<Result<Vec<_>, _>>()?;
        let protocol = |number: i32| {
            known.iter().find(|(port, _)| port.int() == i64::from(number)).map_or("TCP", |(_, protocol)| protocol)
        };
        known = numbers.into_iter().map(|number| (number.into(), protocol(number))).collect();
    }
    if known.is_empty() && line.text("cluster-ip") != "None" {
        fail!("couldn't find port via --port flag or introspection");
    }
    let ports = known.iter().enumerate().map(|(at, (port, protocol))| {
        object! {
            "name": (known.len() > 1).then(|| format!("port-{}", at + 1)),
            "port": port,
            "protocol": line.optional("protocol").unwrap_or(protocol),
            "targetPort": line.optional("target-port").map_or_else(|| port.clone(), pairs::int_or_string),
        }
    });
    Ok((!known.is_empty()).then(|| ports.collect()))
}
