//! One learner's paper. It is stored, and holds its questions whole, so that it outlives changes to the templates.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::read::{filled, typed_variant};
use crate::{Exercise, Fault, Prose};

pub const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Length {
    Full,
    Short,
}

impl Length {
    pub fn tasks(self) -> usize {
        if self == Self::Full { 15 } else { 5 }
    }

    pub fn minutes(self) -> u64 {
        if self == Self::Full { 120 } else { 30 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// `NN-topic/name`
    pub template: String,
    pub host: String,
    /// Its share of the exam, in percent.
    pub weight: u32,
    pub title: Prose,
    pub task: Prose,
    /// The exercise file, with this paper's names and numbers.
    pub file: String,
    pub flagged: bool,
    /// Spent on it, up to when it was last left.
    pub millis: u64,
}

impl Task {
    pub fn topic(&self) -> &str {
        topic(&self.template)
    }

    pub fn exercise(&self) -> Result<Exercise, Fault> {
        typed_variant(&self.file)
    }
}

fn topic(template: &str) -> &str {
    template.split('/').next().unwrap_or_default()
}

/// Times are the wall clock's milliseconds, which the caller supplies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub version: u32,
    pub length: Length,
    pub started: u64,
    pub ended: Option<u64>,
    pub tasks: Vec<Task>,
    pub current: usize,
    /// When the current task was turned to.
    turned: u64,
}

impl Sitting {
    /// `templates` are files by `NN-topic/name`. No topic comes twice before each has come once.
    pub fn draw(templates: &BTreeMap<String, String>, length: Length, seed: u64, now: u64) -> Result<Self, Fault> {
        let luck = |purpose: &str, id: &str| cluster::hash(seed, &[purpose, id]);
        let round = |id: &str| {
            templates.keys().filter(|other| topic(other) == topic(id) && luck("draw", other) < luck("draw", id)).count()
        };
        let mut drawn: Vec<(&String, &String)> = templates.iter().collect();
        drawn.sort_by_cached_key(|(id, _)| (round(id), luck("order", id)));
        let mut tasks = Vec::new();
        for (number, (id, template)) in (1u64..).zip(drawn).take(length.tasks()) {
            let file = filled(template, luck("variant", id))?;
            let Exercise { title, task, level, .. } = typed_variant(&file)?;
            let host = format!("cka{number:02}{:02}", luck("host", id) % 100);
            tasks.push(Task {
                template: id.clone(),
                host,
                weight: 1 + level.min(3),
                title,
                task,
                file,
                flagged: false,
                millis: 0,
            });
        }
        share_out(&mut tasks);
        Ok(Self { version: VERSION, length, started: now, ended: None, tasks, current: 0, turned: now })
    }

    fn deadline(&self) -> u64 {
        self.started.saturating_add(self.length.minutes() * 60_000)
    }

    /// In milliseconds.
    pub fn remaining(&self, now: u64) -> u64 {
        self.deadline().saturating_sub(self.ended.unwrap_or(now).max(self.started))
    }

    pub fn go_to(&mut self, task: usize, now: u64) {
        let now = self.ended.unwrap_or(now).min(self.deadline());
        if let Some(left) = self.tasks.get_mut(self.current) {
            left.millis = left.millis.saturating_add(now.saturating_sub(self.turned));
        }
        (self.current, self.turned) = (task.min(self.tasks.len().saturating_sub(1)), now);
    }

    pub fn end(&mut self, now: u64) {
        self.go_to(self.current, now);
        self.ended = Some(self.turned);
    }
}

/// Turns relative weights into whole percentages that add up to 100.
fn share_out(tasks: &mut [Task]) {
    let total: u32 = tasks.iter().map(|task| task.weight).sum();
    let mut so_far = 0;
    for task in tasks {
        let before = so_far * 100 / total;
        so_far += task.weight;
        task.weight = so_far * 100 / total - before;
    }
}
