//! One container's use over time, against its request and its limit.

use cluster::kubelet::{Curb, Life, Sample};
use session::Words;
use session::words::duration;
use view::{Anchor, Block, Cell, Font, Look, Paint, Piece, Shape, Span, Table, Tone};

use crate::kit::{Canvas, MIB, Resource, Scale, TimeAxis, is_kill, text};

/// The lines are named at their ends, in the place of a legend and an axis of amounts.
const LABEL_GAP: i32 = 6;
const LABEL_HEIGHT: i32 = 13;
const BACK_OFF_HEIGHT: i32 = 16;
const MOST_TABLE_ROWS: usize = 12;

pub struct Chart<'a> {
    /// Starts the key of each shape that glides.
    pub id: String,
    pub resource: Resource,
    pub samples: &'a [Sample],
    pub paint: Paint,
    pub times: (i64, i64),
    pub is_evicted: bool,
    /// The amount at the top edge.
    pub ceiling: i64,
    pub request_spans: Vec<Span>,
    pub limit_spans: Vec<Span>,
}

/// With the labels on its right, and without the axis below.
#[derive(Clone, Copy)]
pub struct Frame {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    /// The present gets a band of this width, so that a change shows while the clock stands still.
    pub present: i32,
}

/// A sample, from where it starts to where the next one does.
struct Stretch<'a> {
    sample: &'a Sample,
    from: i32,
    to: i32,
}

/// The samples that hold at `from` or later.
pub fn since(samples: &[Sample], from: i64) -> &[Sample] {
    samples.get(samples.partition_point(|sample| sample.at <= from).saturating_sub(1)..).unwrap_or_default()
}

/// A little above all that the samples reach.
pub fn ceiling(resource: Resource, samples: &[Sample]) -> i64 {
    let peak = |sample| resource.load(sample).demand.max(resource.request(sample)).max(resource.limit(sample));
    samples.iter().map(peak).fold(resource.either(100, 16 * MIB), i64::max).saturating_mul(11) / 10
}

pub fn state(words: &Words, resource: Resource, sample: &Sample) -> (Tone, String) {
    let (tone, id) = match (sample.life, resource, sample.curb) {
        (Life::Ended { oom_killed: true, .. }, ..) => return (Tone::Bad, "OOMKilled".into()),
        (Life::Ended { .. }, ..) => (Tone::Muted, "load-state-stopped"),
        (_, Resource::Cpu, Some(Curb::Limit)) => (Tone::Bad, "load-state-throttled"),
        (_, Resource::Cpu, Some(Curb::PodLimit)) => (Tone::Bad, "load-state-pod-limit"),
        (_, Resource::Cpu, Some(Curb::Node)) => (Tone::Warning, "load-state-shared"),
        _ if resource.load(sample).used > resource.request(sample) && resource.request(sample) > 0 => {
            (resource.either(Tone::Muted, Tone::Warning), "load-state-above")
        }
        _ => (Tone::Muted, "load-state-running"),
    };
    (tone, words.text(id))
}

