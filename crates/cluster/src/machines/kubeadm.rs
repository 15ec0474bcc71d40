//! The files that `kubeadm init` leaves on the control-plane machine.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Value, list, object};
use shell::FileSystem;

use super::unit::kubeconfig;
use crate::kubelet::digest;

/// In these texts, `@` stands for `/etc/kubernetes`.
struct Component {
    name: &'static str,
    tag: &'static str,
    requests: &'static [(&'static str, &'static str)],
    health: (&'static str, i64),
    flags: &'static str,
    /// Volume names, and the paths that are the same inside and outside.
    mounts: &'static [(&'static str, &'static str)],
}

const COMPONENTS: [Component; 4] = [
    Component {
        name: "etcd",
        tag: "3.6.5-0",
        requests: &[("cpu", "100m"), ("memory", "100Mi")],
        health: ("/livez", 2381),
        flags: "advertise-client-urls=https://172.30.1.2:2379 cert-file=@/pki/etcd/server.crt client-cert-auth=true data-dir=/var/lib/etcd \
                key-file=@/pki/etcd/server.key listen-client-urls=https://127.0.0.1:2379,https://172.30.1.2:2379 \
                listen-metrics-urls=http://127.0.0.1:2381 name=controlplane trusted-ca-file=@/pki/etcd/ca.crt",
        mounts: &[("etcd-data", "/var/lib/etcd"), ("etcd-certs", "@/pki/etcd")],
    },
    Component {
        name: "kube-apiserver",
        tag: "v1.34.3",
        requests: &[("cpu", "250m")],
        health: ("/livez", 6443),
        flags: "advertise-address=172.30.1.2 allow-privileged=true authorization-mode=Node,RBAC client-ca-file=@/pki/ca.crt \
                enable-admission-plugins=NodeRestriction etcd-cafile=@/pki/etcd/ca.crt etcd-certfile=@/pki/apiserver-etcd-client.crt \
                etcd-keyfile=@/pki/apiserver-etcd-client.key etcd-servers=https://127.0.0.1:2379 secure-port=6443 \
                service-account-issuer=https://kubernetes.default.svc.cluster.local service-account-key-file=@/pki/sa.pub \
                service-account-signing-key-file=@/pki/sa.key service-cluster-ip-range=10.96.0.0/12 tls-cert-file=@/pki/apiserver.crt \
                tls-private-key-file=@/pki/apiserver.key",
        mounts: &[("ca-certs", "/etc/ssl/certs"), ("k8s-certs", "@/pki")],
    },
    Component {
        name: "kube-controller-manager",
        tag: "v1.34.3",
        requests: &[("cpu", "200m")],
        health: ("/healthz", 10_257),
        flags: "bind-address=127.0.0.1 cluster-cidr=10.244.0.0/16 kubeconfig=@/controller-manager.conf leader-elect=true \
                root-ca-file=@/pki/ca.crt service-account-private-key-file=@/pki/sa.key use-service-account-credentials=true",
        mounts: &[("k8s-certs", "@/pki"), ("kubeconfig", "@/controller-manager.conf")],
    },
    Component {
        name: "kube-scheduler",
        tag: "v1.34.3",
        requests: &[("cpu", "100m")],
        health: ("/livez", 10_259),
        flags: "bind-address=127.0.0.1 kubeconfig=@/scheduler.conf leader-elect=true",
        mounts: &[("kubeconfig", "@/scheduler.conf")],
    },
];

const PAIRS: [&str; 7] =
    ["ca", "apiserver", "apiserver-etcd-client", "etcd/ca", "etcd/server", "etcd/peer", "etcd/healthcheck-client"];

fn expand(text: &str) -> String {
    text.replace('@', "/etc/kubernetes")
}

pub fn install(disk: &mut FileSystem) {
    let pairs = PAIRS.iter().flat_map(|name| [(*name, "crt", "CERTIFICATE"), (*name, "key", "RSA PRIVATE KEY")]);
    for (name, extension, label) in pairs.chain([("sa", "key", "RSA PRIVATE KEY"), ("sa", "pub", "PUBLIC KEY")]) {
        let path = expand(&format!("@/pki/{name}.{extension}"));
        let noise = BASE64_STANDARD.encode(digest::bytes(&path, 48));
        disk.write(&path, format!("-----BEGIN {label}-----\n{noise}\n-----END {label}-----\n").as_bytes());
    }
    for (file, user) in [
        ("admin", "kubernetes-admin"),
        ("controller-manager", "system:kube-controller-manager"),
        ("scheduler", "system:kube-scheduler"),
    ] {
        disk.write(&expand(&format!("@/{file}.conf")), kubeconfig(user).as_bytes());
    }
    for component in &COMPONENTS {
        disk.write(
            &expand(&format!("@/manifests/{}.yaml", component.name)),
            manifest::to_yaml(&pod(component)).as_bytes(),
        );
    }
}

fn pod(component: &Component) -> Value {
    let Component { name, tag, health: (health, port), .. } = *component;
    let flags = component.flags.split(' ').map(|flag| format!("--{}", expand(flag)));
    let mut requests = Value::Null;
    component.requests.iter().for_each(|(resource, amount)| requests.set(resource, *amount));
    let mount = |(volume, path): &(&str, &str)| object! { "mountPath": expand(path), "name": *volume, "readOnly": (name != "etcd").then_some(true) };
    let volume = |(volume, path): &(&str, &str)| {
        object! { "hostPath": object! { "path": expand(path), "type": if path.ends_with(".conf") { "FileOrCreate" } else { "DirectoryOrCreate" } }, "name": *volume }
    };
    let request = object! { "host": "127.0.0.1", "path": health, "port": port, "scheme": if name == "etcd" { "HTTP" } else { "HTTPS" } };
    let container = object! {
        "command": [name.to_string()].into_iter().chain(flags).collect::<Value>(),
        "image": format!("registry.k8s.io/{name}:{tag}"),
        "imagePullPolicy": "IfNotPresent",
        "livenessProbe": object! { "failureThreshold": 8, "httpGet": request, "initialDelaySeconds": 10, "periodSeconds": 10, "timeoutSeconds": 15 },
        "name": name,
        "resources": object! { "requests": requests },
        "volumeMounts": component.mounts.iter().map(mount).collect::<Value>(),
    };
    object! {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": object! { "labels": object! { "component": name, "tier": "control-plane" }, "name": name, "namespace": "kube-system" },
        "spec": object! {
            "containers": list![container], "hostNetwork": true, "priority": 2_000_001_000, "priorityClassName": "system-node-critical",
            "volumes": component.mounts.iter().map(volume).collect::<Value>(),
        },
    }
}
