//! Why a kubelet did what it did. CPU is in millicores, memory in bytes, times and delays in milliseconds.

use manifest::{Path, Text};
use shell::Millis;

use super::view::Reference;

/// About a pod, except for [`Fact::MemoryPressure`], which is about a node.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The kubelet's own admission refused the pod, which is Failed for good.
    Rejected {
        node: Text,
        cause: Rejection,
    },
    /// No container starts until this volume can be set up. In a running pod, the volume keeps its old files.
    MountFailed {
        volume: Text,
        path: Path,
        cause: MountFailure,
        running: bool,
    },
    /// `CreateContainerConfigError`. `path` is the field of the pod that asks for what is missing.
    ConfigFailed {
        container: Text,
        path: Path,
        cause: ConfigFailure,
    },
    PullFailed {
        container: Text,
        image: Text,
        cause: PullFailure,
        retry_in: Millis,
    },
    /// The private registry accepted the credentials in this Secret.
    PulledWithSecret {
        container: Text,
        image: Text,
        secret: Text,
    },
    /// The runtime could not start the process.
    StartFailed {
        container: Text,
        cause: StartFailure,
    },
    /// The containers after this init container or sidecar wait for it.
    WaitsForInit {
        container: Text,
        sidecar: bool,
    },
    /// podlab does not know what really happens here.
    Assumed {
        container: Text,
        what: Assumption,
    },
    /// A `subPath` names nothing in its volume, so an empty directory was mounted.
    SubPathIsEmpty {
        container: Text,
        path: Path,
        sub_path: Text,
    },
    /// A mount covers these files of the image.
    MountHides {
        container: Text,
        path: Path,
        directory: Text,
        hidden: Vec<Text>,
    },
    /// The process ended by itself. `restarts` is what `policy` makes of the code.
    Exited {
        container: Text,
        code: i32,
        ran_for: Millis,
        policy: Text,
        restarts: bool,
    },
    BackOff {
        container: Text,
        restarts: i64,
        delay: Millis,
        until: Millis,
    },
    /// Recorded when the count of failures in a row reaches 1, and when it reaches `threshold`.
    ProbeFailed {
        container: Text,
        probe: Probe,
        failures: i64,
        threshold: i64,
        output: String,
    },
    /// The kubelet sent SIGTERM, and sends SIGKILL after `grace`.
    Stopping {
        container: Text,
        cause: StopCause,
        grace: Millis,
    },
    /// The process outlived its grace period.
    GraceExpired {
        container: Text,
        grace: Millis,
    },
    /// The container asked for `demand`, which passed the `limit` of `scope`.
    OomKilled {
        container: Text,
        demand: i64,
        limit: i64,
        scope: OomScope,
    },
    /// The container wants more CPU than its limit, and is held to it.
    Throttled {
        container: Text,
        demand: i64,
        limit: i64,
    },
    /// The node's CPUs are all in use, and are shared in proportion to the pods' requests.
    CpuContended {
        container: Text,
        demand: i64,
        granted: i64,
        request: i64,
        competing_requests: i64,
        capacity: i64,
    },
    MemoryPressure {
        available: i64,
        threshold: i64,
        capacity: i64,
    },
    /// `ranking` starts with the evicted pod.
    Evicted {
        node: Text,
        available: i64,
        threshold: i64,
        ranking: Vec<Candidate>,
    },
    /// It was ended to make room for a critical pod.
    Preempted {
        node: Text,
        by: Text,
    },
    /// An `emptyDir` holds more than its `sizeLimit`.
    VolumeOverLimit {
        volume: Text,
        used: i64,
        limit: i64,
    },
    DeadlineExceeded {
        seconds: i64,
    },
    /// `restarted` says whether a `resizePolicy` asked for a restart.
    Resized {
        container: Text,
        from: Resources,
        to: Resources,
        restarted: bool,
    },
    /// Deferred, or Infeasible if `requested` alone is above `capacity`.
    ResizePending {
        resource: Text,
        requested: i64,
        used: i64,
        capacity: i64,
        infeasible: bool,
    },
    /// A memory limit is not lowered below what is in use.
    ResizeBelowUse {
        container: Text,
        limit: i64,
        used: i64,
    },
    /// A source of this volume changed, and its files follow at `at`.
    SyncDue {
        volume: Text,
        source: Reference,
        at: Millis,
    },
    VolumeSynced {
        volume: Text,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    OutOf {
        resource: Text,
        requested: i64,
        used: i64,
        capacity: i64,
    },
    /// A critical pod would lack this much even if every pod that must give way to it were gone.
    NoRoomToMake {
        lack: Vec<(Text, i64)>,
    },
    NodeAffinity,
    HostPort {
        port: i64,
    },
    Taint {
        key: Text,
    },
    OperatingSystem {
        wanted: Text,
    },
    MemoryPressure,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MountFailure {
    /// The object is missing, or only its key if the reference has one.
    Missing(Reference),
    HostPath {
        path: Text,
        wanted: Text,
    },
    Claim {
        name: Text,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ConfigFailure {
    /// The object is missing, or only its key if the reference has one.
    Missing(Reference),
    /// `runAsNonRoot` is set, and the user is root.
    RunsAsRoot,
    /// A `subPathExpr` names a variable that is empty.
    EmptyVariable(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PullFailure {
    InvalidName,
    /// The policy is `Never`, and the node lacks the image.
    NeverPull,
    NoSuchTag,
    /// `like` is the well-known image that the name is one slip away from.
    NoSuchRepository {
        like: Option<Text>,
    },
    NoSuchHost {
        host: Text,
    },
    /// None of the pod's pull `secrets` has credentials for `registry`. Those in `missing` do not exist.
    Unauthorized {
        registry: Text,
        secrets: Vec<Text>,
        missing: Vec<Text>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum StartFailure {
    NoSuchProgram {
        program: Text,
    },
    NotExecutable {
        program: Text,
    },
    /// The runtime itself does not fit in the limit.
    MemoryTooLow {
        limit: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Assumption {
    /// The image is not one that podlab knows: it is pulled, and its own program idles and passes its probes.
    UnknownImage { image: Text },
    /// The program idles and passes its probes; in an init container or a Job it succeeds.
    UnknownProgram { program: Text },
    /// A volume of this type is an empty directory.
    EmptyVolume { volume: Text, kind: Text },
    /// Use of the disk is not counted, so an `ephemeral-storage` limit evicts nothing.
    DiskLimit,
    /// A script that has taken this many steps without a wait is an endless loop.
    EndlessWork { steps: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    Startup,
    Liveness,
    Readiness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopCause {
    /// The pod is deleted, evicted or past its deadline, or only its sidecars are left.
    PodEnds,
    Probe(Probe),
    PostStartFailed,
    ImageChanged,
    Resize,
    /// The learner asked for it.
    Requested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OomScope {
    Container,
    Pod,
    /// The node ran out before the kubelet could evict, and this container had the highest `oom_score`.
    Node,
}

/// A pod as the eviction ranks it: those above their request first, then the lowest priority, then the furthest above.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub namespace: Text,
    pub name: Text,
    pub qos: Text,
    pub priority: i64,
    pub used: i64,
    pub request: i64,
    /// Static and system-critical pods are never evicted.
    pub critical: bool,
}

/// A container's CPU and memory. Zero is "not stated".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resources {
    pub cpu_request: i64,
    pub cpu_limit: i64,
    pub memory_request: i64,
    pub memory_limit: i64,
}
