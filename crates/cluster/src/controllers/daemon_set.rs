//! DaemonSets: one pod for each eligible node, tied to it by affinity and placed by the scheduler.

use api::time::{MINUTE, SECOND};
use api::{Key, Kind, Object};
use manifest::{Text, Value, list, object};

use super::client::{self, record, save, warning};
use super::members::{Availability, Member};
use super::status::{Round, nonzero, scaled};
use super::{Fact, Removal, adoption, pods, retry, revisions};
use crate::Cluster;
use crate::scheduler::{Obstacle, RuledOut, constraints};

/// What every daemon tolerates, below `node.kubernetes.io/`. The last is only for those on the host's network.
const TOLERATED: [(&str, &str); 7] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
    ("unschedulable", "NoSchedule"),
    ("network-unavailable", "NoSchedule"),
];

/// A node, as one DaemonSet sees it.
struct Post<'a> {
    node: Text,
    is_wanted: bool,
    /// A NoSchedule taint keeps a new pod away and lets an old one stay.
    may_stay: bool,
    /// Oldest first.
    pods: Vec<&'a Member>,
}

#[derive(Default)]
struct Plan<'a> {
    create: Vec<Text>,
    delete: Vec<(&'a Member, Removal)>,
}

pub fn sync(cluster: &mut Cluster, key: &Key, set: &Value) {
    adoption::adopt_pods(cluster, key, set);
    let history = revisions::history(cluster, set, revisions::POD_LABEL);
    let Some((latest, past)) = history.split_last().filter(|_| !set.is_terminating()) else { return };
    let hash_of = |revision: &Value| revision.labels()[revisions::POD_LABEL].text();
    let (hash, members) = (hash_of(latest), cluster.controllers.members.of(set));
    let availability = Availability::new(set, cluster.now());
    client::wake_at(cluster, key, availability.next_change(&members));
    let pod = new_pod(set, &hash);
    let mut plan = Plan::default();
    let posts = survey(cluster, key, &pod["spec"], &members, &mut plan);
    let status = status(set, &posts, &hash, availability);
    let wanted = status["desiredNumberScheduled"].int();
    let bounds = set.at("spec.updateStrategy.rollingUpdate");
    let [surge, unavailable] = ["maxSurge", "maxUnavailable"].map(|bound| scaled(&bounds[bound], wanted, Round::Up));

    for post in &posts {
        staff(cluster, key, set, post, if surge > 0 { &hash } else { "" }, &mut plan);
    }
    if plan.create.is_empty() && plan.delete.is_empty() && set.at("spec.updateStrategy.type") != "OnDelete" {
        let posts = posts.iter().filter(|post| post.is_wanted).collect();
        plan = if surge > 0 {
            surge_step(posts, &hash, surge, availability)
        } else {
            replace_step(posts, &hash, unavailable.max(1), availability)
        };
    }
    let had = status["currentNumberScheduled"].int();
    let refusal =
        pods::create(cluster, key, set, (had, wanted), &mut plan.create.iter().map(|node| tied_to(&pod, node)));
    plan.delete.into_iter().for_each(|(member, why)| pods::delete(cluster, set, member, why));
    retry::after(cluster, key, refusal.as_ref());
    let mut updated = set.clone();
    updated["status"] = status;
    save(cluster, key.kind, updated);
    revisions::truncate(cluster, set, past, &members, &hash_of);
}

fn new_pod(set: &Value, hash: &str) -> Value {
    let mut pod = pods::from_template(set, &set["spec"]["template"]);
    pod["metadata"]["labels"][revisions::POD_LABEL] = hash.into();
    if let Some(generation) = set["metadata"]["annotations"].get("deprecated.daemonset.template.generation") {
        pod["metadata"]["labels"]["pod-template-generation"] = generation.clone();
    }
    let count = TOLERATED.len() - usize::from(!pod["spec"]["hostNetwork"].is_true());
    let tolerations = pod["spec"]["tolerations"].list_mut();
    for (name, effect) in TOLERATED.into_iter().take(count) {
        let added = object! { "key": format!("node.kubernetes.io/{name}"), "operator": "Exists", "effect": effect };
        match tolerations
            .iter_mut()
            .find(|own| ["key", "operator", "effect"].iter().all(|field| own[*field] == added[*field]))
        {
            Some(own) => *own = added,
            None => tolerations.push(added),
        }
    }
    pod
}

