//! A node's pods side by side: what they request above what they use, so that a share can be seen to follow a request.

use cluster::kubelet::{Claim, PodUsage};
use session::words::short_name;
use view::{Anchor, Block, Cell, Drawing, Font, Look, Paint, Piece, Shape, Table, Tone};

use super::cast::Group;
use crate::kit::{Canvas, Resource, Scale, text};

const TITLE: i32 = 20;
const BAR: i32 = 18;
const GAP: i32 = 3;
const NAMES: i32 = 62;

/// A shown pod, or all the others.
struct Part {
    name: String,
    paint: Paint,
    claim: Claim,
}

pub fn drawing(canvas: &Canvas, group: &Group, resource: Resource) -> Block {
    let (words, node, width) = (canvas.words, &group.usage, canvas.width);
    let [capacity, spare] = [resource.capacity(node), resource.spare(node)].map(|amount| resource.amount(amount));
    let summary = match resource {
        Resource::Cpu => say!(words, "load-node-cpu", capacity, spare),
        Resource::Memory => say!(words, "load-node-memory", spare, threshold = resource.amount(node.threshold)),
    };
    let is_short = resource.spare(node) < resource.either(node.pods.len() as i64, node.threshold);
    let name = text::fit_name(&group.node, Font::Strong, width / 3);
    let indent = NAMES.max(text::width(&name, Font::Strong) + 8);
    let mut shapes = vec![
        Shape::text(0, 9, name, Font::Strong),
        Shape::text(indent, 9, text::fit(&summary.to_string(), Font::Small, width - indent), Font::Small)
            .tone(if is_short { Tone::Warning } else { Tone::Muted }),
    ];

    let (parts, scale) = (parts(canvas, group, resource), Scale::new((0, resource.capacity(node)), (NAMES, width - 1)));
    for (id, top) in [("load-bar-requests", TITLE), ("load-bar-use", TITLE + BAR + GAP)] {
        let amount = |claim: Claim| if top == TITLE { claim.request } else { claim.used };
        shapes.push(Shape::text(0, top + BAR / 2, words.text(id), Font::Small).tone(Tone::Muted));
        shapes.push(Shape::rect(NAMES, top, width - 1 - NAMES, BAR).paint(Paint::Track));
        let mut sum = 0;
        for part in parts.iter().filter(|part| amount(part.claim) > 0) {
            let (own, key) = (amount(part.claim), format!("{id}:{}", part.name));
            let (left, length, figure) = (scale.at(sum), scale.between(sum, sum + own), resource.amount(own));
            let label = format!("{} {figure}", part.name);
            shapes.push(Shape::rect(left, top, length, BAR).key(&key).paint(part.paint).label(&label));
            let inside = [label, figure].into_iter().find(|inside| text::width(inside, Font::Small) + 4 <= length);
            shapes.extend(inside.map(|inside| {
                Shape::text(left + length / 2, top + BAR / 2, inside, Font::Small)
                    .anchor(Anchor::Middle)
                    .key(key + ":name")
            }));
            sum += own;
        }
    }
    if resource == Resource::Memory && node.threshold > 0 {
        let length = scale.between(0, node.threshold).max(3);
        let zone = Shape::rect(width - 1 - length, TITLE + BAR + GAP, length, BAR).tone(Tone::Bad).look(Look::Hatched);
        shapes.push(zone.label(say!(words, "load-threshold", threshold = resource.amount(node.threshold))));
    }

    let row = |part: &Part| {
        let [request, used] = [part.claim.request, part.claim.used].map(|amount| resource.amount(amount));
        [part.name.clone(), request, used].map(|text| Cell::from(Piece::code(text))).into()
    };
    let table =
        Table { head: words.texts(&["head-pod", "head-request", "head-used"]), rows: parts.iter().map(row).collect() };
    Block::Drawing(Drawing {
        name: "node".into(),
        label: say!(words, "load-node", node = group.node, resource = resource.name()).to_string(),
        width,
        height: TITLE + 2 * (BAR + GAP),
        shapes,
        text: vec![Block::Paragraph(summary), Block::Table(table)],
    })
}

fn parts(canvas: &Canvas, group: &Group, resource: Resource) -> Vec<Part> {
    let mut others =
        Part { name: canvas.words.text("load-others"), paint: Paint::Tone(Tone::Muted), claim: Claim::default() };
    let mut parts = Vec::new();
    for pod @ PodUsage { key, .. } in &group.usage.pods {
        let claim = resource.claim(pod);
        match group.paint(&key.namespace, &key.name) {
            Some(paint) => parts.push(Part { name: short_name(key), paint, claim }),
            None => {
                others.claim.request += claim.request;
                others.claim.used += claim.used;
            }
        }
    }
    parts.extend((others.claim != Claim::default()).then_some(others));
    parts
}
