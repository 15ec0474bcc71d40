//! CronJobs: a Job for each time that the schedule fires, and a short history of the finished ones.

use api::time::{self, DAY, HOUR, MINUTE, SECOND, Time};
use api::validation::Schedule;
use api::{Key, Kind, Object};
use manifest::{Value, list, object};

use super::client::{self, normal, record, save, warning};
use super::status::nonempty;
use super::{CronOutcome, Fact, cron, job, retry};
use crate::Cluster;

pub fn sync(cluster: &mut Cluster, key: &Key, cron_job: &Value) {
    let mut cron_job = cron_job.clone();
    review_jobs(cluster, &mut cron_job);
    if !cron_job.is_terminating() && !cron_job["spec"]["suspend"].is_true() {
        run_if_due(cluster, key, &mut cron_job);
    }
    save(cluster, key.kind, cron_job);
}

fn set_active(cron_job: &mut Value, active: Vec<Value>) {
    cron_job.set("status.active", nonempty(active.into()));
}

fn review_jobs(cluster: &mut Cluster, cron_job: &mut Value) {
    let mut active = Vec::new();
    for reference in cron_job["status"]["active"].items() {
        let name = reference["name"].str();
        match cluster.store.find(Kind::JOB, cron_job.namespace(), name) {
            Some(job) if job::has_finished(job) => {
                let condition = if job.has_condition("Complete") { "Complete" } else { "Failed" };
                normal(
                    cluster,
                    cron_job,
                    "SawCompletedJob",
                    format!("Saw completed job: {name}, condition: {condition}"),
                );
            }
            Some(_) => active.push(reference.clone()),
            None => normal(cluster, cron_job, "MissingJob", format!("Active job went missing: {name}")),
        }
    }
    let mut jobs = client::owned(cluster, cron_job.uid(), Kind::JOB);
    for job in jobs.iter().filter(|job| !job::has_finished(job) && active.iter().all(|known| known["uid"] != job.uid()))
    {
        warning(
            cluster,
            cron_job,
            "UnexpectedJob",
            format!("Saw a job that the controller did not create or forgot: {}", job.name()),
        );
    }
    set_active(cron_job, active);
    let successes =
        jobs.iter().map(|job| &job["status"]["completionTime"]).chain([&cron_job["status"]["lastSuccessfulTime"]]);
    cron_job.set("status.lastSuccessfulTime", successes.max_by_key(|time| time.str()).cloned());

    client::sort_by_number(&mut jobs, &|job| -job.created());
    for (end, limit) in [("Complete", "successfulJobsHistoryLimit"), ("Failed", "failedJobsHistoryLimit")] {
        let kept = usize::try_from(cron_job["spec"][limit].int()).unwrap_or(0);
        jobs.iter()
            .filter(|job| job.has_condition(end))
            .skip(kept)
            .for_each(|job| delete(cluster, cron_job, job.name()));
    }
}

fn delete(cluster: &mut Cluster, cron_job: &Value, job: &str) {
    client::delete(cluster, &Key::new(Kind::JOB, cron_job.namespace(), job));
    normal(cluster, cron_job, "SuccessfulDelete", format!("Deleted job {job}"));
}

fn run_if_due(cluster: &mut Cluster, key: &Key, cron_job: &mut Value) {
    let (spec, now) = (cron_job["spec"].clone(), cluster.now());
    let Ok(schedule) = Schedule::parse(spec["schedule"].str()) else { return };
    let offset = cron::zone_offset(spec["timeZone"].as_str().unwrap_or("UTC")).unwrap_or_else(|| {
        record(cluster, key, Fact::TimeZoneNotSimulated { zone: spec["timeZone"].text() });
        0
    });
    let last = time::parse(cron_job["status"]["lastScheduleTime"].str()).unwrap_or(cron_job.created());
    let too_late = spec["startingDeadlineSeconds"]
        .as_int()
        .map_or(0, |seconds| now.saturating_sub(seconds.saturating_mul(SECOND)) - 1);
    let (due, next) = latest_and_next(schedule, offset, last.max(too_late), now);
    client::wake_at(cluster, key, next);
    if due.is_none() && next.is_none() {
        let message = format!(
            "invalid schedule: {} : time difference between two schedules is less than 1 second",
            spec["schedule"].str()
        );
        warning(cluster, cron_job, "InvalidSchedule", message);
    }
    let Some(scheduled) = due else { return };

    let mut active = cron_job["status"]["active"].items().to_vec();
    match spec["concurrencyPolicy"].str() {
        "Forbid" if !active.is_empty() => {
            normal(
                cluster,
                cron_job,
                "JobAlreadyActive",
                "Not starting job because prior execution is running and concurrency policy is Forbid",
            );
            return record(cluster, key, Fact::CronRun { scheduled, outcome: CronOutcome::Forbidden });
        }
        "Replace" => active.drain(..).for_each(|job| delete(cluster, cron_job, job["name"].str())),
        _ => {}
    }
    let job = new_job(cron_job, scheduled);
    let child = Key::of(Kind::JOB, &job);
    let created = client::create(cluster, Kind::JOB, job);
    retry::after(cluster, key, created.as_ref().err());
    match created {
        Ok(job) => {
            normal(cluster, cron_job, "SuccessfulCreate", format!("Created job {}", child.name));
            active.push(object! {
                "apiVersion": "batch/v1", "kind": "Job", "name": &child.name, "namespace": &child.namespace, "uid": job.uid(),
                "resourceVersion": job.at("metadata.resourceVersion"),
            });
            cron_job.set("status.lastScheduleTime", time::format(scheduled));
            record(cluster, key, Fact::CronRun { scheduled, outcome: CronOutcome::Started { job: child.name } });
        }
        Err(status) => {
            warning(cluster, cron_job, "FailedCreate", format!("Error creating job: {}", client::text(&status)));
            record(cluster, key, Fact::ChildRefused { child, status });
        }
    }
    set_active(cron_job, active);
}

/// The latest firing after `since` and up to `now`, and the first after that.
fn latest_and_next(schedule: Schedule, offset: i64, since: Time, now: Time) -> (Option<Time>, Option<Time>) {
    // Starting as late as possible spares a walk through all that a long suspension has missed.
    let starts = [MINUTE, HOUR, DAY, 32 * DAY].map(|back| since.max(now - back));
    let is_fruitful = |start: &Time| cron::next(schedule, *start, offset).is_some_and(|time| time <= now);
    let start = if matches!(schedule, Schedule::Every(_)) { None } else { starts.into_iter().find(is_fruitful) };
    let (mut latest, mut next) = (None, cron::next(schedule, start.unwrap_or(since), offset));
    while let Some(time) = next.filter(|time| *time <= now) {
        (latest, next) = (next, cron::next(schedule, time, offset));
    }
    (latest, next)
}

fn new_job(cron_job: &Value, scheduled: Time) -> Value {
    let template = &cron_job["spec"]["jobTemplate"];
    let mut annotations = template["metadata"]["annotations"].clone();
    annotations["batch.kubernetes.io/cronjob-scheduled-timestamp"] = time::format(scheduled).into();
    object! {
        "apiVersion": "batch/v1", "kind": "Job", "spec": &template["spec"],
        "metadata": object! {
            "name": format!("{}-{}", cron_job.name(), scheduled / MINUTE), "namespace": cron_job.namespace(),
            "labels": template.labels(), "annotations": annotations, "ownerReferences": list![cron_job.controller_reference()],
        },
    }
}
