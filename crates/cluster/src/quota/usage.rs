//! What an object takes from a quota, under every name that a quota can use for it.

use api::resources::{ResourceList, Side, Sum, is_extended};
use api::{Kind, Object, Quantity};
use manifest::Value;

const COMPUTE: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
const CLASS_INFIX: &str = ".storageclass.storage.k8s.io/";

/// Kinds that are also counted under their plain plural, without `count/`.
const PLAINLY_COUNTED: [Kind; 7] = [
    Kind::POD,
    Kind::SERVICE,
    Kind::PERSISTENT_VOLUME_CLAIM,
    Kind::CONFIG_MAP,
    Kind::SECRET,
    Kind::RESOURCE_QUOTA,
    Kind::REPLICATION_CONTROLLER,
];

/// Whether objects of this kind can add to the quota's resource of that name.
pub(super) fn is_counted_from(kind: Kind, name: &str) -> bool {
    if let Some(counted) = name.strip_prefix("count/") {
        return kind.is_namespaced()
            && kind != Kind::EVENT
            && counted.starts_with(kind.plural())
            && counted == kind.group_resource();
    }
    if name == kind.plural() {
        return PLAINLY_COUNTED.contains(&kind);
    }
    match (kind, name.strip_prefix("limits.")) {
        (Kind::POD, Some(limited)) => COMPUTE.contains(&limited),
        (Kind::POD, None) => {
            let requested = name.strip_prefix("requests.");
            let resource = requested.unwrap_or(name);
            COMPUTE.contains(&resource) || resource.starts_with("hugepages-") || requested.is_some_and(is_extended)
        }
        (Kind::SERVICE, _) => matches!(name, "services.nodeports" | "services.loadbalancers"),
        (Kind::PERSISTENT_VOLUME_CLAIM, _) => {
            matches!(name.rsplit(CLASS_INFIX).next(), Some("requests.storage" | "persistentvolumeclaims"))
        }
        _ => false,
    }
}

pub fn usage(kind: Kind, object: &Value) -> ResourceList {
    usage_as_sent(kind, object, &Value::Null)
}

/// [`usage`], with the formats of [`Sum::as_sent`].
pub(super) fn usage_as_sent(kind: Kind, object: &Value, sent: &Value) -> ResourceList {
    let total = |side| Sum::held_as_sent(object, sent, side).total;
    let one = Quantity::from_units(1);
    // A finished pod is still an object, and no longer a pod that needs room.
    let is_live = !(kind == Kind::POD && object.is_finished());
    let mut used = match kind {
        Kind::POD if is_live => compute(&total(Side::Requests), &total(Side::Limits)),
        Kind::SERVICE => service(&object["spec"]),
        Kind::PERSISTENT_VOLUME_CLAIM => claim(object),
        _ => ResourceList::default(),
    };
    used.set(&format!("count/{}", kind.group_resource()), one);
    if is_live && PLAINLY_COUNTED.contains(&kind) {
        used.set(kind.plural(), one);
    }
    used
}

pub(super) fn compute(requests: &ResourceList, limits: &ResourceList) -> ResourceList {
    let mut used = ResourceList::default();
    for (prefix, amounts) in [("", requests), ("requests.", requests), ("limits.", limits)] {
        for (resource, amount) in amounts.entries() {
            used.set(&[prefix, resource].concat(), *amount);
        }
    }
    used.retain(&|name, _| is_counted_from(Kind::POD, name));
    used
}

fn service(spec: &Value) -> ResourceList {
    let balanced = spec["type"] == "LoadBalancer";
    let automatic =
        spec["type"] == "NodePort" || (balanced && spec["allocateLoadBalancerNodePorts"].as_bool() != Some(false));
    let node_ports = spec["ports"].items().iter().filter(|port| automatic || port["nodePort"].is_set()).count();
    let mut used = ResourceList::default();
    used.set("services.loadbalancers", Quantity::from_units(balanced.into()));
    used.set("services.nodeports", Quantity::from_units(node_ports as i64));
    used
}

fn claim(claim: &Value) -> ResourceList {
    let size = Quantity::of(claim.at("spec.resources.requests.storage")).round_up_to_units();
    let mut used = ResourceList::default();
    used.set("requests.storage", size);
    let class = claim["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"]
        .as_str()
        .unwrap_or(claim["spec"]["storageClassName"].str());
    if !class.is_empty() {
        used.set(&[class, CLASS_INFIX, "requests.storage"].concat(), size);
        used.set(&[class, CLASS_INFIX, "persistentvolumeclaims"].concat(), Quantity::from_units(1));
    }
    used
}
