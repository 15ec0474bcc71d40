//! HorizontalPodAutoscalers: every 15 s, from the pods' metrics to a replica count.

mod behavior;
mod metrics;

use api::time::{SECOND, Time};
use api::{Key, Kind, Status};
use manifest::{Value, object};

use super::client::{self, normal, record, save, warning};
use super::status::{self, nonzero, truth};
use super::{Autoscaling, Blindness, Fact};
use crate::Cluster;

const PERIOD: i64 = 15 * SECOND;
const SCALABLE: [Kind; 4] = [Kind::DEPLOYMENT, Kind::REPLICA_SET, Kind::STATEFUL_SET, Kind::REPLICATION_CONTROLLER];

#[derive(Clone, Default)]
pub struct Memory {
    next_pass: Option<Time>,
    history: behavior::History,
}

struct Pass<'a> {
    cluster: &'a mut Cluster,
    key: &'a Key,
    /// Saved when the pass ends.
    autoscaler: Value,
}

pub fn sync(cluster: &mut Cluster, key: &Key, autoscaler: &Value) {
    let now = cluster.now();
    let memory = cluster.controllers.autoscalers.entry(key.clone()).or_default();
    let due = memory.next_pass.unwrap_or(now + PERIOD);
    // One that has slept keeps its beat.
    let due = if due < now { now + (due - now).rem_euclid(PERIOD) } else { due };
    memory.next_pass = Some(if due == now { now + PERIOD } else { due });
    if due > now {
        return client::wake_at(cluster, key, Some(due));
    }
    let mut pass = Pass { cluster, key, autoscaler: autoscaler.clone() };
    let blindness = pass.run().err();
    // Only a change of the autoscaler or its target can end these, and either wakes it.
    let sleeps = matches!(
        blindness,
        Some(Blindness::TargetMissing { .. } | Blindness::ScaledToZero | Blindness::NoAdapter { .. })
    ) || (blindness == Some(Blindness::NoMetricsServer) && pass.cluster.preset == crate::Preset::Small);
    save(pass.cluster, key.kind, pass.autoscaler);
    client::wake_at(cluster, key, (!sleeps).then_some(now + PERIOD));
    if let Some(blindness) = blindness {
        record(cluster, key, Fact::AutoscalerBlind(blindness));
    }
}

