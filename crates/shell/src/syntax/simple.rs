//! A simple command: assignments, words and redirections.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cursor::{HereDocument, Parsed, ends_word};
use super::{
    Assignment, Command, Parameter, ParseError, Parser, Part, Redirect, Simple, Word, bare, is_name, is_name_char,
};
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
            let assigns = is_name(name) && (after.starts_with('=') || after.starts_with("+="));
            match simple.words.first().map(|word| bare(word)) {
                None if assigns => {
                    self.rest = after;
                    simple.assignments.push(self.assignment(name)?);
                }
                None if is_name(name) && assigns_item(after) => {
                    return Err(ParseError::NotSimulated("NAME[INDEX]=VALUE"));
                }
                Some(Some("declare" | "local" | "export")) if assigns && after.starts_with("=(") => {
                    return Err(ParseError::NotSimulated("declare NAME=(...)"));
                }
                _ if assigns => simple.words.push(with_homes(self.word()?, name.len() + 1)),
                _ => simple.words.push(self.word()?),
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
            values.push(with_homes(self.word_until(ends_word)?, 0));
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

/// Whether `[index]=` follows a name.
fn assigns_item(after_name: &str) -> bool {
    let word = split_while(after_name, |c| !ends_word(c)).0;
    word.starts_with('[') && (word.contains("]=") || word.contains("]+="))
}

/// In an assignment, `~` is the home directory at the `start` of the value and after each colon.
fn with_homes(word: Word, start: usize) -> Word {
    let (count, mut parts) = (word.len(), Word::new());
    for (index, part) in word.into_iter().enumerate() {
        let Part::Bare(text) = &part else {
            parts.push(part);
            continue;
        };
        let mut from = 0;
        for (at, _) in text.match_indices('~') {
            let opens = index == 0 && at == start || text[..at].ends_with(':');
            let closes = text[at + 1..].chars().next().map_or(index + 1 == count, |next| "/:".contains(next));
            if opens && closes {
                parts.extend([Part::Bare(text[from..at].into()), Parameter::quoted("HOME")]);
                from = at + 1;
            }
        }
        parts.push(Part::Bare(text[from..].into()));
    }
    parts
}
