//! Brings what runs in line with what is wanted.

use std::rc::Rc;

use api::resources::Side;
use api::time::SECOND;
use api::{Key, Object};
use manifest::Value;

use super::fact::{Fact, StopCause};
use super::pod::{PodRun, Stage};
use super::view::{Reference, Store};
use super::worker::{Worker, with_pod};
use super::{admission, lifecycle, probes, resize, start, status, stop, volumes};
use crate::{Cluster, machines};

/// How long the runtime takes to make a pod's sandbox.
const SANDBOX_TIME: i64 = SECOND / 2;
/// A pod whose sync failed is synced again after so long.
pub const RETRY_PERIOD: i64 = 10 * SECOND;

pub fn reconcile(cluster: &mut Cluster, key: &Key) {
    let from_file = machines::static_pod(cluster, key).cloned();
    let is_static = from_file.is_some();
    let is_bound = |pod: &&Value| !pod["spec"]["nodeName"].is_empty() && !machines::is_mirror(pod);
    let wanted = from_file.or_else(|| cluster.store.get(key).filter(is_bound).cloned());
    if let Some(run) = cluster.kubelet.pods.get(key) {
        let is_managed = machines::is_managed(cluster, &run.node);
        if let Some(pod) = wanted.as_ref().filter(|pod| pod.uid() == run.pod.uid() && !run.is_retired) {
            return with_pod(cluster, key, &mut |worker| {
                if is_managed {
                    update(worker, pod)
                }
            });
        }
        // A static pod stops gracefully before its successor starts. Any other was deleted by force.
        with_pod(cluster, key, &mut |worker| match (worker.run.is_static, is_managed) {
            (true, false) => {}
            (true, true) => {
                worker.run.is_retired = true;
                stop::end_pod(worker, None, None);
            }
            (false, _) => stop::abandon(worker),
        });
        if cluster.kubelet.pods.get(key).is_some_and(|run| run.is_active()) {
            return;
        }
        cluster.kubelet.pods.remove(key);
    }
    match wanted {
        Some(pod) if machines::is_managed(cluster, pod["spec"]["nodeName"].str()) => {
            adopt(cluster, key, &pod, is_static)
        }
        Some(_) => {}
        None => machines::drop_mirror(cluster, key),
    }
}

fn adopt(cluster: &mut Cluster, key: &Key, pod: &Value, is_static: bool) {
    let run = PodRun::new(key, pod, is_static, cluster.now());
    let requests = run.allocated(Side::Requests);
    if pod.is_finished() {
        if pod.is_terminating() {
            status::release(cluster, key);
        }
    } else if pod.is_terminating() || admission::admit(cluster, &run, &requests) {
        super::node::add(cluster, &run, &requests);
        cluster.kubelet.pods.insert(key.clone(), Rc::new(run));
        with_pod(cluster, key, &mut |worker| update(worker, pod));
    }
}

fn update(worker: &mut Worker, pod: &Value) {
    let (known, metadata) = (&worker.run.pod["metadata"], &pod["metadata"]);
    let differs = |field: &str| known[field] != metadata[field];
    let has_changed = worker.run.pod["spec"] != pod["spec"] || differs("labels") || differs("annotations");
    worker.run.status_is_stale |= has_changed || differs("generation") || pod["spec"]["readinessGates"].is_set();
    worker.run.pod = pod.clone();
    if pod.is_terminating() {
        worker.run.status_is_stale |= !worker.run.is_active();
        return stop::end_pod(worker, pod["metadata"]["deletionGracePeriodSeconds"].as_int(), None);
    }
    if !has_changed || worker.run.ending.is_some() {
        return;
    }
    for (index, wanted) in api::resources::containers(pod).enumerate().take(worker.run.containers.len()) {
        let now = worker.now;
        let container = worker.container(index);
        if container.spec["image"] != wanted.spec["image"] {
            container.spec["image"] = wanted.spec["image"].clone();
            (container.back_off, container.pull, container.next_waiting) = Default::default();
            container.start_at = (container.waiting.is_some() || container.start_at.is_some()).then_some(now);
            stop::stop_container(worker, index, StopCause::ImageChanged);
        }
    }
    resize::allocate(worker);
    if worker.run.stage == Stage::Running {
        worker.run.sync_due = Some(worker.now);
    }
}

