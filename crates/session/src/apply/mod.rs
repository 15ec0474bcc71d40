//! Documents into a cluster, in order, as `kubectl apply` would put them, and with what a paste leaves out assumed.

mod assume;
mod head_start;
mod start_up;
mod submit;

use std::collections::BTreeSet;
use std::sync::Arc;

use api::{Key, Kind, Object, Status};
use cluster::Cluster;
use cluster::admission::Trace;
use manifest::Value;

pub(crate) use assume::Assumed;
pub(crate) use head_start::HeadStart;
pub(crate) use submit::is_applied;

/// One document to apply.
#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    pub id: String,
    pub body: Value,
    /// The id of the broken document that it stands in for, as its last good version.
    pub stands_in: Option<String>,
}

/// A document and what became of it.
#[derive(Clone)]
pub(crate) struct Submission {
    pub draft: Draft,
    pub assumed: Vec<Assumed>,
    pub outcome: Result<Answer, Unknown>,
}

#[derive(Clone)]
pub(crate) struct Answer {
    pub key: Key,
    pub trace: Arc<Trace>,
    /// The cluster's facts up to this serial were there before it.
    pub serial: u64,
    pub warnings: Vec<String>,
    pub refusal: Option<Status>,
}

/// Why a document reached no API.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unknown {
    Untyped,
    /// A built-in kind, with the wrong version or capitals.
    Meant(Kind),
    /// In a built-in group.
    NoSuchKind,
    Custom,
}

pub(crate) fn key_of(body: &Value) -> Option<Key> {
    let namespace = if body.namespace().is_empty() { "default" } else { body.namespace() };
    Some(Key::new(body.kind()?, namespace, body.name()))
}

fn unknown(body: &Value) -> Unknown {
    let (version, name) = (body["apiVersion"].str(), body["kind"].str());
    let group = version.rsplit_once('/').map_or("", |(group, _)| group);
    if version.is_empty() || name.is_empty() {
        Unknown::Untyped
    } else if group.contains('.') && Kind::all().all(|kind| kind.group() != group) {
        Unknown::Custom
    } else {
        Kind::all().find(|kind| kind.name().eq_ignore_ascii_case(name)).map_or(Unknown::NoSuchKind, Unknown::Meant)
    }
}

pub(crate) fn is_policy(kind: Kind) -> bool {
    matches!(kind, Kind::LIMIT_RANGE | Kind::RESOURCE_QUOTA)
}

/// Applies the drafts to a new cluster, and lets its pods start.
pub(crate) fn fresh(cluster: &mut Cluster, drafts: &[Draft]) -> Vec<Submission> {
    Batch::new(drafts, true).finish(cluster, drafts)
}

/// Applies the drafts to a cluster that is running. Its clock stays where it is.
pub(crate) fn update(cluster: &mut Cluster, drafts: &[Draft]) -> Vec<Submission> {
    Batch::new(drafts, false).finish(cluster, drafts)
}

/// How far a list of drafts has been applied.
#[derive(Clone)]
struct Batch {
    /// Those objects of the text that would otherwise be assumed to exist.
    defined: BTreeSet<Key>,
    may_wait: bool,
    making_pods: bool,
    submissions: Vec<Submission>,
}

impl Batch {
    fn new(drafts: &[Draft], may_wait: bool) -> Self {
        let defined = drafts.iter().filter_map(|draft| key_of(&draft.body)).filter(assume::may_supply).collect();
        Self { defined, may_wait, making_pods: false, submissions: Vec::new() }
    }

    /// Applies those of the drafts that it has not come to yet.
    fn go_on(&mut self, cluster: &mut Cluster, drafts: &[Draft]) {
        for draft in drafts.iter().skip(self.submissions.len()) {
            let submission = self.apply(cluster, draft);
            self.submissions.push(submission);
        }
    }

    fn finish(mut self, cluster: &mut Cluster, drafts: &[Draft]) -> Vec<Submission> {
        self.go_on(cluster, drafts);
        if self.may_wait {
            start_up::finish(cluster);
        }
        self.submissions
    }

    fn apply(&mut self, cluster: &mut Cluster, draft: &Draft) -> Submission {
        let Some(key) = key_of(&draft.body) else {
            return Submission { draft: draft.clone(), assumed: Vec::new(), outcome: Err(unknown(&draft.body)) };
        };
        // A StatefulSet makes its pods over time. They come before the next document wherever the order matters.
        if self.making_pods && (is_policy(key.kind) || cluster.store.count(Kind::RESOURCE_QUOTA) > 0) {
            start_up::wait(cluster);
            self.making_pods = false;
        }
        self.making_pods |= self.may_wait && key.kind == Kind::STATEFUL_SET;
        let mut body = draft.body.clone();
        let assumed = assume::supply(cluster, &key, &mut body, &self.defined);
        Submission { draft: draft.clone(), assumed, outcome: Ok(submit::submit(cluster, key, body)) }
    }
}
