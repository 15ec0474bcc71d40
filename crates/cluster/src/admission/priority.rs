//! A pod's priority comes from its class, or from the one class that is the default.

use api::{Key, Kind, Object};
use manifest::Value;

use super::{Attempt, Author, Refusal, Trace};

fn default_class(attempt: Attempt<'_>) -> Option<&Value> {
    attempt.neighbours(Kind::PRIORITY_CLASS).find(|class| class["globalDefault"].is_true())
}

pub(super) fn resolve(attempt: Attempt, trace: &mut Trace) {
    if attempt.request.kind != Kind::POD {
        return;
    }
    if let Some(old) = attempt.old {
        return trace.amend(Author::Server, &mut |pod| {
            ["spec.priority", "spec.preemptionPolicy"].iter().for_each(|field| pod.set_default(field, old.at(field)));
        });
    }
    let spec = trace.object["spec"].clone();
    let class = match spec["priorityClassName"].as_str().map(|name| Key::new(Kind::PRIORITY_CLASS, "", name)) {
        None => default_class(attempt).unwrap_or(&Value::Null),
        Some(key) => match attempt.cluster.store.get(&key) {
            Some(class) => class,
            None => {
                let why = format!("no PriorityClass with name {} was found", key.name);
                return trace.forbid(Kind::POD, Refusal::Missing(key), &why);
            }
        },
    };
    let (priority, policy) =
        (class["value"].int(), class["preemptionPolicy"].as_str().unwrap_or("PreemptLowerPriority"));
    let mut overruled = |what: &str, stated: &str, computed: &str| {
        let why = format!(
            "the {what} ({stated}) must not be provided in pod spec; priority admission controller computed {computed} from the given PriorityClass name"
        );
        trace.forbid(Kind::POD, Refusal::Other, &why);
    };
    if let Some(stated) = spec["priority"].as_int().filter(|stated| *stated != priority) {
        overruled("integer value of priority", &stated.to_string(), &priority.to_string());
    }
    if let Some(stated) = spec["preemptionPolicy"].as_str().filter(|stated| *stated != policy) {
        overruled("string value of PreemptionPolicy", stated, policy);
    }
    trace.amend(Author::PriorityClass(class.name().into()), &mut |pod| {
        pod.set("spec.priorityClassName", &class["metadata"]["name"]);
        pod.set("spec.priority", priority);
        pod.set("spec.preemptionPolicy", policy);
    });
}

pub(super) fn allow_one_default(attempt: Attempt, trace: &mut Trace) {
    if attempt.request.kind == Kind::PRIORITY_CLASS
        && trace.object["globalDefault"].is_true()
        && let Some(default) = default_class(attempt).filter(|default| attempt.old != Some(default))
    {
        let why = format!("PriorityClass {} is already marked as default. Only one default can exist", default.name());
        trace.forbid(Kind::PRIORITY_CLASS, Refusal::Other, &why);
    }
}
