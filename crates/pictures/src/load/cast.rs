//! Which containers are shown, node by node.

use std::collections::BTreeMap;
use std::sync::Arc;

use api::{Key, Kind};
use cluster::kubelet::{self, Life, NodeUsage, Sample, Usage};
use cluster::{Detail, Fact};
use manifest::{Path, Text, Value};
use session::words::short_name;
use view::{Block, Paint, Piece, Span};

use crate::kit::{Canvas, Resource, choice};

const SHOW: &str = "load:show";
const MOST_ACTORS: usize = 8;
/// Of nodes, and of pods.
const MOST_OPTIONS: usize = 100;

pub struct Cast<'a> {
    pub groups: Vec<Group<'a>>,
    /// Pods for which there was no room.
    pub left_out: usize,
}

pub struct Group<'a> {
    pub node: Text,
    pub usage: NodeUsage,
    pub actors: Vec<Actor<'a>>,
    /// The node's latest eviction for lack of memory.
    pub eviction: Option<&'a Arc<Fact>>,
}

/// A container that has run.
pub struct Actor<'a> {
    pub key: &'a Key,
    pub pod: &'a Value,
    /// The pod's, and the container's too if the pod has several.
    pub name: String,
    /// The same for all containers of a pod.
    pub paint: Paint,
    pub usage: Usage,
    pub now: Sample,
}

type Pods<'a> = Vec<(&'a Key, &'a Value)>;

impl<'a> Cast<'a> {
    /// With a menu that narrows it to a node or a pod, if there is anything to choose.
    pub fn gather(canvas: &Canvas<'a>) -> (Self, Option<Block>) {
        let mut nodes: BTreeMap<&str, Pods> = BTreeMap::new();
        for (key, pod) in canvas.cluster.store.entries(Kind::POD, "") {
            if let Some(node) = pod["spec"]["nodeName"].as_str().filter(|node| !node.is_empty()) {
                nodes.entry(node).or_default().push((key, pod));
            }
        }
        let (filter, menu) = filter(canvas, &nodes);
        let mut cast = Self { groups: Vec::new(), left_out: 0 };
        let mut series = 0;
        for (node, pods) in &nodes {
            let is_shown = |key: &Key| match &filter {
                Some(filter) => *filter == node_value(node) || *filter == pod_value(key),
                None => key.namespace != "kube-system",
            };
            let mut actors = Vec::new();
            for (key, pod) in pods.iter().filter(|(key, _)| is_shown(key)) {
                if cast.actors().count() + actors.len() >= MOST_ACTORS {
                    cast.left_out += 1;
                    continue;
                }
                actors.extend(Actor::of(canvas, key, pod, Paint::Series(series)).take(MOST_ACTORS));
                series = series.wrapping_add(1);
            }
            if !actors.is_empty()
                && let Some(usage) = kubelet::node_usage(canvas.cluster, node)
            {
                cast.groups.push(Group { node: (*node).into(), usage, actors, eviction: eviction(canvas, pods) });
            }
        }
        (cast, menu)
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor<'a>> {
        self.groups.iter().flat_map(|group| &group.actors)
    }
}

impl Group<'_> {
    /// A pod that is not shown has no colour of its own.
    pub fn paint(&self, namespace: &str, name: &str) -> Option<Paint> {
        self.actors.iter().find(|actor| actor.key.namespace == namespace && actor.key.name == name).map(|it| it.paint)
    }
}

impl<'a> Actor<'a> {
    fn of(canvas: &Canvas, key: &'a Key, pod: &'a Value, paint: Paint) -> impl Iterator<Item = Self> + use<'a> {
        let all = kubelet::usage(canvas.cluster, key);
        let is_alone = all.len() == 1;
        all.into_iter().filter_map(move |usage| {
            let now = *usage.samples.last()?;
            let has_made_way = now.life == Life::Ended { oom_killed: false, restart_at: None }
                && pod["spec"]["containers"].find("name", &usage.container).is_null();
            let name = if is_alone { short_name(key) } else { format!("{}/{}", short_name(key), usage.container) };
            (!has_made_way).then_some(Self { key, pod, name, paint, usage, now })
        })
    }

    /// It will not run again.
    pub fn is_over(&self) -> bool {
        matches!(self.now.life, Life::Ended { restart_at: None, .. })
    }

    pub fn id(&self) -> String {
        format!("{}/{}", self.key, self.usage.container)
    }

    pub fn spans(&self, canvas: &Canvas, field: &Path) -> Vec<Span> {
        canvas.pod_spans(self.key, &self.usage.path.join(field))
    }

    /// `side` is `requests` or `limits`.
    pub fn bound_spans(&self, canvas: &Canvas, side: &str, resource: Resource) -> Vec<Span> {
        self.spans(canvas, &Path::new("resources").field(side).key(resource.name()))
    }

    pub fn mention(&self, canvas: &Canvas) -> Piece {
        Piece::code(&self.name).at(self.spans(canvas, &Path::new("name")))
    }
}

fn eviction<'a>(canvas: &Canvas<'a>, pods: &Pods) -> Option<&'a Arc<Fact>> {
    let cluster = canvas.cluster;
    pods.iter()
        .flat_map(|(key, _)| cluster.facts_about(key))
        .filter(|fact| matches!(fact.detail, Detail::Kubelet(kubelet::Fact::Evicted { .. })))
        .max_by_key(|fact| fact.serial)
}

fn node_value(node: &str) -> String {
    format!("node/{node}")
}

fn pod_value(pod: &Key) -> String {
    format!("pod/{pod}")
}

/// What is chosen, if it still exists, and the menu.
fn filter(canvas: &Canvas, nodes: &BTreeMap<&str, Pods>) -> (Option<String>, Option<Block>) {
    let words = canvas.words;
    let mut pods: Vec<&Key> = nodes.values().flatten().map(|(key, _)| *key).collect();
    pods.sort_by_key(|key| (key.namespace == "kube-system", *key));
    let mut options = vec![("all".to_owned(), words.text("load-show-all"))];
    let of_node = |node: &&str| (node_value(node), say!(words, "load-show-node", node = *node).to_string());
    options.extend(nodes.keys().take(MOST_OPTIONS).map(of_node));
    options.extend(pods.iter().take(MOST_OPTIONS).map(|key| (pod_value(key), short_name(key))));
    let place = options.iter().position(|(value, _)| Some(value.as_str()) == canvas.chosen(SHOW)).unwrap_or_default();
    let chosen = options.get(place).filter(|_| place > 0).map(|(value, _)| value.clone());
    let menu = Block::Choice(choice(SHOW, words.text("load-show"), options, place));
    (chosen, (pods.len() > 1).then_some(menu))
}
