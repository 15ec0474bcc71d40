//! CPU: a container gets what it wants up to its limit, and when the node runs short, a share by weight.

use std::rc::Rc;

use api::resources::Side;
use api::time::{SECOND, Time};
use api::{Key, Quantity, qos};
use manifest::Text;

use super::fact::Fact;
use super::history;
use super::instance::Instance;
use super::pod::{MOST_CPU, PodRun};
use super::process::BUSY_TURNS;
use super::worker::Worker;
use crate::Cluster;

/// metrics-server's resolution.
pub const WINDOW: i64 = 15 * SECOND;
/// The kernel's period, within which a container may use its quota.
pub const PERIOD: i64 = 100;

/// What a container wants and gets, in millicores, and what that has added up to.
#[derive(Clone, Default)]
pub struct Meter {
    pub demand: i64,
    /// The demand, held to the limit.
    allowed: i64,
    pub granted: i64,
    since: Time,
    counters: Counters,
    /// The times at which the grant changed within the last window, each with the grant before.
    changes: Vec<(Time, i64)>,
}

/// What keeps a container from the CPU that it wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curb {
    Limit,
    PodLimit,
    /// The node's CPUs are all in use, and this is its share.
    Node,
}

#[derive(Clone, Copy, Default)]
pub struct Counters {
    pub usage_micros: i64,
    /// Milliseconds in which it ran at all, and in which it met its limit.
    active: i64,
    throttled: i64,
    pub throttled_micros: i64,
}

impl Counters {
    pub fn periods(&self) -> [i64; 2] {
        [self.active / PERIOD, self.throttled / PERIOD]
    }
}

impl Meter {
    pub fn counters(&self, now: Time) -> Counters {
        let (elapsed, mut counters) = (now - self.since, self.counters);
        counters.usage_micros = counters.usage_micros.saturating_add(self.granted.saturating_mul(elapsed));
        counters.active += if self.granted > 1 { elapsed } else { 0 };
        if self.demand > self.allowed && self.granted == self.allowed {
            counters.throttled += elapsed;
            counters.throttled_micros =
                counters.throttled_micros.saturating_add((self.demand - self.granted).saturating_mul(elapsed));
        }
        counters
    }

    fn set(&mut self, now: Time, demand: i64, allowed: i64, granted: i64) {
        (self.counters, self.since) = (self.counters(now), now);
        self.changes.retain(|(at, _)| *at > now - WINDOW);
        if self.changes.last().is_none_or(|(at, _)| *at < now) {
            self.changes.push((now, self.granted));
        }
        (self.demand, self.allowed, self.granted) = (demand, allowed, granted);
    }

    /// CPU time divided by the window, or by the container's age if that is shorter.
    pub fn average(&self, started_at: Time, now: Time) -> i64 {
        let start = started_at.max(now - WINDOW);
        let (mut from, mut total) = (start, 0);
        for (until, rate) in
            self.changes.iter().copied().chain([(now, self.granted)]).filter(|(until, _)| *until > start)
        {
            total += rate * (until - from);
            from = until;
        }
        if now > start { total / (now - start) } else { self.granted }
    }
}

pub fn measure(worker: &mut Worker, index: usize) {
    let (now, container) = (worker.now, worker.container(index));
    let set = container.demand.cpu;
    let Some(instance) = container.running_mut() else { return };
    let spinning = instance
        .sessions
        .iter()
        .filter(|session| session.busy_turns > 0 && session.busy_turns <= BUSY_TURNS)
        .map(|_| 1000);
    let demand = set
        .unwrap_or_else(|| instance.programs.iter().map(|program| program.cpu).chain(spinning).sum())
        .clamp(0, MOST_CPU);
    let limit = instance.resources.cpu_limit;
    let allowed = if limit > 0 { demand.min(limit) } else { demand };
    if (demand, allowed) != (instance.meter.demand, instance.meter.allowed) {
        instance.meter.set(now, demand, allowed, allowed);
        if demand > allowed {
            worker.record(Fact::Throttled { container: worker.name(index), demand, limit });
        }
        worker.load_changed();
    }
}

/// Shares `capacity` among claims of a demand and a weight. What one does not want goes to the others.
fn divide(capacity: i64, claims: &[(i64, i64)]) -> Vec<i64> {
    let mut grants: Vec<Option<i64>> = vec![None; claims.len()];
    loop {
        let left = capacity - grants.iter().flatten().sum::<i64>();
        let weights: i64 =
            claims.iter().zip(&grants).filter(|(_, grant)| grant.is_none()).map(|((_, weight), _)| weight).sum();
        let share = |weight: i64| left * weight / weights.max(1);
        let mut is_stable = true;
        for ((demand, _), grant) in claims
            .iter()
            .zip(&mut grants)
            .filter(|((demand, weight), grant)| grant.is_none() && *demand <= share(*weight))
        {
            (*grant, is_stable) = (Some(*demand), false);
        }
        if is_stable {
            return claims.iter().zip(grants).map(|((_, weight), grant)| grant.unwrap_or(share(*weight))).collect();
        }
    }
}

/// The shares for a request. The least is what a `cpu.weight` of 1 is worth, beside the 39 of a whole CPU.
fn shares(request: i64) -> i64 {
    (request * 1024 / 1000).clamp(26, 262_144)
}

