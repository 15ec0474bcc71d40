//! Both languages say everything that the pictures ask for, and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use podlab_pictures::ILLUSTRATOR;
use regex_lite::Regex;
use view::Language;

const SESSION: &str = include_str!("../../../session/locales/en.ftl");

/// Each message's id, with the variables that it uses. Korean has no plural, and so may have no use for a count.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    assert_eq!(fluent_bundle::FluentResource::try_new(source.into()).err().map(|(_, errors)| errors), None);
    let (message, variable) =
        (Regex::new(r"(?m)^([a-z0-9-]+) =(.*(?:\n .*)*)").unwrap(), Regex::new(r"\$\w+").unwrap());
    let mut messages = BTreeMap::new();
    for (_, [id, text]) in message.captures_iter(source).map(|found| found.extract()) {
        let variables = variable.find_iter(text).map(|name| name.as_str().to_owned()).filter(|name| name != "$count");
        assert_eq!(messages.insert(id.to_owned(), variables.collect()), None, "{id} is defined twice");
    }
    messages
}

fn code(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn korean_has_every_message_with_the_same_variables() {
    let [english, korean] = [Language::English, Language::Korean].map(|it| messages(&(ILLUSTRATOR.messages)(it)));
    let differing: Vec<_> =
        english.keys().chain(korean.keys()).filter(|id| english.get(*id) != korean.get(*id)).collect();
    assert_eq!(differing, Vec::<&String>::new());
}

#[test]
fn every_message_is_used_and_none_hides_one_of_the_sessions() {
    let (ours, theirs) = (messages(&(ILLUSTRATOR.messages)(Language::English)), messages(SESSION));
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let faulty: Vec<_> =
        ours.keys().filter(|id| theirs.contains_key(*id) || !code.contains(&format!("\"{id}\""))).collect();
    assert_eq!(faulty, Vec::<&String>::new());

    let asked = Regex::new(r#"(?:say!\(\s*[a-z_.()]+,\s*|words\.text\()"([a-z0-9-]+)""#).unwrap();
    let ids = asked.captures_iter(&code).map(|found| found.extract::<1>().1[0]);
    let (lists, literal) =
        (Regex::new(r"words\s*\.texts\(&\[[^\]]*").unwrap(), Regex::new(r#""([a-z0-9-]+)""#).unwrap());
    let listed = lists.find_iter(&code).flat_map(|list| literal.captures_iter(list.as_str()));
    let ids = ids.chain(listed.map(|found| found.extract::<1>().1[0]));
    let missing: Vec<_> = ids.filter(|id| !ours.contains_key(*id) && !theirs.contains_key(*id)).collect();
    assert_eq!(missing, Vec::<&str>::new());
}
