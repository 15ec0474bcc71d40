//! A pod's volumes: setting them up, and keeping their files in step with their sources.

mod disk;
mod held;
mod mounts;
mod projection;
mod tmpfs;

use std::rc::Rc;

use api::time::{MINUTE, SECOND, Time};
use api::{Key, Kind, Quantity};
use manifest::{Path, Text, Value};

use super::fact::{Assumption, Fact, MountFailure};
use super::pod::PodRun;
use super::sources::{self, Content};
use super::view::{Reference, Source};
use super::worker::Worker;
use crate::{Cluster, machines};
pub(super) use disk::{remove_container, remove_pod, write_container, write_pod};
pub use held::{NodeFile, node_files};
pub(super) use mounts::{Mounted, mount};

/// The real kubelet adds up to half as much again, at random.
pub const SYNC_PERIOD: i64 = MINUTE;
/// A real node has much here that podlab's lacks, so a `hostPath` below these is taken to exist.
const SYSTEM_FOLDERS: [&str; 9] = ["/boot", "/dev/", "/etc/", "/lib/", "/proc/", "/run/", "/sys/", "/usr/", "/var/"];
const FIRST_RETRY: i64 = SECOND / 2;
const LONGEST_RETRY: i64 = 2 * MINUTE + 2 * SECOND;

#[derive(Clone, PartialEq)]
pub struct Volume {
    pub name: Text,
    /// Within `spec.volumes`.
    pub index: usize,
    pub backing: Backing,
}

#[derive(Clone, PartialEq)]
pub enum Backing {
    /// Read-only, and written by the kubelet's plugin of this name.
    Files {
        plugin: &'static str,
        files: Rc<Vec<File>>,
    },
    Empty {
        in_memory: bool,
    },
    /// A path on the node, which outlasts the pod.
    Node {
        path: String,
        is_file: bool,
    },
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub path: Text,
    pub content: Content,
    pub mode: u32,
    pub source: Source,
}

pub struct Failure {
    cause: MountFailure,
    message: String,
}

impl Volume {
    pub fn path(&self) -> Path {
        Path::new("spec.volumes").index(self.index)
    }

    pub fn files(&self) -> &[File] {
        if let Backing::Files { files, .. } = &self.backing { files } else { &[] }
    }
}

/// Sets up every volume that a container mounts, and says whether all could be. One that fails later keeps its files.
pub fn sync(worker: &mut Worker) -> bool {
    let (pod, before) = (worker.run.pod.clone(), worker.run.volumes.clone());
    let specs = pod["spec"]["volumes"].items();
    let (mut volumes, mut is_complete) = (Vec::with_capacity(specs.len()), true);
    for (index, spec) in specs.iter().enumerate() {
        let name = spec["name"].text();
        if !worker.run.containers.iter().any(|container| container.spec["volumeMounts"].find("name", &name).is_set()) {
            continue;
        }
        let old = before.iter().find(|volume| volume.index == index);
        match read(worker.cluster, worker.run, spec) {
            Ok(backing) if old.is_none() && !tmpfs::fits(worker, &name, &backing) => is_complete = false,
            Ok(backing) => {
                if old.is_none() && matches!(backing, Backing::Empty { .. }) {
                    note_stand_in(worker, spec);
                } else if old.is_some_and(|old| old.backing != backing) {
                    worker.record(Fact::VolumeSynced { volume: name.clone() });
                }
                volumes.push(Volume { name, index, backing });
            }
            Err(Failure { cause, message }) => {
                if !message.is_empty() {
                    worker.warn(
                        None,
                        "FailedMount",
                        &format!("MountVolume.SetUp failed for volume \"{name}\" : {message}"),
                    );
                }
                worker.record(Fact::MountFailed {
                    volume: name,
                    path: Path::new("spec.volumes").index(index),
                    cause,
                    running: old.is_some(),
                });
                is_complete = false;
                volumes.extend(old.cloned());
            }
        }
    }
    sources::freeze_immutable(worker.cluster, worker.run);
    (worker.run.synced_at, worker.run.sync_due) = (worker.now, None);
    if volumes != *before {
        worker.run.volumes = Rc::new(volumes);
        worker.run.activity += 1;
        if worker.run.on_disk {
            write_pod(worker.cluster, worker.run, &before);
        }
    }
    is_complete
}

