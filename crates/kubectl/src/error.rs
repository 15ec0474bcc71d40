//! Failures, and how kubectl words them.

use std::fmt;

use api::{Reason, Status, quote};

use crate::{Environment, FileError, Slip, Step};

pub const TIMED_OUT: &str = "timed out waiting for the condition";

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub enum Error {
    /// Printed after `error: `, unless it is one of several.
    Plain(String),
    Server(Box<Status>),
    Many(Vec<Error>),
    /// Printed as it is, with an exit status of its own.
    Exit(String, i32),
    NotSimulated(String),
    Limit(String),
    /// Printed as the error inside it.
    Caused(Box<Slip>, Box<Error>),
}

/// Returns a plain error, formatted.
macro_rules! fail {
    ($($text:tt)*) => {
        return Err($crate::error::Error::Plain(format!($($text)*)))
    };
}
pub(crate) use fail;

/// Returns a plain error, formatted, about something that the command line lacks.
macro_rules! lacks {
    ($line:expr, $($text:tt)*) => {
        return Err($crate::error::Error::Plain(format!($($text)*)).because($line.command.missing()))
    };
}
pub(crate) use lacks;

impl From<String> for Error {
    fn from(message: String) -> Self {
        Error::Plain(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Error::Plain(message.into())
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        match status.reason {
            Reason::NotSimulated => Error::NotSimulated(status.message),
            Reason::Limit => Error::Limit(status.message),
            _ => Error::Server(Box::new(status)),
        }
    }
}

impl From<printers::Error> for Error {
    fn from(error: printers::Error) -> Self {
        match error {
            printers::Error::Go(message) => Error::Plain(message),
            printers::Error::NotSimulated(what) => Error::NotSimulated(what),
            printers::Error::Limit(limit) => Error::Limit(limit),
        }
    }
}

/// Success if there are no errors.
pub fn gather(mut errors: Vec<Error>) -> Result {
    if errors.len() > 1 { Err(Error::Many(errors)) } else { errors.pop().map_or(Ok(()), Err) }
}

impl Error {
    /// Exit status 1, with nothing more to say.
    pub fn silent() -> Self {
        Error::Exit(String::new(), 1)
    }

    /// `LEAD PATH: CAUSE`, about a file.
    pub fn unread(lead: &str, path: &str, cause: FileError) -> Self {
        let error = Error::Plain(format!("{lead} {path}: {cause}"));
        if cause == FileError::NotFound { error.because(Slip::NoFile(path.into())) } else { error }
    }

    pub fn because(self, slip: Slip) -> Self {
        Error::Caused(Box::new(slip), Box::new(self))
    }

    /// The causes that are known.
    fn slips(&self) -> Vec<Slip> {
        match self {
            Error::Caused(slip, _) => vec![Slip::clone(slip)],
            Error::Server(status) if status.reason == Reason::NotFound => {
                Vec::from_iter(status.subject.clone().map(|(kind, name)| Slip::NotFound(kind, name)))
            }
            Error::Many(errors) => errors.iter().flat_map(Error::slips).collect(),
            _ => Vec::new(),
        }
    }

    /// Another error with this one's first cause.
    pub fn reworded(self, reword: impl FnOnce(&Self) -> Self) -> Self {
        match self {
            Error::NotSimulated(_) | Error::Limit(_) => self,
            _ => self.slips().into_iter().take(1).fold(reword(&self), Error::because),
        }
    }

    pub fn is_unknown_type(&self) -> bool {
        matches!(self.slips()[..], [Slip::UnknownType(_)])
    }

    pub fn is(&self, reason: Reason) -> bool {
        matches!(self, Error::Server(status) if status.reason == reason)
    }

    /// Quotes this error in another, where it loses its `Error from server`.
    pub fn after(self, prefix: &str) -> Self {
        self.reworded(|error| Error::Plain(format!("{prefix}{error}")))
    }

    /// Names the file that the object came from, if it came from one.
    pub fn when(self, doing: &str, source: &str) -> Self {
        let prefix = format!("error when {doing} {}: ", quote(source));
        match self {
            _ if source.is_empty() => self,
            Error::Server(mut status) => {
                status.message.insert_str(0, &prefix);
                Error::Server(status)
            }
            other => other.after(&prefix),
        }
    }

    /// Prints it, and says how kubectl ends.
    pub fn report(self, env: &mut dyn Environment) -> Step {
        let mut ours = None;
        let theirs = self.without_ours(&mut ours);
        let text = theirs.as_ref().map(Error::alone).unwrap_or_default();
        env.stderr(&text);
        if !text.is_empty() && !text.ends_with('\n') {
            env.stderr("\n");
        }
        theirs.iter().flat_map(Error::slips).for_each(|slip| env.explain(slip));
        ours.unwrap_or(Step::Exit(theirs.map_or(1, |error| error.status())))
    }

    fn status(&self) -> i32 {
        match self {
            Error::Exit(_, status) => *status,
            Error::Caused(_, error) => error.status(),
            _ => 1,
        }
    }

    /// The same text with another exit status.
    pub fn with_status(self, status: i32) -> Self {
        self.reworded(|error| Error::Exit(error.alone(), status))
    }

    /// Takes out what podlab says in its own voice, and keeps the first of it.
    fn without_ours(self, ours: &mut Option<Step>) -> Option<Error> {
        let step = match self {
            Error::NotSimulated(what) => Step::NotSimulated(what),
            Error::Limit(limit) => Step::Limit(limit),
            Error::Many(errors) => {
                return gather(errors.into_iter().filter_map(|error| error.without_ours(ours)).collect()).err();
            }
            other => return Some(other),
        };
        ours.get_or_insert(step);
        None
    }

    fn alone(&self) -> String {
        match self {
            Error::Plain(message) if !message.starts_with("error: ") => format!("error: {message}"),
            Error::Server(status) if status.reason == Reason::Invalid => invalid(status),
            Error::Many(errors) => errors.iter().map(|error| error.among_others() + "\n").collect(),
            Error::Caused(_, error) => error.alone(),
            other => other.among_others(),
        }
    }

    fn among_others(&self) -> String {
        match self {
            Error::Server(status) if status.reason.name().is_empty() => format!("Error from server: {self}"),
            Error::Server(status) => format!("Error from server ({}): {self}", status.reason.name()),
            other => other.to_string(),
        }
    }
}

fn invalid(status: &Status) -> String {
    let head = match &status.subject {
        Some((kind, name)) => format!("The {} {} is invalid", status.naming.of(*kind), quote(name)),
        None if status.causes.is_empty() => return format!("The request is invalid: {}", status.message),
        None => "The request is invalid".into(),
    };
    let mut seen = std::collections::BTreeSet::new();
    let causes: Vec<String> =
        status.causes.iter().map(ToString::to_string).filter(|cause| seen.insert(cause.clone())).collect();
    match causes.as_slice() {
        [] => head,
        [only] => format!("{head}: {only}\n"),
        _ => format!("{head}: \n* {}\n", causes.join("\n* ")),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Plain(text) | Error::Exit(text, _) | Error::NotSimulated(text) | Error::Limit(text) => {
                out.write_str(text)
            }
            Error::Caused(_, error) => error.fmt(out),
            Error::Server(status) => out.write_str(&status.message),
            Error::Many(errors) => {
                out.write_str(&api::aggregate(&errors.iter().map(Error::to_string).collect::<Vec<_>>()))
            }
        }
    }
}
