//! Reads a template.

use manifest::Value;

use super::{Node, Operand, Pipeline, functions};
use crate::error::{DEPTH, Error};
use crate::go::unquote;

fn error(why: &str) -> Error {
    Error::Go(format!("template: output:1: {why}"))
}

pub(super) fn template(text: &str) -> Result<Vec<Node>, Error> {
    match (Parser { rest: text, depth: 0 }).nodes()? {
        (nodes, "") => Ok(nodes),
        (_, closer) => Err(error(&format!("unexpected {{{{{closer}}}}}"))),
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn peek_word(&self) -> &'a str {
        let rest = self.rest.trim_start();
        rest.split(|character: char| !character.is_alphanumeric() && character != '_').next().unwrap_or_default()
    }

    fn word(&mut self) -> &'a str {
        let word = self
            .rest
            .split(|character: char| !character.is_alphanumeric() && character != '_')
            .next()
            .unwrap_or_default();
        self.rest = &self.rest[word.len()..];
        word
    }

    fn descend(&mut self) -> Result<(), Error> {
        self.depth += 1;
        DEPTH.check(self.depth)
    }

    fn close_action(&mut self) -> Result<(), Error> {
        if self.eat("-}}") {
            self.rest = self.rest.trim_start();
        } else if !self.eat("}}") {
            return Err(error("unclosed action"));
        }
        Ok(())
    }

    /// Up to an `end` or `else`, which is returned with its action still open.
    fn nodes(&mut self) -> Result<(Vec<Node>, &'a str), Error> {
        let mut nodes = Vec::new();
        while let Some((text, action)) = self.rest.split_once("{{") {
            let trimmed = action.strip_prefix("- ");
            nodes.push(Node::Text(if trimmed.is_some() { text.trim_end() } else { text }.to_owned()));
            self.rest = trimmed.unwrap_or(action).trim_start();
            match self.peek_word() {
                "end" | "else" => return Ok((nodes, self.word())),
                "range" | "if" | "with" => nodes.push(self.block()?),
                word @ ("define" | "template" | "block" | "break" | "continue") => {
                    return Err(Error::NotSimulated(format!("go-template {{{{{word}}}}}")));
                }
                _ if self.eat("/*") => {
                    self.rest = self.rest.split_once("*/").ok_or_else(|| error("unclosed comment"))?.1;
                    self.close_action()?;
                }
                _ => {
                    nodes.push(Node::Print(self.pipeline()?));
                    self.close_action()?;
                }
            }
        }
        nodes.push(Node::Text(std::mem::take(&mut self.rest).to_owned()));
        Ok((nodes, ""))
    }

    fn block(&mut self) -> Result<Node, Error> {
        self.descend()?;
        self.rest = self.rest.trim_start();
        let (keyword, pipeline) = (self.word().to_owned(), self.pipeline()?);
        self.close_action()?;
        let (body, mut closer) = self.nodes()?;
        let mut otherwise = Vec::new();
        if closer == "else" && matches!(self.peek_word(), "if" | "with") {
            otherwise.push(self.block()?);
        } else {
            if closer == "else" {
                self.close_action()?;
                (otherwise, closer) = self.nodes()?;
            }
            if closer != "end" {
                return Err(error("unexpected EOF"));
            }
            self.close_action()?;
        }
        self.depth -= 1;
        Ok(Node::Block { keyword, pipeline, body, otherwise })
    }

    fn pipeline(&mut self) -> Result<Pipeline, Error> {
        let (mut pipeline, start) = (Pipeline::default(), self.rest);
        while self.eat("$") {
            pipeline.declares.push(format!("${}", self.word()));
            if !self.eat(",") {
                break;
            }
        }
        pipeline.assigns = self.eat("=");
        if !pipeline.assigns && !self.eat(":=") {
            (pipeline, self.rest) = (Pipeline::default(), start);
        }
        loop {
            let mut command = Vec::new();
            while let Some(operand) = self.operand()? {
                command.push(operand);
            }
            if command.is_empty() {
                return Err(error(if self.rest.is_empty() { "unclosed action" } else { "missing value for command" }));
            }
            pipeline.commands.push(command);
            if !self.eat("|") {
                return Ok(pipeline);
            }
        }
    }

    fn fields(&mut self) -> Result<Vec<String>, Error> {
        let mut fields = Vec::new();
        while let Some(rest) = self.rest.strip_prefix('.') {
            self.rest = rest;
            fields.extend(Some(self.word().to_owned()).filter(|field| !field.is_empty()));
        }
        match self.rest.chars().next().filter(|next| !next.is_whitespace() && !"|)}".contains(*next)) {
            Some(bad) => Err(error(&format!("bad character U+{:04X} '{bad}'", u32::from(bad)))),
            None => Ok(fields),
        }
    }

    fn string(&mut self, quote: char) -> Result<Value, Error> {
        let mut escaped = false;
        let end = self.rest.char_indices().skip(1).find(|(_, character)| {
            let ends = !escaped && *character == quote;
            escaped = !escaped && *character == '\\' && quote == '"';
            ends
        });
        let end = end.ok_or_else(|| error("unterminated quoted string"))?.0;
        let inner = &self.rest[1..end];
        self.rest = &self.rest[end + 1..];
        if quote == '`' {
            Ok(inner.into())
        } else {
            unquote(inner).map(Value::from).ok_or_else(|| error("invalid syntax"))
        }
    }

    fn operand(&mut self) -> Result<Option<Operand>, Error> {
        self.rest = self.rest.trim_start();
        Ok(Some(match self.rest.chars().next() {
            Some('.') => Operand::Field(String::new(), self.fields()?),
            Some(quote @ ('"' | '`')) => Operand::Constant(self.string(quote)?),
            _ if self.eat("$") => Operand::Field(format!("${}", self.word()), self.fields()?),
            _ if self.eat("(") => {
                self.descend()?;
                let inner = self.pipeline()?;
                self.depth -= 1;
                if !self.eat(")") {
                    return Err(error("unclosed left paren"));
                }
                Operand::Group(inner, self.fields()?)
            }
            _ => match self.word() {
                "" => return Ok(None),
                "nil" => Operand::Constant(Value::Null),
                word @ ("true" | "false") => Operand::Constant((word == "true").into()),
                word if functions::NAMES.contains(&word) => Operand::Function(word.to_owned()),
                word @ ("call" | "html" | "js" | "slice" | "urlquery") => {
                    return Err(Error::NotSimulated(format!("go-template {word}")));
                }
                word => Operand::Constant(Value::Int(
                    word.parse().map_err(|_| error(&format!("function \"{word}\" not defined")))?,
                )),
            },
        }))
    }
}