/// What the volume would hold if it were set up now.
pub fn read(cluster: &Cluster, run: &PodRun, spec: &Value) -> Result<Backing, Failure> {
    if let Some(backing) = projection::read(cluster, run, spec) {
        backing
    } else if let Some(host_path) = spec.get("hostPath") {
        host_backing(cluster, run, host_path)
    } else if let Some(claim) = spec.get("persistentVolumeClaim") {
        let name = claim["claimName"].text();
        let bound = cluster
            .store
            .get(&Key::new(Kind::PERSISTENT_VOLUME_CLAIM, &run.key.namespace, &name))
            .map(|claim| claim["spec"]["volumeName"].str());
        let volume = bound
            .filter(|bound| !bound.is_empty())
            .ok_or(Failure { cause: MountFailure::Claim { name }, message: String::new() })?;
        let source = cluster.store.get(&Key::new(Kind::PERSISTENT_VOLUME, "", volume)).map(|volume| &volume["spec"]);
        let path = source.and_then(|source| source["hostPath"]["path"].as_str().or(source["local"]["path"].as_str()));
        let path = path.map_or_else(|| format!("/var/lib/storage/{volume}"), |path| shell::fs::absolute("/", path));
        Ok(Backing::Node { path, is_file: false })
    } else {
        Ok(Backing::Empty { in_memory: spec["emptyDir"]["medium"] == "Memory" })
    }
}

fn host_backing(cluster: &Cluster, run: &PodRun, host_path: &Value) -> Result<Backing, Failure> {
    let (path, wanted) = (shell::fs::absolute("/", host_path["path"].str()), host_path["type"].str());
    let found = machines::disk(cluster, &run.node).and_then(|disk| disk.get(&path));
    let is_of_system =
        SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder)) && !path.starts_with("/etc/kubernetes/");
    let lacking = match wanted {
        "Directory" | "File" if found.is_none() && is_of_system => {
            return Ok(Backing::Node { path, is_file: wanted == "File" });
        }
        "Directory" if !found.is_some_and(|node| node.is_directory()) => "directory",
        "File" if !found.is_some_and(|node| node.is_file()) => "file",
        _ => return Ok(Backing::Node { path, is_file: matches!(wanted, "FileOrCreate" | "Socket") }),
    };
    let message = format!("hostPath type check failed: {} is not a {lacking}", host_path["path"].str());
    Err(Failure { cause: MountFailure::HostPath { path: path.into(), wanted: wanted.into() }, message })
}

fn note_stand_in(worker: &mut Worker, spec: &Value) {
    if let Some((kind, _)) = spec.entries().iter().find(|(field, _)| !matches!(field.as_str(), "name" | "emptyDir")) {
        let name = spec["name"].text();
        let user =
            worker.run.containers.iter().find(|container| container.spec["volumeMounts"].find("name", &name).is_set());
        let container = user.map(|container| container.name.clone()).unwrap_or_default();
        worker.record(Fact::Assumed { container, what: Assumption::EmptyVolume { volume: name, kind: kind.clone() } });
    }
}

/// The first of the retries, which double from half a second, that is not before `now`.
pub fn next_retry(first_try: Time, now: Time) -> Time {
    let (mut at, mut delay) = (first_try, FIRST_RETRY);
    while at < now && delay < LONGEST_RETRY {
        at += delay;
        delay *= 2;
    }
    super::next_tick(at, LONGEST_RETRY, now)
}

pub fn next_sync(run: &PodRun, now: Time) -> Time {
    super::next_tick(run.synced_at + SYNC_PERIOD, SYNC_PERIOD, now)
}

/// Plans the sync that brings a changed source into the running pod.
pub fn source_changed(worker: &mut Worker, source: &Reference) {
    // A periodic sync that falls on this very moment came before the change.
    let planned = worker.run.sync_due.filter(|due| *due >= worker.now);
    let at = planned.unwrap_or_else(|| next_sync(worker.run, worker.now + 1));
    for spec in worker.run.spec()["volumes"].clone().items() {
        let names = |parent: &Value| {
            sources::selected(parent, "").is_some_and(|(store, _, name)| store == source.store && name == source.name)
        };
        if (names(spec) || spec["projected"]["sources"].items().iter().any(names))
            && !sources::is_frozen(worker.run, source)
        {
            worker.run.sync_due = Some(at);
            worker.record(Fact::SyncDue { volume: spec["name"].text(), source: source.clone(), at });
        }
    }
}

/// The first `emptyDir` that holds more than it may: its name, use and limit.
pub fn over_limit(cluster: &Cluster, run: &PodRun) -> Option<(Text, i64, Quantity)> {
    run.volumes.iter().find_map(|volume| {
        let limit = Quantity::read(&run.spec()["volumes"][volume.index]["emptyDir"]["sizeLimit"])
            .filter(|limit| !limit.is_zero())?;
        let used = disk::size(machines::disk(cluster, &run.node)?.get(&disk::volume_folder(run, volume))?);
        (used > limit.units()).then(|| (volume.name.clone(), used, limit))
    })
}
