//! The annotation by which the next `kubectl apply` knows which fields were removed.

use manifest::Value;

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Stores the object in its own annotation.
pub fn stamp(object: &mut Value) {
    object["metadata"]["annotations"].map_mut().remove(LAST_APPLIED);
    object["metadata"]["annotations"][LAST_APPLIED] = (manifest::to_json(object) + "\n").into();
}
