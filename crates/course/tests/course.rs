#![cfg(test)]

use std::collections::BTreeMap;

use podlab_course::exam::{Hall, Length, Report, Sitting};
use podlab_course::{Answer, Stage, prove, read};
use session::Printed;
use view::TerminalInput;

/// Frozen: files of version 1 must keep opening.
const VERSION_1: &str = include_str!("exercise-v1.yaml");

fn faults(text: &str) -> Vec<(usize, String)> {
    prove(text, 1).into_iter().map(|fault| (fault.line, fault.message.en)).collect()
}

fn line_of(part: &str) -> usize {
    VERSION_1.lines().position(|line| line.contains(part)).unwrap() + 1
}

#[test]
fn a_file_of_version_1_opens_and_is_fair_in_every_variant() {
    assert_eq!(prove(VERSION_1, 20), []);
    assert_eq!(faults(&format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))), []);
}

#[test]
fn an_unfair_or_broken_file_is_named_with_its_line() {
    for (from, to, at, says) in [
        ("version: 1", "version: 2", "version: 1", "not 2"),
        ("kind: build", "kind: quiz", "kind: build", "unknown variant"),
        ("points: 3", "point: 3", "points: 3", "unknown field `point`"),
        ("ko: 힌트", "ko: hint", "ko: 힌트", "both English"),
        ("--replicas=__count__", "--replicas=9", "--replicas=__count__", "The solution fails"),
        ("caughtBy: same", "caughtBy: count", "caughtBy: same", "not caught"),
        ("--replicas=0", "--replicas=__count__", "checks:", "passes with nothing done"),
        ("setup: kubectl", "setup: kubectll", "setup:", "set-up failed"),
    ] {
        let found = faults(&VERSION_1.replacen(from, to, 1));
        assert!(found.iter().any(|(line, message)| *line == line_of(at) && message.contains(says)), "{to}: {found:?}");
    }
}

#[test]
fn what_an_editor_or_a_chat_did_to_a_file_is_named() {
    let first_indented = VERSION_1.lines().position(|line| line.starts_with("  ")).unwrap() + 1;
    for (text, line, says) in [
        (VERSION_1.replace("\n  ", "\n\t"), first_indented, "tab"),
        (VERSION_1.replace("\n  ", "\n\u{a0}\u{a0}"), first_indented, "non-breaking space"),
        (VERSION_1.replace("kind: ", "kind:\u{a0}"), line_of("kind: "), "non-breaking space"),
        (format!("```yaml\n{VERSION_1}```\n"), 1, "Markdown"),
        (format!("Here it is:\n\n```\n{VERSION_1}```\n"), 3, "Markdown"),
    ] {
        for fault in [read(&text).unwrap_err(), podlab_course::demo::read(&text).unwrap_err()] {
            assert!(fault.line == line && fault.message.en.contains(says), "{says}: {fault:?}");
        }
    }
}

#[test]
fn deep_nesting_and_large_files_are_refused_at_a_limit() {
    for text in ["[".repeat(100_000), "#".repeat(300_000)] {
        assert!(read(&text).unwrap_err().message.en.contains("limit"));
    }
}

#[test]
fn a_forbidden_shortcut_earns_nothing() {
    let stage = Stage::new(read(VERSION_1).unwrap()).unwrap();
    let earned =
        |answer: &Answer| stage.grade_answer(answer).map(|(grade, _)| (grade.earned(), grade.possible())).unwrap();
    assert_eq!(earned(&stage.exercise.solutions[0]), (3, 3));
    assert_eq!(earned(&stage.exercise.wrong[1]), (0, 3));
}

fn sitting() -> Sitting {
    let templates: BTreeMap<_, _> =
        (0..12).map(|number| (format!("0{}-topic/task{number}", number % 6), VERSION_1.to_owned())).collect();
    Sitting::draw(&templates, Length::Short, 7, 1000).unwrap()
}

#[test]
fn a_paper_spreads_over_topics_and_its_weights_make_100() {
    let sitting = sitting();
    let topics: std::collections::BTreeSet<_> = sitting.tasks.iter().map(|task| task.topic()).collect();
    assert_eq!((topics.len(), sitting.tasks.iter().map(|task| task.weight).sum::<u32>()), (5, 100));
    assert_eq!(sitting.remaining(61_000), 29 * 60_000);
}

#[test]
fn each_host_has_its_own_cluster_and_66_percent_passes() {
    let mut sitting = sitting();
    let mut hall = Hall::new(&sitting, podlab_console::new);
    let mut type_in = |line: &str| -> String {
        let printed = hall.input(&TerminalInput::Line(line.to_owned()));
        printed
            .into_iter()
            .map(|printed| if let Printed::Text(_, text) = printed { text } else { String::new() })
            .collect()
    };
    assert!(type_in("kubectl get pods").contains("no cluster"));
    for task in &sitting.tasks[..4] {
        let solution = &task.exercise().unwrap().solutions[0].script;
        assert!(type_in(&format!("ssh {}\n{solution}", task.host)).contains(&format!("root@{}:", task.host)));
        assert!(type_in("exit").contains("closed"));
    }
    let host = &sitting.tasks[0].host;
    assert!(!type_in(&format!("ssh {host}\nsleep 5")).contains("closed") && !type_in("exit").contains("closed"));
    let closed = format!("Connection to {host} closed.\n");
    assert!(matches!(hall.advance(5000).last(), Some(Printed::Text(_, text)) if *text == closed));
    assert_eq!(hall.prompt().unwrap(), "candidate@base:~$ ");
    sitting.end(9000);
    let mut points: Vec<_> =
        (0..5).map(|task| hall.grade(task).map(|grade| (grade.earned(), grade.possible())).unwrap()).collect();
    let report = Report::new(&sitting, &points);
    assert_eq!((report.percent, report.passed, report.tasks[0].millis), (80, true, 8000));
    assert_eq!(report.practise, [sitting.tasks[4].topic()]);
    points[0].0 = 0;
    assert!(!Report::new(&sitting, &points).passed);
}
