//! `podlab explain`, as a process.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const POD: &str = "\
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app # the only one
    image: nginx
    resources:
      limits:
        cpu: 0.75
        memory: 1024Mi
";
const QUOTA: &str = include_str!("../../../examples/06-quota-refuses-a-replica.yaml");

fn explain(arguments: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_podlab"));
    command
        .arg("explain")
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn json(input: impl AsRef<[u8]>) -> (i32, Value) {
    let (code, output) = explain(&["--json", "-"], input.as_ref());
    (code, serde_json::from_str(&output).unwrap())
}

/// Whether `actual` has everything that `expected` has. The format may grow, and may not change.
fn holds(actual: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.iter().all(|(name, value)| holds(&actual[name], value)),
        Value::Array(items) => actual
            .as_array()
            .is_some_and(|found| found.len() == items.len() && found.iter().zip(items).all(|(a, b)| holds(a, b))),
        _ => actual == expected,
    }
}

#[test]
fn the_json_keeps_its_version_one_fields() {
    let (code, answer) = json(format!("{POD}---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {{name: w}}\n"));
    let amounts = json!({"cpu": "750m", "memory": "1Gi"});
    let expected = json!({"version": 1, "objects": [
        {"kind": "Pod", "namespace": "default", "name": "web", "line": 1, "outcome": "accepted", "message": "",
         "pod": {"qosClass": "Guaranteed", "requests": amounts, "limits": amounts}, "pods": null},
        {"kind": "Widget", "name": "w", "line": 14, "outcome": "not-simulated", "pod": null},
    ]});
    assert!(code == 0 && holds(&answer, &expected), "{answer:#}");
}

#[test]
fn a_refused_replica_exits_1_though_its_deployment_is_accepted() {
    let (code, answer) = json(QUOTA);
    let deployment = &answer["objects"][1];
    assert!(
        code == 1
            && holds(deployment, &json!({"outcome": "accepted", "pods": {"wanted": 3, "admitted": 2, "running": 2}})),
        "{answer:#}"
    );
    assert!(
        deployment["pods"]["message"].as_str().unwrap().contains("exceeded quota: team, requested: requests.cpu=400m")
    );
}

#[test]
fn every_paste_gives_the_clean_answer_and_says_what_it_assumed() {
    let from = |start: &str| POD[POD.find(start).unwrap()..].to_owned();
    let indented = |margin: &str| POD.lines().map(|line| format!("{margin}{line}\n")).collect::<String>();
    let exported = POD.replace(
        "  name: web\nspec:\n",
        "  name: web\n  uid: 1b0c\n  resourceVersion: '7'\nspec:\n  nodeName: ip-10-0-0-1\n",
    ) + "status:\n  phase: Running\n";
    let as_json = manifest::to_json(&manifest::read_yaml(POD).unwrap());
    let pastes = [
        (
            POD.replace("  name: web\nspec:\n", "  name: web\n  namespace: shop\nspec:\n  serviceAccountName: robot\n"),
            "ServiceAccount shop/robot",
        ),
        (from("spec:"), "fragment"),
        (from("  containers:"), "fragment"),
        (from("    resources:"), "fragment"),
        (exported, "ip-10-0-0-1"),
        (format!("apiVersion: v1\nkind: List\nitems:\n-\n{}", indented("  ")), "List"),
        (format!("```yaml\n{POD}```\n"), "Markdown"),
        (format!("cat <<EOF | kubectl apply -f -\n{POD}EOF\n"), "here-document"),
        (indented("    "), "indentation"),
        (POD.replace(' ', "\u{a0}"), "Non-breaking"),
        (as_json, ""),
        (format!("---\n# nothing\n---\n{POD}---\n"), ""),
        (format!("\u{feff}{}", POD.replace('\n', "\r\n")), ""),
    ];
    let utf16 = format!("\u{feff}{POD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = json!([{"outcome": "accepted", "pod": json(POD).1["objects"][0]["pod"]}]);
    for (bytes, assumed) in pastes.map(|(text, assumed)| (text.into_bytes(), assumed)).into_iter().chain([(utf16, "")])
    {
        let (code, answer) = json(&bytes);
        let is_clean =
            code == 0 && holds(&answer["objects"], &clean) && answer["assumptions"].to_string().contains(assumed);
        assert!(is_clean, "{}\n{answer:#}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_broken_document_names_its_line_and_cause_and_hides_no_other() {
    for (old, new, line, cause) in [
        ("    image", "\timage", 8, "tabs for indentation"),
        ("nginx", "“nginx”", 8, "curly quotes"),
        ("nginx", "{{ .Values.image }}", 8, "Helm template"),
        ("nginx", &"[".repeat(300), 8, "limit of 200 levels"),
    ] {
        let (code, answer) = json(format!("{}---\n{POD}", POD.replace(old, new)));
        assert!(
            code == 2
                && holds(
                    &answer["objects"],
                    &json!([{"outcome": "unreadable", "line": line}, {"outcome": "accepted"}])
                ),
            "{answer:#}"
        );
        assert!(answer["objects"][0]["message"].as_str().unwrap().contains(cause), "{answer:#}");
    }
}

#[test]
fn more_replicas_than_podlab_makes_name_the_limit() {
    let (code, answer) = json(QUOTA.split_once("---\n").unwrap().1.replace("replicas: 3", "replicas: 2147483647"));
    assert!(
        code == 1 && answer["objects"][0]["message"].as_str().unwrap().contains("limit of 10000 pods"),
        "{answer:#}"
    );
}

#[test]
fn files_share_a_cluster_and_a_missing_one_exits_2() {
    let quota = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/06-quota-refuses-a-replica.yaml");
    let (code, output) = explain(&[quota, "no-such-file.yaml", "-"], POD.as_bytes());
    assert_eq!(code, 2);
    assert!(
        output.contains("✗ Pod web  Rejected  <stdin>:1") && output.contains("  11 │         cpu: 0.75"),
        "{output}"
    );
}

#[test]
fn text_is_korean_on_request_and_carries_no_escapes() {
    let (code, output) = explain(&["--lang", "ko", "-"], POD.replace("name: web", "name: \"w\\e[2Jb\"").as_bytes());
    assert!(code == 1 && output.contains("거부됨") && !output.contains('\x1b'), "{output}");
}
