//! A value together with where each part of it was written.

use std::sync::Arc;

use crate::{Path, Span, Step, Text, Value};

#[derive(Clone, Debug)]
pub struct Document {
    pub value: Value,
    /// Has the shape of `value`.
    pub root: Node,
    /// All its lines, comments included, without the `---` around them.
    pub span: Span,
    /// Keys given twice in one map. kubectl keeps the later one and says nothing.
    pub duplicates: Vec<Duplicate>,
    /// Text after the end of the value, which kubectl never looks at.
    pub ignored: Option<Span>,
    /// Whether it is an item of a pasted list.
    pub listed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duplicate {
    pub name: Text,
    pub lost: Span,
    pub kept: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Unquoted. A value that was left out has an empty span after its `:` or `-`.
    #[default]
    Plain,
    Quoted,
    /// `|` or `>`.
    BlockText,
    BlockMap,
    BlockList,
    FlowMap,
    FlowList,
    /// `*name`. Its children are those at the anchor.
    Alias,
    /// Not in the text: wrapped around a fragment.
    Assumed,
}

/// Where one value stands.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its key in a map, and where that stands. The span is `None` for a list's item and for what was assumed.
    pub name: Text,
    pub key: Option<Span>,
    pub span: Span,
    pub style: Style,
    /// Whether `<<` brought it in, so that it stands outside its parent's span.
    pub merged: bool,
    pub(crate) children: Option<Arc<[Node]>>,
}

impl Node {
    pub(crate) fn new(span: Span, style: Style) -> Self {
        Self { span, style, ..Self::default() }
    }

    pub(crate) fn with_children(span: Span, style: Style, children: Vec<Node>) -> Self {
        Self { children: Some(children.into()), ..Self::new(span, style) }
    }

    /// A list's items, or a map's entries by name.
    pub fn children(&self) -> &[Node] {
        self.children.as_deref().unwrap_or_default()
    }

    pub fn child(&self, step: &Step) -> Option<&Node> {
        let children = self.children();
        match step {
            Step::Index(index) => children.get(*index).filter(|item| item.name.is_empty() && item.key.is_none()),
            Step::Field(name) | Step::Key(name) => {
                children.get(children.binary_search_by(|child| child.name.cmp(name)).ok()?)
            }
        }
    }

    /// From its key to the end of its value.
    pub fn entry(&self) -> Span {
        Span::new(self.key.unwrap_or(self.span).start, self.span.end)
    }
}

impl Document {
    pub(crate) fn new(value: Value, root: Node) -> Self {
        Self { value, span: root.span, root, duplicates: Vec::new(), ignored: None, listed: false }
    }

    pub fn node(&self, path: &Path) -> Option<&Node> {
        path.steps().iter().try_fold(&self.root, Node::child)
    }

    fn written(&self, path: &Path) -> Option<&Node> {
        self.node(path).filter(|node| node.style != Style::Assumed)
    }

    pub fn value_span(&self, path: &Path) -> Option<Span> {
        self.written(path).map(|node| node.span)
    }

    pub fn key_span(&self, path: &Path) -> Option<Span> {
        self.node(path)?.key
    }

    /// From the key to the end of the value.
    pub fn entry_span(&self, path: &Path) -> Option<Span> {
        self.written(path).map(Node::entry)
    }

    /// What to underline for a path, written or not: the entry of a scalar, else the key of the deepest part that is
    /// there, or its first entry if it has no key.
    pub fn nearest(&self, path: &Path) -> Span {
        let mut node = &self.root;
        for step in path.steps() {
            match node.child(step) {
                Some(child) if child.style != Style::Assumed || !child.children().is_empty() => node = child,
                _ => break,
            }
        }
        while node.key.is_none() && node.style != Style::Alias {
            let written = node.children().iter().filter(|child| !child.merged && !child.entry().is_empty());
            let Some(first) = written.min_by_key(|child| child.entry().start) else { break };
            node = first;
        }
        node.key.filter(|_| node.children.is_some()).unwrap_or(node.entry())
    }

    /// The path of the innermost entry under a cursor.
    pub fn path_at(&self, offset: usize) -> Option<Path> {
        let (mut node, mut value, mut path) = (&self.root, &self.value, Path::root());
        while node.style != Style::Alias {
            let touched = |child: &Node| !child.merged && !child.entry().is_empty() && child.entry().touches(offset);
            let Some(index) = node.children().iter().position(touched) else { break };
            node = &node.children()[index];
            let listed = value.as_list().is_some();
            path.push(if listed { Step::Index(index) } else { Step::Field(node.name.clone()) });
            value = if listed { &value[index] } else { &value[node.name.as_str()] };
        }
        self.root.span.touches(offset).then_some(path)
    }
}
