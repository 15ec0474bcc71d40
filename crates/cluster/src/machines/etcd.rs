//! What etcd holds.

use api::{Key, Kind, Object};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Text, Value};

use super::encryption::Cipher;
use crate::Cluster;
use crate::kubelet::digest;

const BLOCK: usize = 16;

pub(super) fn path(key: &Key) -> String {
    let resource = match key.kind {
        Kind::NODE => "minions",
        Kind::SERVICE => "services/specs",
        Kind::ENDPOINTS => "services/endpoints",
        kind => kind.plural(),
    };
    format!("/registry/{resource}/{key}")
}

/// In no particular order.
pub fn etcd_keys(cluster: &Cluster) -> Vec<(String, Key)> {
    Kind::all().flat_map(|kind| cluster.store.entries(kind, "")).map(|(key, _)| (path(key), key.clone())).collect()
}

/// An object's bytes in etcd, as they are and as they would be otherwise.
pub struct EtcdRecord {
    pub path: String,
    pub plain: Vec<u8>,
    /// Under the key that it is stored with, or else the one that writes now, or else a first `aescbc` key.
    pub encrypted: Vec<u8>,
    /// Which of the two etcd holds.
    pub is_encrypted: bool,
    /// It was last written under another configuration than today's.
    pub is_outdated: bool,
}

fn stored_object<'a>(cluster: &'a Cluster, key: &Key) -> Option<&'a Value> {
    cluster.store.get(key).filter(|_| matches!(key.kind, Kind::SECRET | Kind::CONFIG_MAP))
}

/// The stored bytes of a Secret or ConfigMap.
pub fn etcd_value(cluster: &Cluster, key: &Key) -> Option<Vec<u8>> {
    let object = stored_object(cluster, key)?;
    let plain = protobuf(key.kind, object);
    let Some(cipher) = cluster.machines.encryption.stored(key) else { return Some(plain) };
    Some(encrypt(cipher, object, plain.len()))
}

pub fn etcd_record(cluster: &Cluster, key: &Key) -> Option<EtcdRecord> {
    let (object, encryption) = (stored_object(cluster, key)?, &cluster.machines.encryption);
    let (stored, writer) = (encryption.stored(key), encryption.writer(key.kind));
    let usual = Cipher { provider: "aescbc".into(), key_name: "key1".into(), secret: Text::default() };
    let plain = protobuf(key.kind, object);
    Some(EtcdRecord {
        path: path(key),
        encrypted: encrypt(stored.or(writer).unwrap_or(&usual), object, plain.len()),
        plain,
        is_encrypted: stored.is_some(),
        is_outdated: stored != writer,
    })
}

/// The part of an unencrypted object that holds one key and its value.
pub fn etcd_entry(key: &str, value: &[u8]) -> Vec<u8> {
    [field(1, key.as_bytes()), field(2, value)].concat()
}

/// Ciphertext has the right prefix and length, and is noise.
fn encrypt(cipher: &Cipher, object: &Value, length: usize) -> Vec<u8> {
    let noise = digest::bytes(
        &format!("{}{}", cipher.secret, digest::hex(&manifest::to_json(object), 32)),
        (length / BLOCK + 2) * BLOCK,
    );
    [format!("k8s:enc:{}:v1:{}:", cipher.provider, cipher.key_name).into_bytes(), noise].concat()
}

/// A length-delimited field.
fn field(number: u8, bytes: &[u8]) -> Vec<u8> {
    let (mut encoded, mut length) = (vec![number << 3 | 2], bytes.len());
    while length >= 0x80 {
        encoded.push(length.to_le_bytes()[0] | 0x80);
        length >>= 7;
    }
    encoded.push(length.to_le_bytes()[0]);
    encoded.extend_from_slice(bytes);
    encoded
}

fn map(number: u8, map: &Value, is_base64: bool) -> Vec<u8> {
    let bytes = |value: &Value| {
        if is_base64 { BASE64_STANDARD.decode(value.str()).unwrap_or_default() } else { value.str().into() }
    };
    map.entries().iter().flat_map(|(key, value)| field(number, &etcd_entry(key, &bytes(value)))).collect()
}

fn protobuf(kind: Kind, object: &Value) -> Vec<u8> {
    let names = [(1, object.name()), (3, object.namespace()), (5, object.uid())]
        .map(|(number, text)| field(number, text.as_bytes()));
    let metadata =
        [names.concat(), map(11, object.labels(), false), map(12, &object["metadata"]["annotations"], false)].concat();
    let rest = if kind == Kind::SECRET {
        field(3, object["type"].str().as_bytes())
    } else {
        map(3, &object["binaryData"], true)
    };
    let body = [field(1, &metadata), map(2, &object["data"], kind == Kind::SECRET), rest].concat();
    let type_meta = [field(1, b"v1"), field(2, kind.name().as_bytes())].concat();
    [b"k8s\0".to_vec(), field(1, &type_meta), field(2, &body), field(3, b""), field(4, b"")].concat()
}
