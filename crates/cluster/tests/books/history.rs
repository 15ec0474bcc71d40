//! Seeded random histories of a cluster that is short of room and of quota.

use std::cell::RefCell;
use std::collections::BTreeSet;

use api::time::{MINUTE, SECOND};
use api::{Key, Kind, Object, PatchType, Request, Server};
use podlab_cluster::{Cluster, Preset};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub const QUOTAS: [&str; 2] = ["all", "high"];
/// It outranks every pod and preempts none, so that a pod of it meets the nodes as they are.
pub const PROBE_CLASS: &str = "probe";

const SETUP: &str = "
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: 1}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 2}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: probe}, value: 3, preemptionPolicy: Never}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: boxed}, handler: runc, overhead: {podFixed: {cpu: 250m, memory: 120Mi}}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: all}, spec: {hard:
  {pods: 14, count/pods: 16, requests.cpu: 9, requests.memory: 9Gi, limits.cpu: 20, limits.memory: 17Gi}}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: high}, spec: {hard: {pods: 6, requests.cpu: 5},
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}}";

/// The histories must reach each of these, or they would prove little.
const EXPECTED_TURNS: [&str; 6] =
    ["Succeeded", "Deferred", "Infeasible", "Preempted", "ResizeCompleted", "FailedCreate"];

/// Requests in millicores and Mi. Limits are twice as much.
type Size = (i64, i64);

#[derive(Clone, Debug)]
pub struct Shape {
    /// Each with whether it is a sidecar.
    init: Vec<(Size, bool)>,
    apps: Vec<Size>,
    has_overhead: bool,
    is_sized_as_a_whole: bool,
}

fn resources((cpu, memory): Size) -> String {
    format!(
        "{{requests: {{cpu: {cpu}m, memory: {memory}Mi}}, limits: {{cpu: {}m, memory: {}Mi}}}}",
        cpu * 2,
        memory * 2
    )
}

impl Shape {
    fn spec(&self, class: &str, restart_policy: &str, app_seconds: &str) -> String {
        let container = |name: String, size: Size, seconds: &str, more: &str| {
            format!(
                "{{name: {name}, image: busybox, command: [sleep, '{seconds}'], resources: {}, {more}}}, ",
                resources(size)
            )
        };
        let init = self.init.iter().enumerate().map(|(at, (size, is_sidecar))| match is_sidecar {
            true => container(format!("init{at}"), *size, "infinity", "restartPolicy: Always"),
            false => container(format!("init{at}"), *size, "2", ""),
        });
        let apps = self.apps.iter().enumerate().map(|(at, size)| container(format!("app{at}"), *size, app_seconds, ""));
        let (init, apps): (String, String) = (init.collect(), apps.collect());
        let overhead = if self.has_overhead { "runtimeClassName: boxed," } else { "" };
        let whole = if self.is_sized_as_a_whole { resources((1600, 1600)) } else { "null".into() };
        format!(
            "{{priorityClassName: {class}, restartPolicy: {restart_policy}, terminationGracePeriodSeconds: 5, {overhead}
              resources: {whole}, initContainers: [{init}], containers: [{apps}]}}"
        )
    }

    /// It finishes after a minute.
    pub fn pod(&self, name: &str, class: &str) -> String {
        format!("{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {}}}", self.spec(class, "Never", "60"))
    }

    fn deployment(&self, name: &str, class: &str) -> String {
        format!(
            "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: {name}}}, spec: {{replicas: 2,
              selector: {{matchLabels: {{app: {name}}}}}, template: {{metadata: {{labels: {{app: {name}}}}}, spec: {}}}}}}}",
            self.spec(class, "Always", "infinity")
        )
    }
}

