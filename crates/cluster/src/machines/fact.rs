//! Why things happened on a machine.

use api::time::Time;
use manifest::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// About a Node: these parts of its status were missing, and are the preset's.
    Joined { assumed: Vec<Text> },
    /// About a Node: no kubelet has run there since then. `error` is the kubelet's own.
    KubeletDown { since: Time, error: Option<String> },
    /// About a Node: a file in the static pod folder makes no pod.
    StaticPodIgnored { file: String, fault: StaticPodFault },
    /// About a pod: it only mirrors this file, and `again` if the mirror before it was deleted.
    Mirrored { node: Text, file: String, again: bool },
    /// About a static pod: this program of the control plane refuses to start. `error` is its own.
    ComponentFailed { component: Text, error: String },
    /// About a Secret or ConfigMap: etcd now holds it under this provider and key.
    Encrypted { provider: Text, key: Text },
}

#[derive(Clone, Debug, PartialEq)]
pub enum StaticPodFault {
    /// With Kubernetes' message.
    Invalid(String),
    NotAPod {
        kind: Text,
    },
    /// It names a ConfigMap, Secret, ServiceAccount or claim: `configmaps`, for example.
    RefersToApi {
        resource: Text,
    },
}
