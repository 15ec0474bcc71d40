//! The reference cluster has no systemd, and its control plane runs outside its nodes, so none of this can be recorded.

use api::time::{MINUTE, SECOND};
use api::{Key, Kind, Object};

use super::{
    CONTROL_PLANE, Control, UnitState, api_server_up, disk, disk_changed, disk_mut, etcd_value, journal, on_stored,
    readable, systemctl, unit,
};
use crate::kubelet::runtime_containers;
use crate::kubelet::tests::{create, small, start};
use crate::{Cluster, Preset};

const API_SERVER: &str = "/etc/kubernetes/manifests/kube-apiserver.yaml";
const CONFIG: &str = "/var/lib/kubelet/config.yaml";

fn write(cluster: &mut Cluster, node: &str, path: &str, text: &str) {
    disk_mut(cluster, node).write(path, text.as_bytes());
    disk_changed(cluster, node);
    cluster.advance(15 * SECOND);
}

fn edit(cluster: &mut Cluster, node: &str, path: &str, from: &str, to: &str) {
    let text = unit::text(disk(cluster, node).unwrap(), path).unwrap();
    assert!(text.contains(from), "{path} lacks {from}");
    write(cluster, node, path, &text.replace(from, to));
}

fn is_ready(cluster: &Cluster, kind: Kind, name: &str) -> bool {
    cluster.store.find(kind, "default", name).is_some_and(|object| object.has_condition("Ready"))
}

#[test]
fn kubeadm_starts_with_its_control_plane_and_add_ons_ready() {
    let cluster = Cluster::new(Preset::Kubeadm, 1);
    assert_eq!(cluster.store.list(Kind::POD, "kube-system").filter(|pod| pod.has_condition("Ready")).count(), 9);
    assert!(api_server_up(&cluster) && super::metrics_served(&cluster));
}

#[test]
fn a_broken_manifest_takes_the_api_server_down_until_it_is_mended() {
    let mistakes = [
        ("--etcd-servers", "--etcd-server"),
        ("1:2379", "1:2380"),
        ("pki/ca.crt", "pki/no.crt"),
        ("kind: Pod", "kind: pod"),
        ("- kube-apiserver", "- kube-api"),
    ];
    let healthy = Cluster::new(Preset::Kubeadm, 1);
    for (right, wrong) in mistakes {
        let mut cluster = healthy.clone();
        edit(&mut cluster, CONTROL_PLANE, API_SERVER, right, wrong);
        assert!(!api_server_up(&cluster), "{wrong}");
        assert!(
            runtime_containers(&cluster, CONTROL_PLANE)
                .iter()
                .any(|container| container.name == "etcd" && container.running)
        );
        write(
            &mut cluster,
            CONTROL_PLANE,
            API_SERVER,
            &unit::text(disk(&healthy, CONTROL_PLANE).unwrap(), API_SERVER).unwrap(),
        );
        assert!(api_server_up(&cluster), "{wrong}");
        assert!(
            cluster.store.find(Kind::POD, "kube-system", "kube-apiserver-controlplane").unwrap().has_condition("Ready")
        );
    }
}

#[test]
fn the_scheduler_needs_its_kubeconfig() {
    let mut cluster = Cluster::new(Preset::Kubeadm, 1);
    edit(&mut cluster, CONTROL_PLANE, "/etc/kubernetes/manifests/kube-scheduler.yaml", "scheduler.conf", "wrong.conf");
    assert!(api_server_up(&cluster) && !super::component_up(&cluster, "kube-scheduler"));
}