#[derive(Clone, Debug)]
enum Step {
    AddPod(Shape, &'static str),
    AddDeployment(Shape, &'static str),
    AddNode(Size),
    Delete(Kind, Index),
    Scale(Index, i64),
    Resize(Index, Size),
    Cordon(Index, bool),
    Wait(i64),
}

fn shape() -> impl Strategy<Value = Shape> {
    // Steps of 50 make sums that fit exactly.
    let size = || (1..9_i64, 1..9_i64).prop_map(|(cpu, memory)| (cpu * 50, memory * 50));
    let parts =
        (vec((size(), any::<bool>()), 0..3), vec(size(), 1..3), prop::bool::weighted(0.2), prop::bool::weighted(0.1));
    parts.prop_map(|(init, apps, has_overhead, is_sized_as_a_whole)| Shape {
        init,
        apps,
        has_overhead,
        is_sized_as_a_whole,
    })
}

fn step() -> impl Strategy<Value = Step> {
    let (class, index) = (|| select(&["low", "high"][..]), any::<Index>);
    let kinds = vec![Kind::POD, Kind::POD, Kind::POD, Kind::DEPLOYMENT, Kind::NODE];
    prop_oneof![
        4 => (shape(), class()).prop_map(|(shape, class)| Step::AddPod(shape, class)),
        2 => (shape(), class()).prop_map(|(shape, class)| Step::AddDeployment(shape, class)),
        1 => (1..3_i64, 1..3_i64).prop_map(|(cpu, memory)| Step::AddNode((cpu * 1000, memory * 1024))),
        2 => (select(kinds), index()).prop_map(|(kind, at)| Step::Delete(kind, at)),
        2 => (index(), 0..6_i64).prop_map(|(at, replicas)| Step::Scale(at, replicas)),
        4 => (index(), 1..24_i64, 1..12_i64).prop_map(|(at, cpu, memory)| Step::Resize(at, (cpu * 100, memory * 100))),
        1 => (index(), prop::bool::weighted(0.3)).prop_map(|(at, cordon)| Step::Cordon(at, cordon)),
        4 => (1..45_i64).prop_map(Step::Wait),
    ]
}

pub fn creation(yaml: &str) -> Request {
    let object = manifest::read_yaml(yaml).unwrap();
    Request::create(object.kind().unwrap(), "default", object)
}

fn pick(cluster: &Cluster, kind: Kind, at: &Index) -> Option<Key> {
    let keys: Vec<Key> = cluster.store.entries(kind, "").map(|(key, _)| key.clone()).collect();
    (!keys.is_empty()).then(|| at.get(&keys).clone())
}

fn patch(key: Key, spec: &str) -> Request {
    Request::patch(&key, PatchType::Strategic, manifest::read_yaml(&format!("spec: {{{spec}}}")).unwrap())
}

/// `None` if it is no request, or finds no object to work on.
fn request(cluster: &Cluster, name: &str, step: &Step) -> Option<Request> {
    Some(match step {
        Step::AddPod(shape, class) => creation(&shape.pod(name, class)),
        Step::AddDeployment(shape, class) => creation(&shape.deployment(name, class)),
        Step::AddNode((cpu, memory)) => {
            let status = format!("{{allocatable: {{cpu: {cpu}m, memory: {memory}Mi}}}}");
            creation(&format!("{{apiVersion: v1, kind: Node, metadata: {{name: {name}}}, status: {status}}}"))
        }
        Step::Delete(kind, at) => Request::delete(&pick(cluster, *kind, at)?),
        Step::Scale(at, count) => patch(pick(cluster, Kind::DEPLOYMENT, at)?, &format!("replicas: {count}")),
        Step::Cordon(at, is_on) => patch(pick(cluster, Kind::NODE, at)?, &format!("unschedulable: {is_on}")),
        Step::Resize(at, size) => {
            let containers = format!("containers: [{{name: app0, resources: {}}}]", resources(*size));
            patch(pick(cluster, Kind::POD, at)?, &containers).subresource("resize")
        }
        Step::Wait(_) => return None,
    })
}

fn take(cluster: &mut Cluster, name: &str, step: &Step) {
    if let Step::Wait(seconds) = step {
        cluster.advance(seconds * SECOND);
    }
    let Some(request) = request(cluster, name, step) else { return };
    let is_resize = matches!(step, Step::Resize(..));
    match cluster.request(request) {
        // The quota controller learns that a pod has shrunk from its kubelet, or else at its next full count.
        Ok(resized) if is_resize && resized.object["status"]["phase"] == "Pending" => cluster.advance(5 * MINUTE),
        Ok(_) => {}
        Err(refusal) => assert!(is_resize || refusal.message.contains("exceeded quota"), "{refusal:?}"),
    }
}

fn turns(cluster: &Cluster) -> impl Iterator<Item = String> {
    let pods = cluster.store.list(Kind::POD, "");
    let states = pods.flat_map(|pod| [&pod["status"]["phase"], &pod.condition("PodResizePending")["reason"]]);
    states.chain(cluster.store.list(Kind::EVENT, "").map(|event| &event["reason"])).map(|word| word.str().to_owned())
}

/// `check` gets the cluster before and after the step, and the shape of a pod to try on it.
pub fn after_each_step(check: &dyn Fn(&Cluster, &Cluster, &Shape)) {
    let mut start = Cluster::new(Preset::Small, 1);
    for document in SETUP.split("---") {
        start.request(creation(document)).unwrap();
    }
    let seen = RefCell::new(BTreeSet::new());
    let config = Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&vec((step(), shape()), 0..50), |steps| {
        let mut cluster = start.clone();
        for (serial, (step, shape)) in steps.iter().enumerate() {
            let before = cluster.clone();
            take(&mut cluster, &format!("n{serial}"), step);
            check(&before, &cluster, shape);
            seen.borrow_mut().extend(turns(&cluster));
        }
        Ok(())
    });
    outcome.unwrap();
    for turn in EXPECTED_TURNS {
        assert!(seen.borrow().contains(turn), "no history reached {turn}");
    }
}
