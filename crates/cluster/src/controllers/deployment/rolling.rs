//! One step of a rolling update. At all times:
//!
//! ```text
//! pods asked for by all ReplicaSets ≤ replicas + maxSurge
//! available pods                    ≥ replicas − maxUnavailable, unless there were fewer already
//! ```

use super::{Rollout, available, size};
use crate::controllers::client::record;
use crate::controllers::{Fact, Scaling};

impl Rollout<'_> {
    pub(super) fn roll(&mut self) {
        let Self { replicas, max_surge, max_unavailable, .. } = *self;
        let total = self.total(&size);
        let had = self.new.map_or(0, |new| size(&self.sets[new]));
        let grown = (had + (replicas + max_surge - total).max(0)).min(replicas);
        let why = if total == had { Scaling::Replicas } else { Scaling::Surge { replicas, max_surge, total } };
        match self.new {
            Some(new) if grown != had => return self.resize(new, grown, why),
            Some(_) => {}
            None => self.create_new_set(grown, why),
        }
        let Some(new) = self.new else { return };
        self.retire_old(new);
        if self.total(&size) == total && total > grown {
            let available = self.total(&available);
            record(
                self.cluster,
                self.key,
                Fact::RolloutWaiting { replicas, max_surge, max_unavailable, total, available, updated: grown },
            );
        }
    }

    fn retire_old(&mut self, new: usize) {
        let (replicas, max_unavailable, available_now) = (self.replicas, self.max_unavailable, self.total(&available));
        let floor = replicas - max_unavailable;
        let why = Scaling::Retire { replicas, max_unavailable, available: available_now };
        let spare = self.total(&size) - floor - (size(&self.sets[new]) - available(&self.sets[new]));
        if spare <= 0 {
            return;
        }
        // Old pods that are not available cost nothing to lose, and would otherwise block the update.
        self.shrink_old(spare, &|set| size(set) - available(set), &why);
        self.shrink_old(available_now - floor, &size, &why);
    }

    /// Takes up to `budget` replicas from the old ReplicaSets, the oldest first, and `most` from each.
    fn shrink_old(&mut self, mut budget: i64, most: &dyn Fn(&manifest::Value) -> i64, why: &Scaling) {
        for old in self.old() {
            let taken = most(&self.sets[old]).min(budget).max(0);
            self.resize(old, size(&self.sets[old]) - taken, why.clone());
            budget -= taken;
        }
    }
}
