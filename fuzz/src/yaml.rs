//! The manifest readers with their scalars, the writers, and the editor's help, which reads broken text too.

use manifest::{Document, Node, ReadError, Span, edit, object, paste, read_json, read_yaml, to_json, to_yaml};

pub fn check(text: &str) {
    for document in manifest::read(text) {
        check_spans(text, &document);
    }
    read_json(text).ok();
    for token in manifest::tokens::tokens(text) {
        assert_inside(text, token.span);
    }

    // Any text can be a string, and is quoted well enough to stay that string.
    let string = object! {"key": text};
    assert_eq!(read_yaml(&to_yaml(&string)).as_ref(), Ok(&string));
    assert_eq!(read_json(&to_json(&string)), Ok(string));

    for document in paste::read(text).documents {
        check_spans(text, &document);
        let fixes: Vec<_> = match &document {
            Ok(document) => assist::hints(text, document).into_iter().filter_map(|hint| hint.fix).collect(),
            Err(error) => assist::repair(text, error).into_iter().collect(),
        };
        for edits in fixes {
            edits.iter().for_each(|edit| assert_inside(text, edit.span));
            edit::apply(text, &edits);
        }
        if let Ok(document) = document {
            to_yaml(&document.value);
        }
    }
    let cursor = text.floor_char_boundary(text.len() * 2 / 3);
    assist::complete(text, cursor);
    assist::hover(text, cursor);
}

fn check_spans(text: &str, document: &Result<Document, ReadError>) {
    match document {
        Ok(document) => check_node(text, &document.root),
        Err(error) => assert_inside(text, error.span),
    }
}

fn check_node(text: &str, node: &Node) {
    assert_inside(text, node.span);
    node.children().iter().for_each(|child| check_node(text, child));
}

fn assert_inside(text: &str, span: Span) {
    assert!(text.get(span.start..span.end).is_some(), "{span:?} is no part of the text");
}
