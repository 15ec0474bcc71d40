//! Encryption at rest. The first provider writes, all are tried for reading, and what is stored stays as it is until
//! it is written again.

use std::collections::BTreeMap;

use api::time::{SECOND, Time};
use api::{Key, Kind, Reason, Status};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Text, Value};

use super::{Fact, Task, etcd};
use crate::Cluster;

const IDENTITY: &str = "identity";
const RELOAD_PERIOD: Time = 60 * SECOND;

#[derive(Clone, Default)]
pub struct Encryption {
    /// In the order of the configuration. A kind that has none is stored as it is.
    ciphers: Vec<(Kind, Cipher)>,
    stored: BTreeMap<Key, Cipher>,
    watched: Option<Watched>,
}

/// The file of an API server that reloads it automatically.
#[derive(Clone)]
pub struct Watched {
    pub node: Text,
    /// On the node's disk.
    pub path: String,
    pub since: Time,
}

/// One key of one provider.
#[derive(Clone, PartialEq)]
pub struct Cipher {
    pub provider: Text,
    pub key_name: Text,
    pub secret: Text,
}

impl Encryption {
    fn of(&self, kind: Kind) -> impl Iterator<Item = &Cipher> {
        self.ciphers.iter().filter(move |(own, _)| *own == kind).map(|(_, cipher)| cipher)
    }

    /// What a write would be encrypted with now.
    pub fn writer(&self, kind: Kind) -> Option<&Cipher> {
        self.of(kind).next().filter(|cipher| cipher.provider != IDENTITY)
    }

    pub fn stored(&self, key: &Key) -> Option<&Cipher> {
        self.stored.get(key)
    }
}

/// Takes up the API server's EncryptionConfiguration. The error is the API server's.
pub fn configure(cluster: &mut Cluster, text: Option<&str>, watched: Option<Watched>) -> Result<(), String> {
    let ciphers = text.map(read).transpose().map_err(|error| format!("error while parsing file: {error}"))?;
    cluster.machines.encryption.ciphers = ciphers.unwrap_or_default();
    cluster.machines.encryption.watched = watched;
    Ok(())
}

/// What the watched file says now, if that is valid and new.
fn changed_ciphers(cluster: &Cluster) -> Option<Vec<(Kind, Cipher)>> {
    let state = &cluster.machines.encryption;
    let watched = state.watched.as_ref()?;
    let bytes = super::disk(cluster, &watched.node)?.read(&watched.path)?;
    read(&String::from_utf8_lossy(bytes)).ok().filter(|ciphers| *ciphers != state.ciphers)
}

pub fn plan_reload(cluster: &mut Cluster) {
    let Some(since) =
        changed_ciphers(cluster).and(cluster.machines.encryption.watched.as_ref()).map(|watched| watched.since)
    else {
        return;
    };
    let now = cluster.now();
    cluster
        .enqueue_at(now + RELOAD_PERIOD - (now - since) % RELOAD_PERIOD, crate::Task::Machines(Task::ReloadEncryption));
}

pub fn reload(cluster: &mut Cluster) {
    if let Some(ciphers) = changed_ciphers(cluster) {
        cluster.machines.encryption.ciphers = ciphers;
    }
}

fn read(text: &str) -> Result<Vec<(Kind, Cipher)>, String> {
    let config = manifest::read_yaml(text).map_err(|error| error.message)?;
    let (kind, version) = (config["kind"].str(), config["apiVersion"].str());
    if (kind, version) != ("EncryptionConfiguration", "apiserver.config.k8s.io/v1") {
        return Err(format!("no kind \"{kind}\" is registered for version \"{version}\""));
    }
    if config["resources"].is_empty() {
        return Err("resources: Required value: at least one resource is required".into());
    }
    let mut ciphers = Vec::new();
    for (position, rule) in config["resources"].items().iter().enumerate() {
        let listed =
            providers(&rule["providers"]).map_err(|error| format!("resources[{position}].providers{error}"))?;
        for kind in [Kind::SECRET, Kind::CONFIG_MAP] {
            let is_covered = rule["resources"].strs().any(|resource| [kind.plural(), "*.", "*.*"].contains(&resource));
            if is_covered && !ciphers.iter().any(|(own, _)| *own == kind) {
                ciphers.extend(listed.iter().map(|cipher| (kind, cipher.clone())));
            }
        }
    }
    Ok(ciphers)
}

