//! A file system that is cheap to clone, and the view that a process has of it.
//!
//! A machine has one [`FileSystem`]. A container is a list of [`Mount`]s into it, the first for `/`, so two containers
//! share a volume by mounting the same directory.

mod left_out;
mod node;
mod path;
mod tree;
mod view;

pub(crate) use left_out::is_left_out;
pub use node::{Content, Device, Node};
pub use path::{absolute, base_name, join, parent};
pub use tree::FileSystem;
pub use view::{Mount, View};

use crate::limits::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotFound,
    NotADirectory,
    IsADirectory,
    Exists,
    NotEmpty,
    ReadOnly,
    Denied,
    Busy,
    Loop,
    Limit(Limit),
}

impl Error {
    /// The C library's words.
    pub fn message(self) -> String {
        match self {
            Error::NotFound => "No such file or directory",
            Error::NotADirectory => "Not a directory",
            Error::IsADirectory => "Is a directory",
            Error::Exists => "File exists",
            Error::NotEmpty => "Directory not empty",
            Error::ReadOnly => "Read-only file system",
            Error::Denied => "Permission denied",
            Error::Busy => "Device or resource busy",
            Error::Loop => "Too many levels of symbolic links",
            Error::Limit(limit) => return crate::Notice::Limit(limit).line(crate::Language::English).trim_end().into(),
        }
        .into()
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Error {
        Error::Limit(limit)
    }
}
