//! A pod runs as a ServiceAccount that exists, and gets its token and pull secrets.

use api::{Key, Kind, Object, quote};
use manifest::{Value, list, object};

use super::{Attempt, Author, Refusal, Trace};
use crate::housekeeping::accounts::ROOT_CA;

const VOLUME_PREFIX: &str = "kube-api-access-";
const MOUNT_PATH: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

pub(super) fn attach(attempt: Attempt, trace: &mut Trace) {
    let is_mirror = trace.object["metadata"]["annotations"]["kubernetes.io/config.mirror"].is_set();
    if !attempt.creates(Kind::POD) || is_mirror {
        return;
    }
    let key = Key::new(
        Kind::SERVICE_ACCOUNT,
        &attempt.request.namespace,
        trace.object["spec"]["serviceAccountName"].as_str().unwrap_or("default"),
    );
    let Some(account) = attempt.cluster.store.get(&key) else {
        let why = format!("error looking up service account {key}: serviceaccount {} not found", quote(&key.name));
        return trace.forbid(Kind::POD, Refusal::Missing(key), &why);
    };
    trace.amend(Author::ServiceAccount(key.name.clone()), &mut |pod| {
        let draw = crate::hash(attempt.cluster.seed, &[pod.name(), pod["metadata"]["generateName"].str()]);
        let spec = &mut pod["spec"];
        spec.set("serviceAccountName", &key.name);
        spec.set("serviceAccount", &key.name);
        spec.set_default("imagePullSecrets", &account["imagePullSecrets"]);
        if spec["automountServiceAccountToken"].as_bool().or(account["automountServiceAccountToken"].as_bool())
            != Some(false)
        {
            mount_token(spec, draw);
        }
    });
}

fn mount_token(spec: &mut Value, draw: u64) {
    let existing =
        spec["volumes"].items().iter().map(|volume| volume["name"].text()).find(|name| name.starts_with(VOLUME_PREFIX));
    let name = existing.clone().unwrap_or_else(|| [VOLUME_PREFIX, &crate::safe_suffix(draw, 5)].concat().into());
    let mount = object! { "name": &name, "mountPath": MOUNT_PATH, "readOnly": true };
    let mut mounted = false;
    for list in ["initContainers", "containers"] {
        for container in spec
            .each_mut(list)
            .iter_mut()
            .filter(|container| container["volumeMounts"].find("mountPath", MOUNT_PATH).is_null())
        {
            container["volumeMounts"].push(&mount);
            mounted = true;
        }
    }
    if mounted && existing.is_none() {
        let namespace = object! { "path": "namespace", "fieldRef": object! { "apiVersion": "v1", "fieldPath": "metadata.namespace" } };
        let sources = list![
            object! { "serviceAccountToken": object! { "path": "token", "expirationSeconds": 3607 } },
            object! { "configMap": object! { "name": ROOT_CA, "items": list![object! { "key": "ca.crt", "path": "ca.crt" }] } },
            object! { "downwardAPI": object! { "items": list![namespace] } },
        ];
        spec["volumes"]
            .push(object! { "name": name, "projected": object! { "defaultMode": 0o644, "sources": sources } });
    }
}
