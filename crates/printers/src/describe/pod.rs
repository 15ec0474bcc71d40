//! Pods and pod templates.

use api::resources::{Role, containers};
use api::{Object, Selector};
use manifest::Value;

use super::{Page, Subject, container, volume};
use crate::words::{NONE, or, since};

pub(super) fn pod(page: &mut Page, subject: &mut Subject) {
    let (pod, spec, status) = (subject.object, &subject.object["spec"], &subject.object["status"]);
    page.name(pod);
    page.fields(0, spec, "?Priority=priority, ?Priority Class Name=priorityClassName, ?Runtime Class Name=runtimeClassName, ?Service Account=serviceAccountName");
    page.field(
        0,
        "Node",
        spec["nodeName"].as_str().map_or(NONE.to_owned(), |node| format!("{node}/{}", status["hostIP"].str())),
    );
    page.fields(0, status, "?Start Time=@startTime");
    page.labels_and_annotations(pod);
    if pod.is_terminating() && !pod.is_finished() {
        page.field(
            0,
            "Status",
            format_args!("Terminating (lasts {})", since(&pod["metadata"]["deletionTimestamp"], subject.now)),
        );
        page.field(
            0,
            "Termination Grace Period",
            format_args!("{}s", pod["metadata"]["deletionGracePeriodSeconds"].int()),
        );
    } else {
        page.fields(0, status, "Status=phase");
    }
    page.fields(0, status, "?Reason=reason, ?Message=message");
    page.fields(
        0,
        spec.at("securityContext.seccompProfile"),
        "?SeccompProfile=type, ?LocalhostProfile=localhostProfile",
    );
    page.fields(0, status, "IP=podIP");
    page.line(0, if status["podIPs"].is_empty() { "IPs:\t<none>" } else { "IPs:" });
    status["podIPs"].items().iter().for_each(|address| page.fields(1, address, "IP=ip"));
    page.controller(pod);
    page.fields(0, status, "?NominatedNodeName=nominatedNodeName");
    if spec["resources"].is_set() {
        page.line(0, "Resources:");
        container::resources(page, 1, &spec["resources"]);
    }
    all_containers(page, pod, false);
    if let gates @ [_, ..] = spec["readinessGates"].items() {
        page.line(0, "Readiness Gates:\n  Type\tStatus");
        for name in gates.iter().map(|gate| gate["conditionType"].str()) {
            page.line(1, format_args!("{name} \t{} ", or(pod.condition(name)["status"].str(), NONE)));
        }
    }
    if let conditions @ [_, ..] = status["conditions"].items() {
        page.line(0, "Conditions:\n  Type\tStatus");
        conditions.iter().for_each(|condition| {
            page.line(1, format_args!("{} \t{} ", condition["type"].str(), condition["status"].str()))
        });
    }
    volume::volumes(page, &spec["volumes"], false);
    page.field(0, "QoS Class", api::qos::class(pod).name());
    placement(page, 0, spec);
    spread(page, 0, spec);
}

pub(super) fn template(page: &mut Page, template: &Value) {
    let spec = &template["spec"];
    page.line(0, "Pod Template:");
    page.labels(1, "Labels", template.labels());
    if !template["metadata"]["annotations"].is_empty() {
        page.annotations(1, &template["metadata"]["annotations"]);
    }
    page.fields(1, spec, "?Service Account=serviceAccountName");
    all_containers(page, template, true);
    volume::volumes(page, &spec["volumes"], true);
    spread(page, 1, spec);
    page.fields(1, spec, "?Priority Class Name=priorityClassName");
    placement(page, 1, spec);
}

fn all_containers(page: &mut Page, pod: &Value, in_template: bool) {
    for container in containers(pod) {
        if container.index == 0 {
            page.line(in_template.into(), if container.role == Role::App { "Containers:" } else { "Init Containers:" });
        }
        page.line(1, format_args!("{}{}:", if in_template { " " } else { "" }, container.name()));
        container::container(page, container.spec, container.status(pod), (!in_template).then_some(pod));
    }
}

fn placement(page: &mut Page, level: usize, spec: &Value) {
    page.labels(level, "Node-Selectors", &spec["nodeSelector"]);
    page.list(level, "Tolerations", spec["tolerations"].items().iter().map(toleration));
}

/// `key=value:Effect`
pub(super) fn taint(taint: &Value) -> String {
    let part = |mark: &str, field: &str| taint[field].as_str().map(|text| [mark, text].concat()).unwrap_or_default();
    [part("", "key"), part("=", "value"), part(":", "effect")].concat()
}

fn toleration(toleration: &Value) -> String {
    let exists = (toleration["operator"] == "Exists").then(|| "op=Exists".to_owned());
    let seconds = toleration["tolerationSeconds"].as_int().map(|seconds| format!("for {seconds}s"));
    [Some(taint(toleration)), exists, seconds]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
        .trim_start()
        .to_owned()
}

fn spread(page: &mut Page, level: usize, spec: &Value) {
    let mut constraints = spec["topologySpreadConstraints"].items().to_vec();
    constraints.sort_by_key(|constraint| constraint["topologyKey"].text());
    let sentence = |constraint: &Value| {
        let selector = constraint
            .get("labelSelector")
            .map(|selector| format!(" for selector {}", or(Selector::from_label_selector(selector).to_string(), NONE)));
        let (key, action, skew) =
            (constraint["topologyKey"].str(), constraint["whenUnsatisfiable"].str(), constraint["maxSkew"].int());
        format!("{key}:{action} when max skew {skew} is exceeded{}", selector.unwrap_or_default())
    };
    if !constraints.is_empty() {
        page.list(level, "Topology Spread Constraints", constraints.iter().map(sentence));
    }
}
