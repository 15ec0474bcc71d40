//! One replay of a history, which notes each action and event and leaves a few worlds to start from.

use std::rc::Rc;

use api::{Kind, time};
use cluster::Cluster;
use manifest::Value;
use view::Action;

use super::track::{self, Track};
use crate::session::{Session, Step};
use crate::why;

pub(super) const MOST_EVENTS: usize = 10_000;
const MOST_SNAPSHOTS: usize = 128;
/// All snapshots together hold about so many objects, which they mostly share.
const MOST_WEIGHT: usize = 200_000;
/// A waiting command can act while the cluster has no timer, so idle time too is cut, into about so many strides.
const IDLE_STRIDES: u32 = 2000;

pub(super) enum Happening {
    /// By its place in the history.
    Step(usize),
    Event(Value),
}

pub(super) struct Entry {
    /// The first moment at which it shows.
    pub moment: u32,
    pub clock: u64,
    pub what: Happening,
}

#[derive(Clone)]
struct Snapshot {
    moment: u32,
    /// A measure of what it took to get here from the start.
    work: u64,
    world: Session,
}

pub(super) struct Survey {
    pub track: Track,
    /// In order.
    pub entries: Vec<Entry>,
    events: usize,
    start: Snapshot,
    /// In order, with about `spacing` of work between them.
    snapshots: Vec<Snapshot>,
    spacing: u64,
    /// As far as the replay has come.
    head: Snapshot,
    /// The last one asked for, from which a drag to the right goes on.
    last: Option<Snapshot>,
}

impl Survey {
    pub fn new(session: &Session) -> Self {
        let start = Snapshot { moment: 0, work: 0, world: session.rewound() };
        let mut survey = Self {
            track: Track::default(),
            entries: Vec::new(),
            events: 0,
            head: start.clone(),
            start,
            snapshots: Vec::new(),
            spacing: 1,
            last: None,
        };
        survey.note_events(session.empty.store.version(), 0, i64::MAX);
        survey
    }

    pub fn starts_like(&self, session: &Session) -> bool {
        let start = &self.start.world;
        Rc::ptr_eq(&start.empty, &session.empty)
            && Rc::ptr_eq(&start.origin.0, &session.origin.0)
            && start.origin.1 == session.origin.1
            && start.has_stand_ins() == session.has_stand_ins()
            && start.language == session.language
    }

    /// Whether there were so many events that some may have been left out.
    pub fn is_cut(&self) -> bool {
        self.events >= MOST_EVENTS / 2
    }

    pub fn moments(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.entries.iter().map(|entry| entry.moment)
    }

    /// Catches up with a history, keeping what it shares with the last one.
    pub fn follow(&mut self, steps: &[Step]) {
        if steps == self.track.steps {
            return;
        }
        let shared = track::parting(&self.track.steps, steps);
        self.track = Track::new(steps);
        self.last.take_if(|last| last.moment > shared);
        if shared < self.head.moment {
            self.snapshots.retain(|snapshot| snapshot.moment <= shared);
            self.head = self.snapshots.last().unwrap_or(&self.start).clone();
            self.entries.retain(|entry| entry.moment <= self.head.moment);
            self.events = self.entries.iter().filter(|entry| matches!(entry.what, Happening::Event(_))).count();
        }
        while self.stride().is_some() {
            self.keep_snapshot();
        }
    }

    /// Replays one action, or the time until the cluster next does something. `None` at the end.
    fn stride(&mut self) -> Option<()> {
        let Snapshot { moment: from, world, work } = &mut self.head;
        let (place, span, step) = self.track.after(*from).next()?;
        let (from, now, version, clock) = (*from, world.cluster.now(), world.cluster.store.version(), world.clock());
        let idle = world.cluster.next_timer().map_or(u64::MAX, |due| due.abs_diff(now).div_ceil(1000));
        let seconds = idle.clamp(1, (1 + self.track.length() / IDLE_STRIDES).into()) as u32;
        let to = from.saturating_add(seconds).min(span.end);
        self.track.walk(world, from, to);
        *work += 1 + world.cluster.store.version().abs_diff(version) / 10;

        let is_wait = matches!(step.action, Action::Advance { .. });
        let clock = if is_wait { world.clock() } else { clock };
        let entry =
            (to == span.end && !step.automatic).then_some(Entry { moment: to, clock, what: Happening::Step(place) });
        self.head.moment = to;
        // An action comes before what it causes, and a wait is over after what happens in it.
        let (before, after) = if is_wait { (None, entry) } else { (entry, None) };
        self.entries.extend(before);
        self.note_events(version, from + 1, now);
        self.entries.extend(after);
        Some(())
    }

