//! Takes a demo's steps as the page would, so that every slide is a session that can be opened and shared.

use cluster::Cluster;
use session::Worker;
use view::{Action, Chunk, Reply, Request, Screen, Stream, TerminalInput};

use super::read::field_of_step;
use super::{Demo, NewWorker, Step};
use crate::Prose;
use crate::outline::Finding;
use crate::read::LONGEST_WAIT;

pub(super) struct Player<'a> {
    steps: &'a [Step],
    worker: Worker,
    /// The editor's text.
    pub text: String,
}

/// What the worker answered to one request.
#[derive(Default)]
pub(super) struct Heard {
    output: Vec<Chunk>,
    is_waiting: bool,
    pub screen: Screen,
}

impl<'a> Player<'a> {
    pub fn new(demo: &'a Demo, new_worker: NewWorker) -> Self {
        let mut worker = new_worker();
        worker.handle(Request::SetPreset(demo.cluster.clone()));
        Self { steps: &demo.steps, worker, text: String::new() }
    }

    pub fn cluster(&self) -> &Cluster {
        self.worker.session().cluster()
    }

    pub fn workspace(&self) -> String {
        self.worker.session().save()
    }

    /// From a new player to the end of the step before this one. What a later new cluster would undo is not played.
    pub fn catch_up(&mut self, to: usize) -> Result<(), Finding> {
        let fresh = self.steps.iter().take(to + 1).rposition(Step::starts_afresh).unwrap_or_default();
        for (index, step) in self.steps.iter().enumerate().take(to) {
            if index < fresh {
                self.text = step.text_answered(&step.text_asked(&self.text).map_err(at(index, "edit"))?);
            } else {
                self.ask(index, step)?;
                self.answer(index, step)?;
            }
        }
        Ok(())
    }

    /// What comes before a step's question.
    pub fn ask(&mut self, index: usize, step: &Step) -> Result<(), Finding> {
        if step.starts_afresh() {
            self.text = step.text_asked(&self.text).map_err(at(index, "edit"))?;
            self.send(Request::Load { revision: 1, text: self.text.clone() }).map_err(at(index, "manifest"))?;
        }
        self.run_quietly(&step.setup).map_err(at(index, "setup"))
    }

    /// The rest of the step. Returns what its shown command printed.
    pub fn answer(&mut self, index: usize, step: &Step) -> Result<Vec<Chunk>, Finding> {
        if !step.apply.is_empty() {
            // Applied first: until the cluster is live, a new text would rebuild it.
            self.send(Request::Act(Action::Apply { text: step.apply.clone() })).map_err(at(index, "apply"))?;
            self.text = step.text_answered(&self.text);
            self.send(Request::SetText { revision: 1, text: self.text.clone() }).map_err(at(index, "apply"))?;
        }
        self.run_quietly(&step.script).map_err(at(index, "script"))?;
        if step.wait > 0 {
            self.advance(step.wait).map_err(at(index, "wait"))?;
        }
        self.run(step.show.command.as_deref().unwrap_or_default()).map_err(at(index, "show"))
    }

    pub fn send(&mut self, request: Request) -> Result<Heard, Prose> {
        let mut heard = Heard::default();
        for reply in self.worker.handle(request) {
            match reply {
                Reply::Failed(why) => return Err(Prose::verbatim(&why)),
                Reply::Screen(screen) => heard.screen = *screen,
                Reply::Terminal(terminal) => {
                    (heard.output, heard.is_waiting) = (terminal.output, terminal.prompt.is_none())
                }
                _ => {}
            }
        }
        Ok(heard)
    }

    fn advance(&mut self, seconds: u32) -> Result<Heard, Prose> {
        self.send(Request::Act(Action::Advance { millis: seconds.saturating_mul(1000) }))
    }

    /// Types a script, and runs the clock until the prompt is back.
    fn run(&mut self, script: &str) -> Result<Vec<Chunk>, Prose> {
        if script.trim().is_empty() {
            return Ok(Vec::new());
        }
        let typed = Action::Terminal(TerminalInput::Line(script.trim_end().to_owned()));
        let (mut heard, mut output, mut waited) = (self.send(Request::Act(typed))?, Vec::new(), 0);
        loop {
            output.extend(heard.output.into_iter().filter(|chunk| chunk.stream != Stream::Echo));
            if !heard.is_waiting {
                return Ok(output);
            }
            if waited >= LONGEST_WAIT {
                return Err(prose!(
                    "The script has not ended at the limit of {LONGEST_WAIT} seconds.",
                    "스크립트가 {LONGEST_WAIT}초 한도(limit) 안에 끝나지 않습니다."
                ));
            }
            // Strides grow, so that a long wait costs few of them.
            let stride = 1 + waited / 4;
            (heard, waited) = (self.advance(stride)?, waited + stride);
        }
    }

    /// Nobody sees this output, so an error in it must not pass unnoticed.
    fn run_quietly(&mut self, script: &str) -> Result<(), Prose> {
        let complaint = self.run(script)?.into_iter().find(|chunk| chunk.stream == Stream::Error);
        complaint.map_or(Ok(()), |chunk| {
            let errors = chunk.text.trim();
            Err(prose!("The script prints an error: {errors}", "스크립트가 오류를 출력합니다: {errors}"))
        })
    }
}

fn at(index: usize, field: &'static str) -> impl Fn(Prose) -> Finding {
    move |message| (field_of_step(index, field), message)
}
