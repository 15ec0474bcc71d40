//! What the server fills in when it reads an object.

mod image;
mod pod;
mod table;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::{Value, list, object};

use crate::Kind;
pub use pod::copy_limits_to_requests;
use table::{fill, round_up};

const RBAC_GROUP: &str = "rbac.authorization.k8s.io";

/// The defaults that depend on nothing else in the object, in the notation of [`table::fill`].
fn constants(kind: Kind) -> &'static str {
    match kind {
        Kind::POD => "spec.enableServiceLinks=true",
        Kind::DEPLOYMENT => {
            "spec.replicas=1 spec.strategy.type=RollingUpdate spec.revisionHistoryLimit=10 spec.progressDeadlineSeconds=600"
        }
        Kind::REPLICA_SET | Kind::REPLICATION_CONTROLLER => "spec.replicas=1",
        Kind::DAEMON_SET => "spec.updateStrategy.type=RollingUpdate spec.revisionHistoryLimit=10",
        Kind::STATEFUL_SET => {
            "spec.replicas=1 spec.podManagementPolicy=OrderedReady spec.revisionHistoryLimit=10 \
             spec.persistentVolumeClaimRetentionPolicy.whenDeleted=Retain \
             spec.persistentVolumeClaimRetentionPolicy.whenScaled=Retain"
        }
        Kind::JOB => "spec.parallelism=1 spec.completionMode=NonIndexed spec.suspend=false spec.manualSelector=false",
        Kind::CRON_JOB => {
            "spec.concurrencyPolicy=Allow spec.suspend=false spec.successfulJobsHistoryLimit=3 spec.failedJobsHistoryLimit=1"
        }
        Kind::SERVICE => "spec.sessionAffinity=None spec.type=ClusterIP spec.ports[].protocol=TCP",
        Kind::ENDPOINTS => "subsets[].ports[].protocol=TCP",
        Kind::ENDPOINT_SLICE => "ports[].name= ports[].protocol=TCP",
        Kind::NETWORK_POLICY => "spec.ingress[].ports[].protocol=TCP spec.egress[].ports[].protocol=TCP",
        Kind::INGRESS_CLASS => "spec.parameters?.scope=Cluster",
        Kind::SECRET => "type=Opaque",
        Kind::NAMESPACE => "status.phase=Active",
        Kind::PERSISTENT_VOLUME => {
            "spec.persistentVolumeReclaimPolicy=Retain spec.volumeMode=Filesystem status.phase=Pending"
        }
        Kind::STORAGE_CLASS => "reclaimPolicy=Delete volumeBindingMode=Immediate",
        Kind::CSI_DRIVER => {
            "spec.attachRequired=true spec.podInfoOnMount=false spec.storageCapacity=false spec.requiresRepublish=false \
             spec.seLinuxMount=false spec.fsGroupPolicy=ReadWriteOnceWithFSType"
        }
        Kind::PRIORITY_CLASS => "preemptionPolicy=PreemptLowerPriority",

        Kind::HORIZONTAL_POD_AUTOSCALER => {
            "spec.minReplicas=1 spec.behavior?.scaleUp.stabilizationWindowSeconds=0 \
             spec.behavior?.scaleUp.selectPolicy=Max spec.behavior?.scaleDown.selectPolicy=Max"
        }
        Kind::CUSTOM_RESOURCE_DEFINITION => {
            "spec.conversion.strategy=None spec.conversion.webhook?.clientConfig?.service?.port=443"
        }
        Kind::API_SERVICE => "spec.service?.port=443",
        Kind::MUTATING_WEBHOOK_CONFIGURATION | Kind::VALIDATING_WEBHOOK_CONFIGURATION => {
            "webhooks[].failurePolicy=Fail webhooks[].matchPolicy=Equivalent webhooks[].namespaceSelector={} \
             webhooks[].objectSelector={} webhooks[].timeoutSeconds=10 webhooks[].rules[].scope=* \
             webhooks[].clientConfig.service?.port=443"
        }
        Kind::VALIDATING_ADMISSION_POLICY => {
            "spec.failurePolicy=Fail spec.matchConstraints?.matchPolicy=Equivalent \
             spec.matchConstraints?.namespaceSelector={} spec.matchConstraints?.objectSelector={} \
             spec.matchConstraints?.resourceRules[].scope=*"
        }
        Kind::VALIDATING_ADMISSION_POLICY_BINDING => {
            "spec.matchResources?.matchPolicy=Equivalent spec.matchResources?.namespaceSelector={} \
             spec.matchResources?.objectSelector={} spec.matchResources?.resourceRules[].scope=*"
        }
        _ => "",
    }
}

