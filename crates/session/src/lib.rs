//! The one surface for front ends: actions in, explained views out.
//!
//! A [`Session`] is a seed, a preset, a text and a list of actions. A [`Worker`] wraps one for the page, and
//! [`explain`] answers once, for the command line. No rule of Kubernetes is decided here: the views put words to what
//! the cluster recorded.

#[macro_use]
pub mod words;

mod actions;
mod apply;
mod cards;
mod chart;
mod console;
mod editor;
mod events;
mod fate;
mod offers;
mod picture;
pub mod pods;
pub mod references;
mod report;
mod results;
mod scene;
mod session;
mod source;
mod timeline;
mod views;
pub mod why;
mod worker;
mod workspace;

pub use cards::{status_word, unreadable_because};
pub use console::{Console, Errand, NewConsole, Printed, Why};
pub use picture::Illustrator;
pub use report::{Explanation, ObjectReport, Outcome, PodReport, PodsReport, explain, explain_on};
pub use scene::{Folds, Scene};
pub use session::{Refused, Session};
pub use source::{Item, Source};
pub use timeline::TimeMachine;
pub use views::{amounts, key_input, key_name};
pub use words::Words;
pub use worker::Worker;
