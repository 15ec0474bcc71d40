//! One run of a container, from its start to its exit. A restart makes a new one.

use std::rc::Rc;

use api::time::Time;
use manifest::{Text, Value};
use shell::{Input, Launch, Mount, Output, Process, ProgramId, State, Wait};

use super::cpu::Meter;
use super::fact::{Resources, StopCause};
use super::images::Image;
use super::log::Log;
use super::probes::Prober;
use super::programs::Program;
use super::view::Variable;
use super::volumes::Mounted;

/// The session of the container's own command.
pub const MAIN: u64 = 0;

#[derive(Clone)]
pub struct Instance {
    pub id: Text,
    pub attempt: i64,
    pub started_at: Time,
    pub image: &'static Image,
    /// As the spec had it.
    pub image_name: Text,
    /// The `resources` that its cgroup enforces, and the same as numbers.
    pub enforced: Value,
    pub resources: Resources,
    pub variables: Rc<Vec<Variable>>,
    pub mounted: Rc<Vec<Mounted>>,
    pub reads: super::journal::Reads,
    /// How its command was started, less the variables.
    pub launch: Rc<Launch>,
    /// Empty until its files are on the disk.
    pub mounts: Vec<Mount>,
    pub sessions: Vec<Session>,
    pub programs: Vec<Program>,
    /// Whether an assumption about its program has been recorded.
    pub has_assumed: bool,
    /// Numbers sessions, programs and random draws.
    pub counter: u64,
    pub log: Log,
    /// Startup, liveness and readiness.
    pub probers: [Prober; 3],
    pub meter: Meter,
    /// Bytes.
    pub memory: i64,
    pub stopping: Option<Stopping>,
    pub exit: Option<Exit>,
}

/// A command in the container, with all its children.
#[derive(Clone)]
pub struct Session {
    pub id: u64,
    pub purpose: Purpose,
    pub body: Body,
    pub state: State,
    /// It is to run even though its wait is not over.
    pub nudged: bool,
    /// The disk's revision when it last ran.
    pub revision: u64,
    /// How many turns in a row it has used up without waiting.
    pub busy_turns: u8,
    /// What it has printed and nobody has read yet.
    pub output: Output,
    pub language: shell::Language,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Main { attached: bool },
    Exec,
    PostStart,
    PreStop,
    Probe,
}

#[derive(Clone)]
pub enum Body {
    Shell(Box<Process>),
    Program(ProgramId),
}

#[derive(Clone, Copy)]
pub struct Stopping {
    pub cause: StopCause,
    pub since: Time,
    /// SIGTERM waits for the `preStop` hook.
    pub is_signalled: bool,
    pub kill_at: Time,
}

#[derive(Clone)]
pub struct Exit {
    pub code: i32,
    pub reason: &'static str,
    pub message: String,
    pub at: Time,
}

impl Instance {
    pub fn next_number(&mut self) -> u64 {
        self.counter += 1;
        self.counter
    }

    pub fn session_mut(&mut self, id: u64) -> Option<&mut Session> {
        self.sessions.iter_mut().find(|session| session.id == id)
    }

    pub fn has_session(&self, purpose: Purpose) -> bool {
        self.sessions.iter().any(|session| session.purpose == purpose)
    }

    pub fn is_started(&self) -> bool {
        self.exit.is_none() && self.probers[0].is_passing && !self.has_session(Purpose::PostStart)
    }

    pub fn is_ready(&self) -> bool {
        self.is_started() && self.probers[2].is_passing
    }

    pub fn next_probe(&self) -> Option<Time> {
        self.probers.iter().filter_map(|prober| prober.due).min()
    }

    pub fn next_due(&self) -> Option<Time> {
        let stopping = self.stopping.map(|stopping| stopping.kill_at);
        let sessions = self.sessions.iter().filter_map(|session| session.wait()?.until);
        sessions.chain(self.programs.iter().filter_map(|program| program.ends_at)).chain(stopping).min()
    }
}

impl Session {
    pub fn wait(&self) -> Option<&Wait> {
        if let State::Waiting(wait) = &self.state { Some(wait) } else { None }
    }

    pub fn feed(&mut self, input: Input) {
        if let Body::Shell(process) = &mut self.body
            && (input.closed || !input.bytes.is_empty())
        {
            process.feed(input);
            self.nudged = true;
        }
    }
}
