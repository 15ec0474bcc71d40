//! A picture as plain shapes.
//!
//! Lengths are in units: one is a CSS pixel at the usual size of type, and more on a projector. `y` grows downwards.

use serde::{Deserialize, Serialize};

use crate::{Block, Command, Fill, Span, Tone};

/// The size of the pane that shows a picture, in units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub width: i32,
    /// What is visible without scrolling.
    pub height: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// What a demo file calls it. Drawings of one sort share a name.
    pub name: String,
    /// What it shows, in a few words: its accessible name.
    pub label: String,
    pub width: i32,
    pub height: i32,
    /// Later shapes lie over earlier ones.
    pub shapes: Vec<Shape>,
    /// The same facts as sentences or tables. The page folds them under the drawing.
    pub text: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// A shape whose key was in the last drawing glides to its new place and size, and one with a new key fades in.
    /// Without a key it does neither.
    pub key: String,
    pub x: i32,
    pub y: i32,
    pub form: Form,
    pub paint: Paint,
    pub look: Look,
    /// Pointing at the shape lights these parts of the manifest, and the reverse.
    pub spans: Vec<Span>,
    /// Its tooltip and accessible name. The pointer passes through a shape with no label, spans or command.
    pub label: String,
    /// Makes it a button, which needs a label.
    pub command: Option<Command>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// From its top left corner.
    Box { width: i32, height: i32 },
    /// Around its centre.
    Dot { radius: i32 },
    /// Through points that are relative to the shape's place.
    Line(Vec<(i32, i32)>),
    /// A closed line, filled.
    Area(Vec<(i32, i32)>),
    /// One line. The shape's `y` is its middle.
    Text { text: String, anchor: Anchor, font: Font },
}

/// Which part of a text lies at its `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Font {
    /// 12 units.
    Text,
    /// 12 units, bold.
    Strong,
    /// 12 units, of fixed width.
    Code,
    /// 11 units, for axes and legends.
    Small,
}

/// A colour, by what it means. A label, a [`Look`] or a mark must say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paint {
    /// `Plain` is the colour of text.
    Tone(Tone),
    Fill(Fill),
    /// Tells peers apart, such as containers or versions of a value, and means neither good nor bad. Four, then
    /// they repeat.
    Series(u8),
    /// Empty room, frames and grid lines.
    Track,
}

/// How a shape is filled. A line is thick if `Solid`, dashed if `Dashed`, and else thin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    /// Too dark to write on.
    Solid,
    /// A pale fill with an edge. Plain text can be read on it.
    Tint,
    Outline,
    /// Wished for, refused or gone: not there.
    Dashed,
    /// Striped: reserved, throttled or stale. Plain text can be read on it.
    Hatched,
}

impl Default for Room {
    fn default() -> Self {
        Self { width: 960, height: 400 }
    }
}

/// Each starts in a neutral colour: `Shape::rect(0, 0, 80, 20).key("pod").fill(Fill::App).look(Look::Solid)`.
impl Shape {
    fn new(x: i32, y: i32, form: Form, look: Look) -> Self {
        let paint = Paint::Tone(if matches!(form, Form::Text { .. }) { Tone::Plain } else { Tone::Muted });
        Self { key: String::new(), x, y, form, paint, look, spans: Vec::new(), label: String::new(), command: None }
    }

    pub fn rect(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(x, y, Form::Box { width: width.max(0), height: height.max(0) }, Look::Tint)
    }

    pub fn dot(x: i32, y: i32, radius: i32) -> Self {
        Self::new(x, y, Form::Dot { radius }, Look::Solid)
    }

    /// A thin straight line, which glides with its first end.
    pub fn rule(from: (i32, i32), to: (i32, i32)) -> Self {
        let points = vec![(0, 0), (to.0.saturating_sub(from.0), to.1.saturating_sub(from.1))];
        Self::new(from.0, from.1, Form::Line(points), Look::Outline)
    }

    pub fn line(points: Vec<(i32, i32)>) -> Self {
        Self::new(0, 0, Form::Line(points), Look::Solid)
    }

    pub fn area(points: Vec<(i32, i32)>) -> Self {
        Self::new(0, 0, Form::Area(points), Look::Tint)
    }

    pub fn text(x: i32, y: i32, text: impl Into<String>, font: Font) -> Self {
        Self::new(x, y, Form::Text { text: text.into(), anchor: Anchor::Start, font }, Look::Solid)
    }

    pub fn anchor(mut self, to: Anchor) -> Self {
        if let Form::Text { anchor, .. } = &mut self.form {
            *anchor = to;
        }
        self
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        self.paint(Paint::Tone(tone))
    }

    pub fn fill(self, fill: Fill) -> Self {
        self.paint(Paint::Fill(fill))
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn at(mut self, spans: impl IntoIterator<Item = Span>) -> Self {
        self.spans.extend(spans);
        self
    }

    pub fn label(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }

    pub fn command(self, command: Command) -> Self {
        Self { command: Some(command), ..self }
    }
}
