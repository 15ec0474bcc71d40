//! The order in which a kubelet would evict, and the order that decided its last eviction.

use api::{Key, Kind};
use cluster::Detail;
use cluster::kubelet::{Candidate, Fact};
use manifest::Path;
use session::why::ranking_table;
use session::words::short_name;
use view::{Anchor, Block, Drawing, Font, Look, Paint, Shape, Tone};

use super::cast::Group;
use crate::kit::{Canvas, Resource, Scale, legend, swatch, text};

const MOST_ROWS: usize = 8;
const TITLE: i32 = 22;
const ROW: i32 = 38;
const BAR: i32 = 12;
const INDENT: i32 = 20;
const LEAST_WIDTH: i32 = 460;

pub fn drawings(canvas: &Canvas, group: &Group) -> Vec<Block> {
    let (words, mut rankings) = (canvas.words, Vec::new());
    if let Some(fact) = group.eviction
        && let Detail::Kubelet(Fact::Evicted { ranking, .. }) = &fact.detail
    {
        rankings.push((say!(words, "load-ranking-then", time = canvas.clock(fact.time)), ranking));
    }
    if !group.usage.ranking.is_empty() {
        rankings.push((say!(words, "load-ranking-now"), &group.usage.ranking));
    }
    let width = Some(canvas.width / 2 - 16).filter(|half| rankings.len() > 1 && *half >= LEAST_WIDTH);
    let draw = |(title, ranking): (view::Sentence, &Vec<Candidate>)| {
        drawing(canvas, group, title.to_string(), ranking, width.unwrap_or(canvas.width))
    };
    vec![Block::Row(rankings.into_iter().map(draw).collect()), Block::Paragraph(say!(words, "kubelet-ranking"))]
}

fn drawing(canvas: &Canvas, group: &Group, title: String, ranking: &[Candidate], width: i32) -> Block {
    let (words, shown) = (canvas.words, ranking.iter().take(MOST_ROWS));
    let longest = shown.clone().map(|pod| pod.used.max(pod.request)).max().unwrap_or_default();
    let scale = Scale::new((0, longest), (INDENT, if width < canvas.width { width - INDENT } else { width - 1 }));
    let mut shapes = vec![Shape::text(0, 9, text::fit(&title, Font::Strong, width), Font::Strong)];
    let mut top = TITLE;
    for (place, pod) in shown.enumerate() {
        let number = Shape::text(0, top + 8, (place + 1).to_string(), Font::Strong);
        shapes.push(number.tone(if place == 0 && !pod.critical { Tone::Bad } else { Tone::Muted }));
        shapes.extend(row(canvas, group, pod, scale, top));
        top += ROW;
    }

    let entries = vec![
        (swatch().look(Look::Dashed), words.text("load-legend-request")),
        (swatch().look(Look::Solid), words.text("load-legend-within")),
        (swatch().tone(Tone::Bad).look(Look::Hatched), words.text("load-legend-above")),
    ];
    let (key, height) = legend(entries, top, width);
    shapes.extend(key);
    Block::Drawing(Drawing {
        name: "ranking".into(),
        label: title,
        width,
        height,
        shapes,
        text: vec![ranking_table(words, ranking)],
    })
}

/// Its shapes are keyed by the pod, so that it glides to its new place when the order changes.
fn row(canvas: &Canvas, group: &Group, pod: &Candidate, scale: Scale, top: i32) -> Vec<Shape> {
    let (words, key, right) = (canvas.words, Key::new(Kind::POD, &pod.namespace, &pod.name), scale.places.1);
    let memory = |bytes: i64| Resource::Memory.amount(bytes);
    let (tone, standing) = match () {
        () if pod.critical => (Tone::Muted, say!(words, "load-rank-critical")),
        () if pod.used > pod.request => {
            (Tone::Bad, say!(words, "load-rank-above", amount = memory(pod.used - pod.request)))
        }
        () => (Tone::Muted, say!(words, "load-rank-within")),
    };
    let standing = standing.to_string();
    let room = right - INDENT - text::width(&standing, Font::Small) - 8;
    let name = text::fit_name(&short_name(&key), Font::Code, room);
    let indent = text::width(&name, Font::Code) + 8;
    let class = say!(words, "load-rank-class", priority = pod.priority, qos = pod.qos).to_string();
    let class = [class, pod.qos.to_string()].into_iter().find(|class| text::width(class, Font::Small) <= room - indent);

    let bar = |from: i64, to: i64| Shape::rect(scale.at(from), top + 18, scale.at(to) - scale.at(from), BAR);
    let paint = group.paint(&pod.namespace, &pod.name).unwrap_or(Paint::Tone(Tone::Muted));
    let owners = group.actors.iter().filter(|actor| *actor.key == key);
    let request_spans = owners.flat_map(|actor| actor.bound_spans(canvas, "requests", Resource::Memory));
    let figures = say!(words, "load-rank-figures", used = memory(pod.used), request = memory(pod.request));
    let shapes = [
        Shape::text(INDENT, top + 8, name, Font::Code).at(canvas.pod_spans(&key, &Path::new("metadata.name"))),
        Shape::text(INDENT + indent, top + 8, class.unwrap_or_default(), Font::Small).tone(Tone::Muted),
        Shape::text(right, top + 8, standing, Font::Small).anchor(Anchor::End).tone(tone),
        bar(0, pod.used.min(pod.request)).paint(paint).look(Look::Solid).at(request_spans.clone()).label(&figures),
        bar(pod.used, pod.request).look(Look::Dashed).at(request_spans).label(&figures),
        bar(pod.request, pod.used).tone(Tone::Bad).look(Look::Hatched).label(&figures),
    ];
    shapes.into_iter().enumerate().map(|(part, shape)| shape.key(format!("{key}:{part}"))).collect()
}
