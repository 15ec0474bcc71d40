//! A running program with all its subshells and jobs.

use crate::run::{Context, Frame, System, Task};
use crate::scope::Scope;
use crate::{Host, Input, Output, Signal, State, User, Wait};

/// The steps that one task may take before the others get a turn.
const TURN: usize = 2000;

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
pub struct Process {
    system: System,
    interrupted: bool,
    status: Option<i32>,
}

impl Process {
    pub fn new(launch: Launch) -> Process {
        let directory = if launch.directory.is_empty() { "/" } else { &launch.directory };
        let mut scope = Scope {
            flavor: launch.flavor,
            user: launch.user,
            hostname: launch.hostname.into(),
            directory: directory.into(),
            ..Scope::default()
        };
        for (name, value) in launch.env {
            scope.export(&name, value);
        }
        let mut system = System::new(launch.terminal, launch.init);
        system.tasks.push(Task::first(system.first, scope, Frame::Exec(launch.argv)));
        Process { system, interrupted: false, status: None }
    }

    /// Runs for about `budget` steps (a simple command takes about five), and appends what it prints to `output`.
    /// It is harmless to run a process whose wait is not over.
    pub fn run(&mut self, host: &mut dyn Host, budget: usize, output: &mut Output) -> State {
        if std::mem::take(&mut self.interrupted) {
            self.system.interrupt(host);
        }
        let end = self.system.steps.saturating_add(budget);
        loop {
            if let Some(status) = self.status {
                return State::Exited(status);
            }
            let wait = self.pass(host, end, output);
            self.status = self.system.exits.remove(&self.system.first);
            match wait {
                _ if self.status.is_some() => self.stop(host),
                Some(wait) => return State::Waiting(wait),
                None if self.system.steps >= end => return State::Busy,
                None => {}
            }
        }
    }

    /// Gives each task a turn. If none could move, says what they wait for.
    fn pass(&mut self, host: &mut dyn Host, end: usize, output: &mut Output) -> Option<Wait> {
        let (mut all, mut moved, mut index) = (Wait::default(), false, 0);
        while index < self.system.tasks.len() {
            let mut task = self.system.tasks.remove(index);
            let before = self.system.steps;
            let turn_end = end.min(before + TURN).max(before + 1);
            match Context::new(&mut task, &mut self.system, host, output).turn(turn_end) {
                State::Exited(status) => self.system.record_exit(task.id, status),
                state => {
                    if let State::Waiting(wait) = state {
                        all.merge(wait);
                    }
                    self.system.tasks.insert(index, task);
                    index += 1;
                }
            }
            moved |= self.system.steps > before;
            if std::mem::take(&mut self.system.aborted) {
                self.system.abort();
            }
        }
        self.system.close_unused_pipes();
        (!moved).then_some(all)
    }

    /// Ends it at once, with the host's programs that it started.
    pub fn stop(&mut self, host: &mut dyn Host) {
        for program in std::mem::take(&mut self.system.tasks).iter().filter_map(Task::program) {
            host.signal(program, Signal::KILL);
        }
        self.status.get_or_insert(Signal::KILL.status());
    }

    /// Gives the shell that is about to start an alias, as its start-up file would.
    pub fn alias(&mut self, name: &str, text: &str) {
        for task in &mut self.system.tasks {
            std::rc::Rc::make_mut(&mut task.scope.aliases).insert(name.into(), text.into());
        }
    }

    pub fn feed(&mut self, input: Input) {
        self.system.feed(input);
    }

    /// Signals the first process, as `kill` would. It takes effect at the next [`Process::run`].
    pub fn signal(&mut self, signal: Signal) {
        self.system.signal(self.system.first, signal);
    }

    /// Ctrl-C: interrupts all that is in the foreground, at the next [`Process::run`].
    pub fn interrupt(&mut self) {
        self.interrupted = true;
    }

    /// Ends the running command, whatever it traps. An interactive shell lives on.
    pub fn abort(&mut self) {
        self.system.abort();
    }

    /// The steps taken so far.
    pub fn steps(&self) -> usize {
        self.system.steps
    }

    /// The id and command line of each program and subshell, for `ps`.
    pub fn commands(&self) -> Vec<(usize, &str)> {
        self.system.tasks.iter().map(|task| (task.id, &*task.title)).collect()
    }

    /// What the innermost interactive shell knows, for completing its command line.
    pub fn surroundings(&self) -> Option<Surroundings> {
        let scope = &self.system.tasks.iter().rfind(|task| task.is_interactive())?.scope;
        Some(Surroundings {
            directory: scope.directory.to_string(),
            env: scope.environment(),
            aliases: scope.aliases.iter().map(|(name, text)| (name.clone(), text.clone())).collect(),
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub directory: String,
    pub env: Vec<(String, String)>,
    pub aliases: Vec<(String, String)>,
}
