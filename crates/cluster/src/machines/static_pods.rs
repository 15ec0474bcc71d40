//! Static pods, which follow the files in a folder, and their mirrors in the API.

use api::{Key, Kind, Object, time};
use manifest::{Text, Value, object};

use super::fact::StaticPodFault;
use super::{Fact, api_server_up, is_managed, machine, machine_mut, service};
use crate::Cluster;
use crate::kubelet::{self, digest};

pub(crate) const MIRROR_ANNOTATION: &str = "kubernetes.io/config.mirror";

#[derive(Clone)]
pub struct StaticPod {
    pod: Value,
    file: String,
    has_had_mirror: bool,
    /// The API server would not take its mirror. It is asked again when the file is next read.
    is_refused: bool,
}

pub(crate) fn static_pod<'a>(cluster: &'a Cluster, key: &Key) -> Option<&'a Value> {
    cluster.machines.static_pods.get(key).map(|known| &known.pod)
}

pub(crate) fn is_mirror(pod: &Value) -> bool {
    pod["metadata"]["annotations"][MIRROR_ANNOTATION].is_set()
}

/// Reads every file but the hidden ones, whatever its extension. Of two pods with one name the first file's runs.
pub fn scan(cluster: &mut Cluster, node: &str) {
    let Some(own) = machine(cluster, node).filter(|_| is_managed(cluster, node)) else { return };
    let folder = own.settings.static_pod_path.clone().unwrap_or_default();
    let found = own.disk.get(&folder).filter(|_| !folder.is_empty()).cloned();
    if found.is_some() && found == own.manifests {
        return;
    }
    machine_mut(cluster, node).manifests = found.clone();
    let mut before = Vec::new();
    cluster.machines.static_pods.retain(|key, known| {
        let is_here = known.pod["spec"]["nodeName"] == node;
        before.extend(is_here.then(|| (key.clone(), known.clone())));
        !is_here
    });
    for (name, file) in
        found.iter().filter_map(|folder| folder.entries()).flatten().filter(|(name, _)| !name.starts_with('.'))
    {
        let (path, Some(bytes)) = (shell::fs::join(&folder, name), file.bytes()) else { continue };
        match read(&String::from_utf8_lossy(bytes), node, cluster.now()) {
            Ok(pod) => {
                let key = Key::of(Kind::POD, &pod);
                let same = before.iter().find(|(_, known)| known.pod.uid() == pod.uid()).map(|(_, known)| known);
                let (pod, has_had_mirror) =
                    same.map_or((pod, false), |known| (known.pod.clone(), known.has_had_mirror));
                kubelet::wake(cluster, &key);
                cluster.machines.static_pods.entry(key).or_insert(StaticPod {
                    pod,
                    file: path,
                    has_had_mirror,
                    is_refused: false,
                });
            }
            Err(fault) => {
                let error = api::quote(&format!("{path}: {}", words(&fault)));
                service::log(
                    cluster,
                    node,
                    'E',
                    &format!("file.go:187] \"Could not process manifest file\" err={error} path=\"{path}\""),
                );
                cluster.record(&Key::new(Kind::NODE, "", node), Fact::StaticPodIgnored { file: path, fault });
            }
        }
    }
    before.iter().for_each(|(key, _)| kubelet::wake(cluster, key));
}

fn words(fault: &StaticPodFault) -> String {
    match fault {
        StaticPodFault::Invalid(message) => message.clone(),
        StaticPodFault::NotAPod { kind } => {
            format!("couldn't parse as pod(invalid pod: {kind}), please check config file")
        }
        StaticPodFault::RefersToApi { resource } => format!("static pods may not reference {resource} API objects"),
    }
}

