//! A value of the wrong type: quotes too few or too many, and dashes likewise.

use api::schema::{Shape, Type};
use manifest::edit::Edit;
use manifest::{Node, Path, Span, Style, Value, list, object};

use super::{Mistake, Review, misplaced, name};
use crate::repair::quoted;

pub(super) fn check(review: &mut Review, root: Type, ty: Type, path: &Path) {
    let (value, field) = (review.value(path), name(path));
    let Some(node) = review.document.node(path).filter(|_| !review.is_full()) else { return };
    let (span, source) = (review.document.nearest(path), node.span.of(review.text));
    match (ty.shape(), value) {
        (Shape::String, Value::Bool(_) | Value::Int(_) | Value::Float(_)) => {
            let found = review.written(path);
            review.suggest(Mistake::NeedsQuotes { found: found.clone() }, path, Some(found.into()));
        }
        // `- echo a: b` is a map.
        (Shape::String, Value::Map(_)) if node.key.is_none() && !source.contains('\n') => {
            review.add(
                Mistake::NeedsQuotes { found: source.into() },
                span,
                Some(vec![Edit::new(node.span, quoted(source))]),
            );
        }
        (Shape::String, Value::Map(_) | Value::List(_))
            if root.at(&path.parent().unwrap_or_default()).is_some_and(|owner| owner.fields().is_empty()) =>
        {
            misplaced::check(review, root, path);
        }
        (Shape::Bool | Shape::Int32 | Shape::Int64, Value::Str(_)) => check_quoted(review, ty, path),
        (Shape::List(item), Value::Map(map)) if map.entries().iter().any(|(key, _)| item.field(key).is_some()) => {
            review.add(Mistake::MissingDash { field }, span, with_dash(review.text, node));
        }
        (Shape::List(item), _) => review.suggest(Mistake::NeedsList { field }, path, as_list(review, item, path)),
        (Shape::Struct | Shape::Map(_), Value::List(items)) if items.iter().all(|item| item.as_map().is_some()) => {
            review.add(Mistake::ExtraDash { field }, span, without_dashes(review.text, node));
        }
        _ => {}
    }
}

/// `"80"` where only a number will do, or where a string would be the name of a port.
pub(super) fn check_quoted(review: &mut Review, ty: Type, path: &Path) {
    let found = review.written(path);
    let meant = match (ty.shape(), found.to_ascii_lowercase().as_str()) {
        (Shape::Bool, word) => word.parse::<bool>().ok().map(Value::from),
        (_, word) if word.len() > 1 && word.starts_with('0') => i64::from_str_radix(word, 8).ok().map(Value::from),
        (_, word) => word.parse::<i64>().ok().map(Value::from),
    };
    if meant.is_some() {
        review.suggest(Mistake::NeedsNoQuotes { found }, path, meant);
    }
}

fn with_dash(text: &str, map: &Node) -> Option<Vec<Edit>> {
    let Span { start, end } = map.span;
    match map.style {
        Style::FlowMap => Some(vec![Edit::new(Span::at(start), "["), Edit::new(Span::at(end), "]")]),
        Style::BlockMap => {
            let further_lines = map.span.of(text).match_indices('\n').map(|(at, _)| start + at + 1);
            let indents = further_lines
                .filter(|line| !text[*line..].starts_with(['\r', '\n']))
                .map(|line| Edit::new(Span::at(line), "  "));
            Some(std::iter::once(Edit::new(Span::at(start), "- ")).chain(indents).collect())
        }
        _ => None,
    }
}

fn without_dashes(text: &str, list: &Node) -> Option<Vec<Edit>> {
    let dash = |item: &Node| {
        let before = text.get(..item.span.start)?.trim_end().strip_suffix('-')?;
        (item.style == Style::BlockMap).then(|| Edit::new(Span::new(before.len(), before.len() + 1), " "))
    };
    list.children().iter().map(dash).collect::<Option<Vec<_>>>().filter(|_| list.style == Style::BlockList)
}

fn as_list(review: &Review, item: Type, path: &Path) -> Option<Value> {
    let value = review.value(path);
    match (item.name(), value) {
        // Compose writes `env` as a map.
        ("EnvVar", Value::Map(map))
            if map.entries().iter().all(|(_, value)| value.as_map().is_none() && value.as_list().is_none()) =>
        {
            Some(
                map.entries()
                    .iter()
                    .map(|(key, _)| object! { "name": key, "value": review.written(&path.key(key)) })
                    .collect(),
            )
        }
        ("LocalObjectReference", Value::Str(_)) => Some(list![object! { "name": value }]),
        // Only a shell knows how to split a line with quotes or operators in it.
        (_, Value::Str(line)) if item.shape() == Shape::String && !line.contains(|c| "\"'$&|;<>\n".contains(c)) => {
            Some(line.split_whitespace().collect())
        }
        _ => None,
    }
}
