//! Words for what a kubelet recorded.

use api::Kind;
use cluster::kubelet::{
    Assumption, Candidate, ConfigFailure, Fact, MountFailure, OomScope, Probe, PullFailure, Reference, Rejection,
    StartFailure, StopCause, Store,
};
use view::{Block, Cell, Fill, Piece, Sentence, Table, Tone};

use super::Reason;
use crate::chart::{Share, bar};
use crate::words::{Words, duration, measured, names};

pub(super) fn reason(words: &Words, fact: &Fact) -> Reason {
    let cpu = |millis: &i64| measured("cpu", *millis);
    let memory = |bytes: &i64| measured("memory", *bytes);
    match fact {
        Fact::Rejected { node, cause } => {
            Reason::bad(say!(words, "kubelet-rejected", node, why = rejection(words, cause)))
        }
        Fact::MountFailed { volume, path, cause, running } => {
            let why = match cause {
                MountFailure::Missing(reference) => missing(words, reference),
                MountFailure::HostPath { path, wanted } => say!(words, "kubelet-host-path", path, wanted),
                MountFailure::Claim { name } => say!(words, "kubelet-claim", name),
            };
            let id = if *running { "kubelet-mount-kept" } else { "kubelet-mount-failed" };
            Reason::warning(say!(words, id, volume, why)).at(path)
        }
        Fact::ConfigFailed { container, path, cause } => {
            let why = match cause {
                ConfigFailure::Missing(reference) => missing(words, reference),
                ConfigFailure::RunsAsRoot => say!(words, "kubelet-runs-as-root"),
                ConfigFailure::EmptyVariable(name) => say!(words, "kubelet-empty-variable", name),
            };
            Reason::warning(say!(words, "kubelet-config-failed", container, why)).at(path)
        }
        Fact::PullFailed { image, cause, .. } => {
            Reason::warning(say!(words, "kubelet-pull-failed", image, why = pull_failure(words, cause)))
        }
        Fact::PulledWithSecret { image, secret, .. } => {
            Reason::plain(say!(words, "kubelet-pulled-with", image, secret))
        }
        Fact::StartFailed { container, cause } => Reason::warning(match cause {
            StartFailure::NoSuchProgram { program } => say!(words, "kubelet-no-program", container, program),
            StartFailure::NotExecutable { program } => say!(words, "kubelet-not-executable", container, program),
            StartFailure::MemoryTooLow { limit } => {
                say!(words, "kubelet-memory-too-low", container, limit = memory(limit))
            }
        }),
        Fact::WaitsForInit { container, sidecar } => {
            Reason::plain(say!(words, if *sidecar { "kubelet-waits-sidecar" } else { "kubelet-waits-init" }, container))
        }
        Fact::Assumed { what, .. } => Reason::info(match what {
            Assumption::UnknownImage { image } => say!(words, "assumed-images", names = image, count = 1),
            Assumption::UnknownProgram { program } => say!(words, "assumed-programs", names = program),
            Assumption::EmptyVolume { volume, kind } => say!(words, "assumed-empty-volume", volume, kind),
            Assumption::EndlessWork { steps } => say!(words, "assumed-endless-work", steps),
            Assumption::DiskLimit => say!(words, "assumed-disk-limit"),
        }),
        Fact::SubPathIsEmpty { path, sub_path, .. } => {
            Reason::info(say!(words, "kubelet-sub-path-empty", sub_path)).at(path)
        }
        Fact::MountHides { path, directory, hidden, .. } => {
            Reason::info(say!(words, "kubelet-mount-hides", directory, hidden = names(hidden))).at(path)
        }
        Fact::Exited { container, code, ran_for, policy, restarts } => {
            let id = if *restarts { "kubelet-exited-restarts" } else { "kubelet-exited" };
            let text = say!(words, id, container, code, time = duration(*ran_for), policy);
            if *restarts || *code != 0 { Reason::warning(text) } else { Reason::plain(text) }
        }
        Fact::BackOff { container, delay, .. } => {
            Reason::plain(say!(words, "kubelet-back-off", container, delay = duration(*delay)))
        }
        Fact::ProbeFailed { container, probe, failures, threshold, .. } => {
            let id = if *probe == Probe::Readiness { "kubelet-readiness-failed" } else { "kubelet-probe-failed" };
            Reason::warning(say!(words, id, container, probe = probe_field(*probe), failures, threshold))
        }
        Fact::Stopping { container, cause, grace } => {
            let why = match cause {
                StopCause::PodEnds => say!(words, "stop-pod-ends"),
                StopCause::Probe(probe) => say!(words, "stop-probe", probe = probe_field(*probe)),
                StopCause::PostStartFailed => say!(words, "stop-post-start"),
                StopCause::ImageChanged => say!(words, "stop-image"),
                StopCause::Resize => say!(words, "stop-resize"),
                StopCause::Requested => say!(words, "stop-requested"),
            };
            Reason::plain(say!(words, "kubelet-stopping", container, why, grace = duration(*grace)))
        }
        Fact::GraceExpired { container, grace } => {
            Reason::plain(say!(words, "kubelet-grace-expired", container, grace = duration(*grace)))
        }
        Fact::OomKilled { container, demand, limit, scope } => {
            let id = match scope {
                OomScope::Container => "kubelet-oom",
                OomScope::Pod => "kubelet-oom-pod",
                OomScope::Node => "kubelet-oom-node",
            };
            Reason::bad(say!(words, id, container, demand = memory(demand), limit = memory(limit)))
                .with(against_limit(words, "memory", *demand, *limit))
        }
        Fact::Throttled { container, demand, limit } => {
            Reason::plain(say!(words, "kubelet-throttled", container, demand = cpu(demand), limit = cpu(limit)))
                .with(against_limit(words, "cpu", *demand, *limit))
        }
        Fact::CpuContended { container, demand, granted, request, competing_requests, capacity } => {
            Reason::plain(say!(
                words,
                "kubelet-contended",
                container,
                demand = cpu(demand),
                granted = cpu(granted),
                request = cpu(request),
                competing = cpu(competing_requests),
                capacity = cpu(capacity),
            ))
        }
        Fact::MemoryPressure { available, threshold, .. } => Reason::warning(say!(
            words,
            "kubelet-pressure",
            available = memory(available),
            threshold = memory(threshold)
        )),
        Fact::Evicted { node, available, threshold, ranking } => Reason::bad(say!(
            words,
            "kubelet-evicted",
            node,
            available = memory(available),
            threshold = memory(threshold)
        ))
        .with(Block::Paragraph(say!(words, "kubelet-ranking")))
        .with(ranking_table(words, ranking)),
        Fact::Preempted { node, by } => Reason::bad(say!(words, "kubelet-preempted", node, by)),
        Fact::VolumeOverLimit { volume, used, limit } => {
            Reason::bad(say!(words, "kubelet-volume-over", volume, used = memory(used), limit = memory(limit)))
        }
        Fact::DeadlineExceeded { seconds } => Reason::bad(say!(words, "kubelet-deadline", seconds)),
        Fact::Resized { container, restarted, .. } => Reason::plain(say!(
            words,
            if *restarted { "kubelet-resized-restart" } else { "kubelet-resized" },
            container
        )),
        Fact::ResizePending { resource, requested, used, capacity, infeasible } => {
            let id = if *infeasible { "kubelet-resize-infeasible" } else { "kubelet-resize-deferred" };
            let [requested, used, capacity] = [requested, used, capacity].map(|amount| measured(resource, *amount));
            Reason::warning(say!(words, id, resource, requested, used, capacity))
        }
        Fact::ResizeBelowUse { container, limit, used } => Reason::warning(say!(
            words,
            "kubelet-resize-below-use",
            container,
            limit = memory(limit),
            used = memory(used)
        )),
        Fact::SyncDue { volume, source, .. } => {
            Reason::plain(say!(words, "kubelet-sync-due", volume, kind = store_kind(source.store), name = source.name))
        }
        Fact::VolumeSynced { volume } => Reason::plain(say!(words, "kubelet-synced", volume)),
    }
}

