use std::sync::Arc;

use api::{Key, Kind, Object, Reason, Request, Status};
use manifest::{Text, Value};

use super::{addresses, intake};
use crate::admission::{self, Attempt, Author, Refusal, Refused, Trace};
use crate::{Cluster, names, quota};

const SUFFIX_LENGTH: u32 = 5;
const LONGEST_PREFIX: usize = 58;

pub(super) struct Admitted {
    pub trace: Trace,
    /// The counter that a generated name was drawn from, and its next value.
    pub counter: Option<(Text, u64)>,
}

/// Takes a new object through every check, in the server's order, without storing anything.
pub(super) fn admit(cluster: &Cluster, request: &Request) -> Admitted {
    let kind = request.kind;
    let mut trace = intake::receive(request, request.body.clone(), &|why| intake::unusable(kind, &request.body, why));
    if trace.object.is_null() {
        return Admitted { trace, counter: None };
    }
    let attempt = Attempt { cluster, request, old: None };
    admission::mutate(attempt, &mut trace);

    let mut counter = None;
    trace.amend(Author::Server, &mut |object| {
        counter = generate_name(cluster, kind, object);
        stamp(cluster, kind, object);
        api::strategy::prepare_create(kind, object);
    });
    addresses::assign(attempt, &mut trace);
    if trace.refusal.is_none() {
        trace.judge(kind, api::validation::create(kind, &trace.object, &trace.submitted));
    }
    if trace.refusal.is_none() {
        trace.warnings.extend(api::warnings::create(kind, &trace.object));
    }
    admission::validate(attempt, &mut trace);
    intake::read_back(kind, &mut trace);

    let key = Key::of(kind, &trace.object);
    if trace.object["metadata"]["resourceVersion"].is_set() && !request.dry_run {
        trace.refuse(
            Refusal::Other,
            Status::new(Reason::Unknown, "resourceVersion should not be set on objects to be created"),
        );
    }
    if let Some(existing) = cluster.store.get(&key) {
        let mut status = Status::already_exists(kind, &key.name);
        if existing.is_terminating() {
            status.message.insert_str(0, "object is being deleted: ");
        }
        trace.refuse(Refusal::AlreadyExists, status);
    }
    admission::own_limits::check(attempt, &mut trace);
    Admitted { trace, counter }
}

pub(super) fn create(cluster: &mut Cluster, request: &Request) -> Result<Arc<Trace>, Refused> {
    let admitted = admit(cluster, request);
    store(cluster, request, admitted)
}

pub(super) fn store(cluster: &mut Cluster, request: &Request, admitted: Admitted) -> Result<Arc<Trace>, Refused> {
    let Admitted { mut trace, counter } = admitted;
    let named = if trace.object.is_set() { &trace.object } else { &trace.submitted };
    let key = Key::new(request.kind, &request.namespace, named.name());
    if !request.dry_run {
        cluster.server.names_drawn.extend(counter);
        if trace.refusal.is_none() {
            cluster.forget_facts(&key);
            quota::charge(cluster, &key.namespace, &trace.quotas);
            cluster.put(&key, trace.object.clone());
            trace.object = cluster.store.get(&key).cloned().unwrap_or_default();
        }
    }
    cluster.conclude(&key, trace, request.dry_run)
}

/// Names an object that has only a `generateName`. The name follows from its owner and a counter, so that an
/// unrelated object never changes it.
pub(super) fn generate_name(cluster: &Cluster, kind: Kind, object: &mut Value) -> Option<(Text, u64)> {
    let prefix = object["metadata"]["generateName"].text();
    if prefix.is_empty() || !object.name().is_empty() {
        return None;
    }
    let counter = object.controller()["uid"].as_str().map_or(prefix.clone(), Text::new);
    let born = cluster.store.controller_of(object).map_or("", |owner| owner["metadata"]["creationTimestamp"].str());
    let stem = prefix.get(..LONGEST_PREFIX).unwrap_or(&prefix);
    let first = cluster.server.names_drawn.get(&counter).copied().unwrap_or_default();
    let (name, drawn) = (first..)
        .map(|draw| {
            let suffix = names::safe_suffix(
                names::hash(cluster.seed ^ draw, &[object.namespace(), &prefix, born]),
                SUFFIX_LENGTH,
            );
            ([stem, &suffix].concat(), draw + 1)
        })
        .find(|(name, _)| cluster.store.find(kind, object.namespace(), name).is_none())?;
    object.set("metadata.name", name);
    Some((counter, drawn))
}

pub(crate) fn stamp(cluster: &Cluster, kind: Kind, object: &mut Value) {
    let draw = names::hash(cluster.seed ^ cluster.store.removals(), &[kind.name(), object.namespace(), object.name()]);
    let metadata = &mut object["metadata"];
    if kind == Kind::LIMIT_RANGE {
        metadata.set_default("name", names::uid(names::hash(draw, &[&cluster.store.version().to_string()])));
    }
    metadata.set("uid", names::uid(draw));
    metadata.set("creationTimestamp", cluster.timestamp());
    metadata.remove("deletionTimestamp");
    metadata.remove("deletionGracePeriodSeconds");
}
