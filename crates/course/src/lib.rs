//! Exercises, drills, the exam and demos: their file formats, and grading on the cluster's state.

#[macro_use]
mod prose;

pub mod demo;
pub mod drills;
pub mod exam;
mod expectation;
mod format;
mod grade;
mod mangling;
mod observe;
mod outline;
mod proof;
mod read;
mod stage;

pub use format::{Answer, Check, Exercise, Expectation, Kind, Replacement, VERSION};
pub use grade::{Grade, Mark};
pub use outline::Fault;
pub use proof::prove;
pub use prose::Prose;
pub use read::{read, read_predictions, read_variant};
pub use stage::Stage;
