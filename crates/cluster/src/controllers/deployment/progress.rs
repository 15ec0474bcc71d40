//! A Deployment's status: its counts, and the Available, Progressing and ReplicaFailure conditions.

use api::time::{self, SECOND};
use api::{Object, quote};
use manifest::Value;

use super::{Rollout, available, size};
use crate::controllers::Fact;
use crate::controllers::client::{self, record};
use crate::controllers::status::{self, nonzero};

const COMPLETE: &str = "NewReplicaSetAvailable";
const PAUSED: &str = "DeploymentPaused";
const TIMED_OUT: &str = "ProgressDeadlineExceeded";

impl Rollout<'_> {
    fn deadline_seconds(&self) -> i64 {
        self.deployment.at("spec.progressDeadlineSeconds").int()
    }

    pub(super) fn tracks_progress(&self) -> bool {
        self.deadline_seconds() != i64::from(i32::MAX)
    }

    fn progress_reason(&self) -> &str {
        self.deployment.condition("Progressing")["reason"].str()
    }

    pub(super) fn set_condition(&mut self, kind: &str, state: &str, reason: &str, message: &str) {
        let before = self.deployment.condition(kind);
        if before["status"] != state || before["reason"] != reason {
            self.renew_condition(kind, state, reason, message);
        }
    }

    /// A Deployment's condition moves to the end of the list whenever it is written.
    fn renew_condition(&mut self, kind: &str, state: &str, reason: &str, message: &str) {
        let mut condition = status::condition(kind, state, reason, message, self.cluster.now());
        condition["lastUpdateTime"] = condition["lastTransitionTime"].clone();
        let before = self.deployment.condition(kind);
        if before["status"] == state {
            condition.set("lastTransitionTime", &before["lastTransitionTime"]);
        }
        status::remove_condition(&mut self.deployment, kind);
        status::set_condition(&mut self.deployment, condition);
    }

    pub(super) fn note_progress(&mut self, state: &str, reason: &str, message: &str) {
        if self.tracks_progress() {
            self.set_condition("Progressing", state, reason, message);
        }
    }

    pub(super) fn note_pause(&mut self, paused: bool) {
        match (self.progress_reason(), paused) {
            (TIMED_OUT, _) => {}
            (_, true) => self.note_progress("Unknown", PAUSED, "Deployment is paused"),
            (PAUSED, false) => self.note_progress("Unknown", "DeploymentResumed", "Deployment is resumed"),
            _ => {}
        }
    }

    pub(super) fn count_replicas(&mut self) {
        let available = self.total(&available);
        for (field, count) in [
            ("observedGeneration", self.deployment.generation()),
            ("replicas", self.total(&|set| set["status"]["replicas"].int())),
            ("updatedReplicas", self.new.map_or(0, |new| self.sets[new].at("status.replicas").int())),
            ("readyReplicas", self.total(&|set| set["status"]["readyReplicas"].int())),
            ("availableReplicas", available),
            ("unavailableReplicas", (self.total(&size) - available).max(0)),
        ] {
            if self.deployment["status"][field].as_int() != nonzero(count) {
                self.deployment["status"].set(field, nonzero(count));
            }
        }
        if available >= self.replicas - self.max_unavailable {
            self.set_condition("Available", "True", "MinimumReplicasAvailable", "Deployment has minimum availability.");
        } else {
            self.set_condition(
                "Available",
                "False",
                "MinimumReplicasUnavailable",
                "Deployment does not have minimum availability.",
            );
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        let status = &self.deployment["status"];
        ["replicas", "updatedReplicas", "availableReplicas"].iter().all(|count| status[*count].int() == self.replicas)
            && status["observedGeneration"].int() >= self.deployment.generation()
    }

    pub(super) fn report_progress(&mut self) {
        if self.progress_reason() == "ReplicaSetCreateError" && self.new.is_none() {
            return;
        }
        let before = self.deployment["status"].clone();
        self.count_replicas();
        let after = self.deployment["status"].clone();
        if !self.tracks_progress() {
            status::remove_condition(&mut self.deployment, "Progressing");
        } else if old_replicas(&after) != 0 || self.progress_reason() != COMPLETE {
            self.judge_progress(&before, &after);
        }
        let mut failures = self.new.into_iter().chain(self.old()).map(|at| self.sets[at].condition("ReplicaFailure"));
        match failures.find(|failure| failure.is_set()).cloned() {
            Some(failure) => {
                self.set_condition("ReplicaFailure", "True", failure["reason"].str(), failure["message"].str())
            }
            None => status::remove_condition(&mut self.deployment, "ReplicaFailure"),
        }
    }

    fn judge_progress(&mut self, before: &Value, after: &Value) {
        let subject = match self.new {
            Some(new) => format!("ReplicaSet {}", quote(self.sets[new].name())),
            None => format!("Deployment {}", quote(&self.key.name)),
        };
        if self.is_complete() {
            return self.set_condition(
                "Progressing",
                "True",
                COMPLETE,
                &format!("{subject} has successfully progressed."),
            );
        }
        let grew = |count: &&str| after[*count].int() > before[*count].int();
        if ["updatedReplicas", "readyReplicas", "availableReplicas"].iter().any(grew)
            || old_replicas(after) < old_replicas(before)
        {
            self.renew_condition("Progressing", "True", "ReplicaSetUpdated", &format!("{subject} is progressing."));
        }
        let last_progress = time::parse(self.deployment.condition("Progressing")["lastUpdateTime"].str());
        let Some(last_progress) = last_progress.filter(|_| ![COMPLETE, TIMED_OUT].contains(&self.progress_reason()))
        else {
            return;
        };
        let deadline_seconds = self.deadline_seconds();
        let deadline = last_progress + deadline_seconds * SECOND;
        if self.cluster.now() > deadline {
            self.set_condition("Progressing", "False", TIMED_OUT, &format!("{subject} has timed out progressing."));
            record(self.cluster, self.key, Fact::ProgressDeadlineExceeded { deadline_seconds, last_progress });
        } else {
            client::wake_at(self.cluster, self.key, Some(deadline + SECOND));
        }
    }
}

fn old_replicas(status: &Value) -> i64 {
    status["replicas"].int() - status["updatedReplicas"].int()
}
