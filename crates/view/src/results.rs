//! One whole picture of the session.

use serde::{Deserialize, Serialize};

use crate::{Block, Diagnostic, Note, Sentence, Span, Timeline, Tone};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    /// The `revision` of the last [`Request::SetText`](crate::Request::SetText). Spans fit that text only.
    pub revision: u32,
    /// Replaces the editor's text: after an undo, an opened workspace, or a command that wrote `manifest.yaml`.
    pub text: Option<String>,
    pub status: Status,
    pub results: Results,
    pub diagnostics: Vec<Diagnostic>,
    pub notes: Vec<Note>,
    /// The content of the [`Panel`](crate::Panel) that is showing.
    pub panel: Vec<Block>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The virtual time since the session began.
    pub clock_millis: u64,
    pub timeline: Timeline,
    /// The learner has acted on the cluster, so typing no longer rebuilds it.
    pub live: bool,
    pub can_undo: bool,
    pub preset: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Above the cards: what cannot be read, offers such as "Apply as update", the summary, assumptions.
    pub top: Vec<Block>,
    pub cards: Vec<Card>,
}

/// One object and its fate. Toggling it sends [`Request::Toggle`](crate::Request::Toggle).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Unique on the screen, and the same from one keystroke to the next.
    pub id: String,
    pub tone: Tone,
    pub kind: String,
    /// `name`, or `namespace/name` outside `default`.
    pub name: String,
    /// The document's first line, if the object came from the editor.
    pub span: Option<Span>,
    /// The outcome in a word or two.
    pub badge: String,
    /// The outcome and its reason, in one sentence. Shown even when the card is closed.
    pub verdict: Sentence,
    /// The last good answer for a document that is broken now: dimmed, and marked with this word.
    pub stale: Option<String>,
    /// Empty while the card is closed.
    pub trail: Vec<Stage>,
    /// `None` while closed.
    pub body: Option<Vec<Block>>,
}

/// A gate on the way into the cluster. `Good` passed, `Bad` refused, `Warning` waits, `Muted` was not reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub label: String,
    /// `✓`, `✗`, `+3`, `…` or nothing.
    pub mark: String,
    pub tone: Tone,
}