fn tied_to(pod: &Value, node: &str) -> Value {
    let term =
        object! { "matchFields": list![object! { "key": "metadata.name", "operator": "In", "values": list![node] }] };
    let mut pod = pod.clone();
    pod.set("spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms", list![term]);
    pod
}

/// What keeps a new pod from the node, and whether one that is there may stay.
fn eligibility(spec: &Value, node: &Value) -> (Option<Obstacle>, bool) {
    let (tolerations, taints) = (&spec["tolerations"], &node["spec"]["taints"]);
    let is_named = ["", node.name()].contains(&spec["nodeName"].str());
    let unselected = if is_named { constraints::selector_obstacle(spec, node) } else { Some(Obstacle::NotNamed) };
    let evicts = |taint: &Value| taint["effect"] == "NoExecute" && !constraints::is_tolerated(tolerations, taint);
    let may_stay = unselected.is_none() && !taints.items().iter().any(evicts);
    (unselected.or_else(|| constraints::taint_obstacle(tolerations, taints)), may_stay)
}

/// The node that the pod is on, or waits for.
fn node_of(member: &Member) -> &str {
    let awaited = || constraints::named_nodes(&member.pod["spec"])?.first().copied();
    if member.node.is_empty() { awaited().unwrap_or_default() } else { &member.node }
}

/// A node that changes wakes a DaemonSet only if it must gain or lose a pod. Otherwise the status stays as it was.
pub fn is_out_of_step(cluster: &Cluster, set: &Value, node: &Value) -> bool {
    let (obstacle, may_stay) = eligibility(&new_pod(set, "")["spec"], node);
    let is_staffed = cluster.controllers.members.of(set).iter().any(|member| node_of(member) == node.name());
    if is_staffed { !may_stay } else { obstacle.is_none() }
}

/// Sorts the pods to their nodes. One that still waits for a node that is gone is planned away.
fn survey<'a>(
    cluster: &mut Cluster,
    key: &Key,
    spec: &Value,
    members: &'a [Member],
    plan: &mut Plan<'a>,
) -> Vec<Post<'a>> {
    let (mut posts, mut skipped) = (Vec::new(), Vec::new());
    for (node_key, node) in cluster.store.entries(Kind::NODE, "") {
        let (obstacle, may_stay) = eligibility(spec, node);
        posts.push(Post { node: node_key.name.clone(), is_wanted: obstacle.is_none(), may_stay, pods: Vec::new() });
        skipped.extend(obstacle.map(|obstacle| RuledOut { node: node_key.name.clone(), obstacle }));
    }
    for member in members {
        let node = node_of(member);
        match posts.binary_search_by(|post| post.node.as_str().cmp(node)) {
            Ok(at) => {
                let older = posts[at].pods.partition_point(|other| other.pod.created() <= member.pod.created());
                posts[at].pods.insert(older, member);
            }
            Err(_) if member.node.is_empty() && !member.terminating => {
                plan.delete.push((member, Removal::NodeGone { node: node.into() }))
            }
            Err(_) => {}
        }
    }
    record(cluster, key, Fact::NodesSkipped { nodes: posts.len(), skipped });
    posts
}

