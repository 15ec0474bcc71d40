//! All that a view is drawn from: the words, the cluster, the text, and what the reader has folded.

use std::collections::BTreeMap;

use api::Key;
use cluster::Cluster;
use manifest::edit::{self, Edit};
use manifest::{Lines, Path, Value};
use view::{Block, Button, Command, Piece, Section, Sentence, Span, TextEdit, Tone};

use crate::source::{Item, Source};
use crate::words::Words;

/// Which cards and sections are open, where that is not their default.
#[derive(Clone, Default)]
pub struct Folds {
    chosen: BTreeMap<String, bool>,
    /// What was picked or typed in pictures.
    choices: BTreeMap<String, String>,
    /// Nothing can be clicked, so no card is left out, and each one that is in trouble stands open.
    pub(crate) printed: bool,
    /// Everything stands open.
    pub(crate) all: bool,
}

impl Folds {
    pub fn printed(all: bool) -> Self {
        Self { printed: true, all, ..Self::default() }
    }

    pub fn set(&mut self, id: String, open: bool) {
        self.chosen.insert(id, open);
    }

    pub fn choose(&mut self, id: String, value: String) {
        self.choices.insert(id, value);
    }

    pub fn choice(&self, id: &str) -> Option<&str> {
        self.choices.get(id).map(String::as_str)
    }

    pub fn is_open(&self, id: &str, by_default: bool) -> bool {
        self.chosen.get(id).copied().unwrap_or(by_default)
    }
}

pub struct Scene<'a> {
    pub words: &'a Words,
    pub cluster: &'a Cluster,
    pub source: &'a Source,
    pub folds: &'a Folds,
    /// For each file, its lines and the offset at which its spans start.
    files: Vec<(Lines<'a>, usize)>,
}

impl<'a> Scene<'a> {
    pub fn new(words: &'a Words, cluster: &'a Cluster, source: &'a Source, folds: &'a Folds) -> Self {
        let mut files = Vec::new();
        let mut start = 0;
        for text in &source.files {
            let lines = Lines::new(text);
            let length = lines.to_utf16(text.len());
            files.push((lines, start));
            start += length + 1;
        }
        Self { words, cluster, source, folds, files }
    }

    pub fn section(
        &self,
        id: String,
        title: String,
        summary: Sentence,
        tone: Tone,
        open: bool,
        body: &dyn Fn() -> Vec<Block>,
    ) -> Section {
        let body = self.folds.is_open(&id, open || self.folds.all).then(body);
        Section { id, title, summary, tone, body }
    }

    pub fn locate(&self, file: usize, span: manifest::Span) -> Span {
        let Some((lines, start)) = self.files.get(file) else { return Span::default() };
        let [from, to] = [span.start, span.end].map(|offset| (start + lines.to_utf16(offset)) as u32);
        Span { from, to, line: lines.line(span.start) as u32 }
    }

    /// The byte that the editor's offset points to.
    pub fn offset(&self, units: u32) -> usize {
        self.files.first().map_or(0, |(lines, _)| lines.from_utf16(units as usize))
    }

    pub fn span(&self, item: &Item, path: &Path) -> Option<Span> {
        let document = item.document()?;
        document.entry_span(path).map(|_| self.locate(item.file, document.nearest(path)))
    }

    pub fn nearest(&self, item: &Item, path: &Path) -> Option<Span> {
        Some(self.locate(item.file, item.document()?.nearest(path)))
    }

    /// A field of another object, if that is in the text.
    pub fn span_in(&self, key: &Key, path: &Path) -> Option<Span> {
        self.span(self.source.defining(key)?, path)
    }

    /// An object's name, which leads to its card and its line.
    pub fn mention(&self, key: &Key) -> Piece {
        let link = self.source.defining(key).map(|item| item.id.clone());
        Piece { link, ..Piece::code(key.name.as_str()).at(self.span_in(key, &Path::new("metadata.name"))) }
    }

    pub fn edits(&self, file: usize, label: String, edits: Vec<Edit>) -> Button {
        let edits = edits.into_iter().map(|edit| TextEdit { span: self.locate(file, edit.span), insert: edit.text });
        Button { label, command: Command::Edit(edits.collect()) }
    }

    pub fn setting(&self, item: &Item, label: String, values: &[(Path, Value)]) -> Option<Button> {
        Some(self.edits(item.file, label, edit::set_all(self.source.text(item), item.document()?, values)?))
    }

    /// A button that writes new objects above a document.
    pub fn inserting(&self, item: &Item, label: String, objects: &[Value]) -> Option<Button> {
        let mut joined: Option<Edit> = None;
        for object in objects {
            for edit in edit::insert_document(self.source.text(item), item.document()?, object)? {
                joined.get_or_insert(Edit { span: edit.span, text: String::new() }).text += &edit.text;
            }
        }
        Some(self.edits(item.file, label, vec![joined?]))
    }

    pub fn moving(&self, moved: &Item, above: &Item) -> Option<Button> {
        let edits = edit::move_document(
            self.source.text(moved),
            moved.document()?,
            above.document().filter(|_| moved.file == above.file)?,
        )?;
        Some(self.edits(moved.file, self.words.text("order-move-up"), edits))
    }
}
