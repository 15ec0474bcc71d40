//! What the books should say, from the stored objects alone. It shares no arithmetic with the simulator.

use api::Kind;
use manifest::Value;
use podlab_cluster::Cluster;

pub const RESOURCES: [&str; 2] = ["cpu", "memory"];

/// An amount in thousandths, in the spellings that these histories lead to.
pub fn millis(amount: &Value) -> Option<i128> {
    let text = amount.as_str()?;
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let factor = match unit {
        "m" => 1,
        "" => 1000,
        "k" => 1_000_000,
        "Mi" => 1000 << 20,
        "Gi" => 1000 << 30,
        "Ti" => 1000 << 40,
        _ => panic!("{text} has an unexpected unit"),
    };
    Some(number.parse::<i128>().unwrap() * factor)
}

fn is_live(pod: &Value) -> bool {
    !matches!(pod["status"]["phase"].str(), "Succeeded" | "Failed")
}

pub fn pods_on<'a>(node: &str, objects: impl Iterator<Item = &'a Value>) -> Vec<&'a Value> {
    objects.filter(|pod| pod["spec"]["nodeName"] == node && is_live(pod)).collect()
}

pub fn allocatable(node: &Value, resource: &str) -> i128 {
    millis(&node["status"]["allocatable"][resource]).unwrap()
}

/// Plays the pod's start-up, and gives the most that runs at once. `of` gets a container's spec and its status.
fn effective(pod: &Value, side: &str, resource: &str, of: &dyn Fn(&Value, &Value) -> Option<i128>) -> i128 {
    let (spec, mut running, mut most) = (&pod["spec"], 0, 0);
    for (field, statuses) in [("initContainers", "initContainerStatuses"), ("containers", "containerStatuses")] {
        for container in spec[field].items() {
            let stays = field == "containers" || container["restartPolicy"] == "Always";
            let status =
                if stays { pod["status"][statuses].find("name", container["name"].str()) } else { &Value::Null };
            let amount = of(container, status).unwrap();
            most = most.max(running + amount);
            running += if stays { amount } else { 0 };
        }
    }
    millis(&spec["resources"][side][resource]).unwrap_or(most) + millis(&spec["overhead"][resource]).unwrap_or(0)
}

/// What scheduler and quota count. During a resize that is the larger amount, unless the new one can never fit.
pub fn held(pod: &Value, side: &str, resource: &str) -> i128 {
    let is_hopeless = pod["status"]["conditions"].find("type", "PodResizePending")["reason"] == "Infeasible";
    effective(pod, side, resource, &|container, status| {
        let actual = millis(&status["resources"][side][resource]);
        let wanted = millis(&container["resources"][side][resource]).filter(|_| !is_hopeless || actual.is_none());
        let granted =
            millis(&status["allocatedResources"][resource]).filter(|_| side == "requests" && actual.is_some());
        wanted.max(actual).max(granted)
    })
}

/// What the kubelet has granted, at the least: a container that waits both to start and for a resize does not show it.
pub fn allocated(pod: &Value, resource: &str) -> i128 {
    let is_waiting = pod["status"]["conditions"].find("type", "PodResizePending").is_set();
    effective(pod, "requests", resource, &|container, status| {
        let wanted = if is_waiting { Some(0) } else { millis(&container["resources"]["requests"][resource]) };
        millis(&status["allocatedResources"][resource]).or(wanted)
    })
}

/// `name` is a quota's word for a resource.
pub fn quota_share(pod: &Value, name: &str) -> i128 {
    match name.split_once('.') {
        _ if name == "count/pods" => 1000,
        _ if !is_live(pod) => 0,
        Some((side, resource)) => held(pod, side, resource),
        None => 1000,
    }
}

/// The quota `all` counts every pod, and any other those of the PriorityClass that it is named after.
pub fn quota_use(cluster: &Cluster, quota: &str, name: &str) -> i128 {
    let pods = cluster.store.list(Kind::POD, "default");
    pods.filter(|pod| quota == "all" || pod["spec"]["priorityClassName"] == quota)
        .map(|pod| quota_share(pod, name))
        .sum()
}
