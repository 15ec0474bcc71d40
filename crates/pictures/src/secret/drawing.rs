//! The stops side by side, or one below the other, with the routes between them.

use view::{Anchor, Block, Cell, Drawing, Font, Look, Piece, Sentence, Shape, Table, Tone};

use super::Way;
use super::stops::{Held, State, Stop};
use crate::kit::text::{self, LINE};

/// Five columns need this much.
const WIDE: i32 = 860;
const GAP: i32 = 24;
const PADDING: i32 = 8;
const HEAD: i32 = 26;
/// For the route that passes etcd by.
const BYPASS: i32 = 26;
const VALUE_LINES: usize = 2;

pub fn draw(way: &Way, stops: &[Stop; 5]) -> Drawing {
    let mut sheet = Sheet { way, shapes: Vec::new() };
    let height = match singled_out(way).and_then(|place| Some((place, stops.get(place)?))) {
        Some((place, stop)) => sheet.alone(place as i32, stop),
        None if way.canvas.width >= WIDE => sheet.across(stops),
        None => sheet.down(stops),
    };
    let label = say!(way.canvas.words, "secret-title", name = way.secret, key = way.key).to_string();
    Drawing {
        name: "stops".into(),
        label,
        width: way.canvas.width,
        height,
        shapes: sheet.shapes,
        text: vec![table(way, stops)],
    }
}

/// The one stop that a demo has asked for, since a projector has no room for five.
pub fn singled_out(way: &Way) -> Option<usize> {
    ["manifest", "api", "etcd", "node", "container"]
        .iter()
        .position(|name| way.canvas.chosen("secret:stop") == Some(name))
}

struct Sheet<'a> {
    way: &'a Way<'a>,
    shapes: Vec<Shape>,
}

fn is_reached(stop: &Stop) -> bool {
    stop.copies.iter().any(|copy| copy.state != State::Absent)
}

/// Whether the value travels from the manifest to the API, on to etcd, from the API to tmpfs, from there to the
/// container, and from the API straight into a variable.
fn routes(stops: &[Stop; 5]) -> [bool; 5] {
    let [manifest, api, etcd, tmpfs, container] = stops.each_ref().map(is_reached);
    let [.., Stop { copies, .. }] = stops;
    let holds = |start: char| container && copies.iter().any(|copy| copy.place.starts_with(start));
    [manifest && api, etcd, tmpfs, tmpfs && holds('/'), holds('$')]
}

