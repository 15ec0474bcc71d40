//! Marks for a cluster's state and behaviour, or for a prediction of them.

use std::collections::BTreeMap;

use api::time::SECOND;
use cluster::Cluster;
use serde::{Deserialize, Serialize};

use crate::expectation::{is_same, shown};
use crate::observe::{Observation, observe};
use crate::{Answer, Check, Kind, Prose, Stage};

/// An exam's review stores these, so fields may be added but not changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    #[serde(default)]
    pub id: String,
    pub says: Prose,
    pub guard: bool,
    pub passed: bool,
    /// What it is worth.
    pub points: u32,
    pub expected: Prose,
    /// For a prediction, the learner's answer.
    pub found: Prose,
    /// The known wrong belief that would give this prediction.
    pub misconception: Option<Prose>,
}

#[derive(Clone, Debug)]
pub struct Grade {
    pub marks: Vec<Mark>,
}

impl Grade {
    pub fn passed(&self) -> bool {
        self.marks.iter().all(|mark| mark.passed)
    }

    pub fn possible(&self) -> u32 {
        self.marks.iter().map(|mark| mark.points).sum()
    }

    /// Nothing, if a forbidden shortcut was taken.
    pub fn earned(&self) -> u32 {
        let is_fair = self.marks.iter().all(|mark| mark.passed || !mark.guard);
        self.marks.iter().filter(|mark| is_fair && mark.passed).map(|mark| mark.points).sum()
    }
}

fn mark(check: &Check, passed: bool, expected: Prose, found: Prose) -> Mark {
    let points = if check.guard { 0 } else { check.points };
    Mark {
        id: check.id.clone(),
        says: check.says.clone(),
        guard: check.guard,
        passed,
        points,
        expected,
        found,
        misconception: None,
    }
}

/// Typed answers are forgiven their capitals, but not where those change an amount.
fn is_right(given: &str, truth: &str) -> bool {
    let is_wordy = !truth.contains(|character: char| character.is_ascii_digit());
    is_same(given, truth) || (is_wordy && is_same(&given.to_lowercase(), &truth.to_lowercase()))
}

impl Stage {
    /// Leaves the cluster as it is.
    pub fn grade(&self, cluster: &Cluster) -> Grade {
        let mut settled = cluster.clone();
        settled.advance(i64::from(self.exercise.settle) * SECOND);
        let judge = |(check, before): (&Check, &String)| {
            let seen = observe(&settled, check);
            mark(check, check.expect.holds(&seen, before), check.expect.wording(before), shown(seen.found()))
        };
        Grade { marks: self.exercise.checks.iter().zip(&self.before).map(judge).collect() }
    }

    /// `answers` are by check id.
    pub fn grade_prediction(&self, answers: &BTreeMap<String, String>) -> Grade {
        let judge = |(check, truth): (&Check, &Observation)| {
            self.mark_prediction(check, answers.get(&check.id).map_or("", |given| given.trim()), &truth.output)
        };
        Grade { marks: self.exercise.checks.iter().zip(self.truths()).map(judge).collect() }
    }

    pub(crate) fn mark_prediction(&self, check: &Check, given: &str, truth: &str) -> Mark {
        let gives_it = |wrong: &&Answer| {
            wrong.caught_by.as_ref() == Some(&check.id)
                && wrong.answers.get(&check.id).is_some_and(|theirs| is_right(given, theirs))
        };
        let misconception = self.exercise.wrong.iter().find(gives_it).and_then(|wrong| wrong.why.clone());
        Mark { misconception, ..mark(check, !given.is_empty() && is_right(given, truth), shown(truth), shown(given)) }
    }

    /// Grades any kind of answer. A script's last error comes with the grade.
    pub fn grade_answer(&self, answer: &Answer) -> Result<(Grade, Option<String>), Prose> {
        if self.exercise.kind == Kind::Predict {
            return Ok((self.grade_prediction(&answer.answers), None));
        }
        self.play(answer).map(|(cluster, complaint)| (self.grade(&cluster), complaint))
    }
}