/// Plans a pod for a node that lacks one, and the end of those that have ended or are too many. While an update
/// surges, a node may have one pod of `surging_hash` beside an older one.
fn staff<'a>(cluster: &mut Cluster, key: &Key, set: &Value, post: &Post<'a>, surging_hash: &str, plan: &mut Plan<'a>) {
    if post.is_wanted && post.pods.is_empty() {
        plan.create.push(post.node.clone());
    }
    let mut kept = [false; 2];
    for member in post.pods.iter().filter(|member| !member.terminating) {
        if !post.may_stay {
            plan.delete.push((member, Removal::NodeIneligible { node: post.node.clone() }));
        } else if member.finished {
            let now = cluster.now();
            let failures = cluster.controllers.failures.entry(key.clone()).or_default();
            let due = failures.over_at(&post.node, SECOND, 15 * MINUTE);
            if due > now {
                client::wake_at(cluster, key, Some(due));
                continue;
            }
            if now - due > 15 * MINUTE {
                failures.clear(&post.node);
            }
            failures.note(&post.node, now);
            let message = format!(
                "Found failed daemon pod {}/{} on node {}, will try to kill it",
                key.namespace, member.name, post.node
            );
            warning(cluster, set, "FailedDaemonPod", message);
            plan.delete.push((member, Removal::Ended));
        } else if std::mem::replace(&mut kept[usize::from(member.revision == surging_hash)], true) {
            plan.delete.push((member, Removal::Surplus { had: post.pods.iter().map(|_| 1).sum(), wanted: 1 }));
        }
    }
}

impl<'a> Post<'a> {
    /// Its old pod and its new one.
    fn versions(&self, hash: &str) -> [Option<&'a Member>; 2] {
        [false, true].map(|is_new| {
            self.pods.iter().copied().find(|member| !member.terminating && (member.revision == hash) == is_new)
        })
    }
}

/// Deletes old pods for as long as at most `max_unavailable` nodes are without an available one.
fn replace_step<'a>(posts: Vec<&Post<'a>>, hash: &str, max_unavailable: i64, availability: Availability) -> Plan<'a> {
    let (mut plan, mut candidates, mut spare) = (Plan::default(), Vec::new(), max_unavailable);
    for post in posts {
        match post.versions(hash) {
            [Some(old), None] if availability.holds(old) => candidates.push(old),
            [None, Some(new)] if availability.holds(new) => {}
            [old, _] => {
                plan.delete.extend(old.map(|old| (old, Removal::Outdated)));
                spare -= 1;
            }
        }
    }
    plan.delete.extend((0..spare).zip(candidates).map(|(_, old)| (old, Removal::Outdated)));
    plan
}

/// Starts a new pod beside the old on at most `max_surge` nodes, and deletes the old once the new is available.
fn surge_step<'a>(posts: Vec<&Post<'a>>, hash: &str, max_surge: i64, availability: Availability) -> Plan<'a> {
    let (mut plan, mut candidates, mut spare) = (Plan::default(), Vec::new(), max_surge);
    for post in posts {
        match post.versions(hash) {
            [Some(old), None] if availability.holds(old) => candidates.push(post.node.clone()),
            [Some(_), None] => plan.create.push(post.node.clone()),
            [Some(old), Some(new)] if availability.holds(new) || !old.is_ready() => {
                plan.delete.push((old, Removal::Outdated))
            }
            [Some(_), Some(_)] => spare -= 1,
            [None, _] => {}
        }
    }
    plan.create.extend((0..spare).zip(candidates).map(|(_, node)| node));
    plan
}

fn status(set: &Value, posts: &[Post], hash: &str, availability: Availability) -> Value {
    let count = |test: &dyn Fn(&Post) -> bool| posts.iter().map(|post| i64::from(test(post))).sum::<i64>();
    let staffed = |test: &dyn Fn(&Member) -> bool| {
        count(&|post| post.is_wanted && post.pods.iter().find(|it| !it.terminating).is_some_and(|it| test(it)))
    };
    let (desired, available) = (count(&|post| post.is_wanted), staffed(&|pod| availability.holds(pod)));
    object! {
        "desiredNumberScheduled": desired, "currentNumberScheduled": staffed(&|_| true),
        "numberMisscheduled": count(&|post| !post.is_wanted && post.pods.iter().any(|pod| !pod.terminating)),
        "numberReady": staffed(&Member::is_ready), "numberAvailable": nonzero(available), "numberUnavailable": nonzero(desired - available),
        "updatedNumberScheduled": nonzero(staffed(&|pod| pod.revision == hash)), "observedGeneration": set.generation(),
    }
}
