//! Recorded facts, in words.

mod admission;
mod causes;
mod controllers;
mod kubelet;
mod machines;
mod scheduler;

use std::sync::Arc;

use cluster::{Detail, Fact};
use manifest::Path;
use view::{Block, Section, Sentence, Tone};

pub(crate) use admission::refusal;
pub use causes::{behind_event, behind_outage, behind_output, last_seen, troubles};
pub use kubelet::{ranking_table, store_kind};
pub use scheduler::obstacle;

use crate::scene::Scene;
use crate::views::Subject;

/// A table of nodes, volumes or pods stops here.
const MOST_ROWS: usize = 20;

pub struct Reason {
    pub tone: Tone,
    pub text: Sentence,
    /// The field of the fact's subject that it is about.
    pub path: Option<Path>,
    /// The operands.
    pub details: Vec<Block>,
}

impl Reason {
    fn new(tone: Tone, text: Sentence) -> Self {
        Self { tone, text, path: None, details: Vec::new() }
    }

    fn plain(text: Sentence) -> Self {
        Self::new(Tone::Plain, text)
    }

    fn info(text: Sentence) -> Self {
        Self::new(Tone::Info, text)
    }

    fn warning(text: Sentence) -> Self {
        Self::new(Tone::Warning, text)
    }

    fn bad(text: Sentence) -> Self {
        Self::new(Tone::Bad, text)
    }

    fn at(self, path: &Path) -> Self {
        Self { path: Some(path.clone()), ..self }
    }

    fn with(mut self, detail: Block) -> Self {
        self.details.push(detail);
        self
    }

    pub fn blocks(self) -> impl Iterator<Item = Block> {
        [Block::Paragraph(self.text)].into_iter().chain(self.details)
    }
}

pub fn reasons(scene: &Scene, fact: &Fact) -> Vec<Reason> {
    let words = scene.words;
    match &fact.detail {
        Detail::Admission(trace) if trace.refusal.is_none() => vec![Reason::plain(say!(words, "why-admitted"))],
        Detail::Admission(trace) => refusal(&Subject::of_trace(scene, &fact.subject, trace.clone())),
        Detail::Controller(fact) => vec![controllers::reason(words, fact)],
        Detail::Scheduler(fact) => vec![scheduler::reason(words, fact)],
        Detail::Kubelet(fact) => vec![kubelet::reason(words, fact)],
        Detail::Machines(fact) => vec![machines::reason(words, fact)],
    }
}

/// The facts in full, under a heading for each object.
pub fn blocks(scene: &Scene, facts: &[Arc<Fact>]) -> Vec<Block> {
    let (mut blocks, mut last) = (Vec::new(), None);
    for fact in facts {
        if last.replace(&fact.subject) != Some(&fact.subject) {
            blocks.push(Block::Heading(say!(
                scene.words,
                "why-subject",
                kind = fact.subject.kind,
                name = fact.subject
            )));
        }
        blocks.extend(reasons(scene, fact).into_iter().flat_map(Reason::blocks));
    }
    blocks
}

/// "Why?" for the terminal, where the page does the folding.
pub(crate) fn section(scene: &Scene, id: String, body: Vec<Block>) -> Option<Section> {
    let title = scene.words.text("why-title");
    (!body.is_empty()).then(|| Section { id, title, summary: Sentence::default(), tone: Tone::Info, body: Some(body) })
}