pub fn sync(worker: &mut Worker) {
    lifecycle::run_processes(worker);
    if !machines::is_managed(worker.cluster, &worker.run.node) {
        return;
    }
    if worker.run.ending.is_none() {
        manage(worker);
        lifecycle::run_processes(worker);
        end_if_due(worker);
    }
    if worker.run.ending.is_some() && worker.run.is_active() {
        stop::wind_down(worker);
    }
    status::publish(worker);
}

fn manage(worker: &mut Worker) {
    let now = worker.now;
    match worker.run.stage {
        Stage::Mounting { retry_at: Some(at) } if at <= now => {
            let is_mounted = volumes::sync(worker);
            worker.run.stage = if is_mounted {
                Stage::CreatingSandbox { until: now + SANDBOX_TIME }
            } else {
                Stage::Mounting { retry_at: None }
            };
        }
        Stage::CreatingSandbox { until } if until <= now => {
            worker.run.ip = Some(super::node::give_address(worker.cluster, worker.run));
            (worker.run.stage, worker.run.status_is_stale) = (Stage::Running, true);
        }
        _ => {}
    }
    if worker.run.stage == Stage::Running {
        if worker.run.sync_due.is_some_and(|due| due <= now) {
            volumes::sync(worker);
        }
        resize::actuate(worker);
        start::start_due(worker);
        probes::probe_due(worker);
        start::start_due(worker);
    }
}

fn end_if_due(worker: &mut Worker) {
    if worker.run.active_deadline().is_some_and(|deadline| deadline <= worker.now) {
        let message = "Pod was active on the node longer than the specified deadline";
        worker.report(None, "DeadlineExceeded", message);
        worker.record(Fact::DeadlineExceeded { seconds: worker.run.spec()["activeDeadlineSeconds"].int() });
        stop::end_pod(worker, None, Some(("DeadlineExceeded", message.into())));
    } else if status::has_run_its_course(worker.run) {
        stop::end_pod(worker, None, None);
    } else if worker.run.on_disk {
        super::eviction::check_volumes(worker);
    }
}

pub fn source_changed(cluster: &mut Cluster, source: &Key) {
    let store = [Store::ConfigMap, Store::Secret].into_iter().find(|store| store.kind() == source.kind);
    let reads = |run: &PodRun| match store {
        Some(store) => run.sources.iter().any(|(kind, name, _)| *kind == store && *name == source.name),
        None => run.stage == Stage::Mounting { retry_at: None },
    };
    let is_concerned = |run: &PodRun| run.key.namespace == source.namespace && run.ending.is_none() && reads(run);
    let readers: Vec<Key> = cluster.kubelet.pods_where(&is_concerned).map(|run| run.key.clone()).collect();
    for key in readers {
        with_pod(cluster, &key, &mut |worker| {
            retry_mounts(worker);
            let retry_at = super::next_tick(worker.run.synced_at + RETRY_PERIOD, RETRY_PERIOD, worker.now);
            for container in &mut worker.run.containers {
                if container.waiting.as_ref().is_some_and(|waiting| waiting.reason == start::CONFIG_ERROR) {
                    container.start_at = Some(retry_at);
                }
            }
            if let (Some(store), false) = (store, matches!(worker.run.stage, Stage::Mounting { .. })) {
                volumes::source_changed(worker, &Reference { store, name: source.name.clone(), key: None });
            }
        });
    }
}

pub fn retry_mounts(worker: &mut Worker) {
    if let Stage::Mounting { retry_at } = &mut worker.run.stage {
        *retry_at = Some(volumes::next_retry(worker.run.admitted_at, worker.now));
    }
}
