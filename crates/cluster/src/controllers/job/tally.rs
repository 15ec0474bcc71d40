//! Counts each pod of a Job once, when it ends, as its `podFailurePolicy` says.

use api::Object;
use api::resources::containers;
use manifest::Value;

use super::{INDEX, Run};
use crate::controllers::JobFailure;
use crate::controllers::members::Member;
use crate::controllers::retry::Failures;

pub fn index_of(member: &Member) -> Option<i64> {
    member.pod.annotation(INDEX).parse::<u32>().ok().map(i64::from)
}

impl Run<'_> {
    pub(super) fn failures(&mut self) -> &mut Failures {
        self.cluster.controllers.failures.entry(self.key.clone()).or_default()
    }

    /// Otherwise a pod counts as failed, and is replaced, as soon as it is deleted.
    pub(super) fn waits_for_terminating_pods(&self) -> bool {
        self.job["spec"]["podReplacementPolicy"] == "Failed"
    }

    pub(super) fn count_ended_pods(&mut self) {
        let waits = self.waits_for_terminating_pods();
        let has_ended = |member: &&Member| member.tracked && (member.finished || (member.terminating && !waits));
        for member in self.members().iter().filter(has_ended).cloned().collect::<Vec<_>>() {
            if member.pod["status"]["phase"] == "Succeeded" {
                self.count_success(&member)
            } else {
                self.count_failure(&member)
            }
            self.untrack(&member);
        }
    }

    fn count_success(&mut self, member: &Member) {
        self.failures().clear("");
        match &mut self.completed_indexes {
            Some(indexes) => {
                index_of(member).into_iter().for_each(|index| indexes.insert(index));
                self.succeeded = indexes.count();
            }
            None => self.succeeded += 1,
        }
    }

    fn count_failure(&mut self, member: &Member) {
        let (rules, now) = (self.job.at("spec.podFailurePolicy.rules").clone(), self.cluster.now());
        let matched = rules
            .items()
            .iter()
            .enumerate()
            .find_map(|(at, rule)| Some((at, rule["action"].str(), cause(rule, &member.pod)?)));
        let action = matched.as_ref().map_or("Count", |(_, action, _)| action);
        self.failed += i64::from(action != "Ignore");
        match (self.job["spec"]["backoffLimitPerIndex"].as_int(), index_of(member)) {
            (Some(limit), Some(index)) if action != "Ignore" => {
                self.failures().note(&index.to_string(), now);
                if action == "FailIndex" || self.failures().count(&index.to_string()) > limit {
                    self.failed_indexes.insert(index);
                }
            }
            _ => self.failures().note("", now),
        }
        if let Some((rule, "FailJob", cause)) = matched {
            let message = format!("{cause} matching FailJob rule at index {rule}");
            self.fail("PodFailurePolicy", &message, JobFailure::Policy { pod: member.name.clone(), rule });
        }
    }
}

/// What about the pod the rule matches, in Kubernetes' words.
fn cause(rule: &Value, pod: &Value) -> Option<String> {
    let (codes, name) = (&rule["onExitCodes"], format!("{}/{}", pod.namespace(), pod.name()));
    let by_code = containers(pod)
        .filter(|it| codes.is_set() && ["", it.name()].contains(&codes["containerName"].str()))
        .find_map(|container| {
            let code = container.status(pod).at("state.terminated.exitCode");
            let is_match = code.int() != 0 && codes["values"].items().contains(code) == (codes["operator"] == "In");
            is_match
                .then(|| format!("Container {} for pod {name} failed with exit code {}", container.name(), code.int()))
        });
    let holds = |pattern: &&Value| pod.condition(pattern["type"].str())["status"] == pattern["status"];
    by_code.or_else(|| {
        rule["onPodConditions"]
            .items()
            .iter()
            .find(holds)
            .map(|it| format!("Pod {name} has condition {}", it["type"].str()))
    })
}
