//! The controllers that keep the API's own books: owners, namespaces, accounts and aggregated roles.

pub(crate) mod accounts;
pub(crate) mod bootstrap;
pub(crate) mod garbage;
pub(crate) mod namespaces;

use crate::{Change, Cluster};

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    garbage::watch(cluster, change);
    namespaces::watch(cluster, change);
    accounts::watch(cluster, change);
}