/// The shares as cgroup v2 shows them, in `cpu.weight`.
pub fn weight(request: i64) -> i64 {
    1 + (shares(request) - 2) * 9999 / 262_142
}

fn pod_limit(run: &PodRun) -> Option<i64> {
    Quantity::read(&run.spec()["resources"]["limits"]["cpu"]).map(Quantity::millis)
}

pub fn curb(run: &PodRun, meter: &Meter) -> Option<Curb> {
    (meter.granted < meter.demand).then_some(match () {
        () if meter.granted == meter.allowed => Curb::Limit,
        () if run.is_at_cpu_limit => Curb::PodLimit,
        () => Curb::Node,
    })
}

fn pod_demand(run: &PodRun) -> i64 {
    let wanted: i64 = run.running().map(|(_, instance)| instance.meter.allowed).sum();
    pod_limit(run).map_or(wanted, |limit| wanted.min(limit))
}

/// Follows the cgroup tree: Guaranteed pods compete with the Burstable and the BestEffort pods as two groups.
pub fn share(cluster: &mut Cluster, node: &Text) {
    let (now, capacity) = (cluster.now(), cluster.kubelet.node(node).map_or(0, |node| node.cpu_capacity));
    let pods: Vec<&PodRun> = cluster.kubelet.active_on(node).collect();
    let mut grants: Vec<i64> = pods.iter().map(|run| pod_demand(run)).collect();
    let mut competing_requests = 0;
    if grants.iter().sum::<i64>() > capacity {
        let requests: Vec<i64> =
            pods.iter().map(|run| run.allocated(Side::Requests).amount("cpu").millis().min(MOST_CPU)).collect();
        competing_requests =
            requests.iter().zip(&grants).filter(|(_, demand)| **demand > 1).map(|(request, _)| request).sum();
        grants = divide_by_class(capacity, &pods, &grants, &requests);
    }
    let is_content = |run: &PodRun, grant: i64| {
        run.running().all(|(_, instance)| instance.meter.granted == instance.meter.allowed)
            && run.running().map(|(_, instance)| instance.meter.granted).sum::<i64>() == grant
    };
    let changed: Vec<(Key, i64)> = pods
        .iter()
        .zip(grants)
        .filter(|(run, grant)| !is_content(run, *grant))
        .map(|(run, grant)| (run.key.clone(), grant))
        .collect();
    for (key, grant) in changed {
        let Some(run) = cluster.kubelet.pods.get_mut(&key).map(Rc::make_mut) else { continue };
        let claim = |instance: &Instance| (instance.meter.allowed, shares(instance.resources.cpu_request));
        let grants = divide(grant, &run.running().map(|(_, instance)| claim(instance)).collect::<Vec<_>>());
        let is_at_limit = pod_limit(run) == Some(grant);
        let mut facts = Vec::new();
        for (container, granted) in
            run.containers.iter_mut().filter(|container| container.running().is_some()).zip(grants)
        {
            let name = container.name.clone();
            let Some(Instance { meter, resources, .. }) =
                container.running_mut().filter(|instance| instance.meter.granted != granted)
            else {
                continue;
            };
            meter.set(now, meter.demand, meter.allowed, granted);
            if granted < meter.allowed && is_at_limit {
                facts.push(Fact::Throttled { container: name, demand: meter.demand, limit: grant });
            } else if granted < meter.allowed && competing_requests + grant > 0 && meter.demand > 1 {
                facts.push(Fact::CpuContended {
                    container: name,
                    demand: meter.demand,
                    granted,
                    request: resources.cpu_request,
                    competing_requests,
                    capacity,
                });
            }
        }
        run.is_at_cpu_limit = is_at_limit;
        history::observe(run, now);
        facts.into_iter().for_each(|fact| cluster.record(&key, fact));
    }
}

fn divide_by_class(capacity: i64, pods: &[&PodRun], demands: &[i64], requests: &[i64]) -> Vec<i64> {
    let mut groups: Vec<Vec<usize>> = vec![Vec::new(), Vec::new()];
    for (position, run) in pods.iter().enumerate() {
        match qos::class(&run.pod) {
            qos::Class::BestEffort => groups[0].push(position),
            qos::Class::Burstable => groups[1].push(position),
            qos::Class::Guaranteed => groups.push(vec![position]),
        }
    }
    let claim = |members: &[usize]| {
        (members.iter().map(|at| demands[*at]).sum(), shares(members.iter().map(|at| requests[*at]).sum()))
    };
    let mut grants = vec![0; pods.len()];
    for (members, grant) in
        groups.iter().zip(divide(capacity, &groups.iter().map(|members| claim(members)).collect::<Vec<_>>()))
    {
        let claims: Vec<_> = members.iter().map(|at| claim(&[*at])).collect();
        members.iter().zip(divide(grant, &claims)).for_each(|(at, grant)| grants[*at] = grant);
    }
    grants
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_one_leaves_goes_to_the_others_by_weight() {
        assert_eq!(divide(2000, &[(2000, 300), (2000, 100)]), [1500, 500]);
        assert_eq!(divide(2000, &[(400, 600), (2000, 300), (2000, 100)]), [400, 1200, 400]);
    }

    #[test]
    fn use_is_cpu_time_over_the_window() {
        let mut meter = Meter::default();
        meter.set(60_000, 1000, 1000, 1000);
        assert_eq!(meter.average(0, 67_500), 500);
        assert_eq!(meter.average(0, 90_000), 1000);
    }
}
