//! Words: quotes and the expansions that start with `$`.

use std::rc::Rc;

use super::cursor::{Parsed, ends_word};
use super::{Parameter, ParseError, Parser, Part, Word, is_name_char};
use crate::text;

const OPERATORS: &[&str] = &[
    ":-", ":=", ":+", ":?", "-", "=", "+", "?", "##", "#", "%%", "%", "//", "/#", "/%", "/", "^^", "^", ",,", ",", ":",
];

fn push(word: &mut Word, c: char, quoted: bool) {
    match (word.last_mut(), quoted) {
        (Some(Part::Bare(text)), false) | (Some(Part::Quoted(text)), true) => text.push(c),
        (_, false) => word.push(Part::Bare(c.into())),
        (_, true) => word.push(Part::Quoted(c.into())),
    }
}

impl Parser<'_> {
    /// A word that must be there.
    pub(super) fn word(&mut self) -> Parsed<Word> {
        self.blanks();
        if self.eat("<(") {
            return Ok(vec![Part::Process(self.id(), self.parenthesized()?)]);
        }
        let word = self.word_until(ends_word)?;
        if word.is_empty() { Err(self.unexpected()) } else { Ok(word) }
    }

    pub(super) fn at_word(&mut self) -> bool {
        self.blanks();
        self.peek().is_some_and(|c| !ends_word(c)) || self.rest.starts_with("<(")
    }

    pub(super) fn word_until(&mut self, stop: fn(char) -> bool) -> Parsed<Word> {
        let mut word = Word::new();
        while let Some(c) = self.peek().filter(|c| !stop(*c)) {
            self.bump();
            match c {
                '\\' => match self.bump() {
                    Some('\n') if self.rest.is_empty() && !self.complete => return Err(ParseError::Incomplete(None)),
                    Some('\n') => {}
                    next => push(&mut word, next.unwrap_or('\\'), true),
                },
                '\'' => {
                    word.push(Part::Quoted(self.take_while(|c| c != '\'').into()));
                    self.close('\'')?;
                }
                '"' => word.push(Part::DoubleQuoted(self.quoted(Some('"'))?)),
                '$' if self.eat("'") => {
                    word.push(Part::Quoted(text::lossy(&text::unescape(&self.raw('\'')?, false).0)))
                }
                '$' | '`' => word.push(self.expansion(c)?),
                _ => push(&mut word, c, false),
            }
        }
        Ok(word)
    }

    fn close(&mut self, end: char) -> Parsed<()> {
        match self.peek() {
            None => Err(ParseError::Incomplete(Some(end))),
            _ if self.eat(end.encode_utf8(&mut [0; 4])) => Ok(()),
            _ => Err(self.unexpected()),
        }
    }

    /// The text up to an `end` that no backslash hides.
    fn raw(&mut self, end: char) -> Parsed<String> {
        let mut text = String::new();
        loop {
            match self.bump().ok_or(ParseError::Incomplete(Some(end)))? {
                c if c == end => return Ok(text),
                '\\' => text.extend(['\\'].into_iter().chain(self.bump())),
                c => text.push(c),
            }
        }
    }

    /// The inside of double quotes or, without an `end`, of a here-document.
    pub(super) fn quoted(&mut self, end: Option<char>) -> Parsed<Word> {
        let mut word = Word::new();
        loop {
            match self.bump() {
                c if c == end => return Ok(word),
                None => return Err(ParseError::Incomplete(end)),
                Some('\\') => {
                    match self.peek().filter(|c| "$`\\\n".contains(*c) || Some(*c) == end).and_then(|_| self.bump()) {
                        Some('\n') => {}
                        escaped => push(&mut word, escaped.unwrap_or('\\'), true),
                    }
                }
                Some(c @ ('$' | '`')) => word.push(self.expansion(c)?),
                Some(c) => push(&mut word, c, true),
            }
        }
    }

    fn expansion(&mut self, opener: char) -> Parsed<Part> {
        let id = self.id();
        if opener == '`' {
            let source = self.raw('`')?.replace("\\`", "`").replace("\\$", "$").replace("\\\\", "\\");
            return Ok(Part::Command(id, self.inner(&source, |parser| parser.list())?));
        }
        if self.eat("((") {
            return Ok(Part::Arithmetic(id, self.arithmetic("))")?));
        }
        if self.eat("(") {
            return Ok(Part::Command(id, self.parenthesized()?));
        }
        if self.eat("{") {
            return Ok(Part::Parameter(Rc::new(self.nested(|parser| parser.braced(id))?)));
        }
        let name = match self.peek() {
            Some(c) if c.is_ascii_digit() || "?$!#@*-".contains(c) => self.bump().into_iter().collect(),
            Some(c) if is_name_char(c) => self.take_while(is_name_char).into(),
            _ => return Ok(Part::Bare("$".into())),
        };
        Ok(Part::Parameter(Rc::new(Parameter { id, name, ..Parameter::default() })))
    }

    fn parenthesized(&mut self) -> Parsed<Rc<super::Command>> {
        let command = self.list()?;
        self.close(')')?;
        Ok(command)
    }

    fn braced(&mut self, id: usize) -> Parsed<Parameter> {
        let mut parameter = Parameter { id, ..Parameter::default() };
        if self.rest.chars().nth(1) != Some('}') {
            parameter.prefix = self.eat_any(&["#", "!"]).unwrap_or("");
        }
        parameter.name =
            self.eat_any(&["?", "$", "!", "#", "@", "*"]).unwrap_or_else(|| self.take_while(is_name_char)).into();
        if self.eat("[") {
            parameter.index = Some(self.word_until(|c| c == ']')?);
            self.close(']')?;
        }
        parameter.operator = self.eat_any(OPERATORS).unwrap_or("");
        let (stop, separator): (fn(char) -> bool, _) = match parameter.operator {
            ":" => (|c| c == '}' || c == ':', ":"),
            operator if operator.starts_with('/') => (|c| c == '}' || c == '/', "/"),
            _ => (|c| c == '}', "\0"),
        };
        parameter.first = self.word_until(stop)?;
        if self.eat(separator) {
            parameter.second = Some(self.word_until(|c| c == '}')?);
        }
        self.close('}')?;
        Ok(parameter)
    }

    /// An arithmetic expression, up to an `end` outside its own parentheses.
    pub(super) fn arithmetic(&mut self, end: &str) -> Parsed<Word> {
        self.nested(|parser| {
            let (mut word, mut open) = (Word::new(), 0);
            while open > 0 || !parser.eat(end) {
                match parser.bump().ok_or(ParseError::Incomplete(Some(')')))? {
                    c @ ('$' | '`') => word.push(parser.expansion(c)?),
                    '"' => {}
                    c => {
                        open += i32::from(c == '(') - i32::from(c == ')');
                        push(&mut word, c, true);
                    }
                }
            }
            Ok(word)
        })
    }
}
