//! Text whose parts know where they came from.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Span;

/// What a colour means. It never carries the meaning alone: a mark or the words say the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Plain,
    Muted,
    Good,
    /// Added, assumed or otherwise worth knowing.
    Info,
    Warning,
    Bad,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Text,
    Strong,
    /// A name, field or quantity.
    Code,
    /// A Secret's value: hidden until the reader asks for it.
    Secret,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub style: Style,
    pub tone: Tone,
    /// Pointing at the piece lights these parts of the manifest, and the reverse.
    pub spans: Vec<Span>,
    /// The id of a card that the piece leads to.
    pub link: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sentence(pub Vec<Piece>);

impl Piece {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style, ..Self::default() }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::new(text, Style::Text)
    }

    pub fn code(text: impl Into<String>) -> Self {
        Self::new(text, Style::Code)
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn at(mut self, spans: impl IntoIterator<Item = Span>) -> Self {
        self.spans.extend(spans);
        self
    }
}

impl Sentence {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Piece> for Sentence {
    fn from(piece: Piece) -> Self {
        Self(vec![piece])
    }
}

/// The bare words, with secrets hidden.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| {
            f.write_str(if piece.style == Style::Secret { "••••••" } else { &piece.text })
        })
    }
}
