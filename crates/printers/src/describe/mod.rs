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
mod subject;
mod volume;
mod workload;

use api::time::Time;
use api::{Kind, Server};
use manifest::Value;
use page::Page;
pub use subject::Relatives;
use subject::{Link, Subject};

pub fn describe(
    kind: Kind,
    object: &Value,
    server: &mut dyn Server,
    relatives: &mut Relatives,
    now: Time,
    show_events: bool,
) -> String {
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
    let (mut page, mut subject) = (Page::default(), Subject { kind, object, server, relatives, now });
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
