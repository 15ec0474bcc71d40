//! Demos for a projector: their file format, their slides, and the proof of what they claim.

mod focus;
mod format;
mod player;
mod proof;
mod quote;
mod read;
mod slide;

pub use focus::{Cut, Focus, Shown};
pub use format::{Claim, Demo, Picture, Show, Step, VERSION, View};
pub use proof::prove;
pub use quote::Quote;
pub use read::{is_demo, read};
pub use slide::{Content, Slide, slide};

/// Makes a worker that has the terminal and the pictures.
pub type NewWorker = fn() -> session::Worker;
