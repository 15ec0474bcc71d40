//! The API server: a request in, an object or a refusal out.

mod addresses;
mod create;
mod delete;
mod eviction;
mod fields;
mod intake;
mod read;
mod replica;
mod scale;
pub(crate) mod tokens;
mod update;

use std::collections::BTreeMap;
use std::sync::Arc;

use api::{Key, Kind, Object, Reason, Request, Response, Status, Verb};
pub(crate) use create::stamp;
use manifest::{Text, Value};

use crate::admission::{Refused, Trace};
use crate::{Cluster, machines, rbac};

#[derive(Clone, Default)]
pub(crate) struct State {
    /// How many names have been generated, by the UID of their controller or else by their prefix.
    names_drawn: BTreeMap<Text, u64>,
}

impl State {
    pub(crate) fn forget_owner(&mut self, owner: &Value) {
        self.names_drawn.remove(owner.uid());
    }
}

impl Cluster {
    /// Handles a request, and leaves the work that follows from it queued.
    pub(crate) fn handle(&mut self, request: Request) -> Result<Response, Status> {
        rbac::authorize(self, &request)?;
        let kind = request.kind;
        if !kind.verbs().any(|verb| verb == rbac::verb_name(request.verb)) {
            return Err(Status::new(
                Reason::MethodNotAllowed,
                "the server does not allow this method on the requested resource",
            ));
        }
        match (request.verb, request.subresource.as_str()) {
            (Verb::Create, "") if kind.verbs().count() == 1 => rbac::review(self, &request),
            (Verb::Create, "") => create::create(self, &request).map(answer).map_err(|refused| refused.status),
            (Verb::List, "") => read::list(self, &request),
            (Verb::Watch, "") => read::watch(self, &request),
            (Verb::Delete, "") => delete::delete(self, &request),
            (_, "scale") if scale::is_scalable(kind) => scale::handle(self, &request),
            (Verb::Create, "eviction") if kind == Kind::POD => eviction::evict(self, &request),
            (Verb::Create, "token") if kind == Kind::SERVICE_ACCOUNT => tokens::request(self, &request),
            (Verb::Get, "log") if kind == Kind::POD => read::log(self, &request),
            (_, "exec" | "attach") if kind == Kind::POD => read::get(self, &request),
            (Verb::Get, part) if has_part(kind, part) => read::get(self, &request),
            (Verb::Update | Verb::Patch(_), part) if has_part(kind, part) => update::update(self, &request).map(answer),
            _ => Err(Status::new(Reason::NotFound, "the server could not find the requested resource")),
        }
    }

    /// Creates an object as a controller does, through all of admission. The trace is recorded either way.
    pub fn create(&mut self, kind: Kind, object: Value) -> Result<Value, Refused> {
        let namespace = object["metadata"]["namespace"].text();
        create::create(self, &Request::create(kind, &namespace, object)).map(|trace| trace.object.clone())
    }

    /// What creating an object would come to. Nothing is stored or recorded.
    pub fn preview(&self, kind: Kind, namespace: &str, object: &Value) -> Trace {
        create::admit(self, &Request::create(kind, namespace, object.clone())).trace
    }

    /// Replaces an object as a controller does, through all of admission and whatever its `resourceVersion`.
    /// A changed spec raises its generation.
    pub fn update(&mut self, kind: Kind, mut object: Value) -> Result<Value, Status> {
        object.set("metadata.resourceVersion", Value::Null);
        let namespace = Text::new(object.namespace());
        self.handle(Request::update(kind, &namespace, object)).map(|response| response.object)
    }

    /// Deletes an object as the API does: with finalizers, a pod's grace period, and its dependents afterwards.
    pub fn delete(&mut self, key: &Key, grace_seconds: Option<i64>) {
        let _ = self.handle(Request { grace_seconds, ..Request::delete(key) });
    }

    fn existing(&self, key: &Key) -> Result<Value, Status> {
        if self.store.get(key).is_some() {
            machines::readable(self, key)?;
        }
        self.store.get(key).cloned().ok_or_else(|| Status::not_found(key.kind, &key.name))
    }
}

fn answer(trace: Arc<Trace>) -> Response {
    Response {
        object: intake::in_version(&trace.object, trace.submitted["apiVersion"].str()),
        warnings: trace.warnings.clone(),
    }
}

/// Whether the subresource is a way to read and write the object itself.
fn has_part(kind: Kind, subresource: &str) -> bool {
    match subresource {
        "" => true,
        "status" => api::schema::of(kind).is_some_and(|ty| ty.field("status").is_some()),
        "resize" | "ephemeralcontainers" => kind == Kind::POD,
        "finalize" => kind == Kind::NAMESPACE,
        _ => false,
    }
}

/// A client's request: the cluster settles after it.
impl api::Server for Cluster {
    fn request(&mut self, request: Request) -> Result<Response, Status> {
        if !machines::api_server_up(self) {
            return Err(Status::new(Reason::Unreachable, "connection refused"));
        }
        let deprecated = request.kind == Kind::ENDPOINTS && request.verb != Verb::Watch;
        let mut answer = self.handle(request);
        self.settle();
        if deprecated {
            let (Ok(Response { warnings, .. }) | Err(Status { warnings, .. })) = &mut answer;
            warnings
                .insert(0, "v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice".to_owned());
        }
        answer
    }

    fn serves(&self, kind: Kind) -> bool {
        !matches!(kind, Kind::NODE_METRICS | Kind::POD_METRICS) || machines::metrics_served(self)
    }
}
