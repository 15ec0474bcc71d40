//! A shell wired to kubectl and to the cluster's machines.
//!
//! The user is root on the control-plane machine, whose disk is part of the cluster. [`Terminal`] is the interactive
//! side, and [`run_script`] the same shell without a person.

mod completion;
mod editor;
mod interactive;
mod kubectl_environment;
mod kubectl_run;
mod login;
mod machine;
mod pasted;
mod script;
mod ssh;
mod tools;

pub use completion::Completion;
pub use editor::EditorRequest;
pub use interactive::{Printed, Terminal};
pub use login::HOME;
pub use machine::program_names;
pub use script::{SCRIPT_LIMIT, run_script};
pub use shell::{Language, Stream};
