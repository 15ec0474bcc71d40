//! Both languages say everything, and the code asks for nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::Regex;
use view::{Language, Request};

use crate::page::{Page, example};

/// With the words that stay out of the lean worker.
const ALL_ENGLISH: &str = concat!(
    include_str!("../../locales/en.ftl"),
    include_str!("../../locales/timeline/en.ftl"),
    include_str!("../../../console/locales/en.ftl")
);
const KOREAN: &str = include_str!("../../locales/ko.ftl");

/// Each message's id, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    assert!(fluent_bundle::FluentResource::try_new(source.into()).is_ok());
    let (message, variable) =
        (Regex::new(r"(?m)^([a-z-]+) =(.*(?:\n .*)*)").unwrap(), Regex::new(r"\$([a-z_]+)").unwrap());
    let variables = |text| variable.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect();
    message.captures_iter(source).map(|found| found.extract()).map(|(_, [id, text])| (id, variables(text))).collect()
}

fn code(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { code(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
}

#[test]
fn korean_has_every_message_with_the_same_variables() {
    let korean =
        [KOREAN, include_str!("../../locales/timeline/ko.ftl"), include_str!("../../../console/locales/ko.ftl")]
            .concat();
    let (english, korean) = (messages(ALL_ENGLISH), messages(&korean));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    for (id, variables) in english {
        // Korean has no plural, and so may have no use for a count.
        assert!(
            variables.symmetric_difference(&korean[id]).all(|name| *name == "count" && variables.contains(name)),
            "{id}"
        );
    }
}

#[test]
fn the_code_uses_exactly_these_messages_and_gives_them_their_variables() {
    let code =
        ["src", "../console/src"].map(|folder| code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat();
    let messages = messages(ALL_ENGLISH);
    let groups: BTreeSet<_> = messages.keys().map(|id| id.split('-').next().unwrap()).collect();
    let literals = Regex::new(r#""([a-z]+(?:-[a-z]+)+)""#).unwrap();
    let used = literals.captures_iter(&code).map(|found| found.get(1).unwrap().as_str());
    let used: BTreeSet<_> = used.filter(|id| groups.contains(id.split('-').next().unwrap())).collect();
    let defined: BTreeSet<_> = messages.keys().copied().collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&&str>::new());

    let call = Regex::new(
        r#"say!\(\s*[a-z_.()]+,\s*"([a-z]+-[a-z-]+)"((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*)\)"#,
    )
    .unwrap();
    let calls: Vec<_> = call.captures_iter(&code).map(|found| found.extract().1).collect();
    assert!(calls.len() > 200);
    for [id, arguments] in calls {
        let given: Vec<_> = arguments.split(',').map(|argument| argument.split('=').next().unwrap().trim()).collect();
        assert!(messages[id].iter().all(|variable| given.contains(variable)), "{id} is given {given:?}");
    }
}

#[test]
fn korean_is_handed_over_and_kubernetes_keeps_its_words() {
    let mut page = Page::new(&example(6));
    page.send(Request::SetLanguage { language: Language::Korean, messages: Some(KOREAN.into()) });
    page.shows("Pod 3개 중 3번째가 거부됩니다");
    page.shows("exceeded quota: team");
}
