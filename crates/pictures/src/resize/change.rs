//! The new amounts that the reader asks for, and the two patches that would bring them about.

use api::resources::{Role, requests};
use api::{Key, Kind, Object, PatchType, Quantity, Request};
use cluster::scheduler;
use manifest::{Value, list, object};
use view::{Block, Button, Command, Field};

use super::RESOURCES;
use super::subject::Subject;
use crate::kit::{Canvas, choose};

const SIDES: [&str; 2] = ["requests", "limits"];

/// A container's `resources`, with only the amounts that are to be set.
pub struct Change(Value);

/// A strategic merge patch.
pub struct Patch {
    key: Key,
    body: Value,
}

/// Each side of each resource.
fn all_amounts() -> impl Iterator<Item = (&'static str, &'static str)> {
    RESOURCES.into_iter().flat_map(|resource| SIDES.map(|side| (side, resource)))
}

fn id(side: &str, resource: &str) -> String {
    format!("resize:{side}.{resource}")
}

fn typed<'a>(canvas: &Canvas<'a>, side: &str, resource: &str) -> Option<&'a str> {
    canvas.chosen(&id(side, resource)).map(str::trim).filter(|typed| !typed.is_empty())
}

/// Until it is typed in, a limit goes along with its request where it would else change the QoS class or be too low.
fn untyped(canvas: &Canvas, subject: &Subject, side: &str, resource: &str) -> Option<Quantity> {
    let own = subject.desired(side, resource)?;
    let request = typed(canvas, "requests", resource).and_then(|typed| Quantity::parse(typed).ok());
    let is_tied = api::qos::class(subject.pod) == api::qos::Class::Guaranteed;
    Some(request.filter(|request| side == "limits" && (is_tied || own < *request)).unwrap_or(own))
}

impl Change {
    /// The error is what was typed and is no amount.
    pub fn read(canvas: &Canvas, subject: &Subject) -> Result<Self, String> {
        let mut resources = object! {};
        for (side, resource) in all_amounts() {
            let typed = typed(canvas, side, resource);
            let parsed =
                typed.map(|typed| Quantity::parse(typed).map_err(|_| typed.chars().take(40).collect::<String>()));
            let wanted = parsed.transpose()?.or_else(|| untyped(canvas, subject, side, resource));
            let templated = subject.templated(canvas.cluster, side, resource);
            let is_resized = subject.pod.generation() > 1 && templated.is_some() && templated != wanted;
            if let Some(wanted) =
                wanted.filter(|_| typed.is_some() || is_resized || wanted != subject.desired(side, resource))
            {
                resources[side][resource] = wanted.into();
            }
        }
        Ok(Self(resources))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a container's `resources` have the new amounts.
    pub fn is_in(&self, resources: &Value) -> bool {
        self.amounts().all(|(side, resource, amount)| Quantity::read(&resources[side][resource]) == Some(amount))
    }

    /// The side, the resource and the new amount.
    pub fn amounts(&self) -> impl Iterator<Item = (&'static str, &'static str, Quantity)> {
        all_amounts().filter_map(|(side, resource)| Some((side, resource, Quantity::read(&self.0[side][resource])?)))
    }

    fn spec(&self, subject: &Subject) -> Value {
        let list = if subject.container.role == Role::App { "containers" } else { "initContainers" };
        let container = object! { "name": subject.container.name(), "resources": &self.0 };
        object! { "spec": object! { list: list![container] } }
    }

    pub fn in_place(&self, subject: &Subject) -> Patch {
        Patch { key: subject.key.clone(), body: self.spec(subject) }
    }

    pub fn rolling(&self, subject: &Subject) -> Option<Patch> {
        let body = object! { "spec": object! { "template": self.spec(subject) } };
        Some(Patch { key: subject.workload.clone()?, body })
    }
}

impl Patch {
    pub fn request(&self) -> Request {
        let request = Request::patch(&self.key, PatchType::Strategic, self.body.clone());
        if self.key.kind == Kind::POD { request.subresource("resize") } else { request }
    }

    pub fn command(&self) -> String {
        let Key { kind, namespace, name } = &self.key;
        let flag = if *kind == Kind::POD { " --subresource resize" } else { "" };
        let (kind, body) = (kind.name().to_lowercase(), manifest::to_json(&self.body));
        format!("kubectl patch {kind} {name} -n {namespace}{flag} -p '{body}'")
    }
}

pub fn fields(canvas: &Canvas, subject: &Subject) -> Vec<Block> {
    let field = |(side, resource): (&str, &str)| {
        let own = untyped(canvas, subject, side, resource).map(|amount| amount.to_string()).unwrap_or_default();
        let field = canvas.field(&id(side, resource), format!("{side}.{resource}"), &own);
        let value = if field.value.is_empty() { own.clone() } else { field.value.clone() };
        Block::Field(Field { value, placeholder: own, ..field })
    };
    all_amounts().map(field).collect()
}

/// Amounts that are likely to end in each of the ways that a resize can. The kubelet decides.
pub fn suggestions(canvas: &Canvas, subject: &Subject) -> Vec<Button> {
    let node = subject.pod["spec"]["nodeName"].str();
    let status = canvas.cluster.store.find(Kind::NODE, "", node).map(|node| &node["status"]);
    let allocatable = status.map_or(0, |status| Quantity::of(&status["allocatable"]["cpu"]).millis());
    let [own, memory] = RESOURCES
        .map(|resource| Quantity::of(&subject.container.status(subject.pod)["resources"]["requests"][resource]));
    let whole = requests(subject.pod).amount("cpu").millis();
    let others = scheduler::ledger(canvas.cluster, node).map_or(0, |sums| sums.cpu.saturating_sub(whole));
    let siblings =
        whole.saturating_sub(subject.desired("requests", "cpu").unwrap_or_default().max(own).millis()).max(0);
    let crowded = allocatable.saturating_sub(others / 2).saturating_sub(siblings);
    let options = [
        ("resize-try-double", "cpu", own.times(2)),
        ("resize-try-crowded", "cpu", Quantity::from_millis(if others > 1 { crowded } else { 0 })),
        ("resize-try-huge", "cpu", Quantity::from_millis(allocatable.saturating_add(allocatable / 4))),
        ("resize-try-memory", "memory", memory.times(2)),
    ];
    let button = |(label, resource, amount): (&str, &str, Quantity)| Button {
        label: say!(canvas.words, label, amount).to_string(),
        command: Command::All(
            all_amounts()
                .map(|field| {
                    let value = if field == ("requests", resource) { amount.to_string() } else { String::new() };
                    choose(&id(field.0, field.1), &value)
                })
                .collect(),
        ),
    };
    options.into_iter().filter(|(.., amount)| *amount > Quantity::ZERO).map(button).collect()
}
