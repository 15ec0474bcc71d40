//! What each stop holds, read from where the cluster keeps it.

use cluster::kubelet::{self, Reference, Source, Store};
use cluster::machines;
use manifest::Path;
use view::{Sentence, Span};

use super::readers::{Power, Readers};
use super::value::{self, MASK};
use super::{Way, pulls_with};

const MOST_COPIES: usize = 3;
const CIPHERTEXT_SHOWN: usize = 40;

pub struct Stop {
    pub title: String,
    pub copies: Vec<Held>,
    pub readers: Vec<Reader>,
}

pub struct Reader {
    pub text: String,
    pub spans: Vec<Span>,
}

/// One copy of the value, or the place where one would be.
pub struct Held {
    pub form: String,
    pub place: String,
    /// Masked unless it was asked for.
    pub value: String,
    pub state: State,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Readable,
    /// Readable, and not what the API holds now.
    Stale,
    Encrypted,
    /// Not there, or only how it would be.
    Absent,
}

/// Manifest, API, etcd, tmpfs and container.
pub fn all(way: &Way, readers: &Readers) -> [Stop; 5] {
    let stored = way.canvas.cluster.store.get(way.secret).and_then(|secret| secret["data"][way.key].as_str());
    let current = stored.and_then(value::decode);
    let current = current.as_deref();
    [way.manifest(), way.api(stored, readers), way.etcd(current), way.tmpfs(current), way.container(current, readers)]
}

impl Held {
    fn absent(form: Sentence) -> Self {
        Self {
            form: form.to_string(),
            place: String::new(),
            value: String::new(),
            state: State::Absent,
            spans: Vec::new(),
        }
    }
}

impl From<Sentence> for Reader {
    fn from(sentence: Sentence) -> Self {
        Self { text: sentence.to_string(), spans: sentence.0.into_iter().flat_map(|piece| piece.spans).collect() }
    }
}

