//! Workloads for `cargo xtask bench`, and for a profiler. Each prints how many milliseconds it took.

use std::error::Error;
use std::time::{Duration, Instant};

use api::time::{DAY, SECOND};
use api::{Kind, Object, Request, Server};
use manifest::Value;
use podlab_cluster::{Cluster, Preset};

const USAGE: &str = "Usage: cargo bench -p podlab-cluster -- WORKLOAD

  ready NODES PODS   from nothing until the pods of one Deployment are Ready
  roll NODES PODS    a rolling update of that Deployment
  days DAYS          the clock running on 20 pods, one of which crashes for ever
  apply COUNT        the cluster's part of a keystroke, with so many Deployments of two replicas";

const NODE: &str = "{apiVersion: v1, kind: Node, metadata: {name: NAME, labels: {kubernetes.io/hostname: NAME}},
    status: {capacity: {cpu: 8, memory: 32Gi, pods: 110}}}";
const DEPLOYMENT: &str = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: NAME},
    spec: {selector: {matchLabels: {app: NAME}}, template: {metadata: {labels: {app: NAME}}, spec: {containers: [
        {name: app, image: 'nginx:1.27', resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 500m, memory: 256Mi}}}]}}}}";
const CRASHING: &str = "{apiVersion: v1, kind: Pod, metadata: {name: NAME},
    spec: {containers: [{name: app, image: busybox, command: [sh, -c, 'echo starting; sleep 5; exit 1']}]}}";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let took = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ready", nodes, pods] => timed(&mut || large_cluster(nodes.parse()?, pods.parse()?).map(std::mem::forget))?,
        ["roll", nodes, pods] => roll(nodes.parse()?, pods.parse()?)?,
        ["days", count] => days(count.parse()?)?,
        ["apply", count] => apply(count.parse()?)?,
        _ => {
            println!("{USAGE}");
            return Ok(());
        }
    };
    println!("{:.3}", took.as_secs_f64() * 1000.0);
    Ok(())
}

fn timed(work: &mut dyn FnMut() -> Outcome<()>) -> Outcome<Duration> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed())
}

fn named(template: &str, name: &str) -> Outcome<Value> {
    Ok(manifest::read_yaml(&template.replace("NAME", name)).map_err(|error| error.message)?)
}

fn deployment(name: &str, replicas: i64) -> Outcome<Value> {
    let mut deployment = named(DEPLOYMENT, name)?;
    deployment.set("spec.replicas", replicas);
    Ok(deployment)
}

fn send(cluster: &mut Cluster, request: Request) -> Outcome<()> {
    Ok(cluster.request(request).map(drop).map_err(|status| status.message)?)
}

fn wait_for_rollouts(cluster: &mut Cluster) -> Outcome<()> {
    let is_done = |deployment: &Value| {
        let counts = ["replicas", "updatedReplicas", "readyReplicas"];
        counts.iter().all(|count| deployment["status"][*count] == deployment["spec"]["replicas"])
    };
    for _ in 0..600 {
        if cluster.store.list(Kind::DEPLOYMENT, "default").all(is_done) {
            return Ok(());
        }
        cluster.advance(SECOND);
    }
    Err("the rollout did not finish".into())
}

/// The preset brings one of the nodes.
fn large_cluster(nodes: usize, pods: i64) -> Outcome<Cluster> {
    let mut cluster = Cluster::new(Preset::Small, 1);
    for index in 1..nodes {
        send(&mut cluster, Request::create(Kind::NODE, "", named(NODE, &format!("worker{index}"))?))?;
    }
    cluster.advance(10 * SECOND);
    send(&mut cluster, Request::create(Kind::DEPLOYMENT, "default", deployment("web", pods)?))?;
    wait_for_rollouts(&mut cluster)?;
    Ok(cluster)
}

fn roll(nodes: usize, pods: i64) -> Outcome<Duration> {
    let (mut cluster, mut changed) = (large_cluster(nodes, pods)?, deployment("web", pods)?);
    changed.set("spec.template.metadata.labels.version", "2");
    timed(&mut || {
        send(&mut cluster, Request::update(Kind::DEPLOYMENT, "default", changed.clone()))?;
        wait_for_rollouts(&mut cluster)
    })
}

fn days(count: i64) -> Outcome<Duration> {
    timed(&mut || {
        let mut cluster = Cluster::new(Preset::Roomy, 1);
        send(&mut cluster, Request::create(Kind::DEPLOYMENT, "default", deployment("web", 19)?))?;
        send(&mut cluster, Request::create(Kind::POD, "default", named(CRASHING, "crashing")?))?;
        cluster.advance(count * DAY);
        let pod = cluster.store.find(Kind::POD, "default", "crashing").ok_or("the crashing pod has gone")?;
        // At the longest back-off it restarts about every five minutes.
        if pod.at("status.containerStatuses")[0]["restartCount"].int() < 250 * count {
            return Err(format!("{} did not keep restarting", pod.name()).into());
        }
        wait_for_rollouts(&mut cluster)
    })
}

/// The best of several, as the first pays for the schema table and for the allocator's growth.
fn apply(count: usize) -> Outcome<Duration> {
    const RUNS: usize = 10;
    let empty = Cluster::new(Preset::Roomy, 1);
    let deployments = (0..count).map(|at| deployment(&format!("service-{at}"), 2)).collect::<Outcome<Vec<_>>>()?;
    let mut keystroke = || {
        let mut cluster = empty.clone();
        for deployment in &deployments {
            send(&mut cluster, Request::create(Kind::DEPLOYMENT, "default", deployment.clone()))?;
        }
        cluster.advance(5 * SECOND);
        wait_for_rollouts(&mut cluster)
    };
    (0..RUNS).try_fold(Duration::MAX, |best, _| Ok(best.min(timed(&mut keystroke)?)))
}
