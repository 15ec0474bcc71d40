//! A command line, parsed as cobra and pflag parse it.

mod parse;
mod suggest;
mod table;

pub use parse::{find_command, parse_bool};
pub use table::{Command, Flag, Type};

use crate::error::{Error, Result, lacks};
use crate::{Millis, Slip};

/// A flag that the command does not have reads as empty, zero or off, so that verbs can share code.
#[derive(Clone, Debug)]
pub struct Line {
    pub command: &'static Command,
    /// The words that are not flags, those after `--` included.
    pub args: Vec<String>,
    /// How many of them stand before `--`.
    pub dash: Option<usize>,
    given: Vec<(&'static Flag, String)>,
}

impl Line {
    /// Every value given for a flag, in order.
    pub fn repeated(&self, name: &str) -> impl Iterator<Item = &str> {
        self.given.iter().filter(move |(flag, _)| flag.name == name).map(|(_, value)| value.as_str())
    }

    /// Like [`Line::repeated`], with each value split at its commas.
    pub fn list(&self, name: &str) -> Vec<&str> {
        self.repeated(name).filter(|value| !value.is_empty()).flat_map(|value| value.split(',')).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.repeated(name).next().is_some()
    }

    pub fn text(&self, name: &str) -> &str {
        self.repeated(name).last().or_else(|| Some(self.command.flag(name)?.default)).unwrap_or_default()
    }

    pub fn optional(&self, name: &str) -> Option<&str> {
        Some(self.text(name)).filter(|text| !text.is_empty())
    }

    /// A global flag, unless the command has given the name another meaning.
    pub fn global(&self, name: &str) -> &str {
        if self.command.own_flag(name).is_some() { "" } else { self.text(name) }
    }

    pub fn on(&self, name: &str) -> bool {
        parse_bool(self.text(name)).unwrap_or_default()
    }

    pub fn int(&self, name: &str) -> i64 {
        self.text(name).parse().unwrap_or_default()
    }

    pub fn duration(&self, name: &str) -> Millis {
        api::time::parse_duration(self.text(name)).unwrap_or_default()
    }

    pub fn before_dash(&self) -> &[String] {
        self.dash.and_then(|count| self.args.get(..count)).unwrap_or(&self.args)
    }

    pub fn after_dash(&self) -> &[String] {
        self.dash.and_then(|count| self.args.get(count..)).unwrap_or_default()
    }

    pub fn reads_input(&self) -> bool {
        let is_dash = |flag| self.list(flag).contains(&"-");
        let sets_env = self.command.path == "set env" && (is_dash("env") || self.args.iter().any(|arg| arg == "-"));
        is_dash("filename") || sets_env || self.given.iter().any(|(_, value)| value.ends_with("/dev/stdin"))
    }

    /// The command as `--record` writes it.
    pub fn as_recorded(&self) -> String {
        let flags = self.given.iter().map(|(flag, value)| format!("--{}={value}", flag.name));
        [self.command.title()].into_iter().chain(self.args.iter().cloned()).chain(flags).collect::<Vec<_>>().join(" ")
    }

    pub fn usage_error(&self, message: &str) -> Error {
        let (command, usage) = (self.command.title(), self.command.usage);
        let error = Error::Plain(format!("{message}\nSee '{command} -h' for help and examples"));
        error.because(if self.args.is_empty() {
            Slip::Missing { command, usage }
        } else {
            Slip::Usage { command, usage }
        })
    }

    pub fn refuse_args(&self) -> Result {
        match self.args.as_slice() {
            [] => Ok(()),
            args => Err(self.usage_error(&format!("Unexpected args: {}", bracketed(args)))),
        }
    }

    pub fn require_files(&self) -> Result {
        if !self.has("filename") {
            lacks!(self, "must specify one of -f and -k");
        }
        Ok(())
    }

    pub fn not_simulated(&self, detail: &str) -> Error {
        Error::NotSimulated(format!("{} {detail}", self.command.title()).trim_end().to_owned())
    }
}

/// Words as Go prints a slice of them.
pub fn bracketed<T: AsRef<str>>(words: &[T]) -> String {
    format!("[{}]", words.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" "))
}
