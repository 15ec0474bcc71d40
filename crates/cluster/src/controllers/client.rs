//! What every controller asks of the cluster, in few words.

use api::time::Time;
use api::{Key, Kind, Object, Reason, Status};
use manifest::Value;

use super::{Fact, Task};
use crate::{Cluster, Detail, Event, Source};

pub fn create(cluster: &mut Cluster, kind: Kind, object: Value) -> Result<Value, Status> {
    cluster.create(kind, object).map_err(|refused| refused.status)
}

/// A refusal as an event or a condition quotes it.
pub fn text(status: &Status) -> String {
    if status.reason == Reason::Limit { format!("podlab: limit: {}", status.message) } else { status.message.clone() }
}

/// Writes an object back, unless it has gone meanwhile.
pub fn save(cluster: &mut Cluster, kind: Kind, object: Value) {
    let key = Key::of(kind, &object);
    if cluster.store.get(&key).is_some_and(|stored| *stored != object) {
        cluster.put(&key, object);
    }
}

/// Like [`save`], and raises the generation if the spec has changed.
pub fn update_spec(cluster: &mut Cluster, kind: Kind, mut object: Value) -> Value {
    if cluster.store.get(&Key::of(kind, &object)).is_some_and(|stored| stored["spec"] != object["spec"]) {
        object.set("metadata.generation", object.generation() + 1);
    }
    save(cluster, kind, object.clone());
    object
}

pub fn delete(cluster: &mut Cluster, key: &Key) {
    cluster.delete(key, None);
}

pub fn has_finalizer(object: &Value, finalizer: &str) -> bool {
    object["metadata"]["finalizers"].strs().any(|held| held == finalizer)
}

pub fn remove_finalizer(cluster: &mut Cluster, key: &Key, finalizer: &str) {
    cluster.modify(key, &mut |object| {
        let others = object["metadata"]["finalizers"].strs().filter(|held| *held != finalizer).collect();
        object.set("metadata.finalizers", super::status::nonempty(others));
    });
}

/// The objects of that kind whose controller has this UID.
pub fn owned(cluster: &Cluster, uid: &str, kind: Kind) -> Vec<Value> {
    let dependents =
        cluster.store.owned_by(uid).skip_while(|(key, _)| key.kind < kind).take_while(|(key, _)| key.kind == kind);
    dependents.map(|(_, object)| object).filter(|object| object.controller()["uid"] == uid).cloned().collect()
}

pub fn controller_of(cluster: &Cluster, object: &Value) -> Option<(Key, Value)> {
    Some((Key::of_owner(object.controller(), object.namespace())?, cluster.store.controller_of(object)?.clone()))
}

pub fn enqueue(cluster: &mut Cluster, key: &Key) {
    cluster.enqueue(crate::Task::Controller(Task(key.clone())));
}

pub fn enqueue_where(cluster: &mut Cluster, kind: Kind, namespace: &str, test: &dyn Fn(&Value) -> bool) {
    let keys: Vec<Key> =
        cluster.store.entries(kind, namespace).filter(|(_, object)| test(object)).map(|(key, _)| key.clone()).collect();
    keys.iter().for_each(|key| enqueue(cluster, key));
}

/// Asks for another sync of the object, at the latest then.
pub fn wake_at(cluster: &mut Cluster, key: &Key, time: Option<Time>) {
    if let Some(time) = time {
        cluster.enqueue_at(time, crate::Task::Controller(Task(key.clone())));
    }
}

/// Records a fact, unless it only repeats the last one about its subject.
pub fn record(cluster: &mut Cluster, subject: &Key, fact: Fact) {
    let last = cluster.facts_about(subject).last();
    if !last.is_some_and(|last| matches!(&last.detail, Detail::Controller(last) if *last == fact)) {
        cluster.record(subject, fact);
    }
}

pub fn normal(cluster: &mut Cluster, about: &Value, reason: &str, message: impl AsRef<str>) {
    cluster.event(about, Event::normal(source(about), reason, message.as_ref()));
}

pub fn warning(cluster: &mut Cluster, about: &Value, reason: &str, message: impl AsRef<str>) {
    cluster.event(about, Event::warning(source(about), reason, message.as_ref()));
}

fn source(about: &Value) -> Source<'static> {
    Source::Controller(match about["kind"].str() {
        "Deployment" => "deployment-controller",
        "ReplicaSet" => "replicaset-controller",
        "ReplicationController" => "replication-controller",
        "StatefulSet" => "statefulset-controller",
        "DaemonSet" => "daemonset-controller",
        "Job" => "job-controller",
        "CronJob" => "cronjob-controller",
        "HorizontalPodAutoscaler" => "horizontal-pod-autoscaler",
        "PersistentVolume" | "PersistentVolumeClaim" => "persistentvolume-controller",
        "Pod" => "taint-eviction-controller",
        _ => "controllermanager",
    })
}

/// A stable sort. All lists share the one that sorts the pairs, which keeps the download small.
pub fn sort_by_number<T: Clone>(items: &mut Vec<T>, number: &dyn Fn(&T) -> i64) {
    if items.len() < 2 {
        return;
    }
    let mut order: Vec<(i64, usize)> = items.iter().map(number).zip(0..).collect();
    order.sort_unstable();
    *items = order.iter().map(|(_, at)| items[*at].clone()).collect();
}
