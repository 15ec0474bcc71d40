//! What the server derives for a Pod.

use std::collections::BTreeSet;

use manifest::{Value, list, object};

use crate::qos::Qos;

pub(crate) const APP_ARMOR_ANNOTATION: &str = "container.apparmor.security.beta.kubernetes.io/";

const CONTAINER_LISTS: [&str; 3] = ["spec.initContainers", "spec.containers", "spec.ephemeralContainers"];

pub(super) fn prepare_create(pod: &mut Value) {
    pod["status"] = object! {"phase": "Pending", "qosClass": Qos::of(pod).class.name()};
    if !pod.at("spec.schedulingGates").is_empty() {
        let gated = object! {
            "type": "PodScheduled",
            "status": "False",
            "reason": "SchedulingGated",
            "message": "Scheduling is blocked due to non-empty scheduling gates",
        };
        pod.set("status.conditions", list![gated]);
        let created = pod.at("metadata.creationTimestamp").clone();
        for condition in pod.each_mut("status.conditions") {
            condition["lastProbeTime"] = Value::Null;
            condition["lastTransitionTime"] = created.clone();
        }
    }
    let labels = pod.at("metadata.labels").clone();
    for side in ["spec.affinity.podAffinity", "spec.affinity.podAntiAffinity"] {
        let Some(terms) = pod.at_mut(side) else { continue };
        for term in terms.each_mut("requiredDuringSchedulingIgnoredDuringExecution") {
            merge_label_keys(term, &labels);
        }
        for weighted in terms.each_mut("preferredDuringSchedulingIgnoredDuringExecution") {
            merge_label_keys(&mut weighted["podAffinityTerm"], &labels);
        }
    }
    pod.each_mut("spec.topologySpreadConstraints").iter_mut().for_each(|term| merge_label_keys(term, &labels));
    copy_app_armor_annotations(pod);
}

/// Turns `matchLabelKeys` and `mismatchLabelKeys` into expressions about the pod's own labels.
fn merge_label_keys(term: &mut Value, labels: &Value) {
    for (field, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
        for key in term[field].clone().strs() {
            if term["labelSelector"].is_set() && labels[key].is_set() {
                let expression = object! {"key": key, "operator": operator, "values": list![&labels[key]]};
                term["labelSelector"]["matchExpressions"].push(expression);
            }
        }
    }
}

/// The `appArmorProfile` that an annotation stands for, or null.
pub(crate) fn app_armor_profile(annotation: &str) -> Value {
    match (annotation, annotation.strip_prefix("localhost/")) {
        ("unconfined", _) => object! {"type": "Unconfined"},
        ("runtime/default", _) => object! {"type": "RuntimeDefault"},
        (_, Some(name)) if !name.is_empty() => object! {"type": "Localhost", "localhostProfile": name},
        _ => Value::Null,
    }
}

fn copy_app_armor_annotations(pod: &mut Value) {
    let annotations = pod.at("metadata.annotations").clone();
    let shared = pod.at("spec.securityContext.appArmorProfile").clone();
    for list in CONTAINER_LISTS.iter().filter(|_| annotations.is_set()) {
        for container in pod.each_mut(list) {
            let key = format!("{APP_ARMOR_ANNOTATION}{}", container["name"].str());
            let profile = app_armor_profile(annotations[key.as_str()].str());
            if profile != shared {
                container.set_default("securityContext.appArmorProfile", profile);
            }
        }
    }
}

pub(super) fn drop_gated_fields(pod: &mut Value) {
    pod.set("spec.hostnameOverride", Value::Null);
    let volumes = pod.at("spec.volumes").clone();
    let images = volumes.items().iter().filter(|volume| volume["image"].is_set());
    let images: BTreeSet<&str> = images.map(|volume| volume["name"].str()).collect();
    let drop_images = |parent: &mut Value, list: &str| {
        if !images.is_empty() {
            let kept = parent.at(list).items().iter().filter(|item| !images.contains(item["name"].str()));
            parent.set(list, Some(Value::from_iter(kept)).filter(|kept| !kept.is_empty()));
        }
    };
    drop_images(pod, "spec.volumes");
    for list in CONTAINER_LISTS {
        for container in pod.each_mut(list) {
            drop_images(container, "volumeMounts");
            container.set("restartPolicyRules", Value::Null);
            if list == "spec.containers" || list == "spec.initContainers" && container["restartPolicy"] != "Always" {
                container.set("restartPolicy", Value::Null);
            }
            if container.at("lifecycle.stopSignal").is_set() {
                container["lifecycle"].remove("stopSignal");
                if container["lifecycle"].is_empty() {
                    container.remove("lifecycle");
                }
            }
            container.each_mut("env").iter_mut().for_each(|variable| variable.set("valueFrom.fileKeyRef", Value::Null));
        }
    }
    for volume in pod.each_mut("spec.volumes") {
        for source in volume.each_mut("projected.sources") {
            source.remove("clusterTrustBundle");
            source.remove("podCertificate");
        }
    }
}

/// A resize takes the containers' resources and resize policies, and ignores every other change. If containers were
/// added, removed or renamed it keeps them, for validation to refuse.
pub(super) fn keep_only_resize(new: &mut Value, old: &Value) {
    let wanted = std::mem::replace(new, old.clone());
    new.set("metadata.resourceVersion", wanted.at("metadata.resourceVersion"));
    for list in ["spec.initContainers", "spec.containers"] {
        if wanted.at(list).items().len() != old.at(list).items().len() {
            new.set(list, wanted.at(list));
            continue;
        }
        for (container, asked) in new.each_mut(list).iter_mut().zip(wanted.at(list).items()) {
            for field in ["name", "resources", "resizePolicy"] {
                container.set(field, &asked[field]);
            }
        }
    }
}
