//! StatefulSets: pods with fixed names and their own claims, made, updated and removed in order.

mod claims;

use std::ops::Range;

use api::{Key, Object, Status};
use manifest::{Text, Value, object};

use super::client::{self, normal, record, save, warning};
use super::members::{Availability, Member, count};
use super::status::nonzero;
use super::{Fact, Removal, adoption, pods, retry, revisions};
use crate::Cluster;

pub fn has_name_of(set: &Value, pod: &Value) -> bool {
    pod.name().rsplit_once('-').is_some_and(|(parent, ordinal)| parent == set.name() && ordinal.parse::<u32>().is_ok())
}

struct Pass<'a> {
    cluster: &'a mut Cluster,
    key: &'a Key,
    set: &'a Value,
    ordinals: Range<i64>,
    /// The lowest ordinal that gets the `update` revision. Those below keep the `current` one.
    partition: i64,
    current: &'a Value,
    update: &'a Value,
    is_ordered: bool,
    availability: Availability,
}

pub fn sync(cluster: &mut Cluster, key: &Key, set: &Value) {
    adoption::adopt_pods(cluster, key, set);
    let history = revisions::history(cluster, set, "controller.kubernetes.io/hash");
    let Some((update, past)) = history.split_last() else { return };
    let current = past.iter().find(|revision| set["status"]["currentRevision"] == revision.name()).unwrap_or(update);
    let (spec, members) = (&set["spec"], cluster.controllers.members.of(set));
    let (start, availability) = (spec["ordinals"]["start"].int(), Availability::new(set, cluster.now()));
    client::wake_at(cluster, key, availability.next_change(&members));
    if set["status"]["observedGeneration"].int() != set.generation() {
        members
            .iter()
            .for_each(|member| claims::set_owners(cluster, set, &member.pod, member.ordinal.unwrap_or(start)));
    }
    if !set.is_terminating() {
        let (ordinals, partition) =
            (start..start + spec["replicas"].int(), start + spec.at("updateStrategy.rollingUpdate.partition").int());
        let is_ordered = spec["podManagementPolicy"] != "Parallel";
        let refusal = Pass { cluster, key, set, ordinals, partition, current, update, is_ordered, availability }
            .step(&members)
            .err();
        retry::after(cluster, key, refusal.as_ref());
    }
    let members = cluster.controllers.members.of(set);
    save(cluster, key.kind, with_status(set, &members, availability, current.name(), update.name()));
    let removable: Vec<Value> = past.iter().filter(|revision| revision.name() != current.name()).cloned().collect();
    revisions::truncate(cluster, set, &removable, &members, &|revision| Text::new(revision.name()));
}

fn with_status<'a>(
    set: &Value,
    members: &[Member],
    availability: Availability,
    mut current: &'a str,
    update: &'a str,
) -> Value {
    let running = |revision: &str| count(members, |member| !member.terminating && member.revision == revision);
    let (ready, wanted) = (count(members, Member::is_ready), set["spec"]["replicas"].int());
    if set.at("spec.updateStrategy.type") != "OnDelete" && running(update) >= wanted && ready >= wanted {
        current = update;
    }
    let mut updated = set.clone();
    updated["status"] = object! {
        "observedGeneration": set.generation(), "collisionCount": 0, "replicas": members.len(), "readyReplicas": nonzero(ready),
        "availableReplicas": count(members, |member| availability.holds(member)),
        "currentRevision": current, "currentReplicas": nonzero(running(current)),
        "updateRevision": update, "updatedReplicas": nonzero(running(update)),
    };
    updated
}

