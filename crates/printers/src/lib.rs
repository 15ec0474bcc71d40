//! How kubectl shows objects: tables, describe, JSONPath and templates.

pub mod align;
pub mod columns;
pub mod describe;
pub mod event;
mod go;
pub mod jsonpath;
pub mod table;
pub mod template;
mod words;

pub use manifest::go_text;
