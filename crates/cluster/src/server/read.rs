use api::{Kind, Object, Request, Response, Selector, Status};
use manifest::{Value, object};

use super::fields::FieldSelector;
use super::intake::in_version;
use crate::{Cluster, kubelet, machines};

fn is_metrics(kind: Kind) -> bool {
    matches!(kind, Kind::NODE_METRICS | Kind::POD_METRICS)
}

pub(super) fn get(cluster: &Cluster, request: &Request) -> Result<Response, Status> {
    let key = request.key();
    if is_metrics(key.kind) {
        let found = kubelet::metrics(cluster, key.kind)
            .into_iter()
            .find(|item| item.name() == key.name && item.namespace() == key.namespace);
        return found.map(Response::from).ok_or_else(|| {
            let message = format!("{} \"{key}\" not found", key.kind.group_singular());
            Status { message, ..Status::not_found(key.kind, &key.name) }
        });
    }
    let object = cluster.existing(&key)?;
    Ok(in_version(&object, request.parameters["apiVersion"].str()).into())
}

pub(super) fn log(cluster: &Cluster, request: &Request) -> Result<Response, Status> {
    Ok(Value::from(kubelet::logs(cluster, &cluster.existing(&request.key())?, request)?).into())
}

struct Filter<'a> {
    request: &'a Request,
    labels: Selector,
    fields: FieldSelector,
}

impl<'a> Filter<'a> {
    fn of(request: &'a Request) -> Result<Self, Status> {
        let labels = Selector::parse(&request.label_selector).map_err(Status::bad_request)?;
        Ok(Self {
            request,
            labels,
            fields: FieldSelector::parse(request.kind, &request.field_selector).map_err(Status::bad_request)?,
        })
    }

    fn passes(&self, object: &Value) -> bool {
        let Request { namespace, name, .. } = self.request;
        (namespace.is_empty() || namespace == object.namespace())
            && (name.is_empty() || name == object.name())
            && self.labels.matches(object.labels())
            && self.fields.matches(object)
    }
}

fn listing(cluster: &Cluster, kind: Kind, items: Value) -> Response {
    let metadata = object! { "resourceVersion": cluster.store.version().to_string() };
    object! { "apiVersion": kind.api_version(), "kind": format!("{}List", kind.name()), "metadata": metadata, "items": items }.into()
}

pub(super) fn list(cluster: &Cluster, request: &Request) -> Result<Response, Status> {
    let (kind, filter) = (request.kind, Filter::of(request)?);
    let mut items = if is_metrics(kind) { kubelet::metrics(cluster, kind) } else { Vec::new() };
    items.retain(|item| filter.passes(item));
    let only = filter.fields.only_name();
    // `kubectl wait` lists each of its objects by name, and must not pay for the others.
    let in_one_namespace = !kind.is_namespaced() || !request.namespace.is_empty();
    let named = only.filter(|_| in_one_namespace);
    let candidates = cluster.store.entries_from(kind, &request.namespace, named.unwrap_or_default());
    for (key, object) in candidates.take(if named.is_some() { 1 } else { usize::MAX }) {
        if only.is_some_and(|name| key.name != name) {
            continue;
        }
        machines::listable(cluster, key)?;
        if filter.passes(object) {
            items.push(in_version(object, request.parameters["apiVersion"].str()));
        }
    }
    if request.namespace.is_empty() && kind.is_namespaced() {
        // etcd orders whole keys, in which `a-b/x` comes before `a/x`.
        items.sort_by(|a, b| a.namespace().bytes().chain(*b"/").cmp(b.namespace().bytes().chain(*b"/")));
    }
    Ok(listing(cluster, kind, items.into()))
}

pub(super) fn watch(cluster: &Cluster, request: &Request) -> Result<Response, Status> {
    let filter = Filter::of(request)?;
    let since = &request.parameters["resourceVersion"];
    let since = since.as_int().or_else(|| since.str().parse().ok()).unwrap_or(cluster.store.version());
    let events =
        cluster.store.changes_since(since).filter(|change| change.key.kind == request.kind).filter_map(|change| {
            let kind = match [&change.old, &change.new]
                .map(|side| side.as_ref().is_some_and(|object| filter.passes(object)))
            {
                [false, false] => return None,
                [false, true] => "ADDED",
                [true, true] => "MODIFIED",
                [true, false] => "DELETED",
            };
            Some(object! { "type": kind, "object": change.object() })
        });
    Ok(listing(cluster, request.kind, events.collect()))
}
