//! Words for why the API server refused an object.

use api::resources::{Side, containers};
use api::{FieldError, Key, Kind, Problem, Status};
use cluster::admission::{Bound, Breach, Refusal};
use manifest::{Path, Step};
use view::{Piece, Sentence};

use super::{MOST_ROWS, Reason};
use crate::views::{Subject, quota};
use crate::words::names;

/// A reason for each thing that is wrong. There is none for an object that got in.
pub(crate) fn refusal(subject: &Subject) -> Vec<Reason> {
    let Some((refusal, status)) = &subject.trace.refusal else { return Vec::new() };
    let words = subject.words();
    let field = |path: &Path| field(subject, path);
    let one = |text: Sentence, path: &str| vec![Reason::bad(text).at(&Path::new(path))];
    match refusal {
        Refusal::Undecodable(path) => vec![Reason::bad(say!(words, "refused-type", field = field(path))).at(path)],
        Refusal::UnknownFields(paths) => paths
            .iter()
            .take(MOST_ROWS)
            .map(|path| Reason::bad(say!(words, "refused-unknown", field = field(path))).at(path))
            .collect(),
        Refusal::NamespaceMissing(name) => {
            one(say!(words, "missing-object", kind = Kind::NAMESPACE, name), "metadata.namespace")
        }
        Refusal::NamespaceTerminating(name) => one(say!(words, "refused-terminating", name), "metadata.namespace"),
        Refusal::Missing(key) => {
            let path = match key.kind {
                Kind::PRIORITY_CLASS => "spec.priorityClassName",
                Kind::RUNTIME_CLASS => "spec.runtimeClassName",
                _ => "spec.serviceAccountName",
            };
            one(
                say!(
                    words,
                    "refused-missing",
                    kind = key.kind,
                    name = Piece::code(key.name.as_str()).at(subject.spans(&Path::new(path)))
                ),
                path,
            )
        }
        Refusal::Invalid if !status.causes.is_empty() => status
            .causes
            .iter()
            .take(MOST_ROWS)
            .map(|cause| Reason::bad(invalid(subject, cause)).at(&cause.path))
            .collect(),
        Refusal::Bounds(breaches) => {
            breaches.iter().take(MOST_ROWS).map(|breach| out_of_bounds(subject, breach)).collect()
        }
        Refusal::MustSpecify { quota, missing } => {
            let quota = subject.scene.mention(&Key::new(Kind::RESOURCE_QUOTA, &subject.key.namespace, quota));
            let resources: Vec<_> = missing.iter().map(|(resource, _)| resource).collect();
            let lacking: Vec<_> = containers(&subject.object)
                .filter(|container| missing.iter().any(|(_, names)| names.iter().any(|name| name == container.name())))
                .collect();
            let mut containers = names(&lacking.iter().map(|container| container.name()).collect::<Vec<_>>());
            for (piece, container) in containers.0.iter_mut().step_by(2).zip(&lacking) {
                piece.spans = subject.spans(&container.path().field("name"));
            }
            let text = say!(words, "refused-must-specify", quota, resources = names(&resources), containers);
            let path = lacking.first().map(|container| container.path().field("resources")).unwrap_or_default();
            vec![Reason::bad(text).at(&path).with(view::Block::Paragraph(say!(words, "refused-must-specify-cure")))]
        }
        Refusal::Exceeded { quota } => exceeded(subject, quota),
        Refusal::AlreadyExists => {
            one(say!(words, "refused-exists", kind = subject.key.kind, name = subject.key), "metadata.name")
        }
        Refusal::Unauthorized { user, verb, resource } => one(say!(words, "refused-rbac", user, verb, resource), ""),
        Refusal::PodSecurity { level, violations } => {
            one(say!(words, "refused-pod-security", level, count = violations.len()), "spec")
        }
        Refusal::Invalid | Refusal::Other => one(other(subject, status), ""),
    }
}

fn other(subject: &Subject, status: &Status) -> Sentence {
    let words = subject.words();
    match status.reason {
        api::Reason::Limit => say!(words, "refused-limit", limit = Piece::text(&status.message)),
        api::Reason::NotSimulated => say!(words, "refused-not-simulated", what = status.message),
        api::Reason::Conflict => say!(words, "refused-conflict"),
        api::Reason::Unreachable => say!(words, "refused-unreachable"),
        _ => say!(words, "refused-other"),
    }
}

/// The last steps of a path, which is enough where the piece lights the line.
fn field(subject: &Subject, path: &Path) -> Piece {
    let steps = path.steps();
    let last_field = steps.iter().rposition(|step| matches!(step, Step::Field(_))).unwrap_or_default();
    let from = steps.iter().take(last_field).rposition(|step| matches!(step, Step::Field(_))).unwrap_or_default();
    Piece::code(Path::from(steps[from..].to_vec()).to_string()).at(subject.nearest(path))
}

/// Validation's rules are known only by their messages, so the commonest are recognised by a phrase.
const COMMON: [(&str, &str); 10] = [
    ("does not match template `labels`", "invalid-selector"),
    ("pod updates may not change fields", "invalid-pod-update"),
    ("when `immutable` is set", "invalid-immutable-data"),
    ("must specify one of: `fieldRef`", "invalid-value-from"),
    ("field is immutable", "invalid-immutable"),
    ("Pod QOS Class may not change", "invalid-resize-qos"),
    ("RFC 1123", "invalid-name"),
    ("DNS-1035", "invalid-name"),
    ("must be greater than or equal to 0", "invalid-negative"),
    ("Limit must be set for non overcommitable", "invalid-extended"),
];

