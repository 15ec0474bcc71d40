//! What the learner can see of a container beyond the API, and do to it.

use api::Key;
use api::time::Time;
use manifest::Map;

use super::fact::{Resources, StopCause};
use super::instance::Instance;
use super::pod::{Container, PodRun};
use super::view::{ContainerView, Demand, Load, MountedFile, Refresh, Source, Variable};
use super::volumes::{self, Backing, File, Mounted};
use super::worker::with_pod;
use super::{env, memory, sources, stop};
use crate::Cluster;

/// In the order in which they start. Empty for a pod that no kubelet has taken up.
pub fn inspect(cluster: &Cluster, pod: &Key) -> Vec<ContainerView> {
    cluster
        .kubelet
        .pods
        .get(pod)
        .into_iter()
        .flat_map(|run| run.containers.iter().map(|container| view(cluster, run, container)))
        .collect()
}

/// The millicores and bytes that a pod's containers use now.
pub fn pod_use(cluster: &Cluster, pod: &Key) -> (i64, i64) {
    let cpu = |run: &PodRun| run.running().map(|(_, instance)| instance.meter.granted).sum();
    cluster.kubelet.pods.get(pod).map_or((0, 0), |run| (cpu(run), memory::used(run)))
}

/// Says whether there is such a container.
pub fn set_demand(cluster: &mut Cluster, pod: &Key, container: &str, demand: Demand) -> bool {
    let Some(index) = cluster.kubelet.pods.get(pod).and_then(|run| run.position(container)) else { return false };
    with_pod(cluster, pod, &mut |worker| worker.container(index).demand = demand);
    cluster.settle();
    true
}

/// Stops a running container at once, as `crictl stop` does, and says whether there was one. If its restart policy
/// allows, it starts again within two seconds.
pub fn restart_container(cluster: &mut Cluster, pod: &Key, container: &str) -> bool {
    let running = |run: &PodRun| run.position(container).filter(|index| run.containers[*index].running().is_some());
    let Some(index) = cluster.kubelet.pods.get(pod).and_then(|run| running(run)) else { return false };
    with_pod(cluster, pod, &mut |worker| stop::stop_container(worker, index, StopCause::Requested));
    cluster.settle();
    true
}

fn view(cluster: &Cluster, run: &PodRun, container: &Container) -> ContainerView {
    let (current, running) = (container.current.as_deref(), container.running());
    let resources =
        running.map_or_else(|| Resources::read(&container.spec["resources"]), |instance| instance.resources);
    let used = running.map_or(0, |instance| instance.memory);
    ContainerView {
        name: container.name.clone(),
        path: container.path(),
        running: running.is_some(),
        started_at: current.map(|instance| instance.started_at),
        restarts: container.restart_count(),
        variables: variables(cluster, run, container),
        files: current
            .iter()
            .flat_map(|instance: &&Instance| instance.mounted.iter())
            .flat_map(|mounted| files(cluster, run, container, mounted))
            .collect(),
        resources,
        cpu: running
            .map(|instance| Load { demand: instance.meter.demand, used: instance.meter.granted })
            .unwrap_or_default(),
        memory: Load {
            demand: container.demand.memory.or(current.map(|instance| instance.memory)).unwrap_or_default(),
            used,
        },
        demand: container.demand,
        oom_score_adj: memory::oom_score_adj(cluster, run, resources.memory_request),
    }
}

fn variables(cluster: &Cluster, run: &PodRun, container: &Container) -> Vec<Variable> {
    let (latest, _) = env::resolve(cluster, run, container);
    let held = container.current.as_ref().map_or(&[][..], |instance| &instance.variables);
    let refreshed = |variable: &Variable| Variable {
        latest: latest.get(&variable.name).and_then(|latest| latest.value.clone()),
        ..variable.clone()
    };
    let names: std::collections::BTreeSet<_> = held.iter().map(|variable| variable.name.clone()).collect();
    let added = latest.variables.iter().filter(|variable| !names.contains(&variable.name));
    held.iter().map(refreshed).chain(added.map(|variable| Variable { value: None, ..variable.clone() })).collect()
}

fn files(cluster: &Cluster, run: &PodRun, container: &Container, mounted: &Mounted) -> Vec<MountedFile> {
    let volume = mounted.view(&run.volumes);
    let fresh = volumes::read(cluster, run, &run.spec()["volumes"][volume.index]);
    let (held, latest) =
        (volume.files(), if let Ok(Backing::Files { files, .. }) = &fresh { files.as_slice() } else { volume.files() });
    // Of two files with one path, the later wins.
    let positions =
        |files: &[File]| -> Map { files.iter().enumerate().map(|(at, it)| (it.path.clone(), at)).collect() };
    let (in_held, in_latest) = (positions(held), positions(latest));
    let content = |files: &[File], positions: &Map, file: &File| {
        Some(files.get(positions.get(&file.path)?.int() as usize)?.content.bytes())
    };
    let added = latest.iter().filter(|file| in_held.get(&file.path).is_none());
    let describe = |file: &File| {
        Some(MountedFile {
            file: mounted.shows(&file.path)?,
            content: content(held, &in_held, file),
            latest: content(latest, &in_latest, file),
            mode: file.mode,
            source: file.source.clone(),
            volume: volume.name.clone(),
            path: container.path().field("volumeMounts").index(mounted.index),
            volume_path: volume.path(),
            refresh: refresh(run, mounted, file, cluster.now()),
            automatic: volume.name.starts_with("kube-api-access-"),
        })
    };
    held.iter().chain(added).filter_map(describe).collect()
}

fn refresh(run: &PodRun, mounted: &Mounted, file: &File, now: Time) -> Refresh {
    match &file.source {
        Source::Key(reference) if sources::is_frozen(run, reference) => Refresh::Never,
        _ if !mounted.sub_path.is_empty() => Refresh::Restart,
        _ => Refresh::Sync { at: run.sync_due.unwrap_or_else(|| volumes::next_sync(run, now + 1)) },
    }
}
