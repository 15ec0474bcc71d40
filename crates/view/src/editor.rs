//! What is drawn inside the editor.

use serde::{Deserialize, Serialize};

use crate::{Button, Sentence, Tone};

/// A part of the editor's text, in UTF-16 code units, as the editor counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub from: u32,
    pub to: u32,
    /// The line of `from`, counted from 1.
    pub line: u32,
}

/// Edits that come together do not overlap, and all refer to the text before any of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextEdit {
    pub span: Span,
    pub insert: String,
}

/// An underline with a message. `Bad` is an error, `Warning` a warning, and anything else a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub span: Span,
    pub tone: Tone,
    pub message: String,
    pub fixes: Vec<Button>,
}

/// A remark drawn after a line, such as a value that the cluster filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub line: u32,
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Completions {
    /// Where the word being completed starts, in UTF-16 code units. It ends at the cursor.
    pub from: u32,
    pub items: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Completion {
    pub label: String,
    pub insert: String,
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hover {
    pub span: Span,
    pub paragraphs: Vec<Sentence>,
}
