//! Help while typing: completion, hover, and fixes for common mistakes.
//!
//! Offsets and spans are in bytes. Nothing here is worded: that is done at the edge, in the reader's language.

mod complete;
mod hints;
mod hover;
mod outline;
mod repair;

pub use complete::{Completion, Completions, complete};
pub use hints::{Hint, Mistake, hints};
pub use hover::{Hover, hover};
pub use repair::repair;
