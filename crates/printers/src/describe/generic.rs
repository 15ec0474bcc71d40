//! Any kind without a description of its own: its fields, with their names in title case.

use manifest::Value;

use super::{Page, Subject};
use crate::go_text;

pub(super) fn object(page: &mut Page, subject: &mut Subject) {
    page.fields(0, subject.object, "Name=metadata.name, Namespace=metadata.namespace");
    page.labels_and_annotations(subject.object);
    let mut rest = subject.object.clone();
    rest["metadata"].map_mut().retain(&mut |key, _| !["name", "namespace", "labels", "annotations"].contains(&key));
    rest.entries().iter().for_each(|(key, value)| field(page, 0, key, value));
}

pub(super) fn field(page: &mut Page, level: usize, key: &str, value: &Value) {
    let children =
        |page: &mut Page, map: &Value| map.entries().iter().for_each(|(key, value)| field(page, level + 1, key, value));
    if value.as_map().is_none() && value.as_list().is_none() {
        return page.field(level, &title(key), go_text(value));
    }
    page.line(level, format_args!("{}:", title(key)));
    children(page, value);
    for item in value.items() {
        if item.as_map().is_some() { children(page, item) } else { page.line(level + 1, go_text(item)) }
    }
}

/// `podFixed` becomes `Pod Fixed`, and `apiVersion` `API Version`.
fn title(key: &str) -> String {
    if !key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-') {
        return key.to_owned();
    }
    let bytes = key.as_bytes();
    let starts_word = |at: &usize| {
        let (before, here) = (bytes[at - 1], bytes[*at]);
        let ends_acronym = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        (before == b'-') != (here == b'-')
            || (here.is_ascii_uppercase() && (before.is_ascii_lowercase() || ends_acronym))
    };
    let cuts: Vec<usize> = [0].into_iter().chain((1..key.len()).filter(starts_word)).chain([key.len()]).collect();
    let word = |word: &str| match (word.to_uppercase(), word.split_at_checked(1)) {
        (upper, Some((first, rest))) if !["API", "URL", "UID", "GUID"].contains(&upper.as_str()) => {
            first.to_uppercase() + rest
        }
        (upper, _) => upper,
    };
    cuts.windows(2).map(|cut| word(&key[cut[0]..cut[1]])).collect::<Vec<_>>().join(" ")
}
