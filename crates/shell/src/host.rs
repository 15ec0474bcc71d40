//! What a process needs from whoever runs it.

use crate::{Cause, FileSystem, Language, Mount, Utility};

/// Milliseconds since the Unix epoch, on the virtual clock.
pub type Millis = i64;

/// The host's own name for a program that it has started.
pub type ProgramId = u64;

/// The world around a [`crate::Process`]. It is borrowed for one call, so it is usually a short-lived struct of references.
pub trait Host {
    fn now(&self) -> Millis;

    /// The next seeded random number, behind `/dev/urandom` and `$RANDOM`.
    fn random(&mut self) -> u64;

    /// The disk, and the mounts through which the process sees it. Without mounts it sees the whole disk.
    fn files(&mut self) -> (&mut FileSystem, &[Mount]);

    /// The present content of a file made with [`FileSystem::generate`], by the path that the process sees.
    fn generated(&mut self, _path: &str) -> Vec<u8> {
        Vec::new()
    }

    /// The process has opened this file to read it. The path has its links resolved.
    fn opened(&mut self, _path: &str, _bytes: &std::rc::Rc<Vec<u8>>) {}

    fn language(&self) -> Language {
        Language::English
    }

    /// More utilities. [`crate::EXTRA_UTILITIES`] are linked only into a program that names them here.
    fn utilities(&self) -> &'static [Utility] {
        &[]
    }

    /// Whether [`Host::start`] knows this name, for `which` and `type`.
    fn has_program(&self, _name: &str) -> bool {
        false
    }

    /// Starts a program for which the shell has no function, builtin, utility or script. On `None` the shell says that
    /// it is not simulated (a real command) or not found.
    fn start(&mut self, _invocation: &Invocation) -> Option<ProgramId> {
        None
    }

    /// Runs a started program until it exits or waits. It is polled again on every [`crate::Process::run`], whether or
    /// not its wait is over. It is handed input only after it has returned [`Wait::input`].
    fn poll(&mut self, _program: ProgramId, _input: Input, _output: &mut Output) -> State {
        State::Exited(0)
    }

    /// Delivers a signal, and says whether the program lives on. If not, it is never polled again.
    fn signal(&mut self, _program: ProgramId, _signal: Signal) -> bool {
        false
    }
}

/// A command line for the host to run.
#[derive(Clone, Debug)]
pub struct Invocation {
    /// As typed: the first may be a path.
    pub argv: Vec<String>,
    pub env: Vec<(String, String)>,
    pub directory: String,
    pub user: User,
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
}

impl Invocation {
    /// The program's name without its directory.
    pub fn name(&self) -> &str {
        self.argv.first().map_or("", |path| crate::fs::base_name(path))
    }
}

/// Root, by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct User {
    pub uid: u32,
    pub gid: u32,
    /// One supplementary group.
    pub group: Option<u32>,
}

/// Why a process or program has stopped running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Exited(i32),
    Waiting(Wait),
    /// It has used up its budget of steps, and could go on.
    Busy,
}

/// What would let a process go on. With nothing set, only a signal or a host's program can.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    /// The earliest time at which a sleep ends.
    pub until: Option<Millis>,
    /// It reads standard input.
    pub input: bool,
    /// It follows a file: run it again when [`FileSystem::revision`] changes.
    pub files: bool,
    /// The reader of standard input is an interactive shell, with this prompt.
    pub prompt: Option<String>,
}

impl Wait {
    pub fn until(time: Millis) -> Wait {
        Wait { until: Some(time), ..Wait::default() }
    }

    pub fn input() -> Wait {
        Wait { input: true, ..Wait::default() }
    }

    /// Waits for whichever comes first.
    pub fn merge(&mut self, other: Wait) {
        self.until = self.until.into_iter().chain(other.until).min();
        self.input |= other.input;
        self.files |= other.files;
        self.prompt = other.prompt.or(self.prompt.take());
    }
}

/// Bytes for standard input, and whether they are the last.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub bytes: Vec<u8>,
    pub closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// What was written to both streams, in order.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub chunks: Vec<(Stream, Vec<u8>)>,
    /// The causes of the first few errors, each with the index of its chunk.
    pub causes: Vec<(usize, Cause)>,
}

impl Output {
    pub fn write(&mut self, stream: Stream, bytes: &[u8]) {
        match self.chunks.last_mut() {
            _ if bytes.is_empty() => {}
            Some((last, chunk)) if *last == stream => chunk.extend_from_slice(bytes),
            _ => self.chunks.push((stream, bytes.to_vec())),
        }
    }

    pub fn stdout(&mut self, text: &str) {
        self.write(Stream::Stdout, text.as_bytes());
    }

    pub fn stderr(&mut self, text: &str) {
        self.write(Stream::Stderr, text.as_bytes());
    }

    /// Gives what was last written its cause.
    pub fn explain(&mut self, cause: Cause) {
        const MOST_CAUSES: usize = 20;
        let last = self.chunks.len().checked_sub(1).filter(|_| self.causes.len() < MOST_CAUSES);
        self.causes.extend(last.map(|chunk| (chunk, cause)));
    }

    pub fn causes_of(&self, chunk: usize) -> impl Iterator<Item = Cause> {
        self.causes.iter().filter(move |(about, _)| *about == chunk).map(|(_, cause)| cause.clone())
    }

    pub fn append(&mut self, other: Output) {
        self.causes.extend(other.causes.into_iter().map(|(chunk, cause)| (chunk + self.chunks.len(), cause)));
        self.chunks.extend(other.chunks);
    }

    /// Both streams as one.
    pub fn merged(&self) -> Vec<u8> {
        self.chunks.iter().flat_map(|(_, bytes)| bytes).copied().collect()
    }
}

/// A Linux signal number. A process that dies of it exits with 128 more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub u8);

impl Signal {
    pub const INT: Signal = Signal(2);
    pub const KILL: Signal = Signal(9);
    pub const PIPE: Signal = Signal(13);
    pub const TERM: Signal = Signal(15);

    pub fn status(self) -> i32 {
        128 + i32::from(self.0)
    }
}
