//! A node's containers as its runtime lists them, which needs neither the kubelet nor the API server.

use api::time::Time;
use api::{Key, Object};
use manifest::Text;

use super::images::ImageName;
use super::instance::Instance;
use super::pod::{Container, PodRun};
use super::{digest, inspect};
use crate::Cluster;

#[derive(Clone, Debug)]
pub struct RuntimeContainer {
    /// 64 hexadecimal digits.
    pub id: String,
    pub pod: Key,
    pub sandbox_id: String,
    pub name: Text,
    pub image: Text,
    pub image_id: String,
    pub created: Time,
    pub attempt: i64,
    pub running: bool,
    pub exit_code: Option<i32>,
    pub pid: u32,
    pub argv: Vec<String>,
}

fn instances<'a>(
    cluster: &'a Cluster,
    node: &'a str,
) -> impl Iterator<Item = (&'a PodRun, &'a Container, &'a Instance)> {
    let containers = cluster
        .kubelet
        .pods_where(&|run| run.node == node)
        .flat_map(|run| run.containers.iter().map(move |container| (run, container)));
    containers.flat_map(|(run, container)| {
        [container.current.as_deref(), container.previous.as_deref()]
            .into_iter()
            .flatten()
            .map(move |instance| (run, container, instance))
    })
}

/// Running and exited, by pod.
pub fn runtime_containers(cluster: &Cluster, node: &str) -> Vec<RuntimeContainer> {
    let describe = |(run, container, instance): (&PodRun, &Container, &Instance)| RuntimeContainer {
        id: instance.id.to_string(),
        pod: run.key.clone(),
        sandbox_id: digest::hex(run.pod.uid(), 64),
        name: container.name.clone(),
        image: instance.image_name.clone(),
        image_id: ImageName::of(&instance.image_name).id(true).replace("sha256:", ""),
        created: instance.started_at,
        attempt: instance.attempt,
        running: instance.exit.is_none(),
        exit_code: instance.exit.as_ref().map(|exit| exit.code),
        pid: u32::try_from(2000 + crate::hash(0, &[&instance.id]) % 60_000).unwrap_or_default(),
        argv: instance.launch.argv.clone(),
    };
    instances(cluster, node).map(describe).collect()
}

pub fn runtime_log(cluster: &Cluster, node: &str, id: &str) -> Option<String> {
    instances(cluster, node)
        .find(|(.., instance)| instance.id == id)
        .map(|(.., instance)| instance.log.text(usize::MAX))
}

/// Stops a running container. The kubelet then does what the restart policy says.
pub fn runtime_stop(cluster: &mut Cluster, node: &str, id: &str) -> bool {
    let found = instances(cluster, node).find(|(.., instance)| instance.id == id && instance.exit.is_none());
    found
        .map(|(run, container, _)| (run.key.clone(), container.name.clone()))
        .is_some_and(|(pod, name)| inspect::restart_container(cluster, &pod, &name))
}
