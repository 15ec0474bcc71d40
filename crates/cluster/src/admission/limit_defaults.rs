//! A LimitRange fills in what a container leaves out. By now each limit has already been copied to a missing request.

use api::{Kind, Object};
use manifest::Value;

use super::{Attempt, Author, Trace};

pub(super) fn fill(attempt: Attempt, trace: &mut Trace) {
    if attempt.sizes_pod() {
        for range in attempt.neighbours(Kind::LIMIT_RANGE) {
            trace.amend(Author::LimitRange(range.name().into()), &mut |pod| fill_from(range, pod));
        }
    }
}

fn fill_from(range: &Value, pod: &mut Value) {
    let item = range["spec"]["limits"].find("type", "Container");
    let mut notes = Vec::new();
    for (list, noun) in [("spec.containers", "container"), ("spec.initContainers", "init container")] {
        for container in pod.each_mut(list) {
            for (source, side, word) in [("defaultRequest", "requests", "request"), ("default", "limits", "limit")] {
                let mut filled = Vec::new();
                for (resource, amount) in item[source].entries() {
                    if container["resources"][side].get(resource).is_none() {
                        container["resources"][side][resource.as_str()] = amount.clone();
                        filled.push(resource.as_str());
                    }
                }
                if !filled.is_empty() {
                    notes.push(format!("{} {word} for {noun} {}", filled.join(", "), container["name"].str()));
                }
            }
        }
    }
    if !notes.is_empty() {
        pod["metadata"]["annotations"]["kubernetes.io/limit-ranger"] =
            format!("LimitRanger plugin set: {}", notes.join("; ")).into();
    }
}
