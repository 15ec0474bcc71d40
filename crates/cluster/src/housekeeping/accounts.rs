//! Gives each namespace its default ServiceAccount and root certificate, and token Secrets their tokens.

use api::{Key, Kind, Object};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::{Value, object};

use crate::server::tokens;
use crate::{Change, Cluster, Task};

pub(crate) const ROOT_CA: &str = "kube-root-ca.crt";
const ROOT_CA_DESCRIPTION: &str = "Contains a CA bundle that can be used to verify the kube-apiserver when using \
    internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across \
    distributions of Kubernetes clusters.";
const ACCOUNT_NAME: &str = "kubernetes.io/service-account.name";
const ACCOUNT_UID: &str = "kubernetes.io/service-account.uid";

fn is_token(secret: &Value) -> bool {
    secret["type"] == "kubernetes.io/service-account-token"
}

pub(super) fn watch(cluster: &mut Cluster, change: &Change) {
    let Key { kind, namespace, name } = &change.key;
    let namespace = match *kind {
        Kind::NAMESPACE if change.old.is_none() => name,
        Kind::SERVICE_ACCOUNT if change.new.is_none() => namespace,
        Kind::SERVICE if change.new.is_none() && name == "kubernetes" => namespace,
        Kind::CONFIG_MAP if name == ROOT_CA => namespace,
        Kind::SECRET if is_token(change.object()) => namespace,
        _ => return,
    };
    cluster.enqueue(Task::Account(Key::new(Kind::NAMESPACE, "", namespace)));
}

pub(crate) fn provide(cluster: &mut Cluster, key: &Key) {
    if cluster.store.get(key).is_none_or(Object::is_terminating) {
        return;
    }
    let namespace = key.name.as_str();
    if namespace == "default" && cluster.store.find(Kind::SERVICE, namespace, "kubernetes").is_none() {
        super::bootstrap::publish_api_server(cluster);
    }
    if cluster.store.find(Kind::SERVICE_ACCOUNT, namespace, "default").is_none() {
        let _ = cluster.create(
            Kind::SERVICE_ACCOUNT,
            object! { "metadata": object! { "name": "default", "namespace": namespace } },
        );
    }
    let certificate = tokens::root_certificate(cluster);
    let root_ca = Key::new(Kind::CONFIG_MAP, namespace, ROOT_CA);
    if cluster.store.get(&root_ca).is_none() {
        let annotations = object! { "kubernetes.io/description": ROOT_CA_DESCRIPTION };
        let metadata = object! { "name": ROOT_CA, "namespace": namespace, "annotations": annotations };
        let _ = cluster.create(Kind::CONFIG_MAP, object! { "metadata": metadata });
    }
    cluster.modify(&root_ca, &mut |map| map["data"] = object! { "ca.crt": &certificate });
    for secret in
        cluster.store.list(Kind::SECRET, namespace).filter(|secret| is_token(secret)).cloned().collect::<Vec<_>>()
    {
        fill_token(cluster, secret, &certificate);
    }
}

fn fill_token(cluster: &mut Cluster, mut secret: Value, certificate: &str) {
    let key = Key::of(Kind::SECRET, &secret);
    let account = cluster.store.find(Kind::SERVICE_ACCOUNT, &key.namespace, secret.annotation(ACCOUNT_NAME));
    let Some(account) = account.filter(|account| ["", account.uid()].contains(&secret.annotation(ACCOUNT_UID))) else {
        return cluster.delete(&key, None);
    };
    secret["metadata"]["annotations"][ACCOUNT_UID] = account.uid().into();
    secret.set_default("data.token", STANDARD.encode(tokens::for_secret(cluster, account, &key.name)));
    secret.set_default("data.namespace", STANDARD.encode(key.namespace.as_str()));
    secret["data"]["ca.crt"] = STANDARD.encode(certificate).into();
    cluster.put(&key, secret);
}
