//! Roles and their bindings.

use manifest::Value;

use super::{Page, Subject};
use crate::rules;

fn head(page: &mut Page, object: &Value) {
    page.fields(0, object, "Name=metadata.name");
    page.labels_and_annotations(object);
}

pub(super) fn role(page: &mut Page, subject: &mut Subject) {
    head(page, subject.object);
    page.line(0, "PolicyRule:");
    page.heading(1, &rules::HEADER.join("\t"));
    for row in rules::rows(subject.object["rules"].items().iter()) {
        page.line(1, row.join("\t"));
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
