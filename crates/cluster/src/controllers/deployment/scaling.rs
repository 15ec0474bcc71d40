//! A change of `replicas`. In the middle of a rolling update, each ReplicaSet takes its share.

use api::Object;

use super::{DESIRED_REPLICAS, MAX_REPLICAS, Rollout, available, size};
use crate::controllers::{Scaling, client};

impl Rollout<'_> {
    fn active(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|at| size(&self.sets[*at]) > 0).collect()
    }

    fn noted(&self, at: usize, annotation: &str) -> Option<i64> {
        self.sets[at].annotation(annotation).parse::<u32>().ok().map(i64::from)
    }

    pub(super) fn was_rescaled(&self) -> bool {
        self.active().into_iter().any(|at| self.noted(at, DESIRED_REPLICAS).is_some_and(|noted| noted != self.replicas))
    }

    pub(super) fn rescale(&mut self, is_rolling: bool) {
        let active = self.active();
        let is_saturated = |new: usize| {
            [size(&self.sets[new]), available(&self.sets[new]), self.noted(new, DESIRED_REPLICAS).unwrap_or(-1)]
                == [self.replicas; 3]
        };
        if active.len() <= 1 {
            if let Some(only) = active.first().copied().or(self.new).or(self.sets.len().checked_sub(1)) {
                if active.is_empty() {
                    self.resize(only, self.replicas, Scaling::Replicas)
                } else {
                    self.write_size(only, self.replicas, Scaling::Replicas)
                }
            }
        } else if self.new.is_some_and(is_saturated) {
            self.old().into_iter().for_each(|old| self.resize(old, 0, Scaling::Replicas));
        } else if is_rolling {
            self.share_out(active);
        }
    }

    fn share_out(&mut self, mut active: Vec<usize>) {
        let allowed = if self.replicas > 0 { self.replicas + self.max_surge } else { 0 };
        let mut left = allowed - self.total(&size);
        // The largest first. Among equals, the newer gains first and the older loses first.
        if left > 0 {
            active.reverse();
        }
        client::sort_by_number(&mut active, &|at| -size(&self.sets[*at]));
        let mut sizes = Vec::new();
        for &at in &active {
            let had = size(&self.sets[at]);
            let allowed_then = self.noted(at, MAX_REPLICAS).filter(|noted| *noted > 0).unwrap_or(self.total(&size));
            let share = (had as f64 * allowed as f64 / allowed_then as f64).round() as i64 - had;
            let change = match left {
                0 => 0,
                1.. => share.min(left),
                _ => share.max(left),
            };
            sizes.push(had + change);
            left -= change;
        }
        for (at, size) in active.into_iter().zip(sizes) {
            let rounding = std::mem::take(&mut left);
            self.write_size(at, (size + rounding).max(0), Scaling::Proportional { replicas: self.replicas });
        }
    }
}
