//! Getting a container's image onto its node.

use api::Kind;
use api::time::SECOND;
use manifest::Text;

use super::{Image, ImageName, PRIVATE_REGISTRY, registry};
use crate::kubelet::fact::{Fact, PullFailure};
use crate::kubelet::lifecycle::{next_back_off, show_back_off_at};
use crate::kubelet::pod::Waiting;
use crate::kubelet::worker::Worker;

const PULL_TIME: i64 = SECOND / 2;

#[derive(Clone, Default)]
pub struct Pull {
    is_under_way: bool,
    back_off: i64,
}

/// Whether the image is there to start the container from. If not, the container's next try is planned.
pub fn ensure(worker: &mut Worker, index: usize) -> bool {
    let spec = worker.container(index).spec.clone();
    let (text, policy) = (spec["image"].str(), spec["imagePullPolicy"].str());
    let name = ImageName::of(text);
    if let Some(fault) = name.fault() {
        let message =
            format!("Failed to apply default image tag \"{text}\": couldn't parse image name \"{text}\": {fault}");
        worker.warn(Some(index), "InspectFailed", &message);
        return fail(worker, index, PullFailure::InvalidName, "InvalidImageName", message);
    }
    let full = Text::from(name.full());
    let is_present = worker
        .cluster
        .kubelet
        .node(&worker.run.node)
        .is_some_and(|node| node.imported.contains(&full) || node.pulled.contains(&full));
    if !worker.container(index).pull.is_under_way {
        if is_present && policy != "Always" {
            worker.report(Some(index), "Pulled", &format!("Container image \"{text}\" already present on machine"));
            return true;
        }
        if policy == "Never" {
            let message = format!("Container image \"{text}\" is not present with pull policy of Never");
            worker.warn(Some(index), "ErrImageNeverPull", &message);
            return fail(worker, index, PullFailure::NeverPull, "ErrImageNeverPull", message);
        }
        worker.report(Some(index), "Pulling", &format!("Pulling image \"{text}\""));
        worker.container(index).pull.is_under_way = true;
        worker.container(index).start_at = Some(worker.now + PULL_TIME);
        return false;
    }
    worker.container(index).pull.is_under_way = false;
    if let Some(failure) = registry::absence(&name).or_else(|| log_in(worker, index, &name).err()) {
        let error = registry::error(&name, &failure);
        worker.warn(Some(index), "Failed", &format!("Failed to pull image \"{text}\": {error}"));
        let (now, container) = (worker.now, worker.container(index));
        container.pull.back_off = next_back_off(container.pull.back_off);
        container.start_at = Some(now + container.pull.back_off);
        let message = format!("Back-off pulling image \"{text}\": ErrImagePull: {error}");
        container.next_waiting =
            Some((show_back_off_at(now, container.pull.back_off), Waiting { reason: "ImagePullBackOff", message }));
        return fail(worker, index, failure, "ErrImagePull", error);
    }
    let size = Image::find(&name).size;
    worker.report(
        Some(index),
        "Pulled",
        &format!("Successfully pulled image \"{text}\" in 500ms (500ms including waiting). Image size: {size} bytes."),
    );
    if !is_present && let Some(node) = worker.cluster.kubelet.node_mut(&worker.run.node) {
        node.pulled.insert(full);
    }
    true
}

fn fail(worker: &mut Worker, index: usize, cause: PullFailure, reason: &'static str, message: String) -> bool {
    worker.warn(Some(index), "Failed", &format!("Error: {reason}"));
    worker.set_waiting(index, reason, message);
    let container = &worker.run.containers[index];
    let (image, retry_in) = (container.spec["image"].text(), container.pull.back_off);
    worker.record(Fact::PullFailed { container: worker.name(index), image, cause, retry_in });
    false
}

/// The pod's pull secrets: their names, and the objects of those that exist.
fn secrets<'a>(worker: &'a Worker) -> impl Iterator<Item = (Text, Option<&'a manifest::Value>)> + Clone {
    let names = worker.run.spec()["imagePullSecrets"].items().iter().map(|reference| reference["name"].text());
    names.map(|name| (name.clone(), worker.cluster.store.find(Kind::SECRET, &worker.run.key.namespace, &name)))
}

fn missing_secrets(worker: &Worker) -> Vec<Text> {
    secrets(worker).filter(|(_, secret)| secret.is_none()).map(|(name, _)| name).collect()
}

pub fn warn_of_missing_secrets(worker: &mut Worker) {
    let missing = missing_secrets(worker).join(", ");
    if !missing.is_empty() {
        let message = format!(
            "Unable to retrieve some image pull secrets ({missing}); attempting to pull the image may not succeed."
        );
        worker.warn(None, "FailedToRetrieveImagePullSecret", &message);
    }
}

fn log_in(worker: &mut Worker, index: usize, name: &ImageName) -> Result<(), PullFailure> {
    if name.host != PRIVATE_REGISTRY {
        return Ok(());
    }
    let opener = secrets(worker)
        .find(|(_, secret)| secret.is_some_and(|secret| registry::opens(secret, name.host)))
        .map(|(name, _)| name);
    let all = || secrets(worker).map(|(name, _)| name).collect();
    let secret = opener.ok_or_else(|| PullFailure::Unauthorized {
        registry: name.host.into(),
        secrets: all(),
        missing: missing_secrets(worker),
    })?;
    let image = worker.container(index).spec["image"].text();
    worker.record(Fact::PulledWithSecret { container: worker.name(index), image, secret });
    Ok(())
}
