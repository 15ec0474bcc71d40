//! The kubelet's settings that have no effect here, so that they can be named as not simulated.

use manifest::Value;

const FLAGS: [&str; 5] = ["--config", "--kubeconfig", "--max-pods", "--node-ip", "--pod-manifest-path"];

/// Fields as `evictionHard[nodefs.available]`, and then flags.
pub fn find(config: &Value, argv: &[String]) -> Vec<String> {
    let mut ignored = Vec::new();
    for (field, value) in config.entries().iter().filter(|(_, value)| !value.is_null()) {
        let known: &[&str] = match field.as_str() {
            "apiVersion" | "kind" | "evictionPressureTransitionPeriod" | "maxPods" | "staticPodPath" => continue,
            // These two only describe the nodes as they are.
            "cgroupDriver" if *value == "systemd" => continue,
            "clusterDNS" if value.strs().eq(["10.96.0.10"]) => continue,
            "evictionHard" => &["memory.available"],
            "kubeReserved" | "systemReserved" => &["cpu", "memory"],
            _ => {
                ignored.push(field.to_string());
                continue;
            }
        };
        let others = value.entries().iter().filter(|(key, _)| !known.contains(&key.as_str()));
        ignored.extend(others.map(|(key, _)| format!("{field}[{key}]")));
    }
    let flags = argv.iter().filter(|word| word.starts_with('-')).filter_map(|word| word.split('=').next());
    ignored.extend(flags.filter(|flag| !FLAGS.contains(flag)).map(String::from));
    ignored
}
