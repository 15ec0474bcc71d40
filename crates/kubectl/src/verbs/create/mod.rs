//! `kubectl create`: from files, or from a generator's flags.

mod config;
mod policy;
pub mod rbac;
pub mod service;
mod tls;
pub mod token;
mod workload;

use api::{Kind, Request, Verb};
use manifest::{Value, object};

use crate::context::Context;
use crate::error::Result;
use crate::machine::Flow;
use crate::objects::{Item, files, last_applied};
use crate::output::{Printer, text};

/// Makes the object's own fields. The header, the name and the namespace are added afterwards.
type Build = fn(&mut Context, &str) -> Result<Value>;

/// The kind, its generator, and the words put before the server's refusal.
pub fn generator(path: &str) -> Option<(Kind, Build, &'static str)> {
    Some(match path.strip_prefix("create ")? {
        "clusterrole" => (Kind::CLUSTER_ROLE, rbac::role, ""),
        "clusterrolebinding" => (Kind::CLUSTER_ROLE_BINDING, rbac::binding, "clusterrolebinding: "),
        "configmap" => (Kind::CONFIG_MAP, config::config_map, "configmap: "),
        "cronjob" => (Kind::CRON_JOB, workload::cron_job, "cronjob: "),
        "deployment" => (Kind::DEPLOYMENT, workload::deployment, "deployment: "),
        "ingress" => (Kind::INGRESS, service::ingress, "ingress: "),
        "job" => (Kind::JOB, workload::job, "job: "),
        "namespace" => (Kind::NAMESPACE, |_, _| Ok(object! {"spec": object! {}, "status": object! {}}), ""),
        "poddisruptionbudget" => (Kind::POD_DISRUPTION_BUDGET, policy::disruption_budget, "poddisruptionbudgets: "),
        "priorityclass" => (Kind::PRIORITY_CLASS, policy::priority_class, "priorityclass: "),
        "quota" => (Kind::RESOURCE_QUOTA, policy::quota, "quota: "),
        "role" => (Kind::ROLE, rbac::role, ""),
        "rolebinding" => (Kind::ROLE_BINDING, rbac::binding, "rolebinding: "),
        "secret docker-registry" => (Kind::SECRET, config::registry_secret, "secret "),
        "secret generic" => (Kind::SECRET, config::secret, "secret "),
        "secret tls" => (Kind::SECRET, tls::secret, "secret "),
        "service clusterip" => {
            (Kind::SERVICE, |cx, name| service::service(cx, name, "ClusterIP"), "ClusterIP service: ")
        }
        "service externalname" => {
            (Kind::SERVICE, |cx, name| service::service(cx, name, "ExternalName"), "ExternalName service: ")
        }
        "service loadbalancer" => {
            (Kind::SERVICE, |cx, name| service::service(cx, name, "LoadBalancer"), "LoadBalancer service: ")
        }
        "service nodeport" => (Kind::SERVICE, |cx, name| service::service(cx, name, "NodePort"), "NodePort service: "),
        "serviceaccount" => (Kind::SERVICE_ACCOUNT, |_, _| Ok(object! {}), "serviceaccount: "),
        _ => return None,
    })
}

fn only_name<'a>(cx: &Context<'a>) -> Result<&'a str> {
    match cx.line.before_dash() {
        [name] => Ok(name),
        names => Err(cx.line.usage_error(&format!("exactly one NAME is required, got {}", names.len()))),
    }
}

pub fn generated(cx: &mut Context) -> Result<Flow> {
    let (kind, build, refusal) = generator(cx.line.command.path).ok_or_else(|| cx.line.not_simulated(""))?;
    let name = only_name(cx)?;
    let mut printer = Printer::typed(cx)?;
    let mut item = headed(cx, kind, name, Value::Null);
    for (key, value) in build(cx, name)?.entries() {
        match key.as_str() {
            "metadata" => {
                value.entries().iter().for_each(|(key, value)| item.object["metadata"][key.as_str()] = value.clone())
            }
            key => item.object[key] = value.clone(),
        }
    }
    if cx.line.on("append-hash") {
        item.object.set("metadata.name", format!("{name}-{}", config::content_hash(&item.object)));
    }
    let refused = |error: crate::error::Error| match refusal {
        "" => error,
        _ => error.after(&format!("failed to create {refusal}")),
    };
    submit(cx, &mut item).map_err(refused)?;
    printer.report(cx, &item, "created").map(|()| Flow::Done)
}

/// A generated object with its header. It states its namespace only if `-n` did.
pub fn headed(cx: &Context, kind: Kind, name: &str, mut object: Value) -> Item {
    object.set("apiVersion", kind.api_version());
    object.set("kind", kind.name());
    object.set("metadata.name", name);
    object.set("metadata.namespace", (kind.is_namespaced() && cx.memory.connection.explicit).then(|| cx.namespace()));
    Item::new(kind, object)
}

/// Creates a generated object, unless this is a client's dry run.
pub fn submit(cx: &mut Context, item: &mut Item) -> Result {
    last_applied::record(cx.line, &mut item.object);
    if cx.line.on("save-config") {
        let saved = text::typed_json(&item.object, false);
        last_applied::annotate(&mut item.object, last_applied::LAST_APPLIED, saved);
    }
    if !cx.is_client_dry_run() {
        item.object = cx.send(Request::create(item.kind, &cx.namespace(), item.object.clone()))?;
    }
    Ok(())
}

pub fn from_files(cx: &mut Context) -> Result<Flow> {
    cx.line.refuse_args()?;
    cx.line.require_files()?;
    let mut printer = Printer::new(cx)?;
    let count = files::read(cx)?.each(cx, &mut |cx, mut item| {
        if cx.line.on("save-config") {
            last_applied::stamp(&mut item.object);
        }
        last_applied::record(cx.line, &mut item.object);
        if !cx.is_client_dry_run() {
            item.object = create(cx, &item).map_err(|error| error.when("creating", &item.source))?;
        }
        printer.report(cx, &item, "created")
    })?;
    if count == 0 { Err("no objects passed to create".into()) } else { Ok(Flow::Done) }
}

/// Posts an object from a file, which may have been saved from a server with its version.
pub fn create(cx: &mut Context, item: &Item) -> Result<Value> {
    if item.object["apiVersion"].as_str() == Some("") {
        // kubectl finds the kind, and then asks at an address without a version.
        return Err(api::Status::new(api::Reason::NotFound, "the server could not find the requested resource").into());
    }
    let mut body = item.object.clone();
    body.set("metadata.resourceVersion", Value::Null);
    cx.send(item.request(Verb::Create, body))
}
