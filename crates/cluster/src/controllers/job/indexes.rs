//! Sets of completion indexes, as a Job's status writes them: `1,3-5`.

use std::fmt;

#[derive(Clone, Debug, Default)]
pub struct Indexes(
    /// Disjoint, in order, each with both ends included.
    Vec<(i64, i64)>,
);

impl Indexes {
    pub fn parse(text: &str) -> Self {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            Some((first.parse::<u32>().ok()?.into(), last.parse::<u32>().ok()?.into()))
        };
        let mut ranges: Vec<(i64, i64)> = Vec::new();
        for (first, last) in text.split(',').filter_map(range) {
            match ranges.last_mut() {
                Some(previous) if previous.1 + 1 == first => previous.1 = last,
                _ => ranges.push((first, last)),
            }
        }
        Self(ranges)
    }

    pub fn count(&self) -> i64 {
        self.0.iter().map(|(first, last)| last - first + 1).sum()
    }

    pub fn count_shared(&self, other: &Self) -> i64 {
        let overlap = |a: &(i64, i64), b: &(i64, i64)| (a.1.min(b.1) - a.0.max(b.0) + 1).max(0);
        self.0.iter().flat_map(|own| other.0.iter().map(move |theirs| overlap(own, theirs))).sum()
    }

    /// The first index from `index` on that is not in the set.
    pub fn next_gap(&self, index: i64) -> i64 {
        let at = self.0.partition_point(|(_, last)| *last < index);
        self.0.get(at).filter(|(first, _)| *first <= index).map_or(index, |(_, last)| last + 1)
    }

    pub fn insert(&mut self, index: i64) {
        let from = self.0.partition_point(|(_, last)| last + 1 < index);
        let to = self.0.partition_point(|(first, _)| *first <= index + 1).max(from);
        let merged = self.0.drain(from..to).fold((index, index), |all, range| (all.0.min(range.0), all.1.max(range.1)));
        self.0.insert(from, merged);
    }
}

impl fmt::Display for Indexes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (at, (first, last)) in self.0.iter().enumerate() {
            write!(out, "{}{first}", if at > 0 { "," } else { "" })?;
            if last > first {
                write!(out, "{}{last}", if last - first == 1 { "," } else { "-" })?;
            }
        }
        Ok(())
    }
}
