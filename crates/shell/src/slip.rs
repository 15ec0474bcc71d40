//! The causes of common errors, as values that a front end can explain.

use std::rc::Rc;

use crate::fs;
use crate::run::{Context, Descriptor};

/// Of a directory, so many names are kept to compare a missing one with.
const MOST_NEIGHBOURS: usize = 200;

/// Why an error was printed: a [`Slip`], or a type of one of the host's programs.
pub type Cause = Rc<dyn std::any::Any>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    UnknownCommand {
        name: String,
        is_busybox: bool,
    },
    /// The first part of a path that is not there, as an absolute path, and the names in the directory above it.
    NoFile {
        missing: String,
        neighbours: Vec<String>,
    },
    /// A token that cannot stand where it does.
    Unexpected(String),
    /// The text ended inside a command, perhaps before this closing character or keyword.
    Unfinished(Option<String>),
}

impl Slip {
    /// `None` if the path is there after all.
    pub fn no_file(view: &fs::View, directory: &str, typed: &str) -> Option<Slip> {
        let path = fs::absolute(directory, typed);
        let ends = path.match_indices('/').skip(1).map(|(end, _)| end).chain([path.len()]);
        let missing = ends.filter_map(|end| path.get(..end)).find(|part| view.lstat(part).is_err())?;
        let mut neighbours = view.list(fs::parent(missing)).ok()?;
        neighbours.truncate(MOST_NEIGHBOURS);
        Some(Slip::NoFile { missing: missing.into(), neighbours })
    }
}

impl Context<'_> {
    /// Gives the error that was just written its cause, unless it went to a file or a pipe.
    pub fn explain(&mut self, cause: Cause) {
        if matches!(self.descriptor(2), Descriptor::Output(_)) {
            self.output.explain(cause);
        }
    }

    /// [`Context::explain`], if the error is that this path is not there. If only podlab lacks it, a notice says so.
    pub fn explain_path(&mut self, path: &str, error: fs::Error) {
        if error != fs::Error::NotFound {
            return;
        }
        let directory = self.task.scope.directory.clone();
        let (absolute, in_container) = (fs::absolute(&directory, path), !self.host.files().1.is_empty());
        if fs::is_left_out(&absolute, in_container) {
            self.write(2, crate::Notice::NotSimulated(absolute).line(self.host.language()).as_bytes());
        } else if let Some(slip) = Slip::no_file(&self.view(), &directory, path) {
            self.explain(Rc::new(slip));
        }
    }
}
