//! A Deployment's ReplicaSets: finding them, making the new one, numbering revisions and trimming the history.

use api::{Key, Kind, Object, quote};
use manifest::{Text, Value, list, object};

use super::{DESIRED_REPLICAS, MAX_REPLICAS, Rollout, size};
use crate::Cluster;
use crate::controllers::client::{self, record, warning};
use crate::controllers::status::nonzero;
use crate::controllers::{Fact, Scaling, adoption, retry, revisions};

const HASH_LABEL: &str = "pod-template-hash";
const REVISION: &str = "deployment.kubernetes.io/revision";
const FORMER_REVISIONS: &str = "deployment.kubernetes.io/revision-history";
const NOT_COPIED: [&str; 6] = [
    api::last_applied::LAST_APPLIED,
    "deprecated.deployment.rollback.to",
    REVISION,
    FORMER_REVISIONS,
    DESIRED_REPLICAS,
    MAX_REPLICAS,
];

/// The Deployment's ReplicaSets, oldest first, after adopting and releasing.
pub fn claim(cluster: &mut Cluster, deployment: &Value) -> Vec<Value> {
    let mut sets = client::owned(cluster, deployment.uid(), Kind::REPLICA_SET);
    if !deployment.is_terminating() {
        let version = cluster.store.version();
        let selector = adoption::selector(Kind::DEPLOYMENT, deployment);
        for strayed in sets.iter().filter(|set| !selector.matches(set.labels())) {
            adoption::release(cluster, Kind::REPLICA_SET, strayed.clone(), deployment);
        }
        let orphans = cluster.controllers.orphan_sets.iter().filter(|key| key.namespace == deployment.namespace());
        let orphans = orphans.filter_map(|key| cluster.store.get(key));
        let wanted: Vec<Value> =
            orphans.filter(|set| !set.is_terminating() && selector.matches(set.labels())).cloned().collect();
        wanted.into_iter().for_each(|set| adoption::adopt(cluster, Kind::REPLICA_SET, set, deployment));
        if cluster.store.version() != version {
            sets = client::owned(cluster, deployment.uid(), Kind::REPLICA_SET);
        }
    }
    client::sort_by_number(&mut sets, &revision);
    client::sort_by_number(&mut sets, &Value::created);
    sets
}

pub fn has_template(set: &Value, deployment: &Value) -> bool {
    let (ours, theirs) = (&set["spec"]["template"], &deployment["spec"]["template"]);
    are_equal_but_for(ours, theirs, "metadata")
        && are_equal_but_for(&ours["metadata"], &theirs["metadata"], "labels")
        && are_equal_but_for(ours.labels(), theirs.labels(), HASH_LABEL)
}

fn are_equal_but_for(a: &Value, b: &Value, skipped: &str) -> bool {
    let counts = |(key, _): &&(Text, Value)| key != skipped;
    a.entries().iter().filter(counts).eq(b.entries().iter().filter(counts))
}

fn revision(object: &Value) -> i64 {
    object.annotation(REVISION).parse::<i32>().unwrap_or(0).into()
}

impl Rollout<'_> {
    /// Gives the new ReplicaSet the highest revision, and the Deployment's annotations.
    pub(super) fn refresh_new_set(&mut self) {
        let Some(new) = self.new else { return };
        let mut set = self.sets[new].clone();
        self.stamp(&mut set);
        if set != self.sets[new] {
            self.store_set(new, set);
        }
        if self.tracks_progress() && self.deployment.condition("Progressing").is_null() {
            let message = format!("Found new replica set {}", quote(self.sets[new].name()));
            self.set_condition("Progressing", "True", "FoundNewReplicaSet", &message);
        }
    }

    fn stamp(&mut self, set: &mut Value) {
        let next = self.old().into_iter().map(|old| revision(&self.sets[old])).max().unwrap_or(0) + 1;
        let (before, former) = (revision(set), set.annotation(FORMER_REVISIONS).to_owned());
        // Writing only what differs leaves both objects shared with the store's, and so quick to compare.
        for (name, value) in self.deployment["metadata"]["annotations"].entries() {
            if !NOT_COPIED.contains(&name.as_str()) && set["metadata"]["annotations"].get(name) != Some(value) {
                set["metadata"]["annotations"][name.as_str()] = value.clone();
            }
        }
        if before < next {
            let annotations = &mut set["metadata"]["annotations"];
            annotations[REVISION] = next.to_string().into();
            if before > 0 {
                annotations[FORMER_REVISIONS] = format!("{former},{before}").trim_start_matches(',').into();
            }
        }
        set.set("spec.minReadySeconds", self.deployment.at("spec.minReadySeconds"));
        if self.deployment["metadata"]["annotations"][REVISION] != set.annotation(REVISION) {
            self.deployment["metadata"]["annotations"][REVISION] = set.annotation(REVISION).into();
        }
    }

    pub(super) fn create_new_set(&mut self, replicas: i64, why: Scaling) {
        let (hash, collisions) = revisions::free_hash(self.cluster, &self.deployment, Kind::REPLICA_SET);
        let name = revisions::child_name(&self.deployment, &hash);
        let (mut template, mut selector) =
            (self.deployment.at("spec.template").clone(), self.deployment.at("spec.selector").clone());
        template["metadata"]["labels"][HASH_LABEL] = (&hash).into();
        selector["matchLabels"][HASH_LABEL] = hash.into();
        let mut set = object! {
            "apiVersion": "apps/v1", "kind": "ReplicaSet",
            "metadata": object! {
                "name": &name, "namespace": &self.key.namespace, "labels": template.labels(),
                "ownerReferences": list![self.deployment.controller_reference()],
            },
            "spec": object! { "selector": selector, "template": template },
        };
        let unstamped = self.deployment.clone();
        self.stamp(&mut set);
        self.set_size(&mut set, replicas);
        let created = client::create(self.cluster, Kind::REPLICA_SET, set);
        retry::after(self.cluster, self.key, created.as_ref().err());
        match created {
            Ok(set) => {
                self.deployment.set("status.collisionCount", nonzero(collisions));
                self.new = Some(self.sets.len());
                self.sets.push(set);
                self.announce(self.sets.len() - 1, 0, why);
                self.note_progress(
                    "True",
                    "NewReplicaSetCreated",
                    &format!("Created new replica set {}", quote(&name)),
                );
            }
            Err(status) => {
                self.deployment = unstamped;
                let message = format!("Failed to create new replica set {}: {}", quote(&name), client::text(&status));
                self.note_progress("False", "ReplicaSetCreateError", &message);
                warning(self.cluster, &self.deployment, "ReplicaSetCreateError", message);
                let child = Key::new(Kind::REPLICA_SET, &self.key.namespace, &name);
                record(self.cluster, self.key, Fact::ChildRefused { child, status });
            }
        }
    }

    pub(super) fn trim_history(&mut self) {
        let limit = usize::try_from(self.deployment.at("spec.revisionHistoryLimit").int()).unwrap_or(0);
        let mut old: Vec<Value> =
            self.old().into_iter().map(|at| self.sets[at].clone()).filter(|set| !set.is_terminating()).collect();
        client::sort_by_number(&mut old, &revision);
        for set in old.iter().rev().skip(limit).filter(|set| size(set) == 0 && set["status"]["replicas"].int() == 0) {
            client::delete(self.cluster, &Key::of(Kind::REPLICA_SET, set));
        }
    }
}
