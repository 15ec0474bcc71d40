//! The three places where a container's resources stand. A resize passes them from top to bottom.

use api::Quantity;
use cluster::Detail;
use cluster::kubelet::Fact as Kubelet;
use manifest::Value;
use session::words::measured;
use view::{Anchor, Block, Cell, Drawing, Fill, Font, Look, Paint, Piece, Shape, Table, Tone};

use super::RESOURCES;
use super::subject::{self, Subject};
use crate::kit::{Canvas, Scale, text};

const BAR: i32 = 22;
const GUTTER: i32 = 24;
const NAMES: i32 = 190;

struct Stage<'a> {
    name: &'static str,
    meaning: &'static str,
    field: &'static str,
    requests: &'a Value,
    /// The kubelet reports none as allocated.
    limits: Option<&'a Value>,
}

impl Stage<'_> {
    fn amounts(&self, resource: &str) -> [Option<Quantity>; 2] {
        [Quantity::read(&self.requests[resource]), self.limits.and_then(|limits| Quantity::read(&limits[resource]))]
    }

    fn figures(&self, canvas: &Canvas, resource: &str) -> String {
        let ([request, limit], words) = (self.amounts(resource), canvas.words);
        let request = request.map_or_else(|| words.text("resize-no-request"), |amount| format!("request {amount}"));
        limit.map_or(request.clone(), |amount| format!("{request} · limit {amount}"))
    }
}

fn stages<'a>(subject: &Subject<'a>) -> [Stage<'a>; 3] {
    let (spec, status) = (&subject.container.spec["resources"], subject.container.status(subject.pod));
    let stage = |name, meaning, field, requests, limits| Stage { name, meaning, field, requests, limits };
    let actual = &status["resources"];
    [
        stage(
            "resize-desired",
            "resize-desired-is",
            "spec.containers[].resources",
            &spec["requests"],
            Some(&spec["limits"]),
        ),
        stage(
            "resize-allocated",
            "resize-allocated-is",
            "status.containerStatuses[].allocatedResources",
            &status["allocatedResources"],
            None,
        ),
        stage(
            "resize-actual",
            "resize-actual-is",
            "status.containerStatuses[].resources",
            &actual["requests"],
            Some(&actual["limits"]),
        ),
    ]
}

pub fn draw(canvas: &Canvas, subject: &Subject) -> Drawing {
    let (words, stages) = (canvas.words, stages(subject));
    let is_stacked = canvas.width < 760;
    let left = if canvas.is_narrow() { 76 } else { NAMES };
    let width = if is_stacked { canvas.width - left } else { (canvas.width - left - GUTTER) / 2 } - 2;
    let (pitch, mut shapes, mut height) = (BAR + 6, Vec::new(), 0);
    for (resource, place) in RESOURCES.into_iter().zip(0..) {
        let (x, top) = if is_stacked { (left, height) } else { (left + place * (width + GUTTER), 0) };
        let column = Column { canvas, subject, stages: &stages, resource, edges: (x, x + width), top, pitch };
        shapes.extend(column.draw());
        for (stage, row) in stages.iter().zip(0..).filter(|_| is_stacked || place == 0) {
            let (y, name) = (column.row(row) + BAR / 2, words.text(stage.name));
            let after = text::width(&name, Font::Strong) + 4;
            let meaning = text::fit(&words.text(stage.meaning), Font::Small, left - after - 4);
            shapes.push(Shape::text(0, y, name, Font::Strong).label(stage.field));
            shapes.extend((!canvas.is_narrow()).then(|| Shape::text(after, y, meaning, Font::Small).tone(Tone::Muted)));
        }
        height = column.row(3);
    }
    shapes.push(Shape::text(0, 9, words.text("resize-now"), Font::Small).tone(Tone::Muted));
    let row = |stage: &Stage| {
        let name = Cell { detail: Piece::code(stage.field).into(), ..Piece::text(words.text(stage.name)).into() };
        [name]
            .into_iter()
            .chain(RESOURCES.map(|resource| Piece::text(stage.figures(canvas, resource)).into()))
            .collect()
    };
    let head = vec![words.text("resize-stage"), "cpu".into(), "memory".into()];
    let text = vec![Block::Table(Table { head, rows: stages.iter().map(row).collect() })];
    Drawing { name: "stages".into(), label: words.text("resize-drawing"), width: canvas.width, height, shapes, text }
}

struct Column<'a> {
    canvas: &'a Canvas<'a>,
    subject: &'a Subject<'a>,
    stages: &'a [Stage<'a>; 3],
    resource: &'static str,
    edges: (i32, i32),
    top: i32,
    pitch: i32,
}

