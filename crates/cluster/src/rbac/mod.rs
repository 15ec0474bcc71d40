//! Role-based access control.

pub(crate) mod aggregation;
mod escalation;
mod reviews;
mod rules;

use api::{Kind, Request, Status, User, Verb, quote};
pub(crate) use escalation::forbid_escalation;
pub(crate) use reviews::review;
pub use rules::{Access, Grants, grants};

use crate::Cluster;
use crate::admission::{Refusal, Trace};

pub(crate) fn verb_name(verb: Verb) -> &'static str {
    match verb {
        Verb::Get => "get",
        Verb::List => "list",
        Verb::Watch => "watch",
        Verb::Create => "create",
        Verb::Update => "update",
        Verb::Patch(_) => "patch",
        Verb::Delete => "delete",
    }
}

/// Who a request comes from, with the groups that the server adds.
pub fn identity(impersonated: Option<&User>) -> User {
    let administrator = || User { name: "kubernetes-admin".to_owned(), groups: vec!["system:masters".to_owned()] };
    let mut user = impersonated.cloned().unwrap_or_else(administrator);
    let account = user.name.strip_prefix("system:serviceaccount:").and_then(|rest| rest.split_once(':'));
    if let Some((namespace, _)) = account.filter(|_| user.groups.is_empty()) {
        user.groups = vec!["system:serviceaccounts".to_owned(), format!("system:serviceaccounts:{namespace}")];
    }
    let everyone = if user.name == "system:anonymous" { "system:unauthenticated" } else { "system:authenticated" };
    if !user.groups.iter().any(|group| group == everyone) {
        user.groups.push(everyone.to_owned());
    }
    user
}

pub(crate) fn authorize(cluster: &mut Cluster, request: &Request) -> Result<(), Status> {
    let Request { kind, name, subresource, user: Some(user), .. } = request else { return Ok(()) };
    let namespace = if *kind == Kind::NAMESPACE { name } else { &request.namespace };
    let resource =
        if subresource.is_empty() { kind.plural().to_owned() } else { format!("{}/{subresource}", kind.plural()) };
    let verb = verb_name(request.verb);
    let grants = grants(cluster, &identity(Some(user)), namespace);
    let allows = |verb| grants.allowing(&Access { verb, group: kind.group(), resource: &resource, name }).is_some();
    // kubectl first tries a WebSocket, which starts with a GET, and falls back to a POST if that fails in any way.
    let connects = || cluster.store.get(&request.key()).is_some_and(|pod| pod["status"]["phase"] == "Running");
    if allows(verb) || subresource == "exec" && allows("get") && connects() {
        return Ok(());
    }
    let place = if namespace.is_empty() {
        "at the cluster scope".to_owned()
    } else {
        format!("in the namespace {}", quote(namespace))
    };
    let why = format!(
        "User {} cannot {verb} resource \"{resource}\" in API group \"{}\" {place}",
        quote(&user.name),
        kind.group()
    );
    let why = grants.trouble().map_or(why.clone(), |trouble| format!("{why}: {trouble}"));
    let status = Status::forbidden(*kind, name, &why);
    let mut trace = Trace::default();
    trace.refuse(Refusal::Unauthorized { user: user.name.clone(), verb, resource }, status.clone());
    cluster.record(&request.key(), std::sync::Arc::new(trace));
    Err(status)
}
