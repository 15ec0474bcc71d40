//! Renames, removes and moves fields.

use super::layout::{self, break_to, flow, is_flow, line_end, starts_line, within_flow};
use super::setting::{set, slot};
use super::{Edit, in_order};
use crate::{Document, Map, Path, Span, Step, Style, Value, list};

/// `None` if the name is taken.
pub fn rename(text: &str, document: &Document, path: &Path, name: &str) -> Option<Vec<Edit>> {
    let key = document.key_span(path)?;
    let written = layout::requoted(key.of(text), &name.into()).unwrap_or_else(|| flow(&name.into(), false));
    document.value_span(&path.parent()?.key(name)).is_none().then(|| vec![Edit::new(key, written)])
}

/// Removes a field or an item, with the comment on its last line.
pub fn remove(text: &str, document: &Document, path: &Path) -> Option<Vec<Edit>> {
    let parent_path = path.parent()?;
    let (parent, node) = (document.node(&parent_path)?, document.node(path)?);
    if node.merged || node.style == Style::Assumed || matches!(parent.style, Style::Assumed | Style::Alias) {
        return None;
    }
    if parent.children().len() == 1 {
        return set(text, document, &parent_path, &if node.key.is_some() { Map::new().into() } else { list![] });
    }
    let entry = node.entry();
    let siblings = || layout::written(parent).map(|sibling| sibling.entry());
    let previous = siblings().filter(|sibling| sibling.start < entry.start).map(|sibling| sibling.end).max();
    let next = siblings().map(|sibling| sibling.start).filter(|start| *start > entry.start).min();
    let own_lines = !is_flow(parent) && (previous.is_some() || starts_line(text, parent.span.start));
    let span = match (previous, Span::line_at(text, entry.start).start) {
        (_, line) if own_lines && line > 0 => Span::new(Span::line_at(text, line - 1).end, line_end(text, entry.end)),
        (Some(end), _) => Span::new(end, entry.end),
        (None, _) => Span::new(entry.start, next?),
    };
    Some(vec![Edit::new(span, "")])
}

/// Moves a field to a path where nothing is yet. In block style its comments go with it.
pub fn move_field(text: &str, document: &Document, from: &Path, to: &Path) -> Option<Vec<Edit>> {
    const PLACEHOLDER: &str = "podlab-moved-value";
    let (node, parent_path, value) = (document.node(from)?, from.parent()?, document.value.at_path(from));
    if document.value.at_path(to).is_set() {
        return None;
    }
    if document.node(&parent_path)?.children().len() == 1 && to.steps().starts_with(parent_path.steps()) {
        // The parent would be left empty and gain a field at once, so it is written anew.
        let mut parent = Value::Null;
        *slot(&mut parent, &to.steps()[parent_path.steps().len()..].to_vec().into())? = value.clone();
        return set(text, document, &parent_path, &parent);
    }
    let mut edits = set(text, document, to, &PLACEHOLDER.into())?;
    let (Step::Field(name) | Step::Key(name)) = to.steps().last()? else { return None };
    let entry = format!("{name}: {PLACEHOLDER}");
    let in_brackets = edits.last()?.text.starts_with(',');
    let last_line = edits.last()?.text.rsplit_once('\n').and_then(|(_, line)| line.strip_suffix(&entry));
    match (last_line.filter(|_| !within_flow(document, from) && !in_brackets), node.key) {
        (Some(margin), Some(key)) => {
            let old_width = break_to(text, key.start).trim_start_matches(['\r', '\n']).chars().count();
            let mut lines = Span::new(key.end, line_end(text, node.span.end)).of(text).split_inclusive('\n');
            let mut moved = format!("{name}{}", lines.next()?);
            for line in lines {
                let old_margin = line.chars().take(old_width).take_while(|c| crate::tokens::is_blank(*c) || *c == '>');
                moved += &format!("{}{}", margin.replace('-', " "), &line[old_margin.map(char::len_utf8).sum()..]);
            }
            let last = edits.last_mut()?;
            last.text = last.text.replace(&entry, &moved);
        }
        _ => edits = set(text, document, to, value)?,
    }
    edits.extend(remove(text, document, from)?);
    in_order(edits)
}
