//! What a client may ask of the API server.

use manifest::{Text, Value};

use crate::{Key, Kind, Object, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatchType {
    Strategic,
    Merge,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Get,
    /// Answers with a `…List` whose items carry their own `kind` and `apiVersion`.
    List,
    /// Answers with a list of `{type, object}` for the changes after the `resourceVersion` parameter,
    /// and the version to ask with next in `metadata.resourceVersion`. It never waits.
    Watch,
    Create,
    Update,
    Patch(PatchType),
    Delete,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FieldValidation {
    #[default]
    Strict,
    Warn,
    Ignore,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Propagation {
    #[default]
    Background,
    Foreground,
    Orphan,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct User {
    pub name: String,
    pub groups: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub verb: Verb,
    pub kind: Kind,
    /// Empty for all namespaces, and for a cluster-wide kind.
    pub namespace: Text,
    pub name: Text,
    /// `status`, `scale`, `resize`, `eviction`, `log`, `token`, `exec` (which only authorises), or empty.
    pub subresource: Text,
    /// The object, or the patch.
    pub body: Value,
    /// The JSON of a patch that went out as it was typed. A refusal may quote it in that order.
    pub typed: Text,
    pub dry_run: bool,
    pub field_validation: FieldValidation,
    pub label_selector: String,
    pub field_selector: String,
    pub grace_seconds: Option<i64>,
    pub propagation: Propagation,
    /// Other query parameters by their API names, such as `container`, `previous` and `tailLines` for a log.
    /// `apiVersion` asks for a version other than the preferred one.
    pub parameters: Value,
    /// `None` is the administrator.
    pub user: Option<User>,
}

impl Request {
    pub fn new(verb: Verb, kind: Kind, namespace: &str, name: &str) -> Self {
        let Key { namespace, name, .. } = Key::new(kind, namespace, name);
        Self {
            verb,
            kind,
            namespace,
            name,
            subresource: Text::default(),
            body: Value::Null,
            typed: Text::default(),
            dry_run: false,
            field_validation: FieldValidation::default(),
            label_selector: String::new(),
            field_selector: String::new(),
            grace_seconds: None,
            propagation: Propagation::default(),
            parameters: Value::Null,
            user: None,
        }
    }

    pub fn get(key: &Key) -> Self {
        Self::new(Verb::Get, key.kind, &key.namespace, &key.name)
    }

    pub fn list(kind: Kind, namespace: &str) -> Self {
        Self::new(Verb::List, kind, namespace, "")
    }

    pub fn create(kind: Kind, namespace: &str, body: Value) -> Self {
        Self { body, ..Self::new(Verb::Create, kind, namespace, "") }
    }

    pub fn update(kind: Kind, namespace: &str, body: Value) -> Self {
        let request = Self::new(Verb::Update, kind, namespace, body.name());
        Self { body, ..request }
    }

    pub fn patch(key: &Key, style: PatchType, body: Value) -> Self {
        Self { verb: Verb::Patch(style), body, ..Self::get(key) }
    }

    pub fn delete(key: &Key) -> Self {
        Self { verb: Verb::Delete, ..Self::get(key) }
    }

    pub fn subresource(self, subresource: &str) -> Self {
        Self { subresource: Text::new(subresource), ..self }
    }

    pub fn key(&self) -> Key {
        Key::new(self.kind, &self.namespace, &self.name)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Response {
    /// The object or list; a string for a log.
    pub object: Value,
    pub warnings: Vec<String>,
}

impl From<Value> for Response {
    fn from(object: Value) -> Self {
        Self { object, warnings: Vec::new() }
    }
}

pub trait Server {
    fn request(&mut self, request: Request) -> Result<Response, Status>;

    /// Whether discovery lists the kind. The metrics kinds need metrics-server.
    fn serves(&self, kind: Kind) -> bool;
}
