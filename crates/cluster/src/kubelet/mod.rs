use crate::{Change, Cluster};

#[derive(Clone, Default)]
pub(crate) struct State {}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {}

#[derive(Clone, Debug)]
pub enum Fact {}

pub(crate) fn watch(_cluster: &mut Cluster, _change: &Change) {}

pub(crate) fn run(_cluster: &mut Cluster, _task: Task) {}

pub(crate) fn logs(_cluster: &Cluster, _pod: &manifest::Value, _request: &api::Request) -> Result<String, api::Status> {
    Err(api::Status::new(api::Reason::NotSimulated, "logs"))
}

pub(crate) fn metrics(_cluster: &Cluster, _kind: api::Kind) -> Vec<manifest::Value> {
    Vec::new()
}
