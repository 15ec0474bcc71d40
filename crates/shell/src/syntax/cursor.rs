//! The parser's place in the text, its errors, and here-documents.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Part, Word};
use crate::limits::Limit;

pub enum ParseError {
    /// The text ends inside a command, perhaps before this closing character.
    Incomplete(Option<char>),
    /// The text ends before this keyword.
    Unclosed(&'static str),
    Unexpected(String),
    NotSimulated(&'static str),
    Limit(Limit),
}

pub(super) type Parsed<T> = Result<T, ParseError>;

pub(super) struct HereDocument {
    pub end: String,
    pub strip_tabs: bool,
    pub quoted: bool,
    pub body: Rc<OnceCell<Word>>,
}

pub struct Parser<'a> {
    pub rest: &'a str,
    pub line: usize,
    /// No more text will come, so the end closes a here-document.
    pub(super) complete: bool,
    pub(super) depth: usize,
    pub(super) ids: usize,
    pub(super) documents: Vec<HereDocument>,
}

pub(super) fn ends_word(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ';' | '&' | '|' | '<' | '>' | '(' | ')')
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, line: usize, complete: bool) -> Parser<'a> {
        Parser { rest: text, line, complete, depth: 0, ids: 0, documents: Vec::new() }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub(super) fn bump(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next()?;
        self.rest = chars.as_str();
        self.line += usize::from(next == '\n');
        Some(next)
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn eat_any(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        choices.iter().copied().find(|choice| self.eat(choice))
    }

    pub(super) fn take_while(&mut self, keep: fn(char) -> bool) -> &'a str {
        let (taken, rest) = crate::text::split_while(self.rest, keep);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    /// The next run of word characters, for telling keywords.
    pub(super) fn token(&self) -> &'a str {
        crate::text::split_while(self.rest, |c| !ends_word(c)).0
    }

    pub(super) fn keyword(&mut self, keyword: &str) -> bool {
        self.blanks();
        self.rest.strip_prefix(keyword).is_some_and(|rest| rest.chars().next().is_none_or(ends_word))
            && self.eat(keyword)
    }

    pub(super) fn expect(&mut self, keyword: &str) -> Parsed<()> {
        if self.keyword(keyword) || keyword == ")" && self.eat(")") { Ok(()) } else { Err(self.unexpected()) }
    }

    pub(super) fn unexpected(&self) -> ParseError {
        let operator = [";;", "&&", "||", ">>", "<<"].into_iter().find(|operator| self.rest.starts_with(operator));
        ParseError::Unexpected(match (self.peek(), operator) {
            (None, _) => return ParseError::Incomplete(None),
            (_, Some(operator)) => operator.into(),
            (Some('\n'), _) => "newline".into(),
            (Some(c), _) if ends_word(c) => c.into(),
            _ => self.token().into(),
        })
    }

    /// Skips spaces, continuations and a comment.
    pub(super) fn blanks(&mut self) {
        self.take_while(|c| c == ' ' || c == '\t');
        while (self.complete || self.rest.len() > 2) && self.eat("\\\n") {
            self.line += 1;
            self.take_while(|c| c == ' ' || c == '\t');
        }
        if self.peek() == Some('#') {
            self.take_while(|c| c != '\n');
        }
    }

    pub(super) fn newlines(&mut self) -> Parsed<()> {
        while self.newline()? {}
        Ok(())
    }

    /// Passes the end of a line, and the here-documents that follow it.
    pub(super) fn newline(&mut self) -> Parsed<bool> {
        self.blanks();
        if self.peek() != Some('\n') {
            return Ok(false);
        }
        self.bump();
        for document in std::mem::take(&mut self.documents) {
            let text = self.document_text(&document)?;
            let body = match document.quoted {
                true => vec![Part::Quoted(text)],
                false => vec![Part::DoubleQuoted(self.inner(&text, |parser| parser.quoted(None))?)],
            };
            document.body.get_or_init(|| body);
        }
        Ok(true)
    }

    fn document_text(&mut self, document: &HereDocument) -> Parsed<String> {
        let mut text = String::new();
        while !self.rest.is_empty() {
            let line = self.take_while(|c| c != '\n');
            self.bump();
            let line = if document.strip_tabs { line.trim_start_matches('\t') } else { line };
            if line == document.end {
                return Ok(text);
            }
            text.extend([line, "\n"]);
        }
        if self.complete { Ok(text) } else { Err(ParseError::Incomplete(None)) }
    }

    /// Parses text that was cut out of the source.
    pub(super) fn inner<T>(&mut self, text: &str, parse: fn(&mut Parser) -> Parsed<T>) -> Parsed<T> {
        let mut parser = Parser { depth: self.depth, ids: self.ids, ..Parser::new(text, self.line, true) };
        let result = parse(&mut parser);
        self.ids = parser.ids;
        result
    }

    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.depth += 1;
        Limit::Depth.check(self.depth).map_err(ParseError::Limit)?;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    pub(super) fn id(&mut self) -> usize {
        self.ids += 1;
        self.ids
    }
}
