//! What the reference cluster cannot record: metrics, provisioning, limits, and the facts behind decisions.

use api::time::{DAY, HOUR, MINUTE, SECOND};
use api::{Key, Kind, Object, Reason, Request, Server};
use manifest::Value;

use super::{Blindness, Fact};
use crate::kubelet::{self, Demand};
use crate::{Cluster, Detail, MAX_PODS, Preset};

pub fn create(cluster: &mut Cluster, yaml: &str) -> Key {
    let object = manifest::read_yaml(yaml).unwrap();
    let kind = object.kind().unwrap();
    Key::of(kind, &cluster.request(Request::create(kind, "default", object)).unwrap().object)
}

pub fn change(cluster: &mut Cluster, key: &Key, field: &str, value: impl Into<Value>) {
    let mut object = cluster.store.get(key).unwrap().clone();
    object.set(field, value);
    cluster.request(Request::update(key.kind, "default", object)).unwrap();
}

/// A workload called `web`, with more fields for its `spec` and for its container.
pub fn workload(kind: &str, spec: &str, container: &str) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: web}}, spec: {{selector: {{matchLabels: {{app: web}}}}, template: \
         {{metadata: {{labels: {{app: web}}}}, spec: {{containers: [{{name: app, image: nginx, {container}}}]}}}}, {spec}}}}}"
    )
}

pub fn pods(cluster: &Cluster) -> Vec<Value> {
    cluster.store.list(Kind::POD, "default").cloned().collect()
}

fn facts(cluster: &Cluster, subject: &Key) -> Vec<Fact> {
    let own = |detail: &Detail| if let Detail::Controller(fact) = detail { Some(fact.clone()) } else { None };
    cluster.facts_about(subject).iter().filter_map(|fact| own(&fact.detail)).collect()
}

fn number(cluster: &Cluster, key: &Key, field: &str) -> i64 {
    cluster.store.get(key).unwrap().at(field).int()
}

const AUTOSCALER: &str = "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 10,
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, behavior: {scaleDown: {stabilizationWindowSeconds: 120}},
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]}}";

fn set_cpu(cluster: &mut Cluster, millicores: i64) {
    for pod in pods(cluster) {
        assert!(kubelet::set_demand(
            cluster,
            &Key::of(Kind::POD, &pod),
            "app",
            Demand { cpu: Some(millicores), memory: None }
        ));
    }
}

#[test]
fn an_autoscaler_follows_utilization_of_requests_and_waits_out_its_window() {
    let mut cluster = Cluster::new(Preset::Roomy, 1);
    let deployment = create(&mut cluster, &workload("Deployment", "replicas: 2", "resources: {requests: {cpu: 200m}}"));
    cluster.advance(MINUTE);
    set_cpu(&mut cluster, 250);
    cluster.advance(MINUTE);
    let autoscaler = create(&mut cluster, AUTOSCALER);
    cluster.advance(15 * SECOND);
    let Some(Fact::Autoscaled(scaling)) = facts(&cluster, &autoscaler).pop() else { panic!("no pass") };
    let reading = &scaling.metrics[0];
    assert_eq!((reading.usage.millis(), reading.requests.unwrap().millis(), reading.value), (500, 400, 125));
    assert_eq!((scaling.desired, number(&cluster, &deployment, "spec.replicas")), (5, 5));

    cluster.advance(10 * SECOND);
    set_cpu(&mut cluster, 10);
    cluster.advance(90 * SECOND);
    assert_eq!(number(&cluster, &deployment, "spec.replicas"), 5);
    cluster.advance(MINUTE);
    assert_eq!(number(&cluster, &deployment, "spec.replicas"), 1);
}

#[test]
fn an_autoscaler_names_the_container_without_a_request() {
    let mut cluster = Cluster::new(Preset::Roomy, 1);
    create(&mut cluster, &workload("Deployment", "", ""));
    let autoscaler = create(&mut cluster, AUTOSCALER);
    cluster.advance(MINUTE);
    let last = facts(&cluster, &autoscaler).pop();
    assert!(
        matches!(last, Some(Fact::AutoscalerBlind(Blindness::MissingRequest { container, .. })) if container == "app")
    );
}

