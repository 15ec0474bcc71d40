//! Nothing new goes into a namespace that is missing or on its way out.

use api::{Kind, Object, Status};

use super::{Attempt, Refusal, Trace};

pub(super) fn require(attempt: Attempt, trace: &mut Trace) {
    let (kind, name) = (attempt.request.kind, &attempt.request.namespace);
    if !kind.is_namespaced() || attempt.old.is_some() {
        return;
    }
    match attempt.cluster.store.find(Kind::NAMESPACE, "", name) {
        None => trace.refuse(Refusal::NamespaceMissing(name.clone()), Status::not_found(Kind::NAMESPACE, name)),
        Some(namespace) if namespace.is_terminating() => {
            let why = format!("unable to create new content in namespace {name} because it is being terminated");
            trace.forbid(kind, Refusal::NamespaceTerminating(name.clone()), &why);
        }
        Some(_) => {}
    }
}
