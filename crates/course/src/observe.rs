//! Running a script on a cluster, and reading what it shows.

use api::resources::{Side, Sum};
use api::{Kind, Object};
use cluster::Cluster;
use manifest::Value;
use terminal::{Language, Stream};

use crate::Check;

#[derive(Clone, Debug, Default)]
pub(crate) struct Observation {
    pub output: String,
    pub errors: String,
    pub succeeded: bool,
}

pub(crate) fn run(cluster: &mut Cluster, script: &str) -> Observation {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let mut collect = |stream, bytes: &[u8]| {
        if matches!(stream, Stream::Stderr) { &mut errors } else { &mut output }.extend_from_slice(bytes)
    };
    let status = terminal::run_script(cluster, script, Language::English, &mut collect);
    let [output, errors] = [output, errors].map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned());
    Observation { output, errors, succeeded: status == 0 }
}

pub(crate) fn side_and_resource(amount: &str) -> Option<(Side, &str)> {
    let (side, resource) = amount.split_once('.')?;
    Some(([Side::Requests, Side::Limits].into_iter().find(|known| known.field() == side)?, resource))
}

impl Observation {
    /// The error of a script that failed with one, and else its output.
    pub fn found(&self) -> &str {
        if !self.succeeded && !self.errors.is_empty() { &self.errors } else { &self.output }
    }
}

pub(crate) fn observe(cluster: &Cluster, check: &Check) -> Observation {
    probe(cluster, &check.run, check.effective.as_deref())
}

/// On a copy of the cluster, and in the default namespace whatever the learner has switched to.
pub(crate) fn probe(cluster: &Cluster, script: &str, effective: Option<&str>) -> Observation {
    let mut copy = cluster.clone();
    run(&mut copy, "kubectl config set-context --current --namespace=default");
    let mut seen = run(&mut copy, script);
    if let Some((side, resource)) = effective.and_then(side_and_resource) {
        let shown = manifest::read_json(&seen.output).unwrap_or_default();
        let objects = shown["items"].as_list().unwrap_or(std::slice::from_ref(&shown));
        let amounts = objects
            .iter()
            .filter_map(|object| pod_of(&copy, object))
            .map(|pod| Sum::of(&pod, side).total.amount(resource).to_string());
        seen.output = amounts.collect::<Vec<_>>().join(" ");
    }
    seen
}

/// A pod, or the pod that a workload's template would be admitted as.
fn pod_of(cluster: &Cluster, object: &Value) -> Option<Value> {
    match object.kind()?.template_path() {
        Some(path) => Some(cluster.preview(Kind::POD, object.namespace(), object.at(path)).object),
        None => Some(object.clone()),
    }
}
