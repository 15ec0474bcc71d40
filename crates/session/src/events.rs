//! The Events panel.

use std::collections::BTreeMap;

use api::{Kind, Object, time};
use manifest::Value;
use view::{Block, Button, Cell, Command, Piece, Request, Sentence, Style, Table, Tone};

use crate::scene::Scene;
use crate::why;

const MOST_ROWS: usize = 100;

/// Newest first, each with its reasons a click away.
pub(crate) fn panel(scene: &Scene) -> Vec<Block> {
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
