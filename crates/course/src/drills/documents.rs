//! The manifests that questions are about.

use manifest::{Value, list, object};

/// As a person would write it: a container's name first, and init containers before the others.
pub(super) fn as_written(document: &Value) -> String {
    const FIRST: [&str; 9] =
        ["apiVersion", "kind", "metadata", "name", "type", "image", "replicas", "initContainers", "requests"];
    // The writer sorts keys, so each leading one is given a mark that sorts early, and loses it afterwards.
    fn marked(value: &Value) -> Value {
        let key = |key: &str| {
            FIRST
                .iter()
                .position(|first| *first == key)
                .map_or(key.to_owned(), |rank| format!("AAA{}{key}", char::from(b'A' + rank as u8)))
        };
        match value {
            Value::Map(map) => {
                map.entries().iter().map(|(name, child)| (key(name), marked(child))).collect::<manifest::Map>().into()
            }
            Value::List(items) => items.iter().map(marked).collect(),
            scalar => scalar.clone(),
        }
    }
    (b'A'..)
        .take(FIRST.len())
        .fold(manifest::to_yaml(&marked(document)), |text, rank| text.replace(&format!("AAA{}", char::from(rank)), ""))
}

pub(super) fn document(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    object! { "apiVersion": api_version, "kind": kind, "metadata": object! { "name": name }, "spec": spec }
}

pub(super) fn pod(name: &str, spec: Value) -> Value {
    document("v1", "Pod", name, spec)
}

pub(super) fn container(name: &str, requests: Value, limits: Value) -> Value {
    let stated = |amounts: Value| Some(amounts).filter(|amounts| !amounts.is_empty());
    object! { "name": name, "image": "nginx", "resources": stated(object! { "requests": stated(requests), "limits": stated(limits) }) }
}

pub(super) fn deployment(replicas: i64, container: Value) -> Value {
    let labels = object! { "app": "web" };
    let template =
        object! { "metadata": object! { "labels": &labels }, "spec": object! { "containers": list![container] } };
    document(
        "apps/v1",
        "Deployment",
        "web",
        object! { "replicas": replicas, "selector": object! { "matchLabels": labels }, "template": template },
    )
}