impl Way<'_> {
    fn stop(&self, title: &str, copies: Vec<Held>, readers: Vec<Sentence>) -> Stop {
        let is_empty = copies.iter().all(|copy| copy.state == State::Absent);
        let readers = readers.into_iter().filter(|_| !is_empty).map(Reader::from).collect();
        Stop { title: self.canvas.words.text(title), copies, readers }
    }

    fn held(&self, form: &str, place: String, bytes: &[u8], spans: Option<Span>) -> Held {
        let value = if self.is_shown { value::text(bytes) } else { MASK.into() };
        Held { form: self.canvas.words.text(form), place, value, state: State::Readable, spans: Vec::from_iter(spans) }
    }

    /// A copy that the kubelet made, which may have been left behind by the API.
    fn copy(&self, form: &str, place: String, bytes: &[u8], is_fresh: bool, path: &Path) -> Held {
        let held = self.held(form, place, bytes, self.pod.and_then(|(pod, _)| self.canvas.pod_span(pod, path)));
        let form = || say!(self.canvas.words, "secret-stale", form = held.form).to_string();
        if is_fresh { held } else { Held { form: form(), state: State::Stale, ..held } }
    }

    fn name_span(&self) -> Option<Span> {
        self.canvas.span_in(self.secret, &Path::new("metadata.name"))
    }

    fn reference(&self) -> Reference {
        Reference { store: Store::Secret, name: self.secret.name.clone(), key: Some(self.key.into()) }
    }

    fn manifest(&self) -> Stop {
        let words = self.canvas.words;
        let document = self.canvas.source.defining(self.secret).and_then(|item| item.document());
        let written = |(map, form): (&str, &str)| {
            let path = Path::new(map).key(self.key);
            let text = document?.value.at_path(&path).as_str()?;
            let span = self.canvas.span_in(self.secret, &path);
            Some(self.held(form, format!("{map}.{}", self.key), text.as_bytes(), span))
        };
        let copy = [("stringData", "secret-plain"), ("data", "secret-base64")].into_iter().find_map(written);
        let copy = copy.unwrap_or_else(|| Held::absent(say!(words, "secret-not-written")));
        self.stop(
            "secret-manifest",
            vec![copy],
            vec![say!(words, "secret-by-file"), say!(words, "secret-by-repository")],
        )
    }

    fn api(&self, stored: Option<&str>, readers: &Readers) -> Stop {
        let (words, cluster) = (self.canvas.words, self.canvas.cluster);
        let copy = match stored {
            None => Held::absent(say!(words, "secret-not-stored")),
            Some(_) if !machines::api_server_up(cluster) => Held::absent(say!(words, "secret-server-down")),
            Some(_) if machines::listable(cluster, self.secret).is_err() => {
                Held::absent(say!(words, "secret-undecryptable"))
            }
            Some(base64) => {
                self.held("secret-base64", format!("data.{}", self.key), base64.as_bytes(), self.name_span())
            }
        };
        let mut names = readers.with(self, Power::Read);
        names.extend(self.node().map(|node| say!(words, "secret-by-kubelet", node)));
        self.stop("secret-api", vec![copy], names)
    }

    fn etcd(&self, current: Option<&[u8]>) -> Stop {
        let words = self.canvas.words;
        let Some((record, bytes)) = machines::etcd_record(self.canvas.cluster, self.secret).zip(current) else {
            return self.stop("secret-etcd", vec![Held::absent(say!(words, "secret-not-stored"))], Vec::new());
        };
        let entry = machines::etcd_entry(self.key, bytes);
        let (lead, _) = entry.split_at(entry.len().saturating_sub(bytes.len()));
        let plain = self.held("secret-unencrypted", record.path, bytes, self.name_span());
        let plain = Held { value: format!("k8s…{}{}", value::dump(lead, lead.len()), plain.value), ..plain };
        let encrypted = Held {
            form: words.text("secret-encrypted"),
            place: plain.place.clone(),
            value: value::dump(&record.encrypted, CIPHERTEXT_SHOWN),
            state: State::Encrypted,
            spans: plain.spans.clone(),
        };
        let would_be = |form: &str, held: Held| Held { value: held.value, ..Held::absent(say!(words, form)) };
        let (copies, readers) = if record.is_encrypted {
            (
                vec![encrypted, would_be("secret-if-unencrypted", plain)],
                ["secret-by-master", "secret-by-backup-and-key"],
            )
        } else {
            (vec![plain, would_be("secret-if-encrypted", encrypted)], ["secret-by-master", "secret-by-backup"])
        };
        self.stop("secret-etcd", copies, readers.iter().map(|id| say!(words, id)).collect())
    }

    fn node(&self) -> Option<&str> {
        self.pod?.1["spec"]["nodeName"].as_str().filter(|node| !node.is_empty())
    }

    fn tmpfs(&self, current: Option<&[u8]>) -> Stop {
        let words = self.canvas.words;
        let files = self.pod.map(|(pod, _)| kubelet::node_files(self.canvas.cluster, pod, &self.reference()));
        let copies = files.into_iter().flatten().map(|file| {
            self.copy("secret-in-memory", file.file, &file.content, current == Some(&file.content), &file.volume_path)
        });
        let node = self.node().unwrap_or_default();
        let readers = vec![say!(words, "secret-by-root", node), say!(words, "secret-by-privileged")];
        self.stop("secret-tmpfs", self.or_absent(copies.collect(), "secret-no-volume"), readers)
    }

    fn container(&self, current: Option<&[u8]>, readers: &Readers) -> Stop {
        let (words, source) = (self.canvas.words, Source::Key(self.reference()));
        let containers = self.pod.map(|(pod, _)| kubelet::inspect(self.canvas.cluster, pod)).unwrap_or_default();
        let (mut copies, mut names) = (Vec::new(), Vec::new());
        for container in containers.iter().filter(|container| container.running) {
            let before = copies.len();
            for file in container.files.iter().filter(|file| file.source == source) {
                let is_fresh = file.content.as_deref() == current;
                let copy = |bytes| self.copy("secret-file", file.file.clone(), bytes, is_fresh, &file.path);
                copies.extend(file.content.as_deref().map(copy));
            }
            for variable in container.variables.iter().filter(|variable| variable.source == source) {
                let is_fresh = current.map(String::from_utf8_lossy).as_deref() == variable.value.as_deref();
                let place = format!("${}", variable.name);
                let copy = |text: &str| self.copy("secret-variable", place, text.as_bytes(), is_fresh, &variable.path);
                copies.extend(variable.value.as_deref().map(copy));
            }
            names.extend(
                (copies.len() > before).then(|| say!(words, "secret-by-processes", container = container.name)),
            );
        }
        names.truncate(MOST_COPIES);
        names.extend(readers.with(self, Power::Exec));
        names.extend(self.node().map(|node| say!(words, "secret-by-root", node)));
        self.stop("secret-container", self.or_absent(copies, "secret-no-use"), names)
    }

    /// The first few copies, or else why the pod has none.
    fn or_absent(&self, mut copies: Vec<Held>, otherwise: &str) -> Vec<Held> {
        let words = self.canvas.words;
        let why = match self.pod {
            _ if copies.len() > MOST_COPIES => say!(words, "list-more", count = copies.drain(MOST_COPIES..).count()),
            _ if !copies.is_empty() => return copies,
            None => say!(words, "secret-no-pod"),
            Some((_, pod)) if pulls_with(pod, self.secret) && !session::references::reads(pod, self.secret) => {
                say!(words, "secret-only-pulls")
            }
            Some((_, pod)) if !session::pods::is_running(pod) => {
                say!(words, "secret-pod-waits", status = session::status_word(pod))
            }
            Some(_) => say!(words, otherwise),
        };
        copies.push(Held::absent(why));
        copies
    }
}
