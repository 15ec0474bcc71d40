//! One pod's turn: the decision, and the writes that carry it out.

use std::sync::Arc;

use api::{Key, Kind, Object, Selector};
use manifest::{Text, Value, object};

use super::census::NodeInfo;
use super::filters::Attempt;
use super::pod_info::PodInfo;
use super::queue::Hope;
use super::volumes::Volumes;
use super::{Blocker, Fact, Preemption, RuledOut, Score, State, Victim, message, preemption, scoring};
use crate::controllers::status::{condition, set_condition};
use crate::controllers::{self, storage};
use crate::{Cluster, Event, Source, Store};

const NAME: &str = "default-scheduler";
const PREEMPTED: &str = "PreemptionByScheduler";

#[derive(Clone)]
pub struct Refusal {
    fact: Arc<Fact>,
    message: Text,
    hopes: Hope,
}

struct Placement {
    node: Value,
    feasible: usize,
    score: Option<Score>,
    volumes: Volumes,
}

pub fn schedule(cluster: &mut Cluster, pod: &Arc<PodInfo>) {
    if let Some(excuse) = excuse(&pod.spec) {
        if cluster.scheduler.queue.park(&pod.key, Hope::default(), Some(&excuse)) {
            cluster.record(&pod.key, excuse);
        }
        return;
    }
    let state = &cluster.scheduler;
    let is_plain = state.queue.nominated_node(&pod.key).is_none();
    let known = state
        .last_refusal
        .as_ref()
        .filter(|(epoch, other, _)| is_plain && *epoch == state.epoch && other.is_twin_of(pod));
    if let Some((.., refusal)) = known.cloned() {
        return refuse(cluster, pod, refusal);
    }
    let siblings = || siblings(&cluster.store, &cluster.controllers, pod);
    match decide(&cluster.store, &mut cluster.scheduler, pod, &siblings) {
        Ok(placement) => bind(cluster, pod, placement),
        Err(refusal) => {
            cluster.scheduler.last_refusal = is_plain.then(|| (cluster.scheduler.epoch, pod.clone(), refusal.clone()));
            refuse(cluster, pod, refusal);
        }
    }
}

/// Why the pod is none of this scheduler's business, for now.
fn excuse(spec: &Value) -> Option<Fact> {
    let gates: Vec<Text> = spec["schedulingGates"].items().iter().map(|gate| gate["name"].text()).collect();
    if !["", NAME].contains(&spec["schedulerName"].str()) {
        return Some(Fact::OtherScheduler { name: spec["schedulerName"].text() });
    }
    (!gates.is_empty()).then_some(Fact::Gated { gates })
}

/// Selects the pods that share the pod's Services, and its ReplicaSet, ReplicationController or StatefulSet.
fn siblings(store: &Store, controllers: &controllers::State, pod: &PodInfo) -> Selector {
    let is_replicated = matches!(pod.owner["kind"].str(), "ReplicaSet" | "ReplicationController" | "StatefulSet");
    let owner = Key::of_owner(&pod.owner, &pod.key.namespace).filter(|_| is_replicated);
    let services = controllers.selections.holding(&pod.key).iter().filter(|key| key.kind == Kind::SERVICE);
    let mut selector = Selector::default();
    for key in services.chain(&owner) {
        selector
            .requirements
            .extend(store.get(key).into_iter().flat_map(|it| controllers::selector(key.kind, it).requirements));
    }
    selector
}

