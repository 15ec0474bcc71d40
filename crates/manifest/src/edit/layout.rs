//! Writes new text in the manner of the text around it.

use crate::write::quoting::{Quoting, escaped, quoting};
use crate::{Document, Node, Path, Span, Style, Value, to_json, to_yaml};

/// A line break and the indentation that leads to the column of `offset`.
pub(super) fn break_to(text: &str, offset: usize) -> String {
    let before = Span::new(Span::line_at(text, offset).start, offset).of(text).trim_start_matches('\u{feff}');
    let margin = before.chars().map(|c| if c == '\t' || c == '>' { c } else { ' ' });
    line_break(text).chars().chain(margin).collect()
}

pub(super) fn line_break(text: &str) -> &'static str {
    if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" }
}

pub(super) fn line_end(text: &str, offset: usize) -> usize {
    Span::line_at(text, offset).end.max(offset)
}

pub(super) fn starts_line(text: &str, offset: usize) -> bool {
    Span::new(Span::line_at(text, offset).start, offset)
        .of(text)
        .chars()
        .all(|c| c.is_whitespace() || c == '>' || c == '\u{feff}')
}

/// The children that stand inside a node's span.
pub(super) fn written(node: &Node) -> impl Iterator<Item = &Node> {
    node.children().iter().filter(|child| !child.merged && child.style != Style::Assumed)
}

pub(super) fn is_flow(node: &Node) -> bool {
    matches!(node.style, Style::FlowMap | Style::FlowList)
}

/// Whether the value at `path` may stand between brackets. Behind an alias there is no telling.
pub(super) fn within_flow(document: &Document, path: &Path) -> bool {
    let mut above = path
        .steps()
        .iter()
        .scan(&document.root, |node, step| Some(std::mem::replace(node, node.child(step).unwrap_or(node))));
    above.any(|node| is_flow(node) || node.style == Style::Alias || node.merged)
}

pub(super) fn is_json(text: &str, document: &Document) -> bool {
    is_flow(&document.root)
        && written(&document.root).all(|child| child.key.is_some_and(|key| key.of(text).starts_with('"')))
}

/// Block style, with `line_break` before every line but the first.
pub(super) fn block(value: &Value, line_break: &str) -> String {
    let yaml = to_yaml(value);
    yaml.strip_suffix('\n').unwrap_or(&yaml).replace('\n', line_break)
}

/// On one line.
pub(super) fn flow(value: &Value, json: bool) -> String {
    match value {
        Value::List(items) => format!("[{}]", items.iter().map(|item| flow(item, json)).collect::<Vec<_>>().join(", ")),
        Value::Map(map) => {
            let entries =
                map.entries().iter().map(|(key, value)| format!("{}: {}", flow(&key.into(), json), flow(value, json)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        Value::Str(word)
            if !json
                && quoting(word) == Quoting::None
                && !word.contains([',', '[', ']', '{', '}', '?'])
                && !word.starts_with(':') =>
        {
            word.to_string()
        }
        Value::Str(word) if !json => format!("\"{}\"", escaped(word, Quoting::Double)),
        _ => to_json(value),
    }
}

/// A string in the quotes of the one that it replaces, if that has any.
pub(super) fn requoted(old: &str, value: &Value) -> Option<String> {
    let word = value.as_str().filter(|word| word.bytes().all(|byte| matches!(byte, b' '..=b'~')))?;
    let (quote, style) =
        [('\'', Quoting::Single), ('"', Quoting::Double)].into_iter().find(|(quote, _)| old.starts_with(*quote))?;
    Some(format!("{quote}{}{quote}", escaped(word, style)))
}
