//! The kinds that make pods.

use api::time;
use api::{Kind, Object};
use manifest::Value;

use super::{Page, Subject, pod};
use crate::go_text;
use crate::words::{self, NONE, capital, join, or, plain, since};

fn selector(page: &mut Page, subject: &Subject) {
    let format = if subject.kind == Kind::REPLICATION_CONTROLLER { words::labels } else { words::selector };
    page.field(0, "Selector", format(&subject.object["spec"]["selector"]));
}

fn pod_counts(page: &mut Page, subject: &mut Subject) {
    let pods = subject.controlled(Kind::POD);
    let [running, waiting, succeeded, failed] = ["Running", "Pending", "Succeeded", "Failed"]
        .map(|phase| pods.iter().filter(|pod| pod["status"]["phase"] == phase).count());
    page.field(
        0,
        "Pods Status",
        format_args!("{running} Running / {waiting} Waiting / {succeeded} Succeeded / {failed} Failed"),
    );
}

fn conditions(page: &mut Page, object: &Value) {
    page.conditions(object, "Type\tStatus\tReason", &|row| {
        format!("{} \t{}\t{}", row["type"].str(), row["status"].str(), row["reason"].str())
    });
}

pub(super) fn deployment(page: &mut Page, subject: &mut Subject) {
    let (deployment, spec) = (subject.object, &subject.object["spec"]);
    page.name(deployment);
    page.fields(0, deployment, "CreationTimestamp=@metadata.creationTimestamp");
    page.labels_and_annotations(deployment);
    selector(page, subject);
    let [updated, total, available, unavailable] =
        ["updatedReplicas", "replicas", "availableReplicas", "unavailableReplicas"]
            .map(|field| deployment["status"][field].int());
    let desired = spec["replicas"].int();
    page.field(
        0,
        "Replicas",
        format_args!(
            "{desired} desired | {updated} updated | {total} total | {available} available | {unavailable} unavailable"
        ),
    );
    page.fields(0, spec, "StrategyType=strategy.type, MinReadySeconds=minReadySeconds|0");
    if let Some(rolling) = spec["strategy"].get("rollingUpdate") {
        let [unavailable, surge] = ["maxUnavailable", "maxSurge"].map(|field| plain(&rolling[field]));
        page.field(0, "RollingUpdateStrategy", format_args!("{unavailable} max unavailable, {surge} max surge"));
    }
    pod::template(page, &spec["template"]);
    conditions(page, deployment);

    let mut sets = subject.controlled(Kind::REPLICA_SET);
    sets.sort_by_key(Object::created);
    let is_new = |set: &Value| {
        let mut template = set["spec"]["template"].clone();
        template["metadata"]["labels"].remove("pod-template-hash");
        template == spec["template"]
    };
    let (new, old): (Vec<Value>, Vec<Value>) = sets.iter().cloned().partition(is_new);
    for (title, group) in [("OldReplicaSets", old), ("NewReplicaSet", new)].into_iter().filter(|_| !sets.is_empty()) {
        let set = |set: &Value| {
            format!(
                "{} ({}/{} replicas created)",
                set.name(),
                set["status"]["replicas"].int(),
                set["spec"]["replicas"].int()
            )
        };
        page.field(0, title, or(join(&group.into(), ", ", &set), NONE));
    }
}

pub(super) fn replica_set(page: &mut Page, subject: &mut Subject) {
    let set = subject.object;
    page.name(set);
    selector(page, subject);
    page.labels_and_annotations(set);
    page.controller(set);
    page.field(
        0,
        "Replicas",
        format_args!("{} current / {} desired", set["status"]["replicas"].int(), set["spec"]["replicas"].int()),
    );
    pod_counts(page, subject);
    pod::template(page, &set["spec"]["template"]);
    conditions(page, set);
}

pub(super) fn stateful_set(page: &mut Page, subject: &mut Subject) {
    let (set, spec) = (subject.object, &subject.object["spec"]);
    page.name(set);
    page.fields(0, set, "CreationTimestamp=@metadata.creationTimestamp");
    selector(page, subject);
    page.labels_and_annotations(set);
    page.field(
        0,
        "Replicas",
        format_args!("{} desired | {} total", spec["replicas"].int(), set["status"]["replicas"].int()),
    );
    page.fields(0, spec, "Update Strategy=updateStrategy.type");
    page.fields(1, spec, "?Partition=updateStrategy.rollingUpdate.partition");
    pod_counts(page, subject);
    pod::template(page, &spec["template"]);
    page.line(0, if spec["volumeClaimTemplates"].is_empty() { "Volume Claims:\t<none>" } else { "Volume Claims:" });
    for claim in spec["volumeClaimTemplates"].items() {
        page.fields(1, claim, "Name=metadata.name, StorageClass=spec.storageClassName");
        page.labels(1, "Labels", claim.labels());
        page.labels(1, "Annotations", &claim["metadata"]["annotations"]);
        page.fields(1, claim, "Capacity=spec.resources.requests.storage|<default>");
        page.field(1, "Access Modes", go_text(&claim["spec"]["accessModes"]));
    }
}

