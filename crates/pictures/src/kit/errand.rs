//! Buttons that run a real command, and what it printed.

use view::{Action, Block, Command, Tone};

use super::{Canvas, act};

pub fn run(command: String) -> Command {
    act(Action::Run { command, value: String::new() })
}

impl Canvas<'_> {
    /// The commands that buttons started lately, if they have one of these parts, each with its output.
    pub fn errands(&self, parts: &[&str]) -> Vec<Block> {
        let errands = self.session.errands().into_iter().filter(|it| parts.iter().any(|part| it.line.contains(part)));
        let message = |errand: &session::Errand| Block::Message {
            label: self.words.text("kit-ran"),
            tone: if errand.complains { Tone::Warning } else { Tone::Plain },
            text: format!("$ {}\n{}", errand.line, errand.output).trim_end().into(),
        };
        errands.map(message).collect()
    }
}
