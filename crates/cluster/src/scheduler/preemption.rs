//! Makes room for a pod by choosing the fewest and least important victims on one node.

use std::sync::Arc;

use api::time::Time;
use api::{Object, Selector};
use manifest::Value;

use super::census::NodeInfo;
use super::filters::{Attempt, Occupancy};
use super::pod_info::{PodInfo, start_time};
use super::{Obstacle, Preemption, RuledOut, Victim};
use crate::Store;

struct Candidate<'a> {
    pod: &'a PodInfo,
    started: Time,
    breaks_budget: bool,
}

/// `ruled_out` has an entry for each of `nodes`, and `nominated` gives the pods that are promised to a node.
pub fn plan<'a>(
    store: &Store,
    attempt: &mut Attempt,
    nodes: &'a [NodeInfo],
    ruled_out: &[RuledOut],
    nominated: &dyn Fn(&NodeInfo) -> Vec<&'a PodInfo>,
) -> Preemption {
    let priority = attempt.pod.priority;
    let (mut helpless, mut without_victims, mut remaining) = (0, 0, Vec::new());
    let mut best: Option<(&NodeInfo, Vec<Candidate>)> = None;
    for (at, (node, verdict)) in nodes.iter().zip(ruled_out).enumerate() {
        if !verdict.obstacle.yields_to_preemption() {
            helpless += 1;
        } else if node.pods.iter().all(|other| other.priority >= priority) {
            without_victims += 1;
        } else {
            match victims(store, attempt, at, node, &nominated(node)) {
                Err(obstacle) => remaining.push(RuledOut { node: node.name.clone(), obstacle }),
                Ok(victims) if best.as_ref().is_none_or(|(_, best)| harm(&victims) < harm(best)) => {
                    best = Some((node, victims))
                }
                Ok(_) => {}
            }
        }
    }
    let Some((node, victims)) = best else {
        return Preemption::Useless { priority, helpless, without_victims, remaining: Arc::from(remaining) };
    };
    let victim = |it: &Candidate| Victim {
        pod: it.pod.key.clone(),
        priority: it.pod.priority,
        requests: store.get(&it.pod.key).map(|pod| api::resources::requests(pod).to_value()).unwrap_or_default(),
        breaks_budget: it.breaks_budget,
    };
    Preemption::Nominated { node: node.name.clone(), priority, victims: victims.iter().map(victim).collect() }
}

/// Takes every pod of lower priority off the node, then puts back each that leaves room, the most important first.
fn victims<'a>(
    store: &Store,
    attempt: &mut Attempt,
    at: usize,
    node: &'a NodeInfo,
    nominated: &[&'a PodInfo],
) -> Result<Vec<Candidate<'a>>, Obstacle> {
    let lower = || node.pods.iter().map(|pod| &**pod).filter(|pod| pod.priority < attempt.pod.priority);
    let candidates = by_importance(store, lower().collect());
    let mut occupancy = Occupancy::of(node);
    candidates.iter().for_each(|it| attempt.shift(at, &mut occupancy, it.pod, -1));
    let hopeless = attempt.obstacle_in(at, node, &mut occupancy, nominated);
    let mut victims = Vec::new();
    for candidate in candidates {
        attempt.shift(at, &mut occupancy, candidate.pod, 1);
        if hopeless.is_none() && attempt.obstacle_in(at, node, &mut occupancy, nominated).is_some() {
            attempt.shift(at, &mut occupancy, candidate.pod, -1);
            victims.push(candidate);
        }
    }
    victims.iter().for_each(|it| attempt.shift(at, &mut occupancy, it.pod, 1));
    hopeless.map_or(Ok(victims), Err)
}

/// Those that a budget guards, then by priority, then the longest running.
fn by_importance<'a>(store: &Store, pods: Vec<&'a PodInfo>) -> Vec<Candidate<'a>> {
    let started = |pod: &PodInfo| store.get(&pod.key).and_then(start_time).unwrap_or(Time::MAX);
    let mut candidates: Vec<_> =
        pods.into_iter().map(|pod| Candidate { pod, started: started(pod), breaks_budget: false }).collect();
    candidates.sort_by_key(|it| (-it.pod.priority, it.started));
    for budget in store.list(api::Kind::POD_DISRUPTION_BUDGET, "") {
        let selector = Selector::from_label_selector(&budget["spec"]["selector"]);
        let status: &Value = &budget["status"];
        let guards = |pod: &PodInfo| {
            pod.key.namespace == budget.namespace()
                && !selector.selects_everything()
                && selector.matches(&pod.labels)
                && status["disruptedPods"][pod.key.name.as_str()].is_null()
        };
        let allowed = usize::try_from(status["disruptionsAllowed"].int()).unwrap_or(0);
        candidates.iter_mut().filter(|it| guards(it.pod)).skip(allowed).for_each(|it| it.breaks_budget = true);
    }
    let (mut guarded, free): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|it| it.breaks_budget);
    guarded.extend(free);
    guarded
}

/// Less is better: broken budgets, the highest priority, the sum of priorities, the count, and last how long the
/// most important victim has run.
fn harm(victims: &[Candidate]) -> [i64; 5] {
    let sum = |amount: &dyn Fn(&Candidate) -> i64| victims.iter().map(amount).sum();
    let highest = victims.iter().map(|it| it.pod.priority).max().unwrap_or(i64::MIN);
    let earliest = victims.iter().filter(|it| it.pod.priority == highest).map(|it| it.started).min().unwrap_or(0);
    // The offset makes every priority positive, so that one victim more never lowers the sum.
    [sum(&|it| it.breaks_budget.into()), highest, sum(&|it| it.pod.priority + (1 << 31)), sum(&|_| 1), -earliest]
}
