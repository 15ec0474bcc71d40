//! Where steps lie on the timeline. An action takes one moment, and an advance one for each second.

use std::ops::Range;

use view::Action;

use crate::session::{Session, Step};

const SECOND: u32 = 1000;

fn duration(step: &Step) -> Option<u32> {
    if let Action::Advance { millis } = step.action { Some(millis) } else { None }
}

fn width(step: &Step) -> u32 {
    duration(step).map_or(1, |millis| millis.div_ceil(SECOND).max(1))
}

/// Each step, from the moment before it to the moment after it.
pub(super) fn spans(steps: &[Step]) -> impl Iterator<Item = (Range<u32>, &Step)> {
    steps.iter().scan(0, |end: &mut u32, step| {
        let start = std::mem::replace(end, end.saturating_add(width(step)));
        Some((start..*end, step))
    })
}

pub(crate) fn length(steps: &[Step]) -> u32 {
    steps.iter().map(width).fold(0, u32::saturating_add)
}

/// How much of an advance has passed at that moment.
fn passed(millis: u32, span: &Range<u32>, moment: u32) -> u32 {
    moment.saturating_sub(span.start).saturating_mul(SECOND).min(millis)
}

/// How many steps both begin with.
pub(super) fn common(one: &[Step], other: &[Step]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one.action == other.action).count()
}

/// The last moment that two histories share, which may lie inside an advance.
pub(super) fn parting(one: &[Step], other: &[Step]) -> u32 {
    let count = common(one, other);
    let [first, second] = [one, other].map(|steps| steps.get(count).and_then(duration).unwrap_or_default());
    length(one.get(..count).unwrap_or_default()).saturating_add(first.min(second) / SECOND)
}

/// The history as it would be, had it stopped at that moment with an outcome of that digest.
pub(super) fn until(steps: &[Step], moment: u32, digest: &str) -> Vec<Step> {
    let cut = |(span, step): (Range<u32>, &Step)| match duration(step).filter(|_| moment < span.end) {
        Some(millis) => {
            Step { action: Action::Advance { millis: passed(millis, &span, moment) }, digest: digest.into(), ..*step }
        }
        None => step.clone(),
    };
    spans(steps).take_while(|(span, _)| span.start < moment).map(cut).collect()
}

/// The moment at which so much more time has passed, and how much of it lies beyond the history's end.
pub(super) fn later(steps: &[Step], from: u32, mut left: u32) -> (u32, u32) {
    for (span, step) in spans(steps) {
        let ahead = duration(step).map_or(0, |millis| millis - passed(millis, &span, from));
        if ahead >= left {
            return (span.start.max(from) + left.div_ceil(SECOND), 0);
        }
        left -= ahead;
    }
    (u32::MAX, left)
}

/// A history in which a moment is found without counting from the start.
#[derive(Default)]
pub(super) struct Track {
    pub steps: Vec<Step>,
    spans: Vec<Range<u32>>,
}

impl Track {
    pub fn new(steps: &[Step]) -> Self {
        Self { steps: steps.to_vec(), spans: spans(steps).map(|(span, _)| span).collect() }
    }

    pub fn length(&self) -> u32 {
        self.spans.last().map_or(0, |span| span.end)
    }

    /// The steps that are not over at that moment, each with its place in the history.
    pub fn after(&self, moment: u32) -> impl Iterator<Item = (usize, &Range<u32>, &Step)> {
        let first = self.spans.partition_point(|span| span.end <= moment);
        (first..).map_while(|place| Some((place, self.spans.get(place)?, self.steps.get(place)?)))
    }

    /// Takes a world from one moment to a later one.
    pub fn walk(&self, world: &mut Session, from: u32, to: u32) {
        for (_, span, step) in self.after(from).take_while(|(_, span, _)| from < to && span.start < to) {
            let part = duration(step)
                .map(|millis| Action::Advance { millis: passed(millis, span, to) - passed(millis, span, from) });
            // A history holds only steps that were taken, and they go the same way again.
            world.perform(part.as_ref().unwrap_or(&step.action)).ok();
        }
    }
}
