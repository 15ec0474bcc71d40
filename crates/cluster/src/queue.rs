//! Work that is due now or later. A task waits at most once, however often it is asked for.

use std::collections::{BTreeMap, VecDeque};

use api::Key;
use api::time::Time;
use rustc_hash::FxHashMap;

use crate::{controllers, kubelet, machines, scheduler};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Machines(machines::Task),
    Kubelet(kubelet::Task),
    Scheduler(scheduler::Task),
    Quota(Key),
    Garbage(Key),
    Namespace(Key),
    Account(Key),
    Roles,
    Controller(controllers::Task),
    /// Drops old events, and the facts of objects that are long gone.
    Expire,
}

const TIERS: usize = 4;

impl Task {
    /// Lower tiers drain first, so that a controller sees a whole batch of pod changes at once.
    fn tier(&self) -> usize {
        match self {
            Self::Machines(_) | Self::Kubelet(_) | Self::Expire => 0,
            Self::Scheduler(_) => 1,
            Self::Quota(_) | Self::Garbage(_) | Self::Namespace(_) | Self::Account(_) | Self::Roles => 2,
            Self::Controller(_) => 3,
        }
    }

    /// The control-plane program that does it, and without which it waits.
    pub(crate) fn component(tier: usize) -> Option<&'static str> {
        [None, Some("kube-scheduler")].get(tier).copied().unwrap_or(Some("kube-controller-manager"))
    }
}

#[derive(Clone, Copy, Default)]
struct Waiting {
    ready: bool,
    timer: Option<(Time, u64)>,
}

#[derive(Clone, Default)]
pub(crate) struct Queue {
    waiting: FxHashMap<Task, Waiting>,
    ready: [VecDeque<Task>; TIERS],
    /// By time, then in the order in which they were set.
    timers: BTreeMap<(Time, u64), Task>,
    timers_set: u64,
}

impl Queue {
    pub fn push(&mut self, task: Task) {
        if !std::mem::replace(&mut self.waiting.entry(task.clone()).or_default().ready, true) {
            self.ready[task.tier()].push_back(task);
        }
    }

    pub fn push_at(&mut self, time: Time, task: Task) {
        let waiting = self.waiting.entry(task.clone()).or_default();
        if waiting.timer.is_none_or(|(due, _)| time < due) {
            self.timers_set += 1;
            if let Some(later) = waiting.timer.replace((time, self.timers_set)) {
                self.timers.remove(&later);
            }
            self.timers.insert((time, self.timers_set), task);
        }
    }

    pub fn cancel_timer(&mut self, task: &Task) {
        let Some(waiting) = self.waiting.get_mut(task) else { return };
        if let Some(timer) = waiting.timer.take() {
            self.timers.remove(&timer);
        }
        if !waiting.ready {
            self.waiting.remove(task);
        }
    }

    pub fn due(&self, task: &Task) -> Option<Time> {
        Some(self.waiting.get(task)?.timer?.0)
    }

    pub fn next_timer(&self) -> Option<Time> {
        self.timers.keys().next().map(|(time, _)| *time)
    }

    /// Makes the timers up to `now` ready.
    pub fn release(&mut self, now: Time) {
        while let Some(entry) = self.timers.first_entry().filter(|entry| entry.key().0 <= now) {
            let task = entry.remove();
            self.waiting.entry(task.clone()).or_default().timer = None;
            self.push(task);
        }
    }

    pub fn busy_tiers(&self) -> impl Iterator<Item = usize> {
        (0..TIERS).filter(|tier| !self.ready[*tier].is_empty())
    }

    pub fn pop(&mut self, tier: usize) -> Option<Task> {
        let task = self.ready[tier].pop_front()?;
        let waiting = self.waiting.get_mut(&task)?;
        waiting.ready = false;
        if waiting.timer.is_none() {
            self.waiting.remove(&task);
        }
        Some(task)
    }
}
