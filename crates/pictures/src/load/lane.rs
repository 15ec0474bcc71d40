//! A container's lane: its name and state, its chart, and a close-up of what the kernel or the kubelet does to it now.

use api::Object;
use api::time::{MINUTE, SECOND};
use cluster::kubelet::{Curb, Life, PERIOD};
use manifest::Path;
use session::words::duration;
use view::{Anchor, Block, Drawing, Font, Look, Paint, Piece, Shape, Tone};

use super::cast::{Actor, Cast};
use super::chart::{self, Chart, Frame};
use crate::kit::{AXIS_HEIGHT, Canvas, Resource, Scale, text};

/// Long enough for a back-off to reach its five minutes.
const LONGEST_PAST: i64 = 20 * MINUTE;
const SHORTEST_PAST: i64 = SECOND;
/// What the page gives the slider on its left, with the gap.
const SLIDER: i32 = 240;
const LEAST_BESIDE_SLIDER: i32 = 420;
const CLOSE_UP: i32 = 250;
const LEAST_BESIDE_CLOSE_UP: i32 = 400;
const GAP: i32 = 20;
const TITLE: i32 = 22;
const STRIP: i32 = 20;
/// A lane's title, its axis, and the page's link to its text.
const AROUND_CHART: i32 = TITLE + AXIS_HEIGHT + 28;
/// The menus, the verdict and a node's bars.
const ABOVE_LANES: i32 = 190;

pub fn drawing(canvas: &Canvas, cast: &Cast, actor: &Actor, resource: Resource) -> Block {
    let width = Some(canvas.width - SLIDER).filter(|rest| *rest >= LEAST_BESIDE_SLIDER).unwrap_or(canvas.width);
    let beside = Some(width - CLOSE_UP - GAP).filter(|rest| *rest >= LEAST_BESIDE_CLOSE_UP);
    let lanes = cast.actors().count().max(1) as i32;
    let height = ((canvas.height - ABOVE_LANES) / lanes - AROUND_CHART).clamp(if lanes == 1 { 100 } else { 58 }, 200);
    let chart_width = beside.unwrap_or(width);
    let present = (chart_width / 9).clamp(40, 90);
    let frame = Frame { left: 5, top: TITLE, width: chart_width - 5, height, present };

    let times = window(canvas, cast);
    let chart = Chart {
        id: actor.id(),
        resource,
        samples: &actor.usage.samples,
        paint: actor.paint,
        times,
        is_evicted: actor.pod["status"]["reason"] == "Evicted",
        ceiling: chart::ceiling(resource, chart::since(&actor.usage.samples, times.0)),
        request_spans: actor.bound_spans(canvas, "requests", resource),
        limit_spans: actor.bound_spans(canvas, "limits", resource),
    };
    let mut shapes = [title(canvas, actor, resource, chart_width), chart.shapes(canvas, frame)].concat();
    let below = TITLE + frame.height + AXIS_HEIGHT;
    let (left, y) = beside.map_or((0, below + 2), |rest| (rest + GAP, 2));
    let mut close_up = CloseUp { left, width: width - left, y, shapes: Vec::new(), lines: Vec::new() };
    match (actor.now.life, resource) {
        (Life::Running, Resource::Cpu) => close_up.periods(canvas, actor),
        _ => close_up.restarts(canvas, actor),
    }
    shapes.extend(close_up.shapes);
    let summary = Block::Paragraph(Piece::text(close_up.lines.join(" · ")).into());
    Block::Drawing(Drawing {
        name: "containers".into(),
        label: say!(canvas.words, "load-chart", name = actor.name, resource = resource.name()).to_string(),
        width,
        height: below.max(close_up.y),
        shapes,
        text: vec![chart.table(canvas), summary],
    })
}

/// All lanes share one stretch of time, so that one's gain stands above another's loss.
fn window(canvas: &Canvas, cast: &Cast) -> (i64, i64) {
    let now = canvas.cluster.now();
    let first = cast.actors().filter_map(|actor| actor.usage.samples.first()).map(|sample| sample.at).min();
    (first.unwrap_or(now).clamp(now - LONGEST_PAST, now - SHORTEST_PAST), now)
}

