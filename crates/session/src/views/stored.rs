//! Submitted and stored: each field that was added or changed, and by whom.

use api::Kind;
use cluster::admission::{Author, FieldChange};
use manifest::{Path, Step, Value};
use view::{Block, Cell, Note, Piece, Section, Sentence, Style, Table, Tone};

use super::{Subject, excerpt};
use crate::fate::Fate;
use crate::words::join;

const MOST_ROWS: usize = 200;

/// Without what the server keeps for itself, which is the same for every object.
fn changes(subject: &Subject) -> Vec<FieldChange> {
    let mut changes = subject.trace.changes();
    changes.retain(|change| match change.path.steps() {
        [Step::Field(top), ..] if top == "status" => false,
        [Step::Field(top), Step::Field(field), ..] if top == "metadata" => {
            matches!(field.as_str(), "labels" | "finalizers")
        }
        _ => change.before.is_set() || !change.after.is_empty() || change.after.as_map().is_none(),
    });
    changes
}

/// Whether the change comes from something in this manifest or this namespace, and not from every cluster alike.
fn is_notable(change: &FieldChange) -> bool {
    match &change.author {
        Author::CopiedLimit | Author::LimitRange(_) | Author::RuntimeClass(_) | Author::DefaultStorageClass(_) => true,
        Author::PriorityClass(name) => !name.is_empty(),
        Author::ApiDefault => {
            matches!(change.path.steps(), [.., Step::Field(map), Step::Key(_)] if map.starts_with("default"))
        }
        _ => false,
    }
}

pub(crate) fn count(subject: &Subject) -> usize {
    changes(subject).len()
}

pub(super) fn section(fate: &Fate) -> Option<Section> {
    let own = fate.own.as_ref()?;
    let words = own.words();
    let pod = fate.pod.as_ref().filter(|_| own.key.kind != Kind::POD);
    let parts: Vec<(&Subject, Vec<FieldChange>)> =
        [Some(own), pod].into_iter().flatten().map(|subject| (subject, changes(subject))).collect();
    let count: usize = parts.iter().map(|(_, changes)| changes.len()).sum();
    if count == 0 {
        return None;
    }
    let mut authors: Vec<(Sentence, usize)> = Vec::new();
    for (subject, changes) in &parts {
        for author in changes.iter().filter(|change| is_notable(change)).map(|change| subject.author(&change.author)) {
            match authors.iter_mut().find(|known| known.0 == author) {
                Some(known) => known.1 += 1,
                None => authors.push((author, 1)),
            }
        }
    }
    let mut summary = vec![say!(words, "stored-count", count)];
    summary.extend(authors.iter().map(|(author, count)| say!(words, "stored-by", author, count)));
    let body = || {
        let mut blocks = Vec::new();
        for (position, (subject, changes)) in parts.iter().enumerate().rev().filter(|(_, part)| !part.1.is_empty()) {
            if pod.is_some() {
                blocks.push(Block::Heading(say!(
                    words,
                    if position == 0 { "stored-own" } else { "stored-pod" },
                    kind = own.key.kind
                )));
            }
            blocks.push(table(subject, changes));
        }
        blocks
            .push(Block::Paragraph(say!(words, if fate.stored.is_some() { "stored-also" } else { "stored-nothing" })));
        blocks
    };
    Some(own.section("stored", "stored-title", join(summary, " · "), Tone::Plain, false, &body))
}

fn shown(value: &Value) -> String {
    excerpt(&value.as_str().map_or_else(|| manifest::to_json(value).replace(',', ", "), str::to_owned))
}

fn table(subject: &Subject, changes: &[FieldChange]) -> Block {
    let words = subject.words();
    let row = |change: &FieldChange| {
        let is_data =
            matches!(change.path.steps().first(), Some(Step::Field(top)) if top == "data" || top == "stringData");
        let style = if subject.key.kind == Kind::SECRET && is_data { Style::Secret } else { Style::Code };
        let value = |value: &Value| {
            if value.is_null() { Piece::text("–").tone(Tone::Muted) } else { Piece::new(shown(value), style) }
        };
        let stored = value(&change.after).at(subject.spans(&change.path));
        let tone = if is_notable(change) { Tone::Info } else { Tone::Plain };
        let field =
            Piece::code(change.path.to_string()).at(subject.nearest(&change.path).filter(|_| is_notable(change)));
        vec![
            field.into(),
            value(&change.before).into(),
            Cell { tone, ..stored.into() },
            subject.author(&change.author).into(),
        ]
    };
    let ordered =
        changes.iter().filter(|change| is_notable(change)).chain(changes.iter().filter(|change| !is_notable(change)));
    let head = words.texts(&["head-field", "head-submitted", "head-stored", "head-author"]);
    Block::Table(Table { head, rows: ordered.take(MOST_ROWS).map(row).collect() })
}

/// For the editor: the amounts that were filled in, each beside the line that it belongs under.
pub(crate) fn notes(pod: &Subject) -> Vec<Note> {
    let mut notes: Vec<(u32, &Author, Vec<String>)> = Vec::new();
    for container in api::resources::containers(&pod.object) {
        for side in ["requests", "limits"] {
            for (resource, amount) in container.spec["resources"][side].entries() {
                let path: Path = container.path().field("resources").field(side).key(resource);
                let Some(author) = pod
                    .trace
                    .author_of(&path)
                    .filter(|author| matches!(author, Author::CopiedLimit | Author::LimitRange(_)))
                else {
                    continue;
                };
                let beside = if *author == Author::CopiedLimit { pod.spans(&path).pop() } else { pod.nearest(&path) };
                let (Some(span), text) = (beside, format!("{side}.{resource} {}", amount.str())) else { continue };
                match notes.last_mut().filter(|last| last.0 == span.line && last.1 == author) {
                    Some(last) => last.2.push(text),
                    None => notes.push((span.line, author, vec![text])),
                }
            }
        }
    }
    let note = |(line, author, texts): &(u32, &Author, Vec<String>)| Note {
        line: *line,
        tone: Tone::Info,
        text: format!("+ {} ({})", texts.join(", "), pod.author(author)),
    };
    notes.iter().map(note).collect()
}
