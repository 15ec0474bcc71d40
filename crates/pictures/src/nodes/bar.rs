//! One resource of one node. From the left: what is reserved, each pod's request with its use at its foot, and what
//! is free. The limits run above, and a held pod starts where the requests end.

use api::resources::size;
use api::{Object, Quantity};
use cluster::scheduler::Shortage;
use session::status_word;
use session::words::short_name;
use view::{Anchor, Fill, Font, Look, Paint, Shape, Tone};

use super::POD;
use super::model::{Group, Node, nickname};
use super::waiting::{Held, missing};
use crate::kit::{Canvas, Phrase, Scale, choose, flow, text};

const LANE: i32 = 6;
/// What the lane of limits takes above the requests.
const ABOVE: i32 = LANE + 2;

pub struct Bar<'a> {
    pub canvas: &'a Canvas<'a>,
    pub node: &'a Node<'a>,
    pub groups: &'a [Group<'a>],
    pub held: Option<&'a Held<'a>>,
    pub resource: &'a str,
    pub scale: Scale,
    /// Of the limits.
    pub top: i32,
    /// Of the requests.
    pub height: i32,
}

/// Each sort of shape, for the bars and the legend.
#[derive(Clone, Copy)]
pub enum Part {
    Reserved,
    Free,
    Request,
    Daemon,
    Leaving,
    Use,
    /// Use above the request.
    Excess,
    Limit,
    Held,
    Missing,
}

impl Part {
    pub fn of(self, shape: Shape) -> Shape {
        let (paint, look) = match self {
            Self::Reserved => (Paint::Fill(Fill::Used), Look::Hatched),
            Self::Free => (Paint::Track, Look::Tint),
            Self::Request => (Paint::Fill(Fill::App), Look::Tint),
            Self::Daemon => (Paint::Fill(Fill::Sidecar), Look::Tint),
            Self::Leaving => (Paint::Tone(Tone::Warning), Look::Hatched),
            Self::Use => (Paint::Fill(Fill::App), Look::Solid),
            Self::Excess => (Paint::Fill(Fill::Overhead), Look::Solid),
            Self::Limit => (Paint::Fill(Fill::Used), Look::Solid),
            Self::Held => (Paint::Tone(Tone::Warning), Look::Dashed),
            Self::Missing => (Paint::Tone(Tone::Bad), Look::Hatched),
        };
        shape.paint(paint).look(look)
    }
}

/// How far the node's bar would like to reach.
pub fn reach(node: &Node, held: Option<&Held>, resource: &str) -> i64 {
    let wanted = held.and_then(|held| held_span(node, held, resource)).map_or(Quantity::ZERO, |(_, end)| end);
    let total = &node.total;
    let ends = [node.allocatable.amount(resource), total.requests.amount(resource), total.used(resource), wanted];
    // Limits may add up to many times the node, and must not squeeze the rest.
    let limits = total.limits.amount(resource).min(node.allocatable.amount(resource).times(2));
    size(resource, node.reserved(resource) + ends.into_iter().fold(limits, Quantity::max))
}

fn shortage<'a>(node: &Node, held: &'a Held, resource: &str) -> Option<&'a Shortage> {
    held.shortages(node.name()).iter().find(|short| short.resource == resource)
}

/// Where the held pod would lie, if the scheduler got as far as this node's room.
fn held_span(node: &Node, held: &Held, resource: &str) -> Option<(Quantity, Quantity)> {
    let counted = shortage(node, held, resource).map_or(Quantity::ZERO, |short| short.used);
    let start = node.total.requests.amount(resource).max(counted);
    let request = held.tenant.amounts.requests.amount(resource);
    (!held.shortages(node.name()).is_empty() && !request.is_zero()).then_some((start, start + request))
}