#[test]
fn a_secret_is_encrypted_when_it_is_next_written() {
    let mut cluster = Cluster::new(Preset::Kubeadm, 1);
    let secret = |cluster: &mut Cluster, name| {
        create(cluster, &format!("kind: Secret\nmetadata: {{name: {name}}}\nstringData: {{key: hunter2}}"))
    };
    let is_plain =
        |cluster: &Cluster, key: &Key| String::from_utf8_lossy(&etcd_value(cluster, key).unwrap()).contains("hunter2");
    let old = secret(&mut cluster, "old");
    let providers = "[{aescbc: {keys: [{name: key1, secret: MDEyMzQ1Njc4OWFiY2RlZg==}]}}, {identity: {}}]";
    let config = format!(
        "apiVersion: apiserver.config.k8s.io/v1\nkind: EncryptionConfiguration\nresources: [{{resources: [secrets], providers: {providers}}}]"
    );
    let flag = "- --encryption-provider-config=/etc/kubernetes/pki/enc.yaml\n    - --secure-port";
    edit(&mut cluster, CONTROL_PLANE, API_SERVER, "- --secure-port", flag);
    assert!(!api_server_up(&cluster));
    write(&mut cluster, CONTROL_PLANE, "/etc/kubernetes/pki/enc.yaml", &config);
    cluster.advance(MINUTE);
    let new = secret(&mut cluster, "new");
    assert!(is_plain(&cluster, &old) && !is_plain(&cluster, &new));
    assert!(etcd_value(&cluster, &new).unwrap().starts_with(b"k8s:enc:aescbc:v1:key1:"));
    on_stored(&mut cluster, &old);
    assert!(!is_plain(&cluster, &old) && readable(&cluster, &old).is_ok());
    edit(&mut cluster, CONTROL_PLANE, API_SERVER, flag, "- --secure-port");
    assert!(readable(&cluster, &old).is_err());
}

#[test]
fn nothing_starts_while_the_kubelet_is_down() {
    let mut cluster = small();
    edit(&mut cluster, "node01", CONFIG, "KubeletConfiguration", "Kubelet");
    systemctl(&mut cluster, "node01", Control::Restart);
    assert_eq!(unit(&cluster, "node01").unwrap().state, UnitState::Failing { status: 1 });
    assert!(journal(&cluster, "node01").iter().any(|(_, line)| line.contains("failed to load kubelet config file")));
    start(&mut cluster, "web", "image: nginx", "");
    cluster.advance(MINUTE);
    assert!(!is_ready(&cluster, Kind::NODE, "node01") && !is_ready(&cluster, Kind::POD, "web"));
    edit(&mut cluster, "node01", CONFIG, "kind: Kubelet", "kind: KubeletConfiguration");
    assert!(is_ready(&cluster, Kind::NODE, "node01") && is_ready(&cluster, Kind::POD, "web"));
}

#[test]
fn the_flag_names_the_static_pod_folder_before_the_file_does() {
    let mut cluster = small();
    write(
        &mut cluster,
        "node01",
        "/srv/pods/web.yaml",
        "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: web, image: nginx}]}",
    );
    write(&mut cluster, "node01", "/etc/default/kubelet", "KUBELET_EXTRA_ARGS=--pod-manifest-path=/srv/pods\n");
    assert_eq!(cluster.store.count(Kind::POD), 0);
    systemctl(&mut cluster, "node01", Control::Restart);
    cluster.advance(2 * SECOND);
    assert!(is_ready(&cluster, Kind::POD, "web-node01"));
}

#[test]
fn a_static_pod_that_has_finished_stays_finished() {
    let mut cluster = small();
    let spec = "{restartPolicy: Never, containers: [{name: once, image: busybox}]}";
    write(
        &mut cluster,
        "node01",
        "/etc/kubernetes/manifests/once",
        &format!("apiVersion: v1\nkind: Pod\nmetadata: {{name: once}}\nspec: {spec}"),
    );
    let version = cluster.store.version();
    cluster.advance(MINUTE);
    assert!(cluster.store.find(Kind::POD, "default", "once-node01").unwrap().is_finished());
    assert_eq!(cluster.store.version(), version);
}

#[test]
fn a_new_node_joins_with_the_capacity_that_it_states() {
    let mut cluster = small();
    let node = create(&mut cluster, "kind: Node\nmetadata: {name: big}\nstatus: {capacity: {cpu: 64}}");
    create(
        &mut cluster,
        "kind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 32}}}]}",
    );
    cluster.advance(20 * SECOND);
    assert_eq!(cluster.store.get(&node).unwrap()["status"]["allocatable"]["memory"], "2Gi");
    assert!(is_ready(&cluster, Kind::POD, "web"));
}
