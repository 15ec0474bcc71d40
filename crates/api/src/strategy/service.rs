//! Changing a Service's type.

use manifest::Value;

use crate::defaults::is_reachable_from_outside;

/// Clears what only the old type needed, unless the update itself changes it.
pub(super) fn drop_fields_of_old_type(new: &mut Value, old: &Value) {
    let needs = |spec: &Value| {
        let balanced = spec["type"] == "LoadBalancer";
        [
            ("clusterIP clusterIPs ipFamilies ipFamilyPolicy internalTrafficPolicy", spec["type"] != "ExternalName"),
            ("healthCheckNodePort", balanced && spec["externalTrafficPolicy"] == "Local"),
            ("allocateLoadBalancerNodePorts loadBalancerClass", balanced),
            ("externalTrafficPolicy", is_reachable_from_outside(spec)),
        ]
    };
    for ((fields, before), (_, after)) in needs(old).into_iter().zip(needs(new)) {
        for field in fields.split(' ') {
            if before && !after && new[field] == old[field] {
                new.remove(field);
            }
        }
    }
    let has_node_ports = |spec: &Value| matches!(spec["type"].str(), "NodePort" | "LoadBalancer");
    let is_old =
        |number: &Value| number.is_null() || old["ports"].items().iter().any(|port| port["nodePort"] == *number);
    if has_node_ports(old) && !has_node_ports(new) && new["ports"].items().iter().all(|port| is_old(&port["nodePort"]))
    {
        new.each_mut("ports").iter_mut().for_each(|port| port.set("nodePort", Value::Null));
    }
}
