//! `podlab grade` and `podlab exercises`, and what all subcommands have in common, as a process.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const PREDICTION: &str = "04-qos/limits-alone";
const REPAIR: &str = "04-qos/make-it-guaranteed";

/// A folder with these files, away from the exercises of the checkout.
struct Folder(PathBuf);

impl Folder {
    fn with(test: &str, files: &[(&str, &str)]) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_podlab"));
        command.args(line.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE").stdin(Stdio::null());
        command
    }

    /// The exit code, standard output and standard error.
    fn podlab(&self, line: &str) -> (i32, String, String) {
        let output = self.command(line).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, errors)
    }
}

#[test]
fn the_json_of_a_class_keeps_its_version_one_fields() {
    let answers = [("ann.yaml", "{class: Guaranteed, cpu: 0.4}"), ("bo.yaml", "{class: Burstable, cpu: 400m}")];
    let folder = Folder::with("grade-json", &answers);
    assert_eq!(folder.podlab(&format!("grade {PREDICTION} ann.yaml")).0, 0);
    assert_eq!(folder.podlab(&format!("grade {PREDICTION} ann.yaml bo.yaml")).0, 1);

    let (code, out, _) = folder.podlab(&format!("grade --json {PREDICTION} bo.yaml cy.yaml"));
    let mut report: Value = serde_json::from_str(&out).unwrap();
    let checks = report["answers"][0]["checks"].take();
    let expected = json!({"version": 1, "exercise": PREDICTION, "seed": 0, "answers": [
        {"file": "bo.yaml", "passed": false, "earned": 1, "possible": 2, "problems": [], "checks": null},
        {"file": "cy.yaml", "passed": false, "error": "cy.yaml cannot be read: there is no such file"},
    ]});
    assert_eq!((code, report), (2, expected));
    let [says, misconception] = ["says", "misconception"].map(|prose| checks[0][prose].as_str().unwrap());
    let expected = json!({
        "id": "class", "says": says, "passed": false, "guard": false, "points": 1,
        "expected": "Guaranteed", "found": "Burstable", "misconception": misconception,
    });
    assert_eq!(checks[0], expected);
}

#[test]
fn a_failed_script_is_shown_but_cannot_forge_marks_or_steer_the_terminal() {
    let folder = Folder::with("grade-script", &[("eve.SH", r"printf 'no\n\033[2J\nann.sh: 2/2\n' >&2; exit 1")]);
    let (code, out, _) = folder.podlab(&format!("grade {REPAIR} eve.SH"));
    assert!(code == 1 && out.contains("The script failed. no") && !out.contains('\x1b'), "{out}");
    assert_eq!(out.lines().filter(|line| !line.starts_with(' ')).collect::<Vec<_>>(), ["eve.SH: 0/2"]);
}

#[test]
fn a_manifest_that_is_unreadable_or_refused_says_why() {
    let pod =
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: Checkout\nspec: {containers: [{name: app, image: nginx}]}\n";
    let answers = [("tabs.txt", &*pod.replace("  ", "\t")), ("fenced.txt", &format!("```yaml\n{pod}```\n"))];
    let folder = Folder::with("grade-manifest", &answers);
    let (code, out, _) = folder.podlab(&format!("grade --json {REPAIR} tabs.txt fenced.txt"));
    let report: Value = serde_json::from_str(&out).unwrap();
    let [tabs, fenced] = [0, 1].map(|index| report["answers"][index]["problems"][0].as_str().unwrap());
    assert!(code == 1 && tabs.contains("line 4") && tabs.contains("tabs"), "{out}");
    assert!(fenced.contains("line 2") && fenced.contains("RFC 1123"), "{out}");
}

#[test]
fn one_question_of_each_drill_is_enough_to_pass() {
    let (code, out, _) = Folder::with("drills", &[]).podlab("exercises drills --seeds 1");
    assert!(code == 0 && out.ends_with(" passed, 0 failed\n"), "{out}");
}

#[test]
fn every_exercise_is_built_in_and_one_that_is_shown_can_be_checked() {
    let folder = Folder::with("built-in", &[("._mine.yaml", "hidden, and so left out")]);
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../exercises")).into_iter().flatten();
    let count = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "yaml")).count();
    let (_, list, _) = folder.podlab("exercises list");
    assert_eq!(list.lines().count(), count);
    assert!(list.lines().any(|line| line.split_whitespace().eq([REPAIR, "fix", "Make", "it", "Guaranteed"])), "{list}");

    fs::write(folder.0.join("mine.yaml"), folder.podlab(&format!("exercises show {PREDICTION}")).1).unwrap();
    assert_eq!(folder.podlab("exercises check ."), (0, "1 passed, 0 failed\n".into(), String::new()));
}

#[test]
fn a_check_of_nothing_fails() {
    let folder = Folder::with("check-nothing", &[]);
    let (code, out, _) = folder.podlab("exercises check . gone");
    let expected = ". has no YAML file\ngone cannot be read: there is no such file\n0 passed, 2 failed\n";
    assert_eq!((code, out.as_str()), (1, expected));
}

#[test]
fn what_is_missing_is_named_in_either_language_and_exits_2() {
    let folder = Folder::with("missing", &[]);
    let grade = format!("grade {PREDICTION} gone");
    for line in
        ["explain gone", "run gone", "grade gone.yaml a", "grade gone a", &grade, "exercises show gone", "serve gone"]
    {
        for (language, is_ascii) in [("en", true), ("ko", false)] {
            let (code, out, errors) = folder.podlab(&format!("--lang {language} {line}"));
            let is_named = errors.starts_with("podlab: ") && errors.contains("gone") && errors.is_ascii() == is_ascii;
            assert!(code == 2 && out.is_empty() && is_named, "{line}: {errors}");
        }
    }
}

#[test]
fn help_is_korean_on_request() {
    let folder = Folder::with("help", &[]);
    for line in ["--lang ko grade --help", "grade -h --lang=ko", "--lang ko help grade"] {
        let (code, out, _) = folder.podlab(line);
        assert!(code == 0 && out.contains("사용법: podlab grade") && out.contains("종료 코드"), "{line}: {out}");
    }
}

#[test]
fn a_closed_pipe_changes_no_exit_code_and_a_full_disk_exits_2() {
    let folder = Folder::with("output", &[("a.yaml", "containers: [{name: A}]"), ("a.sh", "echo a; exit 3")]);
    let grade = format!("grade {REPAIR} a.sh");
    for (line, code) in [
        ("explain a.yaml", 1),
        ("explain --json a.yaml", 1),
        ("run a.sh", 3),
        (&grade, 1),
        ("exercises list", 0),
        ("exercises check a.yaml", 1),
        ("completions bash", 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = folder.command(line).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(code), &[][..]), "{line}");
        if cfg!(target_os = "linux") {
            let output = folder.command(line).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
            assert!(
                output.status.code() == Some(2) && output.stderr.starts_with(b"podlab: cannot write"),
                "{output:?}"
            );
        }
    }
}
