//! Names for versions of a pod template, and the ControllerRevisions in which StatefulSets and DaemonSets keep them.

use api::{Key, Kind, Object};
use manifest::{Text, Value, list, object};

use super::adoption;
use super::client::{self, save};
use super::members::Member;
use crate::Cluster;

pub const POD_LABEL: &str = "controller-revision-hash";

/// In the alphabet and length of Kubernetes' hashes. Their values come from Go's memory layout, and differ.
pub fn template_hash(template: &Value, collisions: i64) -> String {
    let mut hash = 0x811c_9dc5;
    absorb(&mut hash, &list![template, collisions]);
    let letter = |digit: u8| char::from(b"bcdfghjklmnpqrstvwxz2456789"[usize::from(digit) % 27]);
    (hash | 1 << 30).to_string().bytes().map(letter).collect()
}

/// FNV-1a.
fn absorb(hash: &mut u32, value: &Value) {
    let mut feed = |bytes: &[u8]| {
        *hash = bytes.iter().chain(b";").fold(*hash, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193))
    };
    match value {
        Value::Str(text) => feed(text.as_bytes()),
        Value::List(items) => items.iter().for_each(|item| absorb(hash, item)),
        Value::Map(map) => {
            for (key, field) in map.entries() {
                absorb(hash, &key.into());
                absorb(hash, field);
            }
        }
        scalar => feed(&(scalar.int() ^ i64::from(scalar.is_true())).to_le_bytes()),
    }
}

/// `owner-hash`, cut to the length of a name.
pub fn child_name(owner: &Value, hash: &str) -> String {
    format!("{}-{hash}", owner.name().get(..252 - hash.len()).unwrap_or(owner.name()))
}

/// The owner's revisions, oldest first. The last is that of its present template, made or renumbered if need be.
pub fn history(cluster: &mut Cluster, owner: &Value, hash_label: &str) -> Vec<Value> {
    let mut patch = owner["spec"]["template"].clone();
    patch["$patch"] = "replace".into();
    let data = object! { "spec": object! { "template": patch } };
    let mut history = client::owned(cluster, owner.uid(), Kind::CONTROLLER_REVISION);
    if history.is_empty() {
        history = adopt(cluster, owner);
    }
    client::sort_by_number(&mut history, &|revision| revision["revision"].int());
    if history.last().is_some_and(|latest| latest["data"] == data) {
        return history;
    }
    let number = history.last().map_or(0, |latest| latest["revision"].int()).saturating_add(1);
    let mut latest = match history.iter().position(|revision| revision["data"] == data) {
        Some(at) => history.remove(at),
        None => new_revision(cluster, owner, hash_label, data),
    };
    latest.set("revision", number);
    if latest.uid().is_empty() {
        history.push(client::create(cluster, Kind::CONTROLLER_REVISION, latest.clone()).unwrap_or(latest));
    } else {
        save(cluster, Kind::CONTROLLER_REVISION, latest.clone());
        history.push(latest);
    }
    history
}

fn adopt(cluster: &mut Cluster, owner: &Value) -> Vec<Value> {
    let selector = adoption::selector(Kind::STATEFUL_SET, owner);
    let is_stray = |revision: &&Value| revision.controller().is_null() && selector.matches(revision.labels());
    let strays: Vec<Value> =
        cluster.store.list(Kind::CONTROLLER_REVISION, owner.namespace()).filter(is_stray).cloned().collect();
    strays.into_iter().for_each(|revision| adoption::adopt(cluster, Kind::CONTROLLER_REVISION, revision, owner));
    client::owned(cluster, owner.uid(), Kind::CONTROLLER_REVISION)
}

/// The first hash of the template that gives a name not yet taken, and how many were.
pub fn free_hash(cluster: &Cluster, owner: &Value, kind: Kind) -> (String, i64) {
    let mut collisions = owner["status"]["collisionCount"].int();
    loop {
        let hash = template_hash(&owner["spec"]["template"], collisions);
        if cluster.store.get(&Key::new(kind, owner.namespace(), &child_name(owner, &hash))).is_none() {
            return (hash, collisions);
        }
        collisions += 1;
    }
}

fn new_revision(cluster: &Cluster, owner: &Value, hash_label: &str, data: Value) -> Value {
    let (hash, _) = free_hash(cluster, owner, Kind::CONTROLLER_REVISION);
    let mut labels = owner.at("spec.template.metadata.labels").clone();
    labels[hash_label] = (&hash).into();
    object! {
        "apiVersion": "apps/v1", "kind": "ControllerRevision", "data": data,
        "metadata": object! {
            "name": child_name(owner, &hash), "namespace": owner.namespace(), "labels": labels,
            "annotations": &owner["metadata"]["annotations"], "ownerReferences": list![owner.controller_reference()],
        },
    }
}

pub fn template_of(revision: &Value) -> &Value {
    revision.at("data.spec.template")
}

/// Deletes the oldest of the `past` revisions beyond the owner's limit, except those that its pods still run.
pub fn truncate(cluster: &mut Cluster, owner: &Value, past: &[Value], members: &[Member], id: &dyn Fn(&Value) -> Text) {
    let limit = usize::try_from(owner["spec"]["revisionHistoryLimit"].int()).unwrap_or(0);
    if past.len() <= limit {
        return;
    }
    let is_unused = |revision: &&Value| {
        let id = id(revision);
        members.iter().all(|member| member.revision != id)
    };
    for revision in past.iter().filter(is_unused).rev().skip(limit) {
        client::delete(cluster, &Key::of(Kind::CONTROLLER_REVISION, revision));
    }
}
