//! From a proposal to a replica count: the stabilization windows, the rate policies, and the bounds.

use api::time::{HOUR, SECOND, Time};
use manifest::Value;

use crate::controllers::Autoscaling;

const DEFAULT_DOWN_WINDOW: i64 = 300;
/// Validation allows no longer window or period.
const LONGEST: i64 = HOUR;

#[derive(Clone, Default)]
pub struct History {
    /// Each with the last time that it was made.
    proposals: Vec<(Time, i64)>,
    /// Replicas added, or removed if negative.
    changes: Vec<(Time, i64)>,
}

impl History {
    pub fn note_change(&mut self, now: Time, change: i64) {
        self.changes.retain(|(time, _)| now - time <= LONGEST);
        self.changes.push((now, change));
    }

    /// Fills in `stabilized` and `desired`. If a limit binds, gives the reason and the end of the message.
    pub fn moderate(
        &mut self,
        behavior: &Value,
        now: Time,
        scaling: &mut Autoscaling,
    ) -> Option<(&'static str, &'static str)> {
        let Autoscaling { current, proposed, min, max, .. } = *scaling;
        if self.proposals.is_empty() {
            self.proposals.push((now, current));
        }
        self.proposals.retain(|(time, other)| now - time <= LONGEST && *other != proposed);
        let up_window = behavior["scaleUp"]["stabilizationWindowSeconds"].int();
        let down_window = behavior["scaleDown"]["stabilizationWindowSeconds"].as_int().unwrap_or(DEFAULT_DOWN_WINDOW);
        let within = |seconds: i64| {
            self.proposals.iter().filter(move |(time, _)| now - time < seconds * SECOND).map(|(_, count)| *count)
        };
        let (lowest, highest) =
            (within(up_window).fold(proposed, i64::min), within(down_window).fold(proposed, i64::max));
        let stabilized = if behavior.is_null() { highest } else { current.max(lowest).min(highest) };
        self.proposals.push((now, proposed));

        let (floor, ceiling) = match behavior {
            Value::Null => (min, (2 * current).max(4)),
            _ => (
                self.reach(&behavior["scaleDown"], now, current, -1),
                self.reach(&behavior["scaleUp"], now, current, 1),
            ),
        };
        scaling.stabilized = stabilized;
        scaling.window_seconds = if stabilized < proposed { up_window } else { down_window };
        scaling.desired = stabilized.min(ceiling.min(max)).max(floor.max(min));
        Some(match scaling.desired.cmp(&stabilized) {
            std::cmp::Ordering::Equal => return None,
            std::cmp::Ordering::Less if ceiling < max => {
                ("ScaleUpLimit", "increasing faster than the maximum scale rate")
            }
            std::cmp::Ordering::Less => ("TooManyReplicas", "more than the maximum replica count"),
            std::cmp::Ordering::Greater if floor > min => {
                ("ScaleDownLimit", "decreasing faster than the maximum scale rate")
            }
            std::cmp::Ordering::Greater => ("TooFewReplicas", "less than the minimum replica count"),
        })
    }

    /// How far the policies let the count go, upwards if `sign` is 1 and downwards if it is −1.
    fn reach(&self, rules: &Value, now: Time, current: i64, sign: i64) -> i64 {
        let distances = rules["policies"].items().iter().map(|policy| {
            let recent = self.changes.iter().filter(|(time, _)| now - time < policy["periodSeconds"].int() * SECOND);
            let start = current - recent.map(|(_, change)| change).sum::<i64>();
            let value = policy["value"].int();
            let step =
                if policy["type"] == "Pods" { value } else { start.saturating_mul(value).saturating_add(99) / 100 };
            step + sign * (start - current)
        });
        let distance = match rules["selectPolicy"].str() {
            "Disabled" => None,
            "Min" => distances.min(),
            _ => distances.max(),
        };
        current + sign * distance.unwrap_or(0).max(0)
    }
}

#[cfg(test)]
mod tests {
    use manifest::{list, object};

    use super::*;

    /// The count after each pass, 15 s apart, from 10 replicas within 1 and 100.
    fn counts(behavior: &Value, proposals: &[i64]) -> Vec<i64> {
        let (mut history, mut current) = (History::default(), 10);
        let pass = |(pass, &proposed): (i64, &i64)| {
            let mut scaling = Autoscaling {
                current,
                metrics: Vec::new(),
                proposed,
                stabilized: 0,
                window_seconds: 0,
                desired: 0,
                min: 1,
                max: 100,
            };
            history.moderate(behavior, pass * 15 * SECOND, &mut scaling);
            history.note_change(pass * 15 * SECOND, scaling.desired - current);
            current = scaling.desired;
            current
        };
        (0..).zip(proposals).map(pass).collect()
    }

    #[test]
    fn without_a_behavior_it_at_most_doubles_and_comes_down_after_five_minutes() {
        assert_eq!(counts(&Value::Null, &[500; 4]), [20, 40, 80, 100]);
        assert_eq!(counts(&Value::Null, &[2; 21])[19..], [10, 2]);
    }

    #[test]
    fn a_window_holds_the_count_and_a_policy_paces_it() {
        let policies = list![
            object! { "type": "Pods", "value": 4, "periodSeconds": 30 },
            object! { "type": "Percent", "value": 10, "periodSeconds": 30 }
        ];
        let mut behavior = object! { "scaleDown": object! { "stabilizationWindowSeconds": 30, "policies": policies } };
        assert_eq!(counts(&behavior, &[1; 7]), [10, 10, 6, 6, 2, 2, 1]);
        behavior.set("scaleDown.selectPolicy", "Min");
        assert_eq!(counts(&behavior, &[1; 5]), [10, 10, 9, 9, 8]);
        behavior.set("scaleDown.selectPolicy", "Disabled");
        assert_eq!(counts(&behavior, &[1; 4]), [10; 4]);
    }
}
