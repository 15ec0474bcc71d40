//! Fixes for text that cannot be read. A fix is offered only if reading then gets further.

use api::{decode, schema};
use manifest::edit::{self, Edit};
use manifest::tokens::{Kind, tokens};
use manifest::{Cause, ReadError, Span, paste, to_json};

/// Each candidate costs a reading of the document, so a larger one gets no fix.
const LARGEST_DOCUMENT: usize = 100_000;

pub fn repair(text: &str, error: &ReadError) -> Option<Vec<Edit>> {
    let start = Span::line_at(text, error.document.start).start;
    let source = Span::new(start, error.document.end).of(text);
    let span = Span::new(error.span.start.checked_sub(start)?, error.span.end - start);
    if source.len() > LARGEST_DOCUMENT {
        return None;
    }
    let line = Span::new(0, span.start).of(source).matches('\n').count() + 1;
    let mut best: Option<(usize, Vec<Edit>)> = None;
    let mut tied = false;
    for edits in candidates(source, span, &error.cause) {
        let Some(faults) = faults(&edit::apply(source, &edits), line) else { continue };
        match &best {
            Some((fewest, _)) if *fewest <= faults => tied |= *fewest == faults,
            _ => (best, tied) = (Some((faults, edits)), false),
        }
    }
    // Where a line could belong to either of two maps, only its author knows which.
    let (_, edits) = best.filter(|_| !(tied && error.cause == Cause::Indentation))?;
    Some(
        edits
            .into_iter()
            .map(|edit| Edit::new(Span::new(start + edit.span.start, start + edit.span.end), edit.text))
            .collect(),
    )
}

/// How much is still wrong, or `None` if reading stops no later than before.
fn faults(text: &str, line: usize) -> Option<usize> {
    match paste::read(text).documents.into_iter().next()? {
        Err(error) => (error.line > line).then_some(usize::MAX - error.line),
        Ok(document) => {
            let (errors, unknown) =
                schema::of_object(&document.value).map(|ty| decode::problems(ty, &document.value)).unwrap_or_default();
            Some(errors.len() + unknown.len() + document.duplicates.len())
        }
    }
}

fn candidates(source: &str, span: Span, cause: &Cause) -> Vec<Vec<Edit>> {
    let written = span.of(source);
    let insert = |at: Option<usize>, text: &str| {
        at.map(|at| vec![Edit::new(Span::at(span.start + at), text)]).into_iter().collect()
    };
    match cause {
        Cause::Tab => [2, 4, 8].map(|width| without_tabs(source, width)).into(),
        Cause::CurlyQuotes => vec![straight_quotes(source, span)],
        Cause::Indentation => realignments(source, span.start),
        Cause::MissingSpace(after) => insert(written.find(*after).map(|at| at + 1), " "),
        Cause::MissingColon if !written.contains('=') => insert(written.find(' ').or(Some(written.len())), ":"),
        Cause::UnclosedQuote => insert(Some(uncommented(written).len()), written.get(..1).unwrap_or_default()),
        Cause::NeedsQuotes(_) | Cause::ColonInValue | Cause::TextAfterQuote => {
            let value = uncommented(written);
            let inner = value.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(value);
            vec![vec![Edit::new(Span::new(span.start, span.start + value.len()), quoted(inner))]]
        }
        _ => Vec::new(),
    }
}

pub(crate) fn quoted(text: &str) -> String {
    if text.contains(['"', '\\', '<', '>', '&']) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        to_json(&text.into())
    }
}

fn uncommented(line: &str) -> &str {
    line.split(" #").next().unwrap_or(line).trim_end()
}

/// Tabs in block text are content, and stay.
fn without_tabs(source: &str, width: usize) -> Vec<Edit> {
    let (mut edits, mut gap_start) = (Vec::new(), 0);
    let spans = tokens(source).into_iter().map(|token| (token.span, token.kind == Kind::Dash));
    let mut after_dash = true;
    for (span, is_dash) in spans.chain([(Span::at(source.len()), false)]) {
        let mut offset = gap_start;
        for (number, blank) in Span::new(gap_start, span.start).of(source).split('\n').enumerate() {
            if blank.contains('\t') && (number > 0 || after_dash) {
                let spaces = if number == 0 && offset > 0 { 1 } else { width };
                edits
                    .push(Edit::new(Span::new(offset, offset + blank.len()), blank.replace('\t', &" ".repeat(spaces))));
            }
            offset += blank.len() + 1;
        }
        (gap_start, after_dash) = (span.end, is_dash);
    }
    edits
}

/// From the first culprit to the end of the document, since whatever curled one quote curled them all.
fn straight_quotes(source: &str, from: Span) -> Vec<Edit> {
    const CURLY: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];
    let straight = |at: usize, curly: char| {
        Edit::new(Span::new(at, at + curly.len_utf8()), if CURLY[..3].contains(&curly) { "\"" } else { "'" })
    };
    let mut edits = Vec::new();
    for token in tokens(source)
        .into_iter()
        .filter(|token| token.span.start >= from.start && !matches!(token.kind, Kind::Comment | Kind::BlockText))
    {
        let mut line = token.span.of(source).lines().next().unwrap_or_default();
        if !token.in_flow && !line.ends_with(CURLY) {
            // A colon between the quotes has cut the token short.
            line = uncommented(Span::new(token.span.start, source.len()).of(source).lines().next().unwrap_or_default());
        }
        let mut ends = line.char_indices();
        let (first, last) = (ends.next(), ends.next_back());
        if line.starts_with(CURLY) || token.span.start == from.start || token.in_flow {
            edits.extend(
                [first, last]
                    .into_iter()
                    .flatten()
                    .filter(|(_, end)| CURLY.contains(end))
                    .map(|(at, curly)| straight(token.span.start + at, curly)),
            );
        }
    }
    edits.dedup();
    edits
}

/// The blamed line, or the one above it, moved to each column that is in use further up.
fn realignments(source: &str, at: usize) -> Vec<Vec<Edit>> {
    let mut columns = Vec::new();
    let mut lines = Vec::new();
    for token in tokens(source)
        .into_iter()
        .filter(|token| token.span.start <= at && matches!(token.kind, Kind::Key | Kind::Dash))
    {
        columns.extend((!columns.contains(&token.column) && columns.len() < 16).then_some(token.column));
        lines.extend(token.starts_line.then_some(token));
    }
    let moves = lines.iter().rev().take(2).flat_map(|line| {
        let margin = Span::new(Span::line_at(source, line.span.start).start, line.span.start);
        columns
            .iter()
            .filter(|column| **column != line.column)
            .map(move |column| vec![Edit::new(margin, " ".repeat(*column))])
    });
    moves.collect()
}
