//! A shell, a file system and utilities whose processes are plain data.
//!
//! A [`Process`] runs until it exits or has to wait, and can be cloned at that point. All that lies outside it (the
//! clock, files, other programs) comes from a [`Host`], so this crate knows nothing of Kubernetes and cannot reach the
//! real machine.

mod builtins;
mod conversion;
mod expand;
pub mod fs;
mod host;
pub mod limits;
mod notice;
mod pattern;
mod process;
mod run;
mod scope;
mod slip;
mod syntax;
mod text;
mod utilities;

pub use fs::{FileSystem, Mount};
pub use host::{Host, Input, Invocation, Millis, Output, ProgramId, Signal, State, Stream, User, Wait};
pub use notice::{Language, Mangling, Notice};
pub use process::{Flavor, Launch, Process, Surroundings};
pub use slip::{Cause, Slip};
pub use syntax::quote_if_needed;
pub use utilities::{CLEAR_SCREEN, EXTRA_UTILITIES, Utility, command_names, format_time, has_utility, is_real_command};
