//! Completion and hover, in the editor's units and the reader's language.

use view::{Completion, Completions, Hover, Piece, Sentence, Style};

use crate::scene::Scene;
use crate::words::{join, names};

pub(crate) fn complete(scene: &Scene, text: &str, offset: u32) -> Completions {
    let found = assist::complete(text, scene.offset(offset));
    let item = |item: assist::Completion| {
        let detail = if item.required {
            say!(scene.words, "editor-required", what = item.detail.to_string()).to_string()
        } else {
            item.detail.to_string()
        };
        Completion { label: item.label.to_string(), insert: item.insert.to_string(), detail }
    };
    Completions { from: scene.locate(0, found.span).from, items: found.items.into_iter().map(item).collect() }
}

pub(crate) fn hover(scene: &Scene, text: &str, offset: u32, descriptions: Option<&str>) -> Option<Hover> {
    let (words, found) = (scene.words, assist::hover(text, scene.offset(offset))?);
    let kind = if found.required {
        say!(words, "editor-required", what = found.type_name.to_string())
    } else {
        Piece::code(found.type_name.to_string()).into()
    };
    let mut paragraphs = vec![join(vec![Piece::new(found.path.to_string(), Style::Strong).into(), kind], " ")];
    let description = descriptions.and_then(|descriptions| api::schema::describe(descriptions, &found.key));
    paragraphs.extend(description.map(|text| Sentence::from(Piece::text(text))));
    paragraphs
        .extend((!found.choices.is_empty()).then(|| say!(words, "editor-choices", choices = names(&found.choices))));
    Some(Hover { span: scene.locate(0, found.span), paragraphs })
}
