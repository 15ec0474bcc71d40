//! Gives a field a value, adding it and its parents if need be.

use super::layout::{self, block, break_to, flow, is_flow, line_end, starts_line, within_flow};
use super::{Edit, in_order};
use crate::{Document, Map, Node, Path, Span, Step, Style, Value, list};

/// An index one past the end of a list appends to it.
pub fn set(text: &str, document: &Document, path: &Path, value: &Value) -> Option<Vec<Edit>> {
    set_all(text, document, &[(path.clone(), value.clone())])
}

/// Several at once, so that a parent that they all lack is added only once.
pub fn set_all(text: &str, document: &Document, values: &[(Path, Value)]) -> Option<Vec<Edit>> {
    let mut wanted = document.value.clone();
    for (path, value) in values {
        *slot(&mut wanted, path)? = value.clone();
    }
    let mut edits = Vec::new();
    let places: Vec<_> = values.iter().map(|(path, _)| place(document, path)).collect();
    for path in places
        .iter()
        .filter(|path| !places.iter().any(|outer| outer != *path && path.steps().starts_with(outer.steps())))
    {
        let value = wanted.at_path(path);
        match document.node(path).filter(|node| node.style != Style::Assumed) {
            Some(node) => edits.extend(replace(text, document, path, node, value)),
            None => edits.push(insert(text, document, path, value)?),
        }
    }
    in_order(edits)
}

pub(super) fn slot<'a>(value: &'a mut Value, path: &Path) -> Option<&'a mut Value> {
    path.steps().iter().try_fold(value, |parent, step| match step {
        Step::Field(key) | Step::Key(key) => Some(&mut parent[key.as_str()]),
        Step::Index(index) => {
            let items = parent.list_mut();
            items.extend((*index == items.len()).then_some(Value::Null));
            items.get_mut(*index)
        }
    })
}

/// The outermost value that has to be written: the first that is missing, or one that cannot take the next step.
fn place(document: &Document, path: &Path) -> Path {
    let (mut node, mut reached) = (&document.root, Path::root());
    for step in path.steps() {
        let takes_step = match step {
            Step::Index(_) => matches!(node.style, Style::BlockList | Style::FlowList),
            _ => matches!(node.style, Style::BlockMap | Style::FlowMap),
        };
        let child = node.child(step).filter(|child| child.style != Style::Assumed || !child.span.is_empty());
        if child.is_none() && node.style != Style::Assumed && (!takes_step || node.children().is_empty()) {
            break;
        }
        // Keys and fields lead to the same value, and must compare equal.
        reached.push(if let Step::Key(key) = step { Step::Field(key.clone()) } else { step.clone() });
        let Some(child) = child else { break };
        node = child;
    }
    reached
}

fn replace(text: &str, document: &Document, path: &Path, node: &Node, value: &Value) -> Vec<Edit> {
    let nested = matches!(value, Value::List(_) | Value::Map(_)) && !value.is_empty();
    let was_lines = matches!(node.style, Style::BlockMap | Style::BlockList);
    let inline = within_flow(document, path) || node.merged || (is_flow(node) && !node.children().is_empty());
    let after_key = Span::new(node.key.map_or(node.span.start, |key| key.end), node.span.end);
    let space = if node.span.is_empty() { " " } else { "" };
    let line_break = break_to(text, node.entry().start) + if node.key.is_some() { "" } else { space };
    if nested && !inline && node.key.is_some() {
        let line_break = line_break + if value.as_list().is_some() { "" } else { "  " };
        // The new lines go below a comment on the key's line.
        let lines = Edit::new(Span::at(line_end(text, node.span.end)), line_break.clone() + &block(value, &line_break));
        return vec![Edit::new(after_key, ":"), lines];
    }
    let written = match layout::requoted(node.span.of(text), value) {
        Some(quoted) => quoted,
        None if inline || value.str().contains('\n') => flow(value, layout::is_json(text, document)),
        None => block(value, &line_break),
    };
    let colon_is_missing = node.span.is_empty() && !after_key.of(text).contains(':');
    match node.key {
        Some(_) if was_lines || colon_is_missing => vec![Edit::new(after_key, format!(": {written}"))],
        _ => vec![Edit::new(node.span, format!("{space}{written}"))],
    }
}

fn insert(text: &str, document: &Document, path: &Path, value: &Value) -> Option<Edit> {
    let parent = document.node(&path.parent()?)?;
    let member = match path.steps().last()? {
        Step::Field(key) | Step::Key(key) => Map::from_entries(vec![(key.clone(), value.clone())]).into(),
        Step::Index(_) => list![value],
    };
    if matches!(parent.style, Style::BlockMap | Style::BlockList) {
        let line_break = break_to(text, parent.span.start);
        return Some(Edit::new(
            Span::at(line_end(text, parent.span.end)),
            line_break.clone() + &block(&member, &line_break),
        ));
    }
    let bracketed = is_flow(parent) && parent.span.of(text).starts_with(['{', '[']);
    let last = layout::written(parent).max_by_key(|child| child.span.end).filter(|_| bracketed)?.entry();
    let space = if starts_line(text, last.start) { break_to(text, last.start) } else { " ".into() };
    let member = flow(&member, layout::is_json(text, document));
    Some(Edit::new(Span::at(last.end), format!(",{space}{}", &member[1..member.len() - 1])))
}
