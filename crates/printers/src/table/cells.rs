//! What a column's source stands for.

use api::time::{self, Time};
use api::{Kind, Object, Quantity};
use manifest::Value;

use super::pod;
use crate::event;
use crate::words::{self, NONE, first_few, join, or, plain};

pub(super) fn cell(kind: Kind, object: &Value, source: &str, now: Time) -> String {
    let Some((function, argument)) = source.split_once(':') else {
        let (path, missing) = source.split_once('|').unwrap_or((source, ""));
        return or(plain(object.at(path)), missing);
    };
    let (value, spec, status) = (object.at(argument), &object["spec"], &object["status"]);
    match function {
        "since" if value.is_null() => NONE.to_owned(),
        "since" => words::since(value, now),
        "count" => value.items().len().to_string(),
        "trimmed" => value.str().trim().to_owned(),
        "capital" => words::capital(value).to_owned(),
        "selector" if kind != Kind::REPLICATION_CONTROLLER => words::selector(value),
        "labels" | "selector" => words::labels(value),
        "modes" => words::access_modes(value),
        "reference" => format!("{}/{}", value["kind"].str(), value["name"].str()),
        "keys" => (object["data"].entries().len() + object["binaryData"].entries().len()).to_string(),
        "containers" => {
            join(&object.at(kind.template_path().unwrap_or_default())["spec"]["containers"], ",", &|container| {
                plain(&container[argument])
            })
        }
        "of-replicas" => format!("{}/{}", status["readyReplicas"].int(), spec["replicas"].int()),
        "controller" => api::Key::of_owner(object.controller(), "")
            .map_or(NONE.to_owned(), |owner| format!("{}/{}", owner.kind.group_singular(), owner.name)),
        "pod-ready" => pod::Summary::of(object).readiness(),
        "pod-status" => pod::Summary::of(object).status,
        "pod-restarts" => pod::Summary::of(object).restarts(now),
        "pod-gates" => readiness_gates(object),
        "job-status" => job_status(object).to_owned(),
        "job-completions" => job_completions(object),
        "job-duration" if status["startTime"].is_null() => String::new(),
        "job-duration" => {
            words::since(&status["startTime"], time::parse(status["completionTime"].str()).unwrap_or(now))
        }
        "targets" => targets(object),
        "quota" => quota(status, argument == "limits"),
        "usage" => object["containers"]
            .items()
            .iter()
            .fold(Quantity::ZERO, |sum, container| sum + Quantity::of(&container["usage"][argument]))
            .to_string(),
        "node-status" => node_status(object),
        "node-roles" => words::node_roles(object),
        "node-address" => or(status["addresses"].find("type", argument)["address"].str(), NONE),
        "event-first" => event::first_seen(object, now),
        "event-last" => event::last_seen(object, now),
        "event-count" => event::count(object).to_string(),
        "event-object" => format!(
            "{}/{}",
            object["involvedObject"]["kind"].str().to_lowercase(),
            object["involvedObject"]["name"].str()
        ),
        "event-source" => {
            [event::component(object), object["reportingInstance"].str()].join(", ").trim_end_matches(", ").to_owned()
        }
        "phase" if object.is_terminating() => "Terminating".to_owned(),
        "phase" => plain(&status["phase"]),
        "claim" => words::claim_of(object),
        "claim-capacity" if spec["volumeName"].is_null() => String::new(),
        "claim-capacity" => or(plain(&status["capacity"]["storage"]), "0"),
        "class-name" => [object.name(), if words::is_default_class(object) { " (default)" } else { "" }].concat(),
        "subjects" => subjects(object, argument),
        network => network_cell(network, object),
    }
}

