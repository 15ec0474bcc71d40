use crate::{Change, Cluster};

#[derive(Clone, Default)]
pub(crate) struct State {}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {}

#[derive(Clone, Debug)]
pub enum Fact {}

pub(crate) fn watch(_cluster: &mut Cluster, _change: &Change) {}

pub(crate) fn run(_cluster: &mut Cluster, _task: Task) {}

pub(crate) fn boot(_cluster: &mut Cluster, _preset: crate::Preset) {}

pub fn api_server_up(_cluster: &Cluster) -> bool {
    true
}

pub fn component_up(_cluster: &Cluster, _component: &str) -> bool {
    true
}

pub fn metrics_served(_cluster: &Cluster) -> bool {
    false
}

pub(crate) fn readable(_cluster: &Cluster, _key: &api::Key) -> Result<(), api::Status> {
    Ok(())
}

pub(crate) fn on_stored(_cluster: &mut Cluster, _key: &api::Key) {}
