//! The engine without a page, for the benchmarks and for the test that holds this build to the native one.

use cluster::{Cluster, Preset};
use view::{Action, Reply, Request, TerminalInput};
use wasm_bindgen::prelude::*;

/// What `podlab run` prints for the script, with both streams as one.
#[wasm_bindgen(js_name = runScript)]
pub fn run_script(source: &str) -> Vec<u8> {
    let (mut cluster, mut printed) = (Cluster::new(Preset::Small, 1), Vec::new());
    terminal::run_script(&mut cluster, source, terminal::Language::English, &mut |_, bytes| printed.extend(bytes));
    printed
}

/// A session that a benchmark drives from inside the worker, where it can time thousands of commands.
#[wasm_bindgen]
pub struct Trial(tutor::Tutor);

/// Each step says whether the command is still waiting.
#[wasm_bindgen]
impl Trial {
    /// On the cluster that transcripts are recorded on.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let mut trial = Self(tutor::Tutor::default());
        trial.serve(Request::SetPreset("small".into()));
        trial
    }

    pub fn enter(&mut self, line: String) -> bool {
        self.serve(Request::Act(Action::Terminal(TerminalInput::Line(line))))
    }

    pub fn advance(&mut self, millis: u32) -> bool {
        self.serve(Request::Act(Action::Advance { millis }))
    }

    pub fn interrupt(&mut self) -> bool {
        self.serve(Request::Act(Action::Terminal(TerminalInput::Interrupt)))
    }

    fn serve(&mut self, request: Request) -> bool {
        let replies = self.0.handle(request);
        // Answering the page includes this.
        std::hint::black_box(view::encode(&replies));
        replies.iter().any(|reply| matches!(reply, Reply::Terminal(terminal) if terminal.prompt.is_none()))
    }
}
