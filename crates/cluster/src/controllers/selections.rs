//! Which pods each Service and PodDisruptionBudget selects.

use std::collections::{BTreeMap, BTreeSet};

use api::{Key, Kind, Object, Selector};
use manifest::Value;

use super::endpoints::Backends;
use super::{adoption, client};
use crate::{Change, Cluster, Store};

#[derive(Clone, Default)]
pub struct Selections {
    selectors: BTreeMap<Key, Selection>,
    by_pod: BTreeMap<Key, Vec<Key>>,
}

#[derive(Clone)]
struct Selection {
    selector: Selector,
    pods: BTreeSet<Key>,
    /// Only a Service has any.
    backends: Backends,
}

impl Selections {
    /// The Services and budgets that select the pod.
    pub fn holding(&self, pod: &Key) -> &[Key] {
        self.by_pod.get(pod).map_or(&[], Vec::as_slice)
    }

    pub fn pods(&self, store: &Store, holder: &Key) -> Vec<Value> {
        self.selectors
            .get(holder)
            .into_iter()
            .flat_map(|selection| &selection.pods)
            .filter_map(|pod| store.get(pod))
            .cloned()
            .collect()
    }

    pub fn backends(&mut self, service: &Key) -> Option<&mut Backends> {
        Some(&mut self.selectors.get_mut(service)?.backends)
    }

    fn refile(&mut self, pod: &Key, labels: Option<&Value>) {
        for holder in self.by_pod.remove(pod).unwrap_or_default() {
            self.selectors.get_mut(&holder).map(|selection| selection.pods.remove(pod));
        }
        let Some(labels) = labels else { return };
        for kind in [Kind::SERVICE, Kind::POD_DISRUPTION_BUDGET] {
            let nearby = self.selectors.range_mut(Key::new(kind, &pod.namespace, "")..);
            for (holder, Selection { selector, pods, .. }) in
                nearby.take_while(|(key, _)| key.kind == kind && key.namespace == pod.namespace)
            {
                if selector.matches(labels) {
                    pods.insert(pod.clone());
                    self.by_pod.entry(pod.clone()).or_default().push(holder.clone());
                }
            }
        }
    }
}

pub fn watch_pod(cluster: &mut Cluster, change: &Change) {
    let selections = &mut cluster.controllers.selections;
    let mut concerned = selections.holding(&change.key).to_vec();
    if change.old.is_none() || change.new.is_none() || change.touches("metadata.labels") {
        selections.refile(&change.key, change.new.as_ref().map(Value::labels));
        concerned.extend_from_slice(selections.holding(&change.key));
    }
    concerned.iter().for_each(|holder| client::enqueue(cluster, holder));
}

pub fn watch_selector(cluster: &mut Cluster, change: &Change) {
    if !change.touches("spec.selector") {
        return;
    }
    let (holder, selections) = (&change.key, &mut cluster.controllers.selections);
    for pod in selections.selectors.remove(holder).map(|selection| selection.pods).unwrap_or_default() {
        selections.by_pod.entry(pod).or_default().retain(|other| other != holder);
    }
    let Some(selector) = change.new.as_ref().map(|object| adoption::selector(holder.kind, object)) else { return };
    let mut pods = BTreeSet::new();
    for (pod, _) in
        cluster.store.entries(Kind::POD, &holder.namespace).filter(|(_, pod)| selector.matches(pod.labels()))
    {
        selections.by_pod.entry(pod.clone()).or_default().push(holder.clone());
        pods.insert(pod.clone());
    }
    selections.selectors.insert(holder.clone(), Selection { selector, pods, backends: Backends::default() });
}
