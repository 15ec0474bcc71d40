//! The cluster with no session around it, which the benchmark sets beside another simulator's.

use api::time::SECOND;
use api::{Kind, Object, Request, Server};
use cluster::{Cluster, Preset};
use wasm_bindgen::prelude::*;

const MOST_SECONDS: usize = 600;

/// Creates a Deployment, given as JSON, on a new cluster, and waits for its replicas. Returns how many are Ready.
#[wasm_bindgen]
pub fn roll_out(deployment: &str) -> Result<usize, String> {
    let deployment = manifest::read_json(deployment).map_err(|error| error.message)?;
    let wanted = deployment["spec"]["replicas"].int();
    let mut cluster = Cluster::new(Preset::Roomy, 1);
    cluster.request(Request::create(Kind::DEPLOYMENT, "default", deployment)).map_err(|status| status.message)?;
    let mut ready = 0;
    for _ in 0..MOST_SECONDS {
        cluster.advance(SECOND);
        ready = cluster.store.list(Kind::POD, "default").filter(|pod| pod.has_condition("Ready")).count();
        if ready as i64 >= wanted {
            break;
        }
    }
    Ok(ready)
}