fn decide(
    store: &Store,
    state: &mut State,
    pod: &PodInfo,
    siblings: &dyn Fn() -> Selector,
) -> Result<Placement, Refusal> {
    let total = state.census.nodes.len();
    let volumes = precheck(store, state, pod)
        .map_err(|blocker| refusal(total, Some(blocker), Vec::new(), Preemption::NotTried))?;
    let namespaces = || store.list(Kind::NAMESPACE, "").cloned().collect();
    let mut attempt = Attempt::new(&mut state.census, pod, volumes, &namespaces, siblings);
    let (nodes, queue) = (&state.census.nodes, &state.queue);
    let is_plain = attempt.is_plain() && queue.nominations.is_empty();
    let plainly_fits = |NodeInfo { taints, cordoned, used, allocatable, .. }: &NodeInfo| {
        is_plain && taints.is_null() && !cordoned && pod.load.plainly_fits(used, allocatable)
    };
    let mut obstacle = |at: usize| attempt.obstacle(at, &nodes[at], &queue.ahead_of(pod, &nodes[at].name));

    let promised = queue.nominated_node(&pod.key).and_then(|node| state.census.position(node));
    let mut feasible: Vec<usize> = promised.into_iter().filter(|at| obstacle(*at).is_none()).collect();
    let mut ruled_out = Vec::new();
    if feasible.is_empty() {
        let (start, enough) = (state.next_node % total, enough_to_score(total));
        feasible.reserve(total);
        for at in (start..total).chain(0..start) {
            if !plainly_fits(&nodes[at])
                && let Some(obstacle) = obstacle(at)
            {
                ruled_out.push(RuledOut { node: nodes[at].name.clone(), obstacle });
            } else {
                feasible.push(at);
            }
            if feasible.len() == enough {
                state.next_node = at + 1;
                break;
            }
        }
        if feasible.is_empty() {
            ruled_out.rotate_right(start);
        }
    }
    if let Some((at, score)) = scoring::best(&attempt, nodes, &feasible) {
        let score = (feasible.len() > 1).then_some(score);
        return Ok(Placement {
            node: nodes[at].node.clone(),
            feasible: feasible.len(),
            score,
            volumes: attempt.volumes,
        });
    }

    let is_leaving = |other: &Arc<PodInfo>| {
        let was_preempted = |other: &Value| other.condition("DisruptionTarget")["reason"] == PREEMPTED;
        other.terminating && other.priority < pod.priority && store.get(&other.key).is_some_and(was_preempted)
    };
    let awaited =
        promised.filter(|at| ruled_out[*at].obstacle.yields_to_preemption() && nodes[*at].pods.iter().any(is_leaving));
    let preemption = match awaited {
        _ if pod.spec["preemptionPolicy"] == "Never" => Preemption::Forbidden,
        Some(at) => Preemption::Waiting { node: nodes[at].name.clone() },
        None => preemption::plan(store, &mut attempt, nodes, &ruled_out, &|node| queue.ahead_of(pod, &node.name)),
    };
    Err(refusal(total, None, ruled_out, preemption))
}

fn precheck(store: &Store, state: &State, pod: &PodInfo) -> Result<Volumes, Blocker> {
    if state.census.nodes.is_empty() {
        return Err(Blocker::NoNodes);
    }
    if super::constraints::named_nodes(&pod.spec).is_some_and(|names| names.is_empty()) {
        return Err(Blocker::AffinityConflict);
    }
    let volumes = Volumes::new(store, &state.census, pod)?;
    if pod.spec["resourceClaims"].is_empty() { Ok(volumes) } else { Err(Blocker::DevicesNotSimulated) }
}

/// In a large cluster the search stops at a share of the nodes, which shrinks as the cluster grows.
fn enough_to_score(nodes: usize) -> usize {
    (nodes * 50_usize.saturating_sub(nodes / 125).max(5) / 100).max(100)
}

fn refusal(total: usize, blocker: Option<Blocker>, nodes: Vec<RuledOut>, preemption: Preemption) -> Refusal {
    let hopes = match &blocker {
        Some(Blocker::NoNodes) => Hope::ANY,
        Some(_) => Hope::STORAGE,
        None => nodes.iter().fold(Hope::default(), |hopes, node| hopes | Hope::against(&node.obstacle)),
    };
    let message = message::unschedulable(total, blocker.as_ref(), &nodes, &preemption).into();
    Refusal { fact: Arc::new(Fact::Unschedulable { blocker, nodes: nodes.into(), preemption }), message, hopes }
}

