//! What an accepted object without pods does, in a sentence.

use api::resources::ResourceList;
use api::{Kind, Object, Selector};
use manifest::Value;
use view::Sentence;

use crate::views::{Subject, amounts};
use crate::words::names;

/// Kinds whose effect is simulated, and needs no sentence of its own.
const SIMULATED: [Kind; 10] = [
    Kind::NAMESPACE,
    Kind::SERVICE_ACCOUNT,
    Kind::ROLE,
    Kind::ROLE_BINDING,
    Kind::CLUSTER_ROLE,
    Kind::CLUSTER_ROLE_BINDING,
    Kind::STORAGE_CLASS,
    Kind::RUNTIME_CLASS,
    Kind::PERSISTENT_VOLUME,
    Kind::POD_TEMPLATE,
];

pub(super) fn sentence(own: &Subject, stored: &Value) -> Sentence {
    let (scene, words, spec) = (own.scene, own.words(), &stored["spec"]);
    match own.key.kind {
        Kind::CONFIG_MAP | Kind::SECRET => {
            let keys: Vec<_> =
                ["data", "binaryData"].iter().flat_map(|map| stored[*map].entries()).map(|(key, _)| key).collect();
            let id = match own.key.kind {
                _ if keys.is_empty() => "purpose-no-keys",
                Kind::SECRET => "purpose-secret",
                _ => "purpose-config-map",
            };
            say!(words, id, keys = names(&keys))
        }
        Kind::LIMIT_RANGE => say!(words, "purpose-limit-range", namespace = own.key.namespace),
        Kind::RESOURCE_QUOTA => say!(words, "purpose-quota", namespace = own.key.namespace),
        Kind::PRIORITY_CLASS => say!(
            words,
            if stored["globalDefault"].is_true() { "purpose-default-priority" } else { "purpose-priority" },
            value = stored["value"].int()
        ),
        Kind::NODE => {
            say!(words, "purpose-node", amounts = amounts(&ResourceList::read(&stored["status"]["allocatable"])))
        }
        Kind::SERVICE if !spec["selector"].is_empty() => {
            let selector = Selector::from_labels(&spec["selector"]);
            let count = scene
                .cluster
                .store
                .list(Kind::POD, &own.key.namespace)
                .filter(|pod| selector.matches(pod.labels()))
                .count();
            say!(words, if count == 0 { "purpose-service-alone" } else { "purpose-service" }, count)
        }
        Kind::PERSISTENT_VOLUME_CLAIM | Kind::HORIZONTAL_POD_AUTOSCALER | Kind::POD_DISRUPTION_BUDGET => {
            let last = scene
                .cluster
                .facts_about(&own.key)
                .iter()
                .rev()
                .find(|fact| matches!(fact.detail, cluster::Detail::Controller(_)));
            last.and_then(|fact| crate::why::reasons(scene, fact).pop())
                .map_or_else(|| say!(words, "purpose-stored"), |reason| reason.text)
        }
        kind if SIMULATED.contains(&kind) || kind == Kind::SERVICE => say!(words, "purpose-stored"),
        _ => say!(words, "purpose-schema-only"),
    }
}
