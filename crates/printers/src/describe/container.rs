//! One container, of a pod or of a template.

use api::Quantity;
use manifest::Value;

use super::Page;
use super::page::long_time;
use crate::go_text;
use crate::words::{NONE, capital, join, or, plain};

/// `pod` is missing in a template, where the downward API has nothing to read.
pub(super) fn container(page: &mut Page, spec: &Value, status: &Value, pod: Option<&Value>) {
    if status.is_set() {
        page.fields(2, status, "Container ID=containerID");
    }
    page.fields(2, spec, "Image=image");
    if status.is_set() {
        page.fields(2, status, "Image ID=imageID");
    }
    for (title, field) in [("Port", "containerPort"), ("Host Port", "hostPort")] {
        let port = |port: &Value| {
            let name = port["name"].as_str().map(|name| format!(" ({name})")).unwrap_or_default();
            format!("{}/{}{name}", port[field].int(), port["protocol"].str())
        };
        page.field(
            2,
            &[title, if spec["ports"].items().len() > 1 { "s" } else { "" }].concat(),
            or(join(&spec["ports"], ", ", &port), NONE),
        );
    }
    page.fields(2, spec, "?SeccompProfile=securityContext.seccompProfile.type");
    page.fields(3, spec, "?LocalhostProfile=securityContext.seccompProfile.localhostProfile");
    for (title, words) in
        [("Command:", &spec["command"]), ("Args:", &spec["args"])].into_iter().filter(|(_, words)| !words.is_empty())
    {
        page.line(2, title);
        words.strs().flat_map(|word| word.split('\n')).for_each(|line| page.line(3, line));
    }
    if status.is_set() {
        state(page, "State", &status["state"]);
        if status["lastState"]["terminated"].is_set() {
            state(page, "Last State", &status["lastState"]);
        }
        page.field(2, "Ready", capital(&status["ready"]));
        page.fields(2, status, "Restart Count=restartCount|0");
    }
    resources(page, 2, &spec["resources"]);
    for (title, field) in [("Liveness", "livenessProbe"), ("Readiness", "readinessProbe"), ("Startup", "startupProbe")]
    {
        spec.get(field).into_iter().for_each(|found| page.field(2, title, probe(found)));
    }
    environment(page, spec, pod);
    mounts(page, spec);
}

fn state(page: &mut Page, title: &str, state: &Value) {
    if let Some(running) = state.get("running") {
        page.field(2, title, "Running");
        page.field(3, "Started", long_time(&running["startedAt"]));
    } else if let Some(ended) = state.get("terminated") {
        page.field(2, title, "Terminated");
        page.fields(3, ended, "?Reason=reason, ?Message=message, Exit Code=exitCode|0, ?Signal=signal");
        page.field(3, "Started", long_time(&ended["startedAt"]));
        page.field(3, "Finished", long_time(&ended["finishedAt"]));
    } else {
        page.field(2, title, "Waiting");
        page.fields(3, state, "?Reason=waiting.reason");
    }
}

pub(super) fn resources(page: &mut Page, level: usize, resources: &Value) {
    for (title, amounts) in [("Limits:", &resources["limits"]), ("Requests:", &resources["requests"])] {
        if !amounts.is_empty() {
            page.line(level, title);
            amounts.entries().iter().for_each(|(name, amount)| page.field(level + 1, name, amount.str()));
        }
    }
}

fn probe(probe: &Value) -> String {
    let address = |action: &Value| format!("{}:{}", action["host"].str(), plain(&action["port"]));
    let action = if let Some(exec) = probe.get("exec") {
        format!("exec {}", go_text(&exec["command"]))
    } else if let Some(get) = probe.get("httpGet") {
        let path = get["path"].str().replace('?', "%3F");
        format!(
            "http-get {}://{}/{}",
            get["scheme"].str().to_lowercase(),
            address(get),
            path.strip_prefix('/').unwrap_or(&path)
        )
    } else if let Some(socket) = probe.get("tcpSocket") {
        format!("tcp-socket {}", address(socket))
    } else {
        format!("grpc <pod>:{} {}", probe["grpc"]["port"].int(), probe["grpc"]["service"].str())
    };
    let [delay, timeout, period, success, failure] =
        ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"]
            .map(|field| probe[field].int());
    format!("{action} delay={delay}s timeout={timeout}s period={period}s #success={success} #failure={failure}")
}

fn environment(page: &mut Page, container: &Value, pod: Option<&Value>) {
    if !container["envFrom"].is_empty() {
        page.line(2, "Environment Variables from:");
    }
    for source in container["envFrom"].items() {
        let (kind, reference) =
            source.get("secretRef").map_or(("ConfigMap", &source["configMapRef"]), |secret| ("Secret", secret));
        let prefix = source["prefix"].as_str().map(|prefix| format!(" with prefix '{prefix}'")).unwrap_or_default();
        page.line(
            3,
            format_args!("{}\t{kind}{prefix}\tOptional: {}", reference["name"].str(), reference["optional"].is_true()),
        );
    }
    page.line(2, if container["env"].is_empty() { "Environment:\t<none>" } else { "Environment:" });
    for variable in container["env"].items() {
        let keyed = |reference: &Value, place: &str| {
            format!(
                "<set to the key '{}' {place} '{}'>\tOptional: {}",
                reference["key"].str(),
                reference["name"].str(),
                reference["optional"].is_true()
            )
        };
        let text = match variable["valueFrom"].entries().first().map(|(kind, reference)| (kind.as_str(), reference)) {
            Some(("secretKeyRef", reference)) => keyed(reference, "in secret"),
            Some(("configMapKeyRef", reference)) => keyed(reference, "of config map"),
            Some(("fieldRef", reference)) => {
                let path = reference["fieldPath"].str();
                format!(
                    "{} ({}:{path})",
                    pod.map_or("", |pod| metadata_field(pod, path)),
                    reference["apiVersion"].str()
                )
            }
            Some((_, reference)) => {
                format!("{} ({})", resource_field(container, reference), reference["resource"].str())
            }
            None => variable["value"].str().replace('\n', "\n      \t"),
        };
        page.field(3, variable["name"].str(), text);
    }
}

/// kubectl resolves only the name and the namespace.
fn metadata_field<'a>(pod: &'a Value, path: &str) -> &'a str {
    if ["metadata.name", "metadata.namespace"].contains(&path) { pod.at(path).str() } else { "" }
}

fn resource_field(container: &Value, reference: &Value) -> String {
    let (side, resource) = reference["resource"].str().split_once('.').unwrap_or_default();
    let amount = Quantity::of(&container["resources"][side][resource]);
    let divisor = Some(Quantity::of(&reference["divisor"]))
        .filter(|divisor| !divisor.is_zero())
        .unwrap_or(Quantity::from_units(1));
    match (amount.to_f64() / divisor.to_f64()).ceil() as i64 {
        0 if side == "limits" && matches!(resource, "cpu" | "memory") => "node allocatable".to_owned(),
        count => count.to_string(),
    }
}

fn mounts(page: &mut Page, container: &Value) {
    let mut mounts = container["volumeMounts"].items().to_vec();
    mounts.sort_by_key(|mount| mount["mountPath"].text());
    page.line(2, if mounts.is_empty() { "Mounts:\t<none>" } else { "Mounts:" });
    for mount in mounts {
        let sub_path = mount["subPath"].as_str().map(|path| format!(",path={}", api::quote(path))).unwrap_or_default();
        let access = if mount["readOnly"].is_true() { "ro" } else { "rw" };
        page.line(3, format_args!("{} from {} ({access}{sub_path})", mount["mountPath"].str(), mount["name"].str()));
    }
}
