//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::process::{Command, Stdio};

pub trait Run {
    /// Shows the command, runs it on this terminal, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Like `run`, but returns its standard output.
    fn capture(&mut self) -> Result<Vec<u8>>;

    /// What the command prints, or `None` if it is missing or fails.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        finish(self.stdin(Stdio::inherit()).stdout(Stdio::inherit())).map(drop)
    }

    fn capture(&mut self) -> Result<Vec<u8>> {
        finish(self)
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn finish(command: &mut Command) -> Result<Vec<u8>> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(output.status.success(), "`{line}` failed ({})", output.status);
    Ok(output.stdout)
}
