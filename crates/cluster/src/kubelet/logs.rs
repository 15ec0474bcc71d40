//! The `log` subresource.

use api::time::{self, SECOND};
use api::{Key, Kind, Object, Reason, Request, Status, resources};
use manifest::Value;

use crate::{Cluster, machines};

/// Parameters may be typed, or strings as in a URL.
pub(crate) fn logs(cluster: &Cluster, pod: &Value, request: &Request) -> Result<String, Status> {
    let parameters = &request.parameters;
    let is_on = |name: &str| parameters[name].is_true() || parameters[name] == "true";
    let number = |name: &str| parameters[name].as_int().or(parameters[name].str().parse().ok());
    let name = choose_container(pod, parameters["container"].str())?;
    let node = pod["spec"]["nodeName"].str();
    if node.is_empty() {
        return Ok(String::new());
    }
    reach(cluster, node, &format!("containerLogs/{}/{}/{name}", pod.namespace(), pod.name()))?;
    let complain = |what: &str| Status::bad_request(format!("container \"{name}\" in pod \"{}\" {what}", pod.name()));
    let run = cluster.kubelet.pods.get(&Key::of(Kind::POD, pod)).ok_or_else(|| complain("is not available"))?;
    let container = &run.containers[run.position(name).ok_or_else(|| complain("is not available"))?];
    let instance = if is_on("previous") {
        let previous =
            if container.waiting.is_some() { container.current.as_deref() } else { container.previous.as_deref() };
        previous.ok_or_else(|| {
            Status::bad_request(format!("previous terminated container \"{name}\" in pod \"{}\" not found", pod.name()))
        })?
    } else {
        let status = resources::containers(pod)
            .find(|container| container.name() == name)
            .map(|container| container.status(pod));
        container.current.as_deref().ok_or_else(|| {
            match status.map_or("", |status| status["state"]["waiting"]["reason"].str()) {
                "" => complain("is terminated"),
                "ErrImagePull" => complain("is waiting to start: image can't be pulled"),
                "ImagePullBackOff" => complain("is waiting to start: trying and failing to pull image"),
                reason => complain(&format!("is waiting to start: {reason}")),
            }
        })?
    };
    let count = |name: &str| number(name).and_then(|count| usize::try_from(count).ok()).unwrap_or(usize::MAX);
    let since = time::parse(parameters["sinceTime"].str())
        .or(number("sinceSeconds").map(|ago| cluster.now().saturating_sub(ago.saturating_mul(SECOND))));
    let mut text = String::new();
    for (at, line) in instance.log.tail(count("tailLines")).filter(|(at, _)| since.is_none_or(|since| *at >= since)) {
        if is_on("timestamps") {
            text += &time::format_micro(at).replace('Z', "000Z ");
        }
        text += &line;
    }
    text.truncate(text.floor_char_boundary(count("limitBytes")));
    Ok(text)
}

fn choose_container<'a>(pod: &'a Value, asked: &'a str) -> Result<&'a str, Status> {
    let names =
        || pod["spec"]["containers"].items().iter().map(|container| container["name"].str()).collect::<Vec<_>>();
    match (asked, names().as_slice()) {
        ("", [only]) => Ok(only),
        ("", all) => Err(Status::bad_request(format!(
            "a container name must be specified for pod {}, choose one of: [{}]",
            pod.name(),
            all.join(" ")
        ))),
        _ if resources::containers(pod).any(|container| container.name() == asked) => Ok(asked),
        _ => Err(Status::bad_request(format!("container {asked} is not valid for pod {}", pod.name()))),
    }
}

/// The API server passes logs and exec on to the kubelet, which has to be running.
pub fn reach(cluster: &Cluster, node: &str, path: &str) -> Result<(), Status> {
    match cluster.kubelet.node(node) {
        _ if machines::is_managed(cluster, node) => Ok(()),
        Some(state) => {
            let address = &state.address;
            Err(Status::new(
                Reason::Unknown,
                format!(
                    "Get \"https://{address}:10250/{path}\": dial tcp {address}:10250: connect: connection refused"
                ),
            ))
        }
        None => Err(Status::not_found(Kind::NODE, node)),
    }
}
