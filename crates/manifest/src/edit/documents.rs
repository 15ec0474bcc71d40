//! Adds and moves whole documents.

use super::layout::{break_to, is_flow, line_break, starts_line};
use super::{Edit, in_order};
use crate::{Document, Span, Value, to_yaml};

/// A document's lines and their margin. Items of a list, and JSON, have no `---` to stand between.
fn lines(text: &str, document: &Document) -> Option<(Span, String)> {
    let first = document.root.span.start;
    let on_its_own = !document.listed;
    let margin = break_to(text, first).trim_start_matches(['\r', '\n']).to_owned();
    let start =
        Span::line_at(text, document.span.start).start.max(text.len() - text.trim_start_matches('\u{feff}').len());
    (on_its_own && !is_flow(&document.root) && starts_line(text, first))
        .then_some((Span::new(start, document.span.end), margin))
}

/// Adds `object` above `document`.
pub fn insert_document(text: &str, document: &Document, object: &Value) -> Option<Vec<Edit>> {
    insert_lines(text, document, &to_yaml(object))
}

fn insert_lines(text: &str, document: &Document, yaml: &str) -> Option<Vec<Edit>> {
    let (span, margin) = lines(text, document)?;
    let added: String = yaml.lines().chain(["---"]).flat_map(|line| [&margin, line, line_break(text)]).collect();
    Some(vec![Edit::new(Span::at(span.start), added)])
}

/// Moves `moved` to just above `document`, with its comments.
pub fn move_document(text: &str, moved: &Document, document: &Document) -> Option<Vec<Edit>> {
    let (span, margin) = lines(text, moved)?;
    let yaml: String =
        span.of(text).lines().flat_map(|line| [line.strip_prefix(&margin).unwrap_or(line), "\n"]).collect();
    let mut edits = insert_lines(text, document, &yaml)?;
    let above = Span::line_at(text, span.start.saturating_sub(1));
    let separated = above.start < span.start && above.of(text).trim_start_matches([' ', '\t', '>']).starts_with("---");
    edits.push(Edit::new(if separated { Span::new(above.start, span.end) } else { span }, ""));
    in_order(edits)
}
