//! A PodDisruptionBudget's status, which evictions and preemption go by.

use api::time::{self, MINUTE};
use api::{Key, Kind, Object};
use manifest::{Map, Value, object};

use super::Fact;
use super::client::{self, normal, record, save, warning};
use super::status::{self, Round, scaled, truth};
use crate::Cluster;

/// An evicted pod counts as disrupted until it starts to terminate, or for this long.
const DELETION_TIMEOUT: i64 = 2 * MINUTE;

pub fn sync(cluster: &mut Cluster, key: &Key, budget: &Value) {
    let pods = cluster.controllers.selections.pods(&cluster.store, key);
    if pods.is_empty() {
        normal(cluster, budget, "NoPods", "No matching pods found");
    }
    let (spec, now) = (&budget["spec"], cluster.now());
    let mut updated = budget.clone();
    let expected = match spec["minAvailable"].as_int() {
        Some(_) => Ok(pods.iter().map(|_| 1).sum()),
        None if spec["minAvailable"].is_null() && spec["maxUnavailable"].is_null() => Ok(0),
        None => scale_of_owners(cluster, budget, &pods),
    };
    let expected = match expected {
        Ok(expected) => expected,
        Err(why) => {
            warning(
                cluster,
                budget,
                "CalculateExpectedPodCountFailed",
                format!("Failed to calculate the number of expected pods: {why}"),
            );
            updated.set("status.disruptionsAllowed", 0);
            set_allowed(&mut updated, false, "SyncFailed", &why, now);
            return save(cluster, key.kind, updated);
        }
    };
    let needed = match spec.get("maxUnavailable") {
        Some(most) => (expected - scaled(most, expected, Round::Up)).max(0),
        None => scaled(&spec["minAvailable"], expected, Round::Up),
    };
    let (mut healthy, mut disrupted) = (0, Map::new());
    for pod in pods.iter().filter(|pod| !pod.is_terminating()) {
        let evicted = &budget["status"]["disruptedPods"][pod.name()];
        match time::parse(evicted.str()).map(|since| since + DELETION_TIMEOUT).filter(|until| *until > now) {
            Some(until) => {
                disrupted.insert(pod.name(), evicted);
                client::wake_at(cluster, key, Some(until));
            }
            None => healthy += i64::from(pod.has_condition("Ready")),
        }
    }
    let allowed = if expected > 0 { (healthy - needed).max(0) } else { 0 };
    updated["status"] = object! {
        "currentHealthy": healthy, "desiredHealthy": needed, "expectedPods": expected, "disruptionsAllowed": allowed,
        "disruptedPods": status::nonempty(disrupted.into()), "observedGeneration": budget.generation(),
        "conditions": &budget["status"]["conditions"],
    };
    set_allowed(&mut updated, allowed > 0, if allowed > 0 { "SufficientPods" } else { "InsufficientPods" }, "", now);
    save(cluster, key.kind, updated);
    record(cluster, key, Fact::Budget { expected, healthy, needed, allowed });
}

fn set_allowed(budget: &mut Value, allowed: bool, reason: &str, message: &str, now: time::Time) {
    let mut condition = status::condition("DisruptionAllowed", truth(allowed), reason, message, now);
    condition.set("observedGeneration", budget.at("status.observedGeneration"));
    status::set_condition(budget, condition);
}

/// The replicas that the pods' workloads want. The error is Kubernetes'.
fn scale_of_owners(cluster: &mut Cluster, budget: &Value, pods: &[Value]) -> Result<i64, String> {
    let mut workloads: Vec<&Value> = Vec::new();
    for pod in pods.iter().filter(|pod| pod.controller().is_set()) {
        let owner = cluster
            .store
            .controller_of(pod)
            .ok_or_else(|| format!("found no controllers for pod {}", api::quote(pod.name())))?;
        let workload = cluster.store.controller_of(owner).filter(|it| it["kind"] == "Deployment").unwrap_or(owner);
        if workload["spec"]["replicas"].is_null() {
            let resource = workload.kind().map(Kind::group_resource).unwrap_or_default();
            return Err(format!("{resource} does not implement the scale subresource"));
        }
        if !workloads.iter().any(|known| known.uid() == workload.uid()) {
            workloads.push(workload);
        }
    }
    let scale = workloads.iter().map(|workload| workload["spec"]["replicas"].int()).sum();
    if pods.iter().any(|pod| pod.controller().is_null()) {
        let message = format!(
            "Pods selected by this PodDisruptionBudget (selector: {}) were found to be unmanaged. As a result, the status of the PDB \
             cannot be calculated correctly, which may result in undefined behavior. To account for these pods please set \
             \".spec.minAvailable\" field of the PDB to an integer value.",
            go_syntax(&budget["spec"]["selector"])
        );
        warning(cluster, budget, "UnmanagedPods", message);
    }
    Ok(scale)
}

fn go_syntax(selector: &Value) -> String {
    let labels: String =
        selector["matchLabels"].entries().iter().map(|(key, value)| format!("{key}: {},", value.str())).collect();
    let requirement = |it: &Value| {
        let values = it["values"].strs().collect::<Vec<_>>().join(" ");
        format!(
            "LabelSelectorRequirement{{Key:{},Operator:{},Values:[{values}],}},",
            it["key"].str(),
            it["operator"].str()
        )
    };
    let expressions: String = selector["matchExpressions"].items().iter().map(requirement).collect();
    format!(
        "&LabelSelector{{MatchLabels:map[string]string{{{labels}}},MatchExpressions:[]LabelSelectorRequirement{{{expressions}}},}}"
    )
}
