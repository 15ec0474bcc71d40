//! `kubectl version` and `kubectl cluster-info`.

use api::Kind;
use manifest::object;

use crate::context::Context;
use crate::error::{Result, fail};
use crate::line::bracketed;
use crate::machine::Flow;
use crate::output::text;

const VERSION: &str = "v1.34.3";
const KUSTOMIZE_VERSION: &str = "v5.7.1";

pub fn run(cx: &mut Context) -> Result<Flow> {
    if !cx.line.args.is_empty() {
        fail!("extra arguments: {}", bracketed(&cx.line.args));
    }
    let reached = (!cx.line.on("client")).then(|| cx.reach());
    // There is no real build, so the fields that describe one are left out.
    let details = object! {"major": "1", "minor": "34", "gitVersion": VERSION};
    let server = matches!(reached, Some(Ok(()))).then_some(&details);
    let versions = object! {"clientVersion": &details, "kustomizeVersion": KUSTOMIZE_VERSION, "serverVersion": server};
    match cx.line.text("output") {
        "" => {
            cx.say(&format!("Client Version: {VERSION}\nKustomize Version: {KUSTOMIZE_VERSION}"));
            server.iter().for_each(|_| cx.say(&format!("Server Version: {VERSION}")));
        }
        "yaml" => cx.say(&text::yaml(&versions)),
        "json" => cx.say(&manifest::to_json_indented(&versions, "  ")),
        _ => fail!("--output must be 'yaml' or 'json'"),
    }
    reached.unwrap_or(Ok(())).map(|()| Flow::Done)
}

pub fn cluster_info(cx: &mut Context) -> Result<Flow> {
    let url = format!("https://{}", cx.memory.connection.address);
    let services = cx.list(Kind::SERVICE, "kube-system", "kubernetes.io/cluster-service=true", "");
    if let Ok(services) = &services {
        cx.say(&format!("Kubernetes control plane is running at {url}"));
        for service in services {
            let (name, port) = (service["metadata"]["name"].str(), service["spec"]["ports"][0]["name"].str());
            let title = service["metadata"]["labels"]["kubernetes.io/name"].as_str().unwrap_or(name);
            cx.say(&format!("{title} is running at {url}/api/v1/namespaces/kube-system/services/{name}:{port}/proxy"));
        }
    }
    cx.say("\nTo further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.");
    services.map(|_| Flow::Done)
}
