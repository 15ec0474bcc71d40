//! Turns the parser's complaint into kubectl's message, and finds the slip that is behind it.

use crate::limits::Limit;
use crate::tokens::{Kind, Token, quoted_length, strict_tokens, tokens};
use crate::{Cause, ReadError, Span, Style, Value};

pub(super) const NO_VALUES: &str = "mapping values are not allowed in this context";
const NO_COLON: &str = "could not find expected ':'";
const NO_NAME: &str = "did not find expected alphabetic or numeric character";
const NO_CONTENT: &str = "did not find expected node content";
const UNFINISHED: &str = "found unexpected end of stream";

/// Part of our parser's complaint, and what kubectl's scanner says in its place.
const SCANNER_PROBLEMS: [(&str, &str); 14] = [
    ("mapping values are not", NO_VALUES),
    ("mapping keys are not", "mapping keys are not allowed in this context"),
    ("block sequence entries are not", "block sequence entries are not allowed in this context"),
    ("simple key expect", NO_COLON),
    ("unexpected character", "found character that cannot start any token"),
    ("unknown escape", "found unknown escape character"),
    ("hexadecimal number", "did not find expected hexdecimal number"),
    ("invalid Unicode character", "found invalid Unicode character escape code"),
    ("unexpected end of stream", UNFINISHED),
    ("unexpected document indicator", "found unexpected document indicator"),
    ("alphabetic or numeric", NO_NAME),
    ("comment or line break", "did not find expected comment or line break"),
    ("indicator equal to 0", "found an indentation indicator equal to 0"),
    ("scanning a tag", "did not find expected whitespace or line break"),
];

fn message(line: usize, problem: &str) -> String {
    if line == 0 { format!("yaml: {problem}") } else { format!("yaml: line {line}: {problem}") }
}

fn lines_above(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

/// kubectl's scanner counts lines from 1 and its parser from 0. Neither names the first.
pub(super) fn scanner_message(text: &str, offset: usize, problem: &str) -> String {
    let above = lines_above(text, offset);
    message(above + usize::from(above > 0), problem)
}

/// `within` is the innermost map or list that was open.
pub(super) fn syntax_error(text: &str, complaint: &str, offset: usize, within: Option<Style>) -> ReadError {
    if complaint.contains("recursion limit") {
        return ReadError::limit(Limit::Depth, offset);
    }
    let mut all = strict_tokens(text);
    all.retain(|token| token.kind != Kind::Comment);
    let offset = match complaint.contains("comment intercepting") {
        true => all.iter().map(|token| token.span.start).find(|start| *start > offset).unwrap_or(offset),
        false => offset,
    };
    // Our parser reads ahead inside brackets, and lets `}` end the pair in `[a: b}`.
    let (complaint, offset, within) = match brackets(text, all.iter().take_while(|token| token.span.start < offset)) {
        (Some(open), Some(stray)) => ("misplaced bracket", stray, Some(open)),
        (open, _) => (complaint, offset, open.or(within)),
    };
    // Ours also takes `|` and `>` for the start of a word there.
    let is_bar = |pair: &&[Token]| {
        pair[1].in_flow && pair[0].kind != Kind::Plain && pair[1].span.of(text).starts_with(['|', '>'])
    };
    let bar = all.windows(2).find(is_bar).map(|pair| pair[1].span.start).filter(|bar| *bar <= offset);
    let (complaint, offset) = bar.map_or((complaint, offset), |bar| ("unexpected character", bar));
    // The token that the parser stopped in or at comes last.
    let seen = &all[..all.partition_point(|token| token.span.start <= offset)];
    let rest = Span::new(offset, text.len()).of(text);

    let mut scanner_problem =
        SCANNER_PROBLEMS.iter().find(|(part, _)| complaint.contains(part)).map(|(_, problem)| *problem);
    if complaint.contains("unknown anchor") {
        let name = rest
            .get(1..)
            .and_then(|name| name.split([' ', '\t', '\r', '\n', ',', ']', '}']).next())
            .unwrap_or_default();
        if name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-') {
            let message = format!("yaml: unknown anchor '{name}' referenced");
            return ReadError::new(
                Cause::UnknownAnchor(name.into()),
                Span::new(offset, offset + 1 + name.len()),
                message,
            );
        }
        scanner_problem = Some(NO_NAME);
    } else if complaint.contains("trailing content") && rest.starts_with(':') {
        scanner_problem = Some(NO_VALUES);
    }
    let message = match scanner_problem {
        None if opens_in_place_of_key(seen) => {
            let next =
                all[seen.len()..].iter().find(|token| !token.in_flow).map_or(text.len(), |token| token.span.start);
            scanner_message(text, next, NO_COLON)
        }
        Some(UNFINISHED) => scanner_message(text, text.len(), UNFINISHED),
        Some(problem) => scanner_message(text, offset, problem),
        None => message(lines_above(text, offset), parser_problem(complaint, seen, within)),
    };
    let (cause, span) = slip(text, seen, offset, scanner_problem.unwrap_or(complaint));
    ReadError::new(cause, span, message)
}

