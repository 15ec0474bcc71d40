//! RBAC rules as the table of `describe role` and `auth can-i --list`.

use std::collections::BTreeMap;

use manifest::Value;

pub const HEADER: [&str; 4] = ["Resources", "Non-Resource URLs", "Resource Names", "Verbs"];

/// A row for each resource and name, with the verbs of all rules merged, and a row for each URL and verb.
pub fn rows<'a>(rules: impl Iterator<Item = &'a Value>) -> Vec<[String; 4]> {
    let (mut resources, mut urls) = (BTreeMap::<[&str; 4], Vec<&str>>::new(), Vec::new());
    for rule in rules {
        let names = if rule["resourceNames"].is_empty() { vec![""] } else { rule["resourceNames"].strs().collect() };
        let pairs =
            rule["apiGroups"].strs().flat_map(|group| rule["resources"].strs().map(move |resource| (group, resource)));
        for key in pairs.flat_map(|(group, resource)| names.iter().map(move |name| [group, resource, *name, ""])) {
            let verbs = resources.entry(key).or_default();
            let new: Vec<&str> = rule["verbs"].strs().filter(|verb| !verbs.contains(verb)).collect();
            verbs.extend(new);
        }
        for url in rule["nonResourceURLs"].strs() {
            urls.extend(rule["verbs"].strs().map(|verb| (["", "", "", url], vec![verb])));
        }
    }
    let mut merged: Vec<_> = resources.into_iter().chain(urls).map(|(key, verbs)| (key, verbs.join(" "))).collect();
    // kubectl sorts the rules as Go prints them.
    merged.sort_by_cached_key(|(key, verbs)| format!("{verbs}]{}]", key.join("]")));
    let row = |([group, resource, name, url], verbs): ([&str; 4], String)| {
        let (whole, part) = resource.split_at(resource.find('/').unwrap_or(resource.len()));
        let dot = if group.is_empty() { "" } else { "." };
        [format!("{whole}{dot}{group}{part}"), format!("[{url}]"), format!("[{name}]"), format!("[{verbs}]")]
    };
    merged.into_iter().map(row).collect()
}
