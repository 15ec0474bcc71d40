//! Namespaces, quotas, LimitRanges, priority classes and disruption budgets.

use api::{Kind, Object};
use manifest::{Text, Value};

use super::{Page, Subject};
use crate::words::{self, or, plain};

const BOUNDS: [&str; 5] = ["min", "max", "defaultRequest", "default", "maxLimitRequestRatio"];

fn bounds(page: &mut Page, indent: &str, ranges: &[Value]) {
    page.line(
        0,
        format_args!("{indent}Type\tResource\tMin\tMax\tDefault Request\tDefault Limit\tMax Limit/Request Ratio"),
    );
    page.line(
        0,
        format_args!("{indent}----\t--------\t---\t---\t---------------\t-------------\t-----------------------"),
    );
    for item in ranges.iter().flat_map(|range| range["spec"]["limits"].items()) {
        let mut resources: Vec<&Text> =
            BOUNDS.iter().flat_map(|bound| item[*bound].entries()).map(|(resource, _)| resource).collect();
        resources.sort();
        resources.dedup();
        for resource in resources {
            let amounts = BOUNDS.map(|bound| or(plain(&item[bound][resource.as_str()]), "-"));
            page.line(0, format_args!("{indent}{}\t{resource}\t{}", item["type"].str(), amounts.join("\t")));
        }
    }
}

pub(super) fn limit_range(page: &mut Page, subject: &mut Subject) {
    page.name(subject.object);
    bounds(page, "", std::slice::from_ref(subject.object));
}

fn scope_help(scope: &str) -> Option<&'static str> {
    Some(match scope {
        "Terminating" => {
            "have an active deadline. These pods have a limited lifespan on a node before being actively terminated by the system."
        }
        "NotTerminating" => {
            "do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate."
        }
        "BestEffort" => "do not have resource requirements set. These pods have a best effort quality of service.",
        "NotBestEffort" => {
            "have at least one resource requirement set. These pods have a burstable or guaranteed quality of service."
        }
        _ => return None,
    })
}

fn usage(page: &mut Page, level: usize, quota: &Value) {
    let mut scopes: Vec<&str> = quota["spec"]["scopes"].strs().collect();
    scopes.sort_unstable();
    if !scopes.is_empty() {
        page.field(level, "Scopes", scopes.join(", "));
    }
    let (bullet, rule) = if level == 0 { (" *", "--------\t----\t----") } else { ("*", "--------\t---\t---") };
    scopes
        .into_iter()
        .filter_map(scope_help)
        .for_each(|help| page.line(level, format_args!("{bullet} Matches all pods that {help}")));
    page.line(level, "Resource\tUsed\tHard");
    page.line(level, rule);
    for (resource, hard) in quota["status"]["hard"].entries() {
        let (mut used, limit) =
            (api::Quantity::of(&quota["status"]["used"][resource.as_str()]), api::Quantity::of(hard));
        if level == 0 {
            used.format = limit.format;
        }
        page.line(level, format_args!("{resource}\t{used}\t{}", hard.str()));
    }
}

pub(super) fn quota(page: &mut Page, subject: &mut Subject) {
    page.name(subject.object);
    usage(page, 0, subject.object);
}

pub(super) fn namespace(page: &mut Page, subject: &mut Subject) {
    let namespace = subject.object;
    page.head(namespace);
    page.fields(0, namespace, "Status=status.phase");
    let row = |row: &Value| {
        let since = super::page::long_time(&row["lastTransitionTime"]);
        [row["type"].str(), row["status"].str(), &since, row["reason"].str(), row["message"].str()].join("\t")
    };
    page.conditions(namespace, "Type\tStatus\tLastTransitionTime\tReason\tMessage", &row);
    let [quotas, ranges] = [Kind::RESOURCE_QUOTA, Kind::LIMIT_RANGE].map(|kind| subject.list(kind, namespace.name()));
    page.line(0, if quotas.is_empty() { "\nNo resource quota." } else { "\nResource Quotas" });
    for quota in &quotas {
        page.field(1, "Name", quota.name());
        usage(page, 1, quota);
    }
    page.line(0, if ranges.is_empty() { "\nNo LimitRange resource." } else { "\nResource Limits" });
    if !ranges.is_empty() {
        bounds(page, " ", &ranges);
    }
}

pub(super) fn priority_class(page: &mut Page, subject: &mut Subject) {
    let class = subject.object;
    page.fields(0, class, "Name=metadata.name, Value=value, GlobalDefault=globalDefault|false, PreemptionPolicy=preemptionPolicy, Description=description");
    page.field(0, "Annotations", words::labels(&class["metadata"]["annotations"]));
}

pub(super) fn disruption_budget(page: &mut Page, subject: &mut Subject) {
    let budget = subject.object;
    page.name(budget);
    page.fields(0, budget, "?Min available=spec.minAvailable, ?Max unavailable=spec.maxUnavailable");
    page.field(0, "Selector", budget["spec"].get("selector").map_or("<unset>".to_owned(), words::selector));
    page.line(0, "Status:");
    page.fields(2, &budget["status"], "Allowed disruptions=disruptionsAllowed|0, Current=currentHealthy|0, Desired=desiredHealthy|0, Total=expectedPods|0");
}
