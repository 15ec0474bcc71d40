//! JSON with spans, and with the errors of Go's decoder.

use super::tree::{self, Tree};
use super::{Locate, scalar};
use crate::limits::{self, Limit};
use crate::{Cause, Document, Duplicate, Node, ReadError, Span, Style, Value};

pub(super) const UNFINISHED: &str = "unexpected EOF";

/// Reads the value after `start`, and moves `start` past it.
pub(super) fn next(text: &str, start: &mut usize, locate: Locate) -> Result<Document, ReadError> {
    let mut parser = Parser { text, at: *start, locate, duplicates: Vec::new() };
    let (value, root) = parser.value(0)?;
    *start = parser.at;
    Ok(Document { duplicates: parser.duplicates, ..Document::new(value, root) })
}

pub(super) fn whole(text: &str) -> Result<Value, ReadError> {
    if text.len() > limits::SIZE {
        return Err(ReadError::limit(Limit::Size, 0));
    }
    let mut parser = Parser { text, at: 0, locate: &|span| span, duplicates: Vec::new() };
    match parser.value(0) {
        Ok(_) if parser.skip_space().is_some() => Err(parser.unexpected("after top-level value")),
        Ok((value, _)) => Ok(value),
        Err(error) if error.message == UNFINISHED => {
            Err(ReadError { message: "unexpected end of JSON input".into(), ..error })
        }
        Err(error) => Err(error),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    locate: Locate<'a>,
    duplicates: Vec<Duplicate>,
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, any_of: &[u8]) -> bool {
        let found = self.peek().is_some_and(|byte| any_of.contains(&byte));
        self.at += usize::from(found);
        found
    }

    fn skip_space(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\n' | b'\t' | b'\r') = self.peek() {
            self.at += 1;
        }
        self.peek()
    }

    fn unexpected(&self, context: &str) -> ReadError {
        let Some(byte) = self.peek() else {
            return ReadError::new(Cause::Json, Span::at(self.text.trim_end().len()), UNFINISHED.into());
        };
        let shown = match byte {
            b'"' => "\"".into(),
            0xa1.. => char::from(byte).to_string(),
            _ => byte.escape_ascii().to_string(),
        };
        let span = Span::new(self.at, self.text.ceil_char_boundary(self.at + 1));
        ReadError::new(Cause::Json, span, format!("invalid character '{shown}' {context}"))
    }

    fn span_from(&self, start: usize) -> Span {
        (self.locate)(Span::new(start, self.at))
    }

    fn value(&mut self, depth: usize) -> Result<Tree, ReadError> {
        let first = self.skip_space();
        let start = self.at;
        let value = match first {
            Some(b'{' | b'[') if depth >= limits::DEPTH => return Err(ReadError::limit(Limit::Depth, start)),
            Some(b'{') => return self.object(depth + 1),
            Some(b'[') => return self.array(depth + 1),
            Some(b'"') => return Ok((self.string()?.into(), Node::new(self.span_from(start), Style::Quoted))),
            Some(b't') => self.literal("true", true.into())?,
            Some(b'f') => self.literal("false", false.into())?,
            Some(b'n') => self.literal("null", Value::Null)?,
            Some(b'-' | b'0'..=b'9') => self.number()?,
            _ => return Err(self.unexpected("looking for beginning of value")),
        };
        Ok((value, Node::new(self.span_from(start), Style::Plain)))
    }

    fn expect(&mut self, byte: u8, context: &str) -> Result<(), ReadError> {
        self.skip_space();
        if self.eat(&[byte]) { Ok(()) } else { Err(self.unexpected(context)) }
    }

    fn object(&mut self, depth: usize) -> Result<Tree, ReadError> {
        let (start, mut entries) = (self.at, Vec::new());
        self.at += 1;
        while self.skip_space() != Some(b'}') {
            if !entries.is_empty() {
                self.expect(b',', "after object key:value pair")?;
            }
            if self.skip_space() != Some(b'"') {
                return Err(self.unexpected("looking for beginning of object key string"));
            }
            let key_start = self.at;
            let (name, key) = (self.string()?.into(), Some(self.span_from(key_start)));
            self.expect(b':', "after object key")?;
            let (value, node) = self.value(depth)?;
            entries.push((value, Node { name, key, ..node }));
        }
        self.at += 1;
        Ok(tree::map(entries, self.span_from(start), Style::FlowMap, &mut self.duplicates))
    }

    fn array(&mut self, depth: usize) -> Result<Tree, ReadError> {
        let (start, mut items) = (self.at, Vec::new());
        self.at += 1;
        while self.skip_space() != Some(b']') {
            if !items.is_empty() {
                self.expect(b',', "after array element")?;
            }
            items.push(self.value(depth)?);
        }
        self.at += 1;
        Ok(tree::list(items, self.span_from(start), Style::FlowList))
    }

    fn literal(&mut self, word: &str, value: Value) -> Result<Value, ReadError> {
        match word.bytes().find(|letter| !self.eat(&[*letter])) {
            Some(missing) => Err(self.unexpected(&format!("in literal {word} (expecting '{}')", char::from(missing)))),
            None => Ok(value),
        }
    }

    fn digits(&mut self, context: &str) -> Result<(), ReadError> {
        let start = self.at;
        while self.eat(b"0123456789") {}
        if self.at == start { Err(self.unexpected(context)) } else { Ok(()) }
    }

    fn number(&mut self) -> Result<Value, ReadError> {
        let start = self.at;
        self.eat(b"-");
        if !self.eat(b"0") {
            self.digits("in numeric literal")?;
        }
        if self.eat(b".") {
            self.digits("after decimal point in numeric literal")?;
        }
        if self.eat(b"eE") {
            self.eat(b"+-");
            self.digits("in exponent of numeric literal")?;
        }
        let span = Span::new(start, self.at);
        let word = span.of(self.text);
        let float = || word.parse().ok().filter(|float: &f64| float.is_finite()).map(scalar::number);
        word.parse().ok().map(Value::Int).or_else(float).ok_or_else(|| {
            ReadError::new(
                Cause::BadNumber,
                span,
                format!("json: cannot unmarshal number {word} into Go value of type float64"),
            )
        })
    }

    fn string(&mut self) -> Result<String, ReadError> {
        let mut string = String::new();
        self.at += 1;
        loop {
            let start = self.at;
            while self.peek().is_some_and(|byte| !matches!(byte, b'"' | b'\\' | ..0x20)) {
                self.at += 1;
            }
            string += Span::new(start, self.at).of(self.text);
            if self.eat(b"\"") {
                return Ok(string);
            }
            // Neighbouring escapes are decoded together, since two of them may be one surrogate pair.
            let mut units = Vec::new();
            while self.eat(b"\\") {
                units.push(self.escape()?);
            }
            if units.is_empty() {
                return Err(self.unexpected("in string literal"));
            }
            string += &String::from_utf16_lossy(&units);
        }
    }

    fn escape(&mut self) -> Result<u16, ReadError> {
        if !self.eat(b"u") {
            let known = b"\"\\/bfnrt".iter().zip(b"\"\\/\x08\x0c\n\r\t").find(|(letter, _)| self.eat(&[**letter]));
            return known.map(|(_, meant)| u16::from(*meant)).ok_or_else(|| self.unexpected("in string escape code"));
        }
        (0..4).try_fold(0, |unit, _| {
            let digit = self.peek().and_then(|byte| char::from(byte).to_digit(16));
            let digit = digit.ok_or_else(|| self.unexpected("in \\u hexadecimal character escape"))?;
            self.at += 1;
            Ok(unit << 4 | digit as u16)
        })
    }
}
