//! What the subcommands have in common: reading a file, and choosing a language.

use std::io::{self, Read};
use std::path::Path;

use view::Language;

/// Enough that a text past the largest limit, a script's, is still past it once decoded from UTF-16.
const MOST_BYTES: usize = 2 * terminal::SCRIPT_LIMIT + 4;

/// The text of a file, or of standard input for `-`. A byte-order mark picks the encoding.
pub fn read(path: &Path) -> io::Result<String> {
    let source: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, true) if bytes.len() < MOST_BYTES => {
            let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().split('\n').count();
            Err(io::Error::new(io::ErrorKind::InvalidData, format!("invalid UTF-8 or UTF-16 on line {line}")))
        }
        (text, ..) => Ok(text.into()),
    }
}

#[derive(clap::Args)]
pub struct Lang {
    /// The language of podlab's own words
    #[arg(long, default_value = "en", value_parser = ["en", "ko"])]
    lang: String,
}

impl Lang {
    pub fn get(&self) -> Language {
        if self.lang == "ko" { Language::Korean } else { Language::English }
    }
}
