//! The causes of common errors, as values that a front end can explain.

use api::Kind;

/// Why kubectl refused a command line. `command` is as in `kubectl create secret`.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// `known` holds the commands that could have followed `command`.
    UnknownVerb {
        command: String,
        typed: String,
        known: Vec<&'static str>,
    },
    /// `typed` has its dashes, and `known` holds the command's long flags without them.
    UnknownFlag {
        command: String,
        typed: String,
        known: Vec<&'static str>,
        runs_a_program: bool,
    },
    FlagWithoutValue {
        flag: &'static str,
    },
    BadFlagValue {
        flag: &'static str,
        typed: String,
        takes: crate::FlagType,
    },
    /// Something that the command needs is missing.
    Missing {
        command: String,
        usage: &'static str,
    },
    /// The arguments do not fit the command in some other way.
    Usage {
        command: String,
        usage: &'static str,
    },
    UnknownType(String),
    /// A manifest's `kind` and `apiVersion`, which match no type.
    UnknownKind {
        kind: String,
        version: String,
    },
    NoFile(String),
    Unreadable(manifest::Cause, usize),
    NotFound(Kind, String),
}
