//! One resource of one node. From the left: what is reserved, each pod's request, and what is free. Limits and use
//! run above, and a held pod starts where the requests end.

use api::{Object, Quantity};
use cluster::scheduler::Shortage;
use session::status_word;
use session::words::short_name;
use view::{Anchor, Fill, Font, Look, Paint, Shape, Tone};

use super::POD;
use super::model::{Amounts, Group, Node, size};
use super::waiting::{Held, missing};
use crate::kit::{Canvas, Phrase, Scale, amount_spans, choose, flow, text};

const LANE: i32 = 4;
/// What the lanes of limits and use take above the requests.
const LANES: i32 = 2 * (LANE + 2);

pub struct Bar<'a> {
    pub canvas: &'a Canvas<'a>,
    pub node: &'a Node<'a>,
    pub groups: &'a [Group<'a>],
    pub held: Option<&'a Held<'a>>,
    pub resource: &'a str,
    pub scale: Scale,
    /// Of the lanes.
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

fn shortage<'a>(node: &Node, held: &Held<'a>, resource: &str) -> Option<&'a Shortage> {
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
        shapes.extend(self.lane(Part::Limit, self.top, |amounts| amounts.limits.amount(self.resource)));
        shapes.extend(self.lane(Part::Use, self.top + LANE + 2, |amounts| amounts.used.amount(self.resource)));
        let mut start = Quantity::ZERO;
        for group in self.groups {
            shapes.extend(self.block(group, start));
            start = start + group.amounts.requests.amount(self.resource);
        }
        shapes.extend(self.held.into_iter().flat_map(|held| self.ghost(held)));
        let (edge, bottom) = (self.x(self.node.allocatable.amount(self.resource)), self.top + LANES + self.height);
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
        Shape::rect(self.x(from), self.top + LANES, self.x(to) - self.x(from), self.height)
    }

    fn room(&self) -> Vec<Shape> {
        let (node, resource, left) = (self.node, self.resource, self.scale.places.0);
        let [capacity, reserved, allocatable] =
            [node.capacity.amount(resource), node.reserved(resource), node.allocatable.amount(resource)];
        let label = say!(self.canvas.words, "nodes-room", resource, capacity, reserved, allocatable);
        let kept = Shape::rect(left, self.top + LANES, self.x(Quantity::ZERO) - left, self.height);
        let mut shapes =
            vec![Part::Free.of(self.stretch(Quantity::ZERO, allocatable)).key(self.key("room")).label(&label)];
        shapes.extend((!reserved.is_zero()).then(|| Part::Reserved.of(kept).key(self.key("reserved")).label(&label)));
        shapes
    }

    /// The pods' amounts end to end, so that their sum can be read against the node.
    fn lane(&self, part: Part, y: i32, amount: impl Fn(&Amounts) -> Quantity) -> Vec<Shape> {
        let (mut shapes, mut end) = (Vec::new(), Quantity::ZERO);
        for group in self.groups {
            let from = self.x(end);
            end = end + amount(&group.amounts);
            let width = self.x(end) - from;
            if width > 0 {
                let segment = Shape::rect(from, y, if width > 3 { width - 1 } else { width }, LANE);
                let key = format!("lane{}:{}:{}", part as u8, group.id, self.resource);
                shapes.push(part.of(segment).key(key).label(self.describe(group)));
            }
        }
        shapes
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
        let (left, right, bottom) = (self.x(start), self.x(start + request), self.top + LANES + self.height);
        let block = part.of(self.stretch(start, start + request)).key(&key).label(self.describe(group));
        let spans = amount_spans(self.canvas, first.key, first.pod, "requests", resource);
        let mut shapes = vec![block.at(spans).command(choose(POD, &name))];
        let used = self.x(start + amounts.used.amount(resource).min(request)) - left;
        shapes.extend(
            (used > 0).then(|| Part::Use.of(Shape::rect(left, bottom - LANE, used, LANE)).key(format!("{key}:use"))),
        );
        if self.canvas.chosen(POD) == Some(&name) {
            let ring = self.stretch(start, start + request).tone(Tone::Plain).look(Look::Outline);
            shapes.push(ring.key(format!("{key}:ring")));
        }
        let status = Some(status_word(first.pod)).filter(|status| *status != "Running" && group.count == 1);
        let amount = status.map_or(request.to_string(), |status| format!("{request} · {status}"));
        shapes.extend(self.writing(&key, (left, right), &group.name, &amount));
        shapes
    }

    /// The name and the amount, or as much of them as fits.
    fn writing(&self, key: &str, (left, right): (i32, i32), name: &str, amount: &str) -> Option<Shape> {
        let room = right - left - 8;
        let name = text::fit_name(name, Font::Text, room - text::width(&format!(" · {amount}"), Font::Text));
        let line = if name.is_empty() { text::fit(amount, Font::Text, room) } else { format!("{name} · {amount}") };
        let middle = Shape::text((left + right) / 2, self.top + LANES + self.height / 2, &line, Font::Text);
        (!line.is_empty()).then(|| middle.anchor(Anchor::Middle).key(format!("{key}:text")))
    }

    fn ghost(&self, held: &Held) -> Vec<Shape> {
        let (words, resource, tenant) = (self.canvas.words, self.resource, &held.tenant);
        let Some((start, end)) = held_span(self.node, held, resource) else { return Vec::new() };
        let (name, request) = (short_name(tenant.key), tenant.amounts.requests.amount(resource));
        let spans = amount_spans(self.canvas, tenant.key, tenant.pod, "requests", resource);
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
                shapes.extend(self.writing(&self.key("missing"), outside, "", &label));
            }
        }
        shapes.extend(self.writing(&self.key("held"), inside, &name, &request.to_string()));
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
