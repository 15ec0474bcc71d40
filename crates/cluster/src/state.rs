use api::time::{self, MINUTE, SECOND, Time};
use api::{Key, Kind};
use manifest::Value;

use crate::events::Events;
use crate::facts::Facts;
use crate::queue::Queue;
use crate::{
    Change, Preset, Store, Task, controllers, housekeeping, kubelet, machines, quota, rbac, scheduler, server,
};

pub const MAX_NODES: usize = 500;
pub const MAX_PODS: usize = 10_000;

/// What the clock of a new cluster reads: 2026-01-05T09:00:00Z. The cluster itself is ten minutes older.
pub const START: Time = 1_767_603_600_000;

/// Tasks that keep waking each other at one instant are continued a second later.
const TASKS_PER_INSTANT: usize = 500_000;

/// A whole cluster as one value. The same seed and the same calls give the same cluster on every platform, and a
/// clone shares its objects with the original.
#[derive(Clone)]
pub struct Cluster {
    pub store: Store,
    pub preset: Preset,
    pub seed: u64,
    now: Time,
    queue: Queue,
    pub(crate) facts: Facts,
    pub(crate) events: Events,
    pub(crate) server: server::State,
    pub(crate) controllers: controllers::State,
    pub(crate) scheduler: scheduler::State,
    pub(crate) kubelet: kubelet::State,
    pub(crate) machines: machines::State,
}

impl Cluster {
    pub fn new(preset: Preset, seed: u64) -> Self {
        let mut cluster = Self {
            store: Store::default(),
            preset,
            seed,
            now: START - 10 * MINUTE,
            queue: Queue::default(),
            facts: Facts::default(),
            events: Events::default(),
            server: server::State::default(),
            controllers: controllers::State::default(),
            scheduler: scheduler::State::default(),
            kubelet: kubelet::State::default(),
            machines: machines::State::default(),
        };
        housekeeping::bootstrap::populate(&mut cluster);
        machines::boot(&mut cluster, preset);
        cluster.advance_to(START);
        cluster
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// The time, as objects hold it.
    pub fn timestamp(&self) -> Value {
        time::format(self.now).into()
    }

    /// Does all the work that is due, without moving the clock.
    pub fn settle(&mut self) {
        for _ in 0..TASKS_PER_INSTANT {
            self.queue.release(self.now);
            let running =
                |tier: &usize| Task::component(*tier).is_none_or(|component| machines::component_up(self, component));
            let tier = self.queue.busy_tiers().find(running);
            match tier.and_then(|tier| self.queue.pop(tier)) {
                Some(task) => self.run(task),
                None => return,
            }
        }
        self.enqueue_at(self.now + SECOND, Task::Expire);
    }

    /// Moves the clock on by so many milliseconds, doing the work on the way.
    pub fn advance(&mut self, duration: i64) {
        self.advance_to(self.now.saturating_add(duration));
    }

    pub fn advance_to(&mut self, time: Time) {
        self.settle();
        while self.now < time {
            self.now = self.next_timer().map_or(time, |due| due.clamp(self.now + 1, time));
            self.settle();
        }
    }

    /// When something will next happen by itself.
    pub fn next_timer(&self) -> Option<Time> {
        self.queue.next_timer()
    }

    fn run(&mut self, task: Task) {
        match task {
            Task::Machines(task) => machines::run(self, task),
            Task::Kubelet(task) => kubelet::run(self, task),
            Task::Scheduler(task) => scheduler::run(self, task),
            Task::Controller(task) => controllers::run(self, task),
            Task::Expire => self.expire(),
            Task::Quota(key) => quota::recount(self, &key),
            Task::Garbage(key) => housekeeping::garbage::collect(self, &key),
            Task::Namespace(key) => housekeeping::namespaces::empty(self, &key),
            Task::Account(key) => housekeeping::accounts::provide(self, &key),
            Task::Roles => rbac::aggregation::gather(self),
        }
    }

    pub fn enqueue(&mut self, task: Task) {
        self.queue.push(task);
    }

    /// Sets the task's one timer, unless that is already set for earlier. Running the task now does not clear it.
    pub fn enqueue_at(&mut self, time: Time, task: Task) {
        self.queue.push_at(time, task);
    }

    pub fn cancel_timer(&mut self, task: &Task) {
        self.queue.cancel_timer(task);
    }

    /// When the task's timer is set for.
    pub fn due(&self, task: &Task) -> Option<Time> {
        self.queue.due(task)
    }

    /// A trusted write, for status, bindings and owners: nothing is defaulted, checked or admitted. An object that
    /// is being deleted goes once this leaves it no finalizer and no grace period. An equal object is no write.
    pub fn put(&mut self, key: &Key, object: Value) {
        let metadata = &object["metadata"];
        let released = metadata["deletionTimestamp"].is_set()
            && metadata["finalizers"].is_empty()
            && metadata["deletionGracePeriodSeconds"].int() == 0
            && (key.kind != Kind::NAMESPACE || object["spec"]["finalizers"].is_empty());
        self.write(key, Some(object));
        if released {
            self.remove(key);
        }
    }

    /// A trusted change to an object, if it exists.
    pub fn modify(&mut self, key: &Key, change: &mut dyn FnMut(&mut Value)) {
        if let Some(mut object) = self.store.get(key).cloned() {
            change(&mut object);
            self.put(key, object);
        }
    }

    /// Takes an object out at once, whatever its finalizers. [`Cluster::delete`] is the graceful way.
    pub fn remove(&mut self, key: &Key) {
        self.write(key, None);
    }

    fn write(&mut self, key: &Key, object: Option<Value>) {
        if let Some(change) = self.store.write(key, object).filter(|_| key.kind != Kind::EVENT) {
            self.notify(&change);
        }
    }

    /// Watchers keep their indexes and queue work. They write nothing.
    fn notify(&mut self, change: &Change) {
        machines::watch(self, change);
        kubelet::watch(self, change);
        scheduler::watch(self, change);
        controllers::watch(self, change);
        quota::watch(self, change);
        housekeeping::watch(self, change);
        rbac::aggregation::watch(self, change);
        if change.new.is_none() {
            self.server.forget_owner(change.object());
        }
    }
}