/// Fills in a decoded object. A Pod also needs [`copy_limits_to_requests`]. Applying it twice changes nothing more.
pub fn apply(kind: Kind, object: &mut Value) {
    if kind == Kind::JOB {
        job(object);
    }
    fill(object, constants(kind));
    if let Some(template) = kind.template_path().filter(|_| kind != Kind::POD).and_then(|path| object.at_mut(path)) {
        pod::template(template);
    }
    match kind {
        Kind::POD => pod::pod(object),
        Kind::DEPLOYMENT if object.at("spec.strategy.type") == "RollingUpdate" => {
            fill(object, "spec.strategy.rollingUpdate.maxUnavailable=25% spec.strategy.rollingUpdate.maxSurge=25%");
        }
        Kind::DAEMON_SET if object.at("spec.updateStrategy.type") == "RollingUpdate" => {
            fill(
                object,
                "spec.updateStrategy.rollingUpdate.maxUnavailable=1 spec.updateStrategy.rollingUpdate.maxSurge=0",
            );
        }
        // The server's own type cannot tell a missing bound from zero.
        Kind::DAEMON_SET => {
            fill(
                object,
                "spec.updateStrategy.rollingUpdate?.maxUnavailable=0 spec.updateStrategy.rollingUpdate?.maxSurge=0",
            );
        }
        Kind::CRON_JOB => table::visit(object, "spec?.jobTemplate?.spec?", &failure_policy),
        Kind::STATEFUL_SET => stateful_set(&mut object["spec"]),
        Kind::REPLICATION_CONTROLLER => {
            inherit_template_labels(object, "metadata.labels");
            inherit_template_labels(object, "spec.selector");
        }
        Kind::SERVICE => service(&mut object["spec"]),
        Kind::NETWORK_POLICY => {
            let egress = !object.at("spec.egress").is_empty();
            object.set_default("spec.policyTypes", if egress { list!["Ingress", "Egress"] } else { list!["Ingress"] });
        }
        Kind::SECRET => {
            for (key, text) in object.remove("stringData").entries() {
                object["data"][key.as_str()] = STANDARD.encode(text.str()).into();
            }
        }
        Kind::NAMESPACE if !object.at("metadata.name").is_empty() => {
            object["metadata"]["labels"]["kubernetes.io/metadata.name"] = object.at("metadata.name").clone();
        }
        Kind::NODE => node(object),
        Kind::LIMIT_RANGE => object.each_mut("spec.limits").iter_mut().for_each(limit_range_item),
        Kind::RESOURCE_QUOTA => round_up(object, "spec.hard"),
        Kind::PERSISTENT_VOLUME_CLAIM => claim(object),
        Kind::PERSISTENT_VOLUME => {
            round_up(object, "spec.capacity");
            fill(&mut object["spec"], pod::VOLUME_PLUGIN);
        }
        Kind::ROLE_BINDING | Kind::CLUSTER_ROLE_BINDING => binding(object),
        Kind::HORIZONTAL_POD_AUTOSCALER => autoscaler(object),
        Kind::CSI_DRIVER => object.set_default("spec.volumeLifecycleModes", list!["Persistent"]),
        Kind::MUTATING_WEBHOOK_CONFIGURATION => fill(object, "webhooks[].reinvocationPolicy=Never"),
        Kind::CUSTOM_RESOURCE_DEFINITION => {
            let name = object.at("spec.names.kind").text();
            if !name.is_empty() {
                object.set_default("spec.names.singular", name.to_ascii_lowercase());
                object.set_default("spec.names.listKind", format!("{name}List"));
            }
        }
        _ => {}
    }
}

fn inherit_template_labels(object: &mut Value, field: &str) {
    object.set_default(field, object.at("spec.template.metadata.labels").clone());
}

fn job(job: &mut Value) {
    inherit_template_labels(job, "metadata.labels");
    let spec = &mut job["spec"];
    if spec["parallelism"].is_null() {
        spec.set_default("completions", 1);
    }
    spec.set_default("backoffLimit", if spec["backoffLimitPerIndex"].is_set() { i32::MAX } else { 6 });
    let replacement = if spec["podFailurePolicy"].is_set() { "Failed" } else { "TerminatingOrFailed" };
    spec.set_default("podReplacementPolicy", replacement);
    failure_policy(spec);
}