#[test]
fn claims_are_provisioned_on_their_pods_node_and_their_volumes_go_with_them() {
    let mut cluster = Cluster::new(Preset::Roomy, 1);
    let claims = "replicas: 2, persistentVolumeClaimRetentionPolicy: {whenScaled: Delete},
        volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]";
    let set = create(&mut cluster, &workload("StatefulSet", claims, ""));
    cluster.advance(MINUTE);
    assert_eq!((number(&cluster, &set, "status.readyReplicas"), cluster.store.count(Kind::PERSISTENT_VOLUME)), (2, 2));

    let home = pods(&cluster)[0]["spec"]["nodeName"].text();
    change(&mut cluster, &Key::new(Kind::NODE, "", &home), "spec.unschedulable", true);
    cluster.delete(&Key::new(Kind::POD, "default", "web-0"), Some(0));
    cluster.advance(MINUTE);
    assert!(
        pods(&cluster)[0].condition("PodScheduled")["message"]
            .str()
            .contains("2 node(s) didn't match PersistentVolume's node affinity")
    );

    change(&mut cluster, &set, "spec.replicas", 0);
    cluster.advance(2 * MINUTE);
    assert_eq!(cluster.store.count(Kind::PERSISTENT_VOLUME), 0);
}

#[test]
fn the_first_replica_past_a_quota_is_named() {
    let mut cluster = Cluster::new(Preset::Roomy, 1);
    create(&mut cluster, "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 4}}}");
    let set = create(&mut cluster, &workload("ReplicaSet", "replicas: 9", ""));
    assert!(matches!(facts(&cluster, &set)[0], Fact::PodRefused { replica: 5, wanted: 9, .. }));
}

#[test]
fn two_billion_replicas_stop_at_the_pod_limit_under_a_quota_that_allows_them() {
    let mut cluster = Cluster::new(Preset::Small, 1);
    create(&mut cluster, "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {secrets: 4}}}");
    let set = create(&mut cluster, &workload("ReplicaSet", "replicas: 2147483647", "resources: {requests: {cpu: 1}}"));
    assert_eq!(cluster.store.count(Kind::POD), MAX_PODS);
    assert!(matches!(&facts(&cluster, &set)[0], Fact::PodRefused { status, .. } if status.reason == Reason::Limit));
}

#[test]
fn a_workload_past_the_pod_limit_is_refused_before_it_makes_any() {
    let mut cluster = Cluster::new(Preset::Small, 1);
    let key = create(&mut cluster, &workload("ReplicaSet", "replicas: 0", ""));
    let mut set = cluster.store.get(&key).unwrap().clone();
    set.set("spec.replicas", MAX_PODS + 1);
    assert_eq!(cluster.update(Kind::REPLICA_SET, set).unwrap_err().reason, Reason::Limit);
    assert_eq!(cluster.store.count(Kind::POD), 0);
}

#[test]
fn a_settled_cluster_has_no_timers_even_with_pending_pods() {
    let mut cluster = Cluster::new(Preset::Small, 1);
    create(&mut cluster, &workload("Deployment", "replicas: 3", "resources: {requests: {cpu: 1}}"));
    create(&mut cluster, AUTOSCALER);
    cluster.advance(3 * HOUR);
    assert_eq!(cluster.next_timer(), None);
}

#[test]
fn a_cron_job_keeps_a_short_history() {
    let mut cluster = Cluster::new(Preset::Small, 1);
    create(
        &mut cluster,
        "{apiVersion: batch/v1, kind: CronJob, metadata: {name: tick}, spec: {schedule: '@hourly', jobTemplate: {spec: {template:
            {spec: {restartPolicy: Never, containers: [{name: app, image: 'busybox:1.36', command: ['true']}]}}}}}}",
    );
    cluster.advance(DAY + MINUTE);
    assert_eq!((cluster.store.count(Kind::JOB), pods(&cluster).len()), (3, 3));
}

#[test]
fn a_rolling_update_stays_within_its_bounds() {
    for (replicas, surge, unavailable) in [(1, 1, 0), (4, 0, 1), (7, 2, 3), (10, 3, 0), (3, 5, 5)] {
        let mut cluster = Cluster::new(Preset::Roomy, 1);
        let spec = format!(
            "replicas: {replicas}, minReadySeconds: 3, strategy: {{rollingUpdate: {{maxSurge: {surge}, maxUnavailable: {unavailable}}}}}"
        );
        let deployment = create(&mut cluster, &workload("Deployment", &spec, ""));
        cluster.advance(MINUTE);
        change(&mut cluster, &deployment, "spec.template.metadata.labels.version", "2");
        for _ in 0..120 {
            let live: Vec<Value> = pods(&cluster).into_iter().filter(|pod| !pod.is_terminating()).collect();
            let ready = live.iter().filter(|pod| pod.has_condition("Ready")).count();
            assert!(live.len() <= replicas + surge && ready + unavailable >= replicas, "{spec}");
            cluster.advance(SECOND);
        }
        assert_eq!(pods(&cluster).iter().filter(|pod| pod.labels()["version"] == "2").count(), replicas, "{spec}");
        assert_eq!(pods(&cluster).len(), replicas, "{spec}");
    }
}
