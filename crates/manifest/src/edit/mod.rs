//! Changes to a document, as edits of its text that leave comments and layout alone.
//!
//! Each function takes the text that the document was read from. It gives `None` where the change has no safe place,
//! as in a part that was only assumed.

mod documents;
mod layout;
mod moving;
mod setting;

pub use documents::{insert_document, move_document};
pub use moving::{move_field, remove, rename};
pub use setting::{set, set_all};

use crate::Span;
use crate::rewrite::Rewrite;

/// Text to put in the place of a span.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }
}

/// The edits of one change do not overlap, and are in the order of the text.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    Rewrite::new(text, &edits.iter().map(|edit| (edit.span, edit.text.as_str())).collect::<Vec<_>>()).text
}

fn in_order(edits: Vec<Edit>) -> Option<Vec<Edit>> {
    let mut ordered: Vec<Edit> = Vec::new();
    for edit in edits {
        // Of two insertions at one place, the one that is indented further belongs to the inner map, and goes first.
        let rank = |edit: &Edit| {
            (edit.span.start, edit.span.end, edit.text.trim_start().len() as isize - edit.text.len() as isize)
        };
        if !ordered.contains(&edit) {
            ordered.insert(ordered.partition_point(|earlier| rank(earlier) <= rank(&edit)), edit);
        }
    }
    ordered.is_sorted_by(|a, b| a.span.end <= b.span.start).then_some(ordered)
}
