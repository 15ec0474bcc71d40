//! The drawing in words and figures.

use api::Object;
use session::words::{join, short_name};
use session::{status_word, why};
use view::{Block, Cell, Piece, Sentence, Table};

use super::bar::is_measured;
use super::model::{self, Node, Tenant};
use super::waiting::Waiting;
use crate::kit::Canvas;

const MOST_PODS: usize = 120;

pub fn equivalent(canvas: &Canvas, nodes: &[Node], waiting: &Waiting, resources: &[String]) -> Vec<Block> {
    let words = canvas.words;
    let mut blocks = vec![rooms(canvas, nodes, resources)];
    if let Some(held) = &waiting.held {
        let row = |node: &Node| {
            let obstacle = why::obstacle(words, held.obstacle(node.name())?);
            Some(vec![code(node.name()), obstacle.into()])
        };
        let rows: Vec<_> = nodes.iter().filter_map(row).collect();
        let head = words.texts(&["head-node", "head-ruled-out"]);
        blocks.extend((!rows.is_empty()).then_some(Block::Table(Table { head, rows })));
    }
    let tenants = || nodes.iter().flat_map(|node| &node.tenants);
    blocks.extend(tenants().next().map(|_| pods(canvas, &mut tenants().take(MOST_PODS))));
    let count = tenants().count().saturating_sub(MOST_PODS);
    blocks.extend((count > 0).then(|| Block::Paragraph(say!(words, "list-more", count))));
    blocks
}

fn code(value: impl ToString) -> Cell {
    Piece::code(value.to_string()).into()
}

fn rooms(canvas: &Canvas, nodes: &[Node], resources: &[String]) -> Block {
    let row = |node: &Node, resource: &str| {
        let about = [model::status(node.object)].into_iter().chain(model::taints(node.object));
        let detail = Piece::text(about.collect::<Vec<_>>().join(" · ")).into();
        vec![
            Cell { detail, ..code(node.name()) },
            code(resource),
            code(node.capacity.amount(resource)),
            code(node.reserved(resource)),
            code(node.allocatable.amount(resource)),
            code(node.total.requests.amount(resource)),
            code(node.free(resource)),
            code(node.total.limits.amount(resource)),
            if is_measured(resource) { code(node.total.used(resource)) } else { code("–") },
        ]
    };
    let head = canvas.words.texts(&[
        "head-node",
        "nodes-head-resource",
        "nodes-head-capacity",
        "nodes-head-reserved",
        "nodes-head-allocatable",
        "nodes-head-requests",
        "nodes-head-free",
        "nodes-head-limits",
        "head-used",
    ]);
    let rows = nodes.iter().flat_map(|node| resources.iter().map(move |resource| row(node, resource)));
    Block::Table(Table { head, rows: rows.collect() })
}

pub fn pods(canvas: &Canvas, tenants: &mut dyn Iterator<Item = &Tenant>) -> Block {
    let pair = |amount: &dyn Fn(&str) -> Option<api::Quantity>| -> Cell {
        let part = |resource: &str| amount(resource).map(|it| Piece::code(format!("{resource} {it}")).into());
        let parts: Vec<Sentence> = ["cpu", "memory"].into_iter().filter_map(part).collect();
        if parts.is_empty() { code("–") } else { join(parts, " · ").into() }
    };
    let row = |Tenant { key, pod, amounts }: &Tenant| {
        let owner = canvas.mention(&session::pods::top_owner(canvas.cluster, key));
        vec![
            Piece { text: short_name(key), ..owner }.into(),
            code(pod["spec"]["nodeName"].str()),
            Piece::text(status_word(pod)).into(),
            Piece::text(api::qos::class(pod).name()).into(),
            code(pod["spec"]["priority"].int()),
            pair(&|resource| amounts.requests.get(resource)),
            pair(&|resource| amounts.limits.get(resource)),
            pair(&|resource| (!pod.is_finished()).then(|| amounts.used(resource))),
        ]
    };
    let head = canvas.words.texts(&[
        "head-pod",
        "head-node",
        "nodes-head-status",
        "head-qos",
        "head-priority",
        "nodes-head-requests",
        "nodes-head-limits",
        "head-used",
    ]);
    Block::Table(Table { head, rows: tenants.map(row).collect() })
}
