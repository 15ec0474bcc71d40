//! What the colours and patterns of a drawing mean.

use view::{Font, Form, Shape, Tone};

use super::text;

const ROW: i32 = 18;
const SWATCH: i32 = 14;

/// A box for a legend, to be given a paint and a look.
pub fn swatch() -> Shape {
    Shape::rect(0, 0, 0, 0)
}

/// Entries in rows from `top`, and the `y` below them. Each sample is any shape of the kind that it explains: only
/// its sort of form, its paint and its look are used.
pub fn legend(entries: Vec<(Shape, String)>, top: i32, width: i32) -> (Vec<Shape>, i32) {
    let (mut shapes, mut x, mut y) = (Vec::new(), 0, top + ROW / 2);
    for (sample, name) in entries {
        let name = text::fit(&name, Font::Small, width - SWATCH - 6);
        let length = SWATCH + 6 + text::width(&name, Font::Small);
        if x > 0 && x + length > width {
            (x, y) = (0, y + ROW);
        }
        let drawn = match sample.form {
            Form::Box { .. } | Form::Area(_) => Shape::rect(x, y - 5, SWATCH, 10),
            Form::Dot { .. } => Shape::dot(x + SWATCH / 2, y, 4),
            Form::Line(_) => Shape::rule((x, y), (x + SWATCH, y)),
            Form::Text { .. } => Shape { x: x + SWATCH / 2, y, ..sample.clone() }.anchor(view::Anchor::Middle),
        };
        shapes.push(drawn.paint(sample.paint).look(sample.look));
        shapes.push(Shape::text(x + SWATCH + 6, y, name, Font::Small).tone(Tone::Muted));
        x += length + 14;
    }
    (shapes, y + ROW / 2)
}
