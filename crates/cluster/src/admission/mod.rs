//! The admission plugins that a default API server runs, in its order.

mod classes;
mod limit_bounds;
mod limit_defaults;
mod namespace;
mod node_taint;
pub(crate) mod own_limits;
mod pod_security;
mod priority;
mod runtime_class;
mod service_account;
mod tolerations;
mod trace;

use std::sync::Arc;

use api::{FieldError, Key, Kind, Object, Request, Status};
use manifest::Value;
pub use own_limits::wanted_pods;
pub use trace::{Author, Bound, Breach, FieldChange, QuotaCheck, Refusal, Refused, Trace, differences};

use crate::{Cluster, quota, rbac};

/// A write that is being decided on.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub cluster: &'a Cluster,
    pub request: &'a Request,
    /// Missing for a creation.
    pub old: Option<&'a Value>,
}

impl<'a> Attempt<'a> {
    fn creates(self, kind: Kind) -> bool {
        self.request.kind == kind && self.old.is_none()
    }

    /// Whether a pod's resources are being set: at its creation, or by a resize.
    pub fn sizes_pod(self) -> bool {
        self.creates(Kind::POD) || self.request.subresource == "resize"
    }

    /// The objects of a kind in the request's namespace, or all of a cluster-wide kind.
    pub fn neighbours(self, kind: Kind) -> impl Iterator<Item = &'a Value> {
        self.cluster.store.list(kind, &self.request.namespace)
    }
}

type Plugin = fn(Attempt, &mut Trace);

/// Runs before the object has a generated name or has been validated.
pub(crate) fn mutate(attempt: Attempt, trace: &mut Trace) {
    const PLUGINS: [Plugin; 8] = [
        namespace::require,
        limit_defaults::fill,
        service_account::attach,
        node_taint::add,
        priority::resolve,
        tolerations::add,
        classes::complete,
        runtime_class::apply,
    ];
    PLUGINS.iter().for_each(|plugin| plugin(attempt, trace));
}

/// Runs on the object as it would be stored. Quota comes last, so that nothing refused is charged.
pub(crate) fn validate(attempt: Attempt, trace: &mut Trace) {
    const PLUGINS: [Plugin; 6] = [
        rbac::forbid_escalation,
        limit_bounds::check,
        pod_security::check,
        priority::allow_one_default,
        classes::check_growth,
        quota::check,
    ];
    PLUGINS.iter().for_each(|plugin| plugin(attempt, trace));
}

impl Trace {
    /// Changes the object, and notes who did if anything changed.
    pub(crate) fn amend(&mut self, author: Author, change: &mut dyn FnMut(&mut Value)) {
        let before = self.object.clone();
        change(&mut self.object);
        if self.object != before {
            self.steps.push((author, self.object.clone()));
        }
    }

    /// Only the first refusal counts.
    pub(crate) fn refuse(&mut self, refusal: Refusal, status: Status) {
        self.refusal.get_or_insert((refusal, Status { warnings: self.warnings.clone(), ..status }));
    }

    pub(crate) fn forbid(&mut self, kind: Kind, refusal: Refusal, why: &str) {
        let metadata = &self.object["metadata"];
        let status = Status::forbidden(kind, metadata["name"].as_str().unwrap_or(metadata["generateName"].str()), why);
        self.refuse(refusal, status);
    }

    /// Refuses the object as invalid, if there is a cause.
    pub(crate) fn judge(&mut self, kind: Kind, causes: Vec<FieldError>) {
        if !causes.is_empty() {
            self.refuse(Refusal::Invalid, Status::invalid(kind, self.object.name(), causes));
        }
    }
}

impl Cluster {
    /// Records a finished trace, and turns it into the write's result. An accepted dry run leaves no fact.
    pub(crate) fn conclude(&mut self, key: &Key, trace: Trace, dry_run: bool) -> Result<Arc<Trace>, Refused> {
        let trace = Arc::new(trace);
        if !dry_run || trace.refusal.is_some() {
            self.record(key, trace.clone());
        }
        match &trace.refusal {
            Some((_, status)) => Err(Refused { status: status.clone(), trace: trace.clone() }),
            None => Ok(trace),
        }
    }
}
