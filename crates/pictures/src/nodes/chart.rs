//! The queue of Pending pods, a row for each node, and the legend.

use session::words::short_name;
use view::{Anchor, Drawing, Font, Look, Shape, Tone};

use super::bar::{self, Bar, Part};
use super::model::{self, Node};
use super::moves::Move;
use super::waiting::Waiting;
use super::{NODE, POD, tables};
use crate::kit::{Canvas, Phrase, Scale, choose, flow, legend, swatch, text};

const CHIP: i32 = 22;
const MOST_CHIPS: usize = 8;
const MOST_MARKS: usize = 4;
const GUTTER: i32 = 24;
const LEAST_COLUMN: i32 = 380;

pub struct Chart<'a> {
    pub canvas: &'a Canvas<'a>,
    pub nodes: &'a [Node<'a>],
    pub chosen: Option<&'a Node<'a>>,
    pub waiting: &'a Waiting<'a>,
    pub resources: &'a [String],
    pub moves: &'a [Move],
}

impl Chart<'_> {
    pub fn draw(&self) -> Drawing {
        let canvas = self.canvas;
        let mut shapes = Vec::new();
        let mut y = self.queue(&mut shapes);
        for node in self.nodes {
            y = self.heading(node, y, &mut shapes);
            y = self.bars(node, y, &mut shapes) + 8;
        }
        let (key, height) = legend(self.legend(&shapes), y - 4, canvas.width);
        shapes.extend(key);
        let text = tables::equivalent(canvas, self.nodes, self.waiting, self.resources);
        Drawing {
            name: "nodes".into(),
            label: canvas.words.text("nodes-drawing"),
            width: canvas.width,
            height,
            shapes,
            text,
        }
    }

    fn queue(&self, shapes: &mut Vec<Shape>) -> i32 {
        let (canvas, queue) = (self.canvas, &self.waiting.queue);
        let Some(held) = &self.waiting.held else { return 1 };
        shapes.push(Shape::text(0, 1 + CHIP / 2, "Pending", Font::Strong).tone(Tone::Warning).key("queue"));
        let (mut x, mut y) = (text::width("Pending", Font::Strong) + 10, 1);
        let rest: usize = queue.iter().skip(MOST_CHIPS).map(|(_, count)| count).sum();
        for (key, count) in queue.iter().take(MOST_CHIPS) {
            let name = short_name(key);
            let twins = if *count > 1 { format!(" +{}", count - 1) } else { String::new() };
            let line = text::fit_name(&name, Font::Text, 190) + &twins;
            let width = text::width(&line, Font::Text) + 16;
            if x + width > canvas.width - 1 {
                (x, y) = (1, y + CHIP + 4);
            }
            let id = bar::pod_key(&key.to_string(), self.resources.first().map_or("", String::as_str));
            let look = if held.tenant.key == *key { Look::Tint } else { Look::Dashed };
            let chip = Shape::rect(x, y, width, CHIP).tone(Tone::Warning).look(look).key(&id);
            let spans = canvas.mention(&session::pods::top_owner(canvas.cluster, key)).spans;
            shapes.push(chip.at(spans).label(say!(canvas.words, "nodes-hold", name)).command(choose(POD, &name)));
            let writing = Shape::text(x + width / 2, y + CHIP / 2, line, Font::Text).anchor(Anchor::Middle);
            shapes.push(writing.key(format!("{id}:text")));
            x += width + 6;
        }
        let more =
            (rest > 0).then(|| Phrase::new(say!(canvas.words, "list-more", count = rest), Font::Small, Tone::Muted));
        let (more, last) = flow("queue", more.as_slice(), (x, y + CHIP / 2), (0, canvas.width));
        shapes.extend(more);
        last + CHIP / 2 + 10
    }

    /// The node's name, how it is, and what the held pod found there.
    fn heading(&self, node: &Node, top: i32, shapes: &mut Vec<Shape>) -> i32 {
        let (canvas, name, middle) = (self.canvas, node.name(), top + CHIP / 2);
        let line = text::fit_name(name, Font::Strong, canvas.width / 3);
        let width = text::width(&line, Font::Strong) + 14;
        let is_chosen = self.chosen.is_some_and(|chosen| chosen.key == node.key);
        let button = Shape::rect(1, top, width, CHIP).key(format!("node:{name}")).at(canvas.mention(&node.key).spans);
        let button = if is_chosen { button.tone(Tone::Info) } else { button.look(Look::Outline) };
        shapes.push(button.label(say!(canvas.words, "nodes-choose", name)).command(choose(NODE, name)));
        let writing = Shape::text(1 + width / 2, middle, line, Font::Strong).anchor(Anchor::Middle);
        shapes.push(writing.key(format!("node:{name}:text")));

        let mut phrases = self.waiting.held.as_ref().map(|held| held.verdict(canvas, name)).unwrap_or_default();
        phrases.extend(self.marks(node));
        let (written, last) =
            flow(&format!("about:{name}"), &phrases, (width + 12, middle), (width + 12, canvas.width));
        shapes.extend(written);
        (last + text::LINE / 2).max(top + CHIP) + 3
    }

    fn marks(&self, node: &Node) -> Vec<Phrase> {
        let (words, object) = (self.canvas.words, node.object);
        let small = |text: String, tone| Phrase::new(text, Font::Small, tone);
        let status = model::status(object);
        let tone = if status == "Ready" { Tone::Muted } else { Tone::Warning };
        let count = say!(words, "nodes-pod-count", count = node.tenants.len()).to_string();
        let mut marks = vec![small(status, tone), small(count, Tone::Muted)];
        let taint = |taint: String| small(say!(words, "nodes-mark-taint", taint).to_string(), Tone::Warning);
        marks.extend(model::taints(object).take(MOST_MARKS).map(taint));
        let label = |(key, value)| small(format!("{key}={value}"), Tone::Info);
        marks.extend(model::own_labels(object).filter(|(_, value)| !value.is_empty()).take(MOST_MARKS).map(label));
        let here = self.moves.iter().filter(|it| it.node == node.name());
        marks.extend(here.filter_map(|it| it.mark(self.canvas)).take(2));
        marks
    }

    fn bars(&self, node: &Node, top: i32, shapes: &mut Vec<Shape>) -> i32 {
        let (canvas, held) = (self.canvas, self.waiting.held.as_ref());
        let columns = ((canvas.width + GUTTER) / (LEAST_COLUMN + GUTTER)).min(self.resources.len() as i32).max(1);
        let width = (canvas.width - 2 + GUTTER) / columns - GUTTER;
        let rows = self.resources.len().div_ceil(columns as usize) * self.nodes.len();
        let height = ((canvas.height - 180) / rows.max(1) as i32 - 62).clamp(28, 48);
        let (groups, mut top) = (node.groups(canvas), top);
        for row in self.resources.chunks(columns as usize) {
            let mut bottom = top;
            for (resource, column) in row.iter().zip(0..) {
                let left = 1 + column * (width + GUTTER);
                let scale = Scale::new((0, self.reach(resource)), (left, left + width));
                let (drawn, below) = Bar { canvas, node, groups: &groups, held, resource, scale, top, height }.draw();
                shapes.extend(drawn);
                bottom = bottom.max(below);
            }
            top = bottom + 2;
        }
        top
    }

    /// All nodes share a scale. An absurd request runs off its end, and leaves the nodes large enough to see.
    fn reach(&self, resource: &str) -> i64 {
        let held = self.waiting.held.as_ref();
        let wanted = self.nodes.iter().map(|node| bar::reach(node, held, resource)).max().unwrap_or_default();
        let largest =
            self.nodes.iter().map(|node| api::resources::size(resource, node.capacity.amount(resource))).max();
        largest.filter(|largest| *largest > 0).map_or(wanted, |largest| wanted.min(largest.saturating_mul(3)))
    }

    /// Only what the drawing holds.
    fn legend(&self, shapes: &[Shape]) -> Vec<(Shape, String)> {
        let entries = [
            (Part::Reserved, "nodes-key-reserved"),
            (Part::Free, "nodes-key-free"),
            (Part::Request, "nodes-key-request"),
            (Part::Daemon, "nodes-key-daemon"),
            (Part::Leaving, "nodes-key-leaving"),
            (Part::Use, "nodes-key-use"),
            (Part::Excess, "nodes-key-excess"),
            (Part::Limit, "nodes-key-limit"),
            (Part::Held, "nodes-key-held"),
            (Part::Missing, "nodes-key-missing"),
        ];
        let entries = entries.map(|(part, id)| (part.of(swatch()), self.canvas.words.text(id)));
        let is_drawn =
            |sample: &Shape| shapes.iter().any(|shape| (shape.paint, shape.look) == (sample.paint, sample.look));
        entries.into_iter().filter(|(sample, _)| is_drawn(sample)).collect()
    }
}
