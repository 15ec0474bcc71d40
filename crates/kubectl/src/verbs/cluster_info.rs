//! `kubectl cluster-info`.

use api::Kind;

use crate::context::Context;
use crate::error::Result;
use crate::machine::Flow;

pub fn run(cx: &mut Context) -> Result<Flow> {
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
