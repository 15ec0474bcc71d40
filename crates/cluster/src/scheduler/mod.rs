use crate::{Change, Cluster};

#[derive(Clone, Default)]
pub(crate) struct State {}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {}

#[derive(Clone, Debug)]
pub enum Fact {}

pub(crate) fn watch(_cluster: &mut Cluster, _change: &Change) {}

pub(crate) fn run(_cluster: &mut Cluster, _task: Task) {}
