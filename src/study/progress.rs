//! What the learner has done. It only grows, so two copies can always be merged: another tab's, or an imported one.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Stored, so fields may be added but not changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The lesson or exercise that was last read or marked.
    pub last: String,
    pub lessons: BTreeSet<String>,
    /// The best score of each exercise, in percent.
    pub exercises: BTreeMap<String, u32>,
    /// By rule.
    pub drills: BTreeMap<String, Tally>,
    pub exams: BTreeSet<Sat>,
}

/// Ordered by `asked`, so the greater one is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tally {
    pub asked: u32,
    pub right: u32,
    /// Wrong answers that no right one has made good yet.
    pub misses: u32,
}

/// A finished exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sat {
    /// Milliseconds since 1970.
    pub began: u64,
    pub tasks: u32,
    pub percent: u32,
    pub passed: bool,
}

impl Progress {
    pub fn is_done(&self, id: &str) -> bool {
        self.lessons.contains(id) || self.exercises.get(id).is_some_and(|percent| *percent >= 100)
    }

    pub fn read_lesson(&mut self, topic: &str) {
        self.lessons.insert(topic.to_owned());
        topic.clone_into(&mut self.last);
    }

    pub fn mark(&mut self, id: &str, earned: u32, possible: u32) {
        keep_greater(&mut self.exercises, id.to_owned(), earned.saturating_mul(100) / possible.max(1));
        id.clone_into(&mut self.last);
    }

    pub fn drill(&mut self, rule: &str, is_right: bool) {
        let tally = self.drills.entry(rule.to_owned()).or_default();
        tally.asked = tally.asked.saturating_add(1);
        tally.right = tally.right.saturating_add(is_right.into());
        tally.misses = tally.misses.saturating_add_signed(if is_right { -1 } else { 1 });
    }

    pub fn merge(&mut self, other: Self) {
        if !other.last.is_empty() {
            self.last = other.last;
        }
        self.lessons.extend(other.lessons);
        self.exams.extend(other.exams);
        other.exercises.into_iter().for_each(|(id, percent)| keep_greater(&mut self.exercises, id, percent));
        other.drills.into_iter().for_each(|(rule, tally)| keep_greater(&mut self.drills, rule, tally));
    }
}

fn keep_greater<T: Copy + Ord>(map: &mut BTreeMap<String, T>, key: String, value: T) {
    let kept = map.entry(key).or_insert(value);
    *kept = value.max(*kept);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merging_keeps_the_best_of_both_and_counts_nothing_twice() {
        let mut ours = Progress::default();
        ours.mark("a/x", 2, 2);
        ours.drill("qos.pod", false);
        let mut theirs = ours.clone();
        theirs.exercises.insert("a/x".into(), 50);
        theirs.mark("a/y", 1, 3);
        theirs.drill("qos.pod", true);
        ours.merge(theirs.clone());
        ours.merge(theirs);
        assert_eq!(ours.exercises, [("a/x".into(), 100), ("a/y".into(), 33)].into());
        assert_eq!(ours.drills["qos.pod"], Tally { asked: 2, right: 1, misses: 0 });
    }
}
