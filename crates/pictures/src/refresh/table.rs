//! The lanes as text.

use api::time::Time;
use view::{Block, Cell, Piece, Sentence, Table};

use super::lanes::{Lane, Story};
use crate::kit::Canvas;

/// Of a lane's changes and of the marks, the newest are listed.
const MOST_TIMES: usize = 12;

pub fn blocks(canvas: &Canvas, story: &Story, syncs: &[Time]) -> Vec<Block> {
    let words = canvas.words;
    let time = |time: Time| canvas.clock(time.max(canvas.session.began()));
    let value = |version: Option<usize>| story.caption(canvas, version);
    let row = |lane: &Lane| {
        let mut changes = lane.stretches.clone();
        changes.retain(|stretch| stretch.is_running || lane.way.is_none());
        changes.dedup_by_key(|stretch| stretch.version);
        let changes: Vec<_> =
            changes.iter().map(|change| format!("{} {}", time(change.from), value(change.version))).collect();
        vec![
            Cell { detail: Piece::code(&lane.name).at(lane.spans.clone()).into(), ..Piece::text(&lane.title).into() },
            Piece::code(value(lane.version())).into(),
            Cell { tone: lane.tone, ..lane.state.clone().into() },
            newest(&changes, " → ").into(),
        ]
    };
    let head = words.texts(&["refresh-head-where", "head-now", "refresh-head-state", "refresh-head-history"]);
    let mut blocks = vec![Block::Table(Table { head, rows: story.lanes.iter().map(row).collect() })];
    for (id, times) in [("refresh-syncs", syncs), ("refresh-restarts", &story.restarts())] {
        let past: Vec<_> = times.iter().filter(|at| **at <= canvas.cluster.now()).map(|at| time(*at)).collect();
        blocks.extend((!past.is_empty()).then(|| Block::Paragraph(say!(words, id, times = newest(&past, ", ")))));
    }
    blocks
}

fn newest(items: &[String], separator: &str) -> Sentence {
    let (older, newest) = items.split_at(items.len().saturating_sub(MOST_TIMES));
    Piece::text(if older.is_empty() { "" } else { "… " }.to_owned() + &newest.join(separator)).into()
}
