//! Running the clock until every pod is ready, done or stuck.

use std::sync::Arc;

use api::time::{MINUTE, SECOND};
use api::{Kind, Object};
use cluster::kubelet::Fact as Kubelet;
use cluster::{Cluster, Detail, Fact};

use crate::why::troubles;

/// Long enough for a container that exits at once to show it, and for a controller to try a refused pod again.
const SHORTEST: i64 = 5 * SECOND;
const LONGEST: i64 = 10 * MINUTE;

pub(super) fn finish(cluster: &mut Cluster) {
    cluster.advance(SHORTEST);
    wait(cluster);
}

pub(super) fn wait(cluster: &mut Cluster) {
    let began = cluster.now();
    while cluster.now() < began + LONGEST && is_starting(cluster, cluster.now() - began) {
        // Steps grow with the wait, so that a slow pod costs few looks at the others.
        cluster.advance(SECOND + (cluster.now() - began) / (4 * SECOND) * SECOND);
    }
}

fn is_starting(cluster: &Cluster, waited: i64) -> bool {
    cluster.store.entries(Kind::POD, "").any(|(key, pod)| {
        // A probe may fail a few times before it passes, and a failed mount is tried again.
        let may_recover = |fact: &Arc<Fact>| match &fact.detail {
            Detail::Kubelet(Kubelet::ProbeFailed { failures, threshold, .. }) => {
                failures < threshold && waited < MINUTE
            }
            Detail::Kubelet(Kubelet::MountFailed { .. } | Kubelet::ConfigFailed { .. }) => {
                waited < 15 * SECOND && crate::references::missing(cluster, pod, &key.namespace).is_empty()
            }
            _ => false,
        };
        !pod.has_condition("Ready") && !pod.is_finished() && troubles(cluster, key, pod).iter().all(may_recover)
    })
}
