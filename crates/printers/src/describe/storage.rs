//! Volumes, claims and storage classes.

use api::time::Time;
use api::{Kind, Object};
use manifest::Value;

use super::{Page, Subject, volume};
use crate::go_text;
use crate::words::{self, access_modes, join, plain, since};

fn status(page: &mut Page, object: &Value, now: Time) {
    match object["metadata"].get("deletionTimestamp") {
        Some(deleted) => page.field(0, "Status", format_args!("Terminating (lasts {})", since(deleted, now))),
        None => page.fields(0, object, "Status=status.phase"),
    }
}

pub(super) fn volume(page: &mut Page, subject: &mut Subject) {
    let (object, spec) = (subject.object, &subject.object["spec"]);
    page.head(object);
    page.fields(0, object, "Finalizers=metadata.finalizers|[], StorageClass=spec.storageClassName");
    status(page, object, subject.now);
    page.field(0, "Claim", words::claim_of(object));
    page.fields(0, spec, "Reclaim Policy=persistentVolumeReclaimPolicy");
    page.field(0, "Access Modes", access_modes(&spec["accessModes"]));
    page.fields(0, spec, "?VolumeMode=volumeMode, Capacity=capacity.storage");
    let terms = spec.at("nodeAffinity.required.nodeSelectorTerms").items();
    page.line(0, if terms.is_empty() { "Node Affinity:\t<none>" } else { "Node Affinity:\t\n  Required Terms:\t" });
    for (index, term) in terms.iter().enumerate() {
        let expression = |expression: &Value| {
            let values =
                expression.get("values").map(|values| format!(" [{}]", join(values, ", ", &plain))).unwrap_or_default();
            format!("{} {}{values}", expression["key"].str(), expression["operator"].str().to_lowercase())
        };
        page.list(2, &format!("Term {index}"), term["matchExpressions"].items().iter().map(expression));
    }
    page.fields(0, object, "Message=status.message");
    page.line(0, "Source:");
    volume::source(page, spec);
}

pub(super) fn claim(page: &mut Page, subject: &mut Subject) {
    let claim = subject.object;
    page.name(claim);
    page.fields(0, claim, "StorageClass=spec.storageClassName");
    status(page, claim, subject.now);
    page.fields(0, claim, "Volume=spec.volumeName");
    page.labels_and_annotations(claim);
    page.fields(0, claim, "Finalizers=metadata.finalizers|[], Capacity=status.capacity.storage");
    page.field(0, "Access Modes", access_modes(&claim["status"]["accessModes"]));
    page.fields(0, claim, "?VolumeMode=spec.volumeMode");
    let mounts = |pod: &&Value| {
        let is_own = |volume: &Value| {
            volume["ephemeral"].is_set() && format!("{}-{}", pod.name(), volume["name"].str()) == claim.name()
        };
        pod["spec"]["volumes"]
            .items()
            .iter()
            .any(|volume| volume["persistentVolumeClaim"]["claimName"] == claim.name() || is_own(volume))
    };
    page.list(0, "Used By", subject.neighbours(Kind::POD).iter().filter(mounts).map(|pod| pod.name().to_owned()));
}

pub(super) fn claim_template(page: &mut Page, claim: &Value) {
    page.fields(2, claim, "StorageClass=spec.storageClassName, Volume=spec.volumeName");
    page.labels(2, "Labels", claim.labels());
    page.annotations(2, &claim["metadata"]["annotations"]);
    page.fields(
        2,
        claim,
        "Capacity=status.capacity.storage, Access Modes=status.accessModes, ?VolumeMode=spec.volumeMode",
    );
}

pub(super) fn class(page: &mut Page, subject: &mut Subject) {
    let class = subject.object;
    page.name(class);
    page.field(0, "IsDefaultClass", if words::is_default_class(class) { "Yes" } else { "No" });
    page.field(0, "Annotations", words::labels(&class["metadata"]["annotations"]));
    page.fields(0, class, "Provisioner=provisioner");
    page.field(0, "Parameters", words::labels(&class["parameters"]));
    page.field(0, "AllowVolumeExpansion", class.get("allowVolumeExpansion").map_or("<unset>", words::capital));
    page.line(0, if class["mountOptions"].is_empty() { "MountOptions:\t<none>" } else { "MountOptions:" });
    class["mountOptions"].items().iter().for_each(|option| page.line(1, go_text(option)));
    page.fields(0, class, "?ReclaimPolicy=reclaimPolicy, ?VolumeBindingMode=volumeBindingMode");
}
