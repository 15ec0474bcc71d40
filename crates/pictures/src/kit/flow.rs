//! Short phrases one after another, each in its own tone.

use view::{Font, Shape, Tone};

use super::text;

const GAP: i32 = 12;

pub struct Phrase {
    pub text: String,
    pub font: Font,
    pub tone: Tone,
}

impl Phrase {
    pub fn new(text: impl ToString, font: Font, tone: Tone) -> Self {
        Self { text: text.to_string(), font, tone }
    }
}

/// Sets the phrases from `start`, going on at `edges.0` when a line is full. Also gives the last line's middle.
pub fn flow(key: &str, phrases: &[Phrase], start: (i32, i32), edges: (i32, i32)) -> (Vec<Shape>, i32) {
    let (mut shapes, (mut x, mut y)) = (Vec::new(), start);
    for phrase in phrases {
        for line in text::wrap(&phrase.text, phrase.font, edges.1 - edges.0) {
            let width = text::width(&line, phrase.font);
            if x > edges.0 && x + width > edges.1 {
                (x, y) = (edges.0, y + text::LINE);
            }
            shapes.push(Shape::text(x, y, line, phrase.font).tone(phrase.tone).key(format!("{key}:{}", shapes.len())));
            x += width + GAP;
        }
    }
    (shapes, y)
}
