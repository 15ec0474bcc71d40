//! The claims that a StatefulSet makes for each pod from its `volumeClaimTemplates`.

use api::{Key, Kind, Object, Reason, Status};
use manifest::{Value, object};

use crate::Cluster;
use crate::controllers::client::{self, normal, record, warning};
use crate::controllers::{Fact, adoption, storage};

fn templates(set: &Value) -> &[Value] {
    set["spec"]["volumeClaimTemplates"].items()
}

fn claim_key(set: &Value, template: &Value, pod: &str) -> Key {
    Key::new(Kind::PERSISTENT_VOLUME_CLAIM, set.namespace(), &format!("{}-{pod}", template.name()))
}

/// Gives the pod a volume for each claim, in place of any with that name.
pub fn mount(set: &Value, pod: &mut Value) {
    let volume = |template: &Value| {
        object! { "name": template.name(), "persistentVolumeClaim": object! { "claimName": claim_key(set, template, pod.name()).name } }
    };
    let is_kept = |volume: &&Value| templates(set).iter().all(|template| volume["name"] != template.name());
    let volumes: Value = templates(set)
        .iter()
        .map(volume)
        .chain(pod["spec"]["volumes"].items().iter().filter(is_kept).cloned())
        .collect();
    if !volumes.is_empty() {
        pod.set("spec.volumes", volumes);
    }
}

/// Makes those of a pod's claims that are missing.
pub fn create(cluster: &mut Cluster, set: &Value, pod: &str, replica: i64) -> Result<(), Status> {
    for template in templates(set) {
        let key = claim_key(set, template, pod);
        match cluster.store.get(&key) {
            Some(claim) if claim.is_terminating() => {
                return Err(Status::new(Reason::Conflict, format!("pvc {} is being deleted", key.name)));
            }
            Some(_) => continue,
            None => {}
        }
        let mut claim = storage::new_claim(template, &key.namespace, &key.name);
        for (label, value) in set.at("spec.selector.matchLabels").entries() {
            claim["metadata"]["labels"][label.as_str()] = value.clone();
        }
        let what = format!("create Claim {}", key.name);
        let Err(status) = client::create(cluster, key.kind, claim) else {
            normal(cluster, set, "SuccessfulCreate", format!("{what} Pod {pod} in StatefulSet {} success", set.name()));
            continue;
        };
        let why = client::text(&status);
        warning(
            cluster,
            set,
            "FailedCreate",
            format!("{what} for Pod {pod} in StatefulSet {} failed error: {why}", set.name()),
        );
        let failure = Status::new(status.reason, format!("failed to create PVC {}: {why}", key.name));
        let wanted = set["spec"]["replicas"].int();
        record(cluster, &Key::of(Kind::STATEFUL_SET, set), Fact::ClaimRefused { claim: key, replica, wanted, status });
        return Err(failure);
    }
    Ok(())
}

/// The retention policy works through ownership: the garbage collector deletes a claim with its pod or its set.
pub fn set_owners(cluster: &mut Cluster, set: &Value, pod: &Value, ordinal: i64) {
    let (policy, start) = (set.at("spec.persistentVolumeClaimRetentionPolicy"), set.at("spec.ordinals.start").int());
    let goes_with_pod =
        policy["whenScaled"] == "Delete" && !(start..start + set["spec"]["replicas"].int()).contains(&ordinal);
    let goes_with_set = policy["whenDeleted"] == "Delete" && !goes_with_pod;
    for template in templates(set) {
        cluster.modify(&claim_key(set, template, pod.name()), &mut |claim| {
            adoption::set_owner(claim, pod.uid(), goes_with_pod.then(|| pod.controller_reference()));
            adoption::set_owner(claim, set.uid(), goes_with_set.then(|| set.controller_reference()));
        });
    }
}
