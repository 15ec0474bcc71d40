//! Text to a tree with spans, as kubectl reads YAML, and back.
//!
//! [`read`] is as strict as kubectl. [`paste::read`] also takes what people copy from blogs and terminals.

mod document;
pub mod edit;
mod error;
pub mod limits;
mod map;
pub mod paste;
mod path;
mod read;
mod rewrite;
mod serial;
mod span;
pub mod text;
pub mod tokens;
mod value;
mod write;

pub use document::{Document, Duplicate, Node, Style};
pub use error::{Cause, ReadError};
pub use map::Map;
pub use path::{Path, Step};
pub use read::{read, read_json, read_yaml};
pub use span::{Lines, Span};
pub use value::Value;
pub use write::{format_float, go_text, json_string, to_json, to_json_indented, to_json_ranked, to_yaml};

/// An immutable string that is cheap to clone.
pub type Text = smol_str::SmolStr;