pub fn store_kind(store: Store) -> Kind {
    if store == Store::Secret { Kind::SECRET } else { Kind::CONFIG_MAP }
}

fn missing(words: &Words, reference: &Reference) -> Sentence {
    let (kind, name) = (store_kind(reference.store), &reference.name);
    match &reference.key {
        Some(key) => say!(words, "missing-key", kind, name, key),
        None => say!(words, "missing-object", kind, name),
    }
}

fn probe_field(probe: Probe) -> &'static str {
    match probe {
        Probe::Startup => "startupProbe",
        Probe::Liveness => "livenessProbe",
        Probe::Readiness => "readinessProbe",
    }
}

fn rejection(words: &Words, cause: &Rejection) -> Sentence {
    match cause {
        Rejection::OutOf { resource, requested, used, capacity } => {
            let [requested, used, allocatable] = [requested, used, capacity].map(|amount| measured(resource, *amount));
            say!(words, "node-short", resource, requested, used, allocatable, free = allocatable - used)
        }
        Rejection::NoRoomToMake { lack } => {
            let lack: Vec<String> =
                lack.iter().map(|(name, amount)| format!("{name}={}", measured(name, *amount))).collect();
            say!(words, "kubelet-no-room", lack = lack.join(", "))
        }
        Rejection::NodeAffinity => say!(words, "kubelet-affinity"),
        Rejection::HostPort { port } => say!(words, "kubelet-host-port", port),
        Rejection::Taint { key } => say!(words, "node-taint", taint = key),
        Rejection::OperatingSystem { wanted } => say!(words, "kubelet-operating-system", wanted),
        Rejection::MemoryPressure => say!(words, "kubelet-under-pressure"),
    }
}

