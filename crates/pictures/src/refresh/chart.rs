//! The lanes along the clock: what each held, what it holds now, and what is to come.

use api::time::{MINUTE, SECOND, Time};
use cluster::kubelet::Way;
use view::{Anchor, Drawing, Font, Look, Paint, Shape, Tone};

use super::lanes::{Lane, Story, Stretch};
use super::table;
use crate::kit::{AXIS_HEIGHT, Canvas, TimeAxis, legend, swatch, text};

/// Below this width, a lane's name and state go above it.
const WIDE: i32 = 720;
const NAMES: i32 = 168;
const STATES: i32 = 200;
/// Before the axis, the lanes show how they began: a change at 0:00 must not hide the first value.
const LEAD_IN: i32 = 64;
/// The row of the clock's hand, and that of syncs and restarts.
const HEAD: i32 = 42;
const MARKS: i32 = 27;
/// What the controls, sentences, axis and legend take of the pane.
const AROUND: i32 = 200;

struct Chart<'a> {
    canvas: &'a Canvas<'a>,
    story: &'a Story,
    axis: TimeAxis,
    left: i32,
    right: i32,
    /// From one lane to the next, and the height of a lane's bar.
    pitch: i32,
    bar: i32,
    is_wide: bool,
    shapes: Vec<Shape>,
}

pub fn draw(canvas: &Canvas, story: &Story, from: Time) -> Drawing {
    let (words, now, is_wide) = (canvas.words, canvas.cluster.now(), canvas.width >= WIDE);
    // The next sync is always in sight, and the axis grows by whole minutes.
    let to = from + ((now - from + 5 * SECOND) / MINUTE + 2) * MINUTE;
    let (left, right) = if is_wide { (NAMES, canvas.width - STATES) } else { (0, canvas.width) };
    let count = story.lanes.len() as i32;
    let pitch = if is_wide { ((canvas.height - AROUND) / count).clamp(36, 60) } else { 70 };
    let axis = TimeAxis::new(canvas, (from, to), (left + if is_wide { LEAD_IN } else { LEAD_IN * 3 / 4 }, right));
    let bar = if is_wide { (pitch - 10).min(38) } else { 24 };
    let bottom = HEAD + pitch * count;
    let mut chart = Chart { canvas, story, axis, left, right, pitch, bar, is_wide, shapes: Vec::new() };

    let syncs = story.syncs(from, to, i64::from(right - left) / 12);
    let restarts: Vec<Time> = story.restarts().into_iter().filter(|time| *time >= from).collect();
    chart.shapes = chart.axis.shapes(if is_wide { HEAD } else { bottom - 4 }, bottom);
    for (place, lane) in (0..).zip(&story.lanes) {
        chart.names(place, lane);
        chart.past(place, lane);
        chart.future(place, lane);
    }
    chart.marks(&syncs, &restarts);
    chart.hand(bottom);

    let entries = [
        (swatch(), "config-fresh"),
        (swatch().look(Look::Hatched), "refresh-legend-stale"),
        (swatch().look(Look::Dashed), "refresh-legend-future"),
        (sync_mark(0), "refresh-legend-sync"),
        (restart_mark(0), "refresh-legend-restart"),
    ];
    let entries = entries.into_iter().map(|(sample, id)| (sample, words.text(id))).collect();
    let (key, height) = legend(entries, bottom + AXIS_HEIGHT + 4, canvas.width);
    chart.shapes.extend(key);
    let text = table::blocks(canvas, story, &syncs);
    Drawing {
        name: "copies".into(),
        label: words.text("refresh-label"),
        width: canvas.width,
        height,
        shapes: chart.shapes,
        text,
    }
}

fn sync_mark(x: i32) -> Shape {
    Shape::dot(x, MARKS, 4).tone(Tone::Info)
}

fn restart_mark(x: i32) -> Shape {
    Shape::text(x, MARKS, "▼", Font::Text).anchor(Anchor::Middle)
}

fn paint(version: usize) -> Paint {
    Paint::Series((version % 4) as u8)
}

