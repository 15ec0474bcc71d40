//! A history's actions and events, as marks on the slider and as a list.

use std::collections::BTreeMap;

use view::{Action, Block, Cell, Piece, Request, Sentence, Style, Table, TerminalInput, Tone, Travel};

use super::survey::{Entry, Happening, MOST_EVENTS, Survey};
use super::{button, track};
use crate::session::Step;
use crate::words::{Words, duration, join};
use crate::worker::Worker;

const MOST_MARKS: u32 = 150;
const MOST_ROWS: usize = 100;
/// Only so many come after the moment that is shown, which keeps that in sight.
const ROWS_AHEAD: usize = 4;
const LONGEST_LINE: usize = 160;

/// Where there is no room for all events, a warning hides the others.
pub(super) fn marks(steps: &[Step], survey: Option<&Survey>) -> Vec<(u32, Tone)> {
    let actions = track::spans(steps).filter(|(_, step)| is_action(step)).map(|(span, _)| (span.end, Tone::Info));
    let events = survey.into_iter().flat_map(|survey| {
        let shared = track::parting(&survey.track.steps, steps);
        survey.entries.iter().take_while(move |entry| entry.moment <= shared).filter_map(|entry| match &entry.what {
            Happening::Event(event) => Some((entry.moment, tone(event).max(Tone::Muted))),
            Happening::Step(_) => None,
        })
    });
    let (width, mut marks) = (1 + track::length(steps) / MOST_MARKS, BTreeMap::new());
    for (moment, tone) in actions.chain(events).filter(|(moment, _)| *moment > 0) {
        let mark = marks.entry((moment / width, tone == Tone::Info)).or_insert((moment, tone));
        *mark = std::cmp::max_by_key((moment, tone), *mark, |(_, tone)| *tone);
    }
    marks.into_values().collect()
}

/// Something that the learner did, other than wait.
pub(super) fn is_action(step: &Step) -> bool {
    !step.automatic && !matches!(step.action, Action::Advance { .. })
}

fn tone(event: &manifest::Value) -> Tone {
    if event["type"] == "Warning" { Tone::Warning } else { Tone::Plain }
}

pub(super) fn clock(millis: u64) -> Piece {
    Piece::new(view::clock_face(millis), Style::Strong)
}

/// Newest first. Each row's time leads to its moment.
pub(super) fn blocks(words: &Words, worker: &Worker, survey: &Survey) -> Vec<Block> {
    let (session, entries) = (&worker.session, &survey.entries);
    let mut blocks = Vec::new();
    if !session.branches.others.is_empty() {
        blocks.push(Block::Heading(say!(words, "time-list-of", number = session.branches.number)));
    } else {
        blocks.push(Block::Paragraph(say!(words, if session.steps.is_empty() { "time-empty" } else { "time-hint" })));
    }
    let happened = entries.partition_point(|entry| session.moment.is_none_or(|shown| entry.moment <= shown));
    let end = (happened + ROWS_AHEAD).min(entries.len());
    let start = end.saturating_sub(MOST_ROWS);
    let row = |(place, entry): (usize, &Entry)| {
        let go = button(clock(entry.clock).into(), Request::Travel(Travel::To(entry.moment)));
        let marked = session.moment.is_some() && place + 1 == happened;
        let mut cells = vec![Cell { buttons: vec![go], ..Cell::default() }];
        cells.extend(describe(words, survey, entry));
        for cell in cells.iter_mut().skip(1) {
            cell.marked = marked;
            cell.tone = if place < happened { cell.tone } else { Tone::Muted };
        }
        cells
    };
    let rows: Vec<_> = entries.iter().enumerate().take(end).skip(start).rev().map(row).collect();
    let unlisted = entries.len() - rows.len();
    let head = words.texts(&["time-head-time", "time-head-what", "time-head-detail"]);
    blocks.extend((!rows.is_empty()).then_some(Block::Table(Table { head, rows })));
    blocks.extend((unlisted > 0).then(|| Block::Paragraph(say!(words, "time-unlisted", count = unlisted))));
    blocks.extend(survey.is_cut().then(|| Block::Paragraph(say!(words, "time-limit-events", limit = MOST_EVENTS / 2))));
    blocks
}

fn describe(words: &Words, survey: &Survey, entry: &Entry) -> [Cell; 2] {
    match &entry.what {
        Happening::Step(place) => {
            let done = survey.track.steps.get(*place).map(|step| action(words, &step.action)).unwrap_or_default();
            [Cell { tone: Tone::Info, ..Piece::new(words.text("time-you"), Style::Strong).into() }, done.into()]
        }
        Happening::Event(event) => {
            let about = &event["involvedObject"];
            let object = Piece::code(format!("{}/{}", about["kind"].str().to_lowercase(), about["name"].str()));
            let detail = if tone(event) == Tone::Warning { Piece::text("Warning").into() } else { Sentence::default() };
            [
                Cell { tone: tone(event), detail, ..Piece::text(event["reason"].str()).into() },
                join(vec![object.into(), Piece::text(event["message"].str()).into()], " ").into(),
            ]
        }
    }
}

/// The start of what may be long, or of several lines.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let start: String = text.chars().take_while(|letter| *letter != '\n').take(LONGEST_LINE).collect();
    if start.len() < text.len() { start + " …" } else { start }
}

pub(super) fn action(words: &Words, action: &Action) -> Sentence {
    match action {
        Action::Advance { millis } => say!(words, "time-did-wait", time = duration(i64::from(*millis) - 999)),
        Action::Apply { .. } => say!(words, "time-did-apply"),
        Action::Write { .. } | Action::Terminal(TerminalInput::EditorClosed(Some(_))) => say!(words, "time-did-save"),
        Action::Terminal(TerminalInput::EditorClosed(None)) => say!(words, "time-did-close"),
        Action::RestartContainer(target) => say!(words, "time-did-restart", part = target.part, name = target.name),
        Action::SetConfigMapValue { target, value } => {
            say!(words, "time-did-set", part = target.part, name = target.name, value = excerpt(value))
        }
        Action::SetSecretValue { target, value } => {
            let value = Piece::new(excerpt(value), Style::Secret);
            say!(words, "time-did-set", part = target.part, name = target.name, value)
        }
        Action::SetCpuDemand { target, value } | Action::SetMemoryDemand { target, value } => {
            let resource = if matches!(action, Action::SetCpuDemand { .. }) { "cpu" } else { "memory" };
            let id = if value.trim().is_empty() { "time-did-release" } else { "time-did-demand" };
            say!(words, id, resource, part = target.part, name = target.name, value = excerpt(value))
        }
        Action::Run { command, value } => Piece::code(excerpt(&format!("{command} {value}"))).into(),
        Action::Terminal(TerminalInput::Line(line)) if line.trim().is_empty() => Piece::text("Enter").into(),
        Action::Terminal(TerminalInput::Line(line)) => Piece::code(excerpt(line)).into(),
        Action::Terminal(TerminalInput::Interrupt) => Piece::text("Ctrl-C").into(),
        Action::Terminal(TerminalInput::EndOfInput) => Piece::text("Ctrl-D").into(),
    }
}
