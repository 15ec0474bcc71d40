//! Collects the pieces of a word, splits them into fields, and matches file names.

use crate::fs::{View, join};
use crate::limits::Limit;
use crate::pattern::{Glob, has_wildcard};

#[derive(Default)]
pub struct Field {
    pub text: String,
    /// The same, with a backslash before each quoted character that could mean something.
    pub pattern: String,
}

#[derive(Default)]
pub struct Fields {
    /// The characters that split unquoted expansions; `None` where the word stays whole.
    pub separators: Option<String>,
    pub done: Vec<Field>,
    pub current: Option<Field>,
    pub size: usize,
}

impl Fields {
    pub fn push(&mut self, text: &str, quoted: bool) -> Result<(), Limit> {
        self.size += text.len();
        Limit::Text.check(self.size)?;
        let field = self.current.get_or_insert_default();
        field.text += text;
        if !quoted {
            field.pattern += text;
            return Ok(());
        }
        for piece in text.split_inclusive(['*', '?', '[', ']', '\\', '.', '+', '(', ')', '|', '^', '$', '{', '}']) {
            let mut chars = piece.chars();
            match chars.next_back().filter(|last| "*?[]\\.+()|^${}".contains(*last)) {
                Some(last) => field.pattern.extend([chars.as_str(), "\\", last.encode_utf8(&mut [0; 4])]),
                None => field.pattern += piece,
            }
        }
        Ok(())
    }

    /// Adds the result of an expansion.
    pub fn push_split(&mut self, text: &str, quoted: bool) -> Result<(), Limit> {
        let Some(separators) = self.separators.clone().filter(|_| !quoted) else { return self.push(text, quoted) };
        let mut after_space = false;
        for piece in text.split_inclusive(|c| separators.contains(c)) {
            let separator = piece.chars().next_back().filter(|c| separators.contains(*c));
            let word = separator.and_then(|c| piece.strip_suffix(c)).unwrap_or(piece);
            let is_space = separator.is_some_and(char::is_whitespace);
            if !word.is_empty() || !is_space && !after_space {
                self.push(word, false)?;
            }
            after_space = is_space && (after_space || self.current.is_some());
            if separator.is_some() {
                self.finish()?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), Limit> {
        self.done.extend(self.current.take());
        Limit::Words.check(self.done.len())
    }
}

/// The paths that match a pattern, in order.
pub fn matching_paths(view: &View, pattern: &str) -> Result<Vec<String>, Limit> {
    let mut paths = vec![String::from(if pattern.starts_with('/') { "/" } else { "" })];
    for component in pattern.trim_start_matches('/').split('/') {
        let literal = component.replace('\\', "");
        let glob = has_wildcard(component).then(|| Glob::new(component));
        let mut next = Vec::new();
        for path in &paths {
            let Some(glob) = &glob else {
                next.push(join(path, &literal));
                continue;
            };
            let names = view.list(if path.is_empty() { "." } else { path }).unwrap_or_default();
            let shown = names.iter().filter(|name| !name.starts_with('.') || literal.starts_with('.'));
            next.extend(shown.filter(|name| glob.matches(name)).map(|name| join(path, name)));
            Limit::Words.check(next.len())?;
        }
        paths = next;
    }
    paths.retain(|path| view.lstat(path).is_ok());
    Ok(paths)
}