impl Chart<'_> {
    /// The top of a lane's bar.
    fn top(&self, place: i32) -> i32 {
        HEAD + place * self.pitch + if self.is_wide { (self.pitch - self.bar) / 2 } else { self.pitch - self.bar - 4 }
    }

    fn names(&mut self, place: i32, lane: &Lane) {
        let (top, width) = (self.top(place), self.canvas.width);
        let value = self.story.caption(self.canvas, lane.version());
        let value = if lane.version().is_none() && lane.way == Some(Way::Read) { String::new() } else { value };
        let state = format!("{}{}", if lane.tone == Tone::Good { "✓ " } else { "" }, lane.state);
        let (title, middle) = (text::width(&lane.title, Font::Strong), top + self.bar / 2);
        // The place and the room of the name, the value and the state.
        let (upper, [name, now, status]) = if self.is_wide {
            let (x, room) = (self.right + 14, STATES - 14);
            let below = if value.is_empty() { middle } else { middle + 8 };
            (middle - 8, [(0, middle + 8, NAMES - 12), (x, middle - 8, room), (x, below, room)])
        } else {
            let value = text::width(&value, Font::Code).min(width / 3);
            let x = if value == 0 { 0 } else { value + 8 };
            (top - 25, [(title + 8, top - 25, width - title - 8), (0, top - 10, value), (x, top - 10, width - x)])
        };
        let write = |(x, y, room), words: &str, font| Shape::text(x, y, text::fit(words, font, room), font);
        let summary = format!("{} {}: {value}, {}", lane.title, lane.name, lane.state);
        let named = Shape::text(name.0, name.1, text::fit_name(&lane.name, Font::Code, name.2), Font::Code);
        self.shapes.extend([
            Shape::text(0, upper, &lane.title, Font::Strong).at(lane.spans.clone()).label(summary),
            named.tone(Tone::Muted).at(lane.spans.clone()),
            write(now, &value, Font::Code),
            write(status, &state, Font::Small).tone(lane.tone).label(&lane.state),
        ]);
    }

    fn past(&mut self, place: i32, lane: &Lane) {
        let (top, from, now) = (self.top(place), self.axis.scale.amounts.0, self.canvas.cluster.now());
        let first = lane.stretches.iter().rposition(|stretch| stretch.from < from).unwrap_or_default();
        let ends = lane.stretches.iter().skip(1).map(|next| next.from).chain([now]);
        for (number, (stretch, end)) in lane.stretches.iter().zip(ends).enumerate().skip(first) {
            let Stretch { version: Some(version), is_stale, .. } = *stretch else { continue };
            let x = if number == first { self.left } else { self.axis.at(stretch.from) };
            let (width, key) = (self.axis.at(end) - x, format!("{place} {number}"));
            let look = if is_stale { Look::Hatched } else { Look::Tint };
            let bar = Shape::rect(x, top, width, self.bar).paint(paint(version)).look(look).at(lane.spans.clone());
            self.shapes.push(bar.key(&key));
            self.caption(x, top, width, version, Tone::Plain, key);
        }
    }

    /// What the app will read is its own affair, so its lane ends now.
    fn future(&mut self, place: i32, lane: &Lane) {
        if lane.way == Some(Way::Read) {
            return;
        }
        let (top, now) = (self.top(place), self.axis.at(self.canvas.cluster.now()));
        let due = lane.due.map_or(self.right, |due| self.axis.at(due));
        let source = self.story.lanes.first().and_then(Lane::version).filter(|_| lane.due.is_some());
        for (part, version, x, end) in [("stays", lane.version(), now, due), ("comes", source, due, self.right)] {
            let Some(version) = version else { continue };
            let key = format!("{place} {part}");
            self.shapes.push(Shape::rect(x, top, end - x, self.bar).paint(paint(version)).look(Look::Dashed).key(&key));
            self.caption(x, top, end - x, version, Tone::Muted, key);
        }
    }

    fn caption(&mut self, x: i32, top: i32, width: i32, version: usize, tone: Tone, key: String) {
        let caption = text::fit(&self.story.caption(self.canvas, Some(version)), Font::Code, width - 10);
        if !caption.is_empty() {
            self.shapes.push(Shape::text(x + 6, top + self.bar / 2, caption, Font::Code).tone(tone).key(key));
        }
    }

    /// A sync crosses the lanes that it can change, and a restart the container's.
    fn marks(&mut self, syncs: &[Time], restarts: &[Time]) {
        let (words, now) = (self.canvas.words, self.canvas.cluster.now());

        let mut marks = Vec::new();
        let cross = |x: i32, tone: Tone, crosses: &dyn Fn(Way) -> bool| {
            let lanes = (0..).zip(&self.story.lanes).filter(|(_, lane)| lane.way.is_some_and(crosses));
            let rule = |(place, _)| Shape::rule((x, self.top(place) - 2), (x, self.top(place) + self.bar + 2));
            lanes.map(rule).map(|rule| rule.tone(tone).look(Look::Solid)).collect::<Vec<_>>()
        };
        for &time in syncs {
            let (x, look) = (self.axis.at(time), if time <= now { Look::Solid } else { Look::Outline });
            let label = format!("{} {}", self.canvas.clock(time), words.text("refresh-legend-sync"));
            marks.push(sync_mark(x).look(look).label(label).key(format!("sync {time}")));
            let changes =
                |lane: &Lane| lane.stretches.windows(2).any(|it| it[1].from == time && it[0].version != it[1].version);
            if self.story.lanes.iter().any(|lane| lane.way == Some(Way::Volume) && changes(lane)) {
                let rules = cross(x, Tone::Info, &|way| way == Way::Volume);
                marks.extend(rules.into_iter().map(|rule| rule.key(format!("sync {time}"))));
            }
        }
        for &time in restarts {
            let (x, key) = (self.axis.at(time), format!("restart {time}"));
            let label = format!("{} {}", self.canvas.clock(time), words.text("refresh-legend-restart"));
            // A restart syncs the volumes too, so its mark stands clear of that sync's.
            marks.push(Shape { y: MARKS + 9, ..restart_mark(x) }.label(label).key(&key));
            marks.extend(cross(x, Tone::Plain, &|way| way != Way::Volume).into_iter().map(|rule| rule.key(&key)));
        }
        marks.push(Shape::text(0, MARKS, "kubelet", Font::Small).tone(Tone::Muted));
        self.shapes.extend(marks);
    }

    fn hand(&mut self, bottom: i32) {
        let (x, word) = (self.axis.at(self.canvas.cluster.now()), self.canvas.words.text("refresh-now"));
        let end = if self.is_wide { bottom } else { HEAD };
        self.shapes.push(Shape::rule((x, 15), (x, end)).tone(Tone::Muted).key("now"));
        let x = x.min(self.canvas.width - text::width(&word, Font::Small) / 2);
        self.shapes.push(Shape::text(x, 7, word, Font::Small).anchor(Anchor::Middle).key("now"));
    }
}
