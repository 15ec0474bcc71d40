//! One minute of two pods on a small node of their own, run by the engine for each combination of request and limit.

use api::time::SECOND;
use api::{Key, Kind};
use cluster::kubelet::{self, Demand, Life, Sample};
use cluster::{Cluster, Preset};
use manifest::{Text, Value, list, object};

use super::usage::filling;
use crate::kit::{MIB, Resource};

/// The neighbour is idle for so long, and then busy for as long.
pub const HALF: i64 = 30 * SECOND;
const START_UP: i64 = 5 * SECOND;
const NODE: &str = "node01";

/// Whether the app states its request, and its limit.
pub const COMBINATIONS: [(bool, bool); 4] = [(false, false), (false, true), (true, true), (true, false)];

#[derive(Clone, Copy, PartialEq)]
pub struct Setup {
    pub resource: Resource,
    /// The time that the samples count from.
    pub start: i64,
    pub demand: i64,
    pub request: i64,
    pub limit: i64,
    /// The neighbour states what the app does, and not a request of its own.
    pub is_twin: bool,
}

pub struct Trial {
    pub capacity: i64,
    pub app: Outcome,
    pub neighbour: Outcome,
}

pub struct Outcome {
    pub samples: Vec<Sample>,
    pub qos: Text,
    pub is_evicted: bool,
}

impl Setup {
    pub fn neighbours_request(&self) -> i64 {
        self.resource.either(1000, 1024 * MIB)
    }

    pub fn run(&self) -> Option<Vec<Trial>> {
        let empty = Cluster::new(Preset::Small, 1);
        COMBINATIONS.into_iter().map(|combination| self.try_on(empty.clone(), combination)).collect()
    }

    fn try_on(&self, mut cluster: Cluster, (has_request, has_limit): (bool, bool)) -> Option<Trial> {
        let resource = self.resource;
        let stated = |amount: i64| {
            let name = resource.name();
            object! { name: resource.amount(amount) }
        };
        let own = object! { "limits": has_limit.then(|| stated(self.limit)), "requests": has_request.then(|| stated(self.request)) };
        let theirs = if self.is_twin {
            own.clone()
        } else {
            object! { "requests": stated(self.neighbours_request()) }
        };
        let (app, neighbour) = (create(&mut cluster, "app", own)?, create(&mut cluster, "neighbour", theirs)?);
        cluster.advance(START_UP);

        let (began, node) = (cluster.now(), kubelet::node_usage(&cluster, NODE)?);
        for (pod, amount) in
            [(&app, self.demand), (&neighbour, resource.either(node.cpu_capacity, filling(&node, self.demand)))]
        {
            let demand =
                resource.either(Demand { cpu: Some(amount), memory: None }, Demand { cpu: None, memory: Some(amount) });
            kubelet::set_demand(&mut cluster, pod, "main", demand);
            cluster.advance(HALF);
        }
        let outcome = |pod: &Key| {
            let (status, usage) = (&cluster.store.get(pod)?["status"], kubelet::usage(&cluster, pod).pop()?);
            let samples = super::chart::since(&usage.samples, began)
                .iter()
                .map(|sample| shifted(sample, self.start - began))
                .collect();
            Some(Outcome { samples, qos: status["qosClass"].text(), is_evicted: status["reason"] == "Evicted" })
        };
        Some(Trial { capacity: resource.capacity(&node), app: outcome(&app)?, neighbour: outcome(&neighbour)? })
    }
}

fn create(cluster: &mut Cluster, name: &str, resources: Value) -> Option<Key> {
    let container = object! { "name": "main", "image": "nginx", "resources": resources };
    let pod = object! {
        "apiVersion": "v1", "kind": "Pod", "metadata": object! { "name": name, "namespace": "default" },
        "spec": object! { "nodeName": NODE, "containers": list![container] },
    };
    cluster.create(Kind::POD, pod).ok().map(|created| Key::of(Kind::POD, &created))
}

fn shifted(sample: &Sample, by: i64) -> Sample {
    let mut shifted = Sample { at: sample.at + by, ..*sample };
    if let Life::Ended { restart_at: Some(at), .. } = &mut shifted.life {
        *at += by;
    }
    shifted
}
