use podlab_manifest::paste::{Assumption, read};
use podlab_manifest::{Cause, Path, Value, read_yaml};

const CLEAN: &str = "apiVersion: v1
kind: Pod
metadata:
  name: web # the name
spec:
  containers:
  - name: app
    args:
    - |
      cat <<EOF
      ```
      EOF
---
apiVersion: v1
kind: Namespace
metadata: {name: dev}
";

fn values(text: &str) -> Vec<Value> {
    read(text).documents.into_iter().map(|document| document.unwrap().value).collect()
}

fn assumptions(text: &str) -> Vec<Assumption> {
    read(text).assumptions.into_iter().map(|assumed| assumed.what).collect()
}

fn with_margin(margin: &str) -> String {
    CLEAN.lines().map(|line| format!("{margin}{line}\n")).collect()
}

#[test]
fn wrapped_text_reads_as_the_clean_file_with_true_spans() {
    use Assumption::*;
    for (text, assumed) in [
        (CLEAN.to_owned(), vec![]),
        (CLEAN.replace('\n', "\r"), vec![]),
        (format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")), vec![]),
        (format!("---\n---\n# nothing\n---\n{CLEAN}---\n"), vec![]),
        (format!("Try this: it's short.\n\n```yaml\n{CLEAN}```\nThen:\n```sh\nls\n```\n"), vec![Fence]),
        (format!("{CLEAN}```"), vec![Fence]),
        (format!("1. Save:\n   ```yaml\n{}   ```\n", with_margin("   ")), vec![Fence, Indented]),
        (format!("cat <<EOF | kubectl apply -f -\n{CLEAN}EOF\n"), vec![ShellWrapper]),
        (format!("```bash\n$ kubectl apply -f - <<'END'\n{CLEAN}END\n```"), vec![Fence, ShellWrapper]),
        (format!("me@host:~$ cat << EOF > a.yaml\n{}> EOF\n", with_margin("> ")), vec![ShellWrapper, Indented]),
        (format!("$ cat pod.yaml\n{CLEAN}$ "), vec![Prompt]),
        (with_margin("    "), vec![Indented]),
        (with_margin("\t"), vec![Indented]),
        (with_margin("    ").trim_start().to_owned(), vec![Indented]),
        (
            CLEAN.replace("  ", "\u{a0} ").replace(": ", ":\u{a0}").replace("- ", "-\u{a0}").replace(" #", "\u{a0}#"),
            vec![OddSpaces],
        ),
    ] {
        assert_eq!(values(&text), values(CLEAN), "{text}");
        assert_eq!(assumptions(&text), assumed, "{text}");
        let pod = read(&text).documents.remove(0).unwrap();
        assert_eq!(pod.value_span(&Path::new("metadata.name")).unwrap().of(&text), "web", "{text}");
    }
    assert_eq!(values(CLEAN)[0].at("spec.containers")[0]["args"][0], "cat <<EOF\n```\nEOF\n");
}

#[test]
fn odd_spaces_inside_values_are_kept() {
    let read =
        values("kind:\u{a0}X\na: 'x:\u{a0}#y'\nb: |\n\u{a0}\u{a0}x:\u{a0}y\n\u{a0}\u{a0}\u{a0}z\nc: |\n  \u{a0}x\n")
            .remove(0);
    assert_eq!(
        [read["a"].str(), read["b"].str(), read["c"].str()],
        ["x:\u{a0}#y", "x:\u{a0}y\n\u{a0}z\n", "\u{a0}x\n"]
    );
}

#[test]
fn fragments_become_objects() {
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: fragment}, spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 1}}}]}}";
    for text in [
        "limits: {cpu: 1}",
        "    resources:\n      limits: {cpu: 1}",
        "- resources: {limits: {cpu: 1}}",
        "containers:\n- resources: {limits: {cpu: 1}}",
        "spec:\n  containers:\n  - name: app\n    resources: {limits: {cpu: 1}}",
    ] {
        let document = read(text).documents.remove(0).unwrap();
        assert_eq!(document.value, read_yaml(pod).unwrap(), "{text}");
        assert_eq!(
            document.nearest(&Path::new("spec.containers").index(0).field("resources.limits.cpu")).of(text),
            "cpu: 1"
        );
        assert_eq!(document.value_span(&Path::new("kind")), None);
    }
    let deployment = values("spec:\n  template:\n    metadata: {labels: {a: b}}\n").remove(0);
    assert_eq!((deployment["kind"].str(), deployment.at("spec.selector.matchLabels.a").str()), ("Deployment", "b"));
}

#[test]
fn lists_and_exported_objects_are_unpacked() {
    let text = r#"{"apiVersion": "v1", "kind": "ServiceList", "items": [
        {"metadata": {"name": "a", "uid": "1"}, "spec": {"clusterIP": "10.0.0.1"}, "status": {}}]}"#;
    assert_eq!(values(text), [read_yaml("{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {}}").unwrap()]);
    assert_eq!(assumptions(text), [Assumption::List, Assumption::Exported]);
}

#[test]
fn what_kubectl_would_misread_is_named() {
    for (text, cause, line) in [
        ("kind: X\nname: “web”", Cause::CurlyQuotes, 2),
        ("```\nkind: X\nimage: \"nginx:{{ .Values.tag }}\"\n```", Cause::Template, 3),
        (" apiVersion: v1\nkind: Pod", Cause::Indentation, 2),
        ("hello there", Cause::NotAnObject, 1),
    ] {
        let error = read(text).documents.remove(0).unwrap_err();
        assert_eq!((error.cause, error.line), (cause, line), "{text}");
    }
    assert_eq!(values("kind: X\na: \"{{ $labels.pod }} said “hi”\"\nb: |\n  {{ .Values.b }}\n").len(), 1);
}

#[test]
fn a_last_comma_leaves_nothing_unread() {
    for spec in ["{containers: [{name: a}], }", "{containers: [{name: a},], # }\n }"] {
        let pasted = read(&format!("kind: Pod\nspec: {spec}\n"));
        assert!(matches!(pasted.documents[..], [Ok(_)]), "{spec}");
    }
}
