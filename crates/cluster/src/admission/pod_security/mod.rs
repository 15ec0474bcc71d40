//! Pod Security admission: a namespace's labels set the level that its pods must keep.
//! Every version of a level is checked as the latest.

mod checks;

use api::{FieldError, Kind, Object, Problem, quote};
use manifest::{Path, Value};

use super::{Attempt, Refusal, Trace};

const LEVELS: [&str; 3] = ["privileged", "baseline", "restricted"];

fn label(mode: &str) -> String {
    format!("pod-security.kubernetes.io/{mode}")
}

struct Policy {
    level: usize,
    /// As messages quote it: `"baseline:latest"`.
    title: String,
}

impl Policy {
    fn of(namespace: &Value, mode: &str) -> Option<Self> {
        let level = LEVELS.iter().position(|level| namespace.labels()[label(mode).as_str()] == *level)?;
        let version = namespace.labels()[(label(mode) + "-version").as_str()].as_str().unwrap_or("latest");
        Some(Self { level, title: quote(&format!("{}:{version}", LEVELS[level])) })
    }

    fn violations(&self, pod: &Value) -> Vec<checks::Violation> {
        if self.level == 0 { Vec::new() } else { checks::violations(pod, self.level == 2) }
    }

    fn explained(&self, pod: &Value) -> Vec<String> {
        self.violations(pod).iter().map(|violation| format!("{} ({})", violation.reason, violation.detail)).collect()
    }
}

pub(super) fn check(attempt: Attempt, trace: &mut Trace) {
    let kind = attempt.request.kind;
    if trace.refusal.is_some() || !attempt.request.subresource.is_empty() {
        return;
    }
    if kind == Kind::NAMESPACE {
        return check_namespace(attempt, trace);
    }
    let pod = match kind.template_path() {
        Some(path) => trace.object.at(path).clone(),
        None if attempt.creates(Kind::POD) => trace.object.clone(),
        None => return,
    };
    let namespace = attempt.cluster.store.find(Kind::NAMESPACE, "", &attempt.request.namespace).unwrap_or(&Value::Null);
    if let Some(policy) = Policy::of(namespace, "enforce").filter(|_| kind == Kind::POD) {
        let violations = policy.explained(&pod);
        if !violations.is_empty() {
            let why = format!("violates PodSecurity {}: {}", policy.title, violations.join(", "));
            return trace.forbid(kind, Refusal::PodSecurity { level: LEVELS[policy.level].into(), violations }, &why);
        }
    }
    if let Some(policy) = Policy::of(namespace, "warn").or_else(|| Policy::of(namespace, "enforce")) {
        let violations = policy.explained(&pod);
        trace.warnings.extend(
            (!violations.is_empty())
                .then(|| format!("would violate PodSecurity {}: {}", policy.title, violations.join(", "))),
        );
    }
}

fn check_namespace(attempt: Attempt, trace: &mut Trace) {
    let namespace = trace.object.clone();
    let unknown = ["enforce", "audit", "warn"].into_iter().filter_map(|mode| {
        let level = namespace.labels()[label(mode).as_str()].as_str().filter(|level| !LEVELS.contains(level))?;
        let (path, detail) =
            (Path::new("metadata.labels").key(&label(mode)), format!("must be one of {}", LEVELS.join(", ")));
        Some(FieldError { path, problem: Problem::Invalid, value: Some(quote(level)), detail })
    });
    trace.judge(Kind::NAMESPACE, unknown.collect());

    let before = attempt.old.and_then(|old| Policy::of(old, "enforce")).map_or(0, |policy| policy.level);
    let Some(policy) = Policy::of(&namespace, "enforce").filter(|policy| policy.level > before) else { return };
    // Pods with the same faults share a line, under the first one's name.
    let mut groups: Vec<(String, &str, usize)> = Vec::new();
    for pod in attempt.cluster.store.list(Kind::POD, namespace.name()) {
        let faults =
            policy.violations(pod).iter().map(|violation| violation.reason.as_str()).collect::<Vec<_>>().join(", ");
        match groups.iter_mut().find(|(known, ..)| *known == faults) {
            Some((.., others)) => *others += 1,
            None if faults.is_empty() => {}
            None => groups.push((faults, pod.name(), 0)),
        }
    }
    if !groups.is_empty() {
        let name = quote(namespace.name());
        trace.warnings.push(format!(
            "existing pods in namespace {name} violate the new PodSecurity enforce level {}",
            policy.title
        ));
    }
    trace.warnings.extend(groups.iter().map(|(faults, first, others)| match others {
        0 => format!("{first}: {faults}"),
        1 => format!("{first} (and 1 other pod): {faults}"),
        _ => format!("{first} (and {others} other pods): {faults}"),
    }));
}