/// The innermost bracket that is open after these tokens, or at the first that closes another kind, and its offset.
fn brackets<'a>(text: &str, tokens: impl Iterator<Item = &'a Token>) -> (Option<Style>, Option<usize>) {
    let mut open = Vec::new();
    for token in tokens {
        let style = if matches!(token.span.of(text), "[" | "]") { Style::FlowList } else { Style::FlowMap };
        match token.kind {
            Kind::Open => open.push(style),
            Kind::Close if open.last().is_some_and(|last| *last != style) => {
                return (open.pop(), Some(token.span.start));
            }
            Kind::Close => _ = open.pop(),
            _ => {}
        }
    }
    (open.pop(), None)
}

fn parser_problem(complaint: &str, seen: &[Token], within: Option<Style>) -> &'static str {
    let value_is_due = matches!(seen, [.., Token { kind: Kind::Key | Kind::Dash | Kind::Open | Kind::Comma, .. }, _]);
    let misplaced = complaint.contains("misplaced bracket") || complaint.contains("only valid inside a block");
    match within {
        _ if complaint.contains("node content") || (misplaced && value_is_due) => NO_CONTENT,
        Some(Style::FlowMap) => "did not find expected ',' or '}'",
        Some(Style::FlowList) => "did not find expected ',' or ']'",
        _ if complaint.contains("'-' indicator") => "did not find expected '-' indicator",
        // A list that is not indented has no end of its own, so the map around it complains.
        Some(Style::BlockList) if !complaint.contains("expected key") && list_is_indented(seen) => {
            "did not find expected '-' indicator"
        }
        Some(_) => "did not find expected key",
        None => "did not find expected <document start>",
    }
}

/// Whether reading stopped between brackets that stand where a key is due, as `{{- if … }}` does. kubectl reads on to
/// look for the key's colon.
fn opens_in_place_of_key(seen: &[Token]) -> bool {
    let mut above = seen.iter().rev().skip_while(|token| token.in_flow);
    let Some(bracket) = above.next().filter(|token| token.kind == Kind::Open && token.starts_line) else {
        return false;
    };
    let key = above.find(|token| token.kind == Kind::Key && !token.in_flow && token.column <= bracket.column);
    seen.last().is_some_and(|last| last.in_flow) && key.is_some_and(|key| key.column == bracket.column)
}

fn list_is_indented(seen: &[Token]) -> bool {
    let mut above = seen.iter().rev().skip_while(|token| token.kind != Kind::Dash);
    let Some(dash) = above.next() else { return false };
    above
        .find(|token| token.kind == Kind::Key && token.column <= dash.column)
        .is_none_or(|key| key.column < dash.column)
}

