//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::process::{Command, Stdio};

pub trait Run {
    /// Shows the command, runs it on this terminal, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// What the command prints, or `None` if it is missing or fails.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words: Vec<_> =
            std::iter::once(self.get_program()).chain(self.get_args()).map(|word| word.to_string_lossy()).collect();
        let line = words.join(" ");
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
