//! The cluster's clock, from left to right.

use view::{Anchor, Font, Paint, Shape, Tone};

use super::{Canvas, Scale, text};

/// What the labels take below an axis.
pub const AXIS_HEIGHT: i32 = 20;
const LEAST_TICK_GAP: i32 = 64;
const STEP_SECONDS: [i64; 14] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21_600, 86_400];

pub struct TimeAxis {
    /// From the cluster's times to `x`.
    pub scale: Scale,
    began: i64,
}

impl TimeAxis {
    /// `times` are the cluster's, in milliseconds.
    pub fn new(canvas: &Canvas, times: (i64, i64), places: (i32, i32)) -> Self {
        Self { scale: Scale::new(times, places), began: canvas.session.began() }
    }

    pub fn at(&self, time: i64) -> i32 {
        self.scale.at(time)
    }

    /// Grid lines from `top` to `bottom`, with the page's clock below each. Draw them first.
    pub fn shapes(&self, top: i32, bottom: i32) -> Vec<Shape> {
        let Scale { amounts: (from, to), places: (left, right) } = self.scale;
        let least = to.saturating_sub(from) / i64::from(((right - left) / LEAST_TICK_GAP).max(1));
        let step = STEP_SECONDS.iter().map(|seconds| seconds * 1000).find(|step| *step >= least).unwrap_or(least);
        let first = self.began + ((from - self.began).max(0) + step - 1) / step * step;
        let times = std::iter::successors(Some(first), |time| time.checked_add(step)).take_while(|time| *time <= to);
        let tick = |time: i64| {
            let (x, label) = (self.at(time), clock(time - self.began));
            let half = text::width(&label, Font::Small) / 2;
            let label = Shape::text(x.min(right - half).max(left + half), bottom + 11, label, Font::Small);
            [Shape::rule((x, top), (x, bottom)).paint(Paint::Track), label.anchor(Anchor::Middle).tone(Tone::Muted)]
        };
        times.flat_map(tick).collect()
    }
}

/// Milliseconds since the session began, as the page's clock shows them.
pub(super) fn clock(millis: i64) -> String {
    [if millis <= -1000 { "−" } else { "" }, &view::clock_face(millis.unsigned_abs())].concat()
}
