//! Undoes what copying does to white space.

use crate::Span;
use crate::rewrite::Rewrite;
use crate::tokens::{Kind, block_indent, is_odd_space, tokens};

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split_inclusive('\n').scan(0, |offset, line| Some((std::mem::replace(offset, *offset + line.len()), line)))
}

/// `>` is the margin of a quotation, and the prompt of a here-document that was typed.
fn is_margin(character: char) -> bool {
    matches!(character, ' ' | '\t' | '>') || is_odd_space(character)
}

/// The margin's width in characters.
fn margin(text: &str) -> usize {
    let content = lines(text).map(|(_, line)| line.trim_start_matches('\u{feff}')).filter(|line| {
        let line = line.trim_start_matches(is_margin);
        !line.trim().is_empty() && !line.starts_with('#') && !line.starts_with("---")
    });
    let shared = |lines: &mut dyn Iterator<Item = &str>| {
        let first = lines.next().unwrap_or_default();
        let common = |line: &str| {
            first
                .chars()
                .zip(line.chars())
                .take_while(|(a, b)| is_margin(*a) && is_margin(*b) && (*a == '\t') == (*b == '\t'))
                .count()
        };
        lines.map(common).fold(common(first), usize::min)
    };
    // A selection often starts at the first word, so that only the first line has lost its margin.
    let lost =
        content.clone().next().is_some_and(|first| first.starts_with("apiVersion: ") || first.starts_with("kind: "));
    shared(&mut content.skip(usize::from(lost)))
}

/// Removes byte-order marks and the margin that all lines share. Also returns the first margin removed.
pub(super) fn without_margin(text: &str, unescape: bool) -> (Rewrite, Option<Span>) {
    let (width, mut removed, mut first) = (margin(text), Vec::new(), None);
    for (offset, line) in lines(text) {
        let mark = line.len() - line.trim_start_matches('\u{feff}').len();
        let margin: usize = line[mark..].chars().take(width).take_while(|c| is_margin(*c)).map(char::len_utf8).sum();
        if mark + margin > 0 {
            removed.push((Span::new(offset, offset + mark + margin), ""));
            first = first.or((margin > 0).then(|| Span::new(offset + mark, offset + mark + margin)));
        }
        if unescape {
            let escapes = line.match_indices('\\').filter(|(at, _)| line[at + 1..].starts_with(['$', '`']));
            removed.extend(escapes.map(|(at, _)| (Span::new(offset + at, offset + at + 1), "")));
        }
    }
    (Rewrite::new(text, &removed), first)
}

/// Makes plain spaces of the odd ones that stand for layout, and leaves those inside values. Also returns the first.
pub(super) fn with_plain_spaces(text: &str) -> (Rewrite, Option<Span>) {
    let mut replaced = Vec::new();
    let mut replace = |start: usize, layout: &str| {
        replaced.extend(
            layout
                .match_indices(is_odd_space)
                .map(|(at, space)| (Span::new(start + at, start + at + space.len()), " ")),
        );
    };
    if !text.is_ascii() && text.contains(is_odd_space) {
        let (mut gap_start, mut parent) = (0, None);
        for token in tokens(text) {
            let (start, source) = (token.span.start, token.span.of(text));
            replace(gap_start, Span::new(gap_start, start).of(text));
            gap_start = token.span.end;
            let indent = match token.kind {
                Kind::BlockText => block_indent(source, parent),
                Kind::Key | Kind::Dash if !token.in_flow => {
                    parent = Some(token.column);
                    continue;
                }
                _ => usize::MAX,
            };
            for (offset, line) in lines(source) {
                let layout = match (offset, token.kind) {
                    (0, Kind::BlockText) => line.len(),
                    (0, _) => 0,
                    _ => line
                        .chars()
                        .take(indent)
                        .take_while(|c| *c == ' ' || is_odd_space(*c))
                        .map(char::len_utf8)
                        .sum(),
                };
                replace(start + offset, &line[..layout]);
            }
        }
        replace(gap_start, &text[gap_start..]);
    }
    (Rewrite::new(text, &replaced), replaced.first().map(|(span, _)| *span))
}
