//! From a pod that runs back to the text that it was made from.

use api::Key;
use api::resources::containers;
use manifest::{Path, Value};
use session::pods::top_owner;
use view::Span;

use super::Canvas;

impl Canvas<'_> {
    /// A field of the pod where it is written: in its own document, or in its workload's template.
    pub fn pod_span(&self, pod: &Key, path: &Path) -> Option<Span> {
        let owner = top_owner(self.cluster, pod);
        self.span_in(&owner, &owner.kind.template_path().map(Path::new).unwrap_or_default().join(path))
    }

    /// Where the pod's `requests` or `limits` of a resource are written, or else its workload's name.
    pub fn amount_spans(&self, key: &Key, pod: &Value, side: &str, resource: &str) -> Vec<Span> {
        let holders = containers(pod).map(|container| container.path()).chain([Path::new("spec")]);
        let written = |holder: Path| {
            let span = |side: &str| self.pod_span(key, &holder.field("resources").field(side).key(resource));
            span(side).or_else(|| span("limits"))
        };
        let spans: Vec<Span> = holders.filter_map(written).collect();
        if spans.is_empty() { self.mention(&top_owner(self.cluster, key)).spans } else { spans }
    }
}
