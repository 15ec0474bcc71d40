//! One metric's proposal: ⌈pods × value ÷ target⌉, held back where pods have no measurement.

use api::resources::{Role, containers};
use api::{Kind, Object, Quantity};
use manifest::{Value, object};

use crate::controllers::{Blindness, MetricReading, adoption};
use crate::{Cluster, kubelet, machines};

const TOLERANCE: f64 = 0.1;

/// The target's pods, each with its `PodMetrics` or null. `None` without a metrics server.
pub struct Sample(Option<Vec<(Value, Value)>>);

/// In Kubernetes' words, with the fact behind them.
pub struct Failure {
    pub reason: String,
    pub context: String,
    pub message: String,
    pub blindness: Blindness,
}

/// Sums over some pods, in thousandths.
#[derive(Clone, Copy, Default)]
struct Totals {
    pods: i64,
    usage: f64,
    /// What a value is relative to: a hundredth of the requests, or the number of pods.
    base: f64,
}

impl Totals {
    fn add(&mut self, usage: f64, base: f64) {
        *self = Self { pods: self.pods + 1, usage: self.usage + usage, base: self.base + base };
    }

    fn value(self) -> i64 {
        // The nudge keeps a whole result from being cut to the number below.
        (self.usage / self.base + 1e-9) as i64
    }
}

fn source(spec: &Value) -> (&'static str, &Value) {
    let fields = ["resource", "containerResource", "pods", "object", "external"];
    fields.into_iter().find_map(|field| Some((field, spec.get(field)?))).unwrap_or(("resource", spec))
}

pub fn describe(spec: &Value) -> String {
    let (field, source) = source(spec);
    let scope = if field == "resource" { "resource" } else { "container resource" };
    let measure = if source["target"]["averageValue"].is_set() { "" } else { " utilization (percentage of request)" };
    format!("{} {scope}{measure}", source["name"].str())
}

impl Sample {
    pub fn take(cluster: &Cluster, kind: Kind, target: &Value) -> Self {
        if !machines::metrics_served(cluster) {
            return Self(None);
        }
        let (selector, metrics) = (adoption::selector(kind, target), kubelet::metrics(cluster, Kind::POD_METRICS));
        let metrics_of = |pod: &Value| {
            let found = metrics.binary_search_by_key(&(pod.namespace(), pod.name()), |it| (it.namespace(), it.name()));
            found.map(|at| metrics[at].clone()).unwrap_or_default()
        };
        let counts = |pod: &&Value| selector.matches(pod.labels()) && !pod.is_terminating() && !pod.is_finished();
        let pods = cluster
            .store
            .list(Kind::POD, target.namespace())
            .filter(counts)
            .map(|pod| (pod.clone(), metrics_of(pod)))
            .collect();
        Self(Some(pods))
    }

    /// The reading, and the entry for `status.currentMetrics`.
    pub fn read(&self, spec: &Value, current: i64) -> Result<(MetricReading, Value), Box<Failure>> {
        let (field, source) = source(spec);
        let (metric_type, resource) = (spec["type"].text(), source["name"].str());
        let failure = |context, message, blindness| {
            Box::new(Failure { reason: format!("FailedGet{metric_type}Metric"), context, message, blindness })
        };
        if resource.is_empty() {
            let name = source["metric"]["name"].str();
            let message = format!(
                "unable to get metric {name}: unable to fetch metrics from custom metrics API: no custom metrics API (custom.metrics.k8s.io) registered"
            );
            return Err(failure(
                format!("failed to get {field} metric value"),
                message,
                Blindness::NoAdapter { metric_type: metric_type.clone() },
            ));
        }
        let is_relative = source["target"]["averageValue"].is_null();
        let reading = self.measure(source, is_relative, current).map_err(|blindness| {
            let (scope, measure) = (
                if field == "resource" { "resource" } else { "container" },
                if is_relative { "utilization" } else { "usage" },
            );
            let message = format!("failed to get {resource} {measure}: {}", wording(&blindness, resource));
            failure(format!("failed to get {resource} {scope} metric value"), message, blindness)
        })?;
        let average = Quantity::from_millis(reading.usage.millis() / reading.pods);
        let values = object! { "averageValue": average, "averageUtilization": is_relative.then_some(reading.value) };
        Ok((
            reading,
            object! { "type": &metric_type, field: object! { "name": resource, "container": &source["container"], "current": values } },
        ))
    }

