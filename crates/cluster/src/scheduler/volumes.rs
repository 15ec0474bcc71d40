//! What a pod's claims ask of a node.

use api::{Key, Kind, Object};
use manifest::{Text, Value};

use super::census::Census;
use super::pod_info::PodInfo;
use super::{Blocker, Obstacle, constraints};
use crate::Store;
use crate::controllers::storage::{self, SELECTED_NODE};

#[derive(Clone, Debug, Default)]
pub struct Volumes {
    namespace: Text,
    /// ReadWriteOncePod claims, with how many other pods use each.
    exclusive: Vec<(Text, i64)>,
    /// Each claim's name, with its volume.
    bound: Vec<(Text, Value)>,
    waiting: Vec<Waiting>,
}

/// A claim that binds only once its pod has a node.
#[derive(Clone, Debug)]
struct Waiting {
    claim: Value,
    class: Value,
    /// Smallest first.
    volumes: Vec<Value>,
}

impl Volumes {
    pub fn new(store: &Store, census: &Census, pod: &PodInfo) -> Result<Self, Blocker> {
        let mut volumes = Self { namespace: pod.key.namespace.clone(), ..Self::default() };
        let mut unbound = None;
        for name in &pod.claims {
            let claim = usable_claim(store, pod, name)?;
            if claim["spec"]["accessModes"].strs().any(|mode| mode == "ReadWriteOncePod") {
                let users = census
                    .pods()
                    .map(|other| i64::from(other.key.namespace == volumes.namespace && other.claims.contains(name)));
                volumes.exclusive.push((name.clone(), users.sum()));
            }
            let volume = claim["spec"]["volumeName"].str();
            if claim["status"]["phase"] == "Bound" {
                volumes.bound.extend(
                    store.get(&Key::new(Kind::PERSISTENT_VOLUME, "", volume)).map(|it| (name.clone(), it.clone())),
                );
            } else if let Some(class) =
                storage::class_of(store, claim).filter(|class| volume.is_empty() && storage::binds_late(class))
            {
                volumes.waiting.push(Waiting {
                    claim: claim.clone(),
                    class: class.clone(),
                    volumes: storage::fitting(store, claim),
                });
            } else {
                unbound.get_or_insert(Blocker::ClaimUnbound { claim: name.clone() });
            }
        }
        unbound.map_or(Ok(volumes), Err)
    }

    pub fn shift(&mut self, other: &PodInfo, sign: i64) {
        for (claim, users) in &mut self.exclusive {
            *users += sign * i64::from(other.key.namespace == self.namespace && other.claims.contains(claim));
        }
    }

    pub fn obstacle(&self, node: &Value) -> Option<Obstacle> {
        if let Some((claim, _)) = self.exclusive.iter().find(|(_, users)| *users > 0) {
            return Some(Obstacle::ClaimInUse { claim: claim.clone() });
        }
        if let Some((claim, volume)) = self.bound.iter().find(|(_, volume)| !reaches(node, volume)) {
            return Some(Obstacle::VolumeElsewhere { claim: claim.clone(), volume: Text::new(volume.name()) });
        }
        self.choices(node).err()
    }

    /// Each waiting claim, with the volume that it takes on this node, or none if one is to be provisioned.
    pub fn choices(&self, node: &Value) -> Result<Vec<(&Value, Option<&Value>)>, Obstacle> {
        let mut choices: Vec<(&Value, Option<&Value>)> = Vec::new();
        for Waiting { claim, class, volumes } in &self.waiting {
            let is_free =
                |volume: &Value| !choices.iter().any(|(_, taken)| taken.is_some_and(|it| it.name() == volume.name()));
            let selected = claim.annotation(SELECTED_NODE);
            let volume = volumes.iter().find(|volume| selected.is_empty() && reaches(node, volume) && is_free(volume));
            if volume.is_none() && !(can_provision(class, node) && ["", node.name()].contains(&selected)) {
                return Err(Obstacle::NoVolume { claim: Text::new(claim.name()) });
            }
            choices.push((claim, volume));
        }
        Ok(choices)
    }
}

fn usable_claim<'a>(store: &'a Store, pod: &PodInfo, name: &Text) -> Result<&'a Value, Blocker> {
    let claim = name.clone();
    let is_named =
        || pod.spec["volumes"].items().iter().any(|it| it["persistentVolumeClaim"]["claimName"] == name.as_str());
    match store.get(&Key::new(Kind::PERSISTENT_VOLUME_CLAIM, &pod.key.namespace, name)) {
        None if is_named() => Err(Blocker::ClaimMissing { claim }),
        None => Err(Blocker::EphemeralClaimMissing { claim }),
        Some(found) if found["status"]["phase"] == "Lost" => {
            Err(Blocker::ClaimLost { claim, volume: found["spec"]["volumeName"].text() })
        }
        Some(found) if found.is_terminating() => Err(Blocker::ClaimTerminating { claim }),
        Some(found) => Ok(found),
    }
}

fn reaches(node: &Value, volume: &Value) -> bool {
    constraints::any_term_matches(volume.at("spec.nodeAffinity.required.nodeSelectorTerms"), node)
}

fn can_provision(class: &Value, node: &Value) -> bool {
    let holds = |it: &Value| it["values"].items().contains(&node.labels()[it["key"].str()]);
    let allowed = class["allowedTopologies"].items();
    class["provisioner"] != storage::NO_PROVISIONER
        && (allowed.is_empty() || allowed.iter().any(|term| term["matchLabelExpressions"].items().iter().all(holds)))
}