impl Chart<'_> {
    pub fn axis(&self, canvas: &Canvas, frame: Frame) -> TimeAxis {
        let labels = self.resource.either(100, 108);
        TimeAxis::new(canvas, self.times, (frame.left, frame.left + frame.width - labels - frame.present))
    }

    pub fn shapes(&self, canvas: &Canvas, frame: Frame) -> Vec<Shape> {
        let (axis, bottom) = (self.axis(canvas, frame), frame.top + frame.height);
        let (now, heights) = (axis.scale.places.1, Scale::new((0, self.ceiling), (bottom, frame.top)));
        let end = now + frame.present;
        let samples = since(self.samples, self.times.0);
        let ends = samples.iter().skip(1).map(|next| axis.at(next.at)).chain([end]);
        let stretches: Vec<Stretch> =
            samples.iter().zip(ends).map(|(sample, to)| Stretch { sample, from: axis.at(sample.at), to }).collect();

        let mut shapes = axis.shapes(frame.top, bottom);
        shapes.push(Shape::rule((frame.left, bottom), (end, bottom)));
        // Before the areas, so that it crosses none of their captions.
        if frame.present > 0 {
            let name = Shape::text(now + frame.present / 2, bottom + 11, canvas.words.text("load-now"), Font::Small);
            shapes.extend([Shape::rule((now, frame.top), (now, bottom + 4)), name.anchor(Anchor::Middle)]);
        }
        shapes.extend(self.curves(canvas, &stretches, heights));
        shapes.extend(self.kills(canvas, &stretches, heights));
        if let Some(last) =
            samples.last().filter(|last| is_kill(last) && self.resource == Resource::Memory && frame.present > 0)
        {
            let top = heights.at(last.memory.demand);
            shapes.push(Shape::rect(now, top, frame.present, bottom - top).tone(Tone::Bad).look(Look::Dashed));
        }
        shapes.extend(stretches.iter().flat_map(|stretch| back_off(canvas, stretch, bottom)));
        if let Some(Stretch { from, .. }) = stretches.last().filter(|_| self.is_evicted) {
            shapes.push(Shape::text(from + 4, bottom - 10, "Evicted", Font::Strong).tone(Tone::Bad));
        }
        if let Some(last) = samples.last() {
            shapes.extend(self.labels(canvas, last, heights, (end + LABEL_GAP, frame.left + frame.width)));
        }
        shapes
    }

    fn curves(&self, canvas: &Canvas, stretches: &[Stretch], heights: Scale) -> Vec<Shape> {
        let (resource, bottom) = (self.resource, heights.places.0);
        let steps = |amount: &dyn Fn(&Sample) -> Option<i64>| -> Vec<(i32, i32)> {
            let level =
                |it: &Stretch| amount(it.sample).map(|amount| [it.from, it.to].map(|x| (x, heights.at(amount))));
            stretches.iter().filter_map(level).flatten().collect()
        };
        let used = steps(&|sample| Some(resource.load(sample).used));
        let corners = [used.last(), used.first()].into_iter().flatten().map(|(x, _)| (*x, bottom));
        let mut shapes = vec![Shape::area(used.iter().copied().chain(corners).collect()).paint(self.paint)];
        for Stretch { sample, from, to } in stretches.iter().filter(|_| resource == Resource::Cpu) {
            let Some(curb) = sample.curb else { continue };
            let (top, height) = (heights.at(sample.cpu.demand), heights.between(sample.cpu.used, sample.cpu.demand));
            let (tone, id) =
                if curb == Curb::Node { (Tone::Warning, "load-gap-shared") } else { (Tone::Bad, "load-gap-throttled") };
            let name = canvas.words.text(id);
            shapes.push(Shape::rect(*from, top, to - from, height).tone(tone).look(Look::Hatched).label(&name));
            if height >= text::LINE + 4 && text::width(&name, Font::Text) + 8 <= to - from {
                shapes.push(Shape::text((from + to) / 2, top + height / 2, name, Font::Text).anchor(Anchor::Middle));
            }
        }
        shapes.push(Shape::line(used).paint(self.paint));
        let bounds = [
            (steps(&|sample| Some(resource.limit(sample)).filter(|limit| *limit > 0)), Tone::Bad, Look::Solid),
            (steps(&|sample| Some(resource.request(sample)).filter(|request| *request > 0)), Tone::Plain, Look::Dashed),
        ];
        for ((points, tone, look), spans) in bounds.into_iter().zip([&self.limit_spans, &self.request_spans]) {
            shapes.extend((!points.is_empty()).then(|| Shape::line(points).tone(tone).look(look).at(spans.clone())));
        }
        shapes
    }

    /// A spike to what the container asked for when it was killed.
    fn kills(&self, canvas: &Canvas, stretches: &[Stretch], heights: Scale) -> Vec<Shape> {
        let mut kills: Vec<&Stretch> = stretches.iter().filter(|stretch| is_kill(stretch.sample)).collect();
        kills.dedup_by_key(|stretch| stretch.sample.restarts);
        kills.retain(|stretch| stretch.sample.at >= self.times.0 && self.resource == Resource::Memory);
        let spike = |Stretch { sample, from, .. }: &Stretch| {
            let (top, time) = (heights.at(sample.memory.demand), canvas.clock(sample.at));
            let demand = self.resource.amount(sample.memory.demand);
            let dot = Shape::dot(*from, top, 4).label(say!(canvas.words, "load-kill", time, demand));
            [Shape::rule((*from, top), (*from, heights.places.0)), dot].map(|shape| shape.tone(Tone::Bad))
        };
        kills.into_iter().flat_map(spike).collect()
    }

    fn labels(&self, canvas: &Canvas, last: &Sample, heights: Scale, (left, right): (i32, i32)) -> Vec<Shape> {
        let (resource, load) = (self.resource, self.resource.load(last));
        let mut named = vec![
            ("load-wants", load.demand, state(canvas.words, resource, last).0, Vec::new()),
            ("load-limit", resource.limit(last), Tone::Bad, self.limit_spans.clone()),
            (resource.either("load-gets", "load-uses"), load.used, Tone::Plain, Vec::new()),
            ("load-request", resource.request(last), Tone::Muted, self.request_spans.clone()),
        ];
        named.retain(|(id, amount, ..)| *amount > if *id == "load-wants" { load.used } else { 0 });
        named.sort_by_key(|(_, amount, ..)| -amount);
        let places = spread(named.iter().map(|(_, amount, ..)| heights.at(*amount)).collect(), heights.places);
        let label = |((id, amount, tone, spans), y): ((&str, i64, Tone, Vec<Span>), i32)| {
            let words = say!(canvas.words, id, amount = resource.amount(amount)).to_string();
            let shape = Shape::text(left, y, text::fit(&words, Font::Small, right - left), Font::Small);
            shape.key(format!("{}:{id}", self.id)).tone(tone).at(spans)
        };
        named.into_iter().zip(places).map(label).collect()
    }

    /// The latest changes.
    pub fn table(&self, canvas: &Canvas) -> Block {
        let (words, resource) = (canvas.words, self.resource);
        let row = |sample: &Sample| {
            let (load, (tone, state)) = (resource.load(sample), state(words, resource, sample));
            let amount = |amount: i64| Piece::code(resource.amount(amount));
            let bound = |bound: i64| if bound > 0 { amount(bound) } else { Piece::text("–") };
            let cells = [
                Piece::text(canvas.clock(sample.at)),
                amount(load.demand),
                amount(load.used),
                bound(resource.request(sample)).at(self.request_spans.clone()),
                bound(resource.limit(sample)).at(self.limit_spans.clone()),
                Piece::text(state).tone(tone),
            ];
            cells.map(Cell::from).into()
        };
        let head = ["load-head-from", "load-head-wants", "head-used", "head-request", "load-head-limit", "head-status"];
        let latest = self.samples.iter().skip(self.samples.len().saturating_sub(MOST_TABLE_ROWS));
        Block::Table(Table { head: words.texts(&head), rows: latest.map(row).collect() })
    }
}