fn network_cell(function: &str, object: &Value) -> String {
    let spec = &object["spec"];
    match function {
        "service-external" => external_addresses(object),
        "service-ports" => {
            let port = |port: &Value| {
                let node_port = port["nodePort"].as_int().map(|number| format!(":{number}")).unwrap_or_default();
                format!("{}{node_port}/{}", port["port"].int(), port["protocol"].str())
            };
            or(join(&spec["ports"], ",", &port), NONE)
        }
        "endpoints" if object["subsets"].is_empty() => NONE.to_owned(),
        "endpoints" => {
            let mut points = Vec::new();
            for subset in object["subsets"].items() {
                let addresses = subset["addresses"].items().iter().map(|address| address["ip"].str());
                points.extend(addresses.clone().filter(|_| subset["ports"].is_empty()).map(str::to_owned));
                for port in subset["ports"].items() {
                    points.extend(addresses.clone().map(|address| format!("{address}:{}", port["port"].int())));
                }
            }
            first_few(&points)
        }
        "slice-ports" => {
            or(first_few(&Vec::from_iter(object["ports"].items().iter().map(|port| plain(&port["port"])))), "<unset>")
        }
        "slice-addresses" => {
            let addresses = object["endpoints"].items().iter().flat_map(|endpoint| endpoint["addresses"].items());
            or(first_few(&Vec::from_iter(addresses.map(plain))), "<unset>")
        }
        "ingress-hosts" => or(
            first_few(&Vec::from_iter(spec["rules"].items().iter().filter_map(|rule| rule.get("host")).map(plain))),
            "*",
        ),
        "ingress-addresses" => words::ingress_addresses(object),
        _ => if spec["tls"].is_empty() { "80" } else { "80, 443" }.to_owned(),
    }
}

fn external_addresses(service: &Value) -> String {
    let own = join(&service["spec"]["externalIPs"], ",", &plain);
    match service["spec"]["type"].str() {
        "ExternalName" => plain(&service["spec"]["externalName"]),
        "LoadBalancer" => or([words::ingress_addresses(service), own].join(",").trim_matches(','), "<pending>"),
        _ => or(own, NONE),
    }
}

fn readiness_gates(pod: &Value) -> String {
    match pod["spec"]["readinessGates"].items() {
        [] => NONE.to_owned(),
        gates => format!(
            "{}/{}",
            gates.iter().filter(|gate| pod.has_condition(gate["conditionType"].str())).count(),
            gates.len()
        ),
    }
}

fn job_status(job: &Value) -> &'static str {
    let first_of =
        |conditions: &[&'static str]| conditions.iter().copied().find(|condition| job.has_condition(condition));
    let ended = first_of(&["Complete", "Failed"]).or(job.is_terminating().then_some("Terminating"));
    ended.or(first_of(&["Suspended", "FailureTarget", "SuccessCriteriaMet"])).unwrap_or("Running")
}

fn job_completions(job: &Value) -> String {
    let succeeded = job["status"]["succeeded"].int();
    match (job["spec"]["completions"].as_int(), job["spec"]["parallelism"].int()) {
        (Some(completions), _) => format!("{succeeded}/{completions}"),
        (None, parallelism @ 2..) => format!("{succeeded}/1 of {parallelism}"),
        (None, _) => format!("{succeeded}/1"),
    }
}

fn targets(autoscaler: &Value) -> String {
    let metrics = autoscaler["spec"]["metrics"].items();
    let target = |index: usize| match (words::metric(autoscaler, index), metrics[index]["type"].str()) {
        ((source, current, target), "Resource" | "ContainerResource") => {
            format!("{}: {current}/{target}", source["name"].str())
        }
        ((source, current, target), "Object" | "External") if source["target"]["averageValue"].is_set() => {
            format!("{current}/{target} (avg)")
        }
        ((_, current, target), _) => format!("{current}/{target}"),
    };
    let shown = (0..metrics.len().min(2)).map(target).collect::<Vec<_>>().join(", ");
    if metrics.len() > 2 { format!("{shown} + {} more...", metrics.len() - 2) } else { or(shown, NONE) }
}

fn quota(status: &Value, limits: bool) -> String {
    let side = status["hard"].entries().iter().filter(|(name, _)| name.starts_with("limits.") == limits);
    side.map(|(name, hard)| format!("{name}: {}/{}", or(plain(&status["used"][name.as_str()]), "0"), hard.str()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn node_status(node: &Value) -> String {
    let ready = match node.condition("Ready")["status"].as_str() {
        Some("True") => "Ready",
        Some(_) => "NotReady",
        None => "Unknown",
    };
    [ready, if node["spec"]["unschedulable"].is_true() { ",SchedulingDisabled" } else { "" }].concat()
}

fn subjects(binding: &Value, kind: &str) -> String {
    let name = |subject: &Value| {
        if kind == "ServiceAccount" {
            format!("{}/{}", subject["namespace"].str(), subject["name"].str())
        } else {
            plain(&subject["name"])
        }
    };
    binding["subjects"]
        .items()
        .iter()
        .filter(|subject| subject["kind"] == kind)
        .map(name)
        .collect::<Vec<_>>()
        .join(", ")
}
