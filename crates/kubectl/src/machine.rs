//! One run of kubectl as a value that can be suspended and cloned.

use crate::context::{Context, Memory};
use crate::error::{Error, Result};
use crate::line::Line;
use crate::{Environment, Millis, Step, verbs};

/// What a verb does next.
pub(crate) enum Flow {
    Done,
    /// Stop for now, and resume the same task later.
    Pause(Step),
    Then(Box<dyn Task>),
}

impl Flow {
    pub fn then(task: impl Task + 'static) -> Result<Flow> {
        Ok(Flow::Then(Box::new(task)))
    }

    pub fn wait(until: Option<Millis>) -> Result<Flow> {
        Ok(Flow::Pause(Step::Wait { until }))
    }
}

/// The part of a verb that may have to wait.
pub(crate) trait Task: CloneTask {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow>;
}

pub(crate) trait CloneTask {
    fn boxed(&self) -> Box<dyn Task>;
}

impl<T: Task + Clone + 'static> CloneTask for T {
    fn boxed(&self) -> Box<dyn Task> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Task> {
    fn clone(&self) -> Self {
        self.as_ref().boxed()
    }
}

/// Reads standard input if the verb will, so that no verb has to wait for it halfway.
#[derive(Clone)]
struct Start;

impl Task for Start {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        if cx.line.reads_input() && cx.memory.input.is_none() {
            return Ok(Flow::Pause(Step::ReadInput { line: false }));
        }
        verbs::start(cx)
    }
}

/// One run of kubectl.
#[derive(Clone)]
pub struct Kubectl {
    line: Result<Line>,
    task: Box<dyn Task>,
    memory: Memory,
    ended: Option<Step>,
}

impl Kubectl {
    /// `arguments` leaves out the program's name.
    pub fn new(arguments: &[String]) -> Self {
        Self { line: Line::parse(arguments), task: Box::new(Start), memory: Memory::default(), ended: None }
    }

    /// Runs until it ends or needs something.
    pub fn run(&mut self, environment: &mut dyn Environment) -> Step {
        if let Some(end) = &self.ended {
            return end.clone();
        }
        let end = match self.advance(environment) {
            Ok(Some(pause)) => return pause,
            Ok(None) => Step::Exit(0),
            Err(error) => error.report(environment),
        };
        self.ended.insert(end).clone()
    }

    fn advance(&mut self, env: &mut dyn Environment) -> Result<Option<Step>> {
        let line = self.line.as_ref().map_err(Error::clone)?;
        let mut cx = Context { env, line, memory: &mut self.memory };
        loop {
            match self.task.resume(&mut cx)? {
                Flow::Done => return cx.check_warnings().map(|()| None),
                Flow::Pause(step) => return Ok(Some(step)),
                Flow::Then(task) => self.task = task,
            }
        }
    }

    /// Answers [`Step::ReadInput`].
    pub fn feed(&mut self, input: Vec<u8>) {
        self.memory.input = Some(input);
    }

    /// Answers [`Step::Edit`] or [`Step::Exec`] with the program's exit status.
    pub fn finish(&mut self, status: i32) {
        self.memory.status = Some(status);
    }
}
