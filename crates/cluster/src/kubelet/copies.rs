//! One key of a ConfigMap or Secret, followed through a pod's journal into one container.

use api::Key;
use api::time::Time;
use manifest::{Path, Text, Value};

use super::journal::{self, Entry, Held};
use super::pod::{Container, PodRun};
use super::sources::{self, Content};
use super::view::{Reference, Source};
use crate::Cluster;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Env,
    Volume,
    SubPath,
    /// What the container's own command found when it last read a file. Only a shell's reads are known.
    Read,
}

/// A variable or a file that holds the key.
#[derive(Clone, Debug, PartialEq)]
pub struct Replica {
    pub way: Way,
    pub name: String,
    /// The entry of `env`, `envFrom` or `volumeMounts`.
    pub path: Path,
    /// A place in [`Copies::versions`].
    pub version: usize,
}

/// How things stood from `at` until the next moment. Several may share one time.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub at: Time,
    /// The key's version in the API, if it is there.
    pub source: Option<usize>,
    /// The kubelet synced then, and goes on doing so once a period. `None` if it does not.
    pub synced_at: Option<Time>,
    /// `None` while the container is not running.
    pub started_at: Option<Time>,
    pub replicas: Vec<Replica>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Copies {
    /// Each value that the key has had, in order of appearance.
    pub versions: Vec<Vec<u8>>,
    /// Oldest first, from the container's first start that is remembered. The last one holds now.
    pub moments: Vec<Moment>,
}

/// The pods that a kubelet has, and that name a ConfigMap or Secret.
pub fn config_readers(cluster: &Cluster) -> impl Iterator<Item = &Key> {
    cluster.kubelet.pods_where(&|run| !run.journal.is_empty()).map(|run| &run.key)
}

/// The keys that the newest change to one of the pod's sources wrote.
pub fn last_written(cluster: &Cluster, pod: &Key) -> Vec<Reference> {
    let Some(run) = cluster.kubelet.pods.get(pod) else { return Vec::new() };
    let written = |(old, new): (&Entry, &Entry)| {
        let mut written = Vec::new();
        for ((store, name, _), (old, new)) in run.sources.iter().zip(old.sources.iter().zip(&new.sources)) {
            let [old, new] = [old, new].map(|object| &object.as_ref().unwrap_or(&Value::Null)["data"]);
            let keys = new.entries().iter().filter(|(key, value)| old[key.as_str()] != *value);
            written.extend(keys.map(|(key, _)| Reference {
                store: *store,
                name: name.clone(),
                key: Some(key.clone()),
            }));
        }
        written
    };
    let pairs = run.journal.iter().zip(run.journal.iter().skip(1));
    pairs.rev().map(written).find(|keys| !keys.is_empty()).unwrap_or_default()
}

pub fn copies(cluster: &Cluster, pod: &Key, container: &str, key: &Reference) -> Option<Copies> {
    let run = cluster.kubelet.pods.get(pod)?;
    let index = run.position(container)?;
    let mut reader =
        Reader { run, container: run.containers.get(index)?, key, versions: Vec::new(), decoded: Vec::new() };
    let mut moments = Vec::new();
    for entry in run.journal.iter() {
        let held = entry.containers.get(index)?.as_ref();
        if held.is_some() || !moments.is_empty() {
            moments.push(Moment {
                at: entry.at,
                replicas: held.map(|held| reader.replicas(entry, held)).unwrap_or_default(),
                source: reader.source(entry),
                synced_at: entry.synced_at,
                started_at: held.map(|held| held.started_at),
            });
        }
    }
    // A kubelet that stops writes nothing down.
    moments.last_mut()?.synced_at.take_if(|_| !journal::is_kept_in_step(cluster, run));
    Some(Copies { versions: reader.versions, moments })
}

struct Reader<'a> {
    run: &'a PodRun,
    container: &'a Container,
    key: &'a Reference,
    versions: Vec<Vec<u8>>,
    /// So that a large value is decoded once.
    decoded: Vec<(Content, usize)>,
}

impl Reader<'_> {
    fn version(&mut self, bytes: &[u8]) -> usize {
        self.versions.iter().position(|known| known == bytes).unwrap_or_else(|| {
            self.versions.push(bytes.to_vec());
            self.versions.len() - 1
        })
    }

    fn version_of(&mut self, content: &Content) -> usize {
        self.decoded.iter().find(|(known, _)| known == content).map(|(_, version)| *version).unwrap_or_else(|| {
            let version = self.version(&content.bytes());
            self.decoded.push((content.clone(), version));
            version
        })
    }

    fn source(&mut self, entry: &Entry) -> Option<usize> {
        let Reference { store, name, key } = self.key;
        let place = self.run.sources.iter().position(|source| source.0 == *store && source.1 == *name)?;
        let content = sources::key(entry.sources.get(place)?.as_ref()?, *store, true, key.as_ref()?)?;
        Some(self.version_of(&content))
    }

    /// A variable cannot hold every byte that its source can.
    fn version_of_text(&mut self, text: &Text) -> usize {
        let known = self.versions.iter().position(|known| String::from_utf8_lossy(known) == text.as_str());
        known.unwrap_or_else(|| self.version(text.as_bytes()))
    }

    fn replicas(&mut self, entry: &Entry, held: &Held) -> Vec<Replica> {
        let (mut replicas, source) = (Vec::new(), Source::Key(self.key.clone()));
        for mounted in held.mounted.iter() {
            let way = if mounted.sub_path.is_empty() { Way::Volume } else { Way::SubPath };
            let path = self.container.path().field("volumeMounts").index(mounted.index);
            for file in mounted.view(&entry.volumes).files().iter().filter(|file| file.source == source) {
                let Some(name) = mounted.shows(&file.path) else { continue };
                if let Some((_, bytes)) = held.reads.iter().find(|(read, _)| *read == name) {
                    let version = self.version(bytes);
                    replicas.push(Replica { way: Way::Read, name: name.clone(), path: path.clone(), version });
                }
                replicas.push(Replica { way, name, path: path.clone(), version: self.version_of(&file.content) });
            }
        }
        for variable in held.variables.iter().filter(|variable| variable.source == source) {
            let Some(value) = &variable.value else { continue };
            let (name, path) = (variable.name.to_string(), variable.path.clone());
            replicas.push(Replica { way: Way::Env, name, path, version: self.version_of_text(value) });
        }
        replicas
    }
}
