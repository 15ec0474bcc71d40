//! Small phrases that tables and descriptions share.

use api::time::{self, Time};
use api::{Object, Selector};
use manifest::Value;

use crate::go_text;

pub const NONE: &str = "<none>";

/// A scalar as text, and nothing for null.
pub fn plain(value: &Value) -> String {
    if value.is_null() { String::new() } else { go_text(value) }
}

pub fn or(text: impl Into<String>, otherwise: &str) -> String {
    Some(text.into()).filter(|text| !text.is_empty()).unwrap_or_else(|| otherwise.to_owned())
}

pub fn join(items: &Value, separator: &str, word: &dyn Fn(&Value) -> String) -> String {
    items.items().iter().map(word).collect::<Vec<_>>().join(separator)
}

/// `a=1,b=2`, or `<none>`.
pub fn labels(map: &Value) -> String {
    or(Selector::from_labels(map).to_string(), NONE)
}

pub fn selector(selector: &Value) -> String {
    or(Selector::from_label_selector(selector).to_string(), NONE)
}

/// How long ago a timestamp was.
pub fn since(stamp: &Value, now: Time) -> String {
    time::parse(stamp.str()).map_or("<unknown>".to_owned(), |then| time::age(now - then))
}

pub fn capital(flag: &Value) -> &'static str {
    if flag.is_true() { "True" } else { "False" }
}

pub fn access_modes(modes: &Value) -> String {
    let known =
        [("ReadWriteOnce", "RWO"), ("ReadOnlyMany", "ROX"), ("ReadWriteMany", "RWX"), ("ReadWriteOncePod", "RWOP")];
    known
        .iter()
        .filter(|(mode, _)| modes.strs().any(|own| own == *mode))
        .map(|(_, short)| *short)
        .collect::<Vec<_>>()
        .join(",")
}

pub fn node_roles(node: &Value) -> String {
    let roles = node.labels().entries().iter().filter_map(|(key, value)| match key.as_str() {
        "kubernetes.io/role" => value.as_str(),
        key => key.strip_prefix("node-role.kubernetes.io/"),
    });
    or(roles.filter(|role| !role.is_empty()).collect::<Vec<_>>().join(","), NONE)
}

pub fn is_default_class(class: &Value) -> bool {
    class.annotation("storageclass.kubernetes.io/is-default-class") == "true"
}

/// The first three, and how many more there are.
pub fn first_few(items: &[String]) -> String {
    match items.split_at_checked(3) {
        Some((first, rest)) if !rest.is_empty() => format!("{} + {} more...", first.join(","), rest.len()),
        _ => items.join(","),
    }
}

pub fn claim_of(volume: &Value) -> String {
    let claim = &volume["spec"]["claimRef"];
    if claim.is_set() { format!("{}/{}", claim["namespace"].str(), claim["name"].str()) } else { String::new() }
}

pub fn ingress_addresses(object: &Value) -> String {
    join(object.at("status.loadBalancer.ingress"), ",", &|point| or(point["ip"].str(), point["hostname"].str()))
}

/// One of an autoscaler's metrics: its source, and `current` and `target` as text.
pub fn metric<'a>(autoscaler: &'a Value, index: usize) -> (&'a Value, String, String) {
    let source = |metric: &'a Value| {
        metric.entries().iter().find(|(field, _)| field != "type").map_or(&Value::Null, |(_, source)| source)
    };
    let wanted = source(&autoscaler["spec"]["metrics"][index]);
    let field = ["averageUtilization", "averageValue"]
        .into_iter()
        .find(|field| wanted["target"][*field].is_set())
        .unwrap_or("value");
    let amount = |side: &Value| match &side[field] {
        Value::Null => "<unknown>".to_owned(),
        Value::Int(percent) => format!("{percent}%"),
        quantity => plain(quantity),
    };
    (wanted, amount(&source(&autoscaler["status"]["currentMetrics"][index])["current"]), amount(&wanted["target"]))
}
