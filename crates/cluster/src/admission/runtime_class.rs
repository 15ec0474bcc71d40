//! A RuntimeClass adds its overhead, and keeps the pod to the nodes that have the runtime.

use api::resources::ResourceList;
use api::{Key, Kind, quote};
use manifest::Value;

use super::{Attempt, Author, Refusal, Trace};

pub(super) fn apply(attempt: Attempt, trace: &mut Trace) {
    if !attempt.creates(Kind::POD) {
        return;
    }
    let spec = trace.object["spec"].clone();
    let key = Key::new(Kind::RUNTIME_CLASS, "", spec["runtimeClassName"].str());
    let class = attempt.cluster.store.get(&key).unwrap_or(&Value::Null);
    let (overhead, selector) = (&class["overhead"]["podFixed"], class["scheduling"]["nodeSelector"].entries());
    if class.is_null() && spec["runtimeClassName"].is_set() {
        let why = format!("pod rejected: RuntimeClass {} not found", quote(&key.name));
        return trace.forbid(Kind::POD, Refusal::Missing(key), &why);
    }
    if spec["overhead"].is_set() && ResourceList::read(&spec["overhead"]) != ResourceList::read(overhead) {
        let why = if overhead.is_set() {
            "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead"
        } else {
            "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead"
        };
        return trace.forbid(Kind::POD, Refusal::Other, why);
    }
    for (label, wanted) in selector {
        if let Some(own) = spec["nodeSelector"].get(label).filter(|own| *own != wanted) {
            let why = format!(
                "conflict: runtimeClass.scheduling.nodeSelector[{label}] = {}; pod.spec.nodeSelector[{label}] = {}",
                wanted.str(),
                own.str()
            );
            return trace.forbid(Kind::POD, Refusal::Other, &why);
        }
    }
    trace.amend(Author::RuntimeClass(key.name.clone()), &mut |pod| {
        pod.set("spec.overhead", overhead);
        selector.iter().for_each(|(label, wanted)| pod["spec"]["nodeSelector"][label.as_str()] = wanted.clone());
        if class["scheduling"].is_set() {
            let all = [spec["tolerations"].items(), class["scheduling"]["tolerations"].items()].concat();
            pod.set("spec.tolerations", (!all.is_empty()).then(|| without_redundant(&all)));
        }
    });
}

/// Leaves out each toleration that another one covers. Of two equal ones the first stays.
fn without_redundant(tolerations: &[Value]) -> Value {
    let mut kept: Vec<&Value> = Vec::new();
    for (index, own) in tolerations.iter().enumerate() {
        let later = tolerations[index..].iter().filter(|other| *other != own);
        if !kept.iter().copied().chain(later).any(|other| covers(other, own)) {
            kept.push(own);
        }
    }
    kept.into_iter().collect()
}

fn covers(wide: &Value, narrow: &Value) -> bool {
    let any_value = wide["operator"] == "Exists";
    let seconds = |toleration: &Value| toleration["tolerationSeconds"].as_int().unwrap_or(i64::MAX);
    wide == narrow
        || (wide["key"] == narrow["key"] || wide["key"].is_empty() && any_value)
            && (wide["effect"] == narrow["effect"] || wide["effect"].is_empty())
            && (wide["effect"] != "NoExecute" || seconds(narrow) <= seconds(wide))
            && (any_value || narrow["operator"] == "Equal" && narrow["value"] == wide["value"])
}
