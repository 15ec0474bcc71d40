//! Hostile input ends the program with a failure, and with a message that names the limit and its value.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

#[track_caller]
fn assert_refused(subcommand: &str, input: &str, limit: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_podlab"));
    command.args([subcommand, "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    // A message may be wrapped.
    let words = String::from_utf8_lossy(&printed).split_whitespace().collect::<Vec<_>>().join(" ");
    let context = format!("podlab {subcommand} on {input:.60}: {words:.600}");
    assert!(words.contains(&format!("limit of {limit}")), "{context}");
    assert!(matches!(output.status.code(), Some(1 | 2)), "{}, from {context}", output.status);
}

#[test]
fn a_hostile_manifest_is_refused_by_explain_and_by_kubectl() {
    let aliases = (1..12).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9)));
    let pod = "{containers: [{name: app, image: nginx, resources: {requests: {cpu: 'AMOUNT'}}}]}";
    let deployment = |replicas: i32, cpu: &str| {
        format!(
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: web}}\nspec:\n  replicas: {replicas}\n  \
             selector: {{matchLabels: {{app: web}}}}\n  template: {{metadata: {{labels: {{app: web}}}}, spec: {}}}",
            pod.replace("AMOUNT", cpu)
        )
    };
    for (manifest, limit) in [
        ("#".repeat(5_000_001), "5 MB"),
        (format!("a0: &a0 boom\n{}", aliases.collect::<String>()), "5 MB"),
        ("{".repeat(200_000), "200 levels"),
        (deployment(1, "9e-2000000000"), "1e29, 100 digits or an exponent of 1000"),
        (deployment(i32::MAX, "1"), "10000 pods"),
    ] {
        assert_refused("explain", &manifest, limit);
        assert_refused("run", &format!("kubectl apply -f - <<'EOF'\n{manifest}\nEOF\n"), limit);
    }
}

#[test]
fn a_cluster_takes_no_more_than_500_nodes() {
    let nodes = (0..501).map(|number| format!("apiVersion: v1\nkind: Node\nmetadata: {{name: n{number}}}\n---\n"));
    assert_refused(
        "run",
        &format!("kubectl create -f - >/dev/null <<'EOF'\n{}EOF\n", nodes.collect::<String>()),
        "500 nodes",
    );
}

#[test]
fn a_hostile_script_is_stopped() {
    for (script, limit) in [
        ("while :; do :; done".into(), "2000000 shell steps"),
        ("a=x; while :; do a=$a$a; done".into(), "8000000 bytes"),
        (format!("echo {}1{}", "$(echo ".repeat(50_000), ")".repeat(50_000)), "200 levels"),
        ("{ ".repeat(200_000), "200 levels"),
        ("cat /dev/zero > big".into(), "16000000 bytes"),
        ("#".repeat(8_000_001), "8000000 bytes"),
        (
            "kubectl create deployment web --image=nginx && kubectl scale deployment web --replicas=2147483647".into(),
            "10000 pods",
        ),
    ] {
        assert_refused("run", &script, limit);
    }
}
