use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use manifest::text::{order, same};
use manifest::{Text, Value, object};

use crate::Kind;
use crate::time::{self, Time};

/// Names one object. The namespace is empty for a cluster-wide kind.
#[derive(Clone, Debug, Eq)]
pub struct Key {
    pub kind: Kind,
    pub namespace: Text,
    pub name: Text,
}

impl Key {
    pub fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        let namespace = if kind.is_namespaced() { namespace } else { "" };
        Self { kind, namespace: Text::new(namespace), name: Text::new(name) }
    }

    pub fn of(kind: Kind, object: &Value) -> Self {
        let metadata = &object["metadata"];
        let namespace = if kind.is_namespaced() { metadata["namespace"].text() } else { Text::default() };
        Self { kind, namespace, name: metadata["name"].text() }
    }

    /// The object that an entry of `ownerReferences` points to, for a dependent in `namespace`.
    pub fn of_owner(reference: &Value, namespace: &str) -> Option<Self> {
        let kind = Kind::find(reference["apiVersion"].str(), reference["kind"].str())?;
        Some(Self::new(kind, namespace, reference["name"].str()))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && same(&self.name, &other.name) && same(&self.namespace, &other.namespace)
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.kind.index());
        state.write(self.namespace.as_bytes());
        state.write(self.name.as_bytes());
    }
}

/// By kind, namespace and name.
impl Ord for Key {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.kind != other.kind {
            self.kind.cmp(&other.kind)
        } else if same(&self.namespace, &other.namespace) {
            order(&self.name, &other.name)
        } else {
            order(&self.namespace, &other.namespace)
        }
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `namespace/name`, or the name alone.
impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.namespace.is_empty() {
            out.write_str(&self.name)
        } else {
            write!(out, "{}/{}", self.namespace, self.name)
        }
    }
}

/// What every API object has.
pub trait Object {
    fn kind(&self) -> Option<Kind>;
    fn name(&self) -> &str;
    fn namespace(&self) -> &str;
    fn uid(&self) -> &str;
    fn labels(&self) -> &Value;
    /// Empty if it is missing.
    fn annotation(&self, key: &str) -> &str;
    fn generation(&self) -> i64;
    fn created(&self) -> Time;
    /// Whether it has been deleted and only waits to go.
    fn is_terminating(&self) -> bool;
    /// Whether it is a pod that has succeeded or failed.
    fn is_finished(&self) -> bool;
    /// The entry of `ownerReferences` that is its controller, or null.
    fn controller(&self) -> &Value;
    /// An entry for `ownerReferences` that makes this object a dependent's controller.
    fn controller_reference(&self) -> Value;
    /// The entry of `status.conditions` of that type, or null.
    fn condition(&self, kind: &str) -> &Value;
    /// Whether that condition is `True`.
    fn has_condition(&self, kind: &str) -> bool;
}

impl Object for Value {
    fn kind(&self) -> Option<Kind> {
        Kind::find(self["apiVersion"].str(), self["kind"].str())
    }

    fn name(&self) -> &str {
        self["metadata"]["name"].str()
    }

    fn namespace(&self) -> &str {
        self["metadata"]["namespace"].str()
    }

    fn uid(&self) -> &str {
        self["metadata"]["uid"].str()
    }

    fn labels(&self) -> &Value {
        &self["metadata"]["labels"]
    }

    fn annotation(&self, key: &str) -> &str {
        self["metadata"]["annotations"][key].str()
    }

    fn generation(&self) -> i64 {
        self["metadata"]["generation"].int()
    }

    fn created(&self) -> Time {
        time::parse(self["metadata"]["creationTimestamp"].str()).unwrap_or_default()
    }

    fn is_terminating(&self) -> bool {
        self["metadata"]["deletionTimestamp"].is_set()
    }

    fn is_finished(&self) -> bool {
        matches!(self["status"]["phase"].str(), "Succeeded" | "Failed")
    }

    fn controller(&self) -> &Value {
        let owners = &self["metadata"]["ownerReferences"];
        &owners[owners.items().iter().position(|owner| owner["controller"].is_true()).unwrap_or(usize::MAX)]
    }

    fn controller_reference(&self) -> Value {
        object! {
            "apiVersion": &self["apiVersion"], "kind": &self["kind"], "name": self.name(), "uid": self.uid(),
            "controller": true, "blockOwnerDeletion": true,
        }
    }

    fn condition(&self, kind: &str) -> &Value {
        self["status"]["conditions"].find("type", kind)
    }

    fn has_condition(&self, kind: &str) -> bool {
        self.condition(kind)["status"] == "True"
    }
}
