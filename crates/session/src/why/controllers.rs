//! Words for what the controllers recorded.

use cluster::controllers::{
    Autoscaling, Blindness, ClaimWait, CronOutcome, Fact, JobFailure, Mismatch, Removal, Scaling,
};
use view::{Block, Piece, Sentence, Table};

use super::scheduler::node_table;
use super::{MOST_ROWS, Reason};
use crate::words::{Words, measured};

pub(super) fn reason(words: &Words, fact: &Fact) -> Reason {
    match fact {
        Fact::PodRefused { replica, wanted, .. } => Reason::bad(say!(words, "controller-pod-refused", replica, wanted)),
        Fact::ClaimRefused { claim, replica, .. } => {
            Reason::bad(say!(words, "controller-claim-refused", claim, replica))
        }
        Fact::ChildRefused { child, .. } => {
            Reason::bad(say!(words, "controller-child-refused", kind = child.kind, child))
        }
        Fact::Adopted { pod } => Reason::plain(say!(words, "controller-adopted", pod)),
        Fact::Released { pod } => Reason::plain(say!(words, "controller-released", pod)),
        Fact::PodRemoved(removal) => Reason::plain(removed(words, removal)),
        Fact::Scaled { replica_set, from, to, why } => {
            Reason::plain(say!(words, "controller-scaled", replica_set, from, to, why = scaling(words, why)))
        }
        Fact::RolloutWaiting { replicas, max_surge, max_unavailable, total, available, .. } => Reason::plain(say!(
            words,
            "controller-rollout-waiting",
            replicas,
            max_surge,
            max_unavailable,
            total,
            available
        )),
        Fact::ProgressDeadlineExceeded { deadline_seconds, .. } => {
            Reason::warning(say!(words, "controller-no-progress", deadline_seconds))
        }
        Fact::WaitingForPod { pod, terminating } => Reason::plain(say!(
            words,
            if *terminating { "controller-waits-gone" } else { "controller-waits-ready" },
            pod
        )),
        Fact::NodesSkipped { nodes, skipped } => {
            Reason::info(say!(words, "controller-nodes-skipped", nodes, count = skipped.len()))
                .with(node_table(words, skipped))
        }
        Fact::JobBackOff { failures, .. } => Reason::plain(say!(words, "job-back-off", failures)),
        Fact::JobFailed(failure) => Reason::warning(match failure {
            JobFailure::BackoffLimit { failures, limit, .. } => say!(words, "job-backoff-limit", failures, limit),
            JobFailure::Deadline { seconds } => say!(words, "kubelet-deadline", seconds),
            JobFailure::Policy { pod, rule } => {
                say!(words, "job-policy", pod, rule = format!("podFailurePolicy.rules[{rule}]"))
            }
            JobFailure::Indexes { failed } => say!(words, "job-indexes", failed),
        }),
        Fact::JobExpired { ttl_seconds } => Reason::plain(say!(words, "job-expired", ttl_seconds)),
        Fact::CronRun { outcome: CronOutcome::Started { job }, .. } => {
            Reason::plain(say!(words, "job-cron-started", job))
        }
        Fact::CronRun { outcome: CronOutcome::Forbidden, .. } => Reason::plain(say!(words, "job-cron-forbidden")),
        Fact::TimeZoneNotSimulated { zone } => Reason::info(say!(words, "job-time-zone", zone)),
        Fact::Autoscaled(pass) => autoscaled(words, pass),
        Fact::AutoscalerBlind(blindness) => Reason::warning(blind(words, blindness)),
        Fact::Budget { healthy, needed, allowed, .. } => {
            Reason::plain(say!(words, "controller-budget", healthy, needed, allowed))
        }
        Fact::ClaimBound { volume, requested, capacity, provisioned } => Reason::plain(say!(
            words,
            if *provisioned { "claim-provisioned" } else { "claim-bound" },
            volume,
            requested,
            capacity
        )),
        Fact::ClaimPending(wait) => claim_pending(words, wait),
        Fact::ClaimProtected { pod } => Reason::plain(say!(words, "claim-protected", pod)),
    }
}

fn removed(words: &Words, removal: &Removal) -> Sentence {
    match removal {
        Removal::Surplus { had, wanted } => say!(words, "removed-surplus", had, wanted),
        Removal::Outdated => say!(words, "removed-outdated"),
        Removal::Ended => say!(words, "removed-ended"),
        Removal::NodeIneligible { node } => say!(words, "removed-ineligible", node),
        Removal::JobStopped => say!(words, "removed-job-stopped"),
        Removal::Taint { node, key, .. } => say!(words, "removed-taint", node, key),
        Removal::NodeGone { node } => say!(words, "removed-node-gone", node),
    }
}

