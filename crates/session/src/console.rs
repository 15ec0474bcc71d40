//! The terminal as a session sees it. It is injected, so that the first worker links none.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use cluster::{Cluster, Fact};
use view::{Block, Chunk, Completions, EditorRequest, Language, Stream, TerminalInput};

use crate::scene::Scene;
use crate::{Words, pods, why};

/// Bytes of output that a session keeps, to draw the terminal again after an undo or a reload.
const SCROLLBACK: usize = 1 << 20;
/// Of one line, so many characters count for the digest.
const LONGEST_LINE: usize = 10_000;
/// Of one piece of output, so many are explained.
const MOST_MISTAKES: usize = 5;

pub type NewConsole = fn(&mut Cluster) -> Box<dyn Console>;

/// Explains a mistake, in the language of these words.
pub type Why = Rc<dyn Fn(&Words) -> Vec<Block>>;

pub enum Printed {
    Text(Stream, String),
    /// About the text before it.
    Why(Why),
    Clear,
    /// The outermost shell has ended, and a new one takes its place.
    LoggedOut,
}

/// A command that a button started: see [`Action::Run`](view::Action::Run).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errand {
    /// As it could be typed.
    pub line: String,
    /// The last lines of both streams.
    pub output: String,
    /// The last thing that it printed went to standard error.
    pub complains: bool,
    pub is_running: bool,
}

pub trait Console {
    fn duplicate(&self) -> Box<dyn Console>;
    fn set_language(&mut self, language: Language);
    fn input(&mut self, cluster: &mut Cluster, input: &TerminalInput) -> Vec<Printed>;
    fn run_errand(&mut self, cluster: &mut Cluster, command: &str, arguments: &str);
    fn errands(&self) -> Vec<&Errand>;
    /// Moves the cluster's clock on, and whatever waits with it. Two steps must give the same as their sum.
    fn advance(&mut self, cluster: &mut Cluster, millis: i64) -> Vec<Printed>;
    /// Lets a waiting command see that the cluster has changed.
    fn resume(&mut self, cluster: &mut Cluster) -> Vec<Printed>;
    /// `None` while a command runs.
    fn prompt(&self) -> Option<String>;
    fn editor(&self) -> Option<EditorRequest>;
    fn complete(&self, cluster: &Cluster, line: &str) -> Completions;
    /// The file `manifest.yaml` in the learner's home.
    fn manifest(&self, cluster: &Cluster) -> Option<String>;
    fn write_manifest(&mut self, cluster: &mut Cluster, text: &str);
}

impl Clone for Box<dyn Console> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Output, with the facts behind it. They get their words only when shown, in the language of that moment.
struct Entry {
    stream: Stream,
    text: String,
    facts: Vec<Arc<Fact>>,
    mistakes: Vec<Why>,
    /// In English and in Korean. A drag through time shows the same entries again and again.
    worded: [OnceCell<Vec<Block>>; 2],
}

#[derive(Clone, Default)]
pub(crate) struct Scrollback {
    entries: VecDeque<Rc<Entry>>,
    pub bytes: usize,
    /// How many entries there have ever been.
    pub written: u64,
    /// What `written` was when the screen was last cleared.
    pub cleared: Option<u64>,
    /// Of the output of real tools, which is the same in every language.
    pub digest: u64,
    /// The start of a line that has not ended. It counts once it has, so that it matters not how time was cut up.
    open_line: String,
    /// How many bytes there have ever been.
    total: u64,
}

impl Scrollback {
    /// `serial` is that of the last fact before the output's cause.
    pub fn add(&mut self, printed: Vec<Printed>, cluster: &Cluster, serial: u64) {
        let mut entries: Vec<Entry> = Vec::new();
        for printed in printed {
            match (printed, entries.last_mut()) {
                (Printed::Clear, _) => {
                    entries.clear();
                    (self.entries, self.bytes, self.open_line) = Default::default();
                    (self.cleared, self.written) = (Some(self.written), self.written + 1);
                    // What is cleared within one step is never seen, so nothing that is cleared may count.
                    self.digest = 0;
                }
                (Printed::Why(why), Some(last)) if last.mistakes.len() < MOST_MISTAKES => last.mistakes.push(why),
                (Printed::Why(_) | Printed::LoggedOut, _) => {}
                (Printed::Text(stream, text), Some(last)) if last.stream == stream => last.text += &text,
                (Printed::Text(stream, text), _) => entries.push(Entry {
                    stream,
                    text,
                    facts: Vec::new(),
                    mistakes: Vec::new(),
                    worded: Default::default(),
                }),
            }
        }
        let is_refusal = |fact: &&Arc<Fact>| pods::trace(fact).is_some_and(|trace| trace.refusal.is_some());
        let mut refusals: Vec<_> = if entries.is_empty() {
            Vec::new()
        } else {
            cluster.facts_since(serial).into_iter().filter(is_refusal).collect()
        };
        for mut entry in entries {
            if entry.stream == Stream::Error {
                entry.facts.extend(
                    refusals.extract_if(.., |fact| entry.text.contains(fact.subject.name.as_str())).take(5).cloned(),
                );
                entry.facts.extend(why::behind_outage(cluster, &entry.text));
                entry.mistakes.retain(|_| entry.facts.is_empty());
            }
            if entry.stream != Stream::Echo && entry.facts.is_empty() && entry.mistakes.is_empty() {
                entry.facts = why::behind_output(cluster, &entry.text);
            }
            self.count(&entry.text);
            self.bytes += entry.text.len();
            self.written += 1;
            self.entries.push_back(Rc::new(entry));
        }
        while self.bytes > SCROLLBACK && self.entries.len() > 1 {
            self.bytes -= self.entries.pop_front().map_or(0, |entry| entry.text.len());
        }
    }

    fn count(&mut self, text: &str) {
        self.total += text.len() as u64;
        for piece in text.split_inclusive('\n') {
            let room = LONGEST_LINE.saturating_sub(self.open_line.chars().count());
            self.open_line.extend(piece.trim_end_matches('\n').chars().take(room));
            if piece.ends_with('\n') {
                if !self.open_line.starts_with("podlab:") {
                    self.digest = cluster::hash(self.digest, &[&self.open_line]);
                }
                self.open_line.clear();
            }
        }
    }

    pub fn reads_as(&self, other: &Self) -> bool {
        (self.digest, self.total, self.bytes) == (other.digest, other.total, other.bytes)
    }

    /// What came after the first `seen` entries.
    pub fn since(&self, seen: u64, scene: &Scene) -> Vec<Chunk> {
        let first = self.written - self.entries.len() as u64;
        let chunk = |(entry, number): (&Rc<Entry>, u64)| {
            let body = entry.worded[usize::from(scene.words.language() == Language::Korean)].get_or_init(|| {
                let mistakes = entry.mistakes.iter().flat_map(|why| why(scene.words));
                why::blocks(scene, &entry.facts).into_iter().chain(mistakes).collect()
            });
            Chunk {
                stream: entry.stream,
                text: entry.text.clone(),
                why: why::section(scene, format!("why-{number}"), body.clone()),
            }
        };
        self.entries.iter().zip(first..).filter(|(_, number)| *number >= seen).map(chunk).collect()
    }
}
