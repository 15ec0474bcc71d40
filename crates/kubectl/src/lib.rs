//! kubectl's flags and verbs, over API-shaped requests.

mod completion;
mod connection;
mod context;
mod environment;
mod error;
mod help;
mod kubeconfig;
mod line;
mod machine;
mod objects;
mod output;
mod slip;
mod verbs;

pub use completion::complete;
pub use environment::{Completion, Environment, Exec, FileError, Millis, Step};
pub use kubeconfig::kubeconfig;
pub use line::Type as FlagType;
pub use machine::Kubectl;
pub use slip::Slip;
