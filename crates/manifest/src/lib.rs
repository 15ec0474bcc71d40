//! Text to a tree with spans, as kubectl reads YAML, and back.

mod map;
mod path;
mod serial;
mod value;

pub use map::Map;
pub use path::{Path, Step};
pub use value::Value;

/// An immutable string that is cheap to clone.
pub type Text = smol_str::SmolStr;
