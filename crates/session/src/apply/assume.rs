//! What the author's own cluster surely had, and the text does not define.

use std::collections::BTreeSet;

use api::{Key, Kind, Object, Request, Server};
use cluster::Cluster;
use manifest::{Text, Value, object};

#[derive(Clone, PartialEq)]
pub(crate) enum Assumed {
    /// A namespace or ServiceAccount was made.
    Exists(Key),
    /// `nodeName` was left out.
    AnyNode(Text),
    /// It has only a `generateName`, which `kubectl apply` refuses, so it was created.
    Created,
}

/// Whether [`supply`] ever asks if the text defines an object of this kind.
pub(super) fn may_supply(key: &Key) -> bool {
    matches!(key.kind, Kind::NAMESPACE | Kind::SERVICE_ACCOUNT | Kind::NODE)
}

pub(super) fn supply(cluster: &mut Cluster, key: &Key, body: &mut Value, defined: &BTreeSet<Key>) -> Vec<Assumed> {
    let mut assumed = Vec::new();
    let is_unknown = |cluster: &Cluster, key: &Key| {
        !key.name.is_empty() && !defined.contains(key) && cluster.store.get(key).is_none()
    };
    let mut needs = vec![Key::new(Kind::NAMESPACE, "", &key.namespace)];
    let spec_path = key.kind.template_path().map(|template| format!("{template}.spec"));
    if let Some(spec) =
        spec_path.as_deref().or((key.kind == Kind::POD).then_some("spec")).and_then(|path| body.at_mut(path))
    {
        let account = spec["serviceAccountName"].as_str().or(spec["serviceAccount"].as_str()).unwrap_or_default();
        needs.push(Key::new(Kind::SERVICE_ACCOUNT, &key.namespace, account));
        if is_unknown(cluster, &Key::new(Kind::NODE, "", spec["nodeName"].str())) {
            assumed.push(Assumed::AnyNode(spec.remove("nodeName").text()));
        }
    }
    if key.kind == Kind::SECRET {
        needs.push(Key::new(
            Kind::SERVICE_ACCOUNT,
            &key.namespace,
            body.annotation("kubernetes.io/service-account.name"),
        ));
    }
    for needed in needs {
        if is_unknown(cluster, &needed) {
            let made = object! { "apiVersion": "v1", "kind": needed.kind.name(), "metadata": object! { "name": &needed.name } };
            if cluster.request(Request::create(needed.kind, &needed.namespace, made)).is_ok() {
                assumed.push(Assumed::Exists(needed));
            }
        }
    }
    if body.name().is_empty() && !body["metadata"]["generateName"].is_empty() {
        assumed.push(Assumed::Created);
    }
    assumed
}
