//! Whether a Job has failed or succeeded. The first verdict stands.

use api::Object;
use api::resources::containers;
use api::time::SECOND;
use manifest::Value;

use super::{ENDS, Indexes, Run};
use crate::controllers::client::{self, record};
use crate::controllers::members::Member;
use crate::controllers::{Fact, JobFailure};

impl Run<'_> {
    fn is_decided(&self) -> bool {
        ENDS.iter().any(|(decided, _)| self.job.has_condition(decided))
    }

    pub(super) fn fail(&mut self, reason: &str, message: &str, why: JobFailure) {
        if !self.is_decided() {
            self.set_condition("FailureTarget", true, reason, message);
            record(self.cluster, self.key, Fact::JobFailed(why));
        }
    }

    fn succeed(&mut self, reason: &str, message: &str) {
        if !self.is_decided() {
            self.set_condition("SuccessCriteriaMet", true, reason, message);
        }
    }

    pub(super) fn judge(&mut self) {
        let spec = self.job["spec"].clone();
        self.judge_backoff(&spec);
        if let (Some(start), Some(seconds), false) =
            (self.start_time(), spec["activeDeadlineSeconds"].as_int(), self.is_suspended())
        {
            let deadline = start.saturating_add(seconds.saturating_mul(SECOND));
            if deadline <= self.cluster.now() {
                self.fail(
                    "DeadlineExceeded",
                    "Job was active longer than specified deadline",
                    JobFailure::Deadline { seconds },
                );
            } else {
                client::wake_at(self.cluster, self.key, Some(deadline));
            }
        }
        let failed = self.failed_indexes.count();
        if spec["maxFailedIndexes"].as_int().is_some_and(|most| failed > most) {
            self.fail(
                "MaxFailedIndexesExceeded",
                "Job has exceeded the specified maximal number of failed indexes",
                JobFailure::Indexes { failed },
            );
        } else if failed > 0 && failed + self.succeeded >= spec["completions"].int() {
            self.fail("FailedIndexes", "Job has failed indexes", JobFailure::Indexes { failed });
        }
        if let Some(at) = spec["successPolicy"]["rules"].items().iter().position(|rule| self.meets(rule)) {
            self.succeed("SuccessPolicy", &format!("Matched rules at index {at}"));
        }
        if self.succeeded >= spec["completions"].as_int().unwrap_or(1) && !self.members().iter().any(Member::is_active)
        {
            self.succeed("CompletionsReached", "Reached expected number of succeeded pods");
        }
    }

    fn judge_backoff(&mut self, spec: &Value) {
        let limit = spec["backoffLimit"].int();
        let restarts_of = |member: &Member| {
            containers(&member.pod).map(|it| it.status(&member.pod)["restartCount"].int()).sum::<i64>()
        };
        let restarts_in_place = spec.at("template.spec.restartPolicy") == "OnFailure";
        let restarts: i64 =
            self.members().iter().filter(|member| restarts_in_place && !member.finished).map(restarts_of).sum();
        let why = match self.failed {
            failures if failures > limit => JobFailure::BackoffLimit { failures, limit, restarts: false },
            _ if restarts >= limit.max(1) => JobFailure::BackoffLimit { failures: restarts, limit, restarts: true },
            _ => return,
        };
        self.fail("BackoffLimitExceeded", "Job has reached the specified backoff limit", why);
    }

    fn meets(&self, rule: &Value) -> bool {
        let Some(completed) = &self.completed_indexes else { return false };
        match rule["succeededIndexes"].as_str().map(Indexes::parse) {
            Some(named) => named.count_shared(completed) >= rule["succeededCount"].as_int().unwrap_or(named.count()),
            None => completed.count() >= rule["succeededCount"].int(),
        }
    }
}
