//! Builds a value and its nodes side by side, for YAML and JSON alike.

use crate::{Duplicate, Map, Node, Span, Style, Value};

pub(super) type Tree = (Value, Node);

pub(super) fn list(items: Vec<Tree>, span: Span, style: Style) -> Tree {
    let (values, nodes) = items.into_iter().unzip();
    (Value::from_items(values), Node::with_children(span, style, nodes))
}

/// The entries are in the order of the text, and of two with one name the later wins.
pub(super) fn map(mut entries: Vec<Tree>, span: Span, style: Style, duplicates: &mut Vec<Duplicate>) -> Tree {
    entries.reverse();
    entries.sort_by(|a, b| a.1.name.cmp(&b.1.name));
    entries.dedup_by(|(_, earlier), (_, later)| {
        let repeated = earlier.name == later.name;
        if let (true, false, Some(lost), Some(kept)) =
            (repeated, earlier.merged || later.merged, earlier.key, later.key)
        {
            duplicates.push(Duplicate { name: later.name.clone(), lost, kept });
        }
        repeated
    });
    let (values, nodes) = entries.into_iter().map(|(value, node)| ((node.name.clone(), value), node)).unzip();
    (Map::from_entries(values).into(), Node::with_children(span, style, nodes))
}
