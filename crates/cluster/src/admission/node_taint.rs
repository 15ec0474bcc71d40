//! A new Node takes no pods until it has reported that it is ready.

use api::Kind;
use manifest::object;

use super::{Attempt, Author, Trace};

pub(super) fn add(attempt: Attempt, trace: &mut Trace) {
    let taint = || object! { "key": "node.kubernetes.io/not-ready", "effect": "NoSchedule" };
    if attempt.creates(Kind::NODE) && !trace.object["spec"]["taints"].items().contains(&taint()) {
        trace.amend(Author::Server, &mut |node| node["spec"]["taints"].push(taint()));
    }
}
