//! Each node's room and the pods that have claimed it, with a Pending pod held against it.

mod bar;
mod chart;
mod controls;
mod model;
mod moves;
mod overview;
mod tables;
mod waiting;

use api::{Kind, Object};
use manifest::Value;
use session::why;
use session::words::{names, short_name};
use view::{Block, Tone};

use crate::kit::{Canvas, callout, choice};
use model::Node;
use waiting::Waiting;

/// The ids of what the reader can choose.
const POD: &str = "nodes:pod";
const NODE: &str = "nodes:node";
const RESOURCE: &str = "nodes:resource";

/// So many nodes are drawn in full at once. The others are tiles.
const PAGE: usize = 6;
const EXAMPLE: &str = include_str!("../../../../examples/13-pending.yaml");

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    let all: Vec<&Value> = canvas.cluster.store.list(Kind::NODE, "").collect();
    let waiting = Waiting::find(canvas);
    let held = waiting.held.as_ref();
    let place = |name: &str| all.iter().position(|node| node.name() == name);
    let telling = || Some(place(held?.nearest_node()?)? / PAGE * PAGE);
    let chosen = canvas.chosen(NODE).and_then(place).or_else(telling).unwrap_or_default();
    let page = all.chunks(PAGE).nth(chosen / PAGE).unwrap_or_default();
    let nodes: Vec<Node> = page.iter().map(|node| Node::read(canvas, node)).collect();
    let chosen = nodes.get(chosen % PAGE);
    let (resources, menu) = resources(canvas, &waiting);
    let moves = moves::recent(canvas);

    let mut blocks = Vec::from_iter(held.map(|held| held.answer(canvas, all.len())));
    if canvas.cluster.store.count(Kind::POD) == 0 {
        blocks.extend(canvas.needs(say!(canvas.words, "nodes-needs"), EXAMPLE));
    }
    blocks.extend(stranded(canvas, &waiting));
    if all.len() > PAGE {
        blocks.push(Block::Drawing(overview::draw(canvas, &all, page, held)));
    }
    let chart = chart::Chart { canvas, nodes: &nodes, chosen, waiting: &waiting, resources: &resources, moves: &moves };
    blocks.push(Block::Drawing(chart.draw()));
    blocks.extend(controls::blocks(canvas, &all, chosen, menu));
    let mut tenants = nodes.iter().flat_map(|node| &node.tenants);
    let tenant = canvas.chosen(POD).and_then(|name| tenants.find(|tenant| short_name(tenant.key) == name));
    blocks.extend(tenant.into_iter().flat_map(|tenant| controls::pod(canvas, tenant)));
    blocks.extend(held.into_iter().flat_map(|held| held.details(canvas)));
    for node in &nodes {
        blocks.extend(why::blocks(canvas, &why::troubles(canvas.cluster, &node.key, node.object)));
    }
    blocks.extend(moves::section(canvas, &moves));
    blocks
}

/// The resources to draw, and their menu. Until the reader chooses, they are those that the held pod lacks.
fn resources(canvas: &Canvas, waiting: &Waiting) -> (Vec<String>, Block) {
    const OPTIONS: [&str; 3] = ["both", "cpu", "memory"];
    let lacking = waiting.held.as_ref().map(|held| held.lacking()).unwrap_or_default();
    let (common, rare): (Vec<&str>, Vec<&str>) = lacking.into_iter().partition(|name| OPTIONS.contains(name));
    let wish = canvas.chosen(RESOURCE).or(if let [only] = common[..] { Some(only) } else { None });
    let chosen = OPTIONS.iter().position(|option| Some(*option) == wish).unwrap_or_default();
    let shown = ["cpu", "memory"].into_iter().filter(|name| chosen == 0 || Some(*name) == wish);
    let label = |option: &str| if option == "both" { canvas.words.text("nodes-both") } else { option.into() };
    let menu = choice(RESOURCE, canvas.words.text("nodes-show"), OPTIONS.map(|option| (option, label(option))), chosen);
    (rare.into_iter().take(2).chain(shown).map(String::from).collect(), Block::Choice(menu))
}

fn stranded(canvas: &Canvas, waiting: &Waiting) -> Option<Block> {
    let pods: Vec<String> = waiting.stranded.iter().map(|key| short_name(key)).collect();
    let text = say!(canvas.words, "nodes-stranded", pods = names(&pods));
    (!pods.is_empty()).then(|| callout(Tone::Warning, text, None))
}
