//! A ClusterRole with an `aggregationRule` holds the rules of the roles that it selects.

use api::{Key, Kind, Object, Selector};
use manifest::Value;

use crate::{Change, Cluster, Task};

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    if change.key.kind == Kind::CLUSTER_ROLE {
        cluster.enqueue(Task::Roles);
    }
}

pub(crate) fn gather(cluster: &mut Cluster) {
    let roles: Vec<Value> = cluster.store.list(Kind::CLUSTER_ROLE, "").cloned().collect();
    for role in roles.iter().filter(|role| role["aggregationRule"].is_set()) {
        let mut rules: Vec<Value> = Vec::new();
        for selector in
            role["aggregationRule"]["clusterRoleSelectors"].items().iter().map(Selector::from_label_selector)
        {
            let selected = roles.iter().filter(|other| other.name() != role.name() && selector.matches(other.labels()));
            for rule in selected.flat_map(|other| other["rules"].items()) {
                if !rules.contains(rule) {
                    rules.push(rule.clone());
                }
            }
        }
        let known = role["rules"].items();
        if known == rules {
            continue;
        }
        // Roles that select each other would otherwise trade the order of their rules for ever.
        if known.len() != rules.len() || rules.iter().any(|rule| !known.contains(rule)) {
            cluster.modify(&Key::of(Kind::CLUSTER_ROLE, role), &mut |role| role["rules"] = rules.clone().into());
        }
    }
}
