//! ConfigMaps and Secrets from literals, files and env files.

use api::validation::names;
use api::{Object, quote};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Value, object};
use sha2::{Digest, Sha256};

use crate::FileError;
use crate::context::Context;
use crate::error::{Result, fail};
use crate::objects::pairs;
use crate::output::text;

type Entry = (String, Vec<u8>);

pub fn config_map(cx: &mut Context, name: &str) -> Result<Value> {
    let mut object = object! {};
    for (key, content) in entries(cx, "config")? {
        if let problems @ [_, ..] = names::config_key(&key).as_slice() {
            fail!("{} is not a valid key name for a ConfigMap: {}", quote(&key), problems.join(","));
        }
        for (field, title) in [("data", "Data"), ("binaryData", "BinaryData")] {
            if object[field].get(&key).is_some() {
                let (key, name) = (quote(&key), quote(name));
                fail!("cannot add key {key}, another key by that name already exists in {title} for ConfigMap {name}");
            }
        }
        match String::from_utf8(content) {
            Ok(text) => object["data"][key.as_str()] = text.into(),
            Err(binary) => object["binaryData"][key.as_str()] = BASE64_STANDARD.encode(binary.as_bytes()).into(),
        }
    }
    Ok(object)
}

pub fn secret(cx: &mut Context, _name: &str) -> Result<Value> {
    secret_of(cx.line.optional("type"), entries(cx, "secret")?)
}

pub fn registry_secret(cx: &mut Context, _name: &str) -> Result<Value> {
    const KEY: &str = ".dockerconfigjson";
    let [server, user, password, email] =
        ["server", "username", "password", "email"].map(|flag| cx.line.text(&format!("docker-{flag}")));
    let mut entries = entries(cx, "secret")?;
    if let ([(key, _)], [source]) = (entries.as_mut_slice(), cx.line.list("from-file").as_slice())
        && !source.contains('=')
    {
        *key = KEY.into();
    }
    if entries.is_empty() {
        if [server, user, password].contains(&"") {
            fail!(
                "either --from-file or the combination of --docker-username, --docker-password and \
                 --docker-server is required"
            );
        }
        let auth = BASE64_STANDARD.encode(format!("{user}:{password}"));
        let quoted = |value: &str| text::compact(&value.into());
        let fields = [("username", user), ("password", password), ("email", email), ("auth", &auth)];
        let given = fields.iter().filter(|(_, value)| !value.is_empty());
        let login: Vec<String> = given.map(|(key, value)| format!("\"{key}\":{}", quoted(value))).collect();
        entries.push((KEY.into(), format!("{{\"auths\":{{{}:{{{}}}}}}}", quoted(server), login.join(",")).into()));
    }
    secret_of(Some("kubernetes.io/dockerconfigjson"), entries)
}

pub fn secret_of(secret_type: Option<&str>, entries: Vec<Entry>) -> Result<Value> {
    let mut object = object! {"type": secret_type};
    for (key, content) in entries {
        if let problems @ [_, ..] = names::config_key(&key).as_slice() {
            fail!("{} is not valid key name for a Secret {}", quote(&key), problems.join(";"));
        }
        if object.at("data").get(&key).is_some() {
            fail!("cannot add key {key}, another key by that name already exists");
        }
        object["data"][key.as_str()] = BASE64_STANDARD.encode(content).into();
    }
    Ok(object)
}

fn entries(cx: &mut Context, noun: &str) -> Result<Vec<Entry>> {
    let line = cx.line;
    if line.has("from-env-file") && (line.has("from-file") || line.has("from-literal")) {
        fail!("from-env-file cannot be combined with from-file or from-literal");
    }
    let mut entries = Vec::new();
    for source in line.list("from-file") {
        add_file(cx, source, &mut entries)?;
    }
    for source in line.repeated("from-literal") {
        match source.split_once('=') {
            Some((key, value)) if !key.is_empty() => entries.push((key.into(), value.into())),
            _ => fail!("invalid literal source {source}, expected key=value"),
        }
    }
    for path in line.list("from-env-file") {
        if cx.env.list(path).is_some() {
            fail!("env {noun} file cannot be a directory");
        }
        let content = read(cx, path)?;
        let pairs = pairs::env_file(cx, &String::from_utf8_lossy(&content))?;
        entries.extend(pairs.into_iter().map(|(key, value)| (key, value.into())));
    }
    Ok(entries)
}

fn read(cx: &mut Context, path: &str) -> Result<Vec<u8>> {
    cx.read(path).map_err(|error| crate::error::Error::unread("error reading", path, error))
}

fn add_file(cx: &mut Context, source: &str, entries: &mut Vec<Entry>) -> Result {
    let (key, path) = match source.split_once('=') {
        None => (source.rsplit('/').next().unwrap_or(source), source),
        Some((_, path)) if path.contains('=') => fail!("key names or file paths cannot contain '='"),
        Some(("", path)) => fail!("key name for file path {path} missing"),
        Some((key, "")) => fail!("file path for key name {key} missing"),
        Some(pair) => pair,
    };
    let Some(names) = cx.env.list(path) else {
        entries.push((key.into(), read(cx, path)?));
        return Ok(());
    };
    if source.contains('=') {
        fail!("cannot give a key name for a directory path");
    }
    for name in names {
        match cx.read(&format!("{path}/{name}")) {
            Ok(content) => entries.push((name, content)),
            Err(FileError::IsDirectory) => {}
            Err(error) => fail!("open {path}/{name}: {error}"),
        }
    }
    Ok(())
}

/// The suffix of `--append-hash`: ten hex digits of a digest, without those that could spell a word.
pub fn content_hash(object: &Value) -> String {
    let data = object["data"].as_map().cloned().unwrap_or_default();
    let secret_type = (object["kind"] == "Secret").then(|| object["type"].str());
    let hashed = object! {
        "kind": &object["kind"], "name": object.name(), "type": secret_type,
        "data": data, "binaryData": &object["binaryData"],
    };
    let digest = Sha256::digest(text::compact(&hashed));
    let digits = digest.iter().flat_map(|byte| [byte >> 4, byte & 15]).take(10);
    digits.filter_map(|digit| "gh2k456789mbcdtf".chars().nth(digit.into())).collect()
}