fn scaling(words: &Words, why: &Scaling) -> Sentence {
    match why {
        Scaling::Replicas => say!(words, "scaling-replicas"),
        Scaling::Surge { replicas, max_surge, total } => say!(words, "scaling-surge", replicas, max_surge, total),
        Scaling::Retire { replicas, max_unavailable, available } => {
            say!(words, "scaling-retire", replicas, max_unavailable, available)
        }
        Scaling::Recreate => say!(words, "scaling-recreate"),
        Scaling::Proportional { replicas } => say!(words, "scaling-proportional", replicas),
    }
}

fn autoscaled(words: &Words, pass: &Autoscaling) -> Reason {
    let Autoscaling { current, proposed, stabilized, window_seconds, desired, min, max, .. } = pass;
    let mut reason = Reason::plain(say!(words, "autoscaler-pass", current, desired, min, max));
    for metric in &pass.metrics {
        let [value, target] = [metric.value, metric.target].map(|amount| match metric.requests {
            Some(_) => format!("{amount}%"),
            None if metric.resource == "cpu" => measured("cpu", amount).to_string(),
            None => measured(&metric.resource, amount / 1000).to_string(),
        });
        let id = if metric.within_tolerance { "autoscaler-tolerated" } else { "autoscaler-metric" };
        let text =
            say!(words, id, resource = metric.resource, value, target, pods = metric.pods, proposed = metric.proposed);
        reason.details.push(Block::Paragraph(text));
        if let Some(requests) = metric.requests {
            reason.details.push(Block::Paragraph(say!(
                words,
                "autoscaler-utilization",
                usage = metric.usage,
                requests,
                value
            )));
        }
    }
    if stabilized != proposed {
        reason.details.push(Block::Paragraph(say!(words, "autoscaler-window", window_seconds, stabilized)));
    }
    reason
}

fn blind(words: &Words, blindness: &Blindness) -> Sentence {
    match blindness {
        Blindness::TargetMissing { kind, name } => say!(words, "autoscaler-no-target", kind, name),
        Blindness::ScaledToZero => say!(words, "autoscaler-zero"),
        Blindness::NoMetricsServer => say!(words, "autoscaler-no-server"),
        Blindness::NoMeasurements => say!(words, "autoscaler-no-measurements"),
        Blindness::MissingRequest { resource, container, .. } => {
            say!(words, "autoscaler-no-request", resource, container)
        }
        Blindness::NoAdapter { metric_type } => say!(words, "autoscaler-no-adapter", metric_type),
    }
}

fn claim_pending(words: &Words, wait: &ClaimWait) -> Reason {
    match wait {
        ClaimWait::FirstConsumer { class } => Reason::plain(say!(words, "claim-first-consumer", class)),
        ClaimWait::NoVolume { volumes } if volumes.is_empty() => Reason::warning(say!(words, "claim-no-volume")),
        ClaimWait::NoVolume { volumes } => {
            let rows = volumes
                .iter()
                .take(MOST_ROWS)
                .map(|(name, why)| vec![Piece::code(name.as_str()).into(), mismatch(words, why).into()]);
            let table = Table { head: words.texts(&["head-volume", "head-ruled-out"]), rows: rows.collect() };
            Reason::warning(say!(words, "claim-no-volume")).with(Block::Table(table))
        }
        ClaimWait::ClassMissing { class } => Reason::warning(say!(words, "claim-class-missing", class)),
        ClaimWait::NoProvisioner { class, provisioner } => {
            Reason::warning(say!(words, "claim-no-provisioner", class, provisioner))
        }
        ClaimWait::NamedVolume { volume, mismatch: Some(why) } => {
            Reason::warning(say!(words, "claim-named", volume, why = mismatch(words, why)))
        }
        ClaimWait::NamedVolume { volume, mismatch: None } => {
            Reason::warning(say!(words, "missing-object", kind = api::Kind::PERSISTENT_VOLUME, name = volume))
        }
    }
}

fn mismatch(words: &Words, mismatch: &Mismatch) -> Sentence {
    match mismatch {
        Mismatch::Taken => say!(words, "volume-taken"),
        Mismatch::Terminating => say!(words, "volume-terminating"),
        Mismatch::TooSmall { capacity, requested } => say!(words, "volume-too-small", capacity, requested),
        Mismatch::Class { .. } => say!(words, "volume-differs", field = "storageClassName"),
        Mismatch::AccessModes => say!(words, "volume-differs", field = "accessModes"),
        Mismatch::VolumeMode => say!(words, "volume-differs", field = "volumeMode"),
        Mismatch::Labels => say!(words, "volume-differs", field = "selector"),
    }
}
