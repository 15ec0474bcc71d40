//! The course as the page talks to it. A [`Tutor`] is the full worker: a session that can also be put on an
//! exercise's cluster, and marked.

mod proctor;
mod sheet;
mod tutor;

pub use proctor::Review;
pub use sheet::{Marks, Question, Sheet, Solution};
pub use tutor::{Prediction, Query, Source, Tutor, new_worker};