    /// Those written after `version`, in a stride that began at the time `began` and whose first moment is `first`.
    fn note_events(&mut self, version: i64, first: u32, began: i64) {
        let Snapshot { moment: last, world, .. } = &self.head;
        let mut moment = first;
        for event in events_since(&world.cluster, version) {
            let seen = why::last_seen(event);
            // Past half of the limit, what is left is kept for events that are new.
            let is_repeat = event["count"].int().max(event["series"]["count"].int()) > 1;
            if seen < cluster::START || self.events >= if is_repeat { MOST_EVENTS / 2 } else { MOST_EVENTS } {
                continue;
            }
            let seconds = u32::try_from(seen.saturating_sub(began) / time::SECOND).unwrap_or_default();
            moment = first.saturating_add(seconds).min(*last).max(moment);
            let clock = world.clock().saturating_sub(u64::from(last - moment) * 1000);
            self.entries.push(Entry { moment, clock, what: Happening::Event(event.clone()) });
            self.events += 1;
        }
    }

    /// When there are too many, every other one goes.
    fn keep_snapshot(&mut self) {
        if self.head.work < self.snapshots.last().unwrap_or(&self.start).work + self.spacing {
            return;
        }
        self.snapshots.push(self.head.clone());
        let world = &self.head.world;
        let weight = world.cluster.store.keys().count() + world.scrollback.bytes / 500;
        if self.snapshots.len() > (MOST_WEIGHT / weight.max(1)).clamp(4, MOST_SNAPSHOTS) {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().skip(1).step_by(2).collect();
            self.spacing = (self.head.work / self.snapshots.len().max(1) as u64).max(self.spacing);
        }
    }

    pub fn world_at(&mut self, moment: u32) -> Session {
        let earlier =
            self.snapshots.iter().chain(&self.last).chain([&self.head]).filter(|known| known.moment <= moment);
        let mut found = earlier.max_by_key(|known| known.moment).unwrap_or(&self.start).clone();
        self.track.walk(&mut found.world, found.moment, moment);
        self.last.insert(Snapshot { moment, ..found }).world.clone()
    }
}

/// In the order of their writing. If the store no longer has every write, each event's last one stands for all.
fn events_since(cluster: &Cluster, version: i64) -> Vec<&Value> {
    let store = &cluster.store;
    if store.changes_since(version).count() as i64 == store.version() - version {
        let changes = store.changes_since(version).filter(|change| change.key.kind == Kind::EVENT);
        return changes.filter_map(|change| change.new.as_ref()).collect();
    }
    let written = |event: &&Value| event["metadata"]["resourceVersion"].str().parse().unwrap_or(0_i64);
    let mut events: Vec<&Value> = store.list(Kind::EVENT, "").filter(|event| written(event) > version).collect();
    events.sort_by_cached_key(written);
    events
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_history_leaves_a_bounded_number_of_snapshots_evenly_spread() {
        let mut session = Session::new(cluster::Preset::default(), 1, None);
        session.start_fresh("");
        session.act(Action::Advance { millis: 7 * 24 * 3_600_000 }).unwrap();
        let mut survey = Survey::new(&session);
        survey.follow(&session.steps);
        assert!((MOST_SNAPSHOTS / 2..=MOST_SNAPSHOTS).contains(&survey.snapshots.len()));
        let widest = survey.snapshots.windows(2).map(|pair| pair[1].moment - pair[0].moment).max().unwrap();
        assert!(widest < survey.track.length() / 40, "{widest}");
    }
}
