//! How long a large Deployment takes to become ready, and then to roll: `cargo bench -p podlab-cluster`.

use std::error::Error;
use std::time::Instant;

use api::time::SECOND;
use api::{Key, Kind, Request, Server};
use podlab_cluster::{Cluster, Preset};

const NODE: &str = "{apiVersion: v1, kind: Node, metadata: {name: NAME, labels: {kubernetes.io/hostname: NAME}},
    status: {capacity: {cpu: 8, memory: 32Gi, pods: 110}}}";
const DEPLOYMENT: &str = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}},
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}}]}}}}";

fn main() -> Result<(), Box<dyn Error>> {
    for (nodes, pods) in [(10, 300), (100, 3000)] {
        let start = Instant::now();
        let mut cluster = Cluster::new(Preset::Small, 1);
        for index in 0..nodes {
            let node =
                manifest::read_yaml(&NODE.replace("NAME", &format!("worker{index}"))).map_err(|error| error.message)?;
            cluster.request(Request::create(Kind::NODE, "", node)).map_err(|status| status.message)?;
        }
        let mut deployment = manifest::read_yaml(DEPLOYMENT).map_err(|error| error.message)?;
        deployment.set("spec.replicas", pods);
        roll_out(&mut cluster, Request::create(Kind::DEPLOYMENT, "default", deployment.clone()), pods)?;
        let ready = start.elapsed();
        deployment.set("spec.template.metadata.labels.version", "2");
        roll_out(&mut cluster, Request::update(Kind::DEPLOYMENT, "default", deployment), pods)?;
        println!("{nodes} nodes, {pods} pods: ready in {ready:.0?}, updated in {:.0?}", start.elapsed() - ready);
    }
    Ok(())
}

fn roll_out(cluster: &mut Cluster, request: Request, pods: i64) -> Result<(), String> {
    cluster.request(request).map_err(|status| status.message)?;
    for _ in 0..600 {
        let status =
            cluster.store.get(&Key::new(Kind::DEPLOYMENT, "default", "web")).map(|deployment| &deployment["status"]);
        if status.is_some_and(|status| {
            ["replicas", "updatedReplicas", "readyReplicas"].iter().all(|count| status[*count].int() == pods)
        }) {
            return Ok(());
        }
        cluster.advance(SECOND);
    }
    Err("the rollout did not finish".into())
}
