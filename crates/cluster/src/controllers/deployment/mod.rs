//! Deployments: one ReplicaSet for each version of the template, and a strategy for moving replicas between them.

mod progress;
mod replica_sets;
mod rolling;
mod scaling;

use api::{Key, Kind, Object};
use manifest::Value;

use super::client::{self, normal, record, save};
use super::status::{Round, scaled};
use super::{Fact, Scaling};
use crate::Cluster;

const DESIRED_REPLICAS: &str = "deployment.kubernetes.io/desired-replicas";
const MAX_REPLICAS: &str = "deployment.kubernetes.io/max-replicas";

/// One sync of one Deployment.
struct Rollout<'a> {
    cluster: &'a mut Cluster,
    key: &'a Key,
    /// Saved when the sync ends.
    deployment: Value,
    /// Oldest first.
    sets: Vec<Value>,
    /// Which of `sets` has the Deployment's template.
    new: Option<usize>,
    replicas: i64,
    max_surge: i64,
    max_unavailable: i64,
}

pub fn sync(cluster: &mut Cluster, key: &Key, deployment: &Value) {
    let replicas = size(deployment);
    let bounds = deployment.at("spec.strategy.rollingUpdate");
    let is_rolling = deployment.at("spec.strategy.type") != "Recreate";
    let max_surge = scaled(&bounds["maxSurge"], replicas, Round::Up).min(i32::MAX.into());
    let max_unavailable = scaled(&bounds["maxUnavailable"], replicas, Round::Down)
        .max((is_rolling && max_surge == 0).into())
        .min(replicas);
    let sets = replica_sets::claim(cluster, deployment);
    let new = sets.iter().position(|set| replica_sets::has_template(set, deployment));
    let mut rollout =
        Rollout { cluster, key, deployment: deployment.clone(), sets, new, replicas, max_surge, max_unavailable };
    if deployment.is_terminating() {
        rollout.count_replicas();
    } else {
        rollout.advance(is_rolling);
    }
    save(rollout.cluster, Kind::DEPLOYMENT, rollout.deployment);
}

fn size(workload: &Value) -> i64 {
    workload["spec"]["replicas"].int()
}

fn available(set: &Value) -> i64 {
    set["status"]["availableReplicas"].int()
}

impl Rollout<'_> {
    fn advance(&mut self, is_rolling: bool) {
        let paused = self.deployment["spec"]["paused"].is_true();
        self.note_pause(paused);
        self.refresh_new_set();
        if paused || self.was_rescaled() {
            self.rescale(is_rolling);
            self.count_replicas();
            if paused {
                self.trim_history();
            }
            return;
        }
        if is_rolling {
            self.roll()
        } else {
            self.recreate()
        }
        if self.is_complete() {
            self.trim_history();
        }
        self.report_progress();
    }

    fn recreate(&mut self) {
        self.old().into_iter().for_each(|old| self.resize(old, 0, Scaling::Recreate));
        let members = &self.cluster.controllers.members;
        if self.old().into_iter().any(|old| members.of(&self.sets[old]).iter().any(|member| !member.finished)) {
            return;
        }
        match self.new {
            Some(new) => self.resize(new, self.replicas, Scaling::Replicas),
            None => self.create_new_set(self.replicas, Scaling::Replicas),
        }
    }

    fn old(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|at| Some(*at) != self.new).collect()
    }

    fn total(&self, amount: &dyn Fn(&Value) -> i64) -> i64 {
        self.sets.iter().map(amount).sum()
    }

    fn resize(&mut self, at: usize, to: i64, why: Scaling) {
        if size(&self.sets[at]) != to {
            self.write_size(at, to, why);
        }
    }

    /// Also notes on the ReplicaSet what the Deployment's size was then, to tell a later change of it.
    fn write_size(&mut self, at: usize, to: i64, why: Scaling) {
        let mut set = self.sets[at].clone();
        let from = size(&set);
        self.set_size(&mut set, to);
        self.store_set(at, set);
        self.announce(at, from, why);
    }

    fn set_size(&self, set: &mut Value, to: i64) {
        set.set("spec.replicas", to);
        set["metadata"]["annotations"][DESIRED_REPLICAS] = self.replicas.to_string().into();
        set["metadata"]["annotations"][MAX_REPLICAS] = (self.replicas + self.max_surge).to_string().into();
    }

    fn store_set(&mut self, at: usize, set: Value) {
        self.sets[at] = client::update_spec(self.cluster, Kind::REPLICA_SET, set);
    }

    fn announce(&mut self, at: usize, from: i64, why: Scaling) {
        let (replica_set, to) = (self.sets[at]["metadata"]["name"].text(), size(&self.sets[at]));
        if from != to {
            let direction = if to > from { "up" } else { "down" };
            let message = format!("Scaled {direction} replica set {replica_set} from {from} to {to}");
            normal(self.cluster, &self.deployment, "ScalingReplicaSet", message);
            record(self.cluster, self.key, Fact::Scaled { replica_set, from, to, why });
        }
    }
}
