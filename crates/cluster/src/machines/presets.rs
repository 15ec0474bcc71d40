//! The machines that a cluster starts with.

use api::{Key, Kind};
use manifest::{Value, list, object};

use super::{CONTROL_PLANE, addons, kubeadm, machine_mut, node_status};
use crate::{Cluster, Preset};

const CONTROL_PLANE_ROLE: &str = "node-role.kubernetes.io/control-plane";

pub(crate) fn boot(cluster: &mut Cluster, preset: Preset) {
    machine_mut(cluster, CONTROL_PLANE).disk = super::unit::new_disk(CONTROL_PLANE);
    let names: &[&str] =
        if preset == Preset::Roomy { &["node01", "node02", "node03"] } else { &[CONTROL_PLANE, "node01"] };
    for name in names {
        let mut node =
            object! { "apiVersion": "v1", "kind": "Node", "metadata": object! { "name": *name }, "spec": object! {} };
        if *name == CONTROL_PLANE {
            node["metadata"]["labels"][CONTROL_PLANE_ROLE] = "".into();
            node.set("spec.taints", list![object! { "effect": "NoSchedule", "key": CONTROL_PLANE_ROLE }]);
        }
        if preset == Preset::Small {
            let image = |names: Value, size: i64| object! { "names": names, "sizeBytes": size };
            let shell = list!["docker.io/library/busybox:1.36", "docker.io/polinux/stress:1.0.4"];
            node.set("status.images", list![image(shell, 5_212_833), image(list!["localhost/pause:1"], 768_676)]);
        }
        node_status::register(cluster, &Key::new(Kind::NODE, "", name), node);
        node_status::join(cluster, name);
    }
    if preset == Preset::Kubeadm {
        kubeadm::install(&mut machine_mut(cluster, CONTROL_PLANE).disk);
        super::static_pods::scan(cluster, CONTROL_PLANE);
        addons::install(cluster);
    }
}

/// The capacity and the allocatable of a node that states neither.
pub fn resources(preset: Preset) -> [Value; 2] {
    let (cpu, storage, memory) = match preset {
        Preset::Roomy => ("8", "100Gi", ["32868Mi", "32Gi"]),
        Preset::Small => ("2", "8154588Ki", ["2540040Ki", "2Gi"]),
        Preset::Kubeadm => ("2", "20Gi", ["4Gi", "3996Mi"]),
    };
    memory.map(|memory| object! { "cpu": cpu, "ephemeral-storage": storage, "hugepages-2Mi": "0", "memory": memory, "pods": "110" })
}

pub fn system(preset: Preset) -> Value {
    let (runtime, kernel, image) = match preset {
        Preset::Small => ("containerd://1.6.20", "6.1.0-59-cloud-amd64", "Linux"),
        Preset::Roomy | Preset::Kubeadm => ("containerd://1.7.27", "6.8.0-51-generic", "Ubuntu 24.04.1 LTS"),
    };
    object! {
        "architecture": "amd64", "containerRuntimeVersion": runtime, "kernelVersion": kernel, "kubeProxyVersion": "",
        "kubeletVersion": "v1.34.3", "operatingSystem": "linux", "osImage": image,
    }
}