impl Column<'_> {
    fn row(&self, row: i32) -> i32 {
        self.top + 20 + row * self.pitch
    }

    /// The most that the container could have been given, if the kubelet has refused it more of this resource.
    fn room(&self) -> Option<(Quantity, &'static str)> {
        let Subject { key, pod, .. } = self.subject;
        let Detail::Kubelet(Kubelet::ResizePending { resource, requested, used, capacity, infeasible }) =
            &subject::last_word(self.canvas.cluster, key, pod)?.detail
        else {
            return None;
        };
        let excess = requested.saturating_add(*used).saturating_sub(*capacity);
        let excess = if resource == "cpu" { Quantity::from_millis(excess) } else { Quantity::from_bytes(excess) };
        let room = (self.subject.desired("requests", self.resource)? - excess).max(Quantity::ZERO);
        let room = if resource == "cpu" { room } else { measured(resource, room.units()) };
        (resource == self.resource).then_some((room, if *infeasible { "resize-room-ever" } else { "resize-room-now" }))
    }

    /// Inside the request's bar, which ends at `end`, or after it, or a part on each side of its edge.
    fn writing(&self, figures: &str, end: i32, y: i32) -> Vec<Shape> {
        let (left, right) = self.edges;
        let fits = |words: &str, from: i32, to: i32| text::width(words, Font::Text) + 8 <= to - from;
        let parts = match figures.split_once(" · ") {
            _ if fits(figures, left, end) => vec![(left, figures)],
            Some((request, limit)) if fits(request, left, end) && fits(limit, end, right) => {
                vec![(left, request), (end, limit)]
            }
            _ if fits(figures, end, right) => vec![(end, figures)],
            _ => vec![(left, figures)],
        };
        let write = |(x, words)| Shape::text(x + 6, y, text::fit(words, Font::Text, right - x - 8), Font::Text);
        parts.into_iter().map(write).collect()
    }

    fn draw(&self) -> Vec<Shape> {
        let Self { canvas, subject, resource, edges: (left, right), .. } = *self;
        let largest = self.stages.iter().flat_map(|stage| stage.amounts(resource)).flatten().max().unwrap_or_default();
        let scale = Scale::new((0, largest.millis()), (left, right));
        let mut shapes = vec![Shape::text(left, self.top + 9, resource, Font::Code)];
        let [.., actual] = self.stages;
        for (stage, row) in self.stages.iter().zip(0..) {
            let (y, key, [request, limit]) =
                (self.row(row), format!("{resource}:{}", stage.name), stage.amounts(resource));
            let bar = |amount: Quantity| Shape::rect(left, y, scale.between(0, amount.millis()), BAR);
            let figures = stage.figures(canvas, resource);
            let label = format!("{} {resource}: {figures}", canvas.words.text(stage.name));
            let span = |side: &str| {
                let path = subject.container.path().field("resources").field(side).key(resource);
                canvas.pod_span(subject.key, &path).filter(|_| row == 0)
            };
            shapes.push(Shape::rect(left, y, right - left, BAR).paint(Paint::Track).look(Look::Outline));
            let limit = limit.map(|limit| bar(limit).fill(Fill::Used).look(Look::Dashed).key(format!("{key}:limit")));
            shapes.extend(limit.map(|limit| limit.at(span("limits")).label(&label)));
            shapes.extend(request.map(|amount| {
                let bar = bar(amount).key(&key).at(span("requests")).label(&label);
                if request == actual.amounts(resource)[0] {
                    bar.fill(Fill::App)
                } else {
                    bar.tone(subject::tone(subject.pod)).look(Look::Hatched)
                }
            }));
            let end = left + scale.between(0, request.unwrap_or_default().millis());
            shapes.extend(self.writing(&figures, end, y + BAR / 2));
        }
        if let Some((room, id)) = self.room() {
            let (x, tone) = (scale.at(room.millis()), subject::tone(subject.pod));
            let words =
                format!("{}: {}", subject::condition(subject.pod)["reason"].str(), say!(canvas.words, id, room));
            let start = left + text::width(resource, Font::Code) + 8;
            let words = text::fit(&words, Font::Strong, right - start);
            let half = text::width(&words, Font::Strong) / 2 + 1;
            let writing = Shape::text(x.max(start + half).min(right - half), self.top + 8, words, Font::Strong);
            shapes.push(writing.anchor(Anchor::Middle).tone(tone).key(format!("{resource}:room:text")));
            let wall = Shape::rule((x, self.row(0) - 3), (x, self.row(3) - 3)).look(Look::Solid);
            shapes.push(wall.tone(tone).key(format!("{resource}:room")));
        }
        shapes
    }
}
