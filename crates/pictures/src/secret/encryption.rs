//! How etcd holds the Secret, and the real steps that change that.

use cluster::Preset;
use cluster::machines::{self, CONTROL_PLANE, EtcdRecord};
use view::{Action, Block, Button, Command, Request, Tone};

use super::{Way, value};
use crate::kit::{act, callout, choose, run};

const LONGEST_DUMP: usize = 2000;
const API_SERVER: &str = "/etc/kubernetes/manifests/kube-apiserver.yaml";
const CONFIGURATION: &str = "/etc/kubernetes/pki/enc.yaml";

pub fn blocks(way: &Way) -> Vec<Block> {
    let (words, cluster) = (way.canvas.words, way.canvas.cluster);
    let Some(record) = machines::etcd_record(cluster, way.secret) else { return Vec::new() };
    let mut blocks = match machines::listable(cluster, way.secret) {
        Ok(()) => vec![advice(way, &record)],
        Err(status) => vec![
            callout(Tone::Bad, say!(words, "secret-key-lost"), None),
            Block::Message { label: words.text("message-server"), tone: Tone::Bad, text: status.message },
        ],
    };
    blocks.extend(way.canvas.errands(&[CONFIGURATION, "kubectl replace"]));
    let summary = say!(words, "secret-bytes-summary", path = record.path);
    let body = || bytes(way, &record);
    let title = words.text("secret-bytes");
    blocks.push(Block::Section(way.canvas.section("secret:bytes".into(), title, summary, Tone::Plain, false, &body)));
    blocks
}

fn advice(way: &Way, record: &EtcdRecord) -> Block {
    let (words, canvas) = (way.canvas.words, way.canvas);
    let button = |label: &str, command| Some(Button { label: words.text(label), command });
    let rewrite = || {
        let (namespace, name) = (&way.secret.namespace, &way.secret.name);
        button(
            "secret-rewrite",
            run(format!("kubectl -n {namespace} get secret {name} -o json | kubectl replace -f -")),
        )
    };
    let (tone, text, button) = match record {
        _ if !machines::api_server_up(canvas.cluster) => {
            (Tone::Info, "secret-server-restarts", button("config-wait", act(Action::Advance { millis: 60_000 })))
        }
        EtcdRecord { is_outdated: true, is_encrypted: false, .. } => (Tone::Warning, "secret-still-plain", rewrite()),
        EtcdRecord { is_outdated: true, .. } => (Tone::Warning, "secret-old-key", rewrite()),
        EtcdRecord { is_encrypted: true, .. } => (Tone::Good, "secret-at-rest", None),
        _ if canvas.cluster.preset != Preset::Kubeadm => {
            let switch = Command::Send(Request::SetPreset(Preset::Kubeadm.name().into()));
            (
                Tone::Info,
                "secret-needs-control-plane",
                button("secret-use-kubeadm", switch).filter(|_| !canvas.session.is_set_up()),
            )
        }
        _ if is_untouched(way) => (Tone::Warning, "secret-in-the-clear", button("secret-encrypt", run(enabling()))),
        _ => (Tone::Warning, "secret-in-the-clear", None),
    };
    callout(tone, say!(words, text), button)
}

/// Whether nobody has begun to set encryption up. Writing over a key would lose what it encrypted.
fn is_untouched(way: &Way) -> bool {
    machines::disk(way.canvas.cluster, CONTROL_PLANE).is_some_and(|disk| {
        let lacks_flag = |bytes: &[u8]| !String::from_utf8_lossy(bytes).contains("--encryption-provider-config");
        disk.get(CONFIGURATION).is_none() && disk.read(API_SERVER).is_some_and(lacks_flag)
    })
}

fn enabling() -> String {
    format!(
        "echo \"apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources:
- resources: [secrets]
  providers:
  - aescbc: {{keys: [{{name: key1, secret: $(head -c 32 /dev/urandom | base64)}}]}}
  - identity: {{}}\" > {CONFIGURATION} &&
sed -i 's#- kube-apiserver$#&\\n    - --encryption-provider-config={CONFIGURATION}#' {API_SERVER}"
    )
}

fn bytes(way: &Way, record: &EtcdRecord) -> Vec<Block> {
    let words = way.canvas.words;
    let dump = |label: &str, bytes: &[u8]| Block::Message {
        label: words.text(label),
        tone: Tone::Plain,
        text: value::dump(bytes, LONGEST_DUMP),
    };
    // The whole object holds the other keys too, and they have not been asked for.
    let whole = format!("secret:whole:{}", way.secret);
    let is_asked_for = way.canvas.chosen(&whole) == Some("shown");
    let label = words.text(if is_asked_for { "secret-hide-whole" } else { "secret-show-whole" });
    let command = choose(&whole, if is_asked_for { "" } else { "shown" });
    let (plain, encrypted) = if record.is_encrypted {
        ("secret-if-unencrypted", "secret-encrypted")
    } else {
        ("secret-unencrypted", "secret-if-encrypted")
    };
    let mut blocks = vec![Block::Buttons(vec![Button { label, command }])];
    blocks.extend(is_asked_for.then(|| dump(plain, &record.plain)));
    blocks.extend([dump(encrypted, &record.encrypted), Block::Paragraph(say!(words, "secret-bytes-note"))]);
    blocks
}
