//! The programs with which one looks after a node. Each is a function from the cluster to text.

mod crictl;
mod etcdctl;
mod flags;
mod history;
mod journalctl;
mod openssl;
mod ps;
mod scp;
mod systemctl;

use regex_lite::Regex;
use shell::{Invocation, Notice, Output, State, Wait};

use crate::machine::Machine;
use flags::Flags;

/// What a tool works with.
pub struct Call<'a, 'm> {
    machine: &'a mut Machine<'m>,
    invocation: &'a Invocation,
    output: Output,
    /// It is to be called again as the cluster changes, and what is new in its output printed.
    follows: bool,
}

/// How a tool fails.
pub enum Fault {
    /// An exit status, and a line for standard error unless it is empty.
    Exit(i32, String),
    Notice(Notice),
}

type Tool = fn(&mut Call) -> Result<(), Fault>;

const TOOLS: &[(&str, Tool)] = &[
    ("crictl", crictl::crictl),
    ("docker", crictl::docker),
    ("etcdctl", etcdctl::etcdctl),
    ("history", history::history),
    ("journalctl", journalctl::journalctl),
    ("openssl", openssl::openssl),
    ("pgrep", ps::pgrep),
    ("ps", ps::ps),
    ("scp", scp::scp),
    ("service", systemctl::systemctl),
    ("systemctl", systemctl::systemctl),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    TOOLS.iter().map(|(name, _)| *name)
}

#[derive(Clone)]
pub struct ToolRun {
    tool: Tool,
    /// What it printed last time, if it follows.
    shown: Vec<u8>,
}

impl ToolRun {
    pub fn named(name: &str) -> Option<ToolRun> {
        TOOLS.iter().find(|(known, _)| *known == name).map(|(_, tool)| ToolRun { tool: *tool, shown: Vec::new() })
    }

    pub fn poll(&mut self, machine: &mut Machine, invocation: &Invocation, output: &mut Output) -> State {
        let mut call = Call { machine, invocation, output: Output::default(), follows: false };
        let result = (self.tool)(&mut call);
        let (follows, text) = (call.follows, call.output.merged());
        if self.shown.is_empty() {
            output.append(call.output);
        } else {
            output.write(shell::Stream::Stdout, unseen(&self.shown, &text));
        }
        self.shown = text;
        match result {
            Ok(()) if follows => State::Waiting(Wait::default()),
            Ok(()) => State::Exited(0),
            Err(Fault::Notice(notice)) => machine.desk.refuse(notice, output),
            Err(Fault::Exit(status, message)) => {
                output.stderr(&if message.is_empty() { message } else { message + "\n" });
                State::Exited(status)
            }
        }
    }
}

/// What `now` adds to `before`, given that lines may have dropped off the top.
fn unseen<'t>(before: &[u8], now: &'t [u8]) -> &'t [u8] {
    let starts = before.iter().enumerate().filter(|(_, byte)| **byte == b'\n').map(|(at, _)| at + 1);
    [0].into_iter().chain(starts).find_map(|start| now.strip_prefix(before.get(start..)?)).unwrap_or(now)
}

impl Call<'_, '_> {
    fn line(&mut self, text: &str) {
        self.output.stdout(&[text, "\n"].concat());
    }

    fn lacks(&self, what: &str) -> Fault {
        Fault::Notice(Notice::NotSimulated([self.invocation.name(), what].join(" ").trim_end().into()))
    }

    /// A number of lines or keys. Without one, or with `all` or `-1`, there is no bound.
    fn count(&self, text: Option<&str>) -> Result<usize, Fault> {
        match text {
            None | Some("all" | "-1") => Ok(usize::MAX),
            Some(text) => text.parse().map_err(|_| self.lacks(text)),
        }
    }

    /// Without a pattern, everything matches.
    fn pattern(&self, text: Option<&str>) -> Result<Regex, Fault> {
        let text = text.unwrap_or("");
        Regex::new(text).map_err(|_| self.lacks(text))
    }

    fn last_lines(&mut self, lines: &[&str], count: Option<&str>) -> Result<(), Fault> {
        let count = self.count(count)?;
        lines.iter().skip(lines.len().saturating_sub(count)).for_each(|line| self.line(line));
        Ok(())
    }
}
