//! What a kubelet remembers about a pod.

use std::rc::Rc;

use api::resources::{self, Role};
use api::time::Time;
use api::{Key, Object, Quantity};
use manifest::{Path, Text, Value};

use super::fact::{Resources, StopCause};
use super::history::History;
use super::images::Pull;
use super::instance::Instance;
use super::resize::Obstacle;
use super::view::{Demand, Store};
use super::volumes::Volume;

#[derive(Clone)]
pub struct PodRun {
    pub key: Key,
    /// As last seen in the API, or in its file.
    pub pod: Value,
    pub node: Text,
    pub is_static: bool,
    /// Its file has changed or gone.
    pub is_retired: bool,
    pub admitted_at: Time,
    pub stage: Stage,
    pub ip: Option<Text>,
    /// In the order in which they start.
    pub containers: Vec<Container>,
    /// How many of them have had their turn to start.
    pub released: usize,
    pub volumes: Rc<Vec<Volume>>,
    /// The ConfigMaps and Secrets that it names, each with its content if that was immutable when read.
    pub sources: Vec<(Store, Text, Option<Value>)>,
    /// What it has held of them, oldest first.
    pub journal: Rc<Vec<super::journal::Entry>>,
    /// Periodic syncs count from here. Only one that would change something gets a timer.
    pub synced_at: Time,
    pub sync_due: Option<Time>,
    pub ending: Option<Ending>,
    pub resize: Option<Obstacle>,
    /// New resources are allocated, and some container does not have them yet.
    pub is_resizing: bool,
    /// When CPU was last shared out, it got all that its pod-level limit allows.
    pub is_at_cpu_limit: bool,
    /// Its files are put on the node's disk when a process first looks for one.
    pub on_disk: bool,
    /// Counts whatever could change the answer of a probe.
    pub activity: u64,
    pub status_is_stale: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Without a time, it waits for a source to change.
    Mounting {
        retry_at: Option<Time>,
    },
    CreatingSandbox {
        until: Time,
    },
    Running,
    /// Every container has stopped for good, and it holds none of the node's resources.
    Over,
}

#[derive(Clone)]
pub struct Ending {
    /// When whatever is left is killed.
    pub deadline: Time,
    /// The status' reason and message, if the kubelet fails the pod.
    pub failure: Option<(&'static str, String)>,
}

#[derive(Clone)]
pub struct Container {
    pub name: Text,
    /// With the resources that the kubelet has allocated.
    pub spec: Value,
    pub role: Role,
    /// Within `initContainers` or `containers`.
    pub index: usize,
    /// Running or ended.
    pub current: Option<Box<Instance>>,
    pub previous: Option<Rc<Instance>>,
    /// When to try to start it next.
    pub start_at: Option<Time>,
    pub waiting: Option<Waiting>,
    /// A back-off shows only at the sync after the failure.
    pub next_waiting: Option<(Time, Waiting)>,
    /// The delay before its next restart.
    pub back_off: i64,
    pub pull: Pull,
    pub demand: Demand,
    pub history: History,
}

#[derive(Clone, PartialEq)]
pub struct Waiting {
    pub reason: &'static str,
    pub message: String,
}

impl PodRun {
    pub fn new(key: &Key, pod: &Value, is_static: bool, now: Time) -> PodRun {
        PodRun {
            key: key.clone(),
            pod: pod.clone(),
            node: pod["spec"]["nodeName"].text(),
            is_static,
            is_retired: false,
            admitted_at: now,
            stage: Stage::Mounting { retry_at: Some(now) },
            ip: None,
            containers: resources::containers(pod).map(Container::new).collect(),
            released: 0,
            volumes: Rc::default(),
            sources: super::sources::named_by(pod),
            journal: Rc::default(),
            synced_at: now,
            sync_due: None,
            ending: None,
            resize: None,
            is_resizing: false,
            is_at_cpu_limit: false,
            on_disk: false,
            activity: 0,
            status_is_stale: true,
        }
    }

    pub fn spec(&self) -> &Value {
        &self.pod["spec"]
    }

    pub fn position(&self, container: &str) -> Option<usize> {
        self.containers.iter().position(|known| known.name == container)
    }

    pub fn running(&self) -> impl Iterator<Item = (&Container, &Instance)> + Clone {
        self.containers.iter().filter_map(|container| Some((container, container.running()?)))
    }

    pub fn is_active(&self) -> bool {
        self.stage != Stage::Over
    }

    pub fn is_critical(&self) -> bool {
        self.is_static || self.spec()["priority"].int() >= 2_000_000_000
    }