fn title(canvas: &Canvas, actor: &Actor, resource: Resource, width: i32) -> Vec<Shape> {
    let (tone, state) = match actor.pod["status"]["reason"].as_str().filter(|_| actor.pod.is_finished()) {
        Some(reason) => (Tone::Bad, text::fit(reason, Font::Strong, width / 2)),
        None => chart::state(canvas.words, resource, &actor.now),
    };
    let font = if tone == Tone::Muted { Font::Text } else { Font::Strong };
    let name = text::fit_name(&actor.name, Font::Code, width - text::width(&state, font) - 26);
    vec![
        Shape::dot(5, 9, 4).paint(actor.paint),
        Shape::text(24 + text::width(&name, Font::Code), 9, state, font).tone(tone),
        Shape::text(14, 9, name, Font::Code).at(actor.spans(canvas, &Path::new("name"))),
    ]
}

/// Lines and strips, one below the other.
struct CloseUp {
    left: i32,
    width: i32,
    y: i32,
    shapes: Vec<Shape>,
    lines: Vec<String>,
}

impl CloseUp {
    fn line(&mut self, line: impl ToString, tone: Tone) {
        let line = line.to_string();
        for part in text::wrap(&line, Font::Small, self.width) {
            self.shapes.push(Shape::text(self.left, self.y + text::LINE / 2, part, Font::Small).tone(tone));
            self.y += text::LINE;
        }
        self.lines.push(line);
    }

    /// Three of the kernel's periods: a limit is so much CPU time in each, and then a pause until the next.
    fn periods(&mut self, canvas: &Canvas, actor: &Actor) {
        let (words, now) = (canvas.words, actor.now);
        if now.resources.cpu_limit == 0 {
            self.line(words.text("load-no-quota"), Tone::Plain);
        } else {
            let quota = Piece::text((now.resources.cpu_limit as f64 * PERIOD as f64 / 1000.0).to_string());
            self.line(say!(words, "load-quota", quota, period = PERIOD), Tone::Plain);
            // One thread cannot use more than one CPU, and several use up the quota together.
            let threads = ((now.cpu.demand + 999) / 1000).max(1);
            let (length, top) = (self.width / 3, self.y + 2);
            let running = Scale::new((0, threads * 1000), (0, length)).at(now.cpu.used);
            for period in 0..3 {
                let (left, key) = (self.left + period * length, format!("{}:period-{period}", actor.id()));
                let rest = Shape::rect(left + running, top, length - running, STRIP).key(format!("{key}:rest"));
                let run = Shape::rect(left, top, running.max(1), STRIP).key(key).paint(actor.paint).look(Look::Solid);
                let is_paused = now.curb == Some(Curb::Limit);
                let rest = if is_paused { rest.tone(Tone::Bad).look(Look::Hatched) } else { rest.paint(Paint::Track) };
                self.shapes.extend([rest, run]);
                let name = words.text("load-paused");
                if is_paused && text::width(&name, Font::Small) + 4 <= length - running {
                    let name = Shape::text(left + (running + length) / 2, top + STRIP / 2, name, Font::Small);
                    self.shapes.push(name.anchor(Anchor::Middle));
                }
            }
            self.y += STRIP + 4;
            let [periods, throttled] = actor.usage.periods;
            self.line(say!(words, "load-periods", periods, throttled), Tone::Muted);
        }
        self.line(format!("cpu.weight {}", actor.usage.weight), Tone::Muted);
    }

    fn restarts(&mut self, canvas: &Canvas, actor: &Actor) {
        let (words, now) = (canvas.words, actor.now);
        if let Life::Ended { restart_at: Some(restart_at), .. } = now.life {
            let time = canvas.cluster.now();
            self.line(say!(words, "load-restarts-in", wait = duration(restart_at - time)), Tone::Plain);
            let waited = Scale::new((now.at, restart_at), (0, self.width)).at(time);
            let strip = |width| Shape::rect(self.left, self.y + 2, width, STRIP / 2);
            let done = strip(waited).key(format!("{}:waited-{}", actor.id(), now.restarts)).look(Look::Solid);
            self.shapes.extend([strip(self.width).paint(Paint::Track), done]);
            self.y += STRIP / 2 + 4;
        }
        self.line(say!(words, "load-restarts", count = now.restarts), Tone::Muted);
    }
}
