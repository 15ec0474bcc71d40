//! Reads a JSONPath template.

use manifest::Value;

use super::{Part, Step};
use crate::error::{DEPTH, Error};
use crate::go::unquote;

pub(super) fn template(text: &str) -> Result<Vec<Part>, Error> {
    let mut open: Vec<(Vec<Step>, Vec<Part>)> = Vec::new();
    let mut parts = Vec::new();
    let close = |(over, mut outer): (Vec<Step>, Vec<Part>), parts: &mut Vec<Part>| {
        outer.push(Part::Range(over, std::mem::take(parts)));
        *parts = outer;
    };
    let mut rest = text;
    while !rest.is_empty() {
        let Some(action) = rest.strip_prefix('{') else {
            let (literal, tail) = rest.split_at(rest.find('{').unwrap_or(rest.len()));
            parts.push(Part::Print(vec![Step::Constant(literal.into())]));
            rest = tail;
            continue;
        };
        let mut cursor = Cursor { rest: action, depth: 0 };
        let steps = cursor.steps()?;
        rest = cursor.rest.strip_prefix('}').ok_or("unclosed action")?;
        match steps.split_first() {
            Some((Step::Word(word), over)) if word == "range" => open.push((over.to_vec(), std::mem::take(&mut parts))),
            Some((Step::Word(word), _)) if word == "end" && !open.is_empty() => {
                open.pop().into_iter().for_each(|range| close(range, &mut parts))
            }
            _ => parts.push(Part::Print(steps)),
        }
        DEPTH.check(open.len())?;
    }
    // A range that is never ended runs to the end of the template.
    open.into_iter().rev().for_each(|range| close(range, &mut parts));
    Ok(parts)
}

struct Cursor<'a> {
    rest: &'a str,
    depth: usize,
}

fn ends_name(character: char) -> bool {
    character.is_whitespace() || ".,[]$@{}".contains(character)
}

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, stop: &dyn Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    /// Up to the closing brace, or the end.
    fn steps(&mut self) -> Result<Vec<Step>, Error> {
        let mut steps = Vec::new();
        while let Some(next) = self.rest.chars().next().filter(|next| *next != '}') {
            match next {
                '\n' | '\r' => return Err("unclosed action".into()),
                ' ' | '@' | '$' => drop(self.take(1)),
                '[' if self.rest.starts_with("[?(") => steps.push(self.filter()?),
                '[' => steps.extend(self.subscript()?),
                '.' if self.rest.starts_with("..") => {
                    if matches!(steps.last(), Some(Step::Descend)) {
                        return Err("invalid multiple recursive descent".into());
                    }
                    self.take(2);
                    steps.push(Step::Descend);
                    if self.rest.starts_with(|first: char| first == '_' || first.is_alphanumeric()) {
                        steps.push(self.field());
                    }
                }
                '.' => {
                    self.take(1);
                    steps.push(self.field());
                }
                '"' | '\'' => steps.push(Step::Constant(self.quoted(next)?.into())),
                '+' | '-' | '0'..='9' => steps.push(Step::Constant(self.number()?)),
                _ if next == '_' || next.is_alphanumeric() => steps.push(match self.take_until(&ends_name) {
                    word @ ("true" | "false") => Step::Constant((word == "true").into()),
                    word => Step::Word(word.to_owned()),
                }),
                _ => return Err(format!("unrecognized character in action: U+{:04X} '{next}'", u32::from(next)).into()),
            }
        }
        Ok(steps)
    }

    fn nested(&self, text: &str) -> Result<Vec<Step>, Error> {
        DEPTH.check(self.depth + 1)?;
        Cursor { rest: text, depth: self.depth + 1 }.steps()
    }

    fn field(&mut self) -> Step {
        let mut escaped = false;
        let end = self.rest.char_indices().find(|(_, character)| {
            let ends = !escaped && ends_name(*character);
            escaped = !escaped && *character == '\\';
            ends
        });
        match self.take(end.map_or(self.rest.len(), |(at, _)| at)) {
            "*" => Step::Wildcard,
            name => Step::Field(name.replace('\\', "")),
        }
    }

    fn quoted(&mut self, quote: char) -> Result<String, String> {
        let closes = |(at, _): &(usize, &str)| *at > 0 && !self.rest[..*at].ends_with('\\');
        let end =
            self.rest.match_indices(quote).find(closes).map(|(at, _)| at).filter(|at| !self.rest[..*at].contains('\n'));
        let literal = self.take(end.ok_or("unterminated quoted string")? + 1);
        unquote(&literal[1..literal.len() - 1]).ok_or_else(|| format!("unquote string {literal} error invalid syntax"))
    }

    fn number(&mut self) -> Result<Value, String> {
        let text =
            [self.take(1), self.take_until(&|character| character != '.' && !character.is_ascii_digit())].concat();
        text.parse()
            .map(Value::Int)
            .or_else(|_| text.parse().map(Value::Float))
            .map_err(|_| format!("cannot parse number {text}"))
    }

    fn subscript(&mut self) -> Result<Vec<Step>, Error> {
        let inner = &self.take_until(&|character| character == ']' || character == '\n')[1..];
        self.rest = self.rest.strip_prefix(']').ok_or("unterminated array")?;
        if inner.contains(',') {
            let branches = inner.split(',').map(|branch| self.nested(&format!("[{}]", branch.trim())));
            return Ok(vec![Step::Union(branches.collect::<Result<_, _>>()?)]);
        }
        // A quoted key is read as a path, so its dots still have to be escaped.
        if let Some(key) = inner.strip_prefix('\'').and_then(|key| key.strip_suffix('\'')) {
            return self.nested(&format!(".{key}"));
        }
        let invalid = || format!("invalid array index {inner}");
        let bound = |text: &str| {
            if text.is_empty() {
                Ok(None)
            } else {
                text.parse::<i32>().map(|number| Some(number.into())).map_err(|_| invalid())
            }
        };
        let bounds =
            if inner == "*" { vec![None, None] } else { inner.split(':').map(bound).collect::<Result<_, _>>()? };
        Ok(vec![match bounds[..] {
            [index] => Step::Index(index.unwrap_or(0)),
            [start, end] => Step::Slice { start, end, stride: None },
            [start, end, stride] => Step::Slice { start, end, stride },
            _ => return Err(invalid().into()),
        }])
    }

    fn filter(&mut self) -> Result<Step, Error> {
        self.take("[?(".len());
        let mut quote = None;
        let end = self.rest.char_indices().find(|(_, character)| {
            if matches!(character, '"' | '\'') && quote.is_none_or(|open| open == *character) {
                quote = quote.xor(Some(*character));
            }
            *character == ')' && quote.is_none()
        });
        let condition = self.take(end.ok_or("unterminated filter")?.0);
        self.rest = self.rest.strip_prefix(")]").ok_or("unclosed array expect ]")?;
        let is_operator = |character| "!<>=".contains(character);
        let (left, rest) = condition.split_at(condition.find(is_operator).unwrap_or(condition.len()));
        let (operator, right) = rest.split_at(rest.find(|character| !is_operator(character)).unwrap_or(rest.len()));
        Ok(Step::Filter { left: self.nested(left)?, operator: operator.to_owned(), right: self.nested(right)? })
    }
}