fn read(text: &str, node: &str, now: time::Time) -> Result<Value, StaticPodFault> {
    let unparsed =
        |error: String| StaticPodFault::Invalid(format!("couldn't parse as pod({error}), please check config file"));
    let value = manifest::read(text)
        .into_iter()
        .next()
        .transpose()
        .map_err(|error| unparsed(error.message))?
        .map(|document| document.value)
        .unwrap_or_default();
    if value.kind() != Some(Kind::POD) {
        return Err(StaticPodFault::NotAPod { kind: value["kind"].text() });
    }
    let mut pod = api::decode::decode(Kind::POD, &value).map_err(|error| unparsed(error.message))?.object;
    api::defaults::apply(Kind::POD, &mut pod);
    api::defaults::copy_limits_to_requests(&mut pod, &value);
    let hash = digest::hex(&format!("{node}{}", manifest::to_json(&pod)), 32);
    pod.set("metadata.name", Some(pod.name()).filter(|name| !name.is_empty()).map(|name| format!("{name}-{node}")));
    pod.set_default("metadata.namespace", "default");
    pod.set("metadata.uid", &hash);
    pod.set("spec.nodeName", node);
    pod["spec"]["tolerations"].push(object! { "effect": "NoExecute", "operator": "Exists" });
    for (name, value) in
        [("hash", hash), ("seen", time::format_micro(now).replace('Z', "000Z")), ("source", "file".into())]
    {
        pod["metadata"]["annotations"][format!("kubernetes.io/config.{name}").as_str()] = value.into();
    }
    pod.remove("status");
    let errors = api::validation::create(Kind::POD, &pod, &value);
    if !errors.is_empty() {
        return Err(StaticPodFault::Invalid(format!(
            "invalid pod: {}",
            api::aggregate(&errors.iter().map(ToString::to_string).collect::<Vec<_>>())
        )));
    }
    api_reference(&pod).map_or(Ok(pod), |resource| Err(StaticPodFault::RefersToApi { resource }))
}

fn api_reference(pod: &Value) -> Option<Text> {
    let spec = &pod["spec"];
    let has_claim = spec["volumes"].items().iter().any(|volume| volume["persistentVolumeClaim"].is_set());
    let others = [
        (Kind::SERVICE_ACCOUNT, spec["serviceAccountName"].is_set()),
        (Kind::SECRET, spec["imagePullSecrets"].is_set()),
        (Kind::PERSISTENT_VOLUME_CLAIM, has_claim),
    ];
    let read = kubelet::named_by(pod).first().map(|(store, ..)| store.kind());
    read.or(others.iter().find(|(_, is_named)| *is_named).map(|(kind, _)| *kind)).map(|kind| kind.plural().into())
}

/// Makes the mirror anew if it is missing, deleted or outdated, and says whether it did.
pub(crate) fn keep_mirror(cluster: &mut Cluster, key: &Key, pod: &Value) -> bool {
    let is_current = |mirror: &Value| {
        !is_mirror(mirror) || (mirror.annotation(MIRROR_ANNOTATION) == pod.uid() && !mirror.is_terminating())
    };
    if cluster.store.get(key).is_some_and(is_current)
        || cluster.machines.static_pods.get(key).is_none_or(|known| known.is_refused)
    {
        return false;
    }
    cluster.remove(key);
    let (mut mirror, node) = (pod.clone(), pod["spec"]["nodeName"].text());
    mirror["metadata"]["annotations"][MIRROR_ANNOTATION] = pod.uid().into();
    mirror["metadata"].remove("uid");
    if let Some(owner) = cluster.store.find(Kind::NODE, "", &node) {
        mirror["metadata"]["ownerReferences"].push(
            object! { "apiVersion": "v1", "controller": true, "kind": "Node", "name": &node, "uid": owner.uid() },
        );
    }
    let refusal = cluster.create(Kind::POD, mirror).err();
    let Some(known) = cluster.machines.static_pods.get_mut(key) else { return false };
    known.is_refused = refusal.is_some();
    let fact = Fact::Mirrored {
        node: node.clone(),
        file: known.file.clone(),
        again: std::mem::replace(&mut known.has_had_mirror, true),
    };
    match &refusal {
        Some(refused) => {
            let error = api::quote(&refused.status.message);
            service::log(
                cluster,
                &node,
                'E',
                &format!("kubelet.go:3221] \"Failed creating a mirror pod\" err={error} pod=\"{key}\""),
            );
        }
        None => cluster.record(key, fact),
    }
    refusal.is_none()
}

/// Removes a mirror whose file has gone.
pub(crate) fn drop_mirror(cluster: &mut Cluster, key: &Key) {
    if api_server_up(cluster)
        && cluster
            .store
            .get(key)
            .is_some_and(|pod| is_mirror(pod) && is_managed(cluster, pod["spec"]["nodeName"].str()))
    {
        cluster.remove(key);
    }
}
