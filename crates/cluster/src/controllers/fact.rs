//! What the controllers decided, and from which operands. The subject is the object being reconciled,
//! unless a fact says otherwise.

use api::time::Time;
use api::{Key, Quantity, Status};
use manifest::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The API server refused the workload's pod number `replica`, counted from 1, out of `wanted`.
    /// Admission's own facts about the refusal have `pod` as their subject.
    PodRefused {
        pod: Key,
        replica: i64,
        wanted: i64,
        status: Status,
    },
    /// The API server refused a StatefulSet's claim, so its pod was not made.
    ClaimRefused {
        claim: Key,
        replica: i64,
        wanted: i64,
        status: Status,
    },
    /// The API server refused a Deployment's ReplicaSet or a CronJob's Job.
    ChildRefused {
        child: Key,
        status: Status,
    },
    /// The pod had no controller and matches the selector.
    Adopted {
        pod: Text,
    },
    /// The pod no longer matches the selector.
    Released {
        pod: Text,
    },
    /// The subject is the pod.
    PodRemoved(Removal),
    /// A Deployment resized one of its ReplicaSets.
    Scaled {
        replica_set: Text,
        from: i64,
        to: i64,
        why: Scaling,
    },
    /// A rolling update can neither add a pod (`total` is `replicas` + `max_surge`, or the new ReplicaSet is
    /// full) nor remove one (`available` is at most `replicas` − `max_unavailable`).
    RolloutWaiting {
        replicas: i64,
        max_surge: i64,
        max_unavailable: i64,
        total: i64,
        available: i64,
        updated: i64,
    },
    ProgressDeadlineExceeded {
        deadline_seconds: i64,
        last_progress: Time,
    },
    /// A StatefulSet goes no further until this pod is ready, or gone if it is `terminating`.
    WaitingForPod {
        pod: Text,
        terminating: bool,
    },
    /// The nodes that get no pod of a DaemonSet, out of `nodes`.
    NodesSkipped {
        nodes: usize,
        skipped: Vec<crate::scheduler::RuledOut>,
    },
    /// A Job waits 10 s after a failure, and twice as long after each further one.
    JobBackOff {
        failures: i64,
        until: Time,
    },
    JobFailed(JobFailure),
    /// The finished Job was deleted.
    JobExpired {
        ttl_seconds: i64,
    },
    CronRun {
        scheduled: Time,
        outcome: CronOutcome,
    },
    /// The zone's rules are not known here, so the schedule is read in UTC.
    TimeZoneNotSimulated {
        zone: Text,
    },
    Autoscaled(Autoscaling),
    /// The autoscaler has no number to work from.
    AutoscalerBlind(Blindness),
    /// A budget allows `healthy` − `needed` disruptions, and no fewer than none.
    Budget {
        expected: i64,
        healthy: i64,
        needed: i64,
        allowed: i64,
    },
    /// `provisioned` says that the volume was made for this claim.
    ClaimBound {
        volume: Text,
        requested: Quantity,
        capacity: Quantity,
        provisioned: bool,
    },
    ClaimPending(ClaimWait),
    /// The deleted claim stays for as long as this pod uses it.
    ClaimProtected {
        pod: Text,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Removal {
    /// Its owner had `had` pods and wants `wanted`.
    Surplus {
        had: i64,
        wanted: i64,
    },
    /// It was made from an older template.
    Outdated,
    /// It had ended, and its owner replaces it.
    Ended,
    /// Its node is no longer one for the DaemonSet.
    NodeIneligible {
        node: Text,
    },
    /// Its Job has finished or is suspended.
    JobStopped,
    /// Its node has a NoExecute taint that it does not tolerate, or only for `tolerated_seconds`.
    Taint {
        node: Text,
        key: Text,
        tolerated_seconds: Option<i64>,
    },
    NodeGone {
        node: Text,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scaling {
    /// To the Deployment's `replicas`.
    Replicas,
    /// Up, as far as keeps the `total` of all ReplicaSets, taken before, within `replicas` + `max_surge`.
    Surge { replicas: i64, max_surge: i64, total: i64 },
    /// Down, as far as keeps the `available` pods at `replicas` − `max_unavailable`.
    Retire { replicas: i64, max_unavailable: i64, available: i64 },
    /// All old pods go before any new one comes.
    Recreate,
    /// `replicas` changed during a rollout, and each ReplicaSet takes its share.
    Proportional { replicas: i64 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum JobFailure {
    /// `failures` are failed pods, or else `restarts` of containers.
    BackoffLimit {
        failures: i64,
        limit: i64,
        restarts: bool,
    },
    Deadline {
        seconds: i64,
    },
    /// The rule at that index of `podFailurePolicy` matched.
    Policy {
        pod: Text,
        rule: usize,
    },
    Indexes {
        failed: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum CronOutcome {
    Started {
        job: Text,
    },
    /// `concurrencyPolicy: Forbid`, and a Job is still active.
    Forbidden,
}

/// One pass of a HorizontalPodAutoscaler: `proposed`, then `stabilized` by the windows, then `desired` within the
/// rate policies and `min` and `max`.
#[derive(Clone, Debug, PartialEq)]
pub struct Autoscaling {
    pub current: i64,
    /// Empty if `current` was outside `min` and `max`, which needs no metric.
    pub metrics: Vec<MetricReading>,
    /// The largest of the metrics' proposals.
    pub proposed: i64,
    pub stabilized: i64,
    /// The window that held the proposal back, if `stabilized` differs from it.
    pub window_seconds: i64,
    pub desired: i64,
    pub min: i64,
    pub max: i64,
}

/// `proposed` = ⌈`pods` × `value` ÷ `target`⌉, unless the ratio is `within_tolerance` of 1 or pods without a
/// measurement damp it.
#[derive(Clone, Debug, PartialEq)]
pub struct MetricReading {
    pub resource: Text,
    /// Ready pods that were measured.
    pub pods: i64,
    /// Summed over the measured pods.
    pub usage: Quantity,
    /// Summed likewise. With it, `value` and `target` are percentages of it; without, thousandths for each pod.
    pub requests: Option<Quantity>,
    pub value: i64,
    pub target: i64,
    pub within_tolerance: bool,
    pub proposed: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Blindness {
    TargetMissing {
        kind: Text,
        name: Text,
    },
    /// A target with no replicas is left alone.
    ScaledToZero,
    NoMetricsServer,
    /// No ready pod has been measured yet.
    NoMeasurements,
    /// Utilization is relative to a request, and this container has none.
    MissingRequest {
        resource: Text,
        container: Text,
        pod: Text,
    },
    /// A Pods, Object or External metric, which needs an adapter that the cluster does not have.
    NoAdapter {
        metric_type: Text,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClaimWait {
    /// Its class binds only once a pod that uses it is scheduled.
    FirstConsumer {
        class: Text,
    },
    /// No volume fits, and it has no class to make one. `volumes` says why each does not.
    NoVolume {
        volumes: Vec<(Text, Mismatch)>,
    },
    ClassMissing {
        class: Text,
    },
    /// Nothing in the cluster acts as the class's provisioner.
    NoProvisioner {
        class: Text,
        provisioner: Text,
    },
    /// The volume that it names is missing (`None`) or does not fit.
    NamedVolume {
        volume: Text,
        mismatch: Option<Mismatch>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    /// It is bound to, or was released by, another claim.
    Taken,
    Terminating,
    TooSmall {
        capacity: Quantity,
        requested: Quantity,
    },
    Class {
        class: Text,
    },
    AccessModes,
    VolumeMode,
    Labels,
}
