//! The history as a line of moments. Each action is one moment, and so is each second between them.

use serde::{Deserialize, Serialize};

use crate::Tone;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// The moment that is the present. The first is 0.
    pub length: u32,
    /// The moment that every view shows, if that is not the present.
    pub shown: Option<u32>,
    /// Actions (`Info`), warnings (`Warning`) and other events (`Muted`), as many as a slider has room for.
    pub marks: Vec<(u32, Tone)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Travel {
    /// Any moment past the last is the present.
    To(u32),
    /// To the nearest earlier action or event.
    Back,
    Forward,
    /// Makes the moment that is shown the present of a new branch, as acting in the past does.
    Branch,
    /// To the present of the branch with this number.
    Switch(u32),
    Delete(u32),
}

impl Travel {
    pub const PRESENT: Self = Self::To(u32::MAX);
}

/// What the clock shows: `1:18`, or `1:00:05`.
pub fn clock_face(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn hours_are_shown_only_once_there_are_some() {
        assert_eq!([999, 78_000, 3_605_000].map(super::clock_face), ["0:00", "1:18", "1:00:05"]);
    }
}
