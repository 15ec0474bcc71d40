//! Where our parser, which follows YAML 1.2, and kubectl's disagree on what is allowed.

use super::diagnose::scanner_message;
use crate::rewrite::Rewrite;
use crate::tokens::{Kind, Token, strict_tokens};
use crate::{Cause, Document, ReadError, Span};

/// Deeper indentation than this is not padded, which keeps the copy small.
const PADDING: &str = "                                                                ";

/// Adds what only ours asks for: spaces before lines inside brackets or quotes and before a comment, and quotes around
/// a lone dash inside brackets.
pub(super) fn loosen(source: &str) -> Rewrite {
    let mut spaces = Vec::new();
    let (mut indent, mut previous_end) = (0, usize::MAX);
    for token in strict_tokens(source) {
        let mut pad = |at: usize, count: usize| spaces.push((Span::at(at), &PADDING[..count.min(PADDING.len())]));
        let text = token.span.of(source);
        if token.in_flow && token.starts_line {
            pad_line(source, Span::line_at(source, token.span.start).start, indent, &mut pad);
        }
        if token.kind == Kind::Comment && token.span.start == previous_end {
            pad(previous_end, 1);
        }
        if token.kind == Kind::Quoted {
            text.match_indices('\n').for_each(|(at, _)| pad_line(source, token.span.start + at + 1, indent, &mut pad));
        }
        if token.kind == Kind::Plain && token.in_flow && text == "-" {
            spaces.push((token.span, "'-'"));
        }
        if matches!(token.kind, Kind::Key | Kind::Dash) && !token.in_flow {
            indent = token.column + 2;
        }
        previous_end = token.span.end;
    }
    spaces.extend(final_line_break(source));
    Rewrite::new(source, &spaces)
}

/// The text with `\n` for the line breaks that only YAML 1.1 has. In quotes and block text, two of them stay as they are.
pub(super) fn old_line_breaks(source: &str) -> Option<Rewrite> {
    const BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
    if source.is_ascii() || !source.contains(BREAKS) {
        return None;
    }
    let tokens = strict_tokens(source);
    let is_text = |at: usize| {
        let token = tokens.get(tokens.partition_point(|token| token.span.end <= at));
        token.is_some_and(|token| token.span.of(source).starts_with(['"', '\'', '|', '>']) && token.span.start < at)
    };
    let breaks = source.match_indices(BREAKS).filter(|(at, found)| *found == "\u{85}" || !is_text(*at));
    Some(Rewrite::new(source, &Vec::from_iter(breaks.map(|(at, found)| (Span::new(at, at + found.len()), "\n")))))
}

/// kubectl ends every line, which counts in block text and in the line of an error.
pub(super) fn final_line_break(source: &str) -> Option<(Span, &'static str)> {
    (!source.ends_with('\n')).then_some((Span::at(source.len()), "\n"))
}

fn pad_line(source: &str, start: usize, indent: usize, pad: &mut dyn FnMut(usize, usize)) {
    let line = Span::new(start, source.len()).of(source);
    let present = line.bytes().take_while(|byte| *byte == b' ').count();
    if present < indent && !line.is_empty() && !line.starts_with(['\n', '\r']) {
        pad(start, indent - present);
    }
}

pub(super) fn check_characters(text: &str) -> Result<(), ReadError> {
    let refused = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t' | '\r' | '\u{85}')) || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    let Some((at, found)) = text.match_indices(refused).next() else { return Ok(()) };
    Err(ReadError::new(
        Cause::ControlCharacter,
        Span::new(at, at + found.len()),
        "yaml: control characters are not allowed".into(),
    ))
}

/// kubectl refuses a tab wherever a key could start, even on a line that is otherwise blank.
pub(super) fn check_tabs(text: &str, outcome: Result<Document, ReadError>) -> Result<Document, ReadError> {
    let Some((at, problem)) = text.contains('\t').then(|| first_misplaced_tab(text)).flatten() else { return outcome };
    match outcome {
        Err(earlier) if earlier.cause != Cause::Tab && earlier.span.start < Span::line_at(text, at).start => {
            Err(earlier)
        }
        _ => Err(ReadError::new(Cause::Tab, Span::new(at, at + 1), scanner_message(text, at, problem))),
    }
}

fn first_misplaced_tab(text: &str) -> Option<(usize, &'static str)> {
    let end = Token {
        kind: Kind::Comment,
        span: Span::at(text.len()),
        column: 0,
        starts_line: true,
        in_flow: false,
        continues: false,
    };
    let (mut previous, mut gap_start, mut indent) = (Kind::Dash, 0, 0);
    for token in strict_tokens(text).into_iter().chain([end]) {
        let gap = Span::new(gap_start, token.span.start).of(text);
        let mut line_start = gap_start;
        for (number, line) in
            gap.split_inclusive('\n').enumerate().filter(|_| !token.in_flow || previous == Kind::Plain)
        {
            match (line.find('\t').filter(|_| number > 0 || previous == Kind::Dash), previous) {
                (None, _) => {}
                (Some(column), Kind::Plain) if column > indent => {}
                (Some(column), Kind::Plain) => {
                    return Some((line_start + column, "found a tab character that violates indentation"));
                }
                (Some(column), Kind::BlockText) => {
                    return Some((line_start + column, "found a tab character where an indentation space is expected"));
                }
                (Some(column), _) => return Some((line_start + column, "found character that cannot start any token")),
            }
            line_start += line.len();
        }
        if matches!(token.kind, Kind::Key | Kind::Dash) && !token.in_flow {
            indent = token.column;
        }
        (previous, gap_start) = (token.kind, token.span.end);
    }
    None
}