impl Pass<'_> {
    /// With `OrderedReady`, changes at most one pod.
    fn step(&mut self, members: &[Member]) -> Result<(), Status> {
        // A slot for each ordinal that could have a pod, however large `replicas` is.
        let slots = usize::try_from(self.ordinals.end - self.ordinals.start).unwrap_or(0).min(crate::MAX_PODS + 1);
        let mut replicas: Vec<Option<&Member>> = vec![None; slots];
        let mut surplus = Vec::new();
        for member in members {
            let slot = member.ordinal.and_then(|ordinal| usize::try_from(ordinal - self.ordinals.start).ok());
            match slot.and_then(|slot| replicas.get_mut(slot)) {
                Some(slot) => *slot = Some(member),
                None => surplus.push(member),
            }
        }
        for (ordinal, replica) in self.ordinals.clone().zip(&replicas) {
            match replica {
                None => self.create(ordinal)?,
                Some(member) if member.finished && !member.terminating => self.delete(member, Removal::Ended),
                Some(member) if self.is_healthy(member) => continue,
                Some(member) => self.wait_for(member),
            }
            if self.is_ordered {
                return Ok(());
            }
        }
        let why = Removal::Surplus { had: count(members, |_| true), wanted: self.set["spec"]["replicas"].int() };
        client::sort_by_number(&mut surplus, &|member| -member.ordinal.unwrap_or(0));
        let first_unhealthy = surplus.iter().rfind(|member| !self.is_healthy(member)).map(|member| &member.name);
        for member in &surplus {
            if member.terminating
                || (self.is_ordered && !self.is_healthy(member) && first_unhealthy != Some(&member.name))
            {
                self.wait_for(member);
            } else {
                self.delete(member, why.clone());
            }
            if self.is_ordered {
                return Ok(());
            }
        }
        if self.set.at("spec.updateStrategy.type") != "OnDelete" {
            self.update_highest(&replicas);
        }
        Ok(())
    }

    fn update_highest(&mut self, replicas: &[Option<&Member>]) {
        let held_back = usize::try_from(self.partition - self.ordinals.start).unwrap_or(0);
        let update = self.update.name();
        for replica in replicas.iter().skip(held_back).rev() {
            match replica {
                Some(member) if member.revision != update && member.is_active() => {
                    return self.delete(member, Removal::Outdated);
                }
                Some(member) if self.is_healthy(member) => {}
                _ => return,
            }
        }
    }

    fn is_healthy(&self, member: &Member) -> bool {
        !member.terminating && self.availability.holds(member)
    }

    fn wait_for(&mut self, member: &Member) {
        if self.is_ordered {
            record(
                self.cluster,
                self.key,
                Fact::WaitingForPod { pod: member.name.clone(), terminating: member.terminating },
            );
        }
    }

    fn create(&mut self, ordinal: i64) -> Result<(), Status> {
        let revision = if ordinal < self.partition { self.current } else { self.update };
        let name = format!("{}-{ordinal}", self.key.name);
        let mut pod = pods::from_template(self.set, revisions::template_of(revision));
        let labels = &mut pod["metadata"]["labels"];
        labels[revisions::POD_LABEL] = revision.name().into();
        labels["statefulset.kubernetes.io/pod-name"] = (&name).into();
        labels["apps.kubernetes.io/pod-index"] = ordinal.to_string().into();
        pod.set("metadata.name", &name);
        pod.set("spec.hostname", &name);
        pod.set("spec.subdomain", super::status::nonempty(self.set["spec"]["serviceName"].clone()));
        claims::mount(self.set, &mut pod);

        let (replica, wanted) = (ordinal - self.ordinals.start + 1, self.set["spec"]["replicas"].int());
        let created = claims::create(self.cluster, self.set, &name, replica)
            .and_then(|()| pods::submit(self.cluster, self.key, pod, (replica, wanted), None));
        let what = format!("create Pod {name} in StatefulSet {}", self.key.name);
        match &created {
            Ok(trace) => {
                claims::set_owners(self.cluster, self.set, &trace.object, ordinal);
                normal(self.cluster, self.set, "SuccessfulCreate", format!("{what} successful"));
            }
            Err(status) => warning(
                self.cluster,
                self.set,
                "FailedCreate",
                format!("{what} failed error: {}", client::text(status)),
            ),
        }
        created.map(drop)
    }

    fn delete(&mut self, member: &Member, why: Removal) {
        pods::discard(self.cluster, &member.pod, why);
        normal(
            self.cluster,
            self.set,
            "SuccessfulDelete",
            format!("delete Pod {} in StatefulSet {} successful", member.name, self.key.name),
        );
    }
}