pub(super) fn daemon_set(page: &mut Page, subject: &mut Subject) {
    let set = subject.object;
    page.name(set);
    selector(page, subject);
    page.field(0, "Node-Selector", words::labels(set.at("spec.template.spec.nodeSelector")));
    page.labels_and_annotations(set);
    for (title, field) in [
        ("Desired Number of Nodes Scheduled", "desiredNumberScheduled"),
        ("Current Number of Nodes Scheduled", "currentNumberScheduled"),
        ("Number of Nodes Scheduled with Up-to-date Pods", "updatedNumberScheduled"),
        ("Number of Nodes Scheduled with Available Pods", "numberAvailable"),
        ("Number of Nodes Misscheduled", "numberMisscheduled"),
    ] {
        page.line(0, format_args!("{title}: {}", set["status"][field].int()));
    }
    pod_counts(page, subject);
    pod::template(page, &set["spec"]["template"]);
}

fn seconds(page: &mut Page, title: &str, value: &Value) {
    value.as_int().into_iter().for_each(|seconds| page.field(0, title, format_args!("{seconds}s")));
}

pub(super) fn job(page: &mut Page, subject: &mut Subject) {
    let (job, spec, status) = (subject.object, &subject.object["spec"], &subject.object["status"]);
    page.name(job);
    selector(page, subject);
    page.labels_and_annotations(job);
    page.controller(job);
    page.fields(
        0,
        spec,
        "?Parallelism=parallelism, Completions=completions|<unset>, ?Completion Mode=completionMode, ?Suspend=suspend",
    );
    page.fields(0, spec, "?Backoff Limit=backoffLimit, ?TTL Seconds After Finished=ttlSecondsAfterFinished");
    page.fields(0, status, "?Start Time=@startTime, ?Completed At=@completionTime");
    if let Some(end) = time::parse(status["completionTime"].str()) {
        page.field(0, "Duration", since(&status["startTime"], end));
    }
    seconds(page, "Active Deadline Seconds", &spec["activeDeadlineSeconds"]);
    let ready = status["ready"].as_int().map(|ready| format!(" ({ready} Ready)")).unwrap_or_default();
    let [active, succeeded, failed] = ["active", "succeeded", "failed"].map(|field| status[field].int());
    page.field(0, "Pods Statuses", format_args!("{active} Active{ready} / {succeeded} Succeeded / {failed} Failed"));
    if spec["completionMode"] == "Indexed" {
        page.fields(0, status, "Completed Indexes=completedIndexes|<none>");
    }
    pod::template(page, &spec["template"]);
}

pub(super) fn cron_job(page: &mut Page, subject: &mut Subject) {
    let (spec, status) = (&subject.object["spec"], &subject.object["status"]);
    let job = &spec["jobTemplate"]["spec"];
    page.head(subject.object);
    page.fields(0, spec, "Schedule=schedule, Concurrency Policy=concurrencyPolicy");
    page.field(0, "Suspend", capital(&spec["suspend"]));
    page.fields(0, spec, "Successful Job History Limit=successfulJobsHistoryLimit|<unset>, Failed Job History Limit=failedJobsHistoryLimit|<unset>");
    page.field(
        0,
        "Starting Deadline Seconds",
        spec["startingDeadlineSeconds"].as_int().map_or("<unset>".to_owned(), |seconds| format!("{seconds}s")),
    );
    page.field(0, "Selector", job.get("selector").map_or("<unset>".to_owned(), words::selector));
    page.fields(0, job, "Parallelism=parallelism|<unset>, Completions=completions|<unset>");
    seconds(page, "Active Deadline Seconds", &job["activeDeadlineSeconds"]);
    pod::template(page, &job["template"]);
    page.fields(0, status, "Last Schedule Time=@lastScheduleTime|<unset>");
    page.field(0, "Active Jobs", or(join(&status["active"], ", ", &|job| plain(&job["name"])), NONE));
}
