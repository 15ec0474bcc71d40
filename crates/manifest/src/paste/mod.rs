//! Reads what people really paste, and says what it had to assume. Spans point into the text as it was pasted.

mod exported;
mod fragment;
mod spacing;
mod wrappers;

use crate::limits::{self, Limit};
use crate::read::{Reader, diagnose, number_lines};
use crate::{Cause, Document, Node, ReadError, Span, Step, Style, Text, Value};

#[derive(Clone, Debug, Default)]
pub struct Pasted {
    /// In order, without empty documents, and with each list replaced by its items.
    pub documents: Vec<Result<Document, ReadError>>,
    pub assumptions: Vec<Assumed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assumed {
    pub what: Assumption,
    /// The first place that it concerns. For a fragment or an exported object, that is its document.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Assumption {
    /// Markdown fences, and the prose around them, were left out.
    Fence,
    /// Only the body of a here-document was read.
    ShellWrapper,
    /// A command line was left out.
    Prompt,
    /// Indentation that all lines share was removed.
    Indented,
    /// Non-breaking spaces were read as spaces.
    OddSpaces,
    /// A list's items were read as documents.
    List,
    /// Part of an object was completed to one of this kind.
    Fragment { kind: Text },
    /// What another cluster had filled in was dropped: status, UID, owners, addresses.
    Exported,
}

pub fn read(text: &str) -> Pasted {
    let mut pasted = Pasted::default();
    if text.len() > limits::SIZE {
        pasted.documents.push(Err(ReadError::limit(Limit::Size, 0)));
        return pasted;
    }
    if !text.contains('\n') && text.contains('\r') {
        // Line breaks of the same length leave every span where it is.
        return read(&text.replace('\r', "\n"));
    }
    let mut reader = Reader::default();
    for part in wrappers::parts(text, &mut pasted) {
        let shift = |span: Span| Span::new(part.span.start + span.start, part.span.start + span.end);
        let (flush, margin) = spacing::without_margin(part.span.of(text), part.unescape);
        let (clean, odd_space) = spacing::with_plain_spaces(&flush.text);
        margin.into_iter().for_each(|span| pasted.assume_once(Assumption::Indented, shift(span)));
        odd_space.into_iter().for_each(|span| pasted.assume_once(Assumption::OddSpaces, shift(flush.source(span))));
        reader.stream(&clean.text, &|span| shift(flush.source(clean.source(span))));
    }
    let mut fragments = 0;
    for document in reader.documents {
        match document.and_then(|document| as_meant(text, document)) {
            Ok(document) => pasted.add(document, &mut fragments),
            Err(error) => pasted.documents.push(Err(error)),
        }
    }
    number_lines(text, &mut pasted.documents.iter_mut().filter_map(|document| document.as_mut().err()));
    pasted
}

fn refusal(cause: Cause, span: Span, document: &Document) -> ReadError {
    ReadError { document: document.span, ..ReadError::new(cause, span, String::new()) }
}

/// Refuses what kubectl would read, but not as its author meant.
fn as_meant(text: &str, document: Document) -> Result<Document, ReadError> {
    let start = document.span.start;
    if let Some((cause, span)) = diagnose::foreign_syntax(document.span.of(text), false) {
        return Err(refusal(cause, Span::new(start + span.start, start + span.end), &document));
    }
    let Some(ignored) = document.ignored else { return Ok(document) };
    let ended = Span::new(document.root.span.end, ignored.start).of(text).contains("\n...");
    let cause = if ended || document.root.style != Style::BlockMap { Cause::Syntax } else { Cause::Indentation };
    Err(refusal(cause, Span::new(ignored.start, Span::line_at(text, ignored.start).end), &document))
}

impl Pasted {
    fn assume_once(&mut self, what: Assumption, span: Span) {
        if !self.assumptions.iter().any(|assumed| assumed.what == what) {
            self.assumptions.push(Assumed { what, span });
        }
    }

    fn add(&mut self, mut document: Document, fragments: &mut usize) {
        if let Some(items) = list_items(&document) {
            self.assumptions.push(Assumed { what: Assumption::List, span: document.span });
            return items.into_iter().for_each(|item| self.add(item, fragments));
        }
        if let Some(kind) = fragment::complete(&mut document, *fragments) {
            *fragments += 1;
            self.assumptions.push(Assumed { what: Assumption::Fragment { kind: kind.into() }, span: document.span });
        }
        if document.value.as_map().is_none() {
            return self.documents.push(Err(refusal(Cause::NotAnObject, document.root.span, &document)));
        }
        if exported::clean(&mut document.value) {
            document.root = reshaped(&document.root, &document.value);
            self.assumptions.push(Assumed { what: Assumption::Exported, span: document.span });
        }
        self.documents.push(Ok(document));
    }
}

/// The objects of a `List`, a `PodList` and so on, or of a bare list.
fn list_items(document: &Document) -> Option<Vec<Document>> {
    let list = &document.value;
    let (items, node, item_kind) = match list["kind"].str().strip_suffix("List") {
        Some(item_kind) => (list["items"].as_list()?, document.root.child(&Step::Field("items".into()))?, item_kind),
        None if list[0]["kind"].is_set() => (list.items(), &document.root, ""),
        None => return None,
    };
    let object = |(value, node): (&Value, &Node)| {
        let mut item = Document { listed: true, ..Document::new(value.clone(), node.clone()) };
        // The server leaves the type out of the items of a typed list.
        if !item_kind.is_empty() && value.as_map().is_some() && value["kind"].is_null() {
            item.value.set("kind", item_kind);
            item.value.set_default("apiVersion", &list["apiVersion"]);
            item.root = reshaped(node, &item.value);
        }
        item
    };
    let mut objects: Vec<_> = items.iter().zip(node.children()).map(object).collect();
    for duplicate in &document.duplicates {
        let before = objects.partition_point(|object| object.span.start <= duplicate.kept.start);
        objects[..before].last_mut().into_iter().for_each(|object| object.duplicates.push(duplicate.clone()));
    }
    Some(objects)
}

/// The nodes of a value that has gained or lost parts. Those that it gained are marked as assumed.
fn reshaped(node: &Node, value: &Value) -> Node {
    let child = |step: Step, value: &Value| {
        let name = if let Step::Field(name) = &step { name.clone() } else { Text::default() };
        let assumed = Node { name, ..Node::new(Span::at(node.span.start), Style::Assumed) };
        reshaped(node.child(&step).unwrap_or(&assumed), value)
    };
    let children = match value {
        Value::List(items) => {
            Some(items.iter().enumerate().map(|(index, item)| child(Step::Index(index), item)).collect())
        }
        Value::Map(map) => {
            Some(map.entries().iter().map(|(key, value)| child(Step::Field(key.clone()), value)).collect())
        }
        _ => None,
    };
    Node { children, ..node.clone() }
}
