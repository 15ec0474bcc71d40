//! The rules that a user holds, and whether one of them allows an action.

use api::{Kind, Object, User, aggregate, quote};
use manifest::Value;

use crate::Cluster;

pub struct Access<'a> {
    pub verb: &'a str,
    pub group: &'a str,
    /// `pods`, `pods/log`, or a URL path such as `/healthz`.
    pub resource: &'a str,
    pub name: &'a str,
}

#[derive(Default)]
pub struct Grants {
    /// Each rule, with the binding that gives it.
    pub rules: Vec<(Value, Value)>,
    /// For bindings whose role is missing.
    errors: Vec<String>,
}

/// What a user may do everywhere, and within a namespace unless that is empty.
pub fn grants(cluster: &Cluster, user: &User, namespace: &str) -> Grants {
    let local = cluster.store.list(Kind::ROLE_BINDING, namespace).filter(|_| !namespace.is_empty());
    let mut grants = Grants::default();
    for binding in cluster.store.list(Kind::CLUSTER_ROLE_BINDING, "").chain(local) {
        if binding["subjects"].items().iter().any(|subject| is_subject(subject, binding.namespace(), user)) {
            match role_of(cluster, binding) {
                Ok(role) => {
                    grants.rules.extend(role["rules"].items().iter().map(|rule| (rule.clone(), binding.clone())))
                }
                Err(kind) => grants.errors.push(format!(
                    "{} {} not found",
                    kind.group_singular(),
                    quote(binding["roleRef"]["name"].str())
                )),
            }
        }
    }
    grants
}

/// The role that a binding refers to, or else its kind.
pub(super) fn role_of<'a>(cluster: &'a Cluster, binding: &Value) -> Result<&'a Value, Kind> {
    let kind = if binding["roleRef"]["kind"] == "Role" { Kind::ROLE } else { Kind::CLUSTER_ROLE };
    cluster.store.find(kind, binding.namespace(), binding["roleRef"]["name"].str()).ok_or(kind)
}

fn is_subject(subject: &Value, binding_namespace: &str, user: &User) -> bool {
    let name = subject["name"].str();
    match subject["kind"].str() {
        "User" => user.name == name,
        "Group" => user.groups.iter().any(|group| group == name),
        _ => {
            user.name
                == format!(
                    "system:serviceaccount:{}:{name}",
                    subject["namespace"].as_str().unwrap_or(binding_namespace)
                )
        }
    }
}

impl Grants {
    /// The binding that allows it.
    pub fn allowing(&self, access: &Access) -> Option<&Value> {
        self.rules.iter().find(|(rule, _)| allows(rule, access)).map(|(_, binding)| binding)
    }

    pub(super) fn trouble(&self) -> Option<String> {
        (!self.errors.is_empty()).then(|| format!("RBAC: {}", aggregate(&self.errors)))
    }
}

fn allows(rule: &Value, access: &Access) -> bool {
    let lists = |field: &str, wanted: &str| rule[field].strs().any(|listed| listed == "*" || listed == wanted);
    if !lists("verbs", access.verb) {
        return false;
    }
    if access.resource.starts_with('/') {
        let below = |url: &str| url.strip_suffix('*').is_some_and(|prefix| access.resource.starts_with(prefix));
        return lists("nonResourceURLs", access.resource) || rule["nonResourceURLs"].strs().any(below);
    }
    let any_parent = access.resource.split_once('/').is_some_and(|(_, part)| lists("resources", &format!("*/{part}")));
    lists("apiGroups", access.group)
        && (any_parent || lists("resources", access.resource))
        && (rule["resourceNames"].is_empty() || rule["resourceNames"].strs().any(|name| name == access.name))
}
