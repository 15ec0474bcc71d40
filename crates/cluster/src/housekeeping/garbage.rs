//! Deletes objects whose owners are all gone, and carries out orphaning and foreground deletion.

use api::{Key, Object, Propagation, Request};
use manifest::Value;

use crate::{Change, Cluster, Task};

pub(crate) const ORPHAN: &str = "orphan";
pub(crate) const FOREGROUND: &str = "foregroundDeletion";

fn owners(object: &Value) -> &[Value] {
    object["metadata"]["ownerReferences"].items()
}

fn awaits(object: &Value, finalizer: &str) -> bool {
    object.is_terminating() && object["metadata"]["finalizers"].strs().any(|name| name == finalizer)
}

fn dependents(cluster: &Cluster, owner: &Value) -> Vec<Key> {
    cluster.store.owned_by(owner.uid()).map(|(key, _)| key.clone()).collect()
}

pub(super) fn watch(cluster: &mut Cluster, change: &Change) {
    let object = change.object();
    if change.new.is_some() && !change.touches("metadata.ownerReferences") && !object.is_terminating() {
        return;
    }
    let mut due = Vec::new();
    if change.new.is_none() || (awaits(object, FOREGROUND) && change.touches("metadata.finalizers")) {
        due = dependents(cluster, object);
    }
    if change.touches("metadata.ownerReferences") {
        let former = change.old.as_ref().map_or(&[][..], owners).iter();
        let former = former.filter_map(|reference| Key::of_owner(reference, &change.key.namespace));
        due.extend(former.filter(|owner| cluster.store.get(owner).is_some_and(Object::is_terminating)));
        if owners(object)
            .iter()
            .any(|reference| cluster.store.owner(reference, object.namespace()).is_none_or(Object::is_terminating))
        {
            due.push(change.key.clone());
        }
    }
    if awaits(object, ORPHAN) || awaits(object, FOREGROUND) {
        due.push(change.key.clone());
    }
    due.into_iter().for_each(|key| cluster.enqueue(Task::Garbage(key)));
}

pub(crate) fn collect(cluster: &mut Cluster, key: &Key) {
    let Some(object) = cluster.store.get(key).cloned() else { return };
    if awaits(&object, ORPHAN) {
        for dependent in dependents(cluster, &object) {
            keep(cluster, &dependent, "metadata.ownerReferences", &|reference| reference["uid"] != object.uid());
        }
        keep(cluster, key, "metadata.finalizers", &|name| *name != ORPHAN);
    } else if awaits(&object, FOREGROUND) {
        let blocks = |reference: &Value| reference["uid"] == object.uid() && reference["blockOwnerDeletion"].is_true();
        if !cluster.store.owned_by(object.uid()).any(|(_, dependent)| owners(dependent).iter().any(blocks)) {
            keep(cluster, key, "metadata.finalizers", &|name| *name != FOREGROUND);
        }
    } else if !object.is_terminating() && !owners(&object).is_empty() {
        follow_owners(cluster, key, &object);
    }
}

fn follow_owners(cluster: &mut Cluster, key: &Key, object: &Value) {
    let owner = |reference| cluster.store.owner(reference, &key.namespace);
    // An owner of a kind that is not simulated cannot be known to be gone.
    let stands = |reference| {
        Key::of_owner(reference, "").is_none() || owner(reference).is_some_and(|owner| !awaits(owner, FOREGROUND))
    };
    let standing: Vec<Value> = owners(object).iter().filter(|reference| stands(*reference)).cloned().collect();
    if standing.is_empty() {
        let awaited = owners(object).iter().any(|reference| owner(reference).is_some());
        let in_turn = awaited && cluster.store.owned_by(object.uid()).next().is_some();
        let propagation = if in_turn { Propagation::Foreground } else { Propagation::Background };
        let _ = cluster.handle(Request { propagation, ..Request::delete(key) });
    } else {
        keep(cluster, key, "metadata.ownerReferences", &|reference| standing.contains(reference));
    }
}

/// Filters a list of an object's, and drops the field if nothing is left.
pub(crate) fn keep(cluster: &mut Cluster, key: &Key, field: &str, wanted: &dyn Fn(&Value) -> bool) {
    cluster.modify(key, &mut |object| {
        let kept: Value = object.at(field).items().iter().filter(|item| wanted(item)).collect();
        object.set(field, Some(kept).filter(|kept| !kept.is_empty()));
    });
}
