//! HorizontalPodAutoscalers.

use manifest::Value;

use super::{Page, Subject};
use crate::words::{self, plain};

pub(super) fn autoscaler(page: &mut Page, subject: &mut Subject) {
    let (autoscaler, spec, status) = (subject.object, &subject.object["spec"], &subject.object["status"]);
    let target = &spec["scaleTargetRef"];
    page.head(autoscaler);
    page.fields(0, autoscaler, "CreationTimestamp=@metadata.creationTimestamp");
    page.field(0, "Reference", format_args!("{}/{}", target["kind"].str(), target["name"].str()));
    page.field(0, "Metrics", "( current / target )");
    (0..spec["metrics"].items().len()).for_each(|index| metric(page, autoscaler, index));
    page.fields(0, spec, "Min replicas=minReplicas|<unset>, Max replicas=maxReplicas");
    if spec["behavior"].is_set() {
        page.line(0, "Behavior:");
        behavior(page, "Scale Up:", &spec["behavior"]["scaleUp"]);
        behavior(page, "Scale Down:", &spec["behavior"]["scaleDown"]);
    }
    let counts = format!("{} current / {} desired", status["currentReplicas"].int(), status["desiredReplicas"].int());
    page.field(0, &format!("{} pods", target["kind"].str()), counts);
    page.conditions(autoscaler, "Type\tStatus\tReason\tMessage", &|row| {
        ["type", "status", "reason", "message"].map(|field| row[field].str()).join("\t")
    });
}

fn metric(page: &mut Page, autoscaler: &Value, index: usize) {
    let (source, mut current, target) = words::metric(autoscaler, index);
    let kind = autoscaler["spec"]["metrics"][index]["type"].str();
    let name = api::quote(source["metric"]["name"].str());
    let average = if source["target"]["averageValue"].is_set() { "target average value" } else { "target value" };
    let mut title = match kind {
        "Resource" => format!("resource {} on pods", source["name"].str()),
        "ContainerResource" => {
            format!("resource {} of container \"{}\" on pods", source["name"].str(), source["container"].str())
        }
        "Pods" => format!("{name} on pods"),
        "Object" => format!(
            "{name} on {}/{} ({average})",
            source["describedObject"]["kind"].str(),
            source["describedObject"]["name"].str()
        ),
        _ => format!("{name} ({average})"),
    };
    if source["target"]["averageUtilization"].is_set() {
        title += "  (as a percentage of request)";
        let reported = &autoscaler["status"]["currentMetrics"][index]
            [if kind == "Resource" { "resource" } else { "containerResource" }];
        current.extend(reported["current"].get("averageValue").map(|amount| format!(" ({})", plain(amount))));
    }
    page.field(1, &title, format_args!("{current} / {target}"));
}

fn behavior(page: &mut Page, title: &str, rules: &Value) {
    page.line(1, title);
    if let Some(seconds) = rules["stabilizationWindowSeconds"].as_int() {
        page.line(2, format_args!("Stabilization Window: {seconds} seconds"));
    }
    page.line(2, format_args!("Select Policy: {}", rules["selectPolicy"].str()));
    page.line(2, "Policies:");
    for policy in rules["policies"].items() {
        page.line(
            3,
            format_args!(
                "- Type: {}\tValue: {}\tPeriod: {} seconds",
                policy["type"].str(),
                policy["value"].int(),
                policy["periodSeconds"].int()
            ),
        );
    }
}
