//! Buttons that run a real command, and what it printed.

use view::{Action, Block, Button, Command, Tone};

use super::{Canvas, act};

pub fn run(command: String) -> Command {
    act(Action::Run { command, value: String::new() })
}

pub fn running(label: String, command: String) -> Button {
    Button { label, command: run(command) }
}

impl Canvas<'_> {
    /// The commands that buttons started lately, if they have one of these parts, each with its output.
    pub fn errands(&self, parts: &[&str]) -> Vec<Block> {
        let errands = self.session.errands().into_iter().filter(|it| parts.iter().any(|part| it.line.contains(part)));
        let message = |errand: &session::Errand| Block::Message {
            label: self.words.text(if errand.is_running { "kit-running" } else { "kit-ran" }),
            tone: if errand.complains { Tone::Warning } else { Tone::Plain },
            text: format!("$ {}\n{}", errand.line, errand.output).trim_end().into(),
        };
        errands.map(message).collect()
    }
}
