//! Which pod and container `logs` and `exec` mean.

use std::cmp::Reverse;

use api::{Kind, Object, Selector};
use manifest::Value;

use super::{Item, Query};
use crate::context::Context;
use crate::error::{Result, fail};

/// `NAME` or `TYPE/NAME`.
pub fn named(cx: &mut Context, name: &str) -> Result<Item> {
    let args = [if name.contains('/') { name.to_owned() } else { format!("pods/{name}") }];
    let query = Query { labels: "", ..Query::new(cx, &args) };
    query.find(cx)?.strictly()?.pop().ok_or_else(|| "expected a resource".into())
}

/// The selector by which a workload or Service finds its pods.
pub fn selector(item: &Item) -> Result<Selector> {
    let selector = &item.object["spec"]["selector"];
    match item.kind {
        Kind::SERVICE if selector.is_empty() => {
            fail!("invalid service '{}': Service is defined without a selector", item.name())
        }
        Kind::SERVICE | Kind::REPLICATION_CONTROLLER => Ok(Selector::from_labels(selector)),
        Kind::DEPLOYMENT | Kind::REPLICA_SET | Kind::STATEFUL_SET | Kind::DAEMON_SET | Kind::JOB => {
            Ok(Selector::from_label_selector(selector))
        }
        _ => fail!("selector for {} not implemented", item.go_type()),
    }
}

/// The pods behind an object, the healthiest and oldest first.
pub fn behind(cx: &mut Context, item: &Item, failure: &str) -> Result<Vec<Value>> {
    if item.kind == Kind::POD {
        return Ok(vec![item.object.clone()]);
    }
    let selector = selector(item).map_err(|error| error.after(&format!("{failure} {}: ", item.go_type())))?;
    let mut pods = cx.list(Kind::POD, item.object.namespace(), &selector.to_string(), "")?;
    pods.sort_by_cached_key(|pod| {
        let restarts =
            pod["status"]["containerStatuses"].items().iter().map(|status| status["restartCount"].int()).max();
        let health =
            (pod["spec"]["nodeName"].is_set(), pod["status"]["phase"] == "Running", pod.has_condition("Ready"));
        (Reverse(health), pod.condition("Ready")["lastTransitionTime"].text(), Reverse(restarts), pod.created())
    });
    Ok(pods)
}

/// Init containers, app containers, then ephemeral ones.
pub fn container_names(pod: &Value) -> Vec<String> {
    let lists = ["initContainers", "containers", "ephemeralContainers"].map(|list| pod["spec"][list].items());
    lists.into_iter().flatten().map(|container| container["name"].str().to_owned()).collect()
}

/// The container meant when none is named. If there was a choice, kubectl says so.
pub fn default_container(cx: &mut Context, pod: &Value) -> String {
    let names = container_names(pod);
    let preferred = pod.annotation("kubectl.kubernetes.io/default-container");
    if names.iter().any(|name| name == preferred) {
        return preferred.into();
    }
    let first = pod["spec"]["containers"][0]["name"].str();
    if names.len() > 1 && !cx.line.on("quiet") {
        let lists = [("containers", ""), ("ephemeralContainers", " (ephem)"), ("initContainers", " (init)")];
        let marked = lists.into_iter().flat_map(|(list, mark)| {
            pod["spec"][list].items().iter().map(move |container| format!("{}{mark}", container["name"].str()))
        });
        cx.note(&format!("Defaulted container \"{first}\" out of: {}", marked.collect::<Vec<_>>().join(", ")));
    }
    first.into()
}

pub fn container_status<'a>(pod: &'a Value, container: &str) -> &'a Value {
    let app = pod["status"]["containerStatuses"].find("name", container);
    if app.is_set() { app } else { pod["status"]["initContainerStatuses"].find("name", container) }
}
