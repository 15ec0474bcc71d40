//! The QoS class, the cell that decided it, and what would change it.

use api::qos::{self, Class, Qos, RESOURCES, Standing};
use api::resources::Role;
use manifest::{Path, Text, Value};
use view::{Block, Cell, Piece, Section, Sentence, Style, Table, Tone};

use super::Subject;
use crate::words::{Words, join};

pub(super) fn section(pod: &Subject) -> Section {
    let qos = Qos::of(&pod.object);
    let class = Piece::new(qos.class.name(), Style::Strong);
    let summary = say!(pod.words(), "qos-summary", class, why = decision(pod, &qos));
    pod.section("qos", "qos-title", summary, Tone::Plain, false, &|| body(pod, &qos))
}

fn path(cell: &qos::Cell, side: &str) -> Path {
    cell.path.field(side).key(cell.resource)
}

fn amount(pod: &Subject, cell: &qos::Cell, side: &str) -> Piece {
    let amount = if side == "requests" { cell.request } else { cell.limit };
    amount.map_or_else(|| Piece::text("–").tone(Tone::Muted), |amount| pod.amount(amount, &path(cell, side)))
}

fn owner(pod: &Subject, cell: &qos::Cell) -> Piece {
    let name = cell.container.as_ref().map_or("spec.resources", |(name, _)| name);
    Piece::code(name).at(pod.spans(&cell.path.parent().unwrap_or_default().field("name")))
}

fn decision(pod: &Subject, qos: &Qos) -> Sentence {
    match (qos.class, qos.shortfalls().next()) {
        (Class::BestEffort, _) => say!(pod.words(), "qos-nothing-set"),
        (_, Some(cell)) => shortfall(pod, cell),
        (_, None) => say!(pod.words(), "qos-all-equal"),
    }
}

fn shortfall(pod: &Subject, cell: &qos::Cell) -> Sentence {
    let id = match cell.standing {
        Standing::Unset => "qos-unset",
        Standing::RequestOnly => "qos-request-only",
        Standing::Unequal | Standing::Equal => "qos-unequal",
    };
    let (request, limit) = (amount(pod, cell, "requests"), amount(pod, cell, "limits"));
    say!(pod.words(), id, container = owner(pod, cell), resource = Piece::text(cell.resource), request, limit)
}

fn body(pod: &Subject, qos: &Qos) -> Vec<Block> {
    let words = pod.words();
    let mut blocks = vec![grid(pod, qos)];
    if qos.cells.iter().any(|cell| cell.container.is_none()) {
        blocks.push(Block::Paragraph(say!(words, "qos-pod-level")));
    }
    let (change, meaning) = match qos.class {
        Class::Guaranteed => ("qos-change-guaranteed", "qos-means-guaranteed"),
        Class::Burstable => ("qos-change-burstable", "qos-means-burstable"),
        Class::BestEffort => ("qos-change-best-effort", "qos-means-best-effort"),
    };
    let count = qos.shortfalls().count();
    let mut text = say!(words, change, count);
    // Where a cell has no number at all, only the learner can choose one.
    let settings: Option<Vec<_>> = qos.shortfalls().map(setting).collect();
    let settings = settings.filter(|settings| !settings.is_empty());
    if qos.class == Class::Burstable && settings.is_none() {
        text = join(vec![text, say!(words, "qos-change-choose")], " ");
    }
    let buttons = settings.and_then(|settings| pod.setting(words.text("qos-make-guaranteed"), &settings));
    blocks.push(Block::Callout { tone: Tone::Plain, text, span: None, buttons: buttons.into_iter().collect() });
    blocks.push(Block::Paragraph(join(vec![say!(words, meaning), say!(words, "qos-eviction")], " ")));
    blocks
}

/// The one value that makes a cell equal. A limit is never lowered, since that could get the container killed.
fn setting(cell: &qos::Cell) -> Option<(Path, Value)> {
    match cell.standing {
        Standing::RequestOnly => Some((path(cell, "limits"), cell.request?.into())),
        Standing::Unequal => Some((path(cell, "requests"), cell.limit?.into())),
        Standing::Unset | Standing::Equal => None,
    }
}

fn grid(pod: &Subject, qos: &Qos) -> Block {
    let words = pod.words();
    let deciding = qos.shortfalls().next().filter(|_| qos.class == Class::Burstable);
    let draw = |cell: &qos::Cell| {
        let (sign, tone) = match cell.standing {
            Standing::Equal => (" = ", Tone::Good),
            _ if qos.class == Class::BestEffort => (" / ", Tone::Muted),
            Standing::Unset => (" / ", Tone::Warning),
            Standing::RequestOnly | Standing::Unequal => (" ≠ ", Tone::Warning),
        };
        let marked = deciding.is_some_and(|deciding| std::ptr::eq(deciding, cell));
        let mut remarks: Vec<_> = ["requests", "limits"].iter().map(|side| pod.credit(&path(cell, side))).collect();
        remarks.dedup();
        remarks.extend(marked.then(|| say!(words, "qos-decides")));
        let text = Sentence(vec![amount(pod, cell, "requests"), Piece::text(sign), amount(pod, cell, "limits")]);
        Cell { text, detail: join(remarks, " · "), tone, marked, ..Cell::default() }
    };
    let row = |cells: &[qos::Cell]| {
        let name = cells.first().map(|cell| Cell { detail: role(words, &cell.container), ..owner(pod, cell).into() });
        name.into_iter().chain(cells.iter().map(draw)).collect()
    };
    let mut head = vec![words.text("head-container")];
    head.extend(RESOURCES.map(|resource| say!(words, "qos-column", resource).to_string()));
    Block::Table(Table { head, rows: qos.cells.chunks(RESOURCES.len()).map(row).collect() })
}

fn role(words: &Words, container: &Option<(Text, Role)>) -> Sentence {
    container.as_ref().map(|(_, role)| super::role(words, *role)).unwrap_or_default()
}
