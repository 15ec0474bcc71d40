use manifest::Value;

use super::{Page, Subject};

fn head(page: &mut Page, object: &Value) {
    page.fields(0, object, "Name=metadata.name");
    page.labels_and_annotations(object);
}

/// One resource or URL, with every verb that the role allows on it.
#[derive(Default)]
struct Row<'a> {
    group: &'a str,
    resource: &'a str,
    name: &'a str,
    url: &'a str,
    verbs: Vec<&'a str>,
}

fn rows(role: &Value) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for rule in role["rules"].items() {
        let names: Vec<&str> =
            if rule["resourceNames"].is_empty() { vec![""] } else { rule["resourceNames"].strs().collect() };
        for (group, resource) in
            rule["apiGroups"].strs().flat_map(|group| rule["resources"].strs().map(move |resource| (group, resource)))
        {
            for name in &names {
                let at = rows
                    .iter()
                    .position(|row| (row.group, row.resource, row.name) == (group, resource, name))
                    .unwrap_or_else(|| {
                        rows.push(Row { group, resource, name, ..Row::default() });
                        rows.len() - 1
                    });
                let new: Vec<&str> = rule["verbs"].strs().filter(|verb| !rows[at].verbs.contains(verb)).collect();
                rows[at].verbs.extend(new);
            }
        }
        for url in rule["nonResourceURLs"].strs() {
            rows.extend(rule["verbs"].strs().map(|verb| Row { url, verbs: vec![verb], ..Row::default() }));
        }
    }
    // kubectl sorts by each rule's Go text.
    let list = |item: &str, present: bool| if present { format!("[{item}]") } else { "[]".to_owned() };
    rows.sort_by_cached_key(|row| {
        let is_resource = row.url.is_empty();
        let parts = [
            list(&row.verbs.join(" "), true),
            list(row.group, is_resource),
            list(row.resource, is_resource),
            list(row.name, true),
            list(row.url, true),
        ];
        (parts[0].clone(), !is_resource, parts)
    });
    rows
}

pub(super) fn role(page: &mut Page, subject: &mut Subject) {
    head(page, subject.object);
    page.line(0, "PolicyRule:");
    page.heading(1, "Resources\tNon-Resource URLs\tResource Names\tVerbs");
    for Row { group, resource, name, url, verbs } in rows(subject.object) {
        let (whole, part) = resource.split_at(resource.find('/').unwrap_or(resource.len()));
        let dot = if group.is_empty() { "" } else { "." };
        page.line(1, format_args!("{whole}{dot}{group}{part}\t[{url}]\t[{name}]\t[{}]", verbs.join(" ")));
    }
}

pub(super) fn binding(page: &mut Page, subject: &mut Subject) {
    head(page, subject.object);
    page.line(0, "Role:");
    page.fields(1, &subject.object["roleRef"], "Kind=kind, Name=name");
    page.line(0, "Subjects:");
    page.heading(1, "Kind\tName\tNamespace");
    for member in subject.object["subjects"].items() {
        page.line(1, ["kind", "name", "namespace"].map(|field| member[field].str()).join("\t"));
    }
}
