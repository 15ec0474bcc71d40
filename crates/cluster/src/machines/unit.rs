//! The kubelet's systemd unit: its files, and the command line that they make.

use api::resources::ResourceList;
use api::{Object, Quantity};
use manifest::Value;
use shell::FileSystem;
use shell::fs::Node;

use super::config::DEFAULT_THRESHOLD;

pub const PROGRAM: &str = "/usr/bin/kubelet";
const SERVICE: &str = "/usr/lib/systemd/system/kubelet.service";
const DROP_INS: [&str; 2] = ["/usr/lib/systemd/system/kubelet.service.d", "/etc/systemd/system/kubelet.service.d"];

const SERVICE_TEXT: &str = "[Unit]
Description=kubelet: The Kubernetes Node Agent

[Service]
ExecStart=/usr/bin/kubelet
Restart=always
RestartSec=10

[Install]
WantedBy=multi-user.target
";

const DROP_IN_TEXT: &str = r#"[Service]
Environment="KUBELET_KUBECONFIG_ARGS=--kubeconfig=/etc/kubernetes/kubelet.conf"
Environment="KUBELET_CONFIG_ARGS=--config=/var/lib/kubelet/config.yaml"
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-/etc/default/kubelet
ExecStart=
ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
"#;

pub fn new_disk(hostname: &str) -> FileSystem {
    let mut disk = FileSystem::standard();
    disk.write("/etc/hostname", format!("{hostname}\n").as_bytes());
    for folder in ["/mnt", "/opt", "/run", "/var/lib", "/var/log"] {
        disk.make_directory(folder);
    }
    disk
}

/// Puts a kubelet on the disk whose configuration agrees with the Node's status.
pub fn install(disk: &mut FileSystem, node: &Value) {
    let [capacity, allocatable] = ["capacity", "allocatable"].map(|field| ResourceList::read(&node["status"][field]));
    let held_back = |resource: &str| capacity.amount(resource) - allocatable.amount(resource);
    let reserved =
        [("cpu", held_back("cpu")), ("memory", held_back("memory") - Quantity::from_bytes(DEFAULT_THRESHOLD))];
    let reserved: String = reserved
        .iter()
        .filter(|(_, amount)| *amount > Quantity::ZERO)
        .map(|(name, amount)| format!("  {name}: \"{amount}\"\n"))
        .collect();
    let config = format!(
        "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\ncgroupDriver: systemd\nclusterDNS:\n- 10.96.0.10\n\
         evictionHard:\n  memory.available: 100Mi\nevictionPressureTransitionPeriod: {}\nmaxPods: {}\n\
         staticPodPath: /etc/kubernetes/manifests\n{}{reserved}",
        if node["status"]["nodeInfo"]["osImage"] == "Linux" { "10s" } else { "5m0s" },
        allocatable.amount("pods").units(),
        if reserved.is_empty() { "" } else { "systemReserved:\n" },
    );
    let address = node["status"]["addresses"].find("type", "InternalIP")["address"].str();
    disk.write("/var/lib/kubelet/config.yaml", config.as_bytes());
    disk.write(
        "/var/lib/kubelet/kubeadm-flags.env",
        format!("KUBELET_KUBEADM_ARGS=\"--node-ip={address}\"\n").as_bytes(),
    );
    disk.write("/etc/default/kubelet", b"KUBELET_EXTRA_ARGS=\n");
    disk.write("/etc/kubernetes/kubelet.conf", kubeconfig(&format!("system:node:{}", node.name())).as_bytes());
    disk.write(SERVICE, SERVICE_TEXT.as_bytes());
    disk.write(&format!("{}/10-kubeadm.conf", DROP_INS[0]), DROP_IN_TEXT.as_bytes());
    disk.put(PROGRAM, Node::file(Vec::new(), 0o755));
    for folder in ["/etc/kubernetes/manifests", "/var/lib/kubelet/pods"] {
        disk.make_directory(folder);
    }
}

pub fn kubeconfig(user: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Config\nclusters:\n- name: kubernetes\n  cluster:\n    server: https://172.30.1.2:6443\n\
         contexts:\n- name: {user}@kubernetes\n  context:\n    cluster: kubernetes\n    user: {user}\n\
         current-context: {user}@kubernetes\nusers:\n- name: {user}\n"
    )
}

pub fn text(disk: &FileSystem, path: &str) -> Option<String> {
    disk.read(path).map(|bytes| String::from_utf8_lossy(bytes).into())
}

/// The unit and its drop-ins as one text.
pub fn load(disk: &FileSystem) -> String {
    let drop_ins = DROP_INS
        .iter()
        .filter_map(|folder| disk.get(folder)?.entries())
        .flatten()
        .filter(|(name, _)| name.ends_with(".conf"));
    let files = disk.read(SERVICE).into_iter().chain(drop_ins.filter_map(|(_, file)| file.bytes()));
    files.map(|bytes| String::from_utf8_lossy(bytes) + "\n").collect()
}

/// Environment files are read at each start, and the unit only when it is loaded.
pub fn command_line(disk: &FileSystem, loaded: &str) -> Vec<String> {
    let values = |setting: &'static str| loaded.lines().filter_map(move |line| line.trim().strip_prefix(setting));
    let files: Vec<String> =
        values("EnvironmentFile=").filter_map(|path| text(disk, path.trim_start_matches('-'))).collect();
    let assignments = values("Environment=")
        .map(|assignment| assignment.trim_matches('"'))
        .chain(files.iter().flat_map(|file| file.lines()));
    let variables: Vec<(&str, &str)> = assignments.filter_map(|assignment| assignment.split_once('=')).collect();
    let lookup = |name: &str| {
        variables.iter().rfind(|(known, _)| *known == name).map_or("", |(_, value)| value.trim_matches(['"', '\'']))
    };
    let words = values("ExecStart=").next_back().unwrap_or_default().split_whitespace();
    words.flat_map(|word| word.strip_prefix('$').map_or(word, lookup).split_whitespace()).map(String::from).collect()
}
