//! A pod's files on its node's disk, laid out as the kubelet and containerd lay them out.

use api::{Object, time};
use shell::fs::Node;
use shell::{FileSystem, Mount};

use super::{Backing, File, Volume};
use crate::kubelet::cgroup;
use crate::kubelet::instance::Instance;
use crate::kubelet::pod::PodRun;
use crate::{Cluster, machines};

pub fn pod_folder(run: &PodRun) -> String {
    ["/var/lib/kubelet/pods/", run.pod.uid()].concat()
}

fn container_folder(instance: &Instance) -> String {
    ["/run/containerd/io.containerd.runtime.v2.task/k8s.io/", &instance.id].concat()
}

pub fn volume_folder(run: &PodRun, volume: &Volume) -> String {
    let plugin = match &volume.backing {
        Backing::Files { plugin, .. } => plugin,
        Backing::Empty { .. } => "empty-dir",
        Backing::Node { path, .. } => return path.clone(),
    };
    format!("{}/volumes/kubernetes.io~{plugin}/{}", pod_folder(run), volume.name)
}

pub fn version_folder(now: i64) -> String {
    format!("..{}.{}", time::format(now).trim_end_matches('Z').replace(['-', 'T', ':'], "_"), now % 1_000_000_000)
}

fn group(run: &PodRun) -> Option<u32> {
    u32::try_from(run.spec()["securityContext"]["fsGroup"].as_int()?).ok()
}

/// Writes the volumes that differ from those `written` before.
pub fn write_pod(cluster: &mut Cluster, run: &mut PodRun, written: &[Volume]) {
    run.on_disk = true;
    let now = cluster.now();
    let disk = machines::disk_mut(cluster, &run.node);
    let shared = || Node { gid: group(run).unwrap_or_default(), modified: now, ..Node::directory(0o777) };
    for volume in run.volumes.iter().filter(|volume| !written.contains(volume)) {
        let folder = volume_folder(run, volume);
        match &volume.backing {
            Backing::Files { files, .. } => {
                // One link is swapped, so that a reader never sees old and new files together.
                let version = version_folder(now);
                disk.put(&folder, shared());
                disk.make_directory(&format!("{folder}/{version}"));
                disk.put(&format!("{folder}/..data"), Node { modified: now, ..Node::link(&version) });
                for file in files.iter() {
                    let top = file.path.split('/').next().unwrap_or_default();
                    disk.put(&format!("{folder}/{version}/{}", file.path), node(run, file, now));
                    disk.put(
                        &format!("{folder}/{top}"),
                        Node { modified: now, ..Node::link(&format!("..data/{top}")) },
                    );
                }
            }
            _ if disk.get(&folder).is_some() => {}
            Backing::Node { is_file: true, .. } => disk.write(&folder, b""),
            _ => disk.put(&folder, shared()),
        }
    }
}

fn node(run: &PodRun, file: &File, now: i64) -> Node {
    let mode = file.mode | group(run).map_or(0, |_| 0o440);
    Node { gid: group(run).unwrap_or_default(), modified: now, ..Node::file(file.content.bytes(), mode) }
}