    fn measure(&self, source: &Value, is_relative: bool, current: i64) -> Result<MetricReading, Blindness> {
        let pods = self.0.as_ref().ok_or(Blindness::NoMetricsServer)?;
        let (resource, only) = (source["name"].str(), source["container"].str());
        let [mut measured, mut unready, mut missing] = [Totals::default(); 3];
        if pods.iter().all(|(_, metrics)| metrics.is_null()) {
            return Err(Blindness::NoMeasurements);
        }
        for (pod, metrics) in pods {
            let base = if is_relative { request(pod, resource, only)?.millis() as f64 / 100.0 } else { 1.0 };
            let counted = metrics["containers"].items().iter().filter(|it| ["", it["name"].str()].contains(&only));
            match counted.map(|it| Quantity::of(&it["usage"][resource]).millis() as f64).reduce(|a, b| a + b) {
                _ if pod["status"]["phase"] == "Pending" => unready.add(0.0, base),
                None => missing.add(0.0, base),
                Some(_) if resource == "cpu" && !pod.has_condition("Ready") => unready.add(0.0, base),
                Some(usage) => measured.add(usage, base),
            }
        }
        if measured.base == 0.0 {
            return Err(Blindness::NoMeasurements);
        }
        let target = if is_relative {
            source["target"]["averageUtilization"].int()
        } else {
            Quantity::of(&source["target"]["averageValue"]).millis()
        };
        let fallback = if is_relative { target.max(100) } else { target };
        let is_close = |ratio: f64| (1.0 - TOLERANCE..=1.0 + TOLERANCE).contains(&ratio);
        let ratio = measured.value() as f64 / target as f64;

        // Pods without a measurement are assumed to argue against the change: idle for a rise, busy for a fall.
        let mut assumed = Totals { pods: measured.pods + missing.pods, base: measured.base + missing.base, ..measured };
        if ratio > 1.0 {
            assumed = Totals { pods: assumed.pods + unready.pods, base: assumed.base + unready.base, ..assumed };
        } else {
            assumed.usage += missing.base * fallback as f64;
        }
        let damped = assumed.value() as f64 / target as f64;
        let count = ((damped * assumed.pods as f64).ceil() as i64).min(i32::MAX.into());
        let is_reversed =
            assumed.pods > measured.pods && ((ratio > 1.0) != (damped > 1.0) || (damped > 1.0) != (count > current));
        let amount = |millis: f64| match resource {
            "cpu" => Quantity::from_millis(millis.round() as i64),
            _ => Quantity::from_bytes((millis / 1000.0).round() as i64),
        };
        Ok(MetricReading {
            resource: resource.into(),
            pods: measured.pods,
            usage: amount(measured.usage),
            requests: is_relative.then(|| amount(measured.base * 100.0)),
            value: measured.value(),
            target,
            within_tolerance: is_close(ratio),
            proposed: if is_close(damped) || is_reversed { current } else { count },
        })
    }
}

/// Of the pod as a whole, or `only` of one container.
fn request(pod: &Value, resource: &str, only: &str) -> Result<Quantity, Blindness> {
    if let Some(request) = Quantity::read(&pod["spec"]["resources"]["requests"][resource]).filter(|_| only.is_empty()) {
        return Ok(request);
    }
    containers(pod).filter(|it| it.role != Role::Init && ["", it.name()].contains(&only)).try_fold(
        Quantity::ZERO,
        |sum, container| {
            let missing = || Blindness::MissingRequest {
                resource: resource.into(),
                container: container.name().into(),
                pod: pod.name().into(),
            };
            Ok(sum + Quantity::read(&container.spec["resources"]["requests"][resource]).ok_or_else(missing)?)
        },
    )
}

fn wording(blindness: &Blindness, resource: &str) -> String {
    let why = match blindness {
        Blindness::MissingRequest { container, pod, .. } => {
            return format!("missing request for {resource} in container {container} of Pod {pod}");
        }
        Blindness::NoMetricsServer => {
            "unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)"
        }
        _ => "no metrics returned from resource metrics API",
    };
    format!("unable to get metrics for resource {resource}: {why}")
}
