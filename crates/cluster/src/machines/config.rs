//! The kubelet's configuration file and flags.

use std::rc::Rc;

use api::Quantity;
use api::resources::ResourceList;
use api::time::{self, MINUTE};
use manifest::{Text, Value, object};
use shell::FileSystem;

use super::{ignored, unit};
use crate::kubelet::option;

pub const DEFAULT_THRESHOLD: i64 = 100 << 20;

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub static_pod_path: Option<Text>,
    /// Bytes of available memory below which pods are evicted.
    pub eviction_threshold: i64,
    /// How long the node goes on reporting pressure.
    pub pressure_period: i64,
    /// The capacity, less what is reserved and the threshold.
    pub allocatable: Value,
    /// What is stated and not simulated.
    pub ignored: Rc<[String]>,
}

/// The error is the kubelet's.
pub fn read(disk: &FileSystem, argv: &[String], capacity: &Value) -> Result<Settings, String> {
    let config = option(argv, &["--config"]).map(|path| read_file(disk, path)).transpose()?.unwrap_or_default();
    if let Some(path) = option(argv, &["--kubeconfig"]).filter(|path| disk.read(path).is_none()) {
        return Err(format!("failed to run Kubelet: invalid kubeconfig: stat {path}: no such file or directory"));
    }
    let invalid = |error: String| format!("failed to validate kubelet configuration, error: {error}");
    let capacity = ResourceList::read(capacity);
    let stated = config["evictionHard"]["memory.available"].as_str();
    let eviction_threshold =
        match stated.map(|text| (text, text.strip_suffix('%').and_then(|share| share.parse::<i64>().ok()))) {
            Some((_, Some(percent))) => capacity.amount("memory").units() / 100 * percent.clamp(0, 100),
            Some((text, None)) => Quantity::parse(text).map_err(|error| invalid(error.to_string()))?.units().max(0),
            None if config["evictionHard"].is_null() => DEFAULT_THRESHOLD,
            None => 0,
        };
    let left = |resource: &str| {
        capacity.amount(resource)
            - Quantity::of(&config["systemReserved"][resource])
            - Quantity::of(&config["kubeReserved"][resource])
    };
    let (cpu, memory) = (left("cpu"), left("memory") - Quantity::from_bytes(eviction_threshold));
    let pods = option(argv, &["--max-pods"])
        .and_then(|count| count.parse().ok())
        .or(config["maxPods"].as_int())
        .unwrap_or(110);
    let period =
        config["evictionPressureTransitionPeriod"].as_str().map(time::parse_duration).transpose().map_err(invalid)?;
    let static_pod_path =
        option(argv, &["--pod-manifest-path"]).or(config["staticPodPath"].as_str()).filter(|path| !path.is_empty());
    Ok(Settings {
        static_pod_path: static_pod_path.map(|path| shell::fs::absolute("/", path).into()),
        eviction_threshold,
        ignored: ignored::find(&config, argv).into(),
        pressure_period: period.filter(|period| (1..=time::DAY).contains(period)).unwrap_or(5 * MINUTE),
        allocatable: object! { "cpu": cpu.max(Quantity::ZERO), "memory": memory.max(Quantity::ZERO), "pods": Quantity::from_units(pods.max(0)) },
    })
}

fn read_file(disk: &FileSystem, path: &str) -> Result<Value, String> {
    let fail = |error: String| {
        format!(
            "failed to load kubelet config file, path: {path}, error: failed to load Kubelet config file {path}, error {error}"
        )
    };
    let missing = || {
        fail(format!("failed to read kubelet config file \"{path}\", error: open {path}: no such file or directory"))
    };
    let config = manifest::read_yaml(&unit::text(disk, path).ok_or_else(missing)?)
        .map_err(|error| fail(format!("failed to decode: {}", error.message)))?;
    let (kind, version) = (config["kind"].str(), config["apiVersion"].str());
    if (kind, version) != ("KubeletConfiguration", "kubelet.config.k8s.io/v1beta1") {
        return Err(fail(format!("failed to decode: no kind \"{kind}\" is registered for version \"{version}\"")));
    }
    Ok(config)
}
