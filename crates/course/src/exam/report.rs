//! The score of an exam, by task and by topic.

use serde::{Deserialize, Serialize};

use super::Sitting;

pub const PASS_PERCENT: u32 = 66;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskResult {
    /// Of the task's own points, from 0 to 100.
    pub percent: u32,
    pub millis: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicResult {
    /// `NN-topic`
    pub topic: String,
    pub percent: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub percent: u32,
    pub passed: bool,
    /// In the paper's order.
    pub tasks: Vec<TaskResult>,
    /// In the course's order.
    pub topics: Vec<TopicResult>,
    /// The topics that cost most, at most three.
    pub practise: Vec<String>,
}

impl Report {
    /// `points` has each task's earned and possible points.
    pub fn new(sitting: &Sitting, points: &[(u32, u32)]) -> Self {
        let shares: Vec<f64> =
            points.iter().map(|(earned, possible)| f64::from(*earned) / f64::from(1.max(*possible))).collect();
        let tally = |topic: Option<&str>| {
            let tasks =
                sitting.tasks.iter().zip(&shares).filter(|(task, _)| topic.is_none_or(|topic| task.topic() == topic));
            tasks.fold((0.0, 0.0), |(earned, weight), (task, share)| {
                (earned + share * f64::from(task.weight), weight + f64::from(task.weight))
            })
        };
        // Rounded down, so that a shown 66 is always a pass.
        let percent = |(earned, weight): (f64, f64)| (earned * 100.0 / weight + 1e-9) as u32;
        let mut topics: Vec<&str> = sitting.tasks.iter().map(super::Task::topic).collect();
        topics.sort_unstable();
        topics.dedup();
        let lost = |topic: &str| {
            let (earned, weight) = tally(Some(topic));
            weight - earned
        };
        let mut costly: Vec<&str> = topics.iter().copied().filter(|topic| lost(topic) > 1e-9).collect();
        costly.sort_by(|a, b| lost(b).total_cmp(&lost(a)));
        Self {
            percent: percent(tally(None)),
            passed: percent(tally(None)) >= PASS_PERCENT,
            tasks: sitting
                .tasks
                .iter()
                .zip(&shares)
                .map(|(task, share)| TaskResult { percent: percent((*share, 1.0)), millis: task.millis })
                .collect(),
            topics: topics
                .iter()
                .map(|topic| TopicResult { topic: (*topic).to_owned(), percent: percent(tally(Some(topic))) })
                .collect(),
            practise: costly.into_iter().take(3).map(str::to_owned).collect(),
        }
    }
}
