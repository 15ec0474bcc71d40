//! An object being explained, with the way back from each of its fields to the text.

use std::sync::Arc;

use api::{Key, Kind, Quantity};
use cluster::admission::{Author, Trace};
use manifest::{Path, Step, Value};
use view::{Block, Button, Piece, Section, Sentence, Span, Tone};

use crate::pods;
use crate::scene::Scene;
use crate::source::Item;
use crate::words::Words;

#[derive(Clone)]
pub(crate) struct Subject<'a> {
    pub scene: &'a Scene<'a>,
    /// Of the card.
    pub id: String,
    pub key: Key,
    /// The document that it came from, if that is in the editor.
    pub item: Option<&'a Item>,
    /// Where it starts in that document: at the template, for a workload's pod.
    pub prefix: Path,
    pub trace: Arc<Trace>,
    /// As it is stored, or as far as it got.
    pub object: Value,
    /// Set for a pod that exists.
    pub live: Option<Key>,
}

impl Scene<'_> {
    /// Where a field of a pod comes from: its own document or its workload's template, a limit, or a LimitRange.
    pub fn pod_spans(&self, pod: &Key, path: &Path) -> Vec<Span> {
        let owner = pods::top_owner(self.cluster, pod);
        let prefix = Path::new(owner.kind.template_path().unwrap_or_default());
        let trace = pods::creation(self.cluster, pod).cloned().unwrap_or_default();
        Subject { item: self.source.defining(&owner), prefix, ..Subject::of_trace(self, pod, trace) }.spans(path)
    }
}

impl<'a> Subject<'a> {
    /// For an object that is not in the editor.
    pub fn of_trace(scene: &'a Scene<'a>, key: &Key, trace: Arc<Trace>) -> Self {
        let object = trace.object.clone();
        Self { scene, id: String::new(), key: key.clone(), item: None, prefix: Path::root(), trace, object, live: None }
    }

    pub fn words(&self) -> &'a Words {
        self.scene.words
    }

    pub fn section(
        &self,
        id: &str,
        title: &str,
        summary: Sentence,
        tone: Tone,
        open: bool,
        body: &dyn Fn() -> Vec<Block>,
    ) -> Section {
        self.scene.section(format!("{}:{id}", self.id), self.words().text(title), summary, tone, open, body)
    }

    /// Where the field is written, or else where its value came from: a limit, or a LimitRange.
    pub fn spans(&self, path: &Path) -> Vec<Span> {
        let written = |path: &Path| self.item.and_then(|item| self.scene.span(item, &self.prefix.join(path)));
        if let Some(span) = written(path) {
            return vec![span];
        }
        let [.., Step::Field(side), Step::Key(resource)] = path.steps() else { return Vec::new() };
        let resources = path.parent().and_then(|side| side.parent()).unwrap_or_default();
        match self.trace.author_of(path) {
            Some(Author::CopiedLimit) => written(&resources.field("limits").key(resource)).into_iter().collect(),
            Some(Author::LimitRange(name)) => {
                let key = Key::new(Kind::LIMIT_RANGE, &self.key.namespace, name);
                let limits =
                    self.scene.cluster.store.get(&key).map_or(&[][..], |range| range["spec"]["limits"].items());
                let Some(item) = limits.iter().rposition(|item| item["type"] == "Container") else { return Vec::new() };
                // A LimitRange's own missing defaults are filled from these fields, in this order.
                let fields: &[&str] =
                    if side == "requests" { &["defaultRequest", "default", "max", "min"] } else { &["default", "max"] };
                let entry = Path::new("spec.limits").index(item);
                fields
                    .iter()
                    .find_map(|field| self.scene.span_in(&key, &entry.field(field).key(resource)))
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The field, or the closest thing to it that is written.
    pub fn nearest(&self, path: &Path) -> Option<Span> {
        self.scene.nearest(self.item?, &self.prefix.join(path))
    }

    pub fn amount(&self, amount: Quantity, path: &Path) -> Piece {
        let tone = if self.trace.author_of(path).is_some_and(|author| *author != Author::ApiDefault) {
            Tone::Info
        } else {
            Tone::Plain
        };
        Piece::code(amount.to_string()).tone(tone).at(self.spans(path))
    }

    /// Who filled in the field. Empty if the learner did.
    pub fn credit(&self, path: &Path) -> Sentence {
        self.trace.author_of(path).map(|author| self.author(author)).unwrap_or_default()
    }

    pub fn author(&self, author: &Author) -> Sentence {
        let words = self.words();
        let by = |kind: Kind, name: &str| {
            say!(words, "author-object", kind, name = self.scene.mention(&Key::new(kind, &self.key.namespace, name)))
        };
        match author {
            Author::ApiDefault => say!(words, "author-default"),
            Author::CopiedLimit => say!(words, "author-copied"),
            Author::LimitRange(name) => by(Kind::LIMIT_RANGE, name),
            Author::ServiceAccount(name) => by(Kind::SERVICE_ACCOUNT, name),
            Author::PriorityClass(name) if name.is_empty() => say!(words, "author-no-priority"),
            Author::PriorityClass(name) => by(Kind::PRIORITY_CLASS, name),
            Author::DefaultTolerations => say!(words, "author-tolerations"),
            Author::RuntimeClass(name) => by(Kind::RUNTIME_CLASS, name),
            Author::DefaultStorageClass(name) => by(Kind::STORAGE_CLASS, name),
            Author::DefaultIngressClass(name) => by(Kind::INGRESS_CLASS, name),
            Author::StorageProtection | Author::Server => say!(words, "author-server"),
        }
    }

    /// A button that writes these values into the document.
    pub fn setting(&self, label: String, values: &[(Path, Value)]) -> Option<Button> {
        let values: Vec<_> = values.iter().map(|(path, value)| (self.prefix.join(path), value.clone())).collect();
        self.scene.setting(self.item?, label, &values)
    }
}
