//! The record of one object's way through admission.

use std::sync::Arc;

use api::resources::{ResourceList, Role, Side};
use api::{Key, Quantity, Status};
use manifest::{Path, Step, Text, Value};

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub is_update: bool,
    /// As the client sent it.
    pub submitted: Value,
    /// Typed, before any default. Null if it could not be decoded.
    pub decoded: Value,
    /// The object after each author that changed it.
    pub steps: Vec<(Author, Value)>,
    /// The object as far as it got. Defaults and mutations carry on past a refusal, so that a refused pod still has
    /// its QoS class and requests.
    pub object: Value,
    pub warnings: Vec<String>,
    /// Each quota that counts the object, whether or not it fits.
    pub quotas: Vec<QuotaCheck>,
    /// The first refusal, which is the one that Kubernetes reports.
    pub refusal: Option<(Refusal, Status)>,
}

/// A creation that did not get through.
#[derive(Clone, Debug)]
pub struct Refused {
    pub status: Status,
    pub trace: Arc<Trace>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Author {
    ApiDefault,
    /// A limit was copied to a missing request.
    CopiedLimit,
    LimitRange(Text),
    ServiceAccount(Text),
    /// Empty where no class applies.
    PriorityClass(Text),
    DefaultTolerations,
    RuntimeClass(Text),
    DefaultStorageClass(Text),
    DefaultIngressClass(Text),
    /// The finalizer that keeps storage in use from going.
    StorageProtection,
    /// What the server sets or resets on storing: status, generation, addresses, `stringData` merged into `data`.
    Server,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    /// A value of the wrong type or form. Decoding `submitted` gives the typed cause.
    Undecodable(Path),
    UnknownFields(Vec<Path>),
    NamespaceMissing(Text),
    NamespaceTerminating(Text),
    /// A ServiceAccount, PriorityClass or RuntimeClass.
    Missing(Key),
    /// The status has the causes.
    Invalid,
    Bounds(Vec<Breach>),
    /// The quota names these resources, and these containers do not state them.
    MustSpecify {
        quota: Text,
        missing: Vec<(Text, Vec<Text>)>,
    },
    /// See [`Trace::quotas`].
    Exceeded {
        quota: Text,
    },
    AlreadyExists,
    /// RBAC has no rule that allows it.
    Unauthorized {
        user: String,
        verb: &'static str,
        resource: String,
    },
    /// The namespace's Pod Security level, and what breaks it.
    PodSecurity {
        level: Text,
        violations: Vec<String>,
    },
    /// The status says it all.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Min,
    Max,
    Ratio,
}

impl Bound {
    pub fn field(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Ratio => "maxLimitRequestRatio",
        }
    }
}

/// An amount outside a LimitRange.
#[derive(Clone, Debug)]
pub struct Breach {
    pub limit_range: Text,
    /// The entry of its `spec.limits`.
    pub item: usize,
    /// `Container`, `Pod` or `PersistentVolumeClaim`.
    pub limit_type: Text,
    pub container: Option<(Text, Role)>,
    /// The `resources` field of the container or claim. The root for a whole pod.
    pub path: Path,
    pub resource: Text,
    pub bound: Bound,
    pub allowed: Quantity,
    /// The side that is missing or outside. For a ratio, the limit unless the request is missing.
    pub side: Side,
    pub request: Option<Quantity>,
    pub limit: Option<Quantity>,
    /// Kubernetes' own.
    pub message: String,
}

/// One quota's ledger for one object, by the quota's own resource names.
#[derive(Clone, Debug)]
pub struct QuotaCheck {
    pub quota: Text,
    pub hard: ResourceList,
    /// Before this object.
    pub used: ResourceList,
    pub asked: ResourceList,
    pub exceeded: Vec<Text>,
}

/// One field that an author added, changed or removed.
#[derive(Clone, Debug)]
pub struct FieldChange {
    pub path: Path,
    pub before: Value,
    pub after: Value,
    pub author: Author,
}

impl Trace {
    /// Every change in the order in which it was made. Amounts are listed one by one, anything else that is new
    /// as a whole.
    pub fn changes(&self) -> Vec<FieldChange> {
        let mut changes = Vec::new();
        let mut before = &self.decoded;
        for (author, after) in &self.steps {
            let change = |(path, [before, after]): (Path, [Value; 2])| FieldChange {
                path,
                before,
                after,
                author: author.clone(),
            };
            changes.extend(differences(before, after).into_iter().map(change));
            before = after;
        }
        changes
    }

    /// Who wrote the value that is now at `path`. `None` if it is as submitted, or missing.
    pub fn author_of(&self, path: &Path) -> Option<&Author> {
        let last = self.object.at_path(path);
        let first_with_it = self.steps.iter().rev().take_while(|(_, object)| object.at_path(path) == last).last()?;
        (self.decoded.at_path(path) != last).then_some(&first_with_it.0)
    }
}

/// The fields in which two objects differ, each with both values.
pub fn differences(before: &Value, after: &Value) -> Vec<(Path, [Value; 2])> {
    let mut changes = Vec::new();
    compare(&mut Path::root(), before, after, &mut changes);
    changes
}

fn compare(path: &mut Path, before: &Value, after: &Value, changes: &mut Vec<(Path, [Value; 2])>) {
    if before == after {
        return;
    }
    let is_field =
        |names: &[&str]| matches!(path.steps().last(), Some(Step::Field(name)) if names.contains(&name.as_str()));
    let free_form =
        is_field(&["requests", "limits", "overhead", "default", "defaultRequest", "labels", "annotations", "data"]);
    let children: Vec<(Step, &Value, &Value)> = match (before, after) {
        (Value::Map(_), Value::Map(_)) | (Value::Null, Value::Map(_)) if before.is_set() || free_form => {
            let removed = before.entries().iter().filter(|(key, _)| after.get(key).is_none());
            let step = if free_form { Step::Key } else { Step::Field };
            after
                .entries()
                .iter()
                .chain(removed)
                .map(|(key, _)| (step(key.clone()), &before[key.as_str()], &after[key.as_str()]))
                .collect()
        }
        (Value::List(old), Value::List(new)) => {
            (0..old.len().max(new.len())).map(|at| (Step::Index(at), &before[at], &after[at])).collect()
        }
        _ => return changes.push((path.clone(), [before.clone(), after.clone()])),
    };
    for (step, before, after) in children {
        path.push(step);
        compare(path, before, after, changes);
        path.pop();
    }
}
