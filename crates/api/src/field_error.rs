use std::fmt::{self, Write};

use manifest::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Required,
    Invalid,
    NotSupported,
    Forbidden,
    NotFound,
    Duplicate,
    TooLong,
    TooMany,
    Internal,
}

/// One reason why an object is invalid.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldError {
    /// The field as Kubernetes names it, which now and then is not a path into the object.
    pub path: Path,
    pub problem: Problem,
    /// The offending value as the message shows it, quotes included.
    pub value: Option<String>,
    pub detail: String,
}

impl FieldError {
    /// The message without its field.
    pub fn body(&self) -> String {
        let problem = match self.problem {
            Problem::Required => "Required value",
            Problem::Invalid => "Invalid value",
            Problem::NotSupported => "Unsupported value",
            Problem::Forbidden => "Forbidden",
            Problem::NotFound => "Not found",
            Problem::Duplicate => "Duplicate value",
            Problem::TooLong => "Too long",
            Problem::TooMany => "Too many",
            Problem::Internal => "Internal error",
        };
        let detail = Some(self.detail.as_str()).filter(|detail| !detail.is_empty());
        [Some(problem), self.value.as_deref(), detail].into_iter().flatten().collect::<Vec<_>>().join(": ")
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.path.is_root() {
            write!(out, "[]: {}", self.body())
        } else {
            write!(out, "{}: {}", self.path, self.body())
        }
    }
}

/// Several messages as one, the way Kubernetes joins them: without repeats, and in brackets if more than one is left.
pub fn aggregate(messages: &[String]) -> String {
    let mut seen = std::collections::BTreeSet::new();
    let distinct: Vec<&str> = messages.iter().map(String::as_str).filter(|message| seen.insert(*message)).collect();
    if distinct.len() > 1 { format!("[{}]", distinct.join(", ")) } else { distinct.concat() }
}

/// Go's `%q`.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let invisible = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2064}' | '\u{feff}');
        let _ = match character {
            '"' | '\\' => write!(quoted, "\\{character}"),
            '\x07'..='\r' => write!(quoted, "\\{}", char::from(b"abtnvfr"[character as usize - 7])),
            '\0'..='\x1f' | '\x7f' => write!(quoted, "\\x{:02x}", u32::from(character)),
            ' ' => quoted.write_char(' '),
            _ if invisible || character.is_control() || character.is_whitespace() => {
                write!(quoted, "\\u{:04x}", u32::from(character))
            }
            _ => quoted.write_char(character),
        };
    }
    quoted + "\""
}
