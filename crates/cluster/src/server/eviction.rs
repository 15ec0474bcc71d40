//! A deletion that respects disruption budgets, as `kubectl drain` asks for.

use api::{Key, Kind, Object, Reason, Request, Response, Selector, Status};
use manifest::{Value, object};

use crate::Cluster;
use crate::controllers::status::{condition, set_condition};

pub(super) fn evict(cluster: &mut Cluster, request: &Request) -> Result<Response, Status> {
    let key = request.key();
    let pod = cluster.existing(&key)?;
    let charged = budget_to_charge(cluster, &pod)?;
    if !request.dry_run {
        if let Some(budget) = charged {
            cluster.modify(&budget, &mut |budget| {
                budget.set("status.disruptionsAllowed", budget["status"]["disruptionsAllowed"].int() - 1);
            });
        }
        // Unlike the scheduler's, this condition has no `observedGeneration`.
        let mut evicted =
            condition("DisruptionTarget", "True", "EvictionByEvictionAPI", "Eviction API: evicting", cluster.now());
        evicted["lastProbeTime"] = Value::Null;
        cluster.modify(&key, &mut |pod| set_condition(pod, evicted.clone()));
        cluster.delete(&key, request.grace_seconds.or(request.body["deleteOptions"]["gracePeriodSeconds"].as_int()));
    }
    Ok(object! { "apiVersion": "v1", "kind": "Status", "metadata": object! {}, "status": "Success", "code": 201 }
        .into())
}

fn budget_to_charge(cluster: &Cluster, pod: &Value) -> Result<Option<Key>, Status> {
    if pod.is_terminating() || pod["status"]["phase"] != "Running" {
        return Ok(None);
    }
    let mut budgets = cluster.store.entries(Kind::POD_DISRUPTION_BUDGET, pod.namespace());
    let covers =
        |(_, budget): &(&Key, &Value)| Selector::from_label_selector(&budget["spec"]["selector"]).matches(pod.labels());
    let Some((key, budget)) = budgets.find(covers) else { return Ok(None) };
    if budgets.any(|other| covers(&other)) {
        let message =
            "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.";
        return Err(Status::new(Reason::Unknown, message));
    }
    let [healthy, desired, allowed] =
        ["currentHealthy", "desiredHealthy", "disruptionsAllowed"].map(|field| budget["status"][field].int());
    // A pod that is not ready serves nobody, so it costs nothing while the others keep the budget.
    let spare = budget["spec"]["unhealthyPodEvictionPolicy"] == "AlwaysAllow" || (healthy >= desired && desired > 0);
    match () {
        _ if spare && !pod.has_condition("Ready") => Ok(None),
        _ if allowed > 0 => Ok(Some(key.clone())),
        _ => Err(Status::new(
            Reason::TooManyRequests,
            "Cannot evict pod as it would violate the pod's disruption budget.",
        )),
    }
}
