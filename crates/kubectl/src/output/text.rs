//! Objects to text and back.

use manifest::{Cause, ReadError, Value};
pub use manifest::{to_json as compact, to_yaml as yaml};

use crate::Slip;
use crate::error::{Error, Result};

const INDENT: &str = "    ";

fn failure(error: ReadError) -> Error {
    match error.cause {
        Cause::Limit(manifest::limits::Limit::Depth) => Error::Limit(format!("{} levels", manifest::limits::DEPTH)),
        Cause::Limit(limit) => Error::Limit(format!("{} MB", limit.value())),
        cause => Error::Plain(error.message).because(Slip::Unreadable(cause, error.line)),
    }
}

pub fn documents(bytes: &[u8]) -> Vec<Result<Value>> {
    let documents = manifest::read(&String::from_utf8_lossy(bytes));
    documents.into_iter().map(|document| document.map(|document| document.value).map_err(failure)).collect()
}

pub fn parse(text: &str) -> Result<Value> {
    manifest::read_yaml(text).map_err(failure)
}

/// kubectl makes its YAML by reading its own JSON as YAML, which refuses or folds a few characters.
pub fn reread(value: &Value) -> Result<Value> {
    let json = compact(value);
    if !json.contains(|character| matches!(character, '\x7f'..='\u{9f}' | '\u{fffe}' | '\u{ffff}')) {
        return Ok(value.clone());
    }
    let unreadable = |error: ReadError| error.message.replace("error converting YAML to JSON: ", "");
    Ok(manifest::read_yaml(&format!("[{json}]")).map_err(unreadable)?[0].clone())
}

pub fn json(value: &Value) -> String {
    manifest::to_json_indented(value, INDENT) + "\n"
}

/// JSON with its fields in the order of Go's structs, as kubectl prints an object that it has made itself.
pub fn typed_json(value: &Value, indented: bool) -> String {
    let indent = if indented { INDENT } else { "" };
    api::schema::of_object(value).map_or_else(|| json(value), |ty| ty.to_json(value, indent) + "\n")
}
