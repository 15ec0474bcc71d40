//! The few lines of a manifest that a question is about. A whole one cannot be read from the back of a room.

use std::collections::{BTreeMap, BTreeSet};

use api::Object;
use serde::{Deserialize, Serialize};

use super::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    /// The document's kind and name.
    pub title: String,
    pub text: String,
    /// The same lines before the step's edit.
    pub before: Option<String>,
}

/// `before` is the editor's text that the step before left, and `asked` the text at the question.
pub(super) fn quotes(step: &Step, before: &str, asked: &str) -> Vec<Quote> {
    let keys = step.quote.iter().map(String::as_str).collect();
    let is_edited = step.manifest.is_none() && !step.edit.is_empty();
    let old: BTreeMap<_, _> = excerpts(if is_edited { before } else { "" }, &keys).into_iter().collect();
    let new = [if step.starts_afresh() { asked } else { "" }, &step.apply].map(|text| excerpts(text, &keys));
    let quotes = new.into_iter().flatten().map(|(title, text)| Quote { before: old.get(&title).cloned(), title, text });
    quotes.filter(|quote| !quote.text.is_empty() && quote.before.as_ref() != Some(&quote.text)).collect()
}

/// Each document's title and lines.
fn excerpts(text: &str, keys: &BTreeSet<&str>) -> Vec<(String, String)> {
    let documents = manifest::read(text).into_iter().flatten();
    let quote = |document: manifest::Document| {
        let title = format!("{} {}", document.value["kind"].str(), document.value.name());
        (title, excerpt(text.get(document.span.start..document.span.end).unwrap_or_default(), keys))
    };
    documents.map(quote).collect()
}

struct Line<'a> {
    text: &'a str,
    /// Where its key starts, after any dash.
    column: usize,
    opens_item: bool,
    is_quoted: bool,
    is_kept: bool,
}

/// The entries with these keys, under the lines that lead to them. So what is shown is still true YAML.
fn excerpt(document: &str, keys: &BTreeSet<&str>) -> String {
    let (mut lines, mut parents) = (Vec::<Line>::new(), Vec::<usize>::new());
    for text in document.lines().filter(|text| !text.trim().is_empty()) {
        let entry = text.trim_start_matches([' ', '-']);
        let (column, opens_item) = (text.len() - entry.len(), text.trim_start().starts_with("- "));
        // An item's first line stands over the item's other keys, as it is the one with the dash.
        let is_over = |line: &Line| line.column < column || line.column == column && line.opens_item && !opens_item;
        while parents.pop_if(|parent| !is_over(&lines[*parent])).is_some() {}
        let is_quoted = entry.split_once(':').is_some_and(|(key, _)| keys.contains(key))
            || parents.last().is_some_and(|parent| lines[*parent].is_quoted);
        if is_quoted {
            parents.iter().for_each(|parent| lines[*parent].is_kept = true);
        }
        parents.push(lines.len());
        lines.push(Line { text, column, opens_item, is_quoted, is_kept: is_quoted });
    }
    lines.retain(|line| line.is_kept);

    // Leading lines such as `spec:` say nothing when all the rest is under them.
    let mut rest = &lines[..];
    while let [first, others @ ..] = rest
        && !first.is_quoted
        && others.first().is_some_and(|next| !next.opens_item)
        && others.iter().all(|line| line.column > first.column)
    {
        rest = others;
    }
    let margin = rest.iter().map(|line| line.text.len() - line.text.trim_start_matches(' ').len()).min();
    rest.iter().map(|line| format!("{}\n", &line.text[margin.unwrap_or_default()..])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEPLOYMENT: &str = "\
kind: Deployment
spec:
  replicas: 2
  template:
    spec:
      containers:
      - name: helper
        image: busybox
      - name: app
        image: nginx
        resources:
          limits: {cpu: 1}
";

    #[test]
    fn an_entry_is_quoted_with_what_is_under_it_and_what_leads_to_it() {
        let quoted = |keys: &[&str]| excerpt(DEPLOYMENT, &keys.iter().copied().collect());
        assert_eq!(quoted(&["resources"]), "containers:\n- name: app\n  resources:\n    limits: {cpu: 1}\n");
        assert!(quoted(&["replicas", "limits"]).starts_with("replicas: 2\ntemplate:\n  spec:\n    containers:\n"));
        assert_eq!(quoted(&["volumes"]), "");
    }
}
