//! Jobs: pods that run to their end, counted as they finish, until enough have succeeded or too many have failed.

mod indexes;
mod launch;
mod outcome;
mod tally;

use api::time::{self, SECOND, Time};
use api::{Key, Kind, Object};
use manifest::{Value, object};

use super::client::{self, normal, record, save, warning};
use super::members::{Member, count};
use super::status::{self, nonempty, nonzero, truth};
use super::{Fact, Removal, adoption, pods};
use crate::Cluster;
use indexes::Indexes;

/// Keeps a pod until its Job has counted it.
const TRACKING: &str = "batch.kubernetes.io/job-tracking";
const INDEX: &str = "batch.kubernetes.io/job-completion-index";
/// Each end of a Job: the condition that decides it, and the one that follows when its pods have stopped.
const ENDS: [(&str, &str); 2] = [("FailureTarget", "Failed"), ("SuccessCriteriaMet", "Complete")];

pub fn is_tracked(pod: &Value) -> bool {
    client::has_finalizer(pod, TRACKING)
}

pub fn has_finished(job: &Value) -> bool {
    ENDS.iter().any(|(_, end)| job.has_condition(end))
}

pub fn release_if_abandoned(cluster: &mut Cluster, key: &Key, pod: &Value) {
    if is_tracked(pod) && cluster.store.controller_of(pod).is_none_or(|job| job["kind"] != "Job") {
        client::remove_finalizer(cluster, key, TRACKING);
    }
}

/// One sync of one Job.
struct Run<'a> {
    cluster: &'a mut Cluster,
    key: &'a Key,
    /// Saved when the sync ends.
    job: Value,
    succeeded: i64,
    failed: i64,
    /// Only for an Indexed Job.
    completed_indexes: Option<Indexes>,
    failed_indexes: Indexes,
}

pub fn sync(cluster: &mut Cluster, key: &Key, job: &Value) {
    if !["", "kubernetes.io/job-controller"].contains(&job["spec"]["managedBy"].str()) {
        return;
    }
    if has_finished(job) {
        return expire(cluster, key, job);
    }
    adoption::adopt_pods(cluster, key, job);
    let status = &job["status"];
    let mut run = Run {
        cluster,
        key,
        job: job.clone(),
        succeeded: status["succeeded"].int(),
        failed: status["failed"].int(),
        completed_indexes: (job["spec"]["completionMode"] == "Indexed")
            .then(|| Indexes::parse(status["completedIndexes"].str())),
        failed_indexes: Indexes::parse(status["failedIndexes"].str()),
    };
    run.advance();
    save(run.cluster, Kind::JOB, run.job);
}

fn expire(cluster: &mut Cluster, key: &Key, job: &Value) {
    let finished = ENDS.iter().find_map(|(_, end)| time::parse(job.condition(end)["lastTransitionTime"].str()));
    let (Some(finished), Some(ttl_seconds)) = (finished, job["spec"]["ttlSecondsAfterFinished"].as_int()) else {
        return;
    };
    let due = finished + ttl_seconds * SECOND;
    if due > cluster.now() {
        return client::wake_at(cluster, key, Some(due));
    }
    record(cluster, key, Fact::JobExpired { ttl_seconds });
    client::delete(cluster, key);
}

impl Run<'_> {
    fn advance(&mut self) {
        if !self.is_suspended() {
            self.job.set_default("status.startTime", self.cluster.timestamp());
        }
        self.count_ended_pods();
        self.judge();
        let end = ENDS.iter().find(|(decided, _)| self.job.has_condition(decided));
        match end {
            Some((_, end)) => {
                self.failed += self.stop_pods(i64::MAX, &Removal::JobStopped) * i64::from(*end == "Failed")
            }
            None if self.job.is_terminating() => {}
            None => {
                self.launch();
                self.note_suspension();
            }
        }
        self.write_counts();
        if let Some((decided, end)) = end.filter(|_| self.job["status"]["terminating"].int() == 0) {
            self.finish(decided, end);
        }
    }

    fn is_suspended(&self) -> bool {
        self.job["spec"]["suspend"].is_true()
    }

    fn members(&self) -> std::rc::Rc<Vec<Member>> {
        self.cluster.controllers.members.of(&self.job)
    }

    fn start_time(&self) -> Option<Time> {
        time::parse(self.job["status"]["startTime"].str())
    }

    fn untrack(&mut self, member: &Member) {
        client::remove_finalizer(self.cluster, &Key::new(Kind::POD, &self.key.namespace, &member.name), TRACKING);
    }

    /// Deletes up to `most` active pods without counting them, and tells how many.
    fn stop_pods(&mut self, most: i64, why: &Removal) -> i64 {
        let doomed = pods::least_missed(&self.members(), most.min(i32::MAX.into()), &|_| 0);
        for member in &doomed {
            self.untrack(member);
            pods::delete(self.cluster, &self.job, member, why.clone());
        }
        count(&doomed, |_| true)
    }

    fn set_condition(&mut self, kind: &str, holds: bool, reason: &str, message: &str) {
        let mut condition = status::condition(kind, truth(holds), reason, message, self.cluster.now());
        condition["lastProbeTime"] = self.cluster.timestamp();
        status::set_condition(&mut self.job, condition);
    }

    fn note_suspension(&mut self) {
        let suspended = self.is_suspended();
        if suspended != self.job.has_condition("Suspended") {
            let (reason, message) = if suspended { ("Suspended", "Job suspended") } else { ("Resumed", "Job resumed") };
            self.set_condition("Suspended", suspended, &format!("Job{reason}"), message);
            normal(self.cluster, &self.job, reason, message);
            if !suspended {
                self.job.set("status.startTime", self.cluster.timestamp());
            }
        }
    }

    fn write_counts(&mut self) {
        let members = self.members();
        let (by_index, status) = (self.job["spec"]["backoffLimitPerIndex"].is_set(), &self.job["status"]);
        self.job["status"] = object! {
            "active": nonzero(count(&members, Member::is_active)), "succeeded": nonzero(self.succeeded), "failed": nonzero(self.failed),
            "ready": count(&members, |member| member.is_active() && member.is_ready()),
            "terminating": count(&members, |member| member.terminating && !member.finished),
            "completedIndexes": self.completed_indexes.as_ref().and_then(|indexes| nonempty(indexes.to_string().into())),
            "failedIndexes": by_index.then(|| self.failed_indexes.to_string()),
            "uncountedTerminatedPods": object! {}, "conditions": &status["conditions"], "startTime": &status["startTime"],
        };
    }

    fn finish(&mut self, decided: &str, end: &str) {
        let decision = self.job.condition(decided).clone();
        self.set_condition(end, true, decision["reason"].str(), decision["message"].str());
        if end == "Complete" {
            self.job.set("status.completionTime", self.cluster.timestamp());
            normal(self.cluster, &self.job, "Completed", "Job completed");
        } else {
            warning(self.cluster, &self.job, decision["reason"].str(), decision["message"].str());
        }
    }
}