fn invalid(subject: &Subject, cause: &FieldError) -> Sentence {
    let (words, field) = (subject.words(), field(subject, &cause.path));
    let value = cause.value.as_deref().unwrap_or_default();
    if let Some(text) = above_limit(subject, cause) {
        return text;
    }
    let id = match cause.problem {
        _ if cause.path.is_root() => "refused-other",
        Problem::NotFound if cause.path.to_string().contains("volumeMounts") => "invalid-no-volume",
        Problem::NotFound => "invalid-not-found",
        Problem::Required => "invalid-required",
        Problem::NotSupported => "invalid-unsupported",
        Problem::Duplicate => "invalid-duplicate",
        Problem::TooLong | Problem::TooMany => "invalid-too-large",
        Problem::Forbidden => "invalid-forbidden",
        Problem::Invalid | Problem::Internal => "invalid-value",
    };
    let id = COMMON.iter().find(|(phrase, _)| cause.detail.contains(phrase)).map_or(id, |(_, id)| id);
    say!(words, id, field, value)
}

/// A request above its limit, where either may have been filled in.
fn above_limit(subject: &Subject, cause: &FieldError) -> Option<Sentence> {
    let resource = cause.detail.strip_prefix("must be less than or equal to ")?.split_once(" limit of ")?.0;
    let resources = cause.path.parent()?;
    let [request, limit] = ["requests", "limits"].map(|side| credited(subject, &resources.field(side).key(resource)));
    Some(say!(
        subject.words(),
        "invalid-above-limit",
        resource = Piece::text(resource),
        request = request?,
        limit = limit?
    ))
}

/// The amount at `path`, and who filled it in if the learner did not.
fn credited(subject: &Subject, path: &Path) -> Option<Sentence> {
    let amount = subject.amount(api::Quantity::read(subject.object.at_path(path))?, path);
    let credit = subject.credit(path);
    Some(if credit.is_empty() { amount.into() } else { say!(subject.words(), "refused-credited", amount, credit) })
}

fn out_of_bounds(subject: &Subject, breach: &Breach) -> Reason {
    let words = subject.words();
    let key = Key::new(Kind::LIMIT_RANGE, &subject.key.namespace, &breach.limit_range);
    let rule = Path::new("spec.limits").index(breach.item).field(breach.bound.field()).key(&breach.resource);
    let allowed = Piece::code(breach.allowed.to_string()).at(subject.scene.span_in(&key, &rule));
    let path = |side: Side| breach.path.field(side.field()).key(&breach.resource);
    let amount = |side: Side| {
        let amount = if side == Side::Requests { breach.request } else { breach.limit }?;
        Some(credited(subject, &path(side)).unwrap_or_else(|| Piece::code(amount.to_string()).into()))
    };
    let owner = match &breach.container {
        Some((container, _)) => say!(words, "bounds-container", container),
        None if breach.limit_type == "Pod" => say!(words, "bounds-pod"),
        None => say!(words, "bounds-claim"),
    };
    let (range, field) = (subject.scene.mention(&key), format!("{}.{}", breach.side.field(), breach.resource));
    let text = match (breach.bound, amount(breach.side)) {
        (bound, None) => say!(words, "bounds-missing", owner, field, range, bound = bound.field(), allowed),
        (Bound::Min, Some(amount)) => say!(words, "bounds-min", owner, field, amount, range, allowed),
        (Bound::Max, Some(amount)) => say!(words, "bounds-max", owner, field, amount, range, allowed),
        (Bound::Ratio, Some(_)) => {
            let [request, limit] = [Side::Requests, Side::Limits].map(|side| amount(side).unwrap_or_default());
            say!(
                words,
                "bounds-ratio",
                owner,
                resource = Piece::text(breach.resource.as_str()),
                request,
                limit,
                range,
                allowed
            )
        }
    };
    Reason::bad(text).at(&if breach.path.is_root() { Path::new("spec.containers") } else { path(breach.side) })
}

fn exceeded(subject: &Subject, name: &str) -> Vec<Reason> {
    let key = Key::new(Kind::RESOURCE_QUOTA, &subject.key.namespace, name);
    let Some(check) = subject.trace.quotas.iter().find(|check| check.quota == name) else { return Vec::new() };
    let reason = |resource: &manifest::Text| {
        let (hard, used) = (check.hard.amount(resource), check.used.amount(resource));
        let paths = quota::contributors(subject, resource);
        let asked =
            Piece::code(check.asked.amount(resource).to_string()).at(paths.iter().flat_map(|path| subject.spans(path)));
        let limit =
            Piece::code(hard.to_string()).at(subject.scene.span_in(&key, &Path::new("spec.hard").key(resource)));
        let id = if used >= hard { "refused-quota-full" } else { "refused-quota" };
        let text = say!(
            subject.words(),
            id,
            asked,
            resource,
            quota = subject.scene.mention(&key),
            left = hard - used,
            hard = limit,
            used
        );
        Reason::bad(text).at(paths.first().unwrap_or(&Path::new("metadata.name")))
    };
    check.exceeded.iter().map(reason).collect()
}
