//! Turns words into arguments.
//!
//! A command substitution may sleep, and this code keeps no state of its own. So it halts at one, and the command is
//! expanded again once the result is known. Whatever must not happen twice is remembered in [`Results`].

pub mod arithmetic;
mod braces;
mod fields;
mod parameter;

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::Host;
use crate::fs::View;
use crate::limits::Limit;
use crate::pattern::has_wildcard;
use crate::scope::Scope;
use crate::syntax::{Command, Part, PartId, Word, bare};
use fields::{Field, Fields, matching_paths};

pub type Results = BTreeMap<PartId, String>;

/// Why an expansion did not finish.
pub enum Halt {
    Substitute {
        id: PartId,
        command: Rc<Command>,
        as_file: bool,
    },
    Error(String),
    /// An error that ends a script.
    Fatal(String),
    NotSimulated(&'static str),
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Halt {
        Halt::Limit(limit)
    }
}

pub struct Expander<'a> {
    pub scope: &'a mut Scope,
    pub host: &'a mut dyn Host,
    pub results: &'a mut Results,
    /// Bytes produced, which count against the budget of steps.
    pub work: &'a mut usize,
}

impl Expander<'_> {
    /// Expands braces and substitutions, splits, and matches file names.
    pub fn arguments(&mut self, words: &[Word]) -> Result<Vec<String>, Halt> {
        let separators = Some(self.scope.get("IFS").unwrap_or(" \t\n").into());
        let mut fields = Fields { separators, ..Fields::default() };
        let declares = matches!(
            words.first().and_then(|word| bare(word)),
            Some("export" | "local" | "declare" | "readonly" | "alias")
        );
        for word in words {
            if declares && matches!(word.first(), Some(Part::Bare(text)) if text.contains('=')) {
                fields.push(&self.text(word)?, true)?;
                fields.finish()?;
                continue;
            }
            let several = if self.scope.is_busybox() { None } else { braces::expand(word)? };
            for word in several.as_deref().unwrap_or(std::slice::from_ref(word)) {
                self.parts(word, false, false, &mut fields)?;
                fields.finish()?;
            }
        }
        *self.work += fields.size + 16 * fields.done.len();
        let mut arguments = Vec::new();
        for Field { text, pattern } in fields.done {
            let before = arguments.len();
            if has_wildcard(&pattern) && !self.scope.option('f') {
                arguments
                    .extend(matching_paths(&View::of(self.host, &self.scope.directory, self.scope.user), &pattern)?);
            }
            if arguments.len() == before {
                arguments.push(text);
            }
            Limit::Words.check(arguments.len())?;
        }
        Ok(arguments)
    }

    fn whole(&mut self, word: &[Part]) -> Result<Field, Halt> {
        let mut fields = Fields::default();
        self.parts(word, false, false, &mut fields)?;
        *self.work += fields.size;
        Ok(fields.current.unwrap_or_default())
    }

    /// One string, without splitting.
    pub fn text(&mut self, word: &[Part]) -> Result<String, Halt> {
        Ok(self.whole(word)?.text)
    }

    /// A pattern in which quoted characters stand for themselves.
    pub fn pattern(&mut self, word: &[Part]) -> Result<String, Halt> {
        Ok(self.whole(word)?.pattern)
    }

    /// `operand` is for the word in `${name:-word}`, whose bare text is split too.
    fn parts(&mut self, word: &[Part], quoted: bool, operand: bool, fields: &mut Fields) -> Result<(), Halt> {
        for (index, part) in word.iter().enumerate() {
            match part {
                Part::Bare(text) if operand => fields.push_split(text, quoted)?,
                Part::Bare(text) => {
                    match text.strip_prefix('~').filter(|rest| index == 0 && (rest.is_empty() || rest.starts_with('/')))
                    {
                        Some(rest) => fields.push(&[self.scope.get("HOME").unwrap_or("/"), rest].concat(), false)?,
                        None => fields.push(text, quoted)?,
                    }
                }
                Part::Quoted(text) => fields.push(text, true)?,
                Part::DoubleQuoted(parts) if parts.is_empty() => fields.push("", true)?,
                Part::DoubleQuoted(parts) => self.parts(parts, true, false, fields)?,
                Part::Parameter(parameter) => {
                    if quoted && !parameter.operator.is_empty() && parameter.name != "@" {
                        fields.push("", true)?;
                    }
                    self.parameter(parameter, quoted, fields)?;
                }
                Part::Command(id, command) | Part::Process(id, command) => match self.results.get(id) {
                    Some(result) => fields.push_split(result, quoted)?,
                    None => {
                        return Err(Halt::Substitute {
                            id: *id,
                            command: command.clone(),
                            as_file: matches!(part, Part::Process(..)),
                        });
                    }
                },
                Part::Arithmetic(id, expression) => {
                    if !self.results.contains_key(id) {
                        let value = arithmetic::evaluate(&self.text(expression)?, self.scope)?;
                        self.results.insert(*id, value.to_string());
                    }
                    fields.push(self.results.get(id).map_or("", String::as_str), true)?;
                }
            }
        }
        Ok(())
    }
}
