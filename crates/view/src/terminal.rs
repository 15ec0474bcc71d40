//! The terminal, as the page sees it.

use serde::{Deserialize, Serialize};

use crate::Section;

/// Part of the stored [`Action`](crate::Action) format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TerminalInput {
    /// A line, or several pasted at once, without the last line break.
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    EndOfInput,
    /// The editor closed, with the text that was last saved, if any was.
    EditorClosed(Option<String>),
}

/// What changed in the terminal. The page keeps the scrollback.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terminal {
    /// Empty the scrollback before adding `output`.
    pub clear: bool,
    pub output: Vec<Chunk>,
    /// `None` while a command runs or waits for the clock.
    pub prompt: Option<String>,
    pub editor: Option<EditorRequest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    pub stream: Stream,
    /// With its line breaks.
    pub text: String,
    /// "Why?", to be drawn after the text. Its body is always there, so the page folds it by itself.
    pub why: Option<Section>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    /// The prompt and what was typed at it. The page does not echo by itself, so that a replay looks the same.
    Echo,
    Output,
    Error,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditorRequest {
    pub path: String,
    pub text: String,
    pub vim: bool,
}
