//! Writing to standard output and standard error, without `println!`'s panic on a closed pipe or a full disk.

use std::io::{self, Write};

use course::{Prose, prose};
use view::Language;

/// Colour is taken out where the output is no terminal.
pub fn text(text: &str) -> Result<(), Prose> {
    write(anstream::stdout().lock(), text.as_bytes())
}

pub fn verbatim(bytes: &[u8]) -> Result<(), Prose> {
    write(io::stdout().lock(), bytes)
}

/// One line, which may quote a stranger's file.
pub fn line(line: &str) -> Result<(), Prose> {
    verbatim(format!("{}\n", harmless(line)).as_bytes())
}

pub fn json(document: &impl serde::Serialize) -> Result<(), Prose> {
    let json = serde_json::to_string_pretty(document).map_err(|error| Prose::verbatim(&error.to_string()))?;
    verbatim(format!("{json}\n").as_bytes())
}

pub fn complain(why: &Prose, language: Language) {
    let lines: Vec<_> = why.get(language).lines().map(harmless).collect();
    writeln!(io::stderr(), "podlab: {}", lines.join("\n")).ok();
}

/// Text from a file must not be able to steer the terminal.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A reader that has gone away, as `head` does, is no failure: the job goes on to its true exit code.
fn write(mut out: impl Write, bytes: &[u8]) -> Result<(), Prose> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(prose!("cannot write the output: {error}", "출력을 쓸 수 없습니다: {error}"))
        }
        _ => Ok(()),
    }
}
