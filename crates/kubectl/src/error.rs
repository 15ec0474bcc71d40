//! Failures, and how kubectl words them.

use std::fmt;

use api::{Reason, Status, quote};

use crate::{Environment, Step};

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
}

/// Returns a plain error, formatted.
macro_rules! fail {
    ($($text:tt)*) => {
        return Err($crate::error::Error::Plain(format!($($text)*)))
    };
}
pub(crate) use fail;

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

/// Success if there are no errors.
pub fn gather(mut errors: Vec<Error>) -> Result {
    if errors.len() > 1 { Err(Error::Many(errors)) } else { errors.pop().map_or(Ok(()), Err) }
}

impl Error {
    /// Exit status 1, with nothing more to say.
    pub fn silent() -> Self {
        Error::Exit(String::new(), 1)
    }

    pub fn is(&self, reason: Reason) -> bool {
        matches!(self, Error::Server(status) if status.reason == reason)
    }

    /// Quotes this error in another, where it loses its `Error from server`.
    pub fn after(self, prefix: &str) -> Self {
        match self {
            Error::NotSimulated(_) | Error::Limit(_) => self,
            _ => Error::Plain(format!("{prefix}{self}")),
        }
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
        ours.unwrap_or(if let Some(Error::Exit(_, status)) = theirs { Step::Exit(status) } else { Step::Exit(1) })
    }

    /// The same text with another exit status.
    pub fn with_status(self, status: i32) -> Self {
        match self {
            Error::NotSimulated(_) | Error::Limit(_) => self,
            _ => Error::Exit(self.alone(), status),
        }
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
        Some((kind, name)) => {
            format!("The {} {} is invalid", if status.about_scale { "Scale" } else { kind.name() }, quote(name))
        }
        None if status.causes.is_empty() => return format!("The request is invalid: {}", status.message),
        None => "The request is invalid".into(),
    };
    let mut seen = std::collections::BTreeSet::new();
    let causes: Vec<String> =
        status.causes.iter().map(ToString::to_string).filter(|cause| seen.insert(cause.clone())).collect();
    match causes.as_slice() {
        [] => head,
        [only] => format!("{head}: {only}\n"),
        _ => format!("{head}: \n* {}", causes.join("\n* ")),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Plain(text) | Error::Exit(text, _) | Error::NotSimulated(text) | Error::Limit(text) => {
                out.write_str(text)
            }
            Error::Server(status) => out.write_str(&status.message),
            Error::Many(errors) => {
                out.write_str(&api::aggregate(&errors.iter().map(Error::to_string).collect::<Vec<_>>()))
            }
        }
    }
}
