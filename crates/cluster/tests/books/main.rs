//! Whatever happens to a cluster, its books are right: quotas, nodes, and the operands of its facts.

#![cfg(test)]

mod history;
mod model;

use std::collections::BTreeMap;

use api::resources::ResourceList;
use api::{Key, Kind, Object, Server};
use manifest::Value;
use podlab_cluster::scheduler::{Fact, Obstacle};
use podlab_cluster::{Cluster, Detail};

use history::{PROBE_CLASS, QUOTAS, Shape, after_each_step};
use model::{RESOURCES, allocatable, allocated, held, millis, pods_on, quota_share, quota_use};

#[test]
fn a_quotas_use_is_the_sum_over_its_live_pods() {
    after_each_step(&|_, cluster, _| {
        for name in QUOTAS {
            let quota = cluster.store.find(Kind::RESOURCE_QUOTA, "default", name).unwrap();
            for (resource, _) in quota["spec"]["hard"].entries() {
                let booked = millis(&quota["status"]["used"][resource.as_str()]);
                assert_eq!(booked, Some(quota_use(cluster, name, resource)), "{resource} of {name}");
            }
        }
    });
}

#[test]
fn no_binding_or_resize_overfills_a_node() {
    after_each_step(&|before, after, _| {
        // Write by write, as a pod that was bound wrongly is gone again once the kubelet has refused it.
        let mut objects: BTreeMap<&Key, &Value> = before.store.all().collect();
        for change in after.store.changes_since(before.store.version()) {
            let Some(object) = &change.new else {
                objects.remove(&change.key);
                continue;
            };
            let name = object["spec"]["nodeName"].str();
            let was_waiting = objects.insert(&change.key, object).is_some_and(|old| old["spec"]["nodeName"].is_null());
            if was_waiting && !name.is_empty() {
                let pods = pods_on(name, objects.values().copied());
                assert_holds(objects[&Key::new(Kind::NODE, "", name)], &pods, |pod, name| held(pod, "requests", name));
            }
        }
        assert!(objects.into_iter().eq(after.store.all()), "some writes were missed");
        for node in after.store.list(Kind::NODE, "") {
            assert_holds(node, &pods_on(node.name(), after.store.list(Kind::POD, "")), allocated);
        }
    });
}

fn assert_holds(node: &Value, pods: &[&Value], share: fn(&Value, &str) -> i128) {
    for resource in RESOURCES {
        let used: i128 = pods.iter().map(|pod| share(pod, resource)).sum();
        assert!(used <= allocatable(node, resource), "{} has too little {resource}", node.name());
    }
}

#[test]
fn the_operands_of_a_fact_give_its_verdict() {
    after_each_step(&|_, cluster, shape: &Shape| {
        let (mut probed, key) = (cluster.clone(), Key::new(Kind::POD, "default", "probe"));
        probed.request(history::creation(&shape.pod("probe", PROBE_CLASS))).ok();
        let facts = probed.facts_about(&key);
        let Detail::Admission(trace) = &facts[0].detail else { panic!("admission left no fact") };
        let pod = &trace.object;

        let [check] = &trace.quotas[..] else { panic!("one quota counts the probe") };
        let mut exceeded = Vec::new();
        for (resource, hard) in check.hard.entries() {
            let (used, asked) = (quota_use(cluster, &check.quota, resource), quota_share(pod, resource));
            let told = |amounts: &ResourceList| millis(&amounts.amount(resource).into()).unwrap();
            assert_eq!([told(&check.used), told(&check.asked)], [used, asked], "{resource}");
            exceeded.extend((used + asked > millis(&(*hard).into()).unwrap()).then(|| resource.clone()));
        }
        assert_eq!(check.exceeded, exceeded);
        assert_eq!(trace.refusal.is_some(), !exceeded.is_empty());

        match facts.get(1).map(|fact| &fact.detail) {
            None => assert!(trace.refusal.is_some(), "the scheduler left no fact"),
            Some(Detail::Scheduler(fact)) => check_verdict(cluster, pod, fact),
            Some(other) => panic!("{other:?} came before the scheduler's verdict"),
        }
    });
}

fn check_verdict(cluster: &Cluster, pod: &Value, fact: &Fact) {
    let shortages = |node: &Value| {
        let others = pods_on(node.name(), cluster.store.list(Kind::POD, ""));
        let operands = |resource| {
            let used = others.iter().map(|other| held(other, "requests", resource)).sum();
            (resource, [held(pod, "requests", resource), used, allocatable(node, resource)])
        };
        let all = RESOURCES.into_iter().map(operands);
        all.filter(|(_, [requested, used, allocatable])| requested + used > *allocatable).collect::<Vec<_>>()
    };
    let is_open = |node: &&Value| node["spec"]["taints"].is_empty() && !node["spec"]["unschedulable"].is_true();
    let open: Vec<&Value> = cluster.store.list(Kind::NODE, "").filter(is_open).collect();
    let fitting: Vec<&str> = open.iter().filter(|node| shortages(node).is_empty()).map(|node| node.name()).collect();
    match fact {
        Fact::Scheduled { node, feasible, .. } => {
            assert!(fitting.contains(&node.as_str()));
            assert_eq!(*feasible, fitting.len());
        }
        Fact::Unschedulable { nodes, .. } => {
            for node in open {
                let obstacle = nodes.iter().find(|ruled_out| ruled_out.node == node.name()).map(|it| &it.obstacle);
                let Some(Obstacle::Insufficient(told)) = obstacle else { panic!("{obstacle:?}") };
                let told = told.iter().map(|short| {
                    let operands = [short.requested, short.used, short.allocatable];
                    (short.resource.as_str(), operands.map(|amount| millis(&amount.into()).unwrap()))
                });
                assert_eq!(told.collect::<Vec<_>>(), shortages(node));
            }
        }
        other => panic!("{other:?}"),
    }
}
