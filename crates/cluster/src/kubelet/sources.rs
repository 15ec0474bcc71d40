//! The ConfigMaps and Secrets that a pod reads.

use api::{Key, Kind};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Text, Value};

use super::pod::PodRun;
use super::view::{Reference, Store};
use crate::Cluster;

impl Store {
    pub fn kind(self) -> Kind {
        match self {
            Store::ConfigMap => Kind::CONFIG_MAP,
            Store::Secret => Kind::SECRET,
        }
    }

    pub(super) fn not_found(self, name: &str) -> String {
        format!("{} \"{name}\" not found", self.kind().singular())
    }
}

/// The value of a key, which shares its text with the object and is decoded only when it is read.
#[derive(Clone, PartialEq)]
pub struct Content {
    text: Text,
    is_base64: bool,
}

impl Content {
    pub fn plain(text: impl Into<Text>) -> Content {
        Content { text: text.into(), is_base64: false }
    }

    pub fn bytes(&self) -> Vec<u8> {
        if self.is_base64 {
            BASE64_STANDARD.decode(self.text.as_bytes()).unwrap_or_default()
        } else {
            self.text.as_bytes().to_vec()
        }
    }

    pub fn text(&self) -> Text {
        if self.is_base64 { Text::new(String::from_utf8_lossy(&self.bytes())) } else { self.text.clone() }
    }
}

/// The keys of the object that a pod names. A ConfigMap's `binaryData` makes files, but no variables.
pub fn read(
    cluster: &Cluster,
    run: &PodRun,
    store: Store,
    name: &str,
    with_binary: bool,
) -> Option<Vec<(Text, Content)>> {
    let frozen = run
        .sources
        .iter()
        .find(|(kind, known, _)| *kind == store && known == name)
        .and_then(|(.., frozen)| frozen.as_ref());
    let object = frozen.or_else(|| cluster.store.get(&Key::new(store.kind(), &run.key.namespace, name)))?;
    Some(keys(object, store, with_binary))
}

pub fn keys(object: &Value, store: Store, with_binary: bool) -> Vec<(Text, Content)> {
    let keys = |field: &str, is_base64| {
        object[field].entries().iter().map(move |(key, value)| (key.clone(), Content { text: value.text(), is_base64 }))
    };
    keys("data", store == Store::Secret).chain(keys("binaryData", true).filter(|_| with_binary)).collect()
}

/// The kubelet stops watching an immutable object, so it never learns of one that takes its place.
pub fn freeze_immutable(cluster: &Cluster, run: &mut PodRun) {
    for (store, name, frozen) in run.sources.iter_mut().filter(|(.., frozen)| frozen.is_none()) {
        *frozen = cluster
            .store
            .get(&Key::new(store.kind(), &run.key.namespace, name))
            .filter(|object| object["immutable"].is_true())
            .cloned();
    }
}

pub fn is_frozen(run: &PodRun, reference: &Reference) -> bool {
    run.sources
        .iter()
        .any(|(store, name, frozen)| *store == reference.store && *name == reference.name && frozen.is_some())
}

/// The ConfigMap or Secret that `parent` names in a field that ends with `suffix`, with that field's value.
pub fn selected<'a>(parent: &'a Value, suffix: &str) -> Option<(Store, &'a Value, Text)> {
    let (field, selector) = parent
        .entries()
        .iter()
        .find(|(field, _)| matches!(field.strip_suffix(suffix), Some("configMap" | "secret")))?;
    let store = if field.starts_with("secret") { Store::Secret } else { Store::ConfigMap };
    Some((store, selector, selector.get("secretName").unwrap_or(&selector["name"]).text()))
}

pub fn named_by(pod: &Value) -> Vec<(Store, Text, Option<Value>)> {
    let mut named = Vec::new();
    let mut note = |parent: &Value, suffix: &str| {
        let source = selected(parent, suffix).map(|(store, _, name)| (store, name, None));
        named.extend(source.filter(|source| !named.contains(source)));
    };
    for container in api::resources::containers(pod) {
        container.spec["env"].items().iter().for_each(|variable| note(&variable["valueFrom"], "KeyRef"));
        container.spec["envFrom"].items().iter().for_each(|source| note(source, "Ref"));
    }
    for volume in pod["spec"]["volumes"].items() {
        note(volume, "");
        volume["projected"]["sources"].items().iter().for_each(|source| note(source, ""));
    }
    named
}