    pub fn hostname(&self) -> &str {
        let spec = self.spec();
        let own = spec["hostname"].as_str().unwrap_or(&self.key.name);
        if spec["hostNetwork"].is_true() { &self.node } else { own.get(..63).unwrap_or(own) }
    }

    /// A pod in the kubelet's messages: `web_default(UID)`.
    pub fn label(&self) -> String {
        format!("{}_{}({})", self.key.name, self.key.namespace, self.pod.uid())
    }

    /// The pod's requests or limits as the kubelet has allocated them.
    pub fn allocated(&self, side: resources::Side) -> resources::ResourceList {
        let own = |wanted: &resources::Container| {
            let spec = self.position(wanted.name()).map_or(wanted.spec, |index| &self.containers[index].spec);
            resources::ResourceList::read(&spec["resources"][side.field()])
        };
        resources::Sum::with(&self.pod, side, &own).total
    }

    /// The earliest time at which something is due. A stopped kubelet leaves only the processes' own times.
    pub fn next_due(&self, is_managed: bool) -> Option<Time> {
        let processes = self.running().filter_map(|(_, instance)| instance.next_due()).min();
        if !is_managed || !self.is_active() {
            return processes;
        }
        let stage = match self.stage {
            Stage::Mounting { retry_at } => retry_at,
            Stage::CreatingSandbox { until } => Some(until),
            Stage::Running | Stage::Over => None,
        };
        let containers = self.containers.iter().flat_map(|container| {
            let probes = container.running().and_then(Instance::next_probe);
            [container.start_at, container.next_waiting.as_ref().map(|(at, _)| *at), probes]
        });
        let own = [stage, self.sync_due, self.active_deadline()];
        containers.chain(own).filter(|_| self.ending.is_none()).chain([processes]).flatten().min()
    }

    pub fn active_deadline(&self) -> Option<Time> {
        Some(self.admitted_at.saturating_add(super::seconds(self.spec()["activeDeadlineSeconds"].as_int()?)))
    }

    pub fn restart_policy<'a>(&'a self, container: &'a Container) -> &'a str {
        match (container.role, self.spec()["restartPolicy"].str()) {
            (Role::Sidecar, _) => "Always",
            (Role::Init, "Always") => "OnFailure",
            (_, policy) => policy,
        }
    }

    /// Whether the container, whose latest instance has ended, is to start again.
    pub fn restarts(&self, container: &Container) -> bool {
        let Some(instance) = container.current.as_ref().filter(|_| self.ending.is_none()) else { return false };
        match (self.restart_policy(container), instance.stopping.map(|stopping| stopping.cause)) {
            ("Always", _)
            | (_, Some(StopCause::ImageChanged | StopCause::Resize))
            | ("OnFailure", Some(StopCause::Probe(_))) => true,
            ("OnFailure", _) => container.exit_code() != Some(0),
            _ => false,
        }
    }
}

impl Container {
    fn new(container: resources::Container) -> Container {
        Container {
            name: container.spec["name"].text(),
            spec: container.spec.clone(),
            role: container.role,
            index: container.index,
            current: None,
            previous: None,
            start_at: None,
            waiting: None,
            next_waiting: None,
            back_off: 0,
            pull: Pull::default(),
            demand: Demand::default(),
            history: History::default(),
        }
    }

    pub fn running(&self) -> Option<&Instance> {
        self.current.as_deref().filter(|instance| instance.exit.is_none())
    }

    pub fn running_mut(&mut self) -> Option<&mut Instance> {
        self.current.as_deref_mut().filter(|instance| instance.exit.is_none())
    }

    pub fn exit_code(&self) -> Option<i32> {
        Some(self.current.as_ref()?.exit.as_ref()?.code)
    }

    pub fn restart_count(&self) -> i64 {
        self.current.as_ref().map_or(0, |instance| instance.attempt)
    }

    pub fn list(&self) -> &'static str {
        if self.role == Role::App { "containers" } else { "initContainers" }
    }

    pub fn path(&self) -> Path {
        Path::new("spec").field(self.list()).index(self.index)
    }
}

impl Resources {
    /// From a container's `resources`. Memory is capped far above any node's, so that sums cannot overflow.
    pub(super) fn read(resources: &Value) -> Resources {
        let cpu = |side: &str| Quantity::of(&resources[side]["cpu"]).millis().clamp(0, MOST_CPU);
        let memory = |side: &str| Quantity::of(&resources[side]["memory"]).units().clamp(0, MOST_MEMORY);
        Resources {
            cpu_request: cpu("requests"),
            cpu_limit: cpu("limits"),
            memory_request: memory("requests"),
            memory_limit: memory("limits"),
        }
    }
}

pub const MOST_CPU: i64 = 10_000_000;
pub const MOST_MEMORY: i64 = 1 << 48;