/// The wait before a restart, along the floor.
fn back_off(canvas: &Canvas, Stretch { sample, from, to }: &Stretch, bottom: i32) -> Vec<Shape> {
    let Life::Ended { restart_at: Some(restart_at), .. } = sample.life else { return Vec::new() };
    let delay = duration(restart_at - sample.at);
    let long = say!(canvas.words, "load-back-off", delay = delay.clone()).to_string();
    let strip = Shape::rect(*from, bottom - BACK_OFF_HEIGHT, to - from, BACK_OFF_HEIGHT).label(&long);
    let name = [long, delay.text].into_iter().find(|name| text::width(name, Font::Small) + 4 <= to - from);
    let name = name.map(|name| Shape::text((from + to) / 2, bottom - BACK_OFF_HEIGHT / 2, name, Font::Small));
    [strip.look(Look::Hatched)].into_iter().chain(name.map(|name| name.anchor(Anchor::Middle))).collect()
}

/// Moves labels, which are in order from the top, apart and inside the chart.
fn spread(mut places: Vec<i32>, (bottom, top): (i32, i32)) -> Vec<i32> {
    let mut least = top + LABEL_HEIGHT / 2;
    for place in &mut places {
        *place = least.max(*place);
        least = *place + LABEL_HEIGHT;
    }
    let mut most = bottom - 2;
    for place in places.iter_mut().rev() {
        *place = most.min(*place);
        most = *place - LABEL_HEIGHT;
    }
    places
}
