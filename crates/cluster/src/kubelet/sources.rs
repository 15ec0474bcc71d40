//! The ConfigMaps and Secrets that a pod reads.

use std::rc::Rc;

use api::{Key, Kind};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Text, Value};

use super::pod::PodRun;
use super::token::Token;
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
pub enum Content {
    Plain(Text),
    Base64(Text),
    Token(Rc<Token>),
}

impl Content {
    pub fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Plain(text) => text.as_bytes().to_vec(),
            Self::Base64(text) => BASE64_STANDARD.decode(text.as_bytes()).unwrap_or_default(),
            Self::Token(token) => token.encode().into_bytes(),
        }
    }

    pub fn text(&self) -> Text {
        if let Self::Plain(text) = self { text.clone() } else { Text::new(String::from_utf8_lossy(&self.bytes())) }
    }
}

/// The object that a pod names, as its kubelet sees it.
pub fn read<'a>(cluster: &'a Cluster, run: &'a PodRun, store: Store, name: &str) -> Option<&'a Value> {
    let frozen = run
        .sources
        .iter()
        .find(|(kind, known, _)| *kind == store && known == name)
        .and_then(|(.., frozen)| frozen.as_ref());
    frozen.or_else(|| cluster.store.get(&Key::new(store.kind(), &run.key.namespace, name)))
}

type Field = (&'static str, fn(Text) -> Content);

/// A ConfigMap's `binaryData` makes files, but no variables.
fn fields(store: Store, with_binary: bool) -> &'static [Field] {
    match store {
        Store::Secret => &[("data", Content::Base64)],
        Store::ConfigMap if with_binary => &[("data", Content::Plain), ("binaryData", Content::Base64)],
        Store::ConfigMap => &[("data", Content::Plain)],
    }
}

pub fn keys(object: &Value, store: Store, with_binary: bool) -> Vec<(Text, Content)> {
    let mut keys = Vec::new();
    for (field, content) in fields(store, with_binary) {
        keys.extend(object[*field].entries().iter().map(|(key, value)| (key.clone(), content(value.text()))));
    }
    keys
}

pub fn key(object: &Value, store: Store, with_binary: bool, key: &str) -> Option<Content> {
    fields(store, with_binary).iter().find_map(|(field, content)| Some(content(object[*field].get(key)?.text())))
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
    named.shrink_to_fit();
    named
}
