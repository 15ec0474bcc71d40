//! Turns the output of `kubectl get -o yaml` back into something that a new cluster can take.

use crate::Value;

/// Any of these shows that a server has stored the object.
const STAMPS: [&str; 5] = ["uid", "resourceVersion", "creationTimestamp", "managedFields", "selfLink"];
const MORE_METADATA: [&str; 4] = ["generation", "ownerReferences", "deletionTimestamp", "deletionGracePeriodSeconds"];

/// Returns whether the object was exported.
pub(super) fn clean(object: &mut Value) -> bool {
    if STAMPS.iter().all(|stamp| object.at("metadata")[*stamp].is_empty()) {
        return false;
    }
    let kind = object["kind"].text();
    let headless = object.at("spec.clusterIP") == "None";
    let own_selector = object.at("spec.manualSelector").is_true();
    let mut drop = |parent: &str, keys: &[&str]| {
        if let Some(map) = object.at_mut(parent) {
            keys.iter().for_each(|key| _ = map.remove(key));
        }
    };
    drop("metadata", &STAMPS);
    drop("metadata", &MORE_METADATA);
    match kind.as_str() {
        // A node's status is what says how large it is.
        "Node" => return true,
        "Pod" => drop("spec", &["priority", "preemptionPolicy", "ephemeralContainers"]),
        "Service" if !headless => drop("spec", &["clusterIP", "clusterIPs"]),
        "PersistentVolume" => drop("spec.claimRef", &["uid", "resourceVersion"]),
        "PersistentVolumeClaim" => {
            drop("spec", &["volumeName"]);
            drop("metadata.annotations", &["pv.kubernetes.io/bind-completed", "pv.kubernetes.io/bound-by-controller"]);
        }
        "Job" if !own_selector => {
            drop("spec", &["selector"]);
            for labels in ["metadata.labels", "spec.template.metadata.labels"] {
                drop(labels, &["controller-uid", "batch.kubernetes.io/controller-uid"]);
            }
        }
        _ => {}
    }
    object.remove("status");
    true
}
