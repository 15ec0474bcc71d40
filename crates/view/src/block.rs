//! The vocabulary that every explanation is made of.

use serde::{Deserialize, Serialize};

use crate::{Action, Button, Choice, Drawing, Field, Sentence, Span, Tone};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Paragraph(Sentence),
    Heading(Sentence),
    /// A remark set apart, with what can be done about it. `span` is the text that it is about.
    Callout {
        tone: Tone,
        text: Sentence,
        span: Option<Span>,
        buttons: Vec<Button>,
    },
    /// Kubernetes' own words, unchanged, in a fixed-width font. `label` says who spoke.
    Message {
        label: String,
        tone: Tone,
        text: String,
    },
    Table(Table),
    Bars(Vec<Bar>),
    Sequence(Sequence),
    Buttons(Vec<Button>),
    Input(Input),
    Section(Section),
    Drawing(Drawing),
    /// A menu.
    Choice(Choice),
    /// The options are its stops. A stop's command runs when the handle is let go there.
    Slider(Choice),
    Field(Field),
    /// Side by side, wrapping where there is no room: controls, the fields of a form, or small drawings.
    Row(Vec<Block>),
}

/// A part that folds. Toggling it sends [`Request::Toggle`](crate::Request::Toggle).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// Unique on the screen, and the same from one keystroke to the next.
    pub id: String,
    pub title: String,
    /// The answer in one line, shown beside the title whether open or closed.
    pub summary: Sentence,
    pub tone: Tone,
    /// `None` while closed: what nobody looks at is not worked out.
    pub body: Option<Vec<Block>>,
}

/// The first cell of each row names the row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub text: Sentence,
    /// A smaller second line.
    pub detail: Sentence,
    /// Tints the whole cell.
    pub tone: Tone,
    /// The cell that decided the answer: outlined.
    pub marked: bool,
    pub buttons: Vec<Button>,
}

/// A stacked bar. Lengths are thousandths of the full width.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub label: Sentence,
    pub segments: Vec<Segment>,
    /// Where the bound is drawn. Segments may run past it.
    pub bound: Option<u16>,
    /// The same in figures, which is also the bar's text equivalent.
    pub caption: Sentence,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// Whose share it is, and how much.
    pub label: String,
    pub length: u16,
    pub fill: Fill,
    pub spans: Vec<Span>,
}

/// What a segment stands for. Each keeps its colour and pattern in every chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fill {
    /// Taken by others.
    Used,
    /// Asked for by the object being explained, and granted.
    Asked,
    /// Asked for and refused.
    Refused,
    App,
    Init,
    Sidecar,
    Overhead,
}

/// A pod's start-up: for each resource, a column of stacked segments at each step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    /// The name of each step, in order of time.
    pub steps: Vec<String>,
    pub lanes: Vec<Lane>,
    pub legend: Vec<(Fill, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub label: String,
    /// One for each of the sequence's steps.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub segments: Vec<Segment>,
    pub total: String,
    /// The word that marks the lane's highest step.
    pub peak: Option<String>,
}

/// A one-line form. Submitting sends `Request::Act(action.with_value(typed))`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub label: String,
    pub value: String,
    pub placeholder: String,
    /// The value has line breaks, and needs a text area.
    pub multiline: bool,
    pub submit: String,
    pub action: Action,
}

impl From<Sentence> for Cell {
    fn from(text: Sentence) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<crate::Piece> for Cell {
    fn from(piece: crate::Piece) -> Self {
        Sentence::from(piece).into()
    }
}
