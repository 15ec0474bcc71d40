//! A forecast as a lane for each pod, along the seconds after the patch.

use session::words::short_name;
use view::{Anchor, Block, Drawing, Font, Look, Paint, Piece, Shape, Table, Tone};

use super::forecast::{Forecast, Life, Phase};
use crate::kit::{Canvas, Phrase, Scale, flow, legend, swatch, text};

const MOST_LANES: usize = 12;
const LANE: i32 = 18;
const PITCH: i32 = LANE + 3;

pub struct Lanes<'a> {
    pub canvas: &'a Canvas<'a>,
    pub title: String,
    pub forecast: &'a Forecast,
    /// The last second on the axis.
    pub horizon: i64,
    pub width: i32,
}

fn style(phase: &Phase, shape: Shape) -> Shape {
    let series = Paint::Series(phase.has_change.into());
    match phase.word.as_str() {
        "" => shape.paint(series),
        "Infeasible" | "Error" => shape.tone(Tone::Bad).look(Look::Hatched),
        "Deferred" => shape.tone(Tone::Warning).look(Look::Hatched),
        "Pending" => shape.tone(Tone::Warning).look(Look::Dashed),
        _ => shape.paint(series).look(Look::Dashed),
    }
}

impl Lanes<'_> {
    pub fn draw(&self) -> Drawing {
        let (words, lives) = (self.canvas.words, self.lives());
        let left = (self.width * 3 / 10).min(170);
        // In tenths of a second, with a stretch for how things are before the patch.
        let scale = Scale::new((-self.horizon * 2, self.horizon * 10), (left, self.width - 1));
        let (mut shapes, last) =
            flow("title", &[Phrase::new(&self.title, Font::Strong, Tone::Plain)], (0, 9), (0, self.width));
        let (top, rows) = (last + 13, lives.len() as i32);
        let bottom = top + rows * PITCH;
        shapes.extend(self.axis(scale, top - 2, bottom));
        for (life, row) in lives.iter().zip(0..) {
            let y = top + row * PITCH;
            let name = text::fit_name(&life.key.name, Font::Small, left - 6);
            shapes.push(Shape::text(0, y + LANE / 2, name, Font::Small).label(short_name(&life.key)));
            shapes.extend(self.lane(life, scale, y));
        }
        let sample = |word: &str, has_change| style(&Phase { word: word.into(), has_change, restarts: 0 }, swatch());
        let mut entries =
            vec![(sample("", false), words.text("resize-key-old")), (sample("", true), words.text("resize-key-new"))];
        if lives.iter().flat_map(|life| &life.phases).any(|(_, phase)| {
            matches!(style(phase, Shape::dot(0, 0, 0)), Shape { paint: Paint::Series(_), look: Look::Dashed, .. })
        }) {
            entries.push((sample("NotReady", true), words.text("resize-key-unready")));
        }
        if lives
            .iter()
            .any(|life| life.phases.first().map(|it| it.1.restarts) != life.phases.last().map(|it| it.1.restarts))
        {
            entries.push((Shape::dot(0, 0, 4).tone(Tone::Warning), words.text("resize-key-restart")));
        }
        let (key, below) = legend(entries, bottom + 18, self.width);
        let count = self.forecast.lives.len() - lives.len();
        let more = (count > 0).then(|| Shape::text(0, bottom + 9, format!("+{count}"), Font::Small).tone(Tone::Muted));
        shapes.extend(key.into_iter().chain(more));
        Drawing {
            name: "forecast".into(),
            label: self.title.clone(),
            width: self.width,
            height: below,
            shapes,
            text: vec![self.table(&lives)],
        }
    }

    /// Of many pods, as many old ones as new ones.
    fn lives(&self) -> Vec<&Life> {
        let lives = &self.forecast.lives;
        let new: Vec<&Life> = lives.iter().filter(|life| life.is_new()).take(MOST_LANES / 2).collect();
        let mut shown: Vec<&Life> = lives.iter().filter(|life| !life.is_new()).take(MOST_LANES - new.len()).collect();
        shown.extend(new);
        shown
    }

    fn axis(&self, scale: Scale, top: i32, bottom: i32) -> Vec<Shape> {
        let fits = |step: &i64| scale.between(0, step * 10) >= 56;
        let step = [1, 2, 5, 10, 15, 30].into_iter().find(fits).unwrap_or(60);
        let tick = |second: i64| {
            let label =
                say!(self.canvas.words, if second == 0 { "resize-patch" } else { "resize-after" }, second).to_string();
            let (x, half) = (scale.at(second * 10), text::width(&label, Font::Small) / 2 + 1);
            let label = Shape::text(x.min(self.width - half), bottom + 9, label, Font::Small).anchor(Anchor::Middle);
            let rule = Shape::rule((x, top), (x, bottom));
            [if second == 0 { rule.tone(Tone::Plain) } else { rule.paint(Paint::Track) }, label.tone(Tone::Muted)]
        };
        (0..=self.horizon).step_by(step as usize).flat_map(tick).collect()
    }

    fn lane(&self, life: &Life, scale: Scale, y: i32) -> Vec<Shape> {
        let at = |second: i64| scale.at(if second < 0 { i64::MIN } else { second * 10 });
        let ends = life.phases.iter().skip(1).map(|(second, _)| *second).chain([life.gone_at.unwrap_or(self.horizon)]);
        let (mut shapes, mut marks, mut restarts) = (Vec::new(), Vec::new(), None);
        for ((second, phase), end) in life.phases.iter().zip(ends) {
            let (left, right, name) = (at(*second), at(end), self.name(phase));
            shapes.push(
                style(phase, Shape::rect(left, y, right - left, LANE)).label(format!("{} · {name}", life.key.name)),
            );
            if text::width(&name, Font::Small) + 10 <= right - left {
                shapes.push(Shape::text(left + 7, y + LANE / 2, name, Font::Small));
            }
            if restarts.replace(phase.restarts).is_some_and(|before| before < phase.restarts) {
                marks.push(
                    Shape::dot(left, y + LANE / 2, 4)
                        .tone(Tone::Warning)
                        .label(self.canvas.words.text("resize-key-restart")),
                );
            }
        }
        shapes.extend(marks);
        shapes
    }

    fn name(&self, phase: &Phase) -> String {
        match phase.word.as_str() {
            "" => self.canvas.words.text(if phase.has_change { "resize-key-new" } else { "resize-key-old" }),
            word => word.into(),
        }
    }

    fn table(&self, lives: &[&Life]) -> Block {
        let words = self.canvas.words;
        let step = |second: i64, what: String| match second {
            ..0 => what,
            _ => format!("{} {what}", say!(words, "resize-after", second)),
        };
        let row = |life: &&Life| {
            let phases = life.phases.iter().map(|(second, phase)| step(*second, self.name(phase)));
            let story: Vec<String> =
                phases.chain(life.gone_at.map(|second| step(second, words.text("resize-gone")))).collect();
            let restarts = life.phases.last().map_or(0, |(_, phase)| phase.restarts);
            vec![
                Piece::code(short_name(&life.key)).into(),
                Piece::text(story.join(" → ")).into(),
                Piece::text(restarts.to_string()).into(),
            ]
        };
        Block::Table(Table {
            head: words.texts(&["head-pod", "resize-course", "head-restarts"]),
            rows: lives.iter().map(row).collect(),
        })
    }
}
