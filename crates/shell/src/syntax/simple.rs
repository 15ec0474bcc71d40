//! A simple command: assignments, words and redirections.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cursor::{HereDocument, Parsed};
use super::{Assignment, Command, ParseError, Parser, Redirect, Simple, is_name, is_name_char};
use crate::text::split_while;

const REDIRECTS: &[&str] = &["&>>", "&>", "<<<", "<<-", "<<", ">>", ">&", "<&", ">|", ">", "<"];

impl Parser<'_> {
    pub(super) fn simple(&mut self) -> Parsed<Rc<Command>> {
        let (mut simple, start) = (Simple { line: self.line, ..Simple::default() }, self.rest.len());
        loop {
            if self.redirect(&mut simple.redirects)? {
                continue;
            }
            if !self.at_word() {
                return if start == self.rest.len() {
                    Err(self.unexpected())
                } else {
                    Ok(Rc::new(Command::Simple(simple)))
                };
            }
            let (name, after) = split_while(self.rest, is_name_char);
            if simple.words.is_empty() && is_name(name) && (after.starts_with('=') || after.starts_with("+=")) {
                self.rest = after;
                simple.assignments.push(self.assignment(name)?);
            } else {
                simple.words.push(self.word()?);
            }
        }
    }

    fn assignment(&mut self, name: &str) -> Parsed<Assignment> {
        let append = self.eat_any(&["+=", "="]) == Some("+=");
        let (is_array, mut values) = (self.eat("("), Vec::new());
        if is_array {
            while self.newlines().map(|()| !self.eat(")"))? {
                values.push(self.word()?);
            }
        } else {
            values.push(self.word_until(super::cursor::ends_word)?);
        }
        Ok(Assignment { name: name.into(), append, is_array, values })
    }

    pub(super) fn redirect(&mut self, redirects: &mut Vec<Redirect>) -> Parsed<bool> {
        self.blanks();
        let before = self.rest;
        if before.starts_with(">(") {
            return Err(ParseError::NotSimulated(">(...)"));
        }
        let number = self.take_while(|c| c.is_ascii_digit()).parse().ok();
        let operator = if self.rest.starts_with("<(") { None } else { self.eat_any(REDIRECTS) };
        let Some(operator) = operator.filter(|operator| number.is_none() || !operator.starts_with('&')) else {
            self.rest = before;
            return Ok(false);
        };
        let descriptor = number.unwrap_or(usize::from(!operator.starts_with('<')));
        self.blanks();
        let source = self.rest;
        let target = self.word()?;
        if let "<<" | "<<-" = operator {
            let typed = source.strip_suffix(self.rest).unwrap_or("");
            let (end, body) = (typed.replace(['\'', '"', '\\'], ""), Rc::new(OnceCell::new()));
            redirects.push(Redirect { descriptor, operator: "<<", target: body.clone() });
            self.documents.push(HereDocument { quoted: end != typed, end, strip_tabs: operator == "<<-", body });
        } else {
            redirects.push(Redirect::new(descriptor, operator, target));
        }
        Ok(true)
    }
}
