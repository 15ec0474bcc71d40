//! Bytes as a picture can show them.

use base64::prelude::{BASE64_STANDARD, Engine};

pub const MASK: &str = "••••••";
const LONGEST: usize = 120;

pub fn decode(base64: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(base64).ok()
}

/// The start of a value. A line break gets a sign, as one at the end of a password is a common slip.
pub fn text(bytes: &[u8]) -> String {
    let Ok(text) = std::str::from_utf8(bytes) else { return dump(bytes, LONGEST) };
    let visible = |letter: char| match letter {
        '\n' => '↵',
        _ if letter.is_control() => '·',
        _ => letter,
    };
    let start: String = text.chars().take(LONGEST).map(visible).collect();
    if text.is_empty() { "\"\"".into() } else { start + if text.chars().nth(LONGEST).is_some() { "…" } else { "" } }
}

/// As the last column of `hexdump -C`.
pub fn dump(bytes: &[u8], most: usize) -> String {
    let visible = |byte: &u8| if matches!(byte, b' '..=b'~') { char::from(*byte) } else { '.' };
    bytes.iter().take(most).map(visible).chain((bytes.len() > most).then_some('…')).collect()
}
