//! A large cluster at a glance: a tile for each node, filled as far as its fullest resource.

use api::resources::size;
use api::{Object, Quantity};
use cluster::scheduler::{self, Obstacle};
use manifest::Value;
use view::{Block, Drawing, Fill, Look, Paint, Shape, Tone};

use super::NODE;
use super::model;
use super::waiting::Held;
use crate::kit::{Canvas, choose, legend, swatch};

/// A node is nearly full from this percentage on.
const NEARLY_FULL: i64 = 90;

/// `page` are the nodes that are drawn in full.
pub fn draw(canvas: &Canvas, nodes: &[&Value], page: &[&Value], held: Option<&Held>) -> Drawing {
    let words = canvas.words;
    let pitch = if nodes.len() <= 60 { 28 } else { 16 };
    let (side, columns) = (pitch - 4, (canvas.width - 1) / pitch);
    let (mut shapes, mut top, mut full, mut unwell) = (Vec::new(), 0, 0_usize, 0_usize);
    for (node, place) in nodes.iter().zip(0..) {
        let (name, status, [cpu, memory]) = (node.name(), model::status(node), percentages(canvas, node));
        let left = 2 + place % columns * pitch;
        top = 2 + place / columns * pitch;
        let tile = Shape::rect(left, top, side, side);
        let tile = match held.and_then(|held| held.obstacle(name)) {
            _ if status != "Ready" => tile.tone(Tone::Warning).look(Look::Hatched),
            Some(Obstacle::Insufficient(_)) | None => tile.paint(Paint::Track),
            Some(_) => tile.tone(Tone::Bad).look(Look::Dashed),
        };
        let label = say!(words, "nodes-tile", name, status, cpu, memory);
        shapes.push(tile.label(label).command(choose(NODE, name)));
        let level = (cpu.max(memory).clamp(0, 100) as i32 * side + 99) / 100;
        let level = (level > 0).then(|| Shape::rect(left + 2, top + side - level, side - 4, level));
        shapes.extend(level.map(|level| level.fill(Fill::App).look(Look::Solid)));
        if page.iter().any(|shown| shown.name() == name) {
            shapes.push(Shape::rect(left - 1, top - 1, side + 2, side + 2).tone(Tone::Plain).look(Look::Outline));
        }
        full += usize::from(cpu.max(memory) >= NEARLY_FULL);
        unwell += usize::from(status != "Ready");
    }

    let mut entries = vec![
        (swatch().fill(Fill::App).look(Look::Solid), words.text("nodes-key-level")),
        (swatch().tone(Tone::Plain).look(Look::Outline), words.text("nodes-key-shown")),
    ];
    entries.extend(
        (unwell > 0).then(|| (swatch().tone(Tone::Warning).look(Look::Hatched), words.text("nodes-key-unwell"))),
    );
    entries.extend(held.map(|_| (swatch().tone(Tone::Bad).look(Look::Dashed), words.text("nodes-key-barred"))));
    let (key, height) = legend(entries, top + pitch, canvas.width);
    shapes.extend(key);
    let summary = say!(words, "nodes-census", nodes = nodes.len(), full, percent = NEARLY_FULL, unwell);
    Drawing {
        name: "overview".into(),
        label: words.text("nodes-overview"),
        width: canvas.width,
        height,
        shapes,
        text: vec![Block::Paragraph(summary)],
    }
}

/// How much of the allocatable CPU and memory is requested.
fn percentages(canvas: &Canvas, node: &Value) -> [i64; 2] {
    let (cpu, memory) = scheduler::ledger(canvas.cluster, node.name()).map_or((0, 0), |sums| (sums.cpu, sums.memory));
    [("cpu", cpu), ("memory", memory)].map(|(resource, requested)| {
        let allocatable = size(resource, Quantity::of(&node["status"]["allocatable"][resource]));
        requested.saturating_mul(100).checked_div(allocatable).unwrap_or_default()
    })
}
