//! Demos, on the worker that shows them. `podlab exercises check demos` proves the site's own.
#![cfg(test)]

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use course::demo::{Content, Slide, prove, read, slide};
use podlab_tutor::new_worker;
use view::{Reply, Request};

/// Frozen: files of version 1 must keep opening.
const VERSION_1: &str = include_str!("demo-v1.yaml");

fn line_of(part: &str) -> usize {
    VERSION_1.lines().position(|line| line.contains(part)).unwrap() + 1
}

fn fixture_slide(number: usize) -> Slide {
    slide(VERSION_1, number, new_worker).unwrap()
}

#[test]
fn a_file_of_version_1_opens_and_is_true_as_windows_saves_it_too() {
    assert_eq!(prove(VERSION_1, new_worker), []);
    assert_eq!(prove(&format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")), new_worker), []);
}

#[test]
fn a_false_or_broken_demo_is_named_with_its_line() {
    for (from, to, at, says) in [
        ("version: 1", "version: 2", "version: 1", "not 2"),
        ("wait: 20", "wiat: 20", "wait: 20", "unknown field `wiat`"),
        ("wait: 20", "wait: 3601", "wait: 20", "limit of 3600"),
        ("시작할까요", "start", "시작할까요", "both English"),
        ("equals: Burstable", "equals: Guaranteed", "qosClass", "expects Guaranteed, and finds Burstable"),
        ("contains: Running", "contains: Pending", "contains: Running", "expects has “Pending”"),
        ("contains: Running", "lacks: Pending", "contains: Running", "proves nothing"),
        ("card: Pod web", "card: Pod api", "card: Pod web", "There are: Pod web"),
        ("view: qos", "view: quota", "view: qos", "nothing to show"),
        ("parts: [containers]", "parts: [containers, table]", "parts:", "There are: containers, node"),
        ("view: qos", "picture: nodes", "view: qos", "exactly one"),
        ("quote: [resources]", "quote: [volumes]", "quote:", "these keys"),
        ("from: 100m", "from: 150m", "from: 100m", "does not find"),
        ("kubectl run late", "kubectl runn late", "kubectl run late", "prints an error"),
        ("kubectl run late --image=nginx", "sleep 9999", "kubectl run late", "limit of 3600"),
    ] {
        let found = prove(&VERSION_1.replacen(from, to, 1), new_worker);
        let is_named = |fault: &course::Fault| fault.line == line_of(at) && fault.message.en.contains(says);
        assert!(found.iter().any(is_named), "{to}: {found:?}");
    }
}

#[test]
fn a_question_stands_before_its_step_and_an_answer_after_it() {
    let cards = |slide: Slide| -> BTreeSet<String> {
        let Some(Reply::Screen(screen)) = new_worker().handle(Request::Open(slide.workspace)).pop() else { panic!() };
        screen.results.cards.into_iter().map(|card| card.name).collect()
    };
    assert_eq!(cards(fixture_slide(3)), ["unseen", "web"].map(String::from).into());
    assert_eq!(cards(fixture_slide(4)), ["app", "late", "unseen", "web"].map(String::from).into());
    let end = fixture_slide(usize::MAX);
    assert!(matches!((end.number, end.content), (7, Content::Debrief { .. })));
}

#[test]
fn the_demos_cover_every_topic() {
    let inside = |folder: &str| -> Vec<PathBuf> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
    };
    let topics = inside("exercises").into_iter().map(|path| path.file_name().unwrap().to_string_lossy().into_owned());
    let demos = inside("demos").into_iter().map(|path| read(&std::fs::read_to_string(path).unwrap()).unwrap());
    assert_eq!(demos.flat_map(|demo| demo.topics).collect::<BTreeSet<_>>(), topics.collect());
}
