//! How the program's time and memory grow when one input is ten times as large.

use super::rows::{Rows, scratch_file};
use super::usage::{Usage, median};
use anyhow::Result;
use std::path::Path;
use std::process::Command;

const RUNS: usize = 5;
/// Linear work gives 10, somewhat more once it leaves the processor's caches. Quadratic work gives 100.
const MOST_GROWTH: f64 = 15.0;
/// Smaller differences from start-up, in milliseconds or megabytes, are noise.
const LEAST: f64 = 1.0;

/// What there is more of, how many at first, podlab's verb, and the input.
type Case = (&'static str, usize, &'static str, fn(usize) -> String);

const CASES: [Case; 12] = [
    ("documents", 90, "explain", documents),
    ("keys of a ConfigMap that a pod reads", 400, "explain", config_map),
    ("containers in a pod", 20, "explain", |count| pod(&each(count, "{name: c#, image: nginx}, "), "")),
    ("variables in a container", 400, "explain", variables),
    ("replicas of a Deployment", 500, "explain", |count| workload("Deployment", "web", &format!("replicas: {count},"))),
    ("replicas of a StatefulSet with a Service", 30, "explain", stateful_set),
    ("pods under a quota", 30, "explain", pods_under_quota),
    ("completions of a Job", 100, "run", job),
    ("nodes under a DaemonSet", 49, "explain", nodes),
    ("lines of a script", 5000, "run", |count| each(count, "n=$((n + #)); echo \"line $n\" > /tmp/last\n")),
    ("kubectl commands", 200, "run", |count| each(count, "kubectl create configmap c# --from-literal=a=b\n")),
    ("lines through a pipe", 50_000, "run", |count| format!("seq {count} | grep 1 | sed s/1/x/ | sort | tail -n 1\n")),
];

/// Copies of the text, each with its number for `#`.
fn each(count: usize, text: &str) -> String {
    (0..count).map(|number| text.replace('#', &number.to_string())).collect()
}

fn document(api_version: &str, kind: &str, name: &str, rest: &str) -> String {
    format!("apiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: {name}}}\n{rest}\n---\n")
}

fn pod(containers: &str, more: &str) -> String {
    document("v1", "Pod", "app", &format!("spec: {{{more} containers: [{containers}]}}"))
}

fn workload(kind: &str, name: &str, more: &str) -> String {
    let template =
        format!("{{metadata: {{labels: {{app: {name}}}}}, spec: {{containers: [{{name: app, image: nginx}}]}}}}");
    let spec = format!("spec: {{{more} selector: {{matchLabels: {{app: {name}}}}}, template: {template}}}");
    document("apps/v1", kind, name, &spec)
}

fn service(name: &str) -> String {
    document("v1", "Service", name, &format!("spec: {{selector: {{app: {name}}}, ports: [{{port: 80}}]}}"))
}

fn stateful_set(replicas: usize) -> String {
    service("db") + &workload("StatefulSet", "db", &format!("replicas: {replicas},"))
}

fn pods_under_quota(count: usize) -> String {
    let spec = "spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}}]}";
    let quota = document("v1", "ResourceQuota", "all", "spec: {hard: {requests.cpu: 100}}");
    quota + &each(count, &document("v1", "Pod", "app-#", spec))
}

fn documents(count: usize) -> String {
    let settings = document("v1", "ConfigMap", "app-#", "data: {level: info}");
    each(count / 3, &[settings, workload("Deployment", "app-#", ""), service("app-#")].concat())
}

fn config_map(keys: usize) -> String {
    let data = format!("data:\n{}", each(keys, "  KEY_#: a value of some usual length\n"));
    let reader = "{name: app, image: nginx, envFrom: [{configMapRef: {name: large}}], \
        volumeMounts: [{name: files, mountPath: /config}]}";
    document("v1", "ConfigMap", "large", &data) + &pod(reader, "volumes: [{name: files, configMap: {name: large}}],")
}

fn variables(count: usize) -> String {
    let env = each(count, "{name: NAME_#, value: '$(NAME_0) #'}, ");
    pod(&format!("{{name: app, image: busybox, command: [sh, -c, 'env; sleep 3600'], env: [{env}]}}"), "")
}

fn job(completions: usize) -> String {
    let template = "{spec: {restartPolicy: Never, containers: [{name: app, image: busybox, command: ['true']}]}}";
    let spec = format!("spec: {{completions: {completions}, parallelism: 5, template: {template}}}");
    let job = document("batch/v1", "Job", "work", &spec);
    format!("kubectl apply -f - <<'END'\n{job}END\nkubectl wait --for=condition=Complete job/work --timeout=2h\n")
}

fn nodes(count: usize) -> String {
    each(count, &document("v1", "Node", "worker#", "")) + &workload("DaemonSet", "agent", "")
}

/// Milliseconds of CPU, and megabytes.
fn cost(podlab: &Path, verb: &str, input: &str) -> Result<[f64; 2]> {
    let file = scratch_file("bench-input")?;
    std::fs::write(&file, input)?;
    let run = |_| Usage::of_success(Command::new(podlab).arg(verb).arg(&file)).map(|it| [it.cpu_millis, it.megabytes]);
    let runs: Vec<[f64; 2]> = (0..RUNS).map(run).collect::<Result<_>>()?;
    Ok([0, 1].map(|figure| median(runs.iter().map(|run| run[figure]))))
}

pub fn measure(rows: &Rows, podlab: &Path) -> Result<()> {
    for (what, count, verb, input) in CASES {
        let nothing = if verb == "run" { "true".into() } else { document("v1", "ConfigMap", "empty", "") };
        let start_up = cost(podlab, verb, &nothing)?;
        let [small, large] = [cost(podlab, verb, &input(count))?, cost(podlab, verb, &input(10 * count))?];
        let [time, memory] = [0, 1].map(|at| (large[at] - start_up[at]) / (small[at] - start_up[at]).max(LEAST));
        rows.add(
            &format!("{count} and {} {what}", 10 * count),
            &format!(
                "{:.0} and {:.0} ms (×{time:.1}), {:.0} and {:.0} MB (×{memory:.1})",
                small[0], large[0], small[1], large[1]
            ),
            &format!("at most ×{MOST_GROWTH}"),
            Some(time.max(memory) <= MOST_GROWTH),
        )?;
    }
    Ok(())
}