fn bind(cluster: &mut Cluster, pod: &PodInfo, Placement { node, feasible, score, volumes }: Placement) {
    let name = node["metadata"]["name"].text();
    let claims = volumes.choices(&node).unwrap_or_default();
    let bound = claims.iter().filter(|(claim, volume)| storage::bind_for_node(cluster, claim, *volume, &name)).count();
    let Some(mut object) = cluster.store.get(&pod.key).cloned().filter(|_| bound == claims.len()) else {
        cluster.scheduler.queue.park(&pod.key, Hope::STORAGE, None);
        return;
    };
    let mut scheduled = object! { "lastTransitionTime": cluster.timestamp(), "status": "True", "type": "PodScheduled" };
    scheduled["lastProbeTime"] = Value::Null;
    set_condition(&mut object, scheduled);
    object.set("spec.nodeName", &name);
    object.set("status.nominatedNodeName", Value::Null);
    cluster.put(&pod.key, object.clone());
    cluster.event(
        &object,
        Event::normal(
            Source::Scheduler("Binding"),
            "Scheduled",
            &format!("Successfully assigned {} to {name}", pod.key),
        ),
    );
    cluster
        .record(&pod.key, Fact::Scheduled { node: name, feasible, nodes: cluster.scheduler.census.nodes.len(), score });
}

fn refuse(cluster: &mut Cluster, pod: &PodInfo, Refusal { fact, message, hopes }: Refusal) {
    if !cluster.scheduler.queue.park(&pod.key, hopes, Some(&*fact)) {
        return;
    }
    let fact = Arc::unwrap_or_clone(fact);
    cluster.record(&pod.key, fact.clone());
    let Some(mut object) = cluster.store.get(&pod.key).cloned() else { return };
    if object.condition("PodScheduled")["message"] != message.as_str() {
        cluster.event(&object, Event::warning(Source::Scheduler("Scheduling"), "FailedScheduling", &message));
        set_pod_condition(cluster, &mut object, ["PodScheduled", "False", "Unschedulable", &message]);
        cluster.put(&pod.key, object.clone());
    }
    match fact {
        Fact::Unschedulable { preemption: Preemption::Nominated { node, victims, .. }, .. } => {
            nominate(cluster, &pod.key, Some(&node));
            let outranked = cluster
                .scheduler
                .queue
                .nominations
                .iter()
                .filter(|(promised, other)| *promised == node && other.priority < pod.priority);
            for other in outranked.map(|(_, other)| other.key.clone()).collect::<Vec<_>>() {
                nominate(cluster, &other, None);
            }
            victims.iter().for_each(|victim| evict(cluster, victim, &object, &node));
        }
        Fact::Unschedulable { preemption: Preemption::Useless { .. }, .. }
            if object["status"]["nominatedNodeName"].is_set() =>
        {
            nominate(cluster, &pod.key, None);
        }
        _ => {}
    }
}

fn nominate(cluster: &mut Cluster, pod: &Key, node: Option<&Text>) {
    cluster.scheduler.epoch += 1;
    cluster.scheduler.queue.nominate(pod, node);
    if node.is_none() {
        cluster.scheduler.queue.raise(Hope::ROOM);
    }
    cluster.modify(pod, &mut |pod| pod.set("status.nominatedNodeName", node));
}

fn evict(cluster: &mut Cluster, victim: &Victim, by: &Value, node: &Text) {
    let Some(mut object) = cluster.store.get(&victim.pod).cloned() else { return };
    let why = format!("{NAME}: preempting to accommodate a higher priority pod");
    set_pod_condition(cluster, &mut object, ["DisruptionTarget", "True", PREEMPTED, &why]);
    cluster.put(&victim.pod, object.clone());
    cluster.delete(&victim.pod, None);
    cluster.event(
        &object,
        Event::normal(
            Source::Scheduler("Preempting"),
            "Preempted",
            &format!("Preempted by pod {} on node {node}", by.uid()),
        ),
    );
    let (by_priority, by) = (by["spec"]["priority"].int(), Key::of(Kind::POD, by));
    cluster.record(&victim.pod, Fact::Preempted { by, by_priority, priority: victim.priority, node: node.clone() });
}

/// With its type, status, reason and message.
pub(crate) fn set_pod_condition(cluster: &Cluster, pod: &mut Value, [kind, status, reason, message]: [&str; 4]) {
    let mut new = condition(kind, status, reason, message, cluster.now());
    new["lastProbeTime"] = Value::Null;
    new["observedGeneration"] = pod.generation().into();
    set_condition(pod, new);
}
