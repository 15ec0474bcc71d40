//! A node's allocatable CPU and memory as two bars, divided among its pods.

use manifest::Path;
use view::{Anchor, Block, Drawing, Fill, Font, Look, Paint, Shape};

use super::fit::Fit;
use crate::kit::{Canvas, Scale, legend, swatch, text};

const TITLE: i32 = 18;
const BAR: i32 = 30;
const MOST_BLOCKS: i64 = 110;

pub fn draw(canvas: &Canvas, fit: &Fit) -> Drawing {
    let words = canvas.words;
    let styled = |paint: Paint, look: Look| swatch().paint(paint).look(look);
    let kinds = [
        (styled(Paint::Fill(Fill::Sidecar), Look::Tint), words.text("sizing-daemons")),
        (styled(Paint::Fill(Fill::Used), Look::Tint), words.text("sizing-others")),
        (styled(Paint::Fill(Fill::Asked), Look::Tint), words.text("sizing-replica")),
        (styled(Paint::Fill(Fill::Used), Look::Dashed), words.text("sizing-kept")),
    ];
    let [daemons, others, replica, kept] = &kinds;
    let spans_of = |are_daemons: bool| -> Vec<_> {
        let pods = fit.neighbours.iter().filter(|pod| pod.is_daemon == are_daemons);
        pods.flat_map(|pod| canvas.mention(&session::pods::top_owner(canvas.cluster, pod.key)).spans).collect()
    };
    let own = Vec::from_iter(fit.workload.and_then(|it| canvas.span_in(it.key, &Path::new("metadata.name"))));
    let (mut shapes, mut sentences, mut y) = (Vec::new(), Vec::new(), 0);
    for division in &fit.divisions {
        let (resource, blocks) = (division.resource, fit.replicas.min(MOST_BLOCKS));
        let along = Scale::new((0, division.allocatable), (1, canvas.width - 1));
        let mut parts = vec![("daemons".to_owned(), daemons, division.daemons, spans_of(true))];
        parts.push(("others".into(), others, division.others, spans_of(false)));
        parts.extend((0..blocks).map(|place| (place.to_string(), replica, division.each, own.clone())));
        parts.push(("kept".into(), kept, division.free - division.each * blocks, Vec::new()));
        let title = format!("{} {}", resource.name(), resource.text(division.allocatable));
        shapes.push(Shape::text(0, y + TITLE / 2 - 1, title, Font::Strong));
        let mut reached = 0_i64;
        for (key, (sample, name), amount, spans) in parts {
            let (left, figure) = (along.at(reached), resource.text(amount));
            reached = reached.saturating_add(amount);
            let (width, key, label) =
                (along.at(reached) - left, format!("{}:{key}", resource.name()), format!("{name} {figure}"));
            if width == 0 {
                continue;
            }
            let block = Shape::rect(left, y + TITLE, (width - 2).max(1), BAR).paint(sample.paint).look(sample.look);
            shapes.push(block.key(&key).at(spans).label(&label));
            let caption = [label, figure].into_iter().find(|caption| text::width(caption, Font::Text) + 8 <= width);
            let caption =
                caption.map(|caption| Shape::text(left + width / 2, y + TITLE + BAR / 2, caption, Font::Text));
            shapes.extend(caption.map(|caption| caption.anchor(Anchor::Middle).key(key + ":label")));
        }
        y += TITLE + BAR + 8;
        let [allocatable, taken, each, left] = [
            division.allocatable,
            division.daemons.saturating_add(division.others),
            division.each,
            division.free - division.each * fit.replicas,
        ]
        .map(|amount| resource.text(amount));
        let text = say!(
            words,
            "sizing-node-text",
            resource = resource.name(),
            allocatable,
            taken,
            each,
            left,
            replicas = fit.replicas
        );
        sentences.push(Block::Paragraph(text));
    }
    let (explained, height) = legend(kinds.into(), y - 4, canvas.width);
    shapes.extend(explained);
    let label = say!(words, "sizing-node-chart", node = fit.node["metadata"]["name"].str()).to_string();
    Drawing { name: "node".into(), label, width: canvas.width, height, shapes, text: sentences }
}
