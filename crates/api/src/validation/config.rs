//! ConfigMaps and Secrets.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::Value;

use super::field::Field;
use super::names;

const MAX_BYTES: usize = 1024 * 1024;

fn decoded_length(base64: &Value) -> usize {
    base64.str().trim_end_matches('=').len() * 3 / 4
}

fn frozen(object: &Field, old: Option<&Value>) {
    let Some(old) = old.filter(|old| old["immutable"].is_true()) else { return };
    for name in ["immutable", "data", "binaryData"].into_iter().filter(|name| object[*name] != old[*name]) {
        object.at(name).forbidden("field is immutable when `immutable` is set");
    }
}

pub(super) fn config_map(object: &Field, old: Option<&Value>) {
    frozen(object, old);
    let mut bytes = 0;
    for (key, entry) in object.each_entry("data") {
        entry.check_text(key, names::config_key);
        if object["binaryData"][key].is_set() {
            entry.invalid_text(key, "duplicate of key present in binaryData");
        }
        bytes += entry.str().len();
    }
    for (key, entry) in object.each_entry("binaryData") {
        entry.check_text(key, names::config_key);
        bytes += decoded_length(&entry);
    }
    if bytes > MAX_BYTES {
        object.too_long(MAX_BYTES);
    }
}

pub(super) fn secret(secret: &Field, old: Option<&Value>) {
    old.inspect(|old| secret.immutable(old, "type", ""));
    frozen(secret, old);
    let data = secret.at("data");
    data.each_entry("").for_each(|(key, entry)| _ = entry.check_text(key, names::config_key));
    if data.entries().iter().map(|(_, value)| decoded_length(value)).sum::<usize>() > MAX_BYTES {
        data.too_long(MAX_BYTES);
    }
    let has = |key: &str| data.get(key).is_some();
    let missing = |key: &str| data.key("", key).required("");
    match secret["type"].str().strip_prefix("kubernetes.io/").unwrap_or_default() {
        "service-account-token" => _ = secret.key("metadata.annotations", "kubernetes.io/service-account.name").need(),
        "basic-auth" if !has("username") && !has("password") => ["username", "password"].into_iter().for_each(missing),
        "ssh-auth" => _ = data.key("", "ssh-privatekey").need(),
        "tls" => ["tls.crt", "tls.key"].into_iter().filter(|key| !has(key)).for_each(missing),
        format @ ("dockercfg" | "dockerconfigjson") => {
            let key = format!(".{format}");
            let entry = data.key("", &key);
            if !has(&key) {
                missing(&key);
            } else if let Some(complaint) = not_a_json_object(&entry) {
                entry.invalid_text("<secret contents redacted>", &complaint);
            }
        }
        _ => {}
    }
}

fn not_a_json_object(base64: &Value) -> Option<String> {
    let bytes = STANDARD.decode(base64.str()).unwrap_or_default();
    let found = match manifest::read_json(&String::from_utf8_lossy(&bytes)) {
        Err(error) => return Some(error.message),
        Ok(Value::Map(_) | Value::Null) => return None,
        Ok(Value::List(_)) => "array",
        Ok(Value::Str(_)) => "string",
        Ok(Value::Bool(_)) => "bool",
        Ok(Value::Int(_) | Value::Float(_)) => "number",
    };
    Some(format!("json: cannot unmarshal {found} into Go value of type map[string]interface {{}}"))
}
