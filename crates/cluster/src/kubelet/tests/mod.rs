//! What the reference cluster cannot record: other images, a registry, set demands, and the view from inside.

mod config;
mod history;
mod images;
mod resources;

use api::time::SECOND;
use api::{Key, Kind, Object};
use manifest::Value;

use super::Fact;
use crate::{Cluster, Detail, Preset};

pub fn small() -> Cluster {
    Cluster::new(Preset::Small, 1)
}

pub fn create(cluster: &mut Cluster, yaml: &str) -> Key {
    let mut object = manifest::read_yaml(yaml).unwrap();
    object.set_default("apiVersion", "v1");
    object.set_default("metadata.namespace", "default");
    let kind = object.kind().unwrap();
    let created = cluster.create(kind, object).map_err(|refused| refused.status.message).unwrap();
    cluster.settle();
    Key::of(kind, &created)
}

/// Starts a pod on `node01` whose one container, `app`, has these fields, and whose spec has `more`.
pub fn start(cluster: &mut Cluster, name: &str, container: &str, more: &str) -> Key {
    let spec = format!("{{nodeName: node01, containers: [{{name: app, {container}}}], {more}}}");
    let key = create(cluster, &format!("kind: Pod\nmetadata: {{name: {name}}}\nspec: {spec}"));
    cluster.advance(2 * SECOND);
    key
}

pub fn app<'a>(cluster: &'a Cluster, pod: &Key) -> &'a Value {
    &cluster.store.get(pod).unwrap()["status"]["containerStatuses"][0]
}

pub fn facts(cluster: &Cluster, pod: &Key) -> Vec<Fact> {
    let own = |detail: &Detail| if let Detail::Kubelet(fact) = detail { Some(fact.clone()) } else { None };
    cluster.facts_about(pod).iter().filter_map(|fact| own(&fact.detail)).collect()
}

pub fn exec(cluster: &mut Cluster, pod: &Key, script: &str) -> String {
    let argv = ["sh", "-c", script].map(String::from);
    let command = super::exec(cluster, pod, "app", &argv, false, shell::Language::English).unwrap();
    let mut output = shell::Output::default();
    let state = command.poll(cluster, shell::Input { bytes: Vec::new(), closed: true }, &mut output);
    assert!(matches!(state, shell::State::Exited(_)), "{script} waits");
    String::from_utf8(output.merged()).unwrap()
}

#[test]
fn an_idle_pod_has_no_timer_even_with_probes() {
    let mut cluster = small();
    let probes = "livenessProbe: {httpGet: {port: 80}}, readinessProbe: {tcpSocket: {port: 80}}";
    let pod = start(&mut cluster, "web", &format!("image: nginx, {probes}"), "");
    cluster.advance(30 * SECOND);
    assert!(cluster.store.get(&pod).unwrap().has_condition("Ready"));
    assert_eq!(cluster.due(&crate::Task::Kubelet(super::Task::Pod(pod.clone()))), None);

    exec(&mut cluster, &pod, "rm /usr/share/nginx/html/index.html");
    cluster.advance(35 * SECOND);
    assert_eq!(app(&cluster, &pod)["restartCount"].int(), 1);
    assert!(
        cluster
            .store
            .list(Kind::EVENT, "")
            .any(|event| event["message"] == "Liveness probe failed: HTTP probe failed with statuscode: 403")
    );
}

#[test]
fn a_loop_that_only_sleeps_has_no_timer() {
    let mut cluster = small();
    let pod = start(&mut cluster, "idle", "image: busybox, command: [sh, -c, 'while true; do sleep 1; done']", "");
    assert!(app(&cluster, &pod)["ready"].is_true());
    assert_eq!(cluster.due(&crate::Task::Kubelet(super::Task::Pod(pod))), None);
}

#[test]
fn the_back_off_doubles_up_to_five_minutes() {
    let mut cluster = small();
    let pod = start(&mut cluster, "crash", "image: busybox, command: ['false']", "");
    cluster.advance(700 * SECOND);
    let delay = |fact: &Fact| if let Fact::BackOff { delay, .. } = fact { Some(delay / SECOND) } else { None };
    assert_eq!(facts(&cluster, &pod).iter().filter_map(delay).collect::<Vec<_>>(), [10, 20, 40, 80, 160, 300, 300]);
}
