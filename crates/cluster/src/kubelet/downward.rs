//! The downward API: what a container may read about its own pod.

use api::{Object, Quantity};
use manifest::{Text, Value};

use super::pod::PodRun;
use super::view::Source;
use crate::Cluster;

/// The value of the `fieldRef` or `resourceFieldRef` in `parent`, for the container with this name.
pub fn read(cluster: &Cluster, run: &PodRun, parent: &Value, container: &str) -> Option<(Source, Text)> {
    if let Some(reference) = parent.get("fieldRef") {
        return Some((Source::Field(reference["fieldPath"].text()), field(cluster, run, reference["fieldPath"].str())));
    }
    let reference = parent.get("resourceFieldRef")?;
    Some((
        Source::Resource(reference["resource"].text()),
        resource(cluster, run, reference, container)?.to_string().into(),
    ))
}

fn field(cluster: &Cluster, run: &PodRun, path: &str) -> Text {
    if let Some((map, key)) = path.strip_suffix("']").and_then(|path| path.split_once("['")) {
        return run.pod.at(map)[key].text();
    }
    match path {
        "metadata.labels" | "metadata.annotations" => {
            let lines =
                run.pod.at(path).entries().iter().map(|(key, value)| format!("{key}={}", api::quote(value.str())));
            lines.collect::<Vec<_>>().join("\n").into()
        }
        "metadata.uid" => run.pod.uid().into(),
        "status.podIP" | "status.podIPs" => run.ip.clone().unwrap_or_default(),
        "status.hostIP" | "status.hostIPs" => {
            cluster.kubelet.node(&run.node).map(|node| node.address.clone()).unwrap_or_default()
        }
        _ => run.pod.at(path).text(),
    }
}

/// Rounded up to a whole number of divisors. A missing limit is the pod's, or else all that the node has.
fn resource(cluster: &Cluster, run: &PodRun, reference: &Value, own: &str) -> Option<i64> {
    let container = &run.containers[run.position(reference["containerName"].as_str().unwrap_or(own))?];
    let (side, name) = reference["resource"].str().split_once('.')?;
    let stated = |value: &Value| Quantity::read(value).filter(|amount| !amount.is_zero());
    let mut amount = stated(&container.spec["resources"][side][name]);
    if side == "limits" {
        amount = amount.or(stated(&run.spec()["resources"][side][name])).or(cluster
            .kubelet
            .node(&run.node)?
            .allocatable
            .get(name));
    }
    let scale = |amount| api::resources::size(name, amount);
    let divisor = scale(stated(&reference["divisor"]).unwrap_or(Quantity::from_units(1))).max(1);
    Some(scale(amount.unwrap_or_default()).saturating_add(divisor - 1) / divisor)
}