impl Sheet<'_> {
    fn across(&mut self, stops: &[Stop; 5]) -> i32 {
        let width = (self.way.canvas.width - 2 - 4 * GAP) / 5;
        let left = |place: i32| 1 + place * (width + GAP);
        let mut below = 0;
        for (place, stop) in (0..).zip(stops) {
            self.head(stop, left(place), BYPASS, width);
            below = below.max(self.copies(place, stop, left(place), BYPASS + HEAD + 6, width));
        }
        let [applied, stored, written, mounted, injected] = routes(stops);
        for (place, is_taken) in [(0, applied), (1, stored), (3, mounted)] {
            self.arrow(vec![(left(place) + width, BYPASS + HEAD / 2), (left(place + 1), BYPASS + HEAD / 2)], is_taken);
        }
        let (middle, y) = (|place| left(place) + width / 2, BYPASS - 18);
        self.arrow(vec![(middle(1), BYPASS), (middle(1), y), (middle(3), y), (middle(3), BYPASS)], written);
        let start = if written { vec![(middle(3), y)] } else { vec![(middle(1), BYPASS), (middle(1), y)] };
        self.arrow([start, vec![(middle(4), y), (middle(4), BYPASS)]].concat(), injected);
        for (x, id) in [(middle(2), "secret-route-kubelet"), (left(4) - GAP / 2, "secret-route-env")] {
            let label = text::fit(&self.way.canvas.words.text(id), Font::Small, width * 3 / 2);
            self.shapes.push(Shape::text(x, y + 9, label, Font::Small).anchor(Anchor::Middle).tone(Tone::Muted));
        }
        (0..).zip(stops).map(|(place, stop)| self.readers(stop, left(place), below + 4, width)).max().unwrap_or(below)
    }

    fn down(&mut self, stops: &[Stop; 5]) -> i32 {
        let (left, full) = (BYPASS, self.way.canvas.width - BYPASS - 1);
        let width = if self.way.canvas.is_narrow() { full } else { (full - GAP) / 2 };
        let (mut y, mut tops) = (1, [0; 5]);
        for ((place, stop), top) in (0..).zip(stops).zip(&mut tops) {
            *top = y;
            self.head(stop, left, y, full);
            let below = self.copies(place, stop, left, y + HEAD + 6, width);
            let (x, from) = if width == full { (left, below) } else { (left + width + GAP, y + HEAD + 4) };
            y = below.max(self.readers(stop, x, from, width)) + 10;
        }
        let ([manifest, api, etcd, tmpfs, container], [applied, stored, written, mounted, injected]) =
            (tops, routes(stops));
        for (x, from, to, is_taken) in [
            (14, manifest + 18, api + 6, applied),
            (14, api + 20, etcd + 13, stored),
            (4, api + 13, tmpfs + 8, written),
            (14, tmpfs + 18, container + 8, mounted),
            (4, api + 13, container + 18, injected),
        ] {
            self.arrow(vec![(left, from), (x, from), (x, to), (left, to)], is_taken);
        }
        y - 10
    }

    fn alone(&mut self, place: i32, stop: &Stop) -> i32 {
        let width = self.way.canvas.width - 2;
        self.head(stop, 1, 1, width);
        let below = self.copies(place, stop, 1, HEAD + 7, width);
        self.readers(stop, 1, below + 4, width)
    }

    fn arrow(&mut self, points: Vec<(i32, i32)>, is_taken: bool) {
        let [.., (from_x, from_y), (x, y)] = *points.as_slice() else { return };
        let (dx, dy) = ((x - from_x).signum(), (y - from_y).signum());
        let tip = vec![(x, y), (x - 7 * dx + 4 * dy, y - 7 * dy + 4 * dx), (x - 7 * dx - 4 * dy, y - 7 * dy - 4 * dx)];
        self.shapes.push(Shape::line(points).look(if is_taken { Look::Outline } else { Look::Dashed }));
        self.shapes.extend(is_taken.then(|| Shape::area(tip).look(Look::Solid)));
    }

    fn head(&mut self, stop: &Stop, x: i32, y: i32, width: i32) {
        let title = text::fit(&stop.title, Font::Strong, width - 2 * PADDING);
        self.shapes.push(Shape::rect(x, y, width, HEAD));
        self.shapes.push(Shape::text(x + PADDING, y + HEAD / 2, title, Font::Strong));
    }

    /// Returns the `y` below them.
    fn copies(&mut self, place: i32, stop: &Stop, x: i32, mut y: i32, width: i32) -> i32 {
        for (index, copy) in stop.copies.iter().enumerate() {
            let (tone, look) = match copy.state {
                State::Readable => (Tone::Warning, Look::Tint),
                State::Stale => (Tone::Warning, Look::Hatched),
                State::Encrypted => (Tone::Good, Look::Tint),
                State::Absent => (Tone::Muted, Look::Dashed),
            };
            let lines = lines(copy, width - 2 * PADDING);
            let height = LINE * lines.len() as i32 + PADDING;
            let label = [copy.form.as_str(), &copy.place].join(" ");
            let frame = Shape::rect(x, y, width, height).tone(tone).look(look).key(format!("copy:{place}:{index}"));
            self.shapes.push(frame.at(copy.spans.iter().copied()).label(label.trim()));
            let ink = if copy.state == State::Absent { Tone::Muted } else { Tone::Plain };
            for (row, (line, font)) in (0..).zip(lines) {
                self.shapes.push(Shape::text(x + PADDING, y + (PADDING + LINE) / 2 + row * LINE, line, font).tone(ink));
            }
            y += height + 6;
        }
        y
    }

    fn readers(&mut self, stop: &Stop, x: i32, mut y: i32, width: i32) -> i32 {
        const INDENT: i32 = 12;
        if !stop.readers.is_empty() {
            let title = text::fit(&self.way.canvas.words.text("secret-readers"), Font::Small, width);
            self.shapes.push(Shape::text(x, y + LINE / 2, title, Font::Small).tone(Tone::Muted));
            y += LINE;
        }
        for reader in &stop.readers {
            self.shapes.push(Shape::dot(x + 4, y + LINE / 2, 2));
            for line in text::wrap(&reader.text, Font::Text, width - INDENT) {
                self.shapes
                    .push(Shape::text(x + INDENT, y + LINE / 2, line, Font::Text).at(reader.spans.iter().copied()));
                y += LINE;
            }
        }
        y
    }
}

fn lines(copy: &Held, room: i32) -> Vec<(String, Font)> {
    let font = if copy.state == State::Absent { Font::Text } else { Font::Strong };
    let mut lines: Vec<_> = text::wrap(&copy.form, font, room).into_iter().map(|line| (line, font)).collect();
    lines.extend((!copy.place.is_empty()).then(|| (text::fit_name(&copy.place, Font::Small, room), Font::Small)));
    let mut rest = copy.value.as_str();
    for row in 1..=VALUE_LINES {
        let fitted = text::fit(rest, Font::Code, room);
        let line =
            if row == VALUE_LINES || fitted == rest { &fitted } else { fitted.strip_suffix('…').unwrap_or(&fitted) };
        lines.extend((!line.is_empty()).then(|| (line.to_owned(), Font::Code)));
        rest = rest.strip_prefix(line).unwrap_or_default();
    }
    lines
}

fn table(way: &Way, stops: &[Stop]) -> Block {
    let mut rows = Vec::new();
    for stop in stops {
        for copy in &stop.copies {
            let code = |text: &str| Piece::code(text).at(copy.spans.iter().copied());
            let mut held = Sentence::from(Piece::text(copy.form.as_str()));
            held.0.extend([Piece::text(": "), code(&copy.value)].into_iter().filter(|_| !copy.value.is_empty()));
            let detail = Sentence(Vec::from_iter((!copy.place.is_empty()).then(|| code(&copy.place))));
            let readers =
                stop.readers.iter().filter(|_| copy.state != State::Absent).map(|reader| reader.text.as_str());
            let readers = Piece::text(readers.collect::<Vec<_>>().join("; "));
            rows.push(vec![Piece::text(stop.title.as_str()).into(), Cell { detail, ..held.into() }, readers.into()]);
        }
    }
    Block::Table(Table { head: way.canvas.words.texts(&["secret-head-stop", "head-value", "secret-readers"]), rows })
}