fn pull_failure(words: &Words, cause: &PullFailure) -> Sentence {
    match cause {
        PullFailure::InvalidName => say!(words, "pull-invalid-name"),
        PullFailure::NeverPull => say!(words, "pull-never"),
        PullFailure::NoSuchTag => say!(words, "pull-no-tag"),
        PullFailure::NoSuchRepository { like: Some(like) } => say!(words, "pull-misspelt", like),
        PullFailure::NoSuchRepository { like: None } => say!(words, "pull-no-repository"),
        PullFailure::NoSuchHost { host } => say!(words, "pull-no-host", host),
        PullFailure::Unauthorized { registry, secrets, missing } => match (&secrets[..], &missing[..]) {
            ([], []) => say!(words, "pull-no-secret", registry),
            (_, []) => say!(words, "pull-wrong-secret", registry, secrets = names(secrets)),
            _ => say!(words, "pull-missing-secret", registry, secrets = names(missing)),
        },
    }
}

fn against_limit(words: &Words, resource: &str, demand: i64, limit: i64) -> Block {
    let [demand, limit] = [demand, limit].map(|amount| measured(resource, amount));
    let shares = [
        Share::new(words.text("chart-within"), demand.min(limit), Fill::Asked),
        Share::new(words.text("chart-beyond"), demand - demand.min(limit), Fill::Refused),
    ];
    Block::Bars(vec![bar(Piece::code(resource).into(), &shares, limit, say!(words, "chart-demand", demand, limit))])
}

pub fn ranking_table(words: &Words, ranking: &[Candidate]) -> Block {
    let row = |(place, pod): (usize, &Candidate)| {
        let [used, request] = [pod.used, pod.request].map(|bytes| measured("memory", bytes).to_string());
        let texts = [pod.name.to_string(), used, request, pod.priority.to_string(), pod.qos.to_string()];
        let mut cells = Vec::from(texts.map(|text| Cell::from(Piece::code(text))));
        cells[0].marked = place == 0;
        cells[1].tone = if pod.used > pod.request { Tone::Warning } else { Tone::Plain };
        cells
    };
    let head = words.texts(&["head-pod", "head-used", "head-request", "head-priority", "head-qos"]);
    Block::Table(Table { head, rows: ranking.iter().take(super::MOST_ROWS).enumerate().map(row).collect() })
}