fn providers(list: &Value) -> Result<Vec<Cipher>, String> {
    let mut ciphers = Vec::new();
    for (position, (provider, settings)) in list.items().iter().filter_map(|entry| entry.entries().first()).enumerate()
    {
        let lengths: &[usize] = match provider.as_str() {
            IDENTITY => {
                ciphers.push(Cipher { provider: provider.clone(), key_name: Text::default(), secret: Text::default() });
                continue;
            }
            "aescbc" | "aesgcm" => &[16, 24, 32],
            "secretbox" => &[32],
            "kms" => return Err(format!("[{position}].kms: failed to connect to {}", settings["endpoint"].str())),
            _ => return Err(format!("[{position}]: unknown field \"{provider}\"")),
        };
        if settings["keys"].is_empty() {
            return Err(format!("[{position}].{provider}.keys: Required value: at least one keys is required"));
        }
        for (index, key) in settings["keys"].items().iter().enumerate() {
            let invalid =
                |why: &str| format!("[{position}].{provider}.keys[{index}].secret: Invalid value: \"REDACTED\": {why}");
            let length = BASE64_STANDARD
                .decode(key["secret"].str())
                .map_err(|_| invalid("secrets must be base64 encoded"))?
                .len();
            if !lengths.contains(&length) {
                let expected = lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
                return Err(invalid(&format!(
                    "secret is not of the expected length, got {length}, expected one of [{expected}]"
                )));
            }
            ciphers.push(Cipher {
                provider: provider.clone(),
                key_name: key["name"].text(),
                secret: key["secret"].text(),
            });
        }
    }
    if ciphers.is_empty() { Err(": Required value: at least one provider is required".into()) } else { Ok(ciphers) }
}

/// An object has been written to etcd or taken out of it, even if it is the same as before.
pub(crate) fn on_stored(cluster: &mut Cluster, key: &Key) {
    let state = &mut cluster.machines.encryption;
    let first = state.writer(key.kind).filter(|_| cluster.store.get(key).is_some()).cloned();
    let Some(cipher) = first else { return drop(state.stored.remove(key)) };
    if state.stored.insert(key.clone(), cipher.clone()).as_ref() != Some(&cipher) {
        cluster.record(key, Fact::Encrypted { provider: cipher.provider, key: cipher.key_name });
    }
}

/// Fails if no provider of today's configuration can read what is stored.
pub(crate) fn readable(cluster: &Cluster, key: &Key) -> Result<(), Status> {
    obstacle(cluster, key).map_or(Ok(()), |cause| Err(internal_error(cause)))
}

/// As [`readable`], in the words of a list, which names the key.
pub fn listable(cluster: &Cluster, key: &Key) -> Result<(), Status> {
    obstacle(cluster, key).map_or(Ok(()), |cause| {
        Err(internal_error(&format!("unable to transform key \"{}\": {cause}", etcd::path(key))))
    })
}

fn internal_error(cause: &str) -> Status {
    Status::new(Reason::InternalError, format!("Internal error occurred: {cause}"))
}

fn obstacle(cluster: &Cluster, key: &Key) -> Option<&'static str> {
    let state = &cluster.machines.encryption;
    let is_unconfigured = state.of(key.kind).next().is_none();
    let has_provider = |provider: &str| state.of(key.kind).any(|cipher| cipher.provider == provider);
    Some(match state.stored(key) {
        None if is_unconfigured || has_provider(IDENTITY) || cluster.store.get(key).is_none() => return None,
        Some(stored) if state.of(key.kind).any(|cipher| cipher == stored) => return None,
        Some(stored)
            if state
                .of(key.kind)
                .any(|cipher| cipher.provider == stored.provider && cipher.key_name == stored.key_name) =>
        {
            "invalid padding on input"
        }
        Some(stored) if stored.provider == "secretbox" && has_provider("secretbox") => {
            "no matching key was found for the provided Secretbox transformer"
        }
        Some(stored) if has_provider(&stored.provider) => "no matching key was found for the provided AES transformer",
        // Among other providers, identity's error is passed over.
        Some(_) if is_unconfigured => "identity transformer tried to read encrypted data",
        _ => "no matching prefix found",
    })
}
