//! Every pod stays five minutes on a node that has gone quiet, unless it says otherwise.

use api::Kind;
use manifest::{Value, object};

use super::{Attempt, Author, Trace};

pub(super) fn add(attempt: Attempt, trace: &mut Trace) {
    if attempt.request.kind != Kind::POD || !attempt.request.subresource.is_empty() {
        return;
    }
    trace.amend(Author::DefaultTolerations, &mut |pod| {
        for key in ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"] {
            let covers = |toleration: &Value| {
                ["", key].contains(&toleration["key"].str()) && ["", "NoExecute"].contains(&toleration["effect"].str())
            };
            if !pod["spec"]["tolerations"].items().iter().any(covers) {
                pod["spec"]["tolerations"].push(
                    object! { "key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300 },
                );
            }
        }
    });
}
