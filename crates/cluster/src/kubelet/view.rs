//! What a container holds now, as plain data. [`super::inspect`] makes it.

use manifest::{Path, Text};
use shell::Millis;

use super::fact::Resources;

#[derive(Clone, Debug, PartialEq)]
pub struct ContainerView {
    pub name: Text,
    /// `spec.containers[0]` or `spec.initContainers[1]`.
    pub path: Path,
    pub running: bool,
    /// When it last started, and so read its variables. Before its first start it holds none.
    pub started_at: Option<Millis>,
    pub restarts: i64,
    pub variables: Vec<Variable>,
    pub files: Vec<MountedFile>,
    /// As the cgroup has them, which lags the spec while a resize is pending.
    pub resources: Resources,
    /// Millicores that it wants, and gets.
    pub cpu: Load,
    /// Bytes.
    pub memory: Load,
    /// What the learner has set.
    pub demand: Demand,
    pub oom_score_adj: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    pub demand: i64,
    pub used: i64,
}

/// Millicores and bytes that a container wants, in the place of what its program would. It outlasts restarts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub cpu: Option<i64>,
    pub memory: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    ConfigMap,
    Secret,
}

/// A ConfigMap or Secret in the pod's namespace, and perhaps one of its keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub store: Store,
    pub name: Text,
    pub key: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Literal,
    Key(Reference),
    /// The downward API: `metadata.name`.
    Field(Text),
    /// The downward API: `limits.cpu`.
    Resource(Text),
    /// A link to the Service of this name.
    Service(Text),
    ServiceAccountToken,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: Text,
    /// As read when the container started. `None` for one that only a restart would add.
    pub value: Option<Text>,
    /// What a restart would read. `None` for one that it would drop.
    pub latest: Option<Text>,
    pub source: Source,
    /// The entry of `env` or `envFrom`; the root for a Service link.
    pub path: Path,
    /// Earlier entries that gave the same name, and lost.
    pub overrides: Vec<Path>,
    /// It comes from a Secret, if only through `$(NAME)`.
    pub secret: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MountedFile {
    /// Where the container sees it.
    pub file: String,
    /// `None` for a file that has not arrived yet.
    pub content: Option<Vec<u8>>,
    /// What its source holds now. `None` for a file that is to go.
    pub latest: Option<Vec<u8>>,
    pub mode: u32,
    pub source: Source,
    pub volume: Text,
    /// The entry of `volumeMounts`.
    pub path: Path,
    /// The entry of `volumes`.
    pub volume_path: Path,
    pub refresh: Refresh,
    /// It is in the `kube-api-access` volume that admission adds.
    pub automatic: bool,
}

/// How a file comes to hold its source's new value. A variable always needs a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refresh {
    /// At the pod's next sync.
    Sync { at: Millis },
    /// It is a `subPath`: when the container restarts.
    Restart,
    /// Its source is immutable, so the kubelet no longer watches it.
    Never,
}
