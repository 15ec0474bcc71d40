//! A task during its turn: what the interpreter, builtins and utilities work with.

use super::frame::Resume;
use super::{Descriptor, Frame, Poll, System, Task};
use crate::fs::{self, View};
use crate::limits::Limit;
use crate::{Host, Notice, Output, State};

/// Bytes handled for the price of one step.
const BYTES_IN_A_STEP: usize = 64;

/// Why a builtin or utility gives up.
pub enum Failure {
    /// An exit status, and the message to put after the command's name.
    Message(i32, String),
    /// What follows the command's name in the notice.
    NotSimulated(String),
    Limit(Limit),
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Failure {
        Failure::Limit(limit)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Message(1, message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Failure {
        Failure::Message(1, message.into())
    }
}

pub type Outcome = Result<(), Failure>;

pub struct Context<'a> {
    pub task: &'a mut Task,
    pub system: &'a mut System,
    pub host: &'a mut dyn Host,
    pub output: &'a mut Output,
    /// The builtin or utility that is running.
    pub name: &'static str,
    /// `$?` as it was before this builtin.
    pub previous_status: i32,
}

impl<'a> Context<'a> {
    pub fn new(
        task: &'a mut Task,
        system: &'a mut System,
        host: &'a mut dyn Host,
        output: &'a mut Output,
    ) -> Context<'a> {
        Context { task, system, host, output, name: "", previous_status: 0 }
    }

    /// Runs the task until it ends or waits, or the count of steps reaches `end`.
    pub fn turn(&mut self, end: usize) -> State {
        while self.system.steps < end && !self.system.aborted {
            self.handle_signals();
            if self.output_is_full() {
                return State::Waiting(crate::Wait::default());
            }
            match self.task.stack.pop() {
                Some(frame) => {
                    if let Some(wait) = self.step(frame) {
                        return State::Waiting(wait);
                    }
                }
                None if self.run_exit_trap() => {}
                None => {
                    self.system.steps += 1;
                    return State::Exited(self.task.scope.status);
                }
            }
            self.system.steps += 1;
        }
        State::Busy
    }

    pub fn push(&mut self, frame: Frame) {
        self.task.stack.push(frame);
    }

    /// Goes on with `step`, again and again until it is done.
    pub fn then(&mut self, step: impl FnMut(&mut Context) -> Result<Poll, Failure> + Clone + 'static) -> Outcome {
        let step: Box<dyn Resume> = Box::new(step);
        self.push(Frame::Resume { name: self.name, step });
        Ok(())
    }

    pub fn status(&mut self, status: i32) {
        self.task.scope.status = status;
    }

    /// Ends with status 0 if `success`, else 1.
    pub fn verdict(&mut self, success: bool) -> Outcome {
        self.status(i32::from(!success));
        Ok(())
    }

    pub fn charge(&mut self, bytes: usize) {
        self.system.steps += bytes / BYTES_IN_A_STEP;
    }

    pub fn view(&mut self) -> View<'_> {
        View::of(self.host, &self.task.scope.directory, self.task.scope.user)
    }

    pub fn is_busybox(&self) -> bool {
        self.task.scope.is_busybox()
    }

    /// One of two wordings.
    pub fn worded<'t>(&self, gnu: &'t str, busybox: &'t str) -> &'t str {
        if self.is_busybox() { busybox } else { gnu }
    }

    pub fn print(&mut self, text: &str) {
        self.write(1, text.as_bytes());
    }

    pub fn print_line(&mut self, text: &str) {
        self.print(&[text, "\n"].concat());
    }

    /// Reports an error of the shell itself, and sets the status to 1.
    pub fn shell_error(&mut self, message: &str) {
        self.status(1);
        self.write(2, [&self.task.scope.prefix(), message, "\n"].concat().as_bytes());
    }

    /// Reports an error of the running builtin or utility, and sets the status to 1.
    pub fn complain(&mut self, message: &str) {
        let (name, scope) = (self.name, &self.task.scope);
        let line = match (crate::builtins::find(name), scope.is_busybox()) {
            (None, _) => format!("{name}: {message}"),
            (_, false) => format!("{}{name}: {message}", scope.prefix()),
            _ if name == "[" || name == "test" => format!("{}: {message}", scope.name),
            _ if scope.option('i') => format!("{}: {name}: {message}", scope.name),
            // BusyBox counts the lines of `-c` from 0.
            _ => format!(
                "{}: {name}: line {}: {message}",
                scope.name,
                scope.line.saturating_sub(scope.option('c').into())
            ),
        };
        self.status(1);
        self.write(2, (line + "\n").as_bytes());
    }

    /// Reports `cannot ACTION 'PATH': CAUSE`, or `PATH: CAUSE` without an action.
    pub fn file_error(&mut self, action: &str, path: &str, error: fs::Error) {
        self.worded_file_error(action, path, error);
        self.explain_path(path, error);
    }

    /// As [`Context::file_error`], where the path has quotes or words of its own around it.
    pub fn worded_file_error(&mut self, action: &str, path: &str, error: fs::Error) {
        match error {
            fs::Error::Limit(limit) => self.fail(limit.into()),
            _ if action.is_empty() => self.complain(&format!("{path}: {}", error.message())),
            _ => self.complain(&format!("{} {action} '{path}': {}", self.worded("cannot", "can't"), error.message())),
        }
    }

    pub fn notice(&mut self, notice: &Notice) {
        self.status(1);
        self.write(2, notice.line(self.host.language()).as_bytes());
    }

    pub fn fail(&mut self, failure: Failure) {
        match failure {
            Failure::Message(status, message) => {
                self.complain(&message);
                self.status(status);
            }
            Failure::NotSimulated(what) => {
                self.notice(&Notice::NotSimulated([self.name, &what].join(" ").trim().into()))
            }
            // Past any redirection, since the whole command ends and the user must learn why.
            Failure::Limit(_) if self.system.aborted => {}
            Failure::Limit(limit) => {
                self.output.stderr(&Notice::Limit(limit).line(self.host.language()));
                self.status(1);
                self.system.aborted = true;
            }
        }
    }

    /// Starts a copy of this task that does `frame`, with other streams where they are given.
    pub fn fork(
        &mut self,
        frame: Frame,
        input: Option<Descriptor>,
        output: Option<Descriptor>,
    ) -> Result<&mut Task, Limit> {
        Limit::Tasks.check(self.system.tasks.len() + 2)?;
        self.system.last_id += 1;
        let parent = &self.task;
        let mut child = Task {
            parent: parent.id,
            title: parent.title.clone(),
            descriptors: parent.descriptors.clone(),
            background: parent.background,
            tested: parent.is_tested(),
            jobs: parent.jobs.clone(),
            ..Task::first(self.system.last_id, parent.scope.clone(), frame)
        };
        for (slot, replacement) in child.descriptors.iter_mut().zip([input, output]) {
            if let Some(descriptor) = replacement {
                *slot = descriptor;
            }
        }
        self.system.tasks.push(child);
        self.system.tasks.last_mut().ok_or(Limit::Tasks)
    }

    /// Does `frame` in a copy of this task, and waits for it.
    pub fn fork_and_wait(&mut self, frame: Frame) -> Outcome {
        let child = self.fork(frame, None, None)?.id;
        self.push(Frame::Await { children: vec![child], status: 0, interruptible: false });
        Ok(())
    }
}
