//! A tree of files as a list, for the utilities that recurse.

use crate::fs::{Node, join};
use crate::run::Context;

pub struct Entry {
    pub path: String,
    pub node: Node,
    pub depth: usize,
}

/// `root` and what lies below it, parents first, without following links. An empty `root` is the working directory.
pub fn walk(context: &mut Context, root: &str, deepest: usize) -> Vec<Entry> {
    let (view, mut entries, mut waiting) = (context.view(), Vec::new(), vec![(root.to_string(), 0)]);
    while let Some((path, depth)) = waiting.pop() {
        let real = if path.is_empty() { "." } else { &path };
        let Ok(node) = view.lstat(real) else { continue };
        if node.is_directory() && depth < deepest {
            waiting.extend(view.list(real).unwrap_or_default().iter().rev().map(|name| (join(&path, name), depth + 1)));
        }
        entries.push(Entry { path, node, depth });
    }
    context.system.steps += entries.len();
    entries
}
