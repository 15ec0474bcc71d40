//! How kubectl shows objects: tables, describe, JSONPath and templates.

pub mod align;
pub mod columns;
pub mod describe;
mod error;
pub mod event;
mod go;
pub mod jsonpath;
pub mod rules;
pub mod table;
pub mod template;
mod words;

pub use error::Error;
use manifest::go_text;
