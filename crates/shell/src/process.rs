//! A running program with all its subshells and jobs.

use crate::{Host, Input, Output, Signal, State, User};

/// Whose messages and habits to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flavor {
    /// bash with the GNU utilities.
    #[default]
    Gnu,
    /// BusyBox and its `sh`.
    Busybox,
}

/// How to start a process.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub flavor: Flavor,
    /// Run as `execvp` would: `["sleep", "5"]`, `["sh", "-c", SCRIPT]`, or `["sh"]`, which reads standard input.
    pub argv: Vec<String>,
    /// In order. Names need not be identifiers.
    pub env: Vec<(String, String)>,
    /// The working directory; `/` if empty.
    pub directory: String,
    pub hostname: String,
    pub user: User,
    /// The standard streams are a terminal, so a shell is interactive.
    pub terminal: bool,
    /// It is process 1, which ignores every signal but KILL that it has no handler for.
    pub init: bool,
}

/// A running program. Standard input stays open until [`Process::feed`] closes it.
#[derive(Clone)]
pub struct Process {}

impl Process {
    pub fn new(_launch: Launch) -> Process {
        Process {}
    }

    /// Runs for at most `budget` steps (a simple command takes about five), and appends what it prints to `output`.
    /// It is harmless to run a process whose wait is not over.
    pub fn run(&mut self, _host: &mut dyn Host, _budget: usize, _output: &mut Output) -> State {
        State::Exited(0)
    }

    pub fn feed(&mut self, _input: Input) {}

    /// Signals the first process, as `kill` would. It takes effect at the next [`Process::run`].
    pub fn signal(&mut self, _signal: Signal) {}

    /// Ctrl-C: interrupts all that is in the foreground, at the next [`Process::run`].
    pub fn interrupt(&mut self) {}
}

/// Whether the shell itself has a utility of this name or path. If not, a process with it as `argv[0]` asks the host.
pub fn has_utility(_flavor: Flavor, _name: &str) -> bool {
    true
}
