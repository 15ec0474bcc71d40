//! The Nodes and Events panels.

use std::collections::BTreeMap;

use api::resources::{self, ResourceList};
use api::{Key, Kind, Object, time};
use manifest::Value;
use view::{Block, Button, Cell, Command, Fill, Piece, Request, Sentence, Style, Table, Tone};

use crate::cards::status_word;
use crate::chart::{Share, bar};
use crate::scene::Scene;
use crate::views::amounts;
use crate::words::{join, names, short_name};
use crate::{pods, why};

const MOST_NODES: usize = 50;
const MOST_ROWS: usize = 100;

type Pods<'a> = Vec<(&'a Key, &'a Value)>;

pub fn nodes(scene: &Scene) -> Vec<Block> {
    let (words, store) = (scene.words, &scene.cluster.store);
    let mut placed: BTreeMap<&str, Pods> = BTreeMap::new();
    for (key, pod) in store.entries(Kind::POD, "").filter(|(_, pod)| !pod.is_finished()) {
        placed.entry(pod["spec"]["nodeName"].str()).or_default().push((key, pod));
    }
    let mut blocks = Vec::new();
    if let Some(pending) = placed.get("") {
        let body = || {
            pending
                .iter()
                .take(5)
                .flat_map(|(key, pod)| why::blocks(scene, &why::troubles(scene.cluster, key, pod)))
                .collect()
        };
        let summary = names(&pending.iter().map(|(key, _)| short_name(key)).collect::<Vec<_>>());
        blocks.push(Block::Section(scene.section(
            "nodes:pending".into(),
            words.text("nodes-pending"),
            summary,
            Tone::Warning,
            false,
            &body,
        )));
    }
    for (key, node) in store.entries(Kind::NODE, "").take(MOST_NODES) {
        blocks.push(Block::Section(node_section(
            scene,
            key,
            node,
            placed.get(key.name.as_str()).map_or(&[], Vec::as_slice),
        )));
    }
    let hidden = store.count(Kind::NODE).saturating_sub(MOST_NODES);
    blocks.extend((hidden > 0).then(|| Block::Paragraph(say!(words, "list-more", count = hidden))));
    blocks
}

fn node_section(scene: &Scene, key: &Key, node: &Value, pods: &[(&Key, &Value)]) -> view::Section {
    let words = scene.words;
    let allocatable = ResourceList::read(&node["status"]["allocatable"]);
    let requests: Vec<ResourceList> = pods.iter().map(|(_, pod)| resources::requests(pod)).collect();
    let mut total = ResourceList::default();
    requests.iter().for_each(|pod| total.add(pod));
    let caption =
        |resource: &str| say!(words, "quota-used", used = total.amount(resource), hard = allocatable.amount(resource));
    let troubles = why::troubles(scene.cluster, key, node);
    let is_well = node.has_condition("Ready") && troubles.is_empty();
    let taints: Vec<_> = node["spec"]["taints"]
        .items()
        .iter()
        .map(|taint| format!("{}:{}", taint["key"].str(), taint["effect"].str()))
        .collect();
    let mut summary = vec![Piece::text(if node.has_condition("Ready") { "Ready" } else { "NotReady" }).into()];
    summary.push(say!(words, "nodes-summary", count = pods.len(), cpu = caption("cpu"), memory = caption("memory")));
    summary.extend((!taints.is_empty()).then(|| say!(words, "nodes-taints", taints = names(&taints))));
    let body = || {
        let draw = |resource: &str| {
            let share = |((key, _), requests): (&(&Key, &Value), &ResourceList)| {
                let owner = scene.mention(&pods::top_owner(scene.cluster, key));
                Share::new(short_name(key), requests.amount(resource), Fill::App).at(owner.spans)
            };
            bar(
                Piece::code(resource).into(),
                &pods.iter().zip(&requests).map(share).collect::<Vec<_>>(),
                allocatable.amount(resource),
                caption(resource),
            )
        };
        let row = |((key, pod), requests): (&(&Key, &Value), &ResourceList)| {
            let name = Piece { text: short_name(key), ..scene.mention(&pods::top_owner(scene.cluster, key)) };
            let trouble = why::troubles(scene.cluster, key, pod)
                .first()
                .and_then(|fact| why::reasons(scene, fact).into_iter().next());
            let (tone, detail) =
                trouble.map_or((Tone::Plain, Sentence::default()), |reason| (reason.tone, reason.text));
            let status = Cell { tone, detail, ..Piece::text(status_word(pod)).into() };
            vec![name.into(), status, Piece::text(api::qos::class(pod).name()).into(), amounts(requests).into()]
        };
        let mut blocks = why::blocks(scene, &troubles);
        blocks.push(Block::Bars(vec![draw("cpu"), draw("memory")]));
        let head = words.texts(&["head-pod", "head-status", "head-qos", "requests-title"]);
        blocks.extend((!pods.is_empty()).then(|| {
            Block::Table(Table { head, rows: pods.iter().zip(&requests).take(MOST_ROWS).map(row).collect() })
        }));
        blocks
    };
    let open = !pods.is_empty() && scene.cluster.store.count(Kind::NODE) <= 5;
    let tone = if is_well { Tone::Plain } else { Tone::Warning };
    scene.section(format!("nodes:{}", key.name), key.name.to_string(), join(summary, " · "), tone, open, &body)
}

/// Newest first, each with its reasons a click away.
pub(crate) fn events(scene: &Scene) -> Vec<Block> {
    let (words, cluster) = (scene.words, scene.cluster);
    let events = cluster
        .store
        .list(Kind::EVENT, "")
        .map(|event| (event["metadata"]["resourceVersion"].str().parse().unwrap_or(0_i64), event));
    let ordered: BTreeMap<i64, &Value> = events.filter(|(_, event)| why::last_seen(event) >= cluster::START).collect();
    let mut blocks = Vec::new();
    let mut table =
        Table { head: words.texts(&["head-age", "head-reason", "head-object", "head-message"]), rows: Vec::new() };
    for event in ordered.values().rev().take(MOST_ROWS) {
        let (about, facts, id) =
            (&event["involvedObject"], why::behind_event(cluster, event), format!("event:{}", event.name()));
        let open = scene.folds.is_open(&id, false) && !facts.is_empty();
        let button = Button {
            label: words.text(if open { "why-hide" } else { "why-title" }),
            command: Command::Send(Request::Toggle { id, open: !open }),
        };
        let count = event["count"].int().max(event["series"]["count"].int());
        let age = time::age(cluster.now() - why::last_seen(event))
            + &if count > 1 { format!(" ×{count}") } else { String::new() };
        let tone = if event["type"] == "Warning" { Tone::Warning } else { Tone::Plain };
        table.rows.push(vec![
            Piece::text(age).into(),
            Cell {
                tone,
                detail: if tone == Tone::Warning { Piece::text("Warning").into() } else { Sentence::default() },
                ..Piece::new(event["reason"].str(), Style::Strong).into()
            },
            Piece::code(format!("{}/{}", about["kind"].str().to_lowercase(), about["name"].str())).into(),
            Cell {
                buttons: (!facts.is_empty()).then_some(button).into_iter().collect(),
                ..Piece::text(event["message"].str()).into()
            },
        ]);
        if open {
            blocks.push(Block::Table(Table { head: table.head.clone(), rows: std::mem::take(&mut table.rows) }));
            blocks.extend(why::blocks(scene, &facts));
        }
    }
    blocks.extend((!table.rows.is_empty()).then_some(Block::Table(table)));
    if blocks.is_empty() {
        blocks.push(Block::Paragraph(say!(words, "events-none")));
    }
    blocks
}
