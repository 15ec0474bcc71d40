//! Each curve of use, under its suggested request and limit.

use api::resources::Side;
use view::{Block, Drawing, Font, Look, Paint, Shape, Tone};

use super::suggestion::{Curve, Suggestion};
use super::workload::Target;
use crate::kit::{Canvas, Scale, legend, text};

const GAP: i32 = 32;
const TITLE: i32 = 22;

pub fn draw(canvas: &Canvas, suggestions: &[Suggestion], target: Option<&Target>) -> Drawing {
    let words = canvas.words;
    let width = if canvas.is_narrow() { canvas.width } else { (canvas.width - GAP) / 2 };
    let (mut shapes, mut sentences, mut height) = (Vec::new(), Vec::new(), 0);
    for (place, suggestion) in (0..).zip(suggestions) {
        let (x, y) = if canvas.is_narrow() { (0, height + place * 10) } else { (place * (width + GAP), 0) };
        let (own, bottom) = chart(canvas, suggestion, target, width);
        shapes.extend(own.into_iter().map(|shape| Shape { x: shape.x + x, y: shape.y + y, ..shape }));
        height = height.max(y + bottom);
        let Suggestion { curve: Curve { resource, .. }, request, limit } = suggestion;
        let [usual, peak, request, limit] =
            [request.measured, limit.measured, request.result, limit.result].map(|amount| resource.text(amount));
        let text = say!(words, "sizing-chart-text", resource = resource.name(), usual, peak, request, limit);
        sentences.push(Block::Paragraph(text));
    }
    Drawing {
        name: "use".into(),
        label: words.text("sizing-chart"),
        width: canvas.width,
        height,
        shapes,
        text: sentences,
    }
}

fn chart(canvas: &Canvas, suggestion: &Suggestion, target: Option<&Target>, width: i32) -> (Vec<Shape>, i32) {
    let (words, Suggestion { curve, request, limit }) = (canvas.words, suggestion);
    let (resource, bottom) = (curve.resource, TITLE + (canvas.height / 3).clamp(80, (width / 3).max(80)));
    let now = target.and_then(|target| target.amount(Side::Requests, resource)).map(|amount| resource.of(amount));
    let up = Scale::new((0, limit.result.max(now.unwrap_or_default())), (bottom, TITLE));
    let right = width - text::width(&format!("request {}", resource.text(limit.result)), Font::Text) - 8;
    let level = |amount: i64| Shape::rule((0, up.at(amount)), (right, up.at(amount)));

    let points = outline(curve, up, right);
    let edge = Shape::line(points.clone()).look(Look::Outline);
    let area = Shape::area(points).tone(Tone::Muted);
    let [usual, peak] = [request.measured, limit.measured].map(|amount| resource.text(amount));
    let mut entries = vec![(area.clone(), say!(words, "sizing-legend-use", usual, peak).to_string())];
    let mut shapes = vec![Shape::text(0, 8, resource.name(), Font::Strong), level(0).paint(Paint::Track), area, edge];
    if let Some(now) = now {
        let line = level(now).look(Look::Dashed).key(format!("{}:now", resource.name()));
        entries.push((line.clone(), say!(words, "sizing-legend-now", amount = resource.text(now)).to_string()));
        shapes.push(line.at(target.and_then(|target| target.span(canvas, Side::Requests, resource))));
    }
    // The labels keep a line apart, however close the amounts are.
    let limit_label = up.at(limit.result).min(bottom - 6 - text::LINE);
    let request_label = up.at(request.result).max(limit_label + text::LINE).min(bottom - 6);
    for (name, side, amount, y, tone) in [
        ("limit", Side::Limits, limit.result, limit_label, Tone::Bad),
        ("request", Side::Requests, request.result, request_label, Tone::Info),
    ] {
        let (key, span) =
            (format!("{}:{name}", resource.name()), target.and_then(|it| it.span(canvas, side, resource)));
        let label = Shape::text(right + 6, y, format!("{name} {}", resource.text(amount)), Font::Text);
        shapes.push(label.tone(tone).key(format!("{key}:label")).at(span));
        shapes.push(level(amount).look(Look::Solid).tone(tone).key(key).at(span));
    }
    let (explained, below) = legend(entries, bottom + 4, width);
    shapes.extend(explained);
    (shapes, below)
}

/// Steps that are narrower than a unit are drawn as one, at their highest, so that no peak is lost.
fn outline(curve: &Curve, up: Scale, width: i32) -> Vec<(i32, i32)> {
    let along = Scale::new((0, curve.length()), (0, width));
    let (mut points, mut elapsed, mut left, mut highest) = (vec![(0, up.at(0))], 0, 0, 0);
    for (length, amount) in &curve.steps {
        (elapsed, highest) = (elapsed + length, highest.max(*amount));
        let right = along.at(elapsed);
        if right > left {
            points.extend([(left, up.at(highest)), (right, up.at(highest))]);
            (left, highest) = (right, 0);
        }
    }
    points.push((width, up.at(0)));
    points
}
