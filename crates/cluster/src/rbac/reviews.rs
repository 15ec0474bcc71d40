//! The kinds that are questions: who am I, may I, and what may I.

use api::{Kind, Reason, Request, Response, Status, User};
use manifest::{Value, object};

use super::{Access, grants, identity};
use crate::Cluster;

pub(crate) fn review(cluster: &Cluster, request: &Request) -> Result<Response, Status> {
    let spec = &request.body["spec"];
    let asker = identity(request.user.as_ref());
    let status = match request.kind {
        Kind::SELF_SUBJECT_REVIEW => {
            let uid = request.user.is_none().then_some("admin");
            object! { "userInfo": object! { "username": asker.name, "uid": uid, "groups": asker.groups } }
        }
        Kind::SELF_SUBJECT_ACCESS_REVIEW => may(cluster, &asker, spec),
        Kind::SUBJECT_ACCESS_REVIEW | Kind::LOCAL_SUBJECT_ACCESS_REVIEW => may(
            cluster,
            &User { name: spec["user"].str().to_owned(), groups: spec["groups"].strs().map(str::to_owned).collect() },
            spec,
        ),
        Kind::SELF_SUBJECT_RULES_REVIEW => {
            let held = grants(cluster, &asker, spec["namespace"].str());
            let with = |field: &str| {
                held.rules.iter().map(|(rule, _)| rule).filter(|rule| rule[field].is_set()).collect::<Value>()
            };
            object! { "resourceRules": with("resources"), "nonResourceRules": with("nonResourceURLs"), "incomplete": false }
        }
        other => return Err(Status::new(Reason::NotSimulated, other.name())),
    };
    let mut answer = request.body.clone();
    answer["status"] = status;
    Ok(answer.into())
}

fn may(cluster: &Cluster, user: &User, spec: &Value) -> Value {
    let asked = spec.get("resourceAttributes").unwrap_or(&spec["nonResourceAttributes"]);
    let parts: Vec<&str> = ["path", "resource", "subresource"]
        .iter()
        .map(|field| asked[*field].str())
        .filter(|part| !part.is_empty())
        .collect();
    let access = Access {
        verb: asked["verb"].str(),
        group: asked["group"].str(),
        resource: &parts.join("/"),
        name: asked["name"].str(),
    };
    let held = grants(cluster, user, asked["namespace"].str());
    let allowed = held.allowing(&access).is_some();
    object! { "allowed": allowed, "reason": held.trouble().filter(|_| !allowed) }
}