impl Bar<'_> {
    /// The shapes, and the `y` below them.
    pub fn draw(&self) -> (Vec<Shape>, i32) {
        let mut shapes = self.room();
        shapes.extend(self.limits());
        let (mut start, mut uses) = (Quantity::ZERO, Vec::new());
        for group in self.groups {
            shapes.extend(self.block(group, start));
            uses.extend(self.used(group, start));
            start = start + group.amounts.requests.amount(self.resource);
        }
        shapes.extend(uses);
        shapes.extend(self.held.into_iter().flat_map(|held| self.ghost(held)));
        let (edge, bottom) = (self.x(self.node.allocatable.amount(self.resource)), self.top + ABOVE + self.height);
        shapes.push(Shape::rule((edge, self.top - 1), (edge, bottom + 2)).tone(Tone::Plain).key(self.key("edge")));
        let (caption, last) =
            flow(&self.key("caption"), &self.caption(), (self.scale.places.0, bottom + 11), self.scale.places);
        shapes.extend(caption);
        (shapes, last + text::LINE / 2)
    }

    fn key(&self, part: &str) -> String {
        format!("{part}:{}:{}", self.node.name(), self.resource)
    }

    /// Where so much of the allocatable ends.
    fn x(&self, amount: Quantity) -> i32 {
        self.scale.at(size(self.resource, self.node.reserved(self.resource) + amount))
    }

    fn stretch(&self, from: Quantity, to: Quantity) -> Shape {
        Shape::rect(self.x(from), self.top + ABOVE, self.x(to) - self.x(from), self.height)
    }

    fn room(&self) -> Vec<Shape> {
        let (node, resource, left) = (self.node, self.resource, self.scale.places.0);
        let [capacity, reserved, allocatable] =
            [node.capacity.amount(resource), node.reserved(resource), node.allocatable.amount(resource)];
        let label = say!(self.canvas.words, "nodes-room", resource, capacity, reserved, allocatable);
        let kept = Shape::rect(left, self.top + ABOVE, self.x(Quantity::ZERO) - left, self.height);
        let mut shapes =
            vec![Part::Free.of(self.stretch(Quantity::ZERO, allocatable)).key(self.key("room")).label(&label)];
        shapes.extend((!reserved.is_zero()).then(|| Part::Reserved.of(kept).key(self.key("reserved")).label(&label)));
        shapes
    }

    /// End to end, so that their sum can be read against the node.
    fn limits(&self) -> Vec<Shape> {
        let (mut shapes, mut end) = (Vec::new(), Quantity::ZERO);
        for group @ Group { first, .. } in self.groups {
            let from = self.x(end);
            end = end + group.amounts.limits.amount(self.resource);
            if self.x(end) > from {
                let segment = Part::Limit.of(Shape::rect(from, self.top, self.x(end) - from, LANE));
                let segment = if self.is_chosen(group) { segment.tone(Tone::Plain) } else { segment };
                let spans = self.canvas.amount_spans(first.key, first.pod, "limits", self.resource);
                shapes.push(
                    segment.key(pod_key(&group.id, self.resource) + ":limit").at(spans).label(self.describe(group)),
                );
            }
        }
        shapes
    }

    /// From the left edge of the pod's block. What is above the request lies a step higher, over its neighbours.
    fn used(&self, group: &Group, start: Quantity) -> Vec<Shape> {
        let [request, used] = [&group.amounts.requests, &group.amounts.used].map(|list| list.amount(self.resource));
        let [left, within, end] = [Quantity::ZERO, used.min(request), used].map(|amount| self.x(start + amount));
        let (key, foot) = (pod_key(&group.id, self.resource), self.top + ABOVE + self.height - LANE);
        let inside = Part::Use.of(Shape::rect(left, foot, within - left, LANE)).key(format!("{key}:use"));
        let beyond =
            Part::Excess.of(Shape::rect(within, foot - LANE + 1, end - within, LANE)).key(format!("{key}:excess"));
        let beyond = beyond.label(self.describe(group)).command(choose(POD, &short_name(group.first.key)));
        [(within > left + 1).then_some(inside), (end > within + 1).then_some(beyond)].into_iter().flatten().collect()
    }

    fn is_chosen(&self, group: &Group) -> bool {
        self.canvas.chosen(POD) == Some(&short_name(group.first.key))
    }

    fn describe(&self, group: &Group) -> String {
        let (words, resource, amounts) = (self.canvas.words, self.resource, &group.amounts);
        let (name, request, used) = (&group.name, amounts.requests.amount(resource), amounts.used(resource));
        let status = status_word(group.first.pod);
        match amounts.limits.get(resource) {
            _ if !is_measured(resource) => format!("{name} · {status} · {resource} {request}"),
            Some(limit) => say!(words, "nodes-block", name, status, resource, request, limit, used).to_string(),
            None => say!(words, "nodes-block-unlimited", name, status, resource, request, used).to_string(),
        }
    }

    fn block(&self, group: &Group, start: Quantity) -> Vec<Shape> {
        let (resource, Group { first, amounts, .. }) = (self.resource, group);
        let request = amounts.requests.amount(resource);
        if request.is_zero() {
            return Vec::new();
        }
        let part = match first.pod.controller()["kind"].str() {
            _ if first.pod.is_terminating() => Part::Leaving,
            "DaemonSet" => Part::Daemon,
            _ => Part::Request,
        };
        let (key, name) = (pod_key(&group.id, resource), short_name(first.key));
        let edges = (self.x(start), self.x(start + request));
        let block = part.of(self.stretch(start, start + request)).key(&key).label(self.describe(group));
        let spans = self.canvas.amount_spans(first.key, first.pod, "requests", resource);
        let mut shapes = vec![block.at(spans).command(choose(POD, &name))];
        if self.is_chosen(group) {
            let ring = self.stretch(start, start + request).tone(Tone::Plain).look(Look::Outline);
            shapes.push(ring.key(format!("{key}:ring")));
        }
        let status = Some(status_word(first.pod)).filter(|status| *status != "Running" && group.count == 1);
        let amount = status.map_or(request.to_string(), |status| format!("{request} · {status}"));
        shapes.extend(self.writing(&key, edges, &[&group.name, &group.nickname], &amount));
        shapes
    }

    /// The amount, after the first of the names that fits beside it.
    fn writing(&self, key: &str, (left, right): (i32, i32), names: &[&str], amount: &str) -> Option<Shape> {
        let room = right - left - 6;
        let lines = names.iter().map(|name| format!("{name} · {amount}"));
        let whole = lines.chain([amount.to_owned()]).find(|line| text::width(line, Font::Text) <= room);
        let line = whole.unwrap_or_else(|| text::fit(names.last().unwrap_or(&""), Font::Text, room));
        let middle = Shape::text((left + right) / 2, self.top + ABOVE + self.height / 2 - 1, &line, Font::Text);
        (!line.is_empty()).then(|| middle.anchor(Anchor::Middle).key(format!("{key}:text")))
    }

    fn ghost(&self, held: &Held) -> Vec<Shape> {
        let (words, resource, tenant) = (self.canvas.words, self.resource, &held.tenant);
        let Some((start, end)) = held_span(self.node, held, resource) else { return Vec::new() };
        let (name, request) = (short_name(tenant.key), tenant.amounts.requests.amount(resource));
        let spans = self.canvas.amount_spans(tenant.key, tenant.pod, "requests", resource);
        let label = say!(words, "nodes-held", name, resource, request);
        let mut shapes = vec![Part::Held.of(self.stretch(start, end)).key(self.key("held")).at(spans).label(label)];
        let mut inside = (self.x(start), self.x(end));
        if let Some(short) = shortage(self.node, held, resource) {
            let edge = short.allocatable.max(start);
            let label = say!(words, "nodes-short-by", amount = missing(short)).to_string();
            shapes.push(Part::Missing.of(self.stretch(edge, end)).key(self.key("missing")).label(&label));
            let outside = (self.x(edge), self.x(end));
            if inside.1 - inside.0 < 4 * (outside.0 - inside.0) {
                inside.1 = outside.0;
                shapes.extend(self.writing(&self.key("missing"), outside, &[], &label));
            }
        }
        let nickname = nickname(self.canvas, tenant.key);
        shapes.extend(self.writing(&self.key("held"), inside, &[&name, &nickname], &request.to_string()));
        shapes
    }

    fn caption(&self) -> Vec<Phrase> {
        let (words, node, resource) = (self.canvas.words, self.node, self.resource);
        let (allocatable, reserved) = (node.allocatable.amount(resource), node.reserved(resource));
        let [requested, limits] = [&node.total.requests, &node.total.limits].map(|list| list.amount(resource));
        let small = |text, tone| Phrase::new(text, Font::Small, tone);
        let mut phrases = vec![
            Phrase::new(resource, Font::Code, Tone::Plain),
            small(say!(words, "nodes-requested", requested, allocatable), Tone::Plain),
        ];
        if is_measured(resource) {
            phrases.push(small(say!(words, "nodes-used", used = node.total.used(resource)), Tone::Muted));
            phrases.extend(match limits > allocatable {
                true => Some(small(say!(words, "nodes-overcommitted", limits), Tone::Warning)),
                false => (!limits.is_zero()).then(|| small(say!(words, "nodes-limits", limits), Tone::Muted)),
            });
            let count = node.tenants.iter().filter(|it| it.amounts.requests.amount(resource).is_zero()).count();
            phrases.extend((count > 0).then(|| small(say!(words, "nodes-no-request", count), Tone::Muted)));
        }
        if !reserved.is_zero() {
            let capacity = node.capacity.amount(resource);
            phrases.push(small(say!(words, "nodes-reserved", capacity, reserved), Tone::Muted));
        }
        phrases
    }
}

/// A pod keeps this key from the queue to its node, and so is seen to go there.
pub fn pod_key(pod: &str, resource: &str) -> String {
    format!("pod:{pod}:{resource}")
}

pub fn is_measured(resource: &str) -> bool {
    matches!(resource, "cpu" | "memory")
}
