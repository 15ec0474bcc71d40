//! `kubectl describe`.

mod autoscaler;
mod config;
mod container;
mod generic;
mod network;
mod node;
mod page;
mod pod;
mod policy;
mod rbac;
mod storage;
mod volume;
mod workload;

use api::time::Time;
use api::{Key, Kind, Object, Request, Server, Status};
use manifest::Value;
use page::Page;

/// The object in hand, and the way to its relatives.
struct Subject<'a> {
    kind: Kind,
    object: &'a Value,
    server: &'a mut dyn Server,
    now: Time,
}

impl Subject<'_> {
    fn get(&mut self, kind: Kind, namespace: &str, name: &str) -> Result<Value, Status> {
        self.server.request(Request::get(&Key::new(kind, namespace, name))).map(|response| response.object)
    }

    fn list(&mut self, kind: Kind, namespace: &str, field_selector: String) -> Vec<Value> {
        let listed = self.server.request(Request { field_selector, ..Request::list(kind, namespace) });
        listed.map(|response| response.object["items"].items().to_vec()).unwrap_or_default()
    }

    fn neighbours(&mut self, kind: Kind) -> Vec<Value> {
        self.list(kind, self.object.namespace(), String::new())
    }

    fn controlled(&mut self, kind: Kind) -> Vec<Value> {
        self.neighbours(kind).into_iter().filter(|other| other.controller()["uid"] == self.object.uid()).collect()
    }

    fn events(&mut self) -> Vec<Value> {
        let (object, kind) = (self.object, self.kind);
        // A kubelet reports on a static pod under its own UID, and on its node under the node's name.
        let uids = [object.uid(), object.annotation("kubernetes.io/config.mirror"), object.name()];
        let mut events = self.list(Kind::EVENT, object.namespace(), format!("involvedObject.kind={}", kind.name()));
        events.retain(|event| {
            event["involvedObject"]["name"] == object.name() && uids.contains(&event["involvedObject"]["uid"].str())
        });
        events.sort_by_key(|event| api::time::parse(event["lastTimestamp"].str()));
        events
    }
}

pub fn describe(kind: Kind, object: &Value, server: &mut dyn Server, now: Time, show_events: bool) -> String {
    let (write, has_events): (fn(&mut Page, &mut Subject), bool) = match kind {
        Kind::POD => (pod::pod, true),
        Kind::NODE => (node::node, true),
        Kind::DEPLOYMENT => (workload::deployment, true),
        Kind::REPLICA_SET | Kind::REPLICATION_CONTROLLER => (workload::replica_set, true),
        Kind::STATEFUL_SET => (workload::stateful_set, true),
        Kind::DAEMON_SET => (workload::daemon_set, true),
        Kind::JOB => (workload::job, true),
        Kind::CRON_JOB => (workload::cron_job, true),
        Kind::HORIZONTAL_POD_AUTOSCALER => (autoscaler::autoscaler, true),
        Kind::CONFIG_MAP => (config::config_map, true),
        Kind::SECRET => (config::secret, false),
        Kind::SERVICE_ACCOUNT => (config::service_account, true),
        Kind::NAMESPACE => (policy::namespace, false),
        Kind::LIMIT_RANGE => (policy::limit_range, false),
        Kind::RESOURCE_QUOTA => (policy::quota, false),
        Kind::PRIORITY_CLASS => (policy::priority_class, true),
        Kind::POD_DISRUPTION_BUDGET => (policy::disruption_budget, true),
        Kind::ROLE | Kind::CLUSTER_ROLE => (rbac::role, false),
        Kind::ROLE_BINDING | Kind::CLUSTER_ROLE_BINDING => (rbac::binding, false),
        Kind::SERVICE => (network::service, true),
        Kind::ENDPOINTS => (network::endpoints, true),
        Kind::INGRESS => (network::ingress, true),
        Kind::NETWORK_POLICY => (network::policy, false),
        Kind::PERSISTENT_VOLUME => (storage::volume, true),
        Kind::PERSISTENT_VOLUME_CLAIM => (storage::claim, true),
        Kind::STORAGE_CLASS => (storage::class, true),
        _ => (generic::object, true),
    };
    let (mut page, mut subject) = (Page::default(), Subject { kind, object, server, now });
    write(&mut page, &mut subject);
    if has_events && show_events {
        page.events(&subject.events(), now);
    }
    page.finish()
}

/// As `kubectl rollout history --revision` shows it.
pub fn pod_template(template: &Value) -> String {
    let mut page = Page::default();
    pod::template(&mut page, template);
    page.unaligned()
}