fn failure_policy(job_spec: &mut Value) {
    table::visit(job_spec, "podFailurePolicy?.rules[].onPodConditions[].status", &|status| {
        if status.is_empty() {
            *status = "True".into();
        }
    });
}

fn stateful_set(spec: &mut Value) {
    if spec.at("updateStrategy.type").is_null() {
        fill(spec, "updateStrategy.type=RollingUpdate updateStrategy.rollingUpdate={}");
    }
    if spec.at("updateStrategy.type") == "RollingUpdate" {
        fill(spec, "updateStrategy.rollingUpdate?.partition=0");
    }
    for template in spec.each_mut("volumeClaimTemplates") {
        template.set("apiVersion", "v1");
        template.set("kind", "PersistentVolumeClaim");
        claim(template);
    }
}

fn claim(claim: &mut Value) {
    fill(claim, "status.phase=Pending");
    claim_spec(&mut claim["spec"]);
}

fn claim_spec(spec: &mut Value) {
    spec.set_default("volumeMode", "Filesystem");
    round_up(spec, "resources.requests resources.limits");
}

fn service(spec: &mut Value) {
    match spec["sessionAffinity"].str() {
        "None" => spec.set("sessionAffinityConfig", Value::Null),
        "ClientIP" => fill(spec, "sessionAffinityConfig.clientIP.timeoutSeconds=10800"),
        _ => {}
    }
    for port in spec.each_mut("ports") {
        if port["targetPort"].is_empty() || port["targetPort"].as_int() == Some(0) {
            port.set("targetPort", port["port"].int());
        }
    }
    if is_reachable_from_outside(spec) {
        spec.set_default("externalTrafficPolicy", "Cluster");
    }
    if spec["type"] != "ExternalName" {
        spec.set_default("internalTrafficPolicy", "Cluster");
    }
    if spec["type"] == "LoadBalancer" {
        spec.set_default("allocateLoadBalancerNodePorts", true);
    }
}

/// Whether a Service with this spec takes traffic from outside the cluster.
pub(crate) fn is_reachable_from_outside(spec: &Value) -> bool {
    matches!(spec["type"].str(), "NodePort" | "LoadBalancer")
        || spec["type"] == "ClusterIP" && !spec["externalIPs"].is_empty()
}

fn binding(binding: &mut Value) {
    if binding.at("roleRef.apiGroup").is_empty() {
        binding.set("roleRef.apiGroup", RBAC_GROUP);
    }
    for subject in binding.each_mut("subjects") {
        if matches!(subject["kind"].str(), "User" | "Group") {
            subject.set_default("apiGroup", RBAC_GROUP);
        }
    }
}

fn node(node: &mut Value) {
    round_up(node, "status.capacity status.allocatable");
    node.set_default("status.allocatable", node.at("status.capacity").clone());
    let (single, first) = (node.at("spec.podCIDR").clone(), node.at("spec.podCIDRs")[0].clone());
    if single.is_set() && single != first {
        node.set("spec.podCIDRs", list![single]);
    } else {
        node.set_default("spec.podCIDR", first);
    }
}

fn limit_range_item(item: &mut Value) {
    round_up(item, "max min default defaultRequest maxLimitRequestRatio");
    if item["type"] == "Container" {
        for (from, to) in [("max", "default"), ("default", "defaultRequest"), ("min", "defaultRequest")] {
            table::copy_missing(item, from, to);
        }
    }
}

fn autoscaler(autoscaler: &mut Value) {
    if autoscaler["apiVersion"] != "autoscaling/v2" {
        return;
    }
    let spec = &mut autoscaler["spec"];
    spec.set_default("metrics", list![cpu_utilization_metric(80)]);
    if let Some(behavior) = spec.get_mut("behavior") {
        let policy = |unit: &str, value: i32| object! {"type": unit, "value": value, "periodSeconds": 15};
        behavior.set_default("scaleUp.policies", list![policy("Pods", 4), policy("Percent", 100)]);
        behavior.set_default("scaleDown.policies", list![policy("Percent", 100)]);
    }
}

pub(crate) fn cpu_utilization_metric(percent: i64) -> Value {
    let target = object! {"type": "Utilization", "averageUtilization": percent};
    object! {"type": "Resource", "resource": object! {"name": "cpu", "target": target}}
}
