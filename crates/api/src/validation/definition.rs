//! CustomResourceDefinitions: their names and versions, and the outline of their schemas.

use manifest::Value;

use super::field::Field;
use super::names;
use super::pod::placement::joined;

pub(super) fn definition(definition: &Field, old: Option<&Value>) {
    let spec = definition.at("spec");
    let (name, group, versions) = (definition.at("metadata.name"), spec.at("group"), spec.at("versions"));
    if name.str() != format!("{}.{}", spec.at("names.plural").str(), group.str()) {
        name.invalid("must be spec.names.plural+\".\"+spec.group");
    }
    if group.need_valid(names::subdomain) && !group.str().contains('.') {
        group.invalid("should be a domain with at least one dot");
    }
    spec.at("scope").need_one_of("Cluster Namespaced");
    versions.each("").for_each(|version| _ = version.at("schema.openAPIV3Schema").need());
    // A schema that every version has is reported as the definition's own.
    let first = versions[0].at("schema.openAPIV3Schema");
    let shared = versions.items().iter().all(|version| version.at("schema.openAPIV3Schema") == first);
    for version in versions.each("") {
        joined(&version.at("name"), names::service);
        version.present("schema.openAPIV3Schema").filter(|_| !shared).inspect(schema);
    }
    if versions.items().iter().filter(|version| version["storage"].is_true()).count() != 1 {
        versions.invalid_as("Version", "must have exactly one version marked as storage version");
    }
    spec.alias("version", &versions[0]["name"]).check_unless_empty(names::service);
    spec.need_all("names.plural names.singular names.kind names.listKind");
    for name in [spec.at("names.plural"), spec.at("names.singular")].into_iter().chain(spec.each("names.shortNames")) {
        name.check_unless_empty(names::service);
    }
    if shared && first.is_set() {
        schema(&spec.alias("validation.openAPIV3Schema", first));
    }
    let stored = definition.at("status.storedVersions");
    if stored.is_empty() {
        stored.invalid_as("", "must have at least one stored version");
    }
    old.inspect(|old| definition.immutable(old, "spec.scope", ""));
}

fn schema(root: &Field) {
    structure(root, "at the root");
    types(root);
}

/// Recursion here is as deep as the document, which the reader limits.
fn children(node: &Field, visit: &dyn Fn(&Field, &str)) {
    node.present("items").inspect(|items| visit(items, "for specified array items"));
    node.each_entry("properties").for_each(|(_, property)| visit(&property, "for specified object fields"));
}

fn structure(node: &Field, place: &str) {
    if node["type"] == "array" && node["items"].is_null() {
        node.at("items").required("must be specified");
    }
    children(node, &structure);
    let untyped =
        ["x-kubernetes-int-or-string", "x-kubernetes-preserve-unknown-fields"].iter().any(|flag| node[*flag].is_true());
    if node["type"].is_empty() && !untyped {
        node.at("type").required(&format!("must not be empty {place}"));
    }
}

fn types(node: &Field) {
    node.at("type").one_of_if_set("array boolean integer number object string");
    children(node, &|child, _| types(child));
}
