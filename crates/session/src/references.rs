//! What a pod refers to that the cluster lacks, and YAML that would supply it.

use api::resources::containers;
use api::{Key, Kind};
use cluster::Cluster;
use manifest::{Path, Text, Value, list, object};

pub struct Reference {
    pub key: Key,
    /// The keys that the pod reads from it.
    pub keys: Vec<Text>,
    /// The field of the pod that first names it.
    pub path: Path,
    pub optional: bool,
}

/// Every object that the pod names, whether it exists or not.
fn named(pod: &Value, namespace: &str) -> Vec<Reference> {
    let mut found: Vec<Reference> = Vec::new();
    let mut add = |kind: Kind, holder: &Value, path: Path, field: &str, keys: Vec<Text>| {
        let key = Key::new(kind, namespace, holder[field].str());
        let optional = holder["optional"].is_true();
        if key.name.is_empty() {
            return;
        }
        match found.iter_mut().find(|known| known.key == key) {
            Some(known) => {
                known.keys.extend(keys);
                known.optional &= optional;
            }
            None => found.push(Reference { key, keys, path: path.field(field), optional }),
        }
    };
    let spec = &pod["spec"];
    add(Kind::PRIORITY_CLASS, spec, Path::new("spec"), "priorityClassName", Vec::new());
    add(Kind::RUNTIME_CLASS, spec, Path::new("spec"), "runtimeClassName", Vec::new());
    let items = |source: &Value| source["items"].items().iter().map(|item| item["key"].text()).collect();
    for (index, volume) in spec["volumes"].items().iter().enumerate() {
        let path = Path::new("spec.volumes").index(index);
        let direct = [
            (Kind::CONFIG_MAP, "configMap", "name"),
            (Kind::SECRET, "secret", "secretName"),
            (Kind::PERSISTENT_VOLUME_CLAIM, "persistentVolumeClaim", "claimName"),
        ];
        for (kind, source, field) in direct {
            add(kind, &volume[source], path.field(source), field, items(&volume[source]));
        }
        for (index, projection) in volume["projected"]["sources"].items().iter().enumerate() {
            for (kind, source) in [(Kind::CONFIG_MAP, "configMap"), (Kind::SECRET, "secret")] {
                add(
                    kind,
                    &projection[source],
                    path.field("projected.sources").index(index).field(source),
                    "name",
                    items(&projection[source]),
                );
            }
        }
    }
    for container in containers(pod) {
        let uses = [
            (Kind::CONFIG_MAP, "envFrom", "configMapRef"),
            (Kind::SECRET, "envFrom", "secretRef"),
            (Kind::CONFIG_MAP, "env", "valueFrom.configMapKeyRef"),
            (Kind::SECRET, "env", "valueFrom.secretKeyRef"),
        ];
        for (kind, list, source) in uses {
            for (index, entry) in
                container.spec[list].items().iter().enumerate().filter(|(_, entry)| entry.at(source).is_set())
            {
                let keys = entry.at(source)["key"].as_str().map(Text::new).into_iter().collect();
                add(kind, entry.at(source), container.path().field(list).index(index).field(source), "name", keys);
            }
        }
        // A `subPath` into a whole ConfigMap or Secret names one of its keys.
        for mount in container.spec["volumeMounts"].items().iter().filter(|mount| !mount["subPath"].is_empty()) {
            let volume = spec["volumes"].find("name", mount["name"].str());
            for (kind, source, field) in
                [(Kind::CONFIG_MAP, "configMap", "name"), (Kind::SECRET, "secret", "secretName")]
            {
                if volume[source]["items"].is_empty() {
                    add(kind, &volume[source], Path::root(), field, vec![mount["subPath"].text()]);
                }
            }
        }
    }
    found
}

pub fn reads(pod: &Value, key: &Key) -> bool {
    named(pod, &key.namespace).iter().any(|reference| reference.key == *key)
}

pub fn missing(cluster: &Cluster, pod: &Value, namespace: &str) -> Vec<Reference> {
    let mut references = named(pod, namespace);
    references.retain(|reference| !reference.optional && cluster.store.get(&reference.key).is_none());
    references
}

/// The smallest object that satisfies the reference.
pub fn stub(key: &Key, keys: &[Text]) -> Value {
    let namespace = Some(key.namespace.as_str()).filter(|namespace| !["", "default"].contains(namespace));
    let metadata = object! { "name": key.name.as_str(), "namespace": namespace };
    let mut stub = object! { "apiVersion": key.kind.api_version(), "kind": key.kind.name(), "metadata": metadata };
    match key.kind {
        Kind::PRIORITY_CLASS => stub["value"] = 1000.into(),
        Kind::RUNTIME_CLASS => stub["handler"] = "runc".into(),
        Kind::PERSISTENT_VOLUME_CLAIM => {
            stub.set("spec.accessModes", list!["ReadWriteOnce"]);
            stub.set("spec.resources.requests.storage", "1Gi");
        }
        kind => keys.iter().for_each(|name| {
            stub[if kind == Kind::SECRET { "stringData" } else { "data" }][name.as_str()] = "change-me".into()
        }),
    }
    stub
}
