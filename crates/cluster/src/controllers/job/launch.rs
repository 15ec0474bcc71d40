//! Keeps as many of a Job's pods running as its parallelism, its remaining work and its back-off allow.

use api::Object;
use api::time::{MINUTE, SECOND};
use manifest::{Value, object};

use super::tally::index_of;
use super::{INDEX, Indexes, Run, TRACKING};
use crate::controllers::client::{self, record};
use crate::controllers::members::{Member, count};
use crate::controllers::{Fact, Removal, pods, retry};

impl Run<'_> {
    pub(super) fn launch(&mut self) {
        let (spec, members) = (self.job["spec"].clone(), self.members());
        let active = count(&members, Member::is_active);
        // Without `completions`, the first success lets the others finish and starts no more.
        let remaining = spec["completions"]
            .as_int()
            .map_or(if self.succeeded > 0 { active } else { i64::MAX }, |all| all - self.succeeded);
        let wanted = if self.is_suspended() { 0 } else { remaining.min(spec["parallelism"].int()).max(0) };
        if active > wanted {
            let why = if self.is_suspended() { Removal::JobStopped } else { Removal::Surplus { had: active, wanted } };
            self.stop_pods(active - wanted, &why);
            return;
        }
        let waits = self.waits_for_terminating_pods();
        let holds_place = |member: &Member| member.is_active() || (waits && !member.finished);
        let missing = (wanted - count(&members, holds_place)).min(crate::MAX_PODS as i64 + 1);
        if missing <= 0 || self.is_backing_off("") {
            return;
        }
        let mut pod = pods::from_template(&self.job, &spec["template"]);
        pod["metadata"]["finalizers"].push(TRACKING);
        let indexes = match self.completed_indexes.clone() {
            Some(mut busy) => {
                members
                    .iter()
                    .filter(|member| holds_place(member))
                    .filter_map(index_of)
                    .for_each(|index| busy.insert(index));
                self.next_indexes(&busy, missing).into_iter().map(Some).collect()
            }
            None => (0..missing).map(|_| None).collect::<Vec<_>>(),
        };
        drop(members);
        let job = &self.job;
        let mut batch = indexes
            .iter()
            .map(|index| index.map_or_else(|| pod.clone(), |(index, failures)| with_index(job, &pod, index, failures)));
        let refusal = pods::create(self.cluster, self.key, job, (active, wanted), &mut batch);
        retry::after(self.cluster, self.key, refusal.as_ref());
    }

    fn is_backing_off(&mut self, index: &str) -> bool {
        let (failures, until) =
            (self.failures().count(index), self.failures().over_at(index, 10 * SECOND, 10 * MINUTE));
        let is_waiting = until > self.cluster.now();
        if is_waiting {
            client::wake_at(self.cluster, self.key, Some(until));
            record(self.cluster, self.key, Fact::JobBackOff { failures, until });
        }
        is_waiting
    }

    /// Of the lowest `wanted` indexes that are neither `busy` nor given up, those that are not backing off, each with
    /// how often it has failed.
    fn next_indexes(&mut self, busy: &Indexes, mut wanted: i64) -> Vec<(i64, i64)> {
        let (mut found, mut index) = (Vec::new(), 0);
        while wanted > 0 && index < self.job["spec"]["completions"].int() {
            let free = self.failed_indexes.next_gap(busy.next_gap(index));
            if free > index {
                index = free;
                continue;
            }
            let name = index.to_string();
            if !self.is_backing_off(&name) {
                found.push((index, self.failures().count(&name)));
            }
            (index, wanted) = (index + 1, wanted - 1);
        }
        found
    }
}

fn with_index(job: &Value, pod: &Value, index: i64, failures: i64) -> Value {
    const VARIABLE: &str = "JOB_COMPLETION_INDEX";
    /// What a generated name keeps of its prefix.
    const LONGEST_PREFIX: usize = 58;
    let (mut pod, suffix) = (pod.clone(), format!("-{index}-"));
    let metadata = &mut pod["metadata"];
    metadata["generateName"] =
        [job.name().get(..LONGEST_PREFIX - suffix.len()).unwrap_or(job.name()), &suffix].concat().into();
    metadata["labels"][INDEX] = index.to_string().into();
    metadata["annotations"][INDEX] = index.to_string().into();
    if job["spec"]["backoffLimitPerIndex"].is_set() {
        metadata["annotations"]["batch.kubernetes.io/job-index-failure-count"] = failures.to_string().into();
    }
    pod.set("spec.hostname", format!("{}-{index}", job.name()));
    let source = object! { "fieldRef": object! { "fieldPath": format!("metadata.labels['{INDEX}']") } };
    for containers in ["spec.initContainers", "spec.containers"] {
        for container in pod.each_mut(containers).iter_mut().filter(|it| it["env"].find("name", VARIABLE).is_null()) {
            container["env"].push(object! { "name": VARIABLE, "valueFrom": &source });
        }
    }
    pod
}
