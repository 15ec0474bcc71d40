//! The QoS class: BestEffort if no CPU or memory is stated anywhere, Guaranteed if every container has both
//! limits and equal requests, otherwise Burstable. Zero counts as not stated, and pod-level resources stand in
//! for all containers.

use manifest::{Path, Text, Value};

use crate::Quantity;
use crate::resources::{Role, containers};

pub const RESOURCES: [&str; 2] = ["cpu", "memory"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    BestEffort,
    Burstable,
    Guaranteed,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::BestEffort => "BestEffort",
            Self::Burstable => "Burstable",
            Self::Guaranteed => "Guaranteed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unset,
    RequestOnly,
    /// A limit, and a request that is lower or zero.
    Unequal,
    Equal,
}

/// One resource of one container.
#[derive(Clone, Debug)]
pub struct Cell {
    /// `None` for the pod's own `spec.resources`.
    pub container: Option<(Text, Role)>,
    /// From the pod's root to the `resources` field.
    pub path: Path,
    pub resource: &'static str,
    pub request: Option<Quantity>,
    pub limit: Option<Quantity>,
    pub standing: Standing,
}

#[derive(Clone, Debug)]
pub struct Qos {
    pub class: Class,
    /// CPU and then memory, for each container in start-up order.
    pub cells: Vec<Cell>,
}

impl Qos {
    /// For a pod or a pod template, whose limits have been copied to missing requests.
    pub fn of(pod: &Value) -> Self {
        let mut cells = Vec::new();
        let mut add_row = |container: Option<(Text, Role)>, path: Path, resources: &Value| {
            for resource in RESOURCES {
                let [request, limit] = ["requests", "limits"].map(|side| Quantity::read(&resources[side][resource]));
                let standing = match [request, limit].map(|amount| amount.filter(|amount| *amount > Quantity::ZERO)) {
                    [None, None] => Standing::Unset,
                    [Some(_), None] => Standing::RequestOnly,
                    [request, limit] if request == limit => Standing::Equal,
                    _ => Standing::Unequal,
                };
                cells.push(Cell {
                    container: container.clone(),
                    path: path.clone(),
                    resource,
                    request,
                    limit,
                    standing,
                });
            }
        };
        if pod["spec"]["resources"].is_set() {
            add_row(None, Path::new("spec.resources"), &pod["spec"]["resources"]);
        } else {
            for container in containers(pod) {
                let owner = Some((container.spec["name"].text(), container.role));
                add_row(owner, container.path().field("resources"), &container.spec["resources"]);
            }
        }
        let all = |standing| cells.iter().all(|cell| cell.standing == standing);
        let class = match (all(Standing::Unset), all(Standing::Equal)) {
            (true, _) => Class::BestEffort,
            (_, true) => Class::Guaranteed,
            _ => Class::Burstable,
        };
        Self { class, cells }
    }

    /// The cells that keep the pod from being Guaranteed.
    pub fn shortfalls(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.standing != Standing::Equal)
    }
}

/// The class in the pod's status, or else the one that it would get.
pub fn class(pod: &Value) -> Class {
    let stored = [Class::BestEffort, Class::Burstable, Class::Guaranteed]
        .into_iter()
        .find(|class| pod["status"]["qosClass"] == class.name());
    stored.unwrap_or_else(|| Qos::of(pod).class)
}
