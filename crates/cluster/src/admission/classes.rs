//! Default classes for claims and Ingresses, protection for storage in use, and who may grow a claim.

use api::{Kind, Object, Quantity};
use manifest::Value;

use super::{Attempt, Author, Refusal, Trace};

/// The newest of the classes that are marked as default.
fn default_class<'a>(attempt: Attempt<'a>, kind: Kind, mark: &str) -> Option<&'a Value> {
    attempt.neighbours(kind).filter(|class| class.annotation(mark) == "true").min_by_key(|class| -class.created())
}

pub(super) fn complete(attempt: Attempt, trace: &mut Trace) {
    let unclassed = |trace: &Trace, field: &str, annotation: &str| {
        trace.object.at(field).is_null() && trace.object["metadata"]["annotations"][annotation].is_null()
    };
    if attempt.creates(Kind::PERSISTENT_VOLUME_CLAIM)
        && unclassed(trace, "spec.storageClassName", "volume.beta.kubernetes.io/storage-class")
        && let Some(class) = default_class(attempt, Kind::STORAGE_CLASS, "storageclass.kubernetes.io/is-default-class")
    {
        trace.amend(Author::DefaultStorageClass(class.name().into()), &mut |claim| {
            claim.set("spec.storageClassName", class.name())
        });
    }
    if attempt.creates(Kind::INGRESS)
        && unclassed(trace, "spec.ingressClassName", "kubernetes.io/ingress.class")
        && let Some(class) = default_class(attempt, Kind::INGRESS_CLASS, "ingressclass.kubernetes.io/is-default-class")
    {
        trace.amend(Author::DefaultIngressClass(class.name().into()), &mut |ingress| {
            ingress.set("spec.ingressClassName", class.name())
        });
    }
    for (kind, finalizer) in [
        (Kind::PERSISTENT_VOLUME_CLAIM, "kubernetes.io/pvc-protection"),
        (Kind::PERSISTENT_VOLUME, "kubernetes.io/pv-protection"),
    ] {
        if attempt.creates(kind) && !trace.object["metadata"]["finalizers"].strs().any(|name| name == finalizer) {
            trace.amend(Author::StorageProtection, &mut |object| object["metadata"]["finalizers"].push(finalizer));
        }
    }
}

pub(super) fn check_growth(attempt: Attempt, trace: &mut Trace) {
    let kind = Kind::PERSISTENT_VOLUME_CLAIM;
    let Some(old) = attempt.old.filter(|_| attempt.request.kind == kind) else { return };
    let size = |claim: &Value| Quantity::of(claim.at("spec.resources.requests.storage"));
    let class = attempt.cluster.store.find(Kind::STORAGE_CLASS, "", old["spec"]["storageClassName"].str());
    if size(&trace.object) > size(old) && !class.is_some_and(|class| class["allowVolumeExpansion"].is_true()) {
        let why = "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize";
        trace.forbid(kind, Refusal::Other, why);
    }
}
