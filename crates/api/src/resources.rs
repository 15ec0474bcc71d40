//! What a pod requests and is limited to. Quota, scheduler, kubelet and `describe` all ask here.
//!
//! For each resource:
//!
//! ```text
//! running   = Σ app containers + Σ sidecars
//! init step = that init container + Σ sidecars declared up to it
//! effective = (the pod-level amount, or else the largest of running and the init steps) + overhead
//! ```

use manifest::{Map, Path, Text, Value};

use crate::validation::names;
use crate::{Object, Quantity};

/// Amounts by resource name, in name order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ResourceList(Vec<(Text, Quantity)>);

impl ResourceList {
    pub fn read(map: &Value) -> Self {
        Self(map.entries().iter().map(|(name, amount)| (name.clone(), Quantity::of(amount))).collect())
    }

    pub fn entries(&self) -> &[(Text, Quantity)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    pub fn get(&self, name: &str) -> Option<Quantity> {
        self.position(name).ok().map(|at| self.0[at].1)
    }

    /// Zero if it is missing.
    pub fn amount(&self, name: &str) -> Quantity {
        self.get(name).unwrap_or_default()
    }

    pub fn set(&mut self, name: &str, amount: Quantity) {
        match self.position(name) {
            Ok(at) => self.0[at].1 = amount,
            Err(at) => self.0.insert(at, (Text::new(name), amount)),
        }
    }

    pub fn add(&mut self, other: &Self) {
        for (name, amount) in &other.0 {
            self.set(name, self.get(name).map_or(*amount, |own| own + *amount));
        }
    }

    pub fn subtract(&mut self, other: &Self) {
        for (name, amount) in &other.0 {
            self.set(name, self.amount(name) - *amount);
        }
    }

    /// Raises each amount to the other's, where that is larger.
    pub fn raise_to(&mut self, other: &Self) {
        for (name, amount) in &other.0 {
            if self.get(name).is_none_or(|own| *amount > own) {
                self.set(name, *amount);
            }
        }
    }

    pub fn retain(&mut self, keep: &dyn Fn(&str, Quantity) -> bool) {
        self.0.retain(|(name, amount)| keep(name, *amount));
    }

    /// Gives each amount the format in which it was sent. A missing request is a copy of the limit.
    fn format_as_sent(&mut self, sent: &Value, side: Side) {
        for (name, amount) in &mut self.0 {
            let text = sent[side.field()].get(name).unwrap_or(&sent["limits"][name.as_str()]);
            if let Some(Ok(sent)) = text.as_str().map(Quantity::parse)
                && sent.round_up_to_millis() == *amount
            {
                amount.format = sent.format;
            }
        }
    }

    pub fn to_value(&self) -> Value {
        self.0.iter().cloned().collect::<Map>().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Requests,
    Limits,
}

impl Side {
    pub fn field(self) -> &'static str {
        match self {
            Self::Requests => "requests",
            Self::Limits => "limits",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Init,
    /// An init container with `restartPolicy: Always`.
    Sidecar,
    App,
}

/// A container within its pod.
#[derive(Clone, Copy, Debug)]
pub struct Container<'a> {
    pub spec: &'a Value,
    pub role: Role,
    /// Within `initContainers` or `containers`.
    pub index: usize,
}

impl<'a> Container<'a> {
    pub fn name(&self) -> &'a str {
        self.spec["name"].str()
    }

    /// From the pod's root.
    pub fn path(&self) -> Path {
        Path::new(if self.role == Role::App { "spec.containers" } else { "spec.initContainers" }).index(self.index)
    }

    /// Its entry in the pod's status, or null.
    pub fn status<'p>(&self, pod: &'p Value) -> &'p Value {
        pod["status"][if self.role == Role::App { "containerStatuses" } else { "initContainerStatuses" }]
            .find("name", self.name())
    }
}

/// The containers of a pod or a pod template, in the order in which they start.
pub fn containers(pod: &Value) -> impl Iterator<Item = Container<'_>> + Clone {
    let init = pod["spec"]["initContainers"].items().iter().enumerate().map(|(index, spec)| Container {
        spec,
        index,
        role: if spec["restartPolicy"] == "Always" { Role::Sidecar } else { Role::Init },
    });
    init.chain(pod["spec"]["containers"].items().iter().enumerate().map(|(index, spec)| Container {
        spec,
        index,
        role: Role::App,
    }))
}

/// As the scheduler and the kubelet count it: millicores, bytes or pieces.
pub fn size(resource: &str, amount: Quantity) -> i64 {
    if resource == "cpu" { amount.millis() } else { amount.units() }
}

/// Whether `spec.resources` may state this resource for the pod as a whole.
pub fn is_pod_level(resource: &str) -> bool {
    matches!(resource, "cpu" | "memory") || resource.starts_with("hugepages-")
}

pub(crate) fn is_native(resource: &str) -> bool {
    !resource.contains('/') || resource.contains("kubernetes.io/")
}

/// Whether it is a well-named resource of someone else's, such as `example.com/gpu`.
pub fn is_extended(resource: &str) -> bool {
    !is_native(resource)
        && !resource.starts_with("requests.")
        && names::qualified(&format!("requests.{resource}")).is_empty()
}

/// What one container puts into the sum.
#[derive(Clone, Debug)]
pub struct Operand {
    pub container: Text,
    pub role: Role,
    /// Within `initContainers` or `containers`.
    pub index: usize,
    pub own: ResourceList,
    /// For an init container or sidecar: all that runs while it starts. Empty for an app container.
    pub step: ResourceList,
}