/// The likeliest mistake, given the tokens up to the one at which reading stopped.
fn slip(text: &str, seen: &[Token], offset: usize, problem: &str) -> (Cause, Span) {
    let Some((last, before)) = seen.split_last() else { return (Cause::Syntax, Span::at(offset)) };
    let first_line =
        |token: &Token| Span::new(token.span.start, Span::line_at(text, token.span.start).end.min(token.span.end));
    let previous = before.last().unwrap_or(last);
    let first = last.span.of(text).chars().next().unwrap_or(' ');
    if problem.contains("tab") {
        return (Cause::Tab, Span::at(offset));
    }
    if problem.contains("escape") || problem.contains("hexdecimal") {
        return (Cause::BadEscape, first_line(last));
    }
    // A quote that is left open swallows lines, up to the next quote or the end.
    let runs_on = |token: &&Token| {
        let source = token.span.of(text);
        source.starts_with(['"', '\'']) && (source.contains('\n') || quoted_length(source).is_none())
    };
    if let Some(quote) =
        [previous, last].into_iter().find(runs_on).filter(|quote| quote.span == last.span || !last.starts_line)
    {
        return (Cause::UnclosedQuote, first_line(quote));
    }
    if previous.kind == Kind::Quoted && !last.starts_line && !last.in_flow {
        return (Cause::TextAfterQuote, Span::new(previous.span.start, Span::line_at(text, offset).end));
    }
    if problem == NO_COLON || (problem == NO_VALUES && last.continues) {
        let stopped_at_next = last.span.start == offset || last.kind == Kind::Key;
        let lines = if stopped_at_next { before } else { seen };
        let stray = lines.iter().rfind(|token| !token.continues).unwrap_or(last);
        let word = stray.span.of(text);
        if problem == NO_COLON || stray.starts_line || (stray.column == last.column && stray.kind == Kind::Plain) {
            let cause = match word {
                _ if word.starts_with('-') => Cause::MissingSpace('-'),
                _ if word.split(' ').next().is_some_and(|head| head.contains(':')) => Cause::MissingSpace(':'),
                _ => Cause::MissingColon,
            };
            return (cause, stray.span);
        }
        return (Cause::Indentation, last.span);
    }
    if problem == NO_VALUES {
        return (Cause::ColonInValue, Span::new(last.span.start, Span::line_at(text, offset).end));
    }
    if last.in_flow || matches!(last.kind, Kind::Open | Kind::Close) && !last.starts_line {
        let unclosed = seen.iter().rfind(|token| token.kind == Kind::Open && !token.in_flow).filter(|_| last.in_flow);
        return (Cause::Brackets, unclosed.unwrap_or(last).span);
    }
    if "@`%*&!|>,?".contains(first) || (last.kind == Kind::Dash && !last.starts_line) {
        return (Cause::NeedsQuotes(first), Span::new(last.span.start, Span::line_at(text, last.span.start).end));
    }
    (if last.starts_line { Cause::Indentation } else { Cause::Syntax }, first_line(last))
}

/// Templates and curly quotes derail a parser in many ways, often lines later, so they take the blame for any error.
pub(super) fn blame_foreign_syntax(text: &str, error: &mut ReadError) {
    if let Some((cause, span)) =
        foreign_syntax(text, true).filter(|(cause, _)| error.cause != Cause::Tab || *cause == Cause::Template)
    {
        (error.cause, error.span) = (cause, span);
    }
}

/// The first Helm template or curly quote that stands where it cannot be meant as text.
pub(crate) fn foreign_syntax(text: &str, broken: bool) -> Option<(Cause, Span)> {
    const CURLY: [char; 6] = ['“', '”', '‘', '’', '„', '‚'];
    const HELM: [&str; 6] = [".Values", ".Release.", ".Chart.", ".Capabilities.", "include \"", "template \""];
    if !text.contains("{{") && (text.is_ascii() || !text.contains(CURLY)) {
        return None;
    }
    tokens(text).into_iter().filter(|token| !matches!(token.kind, Kind::Comment | Kind::BlockText)).find_map(|token| {
        let source = token.span.of(text);
        let opens_template =
            token.kind == Kind::Open && Span::new(token.span.start, token.span.end + 1).of(text) == "{{";
        let helm = source.split_once("{{").is_some_and(|(_, action)| {
            HELM[..4].iter().any(|name| action.contains(name))
                || HELM[4..].iter().any(|name| action.trim_start_matches(['-', ' ']).starts_with(name))
        });
        let line = source.lines().next().unwrap_or_default();
        if opens_template || helm {
            let start = token.span.start + source.find("{{").unwrap_or(0);
            let rest = Span::new(start, Span::line_at(text, start).end);
            return Some((
                Cause::Template,
                Span::new(start, rest.of(text).find("}}").map_or(rest.end, |end| start + end + 2)),
            ));
        }
        let curly = match line.starts_with(['"', '\'']) {
            true => quoted_length(line).is_none() && line.contains(CURLY) && broken,
            false => {
                !token.continues
                    && line.starts_with(CURLY)
                    && (broken || token.in_flow || line.ends_with(CURLY) || line.ends_with(['"', '\'']))
            }
        };
        curly.then(|| (Cause::CurlyQuotes, Span::new(token.span.start, token.span.start + line.len())))
    })
}

/// A value as Go's `%#v` shows what its YAML parser has read.
pub(super) fn go_syntax(value: &Value) -> String {
    match value {
        Value::Null => "interface {}(nil)".into(),
        Value::List(items) => {
            format!("[]interface {{}}{{{}}}", items.iter().map(go_syntax).collect::<Vec<_>>().join(", "))
        }
        Value::Map(map) => {
            let entries =
                map.entries().iter().map(|(key, value)| format!("{}:{}", go_syntax(&key.into()), go_syntax(value)));
            format!("map[interface {{}}]interface {{}}{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        scalar => crate::to_json(scalar),
    }
}
