//! The programs of the control plane, where they run as static pods: what stops them, and what stops with them.

use api::Key;
use manifest::Value;
use shell::fs::View;
use shell::{Invocation, User};

use super::{Fact, Task, encryption};
use crate::kubelet::{ContainerHost, Program, option};
use crate::{Cluster, Preset};

/// Each with its port, and the millicores and mebibytes of a quiet cluster.
const COMPONENTS: [(&str, i64, i64, i64); 4] = [
    ("etcd", 2379, 20, 45),
    ("kube-apiserver", 6443, 45, 260),
    ("kube-controller-manager", 10_257, 15, 55),
    ("kube-scheduler", 10_259, 6, 24),
];

/// The API server's flags. One that ends with `-` stands for all that start so.
const API_SERVER_FLAGS: &str = "admission-control-config-file advertise-address aggregator- allow- anonymous-auth api-audiences audit- \
    authentication- authorization-config authorization-mode authorization-policy-file authorization-webhook- bind-address cert-dir \
    client-ca-file contention-profiling coordinated- cors- debug- default- delete-collection-workers disable- egress- emulat- enable- \
    encryption-provider-config encryption-provider-config-automatic-reload endpoint- etcd-cafile etcd-certfile etcd-compaction-interval \
    etcd-count- etcd-db- etcd-healthcheck-timeout etcd-keyfile etcd-prefix etcd-readycheck-timeout etcd-servers etcd-servers-overrides \
    event-ttl external-hostname feature-gates goaway-chance http2- kubelet- kubernetes- lease- livez- log- logging-format max- min- oidc- \
    peer- permit- profiling proxy-client- request-timeout requestheader- runtime-config runtime-config- secure-port service- show- \
    shutdown- storage- strict- tls- token-auth-file tracing- v vmodule watch-cache watch-cache-sizes";

#[derive(Clone, Default)]
pub struct ControlPlane {
    running: Vec<(&'static str, Key)>,
    /// Those that have stopped with none to take their place.
    down: Vec<&'static str>,
}

pub fn component_up(cluster: &Cluster, component: &str) -> bool {
    !cluster.machines.control_plane.down.iter().any(|down| [component, "etcd", "kube-apiserver"].contains(down))
}

pub fn api_server_up(cluster: &Cluster) -> bool {
    component_up(cluster, "kube-apiserver")
}

pub(crate) fn start_component(host: &mut ContainerHost, invocation: &Invocation) -> Option<Program> {
    let (name, port, cpu, mebibytes) = COMPONENTS.into_iter().find(|(name, ..)| *name == invocation.name())?;
    let key = host.pod().clone();
    if host.cluster.preset != Preset::Kubeadm || super::static_pod(host.cluster, &key).is_none() {
        return None;
    }
    if let Err(error) = configure(host, name, &invocation.argv) {
        let program = Program::failure(1, &format!("Error: {error}\n"));
        host.cluster.record(&key, Fact::ComponentFailed { component: name.into(), error });
        return Some(program);
    }
    let state = &mut host.cluster.machines.control_plane;
    state.running.push((name, key));
    state.down.retain(|down| *down != name);
    host.cluster.enqueue(crate::Task::Machines(Task::Reconnect));
    let mut program = Program::server(vec![port], mebibytes, "");
    (program.cpu, program.assumed) = (cpu, true);
    Some(program)
}

pub(crate) fn component_stopped(cluster: &mut Cluster, pod: &Key) {
    let state = &mut cluster.machines.control_plane;
    if let Some(position) = state.running.iter().position(|(_, key)| key == pod) {
        let (name, _) = state.running.remove(position);
        state.down.extend(state.running.iter().all(|(other, _)| *other != name).then_some(name));
    }
}

/// Where the EncryptionConfiguration lies on the node, if the API server is told to reload it.
fn watched_file(host: &ContainerHost, argv: &[String]) -> Option<encryption::Watched> {
    let setting =
        argv.iter().rev().find_map(|word| word.strip_prefix("--encryption-provider-config-automatic-reload"))?;
    let inside = option(argv, &["--encryption-provider-config"])
        .filter(|_| ["", "=true", "=True", "=TRUE", "=t", "=T", "=1"].contains(&setting))?;
    let spec = &super::static_pod(host.cluster, host.pod())?["spec"];
    let below = |mount: &Value| {
        let rest = inside
            .strip_prefix(mount["mountPath"].str().trim_end_matches('/'))
            .filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
        let source = spec["volumes"].find("name", mount["name"].str())["hostPath"]["path"].str();
        Some((rest.len(), shell::fs::absolute("/", &format!("{source}/{}{rest}", mount["subPath"].str()))))
    };
    let (_, path) = spec["containers"]
        .items()
        .iter()
        .flat_map(|container| container["volumeMounts"].items())
        .filter_map(below)
        .min()?;
    Some(encryption::Watched { node: spec["nodeName"].text(), path, since: host.cluster.now() })
}

/// The error is the program's own.
fn configure(host: &mut ContainerHost, name: &str, argv: &[String]) -> Result<(), String> {
    let is_api_server = name == "kube-apiserver";
    let files = View::of(host, "/", User::default());
    let read =
        |path: &str| files.read(path).map_err(|error| format!("open {path}: {}", error.message().to_lowercase()));
    let mut config = None;
    for word in argv.iter().skip(1) {
        let (flag, value) = word.split_once('=').unwrap_or((word, ""));
        let is_known = |known: &str| {
            flag.strip_prefix("--")
                .is_some_and(|flag| flag == known || (known.ends_with('-') && flag.starts_with(known)))
        };
        if is_api_server && flag.starts_with("--") && !API_SERVER_FLAGS.split(' ').any(is_known) {
            return Err(format!("unknown flag: {flag}"));
        }
        if flag == "--encryption-provider-config" {
            let opening = |error| format!("error opening encryption provider configuration file \"{value}\": {error}");
            config = Some(read(value).map_err(opening)?);
        } else if flag == "--kubeconfig" && read(value)?.is_empty() {
            // A `FileOrCreate` mount makes an empty file out of a wrong path.
            return Err("invalid configuration: no configuration has been provided".into());
        } else if value.starts_with('/')
            && ["file", "config", "key", "certificate"].iter().any(|ending| flag.ends_with(ending))
        {
            read(value)?;
        }
    }
    if is_api_server {
        let servers = option(argv, &["--etcd-servers"]).ok_or("--etcd-servers must be specified")?;
        if !["127.0.0.1", "localhost", "172.30.1.2"]
            .iter()
            .any(|address| servers.split(',').any(|server| server == format!("https://{address}:2379")))
        {
            return Err(format!(
                "failed to connect to {servers}: connection refused; error creating storage factory: context deadline exceeded"
            ));
        }
        let watched = watched_file(host, argv);
        encryption::configure(
            host.cluster,
            config.as_ref().map(|bytes| String::from_utf8_lossy(bytes)).as_deref(),
            watched,
        )?;
    }
    Ok(())
}