pub fn write_container(cluster: &mut Cluster, run: &mut PodRun, index: usize, instance: &mut Instance) {
    if !run.on_disk {
        write_pod(cluster, run, &[]);
    }
    let disk = machines::disk_mut(cluster, &run.node);
    let (own, spec) = (container_folder(instance), &run.containers[index].spec);
    let root = format!("{own}/rootfs");
    disk.put(&root, instance.image.root());
    let on_disk = |at: &str, source: String, read_only| Mount {
        at: at.into(),
        source,
        read_only,
        device: "/dev/vda",
        kind: "ext4",
    };
    let read_only = spec["securityContext"]["readOnlyRootFilesystem"].is_true();
    let mut mounts = vec![Mount { device: "overlay", kind: "overlay", ..on_disk("/", root.clone(), read_only) }];
    for file in cgroup::FILES {
        disk.generate(&[&root, file].concat());
    }
    let identity = [
        ("/etc/hosts", hosts(run), 0o644),
        ("/etc/hostname", format!("{}\n", run.hostname()), 0o644),
        ("/etc/resolv.conf", "nameserver 10.96.0.10\noptions ndots:5\n".into(), 0o644),
        (spec["terminationMessagePath"].str(), String::new(), 0o666),
    ];
    for (position, (at, text, mode)) in identity.into_iter().enumerate().filter(|(_, (at, ..))| at.len() > 1) {
        let source = format!("{own}/{position}");
        disk.put(&source, Node::file(text.into_bytes(), mode));
        mounts.push(on_disk(&shell::fs::absolute("/", at), source, false));
    }
    for mounted in instance.mounted.iter() {
        let mut source = volume_folder(run, &mounted.volume);
        if !mounted.sub_path.is_empty() {
            source = write_sub_path(disk, run, mounted, &source, &own, instance.started_at);
        }
        let mount = on_disk(&mounted.at, source, mounted.read_only);
        let in_memory = mounted.volume.backing.is_in_memory();
        let place = mounts.iter().position(|other| other.at.len() > mount.at.len()).unwrap_or(mounts.len());
        mounts.insert(place, if in_memory { Mount { device: "tmpfs", kind: "tmpfs", ..mount } } else { mount });
    }
    disk.make_mount_points(&mounts);
    if disk.get_through(&mounts, &instance.launch.directory).is_none() {
        disk.make_directory(&[root.as_str(), &instance.launch.directory].concat());
    }
    instance.mounts = mounts;
}

/// A bind mount holds on to the file that it found, which a copy stands for.
fn write_sub_path(
    disk: &mut FileSystem,
    run: &PodRun,
    mounted: &super::Mounted,
    folder: &str,
    own: &str,
    now: i64,
) -> String {
    let is_projected = matches!(mounted.volume.backing, Backing::Files { .. });
    let source = if is_projected {
        format!("{own}/subpaths/{}", mounted.index)
    } else {
        format!("{folder}/{}", mounted.sub_path)
    };
    for path in [&format!("{folder}/{}", mounted.sub_path), &source] {
        if disk.get(path).is_none() {
            disk.put(path, Node::directory(0o777));
        }
    }
    for file in mounted.volume.files().iter().filter(|file| mounted.shows(&file.path).is_some()) {
        disk.put(
            &[&source, file.path.get(mounted.sub_path.len()..).unwrap_or_default()].concat(),
            node(run, file, now),
        );
    }
    source
}

fn hosts(run: &PodRun) -> String {
    let mut text = format!(
        "# Kubernetes-managed hosts file.\n127.0.0.1\tlocalhost\n::1\tlocalhost ip6-localhost ip6-loopback\nfe00::0\tip6-localnet\n\
         fe00::0\tip6-mcastprefix\nfe00::1\tip6-allnodes\nfe00::2\tip6-allrouters\n{}\t{}\n",
        run.ip.as_deref().unwrap_or_default(),
        run.hostname()
    );
    for (position, alias) in run.spec()["hostAliases"].items().iter().enumerate() {
        text += if position == 0 { "\n# Entries added by HostAliases.\n" } else { "" };
        text += &format!("{}\t{}\n", alias["ip"].str(), alias["hostnames"].strs().collect::<Vec<_>>().join("\t"));
    }
    text
}

pub fn remove_container(cluster: &mut Cluster, node: &str, instance: &mut Instance) {
    if !std::mem::take(&mut instance.mounts).is_empty() {
        machines::disk_mut(cluster, node).remove(&container_folder(instance));
    }
}

pub fn remove_pod(cluster: &mut Cluster, run: &mut PodRun) {
    if std::mem::take(&mut run.on_disk) {
        machines::disk_mut(cluster, &run.node).remove(&pod_folder(run));
    }
}

/// The bytes in all files below. The file system bounds the depth.
pub fn size(node: &Node) -> i64 {
    let own = node.bytes().map_or(0, |bytes| i64::try_from(bytes.len()).unwrap_or_default());
    own + node.entries().into_iter().flat_map(|entries| entries.values()).map(size).sum::<i64>()
}
