//! What the editor shows for the key under the pointer.

use manifest::{Path, Span, Step, Text};

use crate::outline::{Outline, document_at};

/// What the schema says of the key under the pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Hover {
    pub span: Span,
    pub path: Path,
    /// As `kubectl explain` gives it.
    pub type_name: String,
    pub required: bool,
    pub choices: Vec<Text>,
    /// For [`api::schema::describe`].
    pub key: String,
}

pub fn hover(text: &str, offset: usize) -> Option<Hover> {
    let document = document_at(text, offset);
    let outline = Outline::new(document.of(text));
    let inside = offset.checked_sub(document.start)?;
    let key = outline.items.iter().find(|item| !item.name.is_empty() && item.token.span.touches(inside))?;
    let place = outline.place(key)?;
    let field = place.field?;
    Some(Hover {
        span: Span::new(document.start + key.token.span.start, document.start + key.token.span.end),
        path: place.parent.then(Step::Field(field.name.into())),
        type_name: field.ty.title(),
        required: field.required,
        choices: field.choices().filter(|choice| !choice.is_empty()).map(Text::new_static).collect(),
        key: format!("{}.{}", place.owner.item().id(), field.name),
    })
}
