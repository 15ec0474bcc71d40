//! Reading the files that the command line names.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use course::{Prose, prose};

/// Enough that a text past the largest limit, a script's, is still past it once decoded from UTF-16.
const MOST_BYTES: usize = 2 * terminal::SCRIPT_LIMIT + 4;

/// The text of a file, or of standard input for `-`. A byte-order mark picks the encoding.
pub fn read(path: &Path) -> Result<String, Prose> {
    let bytes = bytes(path).map_err(|error| unreadable(path, cause(&error)))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, true) if bytes.len() < MOST_BYTES => {
            let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().split('\n').count();
            let cause = prose!(
                "line {line} is not UTF-8 or UTF-16. Save the file as UTF-8",
                "{line}번째 줄이 UTF-8이나 UTF-16이 아닙니다. 파일을 UTF-8로 저장해 주세요"
            );
            Err(unreadable(path, cause))
        }
        (text, ..) => Ok(text.into()),
    }
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, cause: Prose) -> Prose {
    let name = path.display();
    Prose::join(&[prose!("{name} cannot be read", "{name} 파일을 읽을 수 없습니다"), cause], ": ")
}

pub fn cause(error: &io::Error) -> Prose {
    match error.kind() {
        ErrorKind::NotFound => prose!("there is no such file", "그런 파일이 없습니다"),
        ErrorKind::PermissionDenied => prose!("permission is denied", "권한이 없습니다"),
        ErrorKind::IsADirectory => prose!("it is a folder", "파일이 아니라 폴더입니다"),
        _ => Prose::verbatim(&error.to_string()),
    }
}
