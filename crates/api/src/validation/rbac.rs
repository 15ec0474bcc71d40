//! Roles and their bindings.

use manifest::Value;

use super::field::Field;
use super::{metadata, names};

const GROUP: &str = "rbac.authorization.k8s.io";

pub(super) fn role(role: &Field, namespaced: bool) {
    for rule in role.each("rules") {
        let expect = |field: &str, detail: &str| {
            if rule[field].is_empty() {
                rule.at(field).required(detail);
            }
        };
        expect("verbs", "verbs must contain at least one value");
        let Some(urls) = rule.present("nonResourceURLs") else {
            expect("apiGroups", "resource rules must supply at least one api group");
            expect("resources", "resource rules must supply at least one resource");
            continue;
        };
        if namespaced {
            urls.invalid("namespaced rules cannot apply to non-resource URLs");
        }
        if ["apiGroups", "resources", "resourceNames"].iter().any(|field| rule[*field].is_set()) {
            urls.invalid("rules cannot apply to both regular resources and non-resource URLs");
        }
    }
    let selectors = role.at("aggregationRule.clusterRoleSelectors");
    if role["aggregationRule"].is_set() && selectors.is_empty() {
        selectors.required("at least one clusterRoleSelector required if aggregationRule is non-nil");
    }
    for selector in selectors.each("").filter(|selector| !metadata::selector(selector)) {
        selector.invalid_as("Selector", "invalid label selector.");
    }
}

pub(super) fn binding(binding: &Field, namespaced: bool, old: Option<&Value>) {
    let role = binding.at("roleRef");
    role.at("apiGroup").one_of(GROUP);
    role.at("kind").one_of(if namespaced { "Role ClusterRole" } else { "ClusterRole" });
    role.at("name").need_valid(names::path_segment);
    for subject in binding.each("subjects") {
        subject.need_all("name");
        if subject["kind"] == "ServiceAccount" {
            subject.at("name").check_unless_empty(names::subdomain);
            subject.at("apiGroup").one_of("");
            if !namespaced {
                subject.need_all("namespace");
            }
        } else if subject.at("kind").one_of("ServiceAccount User Group") {
            subject.at("apiGroup").one_of(GROUP);
        }
    }
    if old.is_some_and(|old| old["roleRef"] != *role) {
        role.invalid_as("RoleRef", "cannot change roleRef");
    }
}