/// A pod's effective requests or limits, with the arithmetic that led to them.
#[derive(Clone, Debug, Default)]
pub struct Sum {
    /// In start-up order.
    pub operands: Vec<Operand>,
    /// App containers and sidecars together.
    pub running: ResourceList,
    /// The largest of `running` and every step.
    pub peak: ResourceList,
    /// Stands in for `peak`, for the resources that it names.
    pub pod_level: ResourceList,
    /// What was added. A limit gets overhead only where there is a limit.
    pub overhead: ResourceList,
    pub total: ResourceList,
}

impl Sum {
    /// From the spec of a pod or a pod template.
    pub fn of(pod: &Value, side: Side) -> Self {
        Self::as_sent(pod, &Value::Null, side)
    }

    /// Like [`Sum::of`], for a pod that is not stored yet. Until then `0.2Gi` is a binary amount and `1e2` has an
    /// exponent, though they print as `214748364800m` and `100`, and so has a sum that starts with them.
    pub fn as_sent(pod: &Value, sent: &Value, side: Side) -> Self {
        Self::build(pod, sent, side, &|container| ResourceList::read(&container.spec["resources"][side.field()]))
    }

    /// Like [`Sum::of`], but a container that is being resized counts with the larger of what it has and what it
    /// wants, or only with what it has if the resize can never fit.
    pub fn held(pod: &Value, side: Side) -> Self {
        Self::held_as_sent(pod, &Value::Null, side)
    }

    /// [`Sum::held`], with the formats of [`Sum::as_sent`].
    pub fn held_as_sent(pod: &Value, sent: &Value, side: Side) -> Self {
        let infeasible = pod.condition("PodResizePending")["reason"] == "Infeasible";
        Self::build(pod, sent, side, &|container| {
            let wanted = &container.spec["resources"][side.field()];
            let status = container.status(pod);
            if container.role == Role::Init || status["resources"].is_null() {
                return ResourceList::read(wanted);
            }
            let mut held = if infeasible { ResourceList::default() } else { ResourceList::read(wanted) };
            held.raise_to(&ResourceList::read(&status["resources"][side.field()]));
            if side == Side::Requests {
                held.raise_to(&ResourceList::read(&status["allocatedResources"]));
            }
            held
        })
    }

    /// The sum over whatever `amounts` says of each container.
    pub fn with(pod: &Value, side: Side, amounts: &dyn Fn(&Container) -> ResourceList) -> Self {
        Self::build(pod, &Value::Null, side, amounts)
    }

    fn build(pod: &Value, sent: &Value, side: Side, amounts: &dyn Fn(&Container) -> ResourceList) -> Self {
        let mut sum = Self::default();
        let (mut sidecars, mut largest_step) = (ResourceList::default(), ResourceList::default());
        for container in containers(pod) {
            let mut own = amounts(&container);
            if sent.is_set() {
                own.format_as_sent(&sent.at_path(&container.path())["resources"], side);
            }
            let mut step = ResourceList::default();
            match container.role {
                Role::App => sum.running.add(&own),
                Role::Sidecar => {
                    sidecars.add(&own);
                    step.add(&sidecars);
                }
                Role::Init => {
                    step.add(&own);
                    step.add(&sidecars);
                }
            }
            largest_step.raise_to(&step);
            sum.operands.push(Operand {
                container: container.spec["name"].text(),
                role: container.role,
                index: container.index,
                own,
                step,
            });
        }
        // The order of additions decides whether a sum is printed in Mi or in M.
        for sidecar in sum.operands.iter().filter(|operand| operand.role == Role::Sidecar) {
            sum.running.add(&sidecar.own);
        }
        sum.peak = sum.running.clone();
        sum.peak.raise_to(&largest_step);
        sum.pod_level = ResourceList::read(&pod["spec"]["resources"][side.field()]);
        sum.pod_level.retain(&|name, _| is_pod_level(name));
        if sent.is_set() {
            sum.format_pod_level(&sent["spec"]["resources"], side);
        }
        sum.total = sum.without_overhead();
        sum.overhead = ResourceList::read(&pod["spec"]["overhead"]);
        sum.overhead.retain(&|name, _| side == Side::Requests || !sum.total.amount(name).is_zero());
        sum.total.add(&sum.overhead);
        sum
    }

    /// An amount that was not sent is a default: the containers' sum if they have one.
    fn format_pod_level(&mut self, sent: &Value, side: Side) {
        self.pod_level.format_as_sent(sent, side);
        for (name, peak) in self.peak.entries() {
            if sent[side.field()][name.as_str()].is_null() && self.pod_level.get(name) == Some(*peak) {
                self.pod_level.set(name, *peak);
            }
        }
    }

    pub fn without_overhead(&self) -> ResourceList {
        let mut amounts = self.peak.clone();
        for (name, amount) in self.pod_level.entries() {
            amounts.set(name, *amount);
        }
        amounts
    }

    /// The init container or sidecar whose start sets the peak, if the running pod needs less.
    pub fn peak_step(&self, resource: &str) -> Option<&Operand> {
        let peak = self.peak.get(resource).filter(|peak| *peak > self.running.amount(resource))?;
        self.operands.iter().find(|operand| operand.step.get(resource) == Some(peak))
    }
}

/// What the pod takes from a node or a quota.
pub fn requests(pod: &Value) -> ResourceList {
    Sum::held(pod, Side::Requests).total
}

pub fn limits(pod: &Value) -> ResourceList {
    Sum::held(pod, Side::Limits).total
}
