//! The tasks of one process, and the pipes between them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::descriptors::{Pipe, Table};
use super::{Descriptor, Frame};
use crate::limits::Limit;
use crate::scope::Scope;
use crate::{Host, Input, ProgramId, Signal, Stream};

/// The id of a first task that is not process 1.
const FIRST_ID: usize = 100;

/// A shell, subshell or utility: what Unix calls a process.
#[derive(Clone)]
pub struct Task {
    pub id: usize,
    pub parent: usize,
    pub title: Rc<str>,
    pub scope: Scope,
    pub stack: Vec<Frame>,
    pub descriptors: Table,
    /// What redirections have replaced, for each [`Frame::RestoreDescriptors`].
    pub saved_descriptors: Vec<Table>,
    /// By signal number; 0 is `EXIT`.
    pub traps: Vec<(u8, Rc<str>)>,
    pub signals: Vec<Signal>,
    pub background: bool,
    /// It was started where its status is tested.
    pub tested: bool,
    /// The ids of its jobs: `%1` is the first.
    pub jobs: Vec<usize>,
}

impl Task {
    pub fn first(id: usize, scope: Scope, frame: Frame) -> Task {
        let mut descriptors = Table::default();
        descriptors[0] = Descriptor::Reader(System::INPUT);
        descriptors[1] = Descriptor::Output(Stream::Stdout);
        descriptors[2] = Descriptor::Output(Stream::Stderr);
        Task {
            id,
            parent: 0,
            title: "".into(),
            scope,
            stack: vec![frame],
            descriptors,
            saved_descriptors: Vec::new(),
            traps: Vec::new(),
            signals: Vec::new(),
            background: false,
            tested: false,
            jobs: Vec::new(),
        }
    }

    pub fn holds(&self, wanted: &Descriptor) -> bool {
        self.saved_descriptors.iter().chain([&self.descriptors]).any(|table| table.contains(wanted))
            || matches!(self.stack.last(), Some(Frame::Capture { pipe, .. }) if *wanted == Descriptor::Reader(*pipe))
    }

    pub fn is_interactive(&self) -> bool {
        self.scope.option('i')
            && self.scope.shell_id == self.id
            && matches!(self.stack.first(), Some(Frame::Console(_)))
    }

    pub fn is_tested(&self) -> bool {
        self.tested || self.stack.iter().any(Frame::tests_status)
    }

    pub fn program(&self) -> Option<ProgramId> {
        if let Some(Frame::Program { id, .. }) = self.stack.last() { Some(*id) } else { None }
    }
}

#[derive(Clone)]
pub struct System {
    /// In order of id. The running task is taken out for its turn.
    pub tasks: Vec<Task>,
    pipes: Vec<Pipe>,
    /// The statuses that nobody has waited for yet.
    pub exits: BTreeMap<usize, i32>,
    pub first: usize,
    pub last_id: usize,
    last_pipe: usize,
    pub steps: usize,
    pub input_closed: bool,
    pub terminal: bool,
    pub init: bool,
    /// A task has passed a limit.
    pub aborted: bool,
}

impl System {
    /// The pipe that the embedder feeds.
    pub const INPUT: usize = 0;

    /// Not a real signal: it ends a command whatever it traps, but not an interactive shell.
    pub const ABORT: Signal = Signal(0);

    pub fn new(terminal: bool, init: bool) -> System {
        let first = if init { 1 } else { FIRST_ID };
        System {
            tasks: Vec::new(),
            pipes: vec![Pipe::default()],
            exits: BTreeMap::new(),
            first,
            last_id: first + 5,
            last_pipe: System::INPUT,
            steps: 0,
            input_closed: false,
            terminal,
            init,
            aborted: false,
        }
    }

    pub fn feed(&mut self, input: Input) {
        self.input_closed |= input.closed;
        if let Some(pipe) = self.pipe(System::INPUT) {
            pipe.bytes.extend(input.bytes);
        }
    }

    pub fn pipe(&mut self, id: usize) -> Option<&mut Pipe> {
        self.pipes.iter_mut().find(|pipe| pipe.id == id)
    }

    pub fn open_pipe(&mut self, bytes: Vec<u8>) -> usize {
        self.last_pipe += 1;
        self.pipes.push(Pipe { id: self.last_pipe, bytes: bytes.into() });
        self.last_pipe
    }

    pub fn close_unused_pipes(&mut self) {
        let tasks = &self.tasks;
        self.pipes.retain(|pipe| {
            pipe.id == System::INPUT || tasks.iter().any(|task| task.holds(&Descriptor::Reader(pipe.id)))
        });
    }

    pub fn record_exit(&mut self, id: usize, status: i32) {
        if self.exits.len() > 4 * Limit::Tasks.value() {
            self.exits.pop_first();
        }
        self.exits.insert(id, status);
    }

    pub fn is_running(&self, id: usize) -> bool {
        self.tasks.iter().any(|task| task.id == id)
    }

    pub fn signal(&mut self, id: usize, signal: Signal) {
        self.tasks.iter_mut().filter(|task| task.id == id).for_each(|task| task.signals.push(signal));
    }

    /// Signals a task and all that it has started.
    pub fn signal_family(&mut self, id: usize, signal: Signal) {
        let mut family = vec![id];
        for task in self.tasks.iter_mut() {
            if task.id == id || family.contains(&task.parent) {
                family.push(task.id);
                task.signals.push(signal);
            }
        }
    }

    /// The innermost interactive shell and all that was started after it.
    fn foreground(&mut self) -> impl Iterator<Item = &mut Task> {
        let shell = self.tasks.iter().rposition(Task::is_interactive).unwrap_or(0);
        self.tasks.iter_mut().skip(shell)
    }

    pub fn abort(&mut self) {
        self.foreground().for_each(|task| task.signals.push(System::ABORT));
    }

    /// A program that survives, such as `ssh`, has passed the interrupt on, so the shell around it must not see it.
    pub fn interrupt(&mut self, host: &mut dyn Host) {
        let mut passed_on = false;
        for task in self.foreground().filter(|task| !task.background) {
            match task.program().map(|program| host.signal(program, Signal::INT)) {
                Some(true) => passed_on = true,
                Some(false) => task.stack = vec![Frame::RestoreStatus(Signal::INT.status())],
                None => {}
            }
        }
        if !passed_on {
            self.foreground().filter(|task| !task.background).for_each(|task| task.signals.push(Signal::INT));
        }
        if let Some(pipe) = self.pipe(System::INPUT) {
            pipe.bytes.clear();
        }
    }
}
