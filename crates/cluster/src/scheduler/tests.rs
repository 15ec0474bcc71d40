use api::resources::{self, ResourceList};
use api::time::{MINUTE, SECOND};
use api::{Key, Kind, Object};
use manifest::Value;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Fact, Obstacle, Preemption};
use crate::controllers::tests::{change, create, pods, workload};
use crate::{Cluster, Detail, Preset};

#[derive(Clone, Debug)]
enum Step {
    Add { cpu: i64, memory: i64, priority: usize, is_loner: bool },
    Delete(usize),
    Cordon(usize, bool),
    Wait(i64),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => (0..7_000_i64, 0..24_i64, 0..3_usize, any::<bool>()).prop_map(|(cpu, memory, priority, is_loner)| Step::Add { cpu, memory, priority, is_loner }),
        1 => (0..20_usize).prop_map(Step::Delete),
        1 => (0..4_usize, any::<bool>()).prop_map(|(node, cordon)| Step::Cordon(node, cordon)),
        1 => (0..40_i64).prop_map(Step::Wait),
    ]
}

fn take(cluster: &mut Cluster, serial: usize, step: &Step) {
    let nth = |cluster: &Cluster, kind, at| cluster.store.entries(kind, "").nth(at).map(|(key, _)| key.clone());
    match *step {
        Step::Add { cpu, memory, priority, is_loner } => {
            let apart = "podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
                [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {loner: 'true'}}}]}";
            let affinity = if is_loner { apart } else { "" };
            create(cluster, &format!(
                "{{apiVersion: v1, kind: Pod, metadata: {{name: p{serial}, labels: {{loner: '{is_loner}'}}}}, spec: {{priorityClassName: c{priority},
                 affinity: {{{affinity}}}, containers: [{{name: app, image: nginx, resources: {{requests: {{cpu: {cpu}m, memory: {memory}Gi}}}}}}]}}}}"
            ));
        }
        Step::Delete(at) => nth(cluster, Kind::POD, at).into_iter().for_each(|pod| cluster.delete(&pod, None)),
        Step::Cordon(at, cordon) => nth(cluster, Kind::NODE, at)
            .into_iter()
            .for_each(|node| change(cluster, &node, "spec.unschedulable", cordon)),
        Step::Wait(seconds) => cluster.advance(seconds * SECOND),
    }
    cluster.settle();
}

/// Whether the node holds these pods, worked out from the stored objects alone.
fn holds(node: &Value, pods: &[&Value]) -> bool {
    let mut used = ResourceList::default();
    pods.iter().for_each(|pod| used.add(&resources::requests(pod)));
    let allocatable = ResourceList::read(&node["status"]["allocatable"]);
    used.entries().iter().all(|(name, amount)| *amount <= allocatable.amount(name))
        && pods.iter().filter(|pod| pod.labels()["loner"] == "true").count() <= 1
}

fn on<'a>(node: &Value, pods: &'a [Value]) -> Vec<&'a Value> {
    pods.iter().filter(|pod| pod["spec"]["nodeName"] == node.name()).collect()
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn never_overfills_a_node_and_leaves_no_pod_waiting_that_fits(steps in proptest::collection::vec(step(), 1..40)) {
        let mut cluster = Cluster::new(Preset::Roomy, 1);
        for value in 0..3 {
            create(&mut cluster, &format!("{{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {{name: c{value}}}, value: {value}}}"));
        }
        for (serial, step) in steps.iter().enumerate() {
            take(&mut cluster, serial, step);
            let pods = pods(&cluster);
            prop_assert!(cluster.store.list(Kind::NODE, "").all(|node| holds(node, &on(node, &pods))));
        }
        // Short of the refresh, which would hide a missed wake-up.
        cluster.advance(2 * MINUTE);
        let pods = pods(&cluster);
        for node in cluster.store.list(Kind::NODE, "").filter(|node| node["spec"]["taints"].is_empty() && !node["spec"]["unschedulable"].is_true()) {
            for waiting in pods.iter().filter(|pod| pod["spec"]["nodeName"].is_null()) {
                prop_assert!(!holds(node, &[on(node, &pods), vec![waiting]].concat()), "{} fits on {}", waiting.name(), node.name());
            }
        }
    }
}

#[test]
fn replicas_spread_over_the_nodes() {
    let mut cluster = Cluster::new(Preset::Roomy, 1);
    create(&mut cluster, &workload("Deployment", "replicas: 9", ""));
    let pods = pods(&cluster);
    let counts: Vec<usize> =
        cluster.store.list(Kind::NODE, "").map(|node| on(node, &pods).len()).filter(|count| *count > 0).collect();
    assert_eq!(counts, [3, 3, 3]);
}

#[test]
fn a_pending_pod_has_each_nodes_obstacle_with_its_amounts() {
    let mut cluster = Cluster::new(Preset::Small, 1);
    create(&mut cluster, &workload("Deployment", "replicas: 3", "resources: {requests: {cpu: 800m}}"));
    let waiting = pods(&cluster).into_iter().find(|pod| pod["spec"]["nodeName"].is_null()).unwrap();
    let fact = cluster.facts_about(&Key::of(Kind::POD, &waiting)).last().unwrap();
    let Detail::Scheduler(Fact::Unschedulable { nodes, preemption, .. }) = &fact.detail else { panic!("no verdict") };
    assert!(
        matches!(&nodes[0].obstacle, Obstacle::Taint { key, .. } if key == "node-role.kubernetes.io/control-plane")
    );
    let Obstacle::Insufficient(shortages) = &nodes[1].obstacle else { panic!("no shortage") };
    assert_eq!(
        [shortages[0].requested, shortages[0].used, shortages[0].allocatable].map(|it| it.millis()),
        [800, 1600, 2000]
    );
    assert!(matches!(preemption, Preemption::Useless { helpless: 1, without_victims: 1, .. }));
}