impl Pass<'_> {
    fn set_condition(&mut self, kind: &str, holds: bool, reason: &str, message: &str) {
        status::set_condition(
            &mut self.autoscaler,
            status::condition(kind, truth(holds), reason, message, self.cluster.now()),
        );
    }

    fn run(&mut self) -> Result<(), Blindness> {
        let (kind, mut target) = self.target()?;
        self.set_condition(
            "AbleToScale",
            true,
            "SucceededGetScale",
            "the HPA controller was able to get the target's current scale",
        );
        let (spec, current) = (&self.autoscaler["spec"], target["spec"]["replicas"].int());
        let (min, max) = (spec["minReplicas"].as_int().unwrap_or(1), spec["maxReplicas"].int());
        let desired = current.min(max).max(min);
        let mut scaling = Autoscaling {
            current,
            metrics: Vec::new(),
            proposed: desired,
            stabilized: desired,
            window_seconds: 0,
            desired,
            min,
            max,
        };
        self.autoscaler.set("status.currentReplicas", nonzero(current));
        self.autoscaler["status"]["currentMetrics"] = Value::Null;
        let reason = if current == 0 {
            self.set_condition(
                "ScalingActive",
                false,
                "ScalingDisabled",
                "scaling is disabled since the replica count of the target is zero",
            );
            self.autoscaler.set("status.desiredReplicas", 0);
            return Err(Blindness::ScaledToZero);
        } else if current > max {
            "Current number of replicas above Spec.MaxReplicas".into()
        } else if current < min {
            "Current number of replicas below Spec.MinReplicas".into()
        } else {
            let metric = self.propose(kind, &target, &mut scaling)?;
            self.moderate(&mut scaling);
            if scaling.desired > current { format!("{metric} above target") } else { "All metrics below target".into() }
        };
        let desired = scaling.desired;
        self.autoscaler.set("status.desiredReplicas", desired);
        if desired != current {
            target.set("spec.replicas", desired);
            client::update_spec(self.cluster, kind, target);
            let message = format!("the HPA controller was able to update the target scale to {desired}");
            self.set_condition("AbleToScale", true, "SucceededRescale", &message);
            normal(
                self.cluster,
                &self.autoscaler,
                "SuccessfulRescale",
                format!("New size: {desired}; reason: {reason}"),
            );
            self.autoscaler.set("status.lastScaleTime", self.cluster.timestamp());
            let now = self.cluster.now();
            self.history().note_change(now, desired - current);
        }
        record(self.cluster, self.key, Fact::Autoscaled(scaling));
        Ok(())
    }

    fn history(&mut self) -> &mut behavior::History {
        &mut self.cluster.controllers.autoscalers.entry(self.key.clone()).or_default().history
    }

    fn target(&mut self) -> Result<(Kind, Value), Blindness> {
        let reference = self.autoscaler["spec"]["scaleTargetRef"].clone();
        let (name, group) =
            (reference["name"].str(), reference["apiVersion"].str().rsplit_once('/').unwrap_or_default().0);
        let why = match Kind::all().find(|kind| reference["kind"] == kind.name() && kind.group() == group) {
            Some(kind) if SCALABLE.contains(&kind) => match self.cluster.store.find(kind, &self.key.namespace, name) {
                Some(target) => return Ok((kind, target.clone())),
                None => Status::not_found(kind, name).message,
            },
            Some(_) => "the server could not find the requested resource".into(),
            None => {
                format!("no matches for kind {} in group {}", api::quote(reference["kind"].str()), api::quote(group))
            }
        };
        warning(self.cluster, &self.autoscaler, "FailedGetScale", &why);
        self.set_condition(
            "AbleToScale",
            false,
            "FailedGetScale",
            &format!("the HPA controller was unable to get the target's current scale: {why}"),
        );
        Err(Blindness::TargetMissing { kind: reference["kind"].text(), name: name.into() })
    }

    /// Takes the largest of the metrics' proposals, and gives that metric's description. While one metric fails, the
    /// others may only scale up.
    fn propose(&mut self, kind: Kind, target: &Value, scaling: &mut Autoscaling) -> Result<String, Blindness> {
        let sample = metrics::Sample::take(self.cluster, kind, target);
        let specs = self.autoscaler["spec"]["metrics"].clone();
        let (mut failures, mut leader) = (Vec::new(), None);
        for spec in specs.items() {
            let status = match sample.read(spec, scaling.current) {
                Ok((reading, status)) => {
                    if leader.is_none() || reading.proposed > scaling.proposed {
                        (scaling.proposed, leader) = (reading.proposed, Some(metrics::describe(spec)));
                    }
                    scaling.metrics.push(reading);
                    status
                }
                Err(failure) => {
                    warning(self.cluster, &self.autoscaler, &failure.reason, &failure.message);
                    failures.push(failure);
                    object! { "type": "" }
                }
            };
            self.autoscaler["status"]["currentMetrics"].push(status);
        }
        if let Some(first) = failures.first().filter(|_| leader.is_none() || scaling.proposed < scaling.current) {
            self.set_condition(
                "ScalingActive",
                false,
                &first.reason,
                &format!("the HPA was unable to compute the replica count: {}", first.message),
            );
            let (invalid, all) = (failures.len(), specs.items().len());
            let message = format!(
                "invalid metrics ({invalid} invalid out of {all}), first error is: {}: {}",
                first.context, first.message
            );
            warning(self.cluster, &self.autoscaler, "FailedComputeMetricsReplicas", message);
            return Err(first.blindness.clone());
        }
        let leader = leader.unwrap_or_default();
        self.set_condition(
            "ScalingActive",
            true,
            "ValidMetricFound",
            &format!("the HPA was able to successfully calculate a replica count from {leader}"),
        );
        Ok(leader)
    }

    fn moderate(&mut self, scaling: &mut Autoscaling) {
        let (rules, now) = (self.autoscaler["spec"]["behavior"].clone(), self.cluster.now());
        let limit = self.history().moderate(&rules, now, scaling);
        let (reason, message) = match scaling.stabilized.cmp(&scaling.proposed) {
            std::cmp::Ordering::Equal => ("ReadyForNewScale", "recommended size matches current size"),
            std::cmp::Ordering::Less => (
                "ScaleUpStabilized",
                "recent recommendations were lower than current one, applying the lowest recent recommendation",
            ),
            std::cmp::Ordering::Greater => (
                "ScaleDownStabilized",
                "recent recommendations were higher than current one, applying the highest recent recommendation",
            ),
        };
        self.set_condition("AbleToScale", true, reason, message);
        match limit {
            Some((reason, what)) => {
                self.set_condition("ScalingLimited", true, reason, &format!("the desired replica count is {what}"))
            }
            None => self.set_condition(
                "ScalingLimited",
                false,
                "DesiredWithinRange",
                "the desired count is within the acceptable range",
            ),
        }
    }
}
