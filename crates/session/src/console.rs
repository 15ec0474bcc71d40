//! The terminal as a session sees it. It is injected, so that the first worker links none.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use api::{Key, Kind};
use cluster::{Cluster, Fact};
use view::{Block, Chunk, Completions, EditorRequest, Language, Stream, TerminalInput};

use crate::scene::Scene;
use crate::{pods, why};

/// Bytes of output that a session keeps, to draw the terminal again after an undo or a reload.
const SCROLLBACK: usize = 1 << 20;

pub type NewConsole = fn(&mut Cluster) -> Box<dyn Console>;

pub enum Printed {
    Text(Stream, String),
    Clear,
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
    /// For `NotFound`: what was asked for, and the objects of that kind and name elsewhere.
    not_found: Option<(Kind, String, Vec<Key>)>,
}

#[derive(Clone, Default)]
pub(crate) struct Scrollback {
    entries: VecDeque<Rc<Entry>>,
    bytes: usize,
    /// How many entries there have ever been.
    pub written: u64,
    /// What `written` was when the screen was last cleared.
    pub cleared: Option<u64>,
    /// Of the output of real tools, which is the same in every language.
    pub digest: u64,
}

impl Scrollback {
    /// `serial` is that of the last fact before the output's cause.
    pub fn add(&mut self, printed: Vec<Printed>, cluster: &Cluster, serial: u64) {
        let mut entries: Vec<Entry> = Vec::new();
        for printed in printed {
            match (printed, entries.last_mut()) {
                (Printed::Clear, _) => {
                    entries.clear();
                    *self = Self {
                        written: self.written + 1,
                        cleared: Some(self.written),
                        digest: self.digest,
                        ..Self::default()
                    };
                }
                (Printed::Text(stream, text), Some(last)) if last.stream == stream => last.text += &text,
                (Printed::Text(stream, text), _) => {
                    entries.push(Entry { stream, text, facts: Vec::new(), not_found: None })
                }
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
                entry.not_found = not_found(cluster, &entry.text).filter(|_| entry.facts.is_empty());
            }
            if entry.stream != Stream::Echo && entry.facts.is_empty() && entry.not_found.is_none() {
                entry.facts = why::behind_output(cluster, &entry.text);
            }
            self.digest = entry
                .text
                .lines()
                .filter(|line| !line.starts_with("podlab:"))
                .fold(self.digest, |digest, line| cluster::hash(digest, &[line]));
            self.bytes += entry.text.len();
            self.written += 1;
            self.entries.push_back(Rc::new(entry));
        }
        while self.bytes > SCROLLBACK && self.entries.len() > 1 {
            self.bytes -= self.entries.pop_front().map_or(0, |entry| entry.text.len());
        }
    }

    /// What came after the first `seen` entries.
    pub fn since(&self, seen: u64, scene: &Scene) -> Vec<Chunk> {
        let first = self.written - self.entries.len() as u64;
        let chunk = |(entry, number): (&Rc<Entry>, u64)| {
            let mut body = why::blocks(scene, &entry.facts);
            body.extend(entry.not_found.as_ref().map(|(kind, name, elsewhere)| {
                Block::Paragraph(match elsewhere.first() {
                    Some(key) => say!(scene.words, "why-elsewhere", kind, name, flag = format!("-n {}", key.namespace)),
                    None => {
                        say!(scene.words, "why-nowhere", kind, name, command = format!("kubectl get {}", kind.plural()))
                    }
                })
            }));
            Chunk {
                stream: entry.stream,
                text: entry.text.clone(),
                why: why::section(scene, format!("why-{number}"), body),
            }
        };
        self.entries.iter().zip(first..).filter(|(_, number)| *number >= seen).map(chunk).collect()
    }
}

/// Reads `… (NotFound): pods "web" not found`.
fn not_found(cluster: &Cluster, error: &str) -> Option<(Kind, String, Vec<Key>)> {
    let (resource, rest) = error.split_once("(NotFound): ")?.1.split_once(" \"")?;
    let (kind, name) = (Kind::all().find(|kind| kind.group_resource() == resource)?, rest.split_once('"')?.0);
    let elsewhere = cluster.store.entries(kind, "").map(|(key, _)| key).filter(|key| key.name == name);
    Some((kind, name.to_owned(), elsewhere.cloned().collect()))
}
