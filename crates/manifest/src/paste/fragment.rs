//! Completes part of an object, such as a lone `resources:` block, to a whole one.

use super::reshaped;
use crate::{Document, Node, Style, Value, list, object};

/// A key at the top of a fragment, and the way from an object down to the map that has such keys. `-` is a list item.
const HOMES: [(&[&str], &[&str]); 4] = [
    (&["spec"], &[]),
    (&["containers", "initContainers", "volumes", "template", "jobTemplate", "hard"], &["spec"]),
    (&["resources", "image", "env", "envFrom", "volumeMounts", "command", "args"], &["spec", "containers", "-"]),
    (&["requests", "limits"], &["spec", "containers", "-", "resources"]),
];

/// A field of `spec` that gives away the kind, first match first.
const KINDS: [(&str, &str, &str); 11] = [
    ("jobTemplate", "batch/v1", "CronJob"),
    ("serviceName", "apps/v1", "StatefulSet"),
    ("volumeClaimTemplates", "apps/v1", "StatefulSet"),
    ("backoffLimit", "batch/v1", "Job"),
    ("completions", "batch/v1", "Job"),
    ("template", "apps/v1", "Deployment"),
    ("hard", "v1", "ResourceQuota"),
    ("limits", "v1", "LimitRange"),
    ("ports", "v1", "Service"),
    ("accessModes", "v1", "PersistentVolumeClaim"),
    ("scaleTargetRef", "autoscaling/v2", "HorizontalPodAutoscaler"),
];

/// Returns the kind that it made, if the document is a fragment. `earlier` ones keep their names apart.
pub(super) fn complete(document: &mut Document, earlier: usize) -> Option<&'static str> {
    let (mut value, mut node) = (document.value.clone(), document.root.clone());
    for step in home(&value)?.iter().rev() {
        let listed = *step == "-";
        value = if listed { list![value] } else { [(*step, value)].into_iter().collect::<crate::Map>().into() };
        node = Node::with_children(
            node.span,
            Style::Assumed,
            vec![Node { name: if listed { "" } else { step }.into(), ..node }],
        );
    }
    let spec = &value["spec"];
    let (_, version, kind) = match spec.at("template.spec.restartPolicy").str() {
        "Never" | "OnFailure" => ("", "batch/v1", "Job"),
        _ => KINDS.into_iter().find(|(field, ..)| spec[*field].is_set()).unwrap_or(("", "v1", "Pod")),
    };
    let name = if earlier == 0 { "fragment".into() } else { format!("fragment-{}", earlier + 1) };
    fill(&mut value, "apiVersion", version.into());
    fill(&mut value, "kind", kind.into());
    fill(&mut value, "metadata.name", name.as_str().into());
    if matches!(kind, "Deployment" | "StatefulSet") {
        let stated = ["spec.selector.matchLabels", "spec.template.metadata.labels"]
            .map(|path| value.at(path))
            .into_iter()
            .find(|labels| labels.is_set());
        let labels = stated.cloned().unwrap_or_else(|| object! { "app": name });
        fill(&mut value, "spec.template.metadata.labels", labels.clone());
        fill(&mut value, "spec.selector", object! { "matchLabels": labels });
    }
    match kind {
        "Pod" => fill_pod(&mut value, "spec"),
        "Deployment" | "StatefulSet" | "Job" => fill_pod(&mut value, "spec.template.spec"),
        "CronJob" => fill_pod(&mut value, "spec.jobTemplate.spec.template.spec"),
        _ => {}
    }
    document.root = reshaped(&node, &value);
    document.value = value;
    Some(kind)
}

fn home(value: &Value) -> Option<&'static [&'static str]> {
    if value["kind"].is_set() || value["apiVersion"].is_set() {
        return None;
    }
    if value[0]["image"].is_set() || value[0]["resources"].as_map().is_some() {
        return Some(&["spec", "containers"]);
    }
    if value["limits"].as_list().is_some() {
        return Some(&["spec"]);
    }
    HOMES.into_iter().find(|(keys, _)| keys.iter().any(|key| value.get(key).is_some())).map(|(_, way)| way)
}

/// Adds what is missing, but never writes over a mistake, which the user should hear of.
fn fill(value: &mut Value, dotted: &str, wanted: Value) {
    let has_room = |parent: &Value| parent.is_null() || parent.as_map().is_some();
    if has_room(value) && dotted.match_indices('.').all(|(end, _)| has_room(value.at(&dotted[..end]))) {
        value.set_default(dotted, wanted);
    }
}

fn fill_pod(value: &mut Value, spec: &str) {
    fill(value, &format!("{spec}.containers"), list![object! {}]);
    for (list, prefix) in [("containers", "app"), ("initContainers", "init")] {
        for (index, container) in value.each_mut(&format!("{spec}.{list}")).iter_mut().enumerate() {
            fill(container, "name", if index == 0 { prefix.into() } else { format!("{prefix}-{}", index + 1).into() });
            fill(container, "image", "app".into());
        }
    }
}
