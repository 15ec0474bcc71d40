//! The replicas of one template, which a controller creates in a row. Nothing that decides their way through admission
//! changes in between, except for the names in use and what is left of the quotas and of podlab's limit.

use std::sync::Arc;

use api::{Kind, Object, Request};
use manifest::Value;

use super::create::{self, Admitted};
use crate::admission::{self, Attempt, Author, Refused, Trace};
use crate::{Cluster, quota};

impl Cluster {
    /// Like [`Cluster::create`]. `previous` is of the pod that was created just before, and saves most of the work if
    /// this one is equal to it.
    pub(crate) fn create_replica(&mut self, pod: Value, previous: Option<&Trace>) -> Result<Arc<Trace>, Refused> {
        let namespace = pod["metadata"]["namespace"].text();
        let request = Request::create(Kind::POD, &namespace, pod);
        let admitted = previous.and_then(|previous| admit_like(self, &request, previous));
        let admitted = admitted.unwrap_or_else(|| create::admit(self, &request));
        create::store(self, &request, admitted)
    }
}

fn admit_like(cluster: &Cluster, request: &Request, previous: &Trace) -> Option<Admitted> {
    if previous.submitted != request.body || !request.body.name().is_empty() {
        return None;
    }
    let mut trace = Trace { quotas: Vec::new(), ..previous.clone() };
    // Only the last step may hold the name.
    let [.., (_, unnamed), (Author::Server, named)] = trace.steps.as_mut_slice() else { return None };
    if !unnamed.name().is_empty() {
        return None;
    }
    named["metadata"]["name"] = Value::Null;
    let counter = create::generate_name(cluster, Kind::POD, named);
    create::stamp(cluster, Kind::POD, named);
    trace.object = named.clone();
    let attempt = Attempt { cluster, request, old: None };
    quota::check(attempt, &mut trace);
    admission::own_limits::check(attempt, &mut trace);
    Some(Admitted { trace, counter })
}

#[cfg(test)]
mod tests {
    use api::Server;

    use super::*;
    use crate::Preset;

    const POLICIES: &str = "[
        {kind: LimitRange, metadata: {name: defaults}, spec: {limits: [{type: Container, default: {cpu: 100m}}]}},
        {kind: ResourceQuota, metadata: {name: small}, spec: {hard: {requests.cpu: 250m}}}]";
    const POD: &str = "{apiVersion: v1, kind: Pod, metadata: {generateName: a.b-, namespace: default},
        spec: {containers: [{name: app, image: nginx, ports: [{containerPort: 80}, {containerPort: 80}]}]}}";

    #[test]
    fn a_replica_has_the_trace_that_all_of_admission_would_give_it() {
        let mut cluster = Cluster::new(Preset::Small, 1);
        for policy in manifest::read_yaml(POLICIES).unwrap().items() {
            let kind = Kind::named(policy["kind"].str()).unwrap();
            cluster.request(Request::create(kind, "default", policy.clone())).unwrap();
        }
        let pod = manifest::read_yaml(POD).unwrap();
        let request = Request::create(Kind::POD, "default", pod.clone());
        let first = cluster.create_replica(pod.clone(), None).unwrap();
        assert!(!first.warnings.is_empty());
        for fits in [true, false] {
            let [short, long] = [admit_like(&cluster, &request, &first).unwrap(), create::admit(&cluster, &request)];
            assert_eq!(format!("{:?}", (short.trace, short.counter)), format!("{:?}", (long.trace, long.counter)));
            assert_eq!(cluster.create_replica(pod.clone(), Some(&first)).is_ok(), fits);
        }
    }
}
