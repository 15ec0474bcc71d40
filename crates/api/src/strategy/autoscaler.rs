//! HorizontalPodAutoscalers are stored as autoscaling/v2. The older version has room for one CPU target only.

use manifest::{Value, list, object};

use crate::defaults::cpu_utilization_metric;

/// Converts a decoded autoscaling/v1 object. Anything else is left alone.
pub fn autoscaler_from_v1(autoscaler: &mut Value) {
    if autoscaler["apiVersion"] != "autoscaling/v1" {
        return;
    }
    autoscaler.set("apiVersion", "autoscaling/v2");
    let target = autoscaler["spec"].remove("targetCPUUtilizationPercentage");
    autoscaler.set("spec.metrics", target.as_int().map(|percent| list![cpu_utilization_metric(percent)]));
    autoscaler["status"].remove("currentCPUUtilizationPercentage");
}

/// The stored object as autoscaling/v1 shows it, without the annotations that carry the newer fields.
pub fn autoscaler_to_v1(stored: &Value) -> Value {
    let cpu = |metrics: &Value, field: &str| {
        let metric = metrics.items().iter().find(|metric| metric.at("resource.name") == "cpu");
        metric.map(|metric| metric["resource"][field]["averageUtilization"].clone())
    };
    let (spec, status) = (&stored["spec"], &stored["status"]);
    object! {
        "apiVersion": "autoscaling/v1",
        "kind": &stored["kind"],
        "metadata": &stored["metadata"],
        "spec": object! {
            "scaleTargetRef": &spec["scaleTargetRef"],
            "minReplicas": &spec["minReplicas"],
            "maxReplicas": &spec["maxReplicas"],
            "targetCPUUtilizationPercentage": cpu(&spec["metrics"], "target"),
        },
        "status": object! {
            "currentReplicas": status["currentReplicas"].int(),
            "desiredReplicas": status["desiredReplicas"].int(),
            "lastScaleTime": &status["lastScaleTime"],
            "currentCPUUtilizationPercentage": cpu(&status["currentMetrics"], "current"),
        },
    }
}
