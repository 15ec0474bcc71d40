//! What each container has used, written down when it changes. Nothing polls, so a steady container costs nothing.

use std::rc::Rc;

use api::time::Time;

use super::cpu::{self, Curb};
use super::fact::Resources;
use super::pod::{Container, PodRun};
use super::view::Load;

/// A container remembers so many changes, and forgets the oldest.
pub const MOST_SAMPLES: usize = 240;

/// How a container was from `at` until the next sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub at: Time,
    pub life: Life,
    pub restarts: i64,
    /// Millicores that it wants, and gets.
    pub cpu: Load,
    /// Why it gets less CPU than it wants.
    pub curb: Option<Curb>,
    /// Bytes. After an OOM kill, `demand` is what it asked for.
    pub memory: Load,
    /// As its cgroup has them.
    pub resources: Resources,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Running,
    /// Without a `restart_at`, no start is planned.
    Ended {
        oom_killed: bool,
        restart_at: Option<Time>,
    },
}

/// The first sample needs no allocation, and clones share the rest.
#[derive(Clone, Default)]
pub struct History {
    earlier: Option<Rc<Vec<Sample>>>,
    latest: Option<Sample>,
}

impl History {
    pub fn samples(&self) -> Vec<Sample> {
        self.earlier.iter().flat_map(|earlier| earlier.iter()).chain(&self.latest).copied().collect()
    }

    /// Of several changes at one instant, the last one stands.
    fn push(&mut self, sample: Sample) {
        let repeats = |known: &Sample| *known == Sample { at: known.at, ..sample };
        match self.latest {
            Some(latest) if repeats(&latest) => return,
            Some(latest) if latest.at < sample.at => {
                let earlier = Rc::make_mut(self.earlier.get_or_insert_default());
                if earlier.len() + 1 == MOST_SAMPLES {
                    earlier.remove(0);
                }
                earlier.push(latest);
            }
            _ => {
                if let Some(earlier) = self.earlier.as_mut().filter(|earlier| earlier.last().is_some_and(repeats)) {
                    self.latest = Rc::make_mut(earlier).pop();
                    return;
                }
            }
        }
        self.latest = Some(sample);
    }
}

pub fn observe(run: &mut PodRun, now: Time) {
    for index in 0..run.containers.len() {
        if let Some(sample) = sample(run, &run.containers[index], now) {
            run.containers[index].history.push(sample);
        }
    }
}

fn sample(run: &PodRun, container: &Container, at: Time) -> Option<Sample> {
    let instance = container.current.as_deref()?;
    let (life, cpu, curb, memory) = match &instance.exit {
        None => (
            Life::Running,
            Load { demand: instance.meter.demand, used: instance.meter.granted },
            cpu::curb(run, &instance.meter),
            Load { demand: instance.memory, used: instance.memory },
        ),
        Some(exit) => {
            let oom_killed = exit.reason == "OOMKilled";
            let restart_at = container.start_at.filter(|_| run.ending.is_none());
            let memory = Load { demand: if oom_killed { instance.memory } else { 0 }, used: 0 };
            (Life::Ended { oom_killed, restart_at }, Load::default(), None, memory)
        }
    };
    Some(Sample { at, life, restarts: instance.attempt, cpu, curb, memory, resources: instance.resources })
}
