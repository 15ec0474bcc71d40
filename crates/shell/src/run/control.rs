//! One step of the interpreter: sequences, branches, loops, pipelines and jobs.

use std::rc::Rc;

use super::frame::{Expansion, Phase, SavedVariables};
use super::{Context, Descriptor, Frame, Outcome, Poll};
use crate::Wait;
use crate::syntax::Command;

impl Context<'_> {
    /// Does a frame that was just taken off the stack. If it must wait, it is put back.
    pub(super) fn step(&mut self, frame: Frame) -> Option<Wait> {
        self.name = "";
        let status = self.task.scope.status;
        let outcome = match frame {
            Frame::Run(command) => self.start(command),
            Frame::Next(command, index) => self.next(command, index),
            Frame::Branch(command) => self.branch(&command),
            Frame::While { command, phase, status } => self.repeat(command, phase, status),
            Frame::For { command, items, index } => self.iterate(command, items, index),
            Frame::Negate => self.verdict(status != 0),
            Frame::Check if status != 0 && !self.task.is_tested() => {
                self.unwind(0);
                Ok(())
            }
            Frame::Expand(expansion) => self.expand(expansion),
            Frame::Script { source, offset, line, kind } => self.script(source, offset, line, kind),
            Frame::Exec(argv) => self.exec(argv),
            Frame::Capture { id, child, pipe, bytes, as_file } => return self.capture(id, child, pipe, bytes, as_file),
            Frame::Console(typed) => return self.console(typed),
            Frame::Program { id, wants_input, saw_end } => return self.poll_program(id, wants_input, saw_end),
            Frame::Await { children, status, interruptible } => return self.wait_for(children, status, interruptible),
            Frame::Resume { name, mut step } => {
                self.name = name;
                let (depth, poll) = (self.task.stack.len(), step.resume(self));
                if let Ok(Poll::Again | Poll::Wait(_)) = poll {
                    self.task.stack.insert(depth.min(self.task.stack.len()), Frame::Resume { name, step });
                }
                match poll {
                    Ok(Poll::Wait(wait)) => return Some(wait),
                    other => other.map(drop),
                }
            }
            Frame::RestoreStatus(status) => {
                self.status(status);
                Ok(())
            }
            other => {
                self.leave(other);
                Ok(())
            }
        };
        if let Err(failure) = outcome {
            self.fail(failure);
        }
        None
    }

    /// Undoes what a frame had set up.
    fn leave(&mut self, frame: Frame) {
        match frame {
            Frame::RestoreDescriptors => {
                if let Some(table) = self.task.saved_descriptors.pop() {
                    self.task.descriptors = table;
                }
            }
            Frame::RestoreVariables(saved) => self.restore(saved),
            Frame::Call { arguments, locals } => {
                self.restore(locals);
                if let Some(arguments) = arguments {
                    self.task.scope.arguments = arguments;
                }
            }
            Frame::Program { id, .. } => drop(self.host.signal(id, crate::Signal::KILL)),
            _ => {}
        }
    }

    pub(super) fn restore(&mut self, saved: SavedVariables) {
        saved.into_iter().rev().for_each(|(name, variable)| self.task.scope.restore(&name, variable));
    }

    /// Leaves frames until `depth` remain. With none, the task ends.
    pub fn unwind(&mut self, depth: usize) {
        for frame in self.task.stack.split_off(depth.min(self.task.stack.len())).into_iter().rev() {
            self.leave(frame);
        }
    }

    pub(super) fn run(&mut self, command: &Rc<Command>) {
        self.push(Frame::Run(command.clone()));
    }

    fn start(&mut self, command: Rc<Command>) -> Outcome {
        use Command::*;
        if self.task.scope.option('e')
            && matches!(*command, Simple(_) | Pipeline(_) | Subshell(_) | Conditional(_) | Arithmetic(_))
        {
            self.push(Frame::Check);
        }
        match &*command {
            Sequence(_) | Chain(_) => return self.next(command, 0),
            While { .. } => return self.repeat(command, Phase::Start, 0),
            Pipeline(stages) => return self.pipeline(stages),
            Subshell(inner) => return self.fork_and_wait(Frame::Run(inner.clone())),
            Background(inner) => return self.background(inner),
            Not(inner) => self.task.stack.extend([Frame::Negate, Frame::Run(inner.clone())]),
            If { test, .. } => self.task.stack.extend([Frame::Branch(command.clone()), Frame::Run(test.clone())]),
            Function(name, body) => {
                Rc::make_mut(&mut self.task.scope.functions).insert(name.clone(), body.clone());
                self.status(0);
            }
            _ => {
                return self.expand(Expansion {
                    command,
                    results: Default::default(),
                    saved: Vec::new(),
                    arguments: None,
                    status: 0,
                });
            }
        }
        Ok(())
    }

    fn next(&mut self, command: Rc<Command>, index: usize) -> Outcome {
        let succeeded = self.task.scope.status == 0;
        let (next, count) = match &*command {
            Command::Sequence(commands) => (commands.get(index), commands.len()),
            Command::Chain(links) => {
                (links.get(index).filter(|(when, _)| *when != Some(!succeeded)).map(|(_, next)| next), links.len())
            }
            _ => (None, 0),
        };
        if index + 1 < count {
            self.push(Frame::Next(command.clone(), index + 1));
        }
        self.task.stack.extend(next.cloned().map(Frame::Run));
        if count == 0 { self.verdict(true) } else { Ok(()) }
    }

    fn branch(&mut self, command: &Command) -> Outcome {
        let Command::If { then, otherwise, .. } = command else { return Ok(()) };
        match if self.task.scope.status == 0 { Some(then) } else { otherwise.as_ref() } {
            Some(chosen) => self.run(chosen),
            None => self.status(0),
        }
        Ok(())
    }

    fn repeat(&mut self, command: Rc<Command>, phase: Phase, body_status: i32) -> Outcome {
        let Command::While { test, until, body, step } = &*command else { return Ok(()) };
        let status = self.task.scope.status;
        if phase != Phase::Test {
            let status = if phase == Phase::Body { status } else { 0 };
            self.push(Frame::While { command: command.clone(), phase: Phase::Test, status });
            self.run(test);
            self.task.stack.extend(step.clone().filter(|_| phase == Phase::Body).map(Frame::Run));
        } else if (status == 0) != *until {
            self.push(Frame::While { command: command.clone(), phase: Phase::Body, status });
            self.run(body);
        } else {
            self.status(body_status);
        }
        Ok(())
    }

    fn iterate(&mut self, command: Rc<Command>, items: Rc<Vec<String>>, index: usize) -> Outcome {
        if let (Command::For { name, body, .. }, Some(item)) = (&*command, items.get(index)) {
            self.task.scope.set(name, item.clone());
            self.push(Frame::For { command: command.clone(), items, index: index + 1 });
            self.run(body);
        }
        Ok(())
    }

    fn pipeline(&mut self, stages: &[Rc<Command>]) -> Outcome {
        let (mut children, mut input) = (Vec::new(), None);
        for (index, stage) in stages.iter().enumerate() {
            let pipe = (index + 1 < stages.len()).then(|| self.system.open_pipe(Vec::new()));
            children.push(self.fork(Frame::Run(stage.clone()), input, pipe.map(Descriptor::Writer))?.id);
            input = pipe.map(Descriptor::Reader);
        }
        self.push(Frame::Await { children, status: 0, interruptible: false });
        Ok(())
    }

    fn background(&mut self, command: &Rc<Command>) -> Outcome {
        let child = self.fork(Frame::Run(command.clone()), Some(Descriptor::Null), None)?;
        child.background = true;
        let id = child.id;
        let system = &self.system;
        if !self.task.jobs.iter().any(|job| system.is_running(*job)) || self.task.jobs.len() > 1000 {
            self.task.jobs.retain(|job| system.is_running(*job));
        }
        self.task.jobs.push(id);
        self.task.scope.last_job = Some(id);
        if self.task.is_interactive() && !self.is_busybox() {
            self.write(2, format!("[{}] {id}\n", self.task.jobs.len()).as_bytes());
        }
        self.verdict(true)
    }

    fn wait_for(&mut self, children: Vec<usize>, mut status: i32, interruptible: bool) -> Option<Wait> {
        if children.iter().any(|child| self.system.is_running(*child)) {
            self.push(Frame::Await { children, status, interruptible });
            return Some(Wait::default());
        }
        for child in children {
            let exit = self.system.exits.remove(&child).unwrap_or(0);
            status = if exit == 0 && self.task.scope.option('P') { status } else { exit };
        }
        self.status(status);
        None
    }
}
