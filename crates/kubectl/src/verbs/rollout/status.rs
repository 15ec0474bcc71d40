//! `kubectl rollout status`: a line for every change, until the rollout is over.

use api::{Kind, Object, quote};
use manifest::Value;

use super::{REVISION, ROLLING, find};
use crate::Millis;
use crate::context::Context;
use crate::error::{Result, TIMED_OUT, fail};
use crate::machine::{Flow, Task};
use crate::objects::Watch;

const ONLY_ROLLING: &str = "rollout status is only available for RollingUpdate strategy type";

enum Progress {
    Waiting(String),
    Done(String),
}

pub fn run(cx: &mut Context) -> Result<Flow> {
    let items = find(cx)?.all()?;
    if items.is_empty() {
        cx.note_nothing_found(true);
    }
    if let Some(other) = items.iter().find(|item| !ROLLING.contains(&item.kind)) {
        fail!("no status viewer has been implemented for {}", other.kind.group_kind());
    }
    let watches = items.iter().rev().map(|item| (item.kind, Watch::of(&item.key()))).collect();
    Flow::then(Status { watches, deadline: cx.deadline(cx.line.duration("timeout")) })
}

#[derive(Clone)]
struct Status {
    /// The next one is last.
    watches: Vec<(Kind, Watch)>,
    deadline: Option<Millis>,
}

impl Task for Status {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        while let Some((kind, watch)) = self.watches.last_mut() {
            if !report(cx, *kind, watch)? {
                return if cx.is_past(self.deadline) { Err(TIMED_OUT.into()) } else { Flow::wait(self.deadline) };
            }
            self.watches.pop();
        }
        Ok(Flow::Done)
    }
}

/// Whether there is no more to say about this object.
fn report(cx: &mut Context, kind: Kind, watch: &mut Watch) -> Result<bool> {
    for (change, object) in watch.changes(cx)? {
        let progress = match kind {
            _ if change == "DELETED" => fail!("object has been deleted"),
            Kind::DEPLOYMENT => deployment(&object, cx.line.int("revision"))?,
            _ if object["spec"]["updateStrategy"]["type"] != "RollingUpdate" => return Err(ONLY_ROLLING.into()),
            Kind::DAEMON_SET => daemon_set(&object),
            _ => stateful_set(&object),
        };
        let (Progress::Waiting(line) | Progress::Done(line)) = &progress;
        cx.say(line);
        if matches!(progress, Progress::Done(_)) || !cx.line.on("watch") {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_unseen(object: &Value) -> bool {
    object["status"]["observedGeneration"].int() < object.generation()
}

fn counts<const N: usize>(object: &Value, fields: [&str; N]) -> [i64; N] {
    fields.map(|field| object["status"][field].int())
}

fn deployment(object: &Value, revision: i64) -> Result<Progress> {
    let (name, running) = (quote(object.name()), object.annotation(REVISION));
    if revision > 0 && revision.to_string() != running {
        fail!("desired revision ({revision}) is different from the running revision ({running})");
    }
    if is_unseen(object) {
        return Ok(Progress::Waiting("Waiting for deployment spec update to be observed...".into()));
    }
    let wanted = object["spec"]["replicas"].int();
    let [all, updated, available] = counts(object, ["replicas", "updatedReplicas", "availableReplicas"]);
    let lack = if object.condition("Progressing")["reason"] == "ProgressDeadlineExceeded" {
        fail!("deployment {name} exceeded its progress deadline")
    } else if updated < wanted {
        format!("{updated} out of {wanted} new replicas have been updated")
    } else if all > updated {
        format!("{} old replicas are pending termination", all - updated)
    } else if available < updated {
        format!("{available} of {updated} updated replicas are available")
    } else {
        return Ok(Progress::Done(format!("deployment {name} successfully rolled out")));
    };
    Ok(Progress::Waiting(format!("Waiting for deployment {name} rollout to finish: {lack}...")))
}

fn daemon_set(object: &Value) -> Progress {
    let name = quote(object.name());
    let [wanted, updated, available] =
        counts(object, ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"]);
    let lack = if is_unseen(object) {
        return Progress::Waiting("Waiting for daemon set spec update to be observed...".into());
    } else if updated < wanted {
        format!("{updated} out of {wanted} new pods have been updated")
    } else if available < wanted {
        format!("{available} of {wanted} updated pods are available")
    } else {
        return Progress::Done(format!("daemon set {name} successfully rolled out"));
    };
    Progress::Waiting(format!("Waiting for daemon set {name} rollout to finish: {lack}..."))
}

fn stateful_set(object: &Value) -> Progress {
    let (wanted, rolling) = (object["spec"]["replicas"].int(), &object["spec"]["updateStrategy"]["rollingUpdate"]);
    let [ready, updated, current] = counts(object, ["readyReplicas", "updatedReplicas", "currentReplicas"]);
    let (old, new) = (object["status"]["currentRevision"].str(), object["status"]["updateRevision"].str());
    let due = wanted - rolling["partition"].int();
    if is_unseen(object) {
        Progress::Waiting("Waiting for statefulset spec update to be observed...".into())
    } else if ready < wanted {
        Progress::Waiting(format!("Waiting for {} pods to be ready...", wanted - ready))
    } else if rolling.is_set() && updated < due {
        Progress::Waiting(format!(
            "Waiting for partitioned roll out to finish: {updated} out of {due} new pods have been updated..."
        ))
    } else if rolling.is_set() {
        Progress::Done(format!("partitioned roll out complete: {updated} new pods have been updated..."))
    } else if old != new {
        Progress::Waiting(format!(
            "waiting for statefulset rolling update to complete {updated} pods at revision {new}..."
        ))
    } else {
        Progress::Done(format!("statefulset rolling update complete {current} pods at revision {old}..."))
    }
}
