//! From words to a command and its flags.

use api::quote;

use super::table::{Command, Flag, Type};
use super::{Line, suggest};
use crate::Slip;
use crate::error::{Error, Result};

/// pflag's message about a flag, and its cause.
type Problem = (String, Box<Slip>);

/// Go's `strconv.ParseBool`.
pub fn parse_bool(text: &str) -> Option<bool> {
    match text {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Some(true),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Some(false),
        _ => None,
    }
}

/// The place of the first word that is no flag and no flag's value. An unknown flag is taken to want a value.
fn first_operand(command: &'static Command, words: &[String]) -> Option<usize> {
    let mut words = words.iter().enumerate();
    while let Some((at, word)) = words.next() {
        let flag = match word.strip_prefix("--") {
            Some("") => return None,
            _ if word.is_empty() => continue,
            _ if !word.starts_with('-') => return Some(at),
            _ if word.contains('=') => continue,
            Some(name) => command.flag(name),
            None if word.len() == 2 => word.chars().last().and_then(|letter| command.shorthand(letter)),
            None => continue,
        };
        if flag.and_then(Flag::implied).is_none() {
            words.next();
        }
    }
    None
}

/// The deepest command that the words name, and the words without those names.
pub fn find_command(words: &[String]) -> (&'static Command, Vec<String>) {
    let (mut command, mut words) = (Command::root(), words.to_vec());
    while let Some(at) = first_operand(command, &words)
        && let Some(child) = words.get(at).and_then(|word| command.child(word))
    {
        command = child;
        words.remove(at);
    }
    (command, words)
}

impl Line {
    pub fn parse(words: &[String]) -> Result<Line> {
        if let Some((first, topic)) = words.split_first()
            && first == "help"
        {
            return Line::of(find_command(topic).0, &["--help".into()]);
        }
        let (command, rest) = find_command(words);
        if command.path.is_empty()
            && let Some(at) = first_operand(command, &rest)
            && let Some(word) = rest.get(at).filter(|word| *word != "options")
        {
            if let Some(flag) = rest.first().filter(|first| first.starts_with('-')) {
                return Err(Error::Exit(format!("Error: flags cannot be placed before plugin name: {flag}"), 1));
            }
            let message = format!("unknown command {} for \"kubectl\"{}", quote(word), suggest::commands(word));
            return Err(Error::Plain(message).because(command.unknown_verb(word)));
        }
        Line::of(command, &rest)
    }

    /// Parses the words that are left once the command is known.
    pub fn of(command: &'static Command, words: &[String]) -> Result<Line> {
        let mut line = Line { command, args: Vec::new(), dash: None, given: Vec::new() };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let outcome = match (word.strip_prefix("--"), word.strip_prefix('-')) {
                (Some(""), _) => {
                    line.dash = Some(line.args.len());
                    line.args.extend(words.by_ref().cloned());
                    Ok(())
                }
                (Some(long), _) => line.long(long, &mut words),
                (_, Some(letters)) if !letters.is_empty() => line.shorthands(letters, &mut words),
                _ => {
                    line.args.push(word.clone());
                    Ok(())
                }
            };
            outcome.map_err(|(problem, slip)| {
                Error::Plain(format!("{problem}\nSee '{} --help' for usage.", command.title())).because(*slip)
            })?;
        }
        Ok(line)
    }

    fn long(&mut self, text: &str, rest: &mut std::slice::Iter<String>) -> Result<(), Problem> {
        if text.starts_with(['-', '=']) {
            return Err((format!("bad flag syntax: --{text}"), self.command.unknown_flag(format!("--{text}")).into()));
        }
        let (name, attached) = text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
        let flag = self.command.flag(&name.replace('_', "-")).ok_or_else(|| {
            (format!("unknown flag: --{name}"), self.command.unknown_flag(format!("--{name}")).into())
        })?;
        let value = attached.or(flag.implied()).or_else(|| rest.next().map(String::as_str));
        self.set(flag, value.ok_or_else(|| valueless(flag, &format!("--{name}")))?)
    }

    fn shorthands(&mut self, letters: &str, rest: &mut std::slice::Iter<String>) -> Result<(), Problem> {
        let mut left = letters.chars();
        loop {
            let group = left.as_str();
            let Some(letter) = left.next() else { return Ok(()) };
            let flag = self.command.shorthand(letter);
            let flag = flag.ok_or_else(|| {
                let typed = if group == letters { format!("-{group}") } else { format!("-{letter}") };
                (format!("unknown shorthand flag: '{letter}' in -{group}"), self.command.unknown_flag(typed).into())
            })?;
            match (left.as_str().strip_prefix('=').filter(|value| !value.is_empty()), flag.implied()) {
                (Some(value), _) => return self.set(flag, value),
                (None, Some(implied)) => self.set(flag, implied)?,
                _ if !left.as_str().is_empty() => return self.set(flag, left.as_str()),
                _ => {
                    let value = rest.next().ok_or_else(|| valueless(flag, &format!("'{letter}' in -{group}")))?;
                    return self.set(flag, value);
                }
            }
        }
    }

    fn set(&mut self, flag: &'static Flag, value: &str) -> Result<(), Problem> {
        if let Some(problem) = problem_with(flag, value) {
            let short = flag.shorthand.map(|letter| format!("-{letter}, ")).unwrap_or_default();
            let message = format!("invalid argument {} for \"{short}--{}\" flag: {problem}", quote(value), flag.name);
            return Err((
                message,
                Slip::BadFlagValue { flag: flag.name, typed: value.into(), takes: flag.takes }.into(),
            ));
        }
        self.given.push((flag, value.into()));
        Ok(())
    }
}

fn valueless(flag: &Flag, typed: &str) -> Problem {
    (format!("flag needs an argument: {typed}"), Slip::FlagWithoutValue { flag: flag.name }.into())
}

fn problem_with(flag: &Flag, value: &str) -> Option<String> {
    let complaint = |function: &str, why: &str| format!("strconv.{function}: parsing {}: {why}", quote(value));
    match flag.takes {
        Type::Bool => parse_bool(value).is_none().then(|| complaint("ParseBool", "invalid syntax")),
        Type::Int if value.parse::<i128>().is_err() => Some(complaint("ParseInt", "invalid syntax")),
        Type::Int => {
            let is_narrow = matches!(flag.name, "value" | "port" | "min" | "max" | "cpu-percent" | "replicas");
            let fits = if is_narrow { value.parse::<i32>().is_ok() } else { value.parse::<i64>().is_ok() };
            (!fits).then(|| complaint("ParseInt", "value out of range"))
        }
        Type::Duration => api::time::parse_duration(value).err(),
        Type::Text => None,
    }
}
