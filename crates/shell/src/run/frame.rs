//! What a task still has to do.

use std::rc::Rc;

use super::{Context, Failure};
use crate::expand::Results;
use crate::scope::Variable;
use crate::syntax::{Command, PartId};
use crate::{ProgramId, Wait};

pub type SavedVariables = Vec<(String, Option<Variable>)>;

#[derive(Clone)]
pub enum Frame {
    Run(Rc<Command>),
    /// A sequence or chain, with the index of its next command.
    Next(Rc<Command>, usize),
    /// An `if` whose test is running.
    Branch(Rc<Command>),
    While {
        command: Rc<Command>,
        phase: Phase,
        status: i32,
    },
    For {
        command: Rc<Command>,
        items: Rc<Vec<String>>,
        index: usize,
    },
    Negate,
    /// Ends the shell under `set -e` if the command above has failed.
    Check,
    Expand(Expansion),
    /// Collects the output of a substitution for the [`Frame::Expand`] below.
    Capture {
        id: PartId,
        child: usize,
        pipe: usize,
        bytes: Vec<u8>,
        as_file: bool,
    },
    RestoreDescriptors,
    RestoreVariables(SavedVariables),
    RestoreStatus(i32),
    /// A function or sourced file: where `return` goes.
    Call {
        arguments: Option<Rc<Vec<String>>>,
        locals: SavedVariables,
    },
    Script {
        source: Rc<str>,
        offset: usize,
        line: usize,
        kind: ScriptKind,
    },
    /// This alias is being run, and is not expanded again.
    Alias(String),
    /// Reads commands from standard input. It holds the start of an unfinished one.
    Console(Vec<u8>),
    Await {
        children: Vec<usize>,
        status: i32,
        interruptible: bool,
    },
    /// Becomes another program.
    Exec(Vec<String>),
    Program {
        id: ProgramId,
        wants_input: bool,
        saw_end: bool,
    },
    /// The rest of a builtin or utility.
    Resume {
        name: &'static str,
        step: Box<dyn Resume>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Start,
    Test,
    Body,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScriptKind {
    /// The shell's own script, which a syntax error ends.
    Main,
    Nested,
}

#[derive(Clone)]
pub struct Expansion {
    pub command: Rc<Command>,
    pub results: Results,
    /// How many assignments have been made, and what they replaced.
    pub saved: SavedVariables,
    pub arguments: Option<Vec<String>>,
    /// That of the last substitution.
    pub status: i32,
}

/// How a step of a suspended utility ended.
pub enum Poll {
    Done,
    Again,
    Wait(Wait),
}

/// A closure whose captured state can be cloned.
pub trait Resume {
    fn resume(&mut self, context: &mut Context) -> Result<Poll, Failure>;
    fn duplicate(&self) -> Box<dyn Resume>;
}

impl<F: FnMut(&mut Context) -> Result<Poll, Failure> + Clone + 'static> Resume for F {
    fn resume(&mut self, context: &mut Context) -> Result<Poll, Failure> {
        self(context)
    }

    fn duplicate(&self) -> Box<dyn Resume> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Resume> {
    fn clone(&self) -> Self {
        (**self).duplicate()
    }
}

impl Frame {
    pub fn script(source: &str, line: usize, kind: ScriptKind) -> Frame {
        Frame::Script { source: source.into(), offset: 0, line, kind }
    }

    pub fn is_loop(&self) -> bool {
        matches!(self, Frame::While { .. } | Frame::For { .. })
    }

    /// Whether the status of what runs above this frame is being tested, so that `set -e` ignores it.
    pub fn tests_status(&self) -> bool {
        match self {
            Frame::Next(command, _) => matches!(**command, Command::Chain(_)),
            Frame::While { phase, .. } => *phase == Phase::Test,
            other => matches!(other, Frame::Branch(_) | Frame::Negate),
        }
    }
}
