//! Which volumes a claim can bind to.

use api::{Kind, Object, Quantity, Selector};
use manifest::Value;

use super::class_name;
use crate::Store;
use crate::controllers::{Mismatch, client};

pub fn capacity(volume: &Value) -> Quantity {
    Quantity::of(volume.at("spec.capacity.storage"))
}

pub fn request(claim: &Value) -> Quantity {
    Quantity::of(claim.at("spec.resources.requests.storage"))
}

/// Whether the volume's `claimRef` is this claim, or is waiting for one of its name.
pub fn is_reserved_for(volume: &Value, claim: &Value) -> bool {
    let reference = &volume["spec"]["claimRef"];
    reference["name"] == claim.name()
        && reference["namespace"] == claim.namespace()
        && ["", claim.uid()].contains(&reference["uid"].str())
}

pub fn mismatch(volume: &Value, claim: &Value) -> Option<Mismatch> {
    let (offer, want) = (&volume["spec"], &claim["spec"]);
    let is_reserved = is_reserved_for(volume, claim);
    let is_unnamed = want["volumeName"].is_empty();
    Some(if offer["claimRef"].is_set() && !is_reserved {
        Mismatch::Taken
    } else if volume.is_terminating() {
        Mismatch::Terminating
    } else if capacity(volume) < request(claim) {
        Mismatch::TooSmall { capacity: capacity(volume), requested: request(claim) }
    } else if !is_reserved && class_name(volume) != class_name(claim) {
        Mismatch::Class { class: class_name(volume).into() }
    } else if offer["volumeMode"] != want["volumeMode"] {
        Mismatch::VolumeMode
    } else if !want["accessModes"].items().iter().all(|mode| offer["accessModes"].items().contains(mode)) {
        Mismatch::AccessModes
    } else if !is_reserved
        && is_unnamed
        && want["selector"].is_set()
        && !Selector::from_label_selector(&want["selector"]).matches(volume.labels())
    {
        Mismatch::Labels
    } else {
        return None;
    })
}

/// The best first: one reserved for the claim, then the fewest access modes, then the smallest.
pub fn fitting(store: &Store, claim: &Value) -> Vec<Value> {
    let mut volumes =
        store.list(Kind::PERSISTENT_VOLUME, "").filter(|volume| mismatch(volume, claim).is_none()).cloned().collect();
    client::sort_by_number(&mut volumes, &|volume| capacity(volume).units());
    client::sort_by_number(&mut volumes, &|volume| {
        if is_reserved_for(volume, claim) { 0 } else { volume["spec"]["accessModes"].strs().map(|_| 1).sum() }
    });
    volumes
}
