//! A volume in memory is no larger than its pod's memory limit, so `memory: 400m` fails before any container starts.

use super::{Backing, disk};
use crate::kubelet::fact::{Fact, Resources, StartFailure};
use crate::kubelet::worker::Worker;

/// Each file takes at least one.
const PAGE: i64 = 4096;

impl Backing {
    pub fn is_in_memory(&self) -> bool {
        match self {
            Backing::Files { plugin, .. } => *plugin != "configmap",
            Backing::Empty { in_memory } => *in_memory,
            Backing::Node { .. } => false,
        }
    }
}

/// Whether the volume's files fit. If they do not, that is reported.
pub fn fits(worker: &mut Worker, volume: &str, backing: &Backing) -> bool {
    let Backing::Files { plugin, files } = backing else { return true };
    let limits =
        worker.run.containers.iter().map(|container| Resources::read(&container.spec["resources"]).memory_limit);
    let Some(limit) = limits.map(|limit| (limit > 0).then_some(limit)).sum::<Option<i64>>() else { return true };
    let pages = usize::try_from((limit + PAGE - 1) / PAGE).unwrap_or(usize::MAX);
    let Some(file) = files.get(pages).filter(|_| backing.is_in_memory()) else { return true };
    let (pod, version) = (disk::pod_folder(worker.run), disk::version_folder(worker.now));
    let error =
        format!("write {pod}/volumes/kubernetes.io~{plugin}/{volume}/{version}/{}: no space left on device", file.path);
    worker.warn(None, "FailedMount", &format!("MountVolume.SetUp failed for volume \"{volume}\" : {error}"));
    worker.record(Fact::StartFailed { container: worker.name(0), cause: StartFailure::MemoryTooLow { limit } });
    false
}
