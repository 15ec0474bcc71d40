//! A LimitRange's minimum, maximum and ratio, for each container, a whole pod, or a claim.

use std::cmp::Ordering;

use api::resources::{ResourceList, Role, Side, Sum, containers};
use api::{Kind, Object, Quantity, aggregate};
use manifest::{Path, Text, Value};

use super::{Attempt, Bound, Breach, Refusal, Trace};

/// What one entry of a LimitRange is held against.
struct Subject {
    container: Option<(Text, Role)>,
    path: Path,
    requests: ResourceList,
    limits: ResourceList,
}

pub(super) fn check(attempt: Attempt, trace: &mut Trace) {
    let kind = attempt.request.kind;
    let sizes_claim = kind == Kind::PERSISTENT_VOLUME_CLAIM && attempt.request.subresource.is_empty();
    if !(attempt.sizes_pod() || sizes_claim) || attempt.old.is_some_and(Object::is_terminating) {
        return;
    }
    for range in attempt.neighbours(Kind::LIMIT_RANGE) {
        let breaches = breaches(range, kind, &trace.object, &trace.submitted);
        if !breaches.is_empty() {
            let messages: Vec<String> = breaches.iter().map(|breach| breach.message.clone()).collect();
            return trace.forbid(kind, Refusal::Bounds(breaches), &aggregate(&messages));
        }
    }
}

fn subjects(limit_type: &str, kind: Kind, object: &Value, sent: &Value) -> Vec<Subject> {
    let stated = |container, path: Path| {
        let [requests, limits] = ["requests", "limits"].map(|side| ResourceList::read(&object.at_path(&path)[side]));
        Subject { container, path, requests, limits }
    };
    match (kind, limit_type) {
        (Kind::POD, "Container") => {
            let apps = containers(object).filter(|container| container.role == Role::App);
            let all = apps.chain(containers(object).filter(|container| container.role != Role::App));
            all.map(|container| {
                stated(Some((container.name().into(), container.role)), container.path().field("resources"))
            })
            .collect()
        }
        (Kind::POD, "Pod") => {
            let [requests, limits] =
                [Side::Requests, Side::Limits].map(|side| Sum::as_sent(object, sent, side).without_overhead());
            vec![Subject { container: None, path: Path::root(), requests, limits }]
        }
        (Kind::PERSISTENT_VOLUME_CLAIM, "PersistentVolumeClaim") => {
            vec![Subject { limits: ResourceList::default(), ..stated(None, Path::new("spec.resources")) }]
        }
        _ => Vec::new(),
    }
}

fn breaches(range: &Value, kind: Kind, object: &Value, sent: &Value) -> Vec<Breach> {
    let mut breaches = Vec::new();
    for (index, item) in range["spec"]["limits"].items().iter().enumerate() {
        let bounds: &[Bound] =
            if kind == Kind::POD { &[Bound::Min, Bound::Max, Bound::Ratio] } else { &[Bound::Min, Bound::Max] };
        for subject in subjects(item["type"].str(), kind, object, sent) {
            for bound in bounds {
                for (resource, allowed) in ResourceList::read(&item[bound.field()]).entries() {
                    let mut breach = Breach {
                        limit_range: range.name().into(),
                        item: index,
                        limit_type: item["type"].text(),
                        container: subject.container.clone(),
                        path: subject.path.clone(),
                        resource: resource.clone(),
                        bound: *bound,
                        allowed: *allowed,
                        side: Side::Requests,
                        request: subject.requests.get(resource),
                        limit: subject.limits.get(resource),
                        message: String::new(),
                    };
                    let fault =
                        if *bound == Bound::Ratio { outside_ratio(&breach) } else { outside_range(&breach, kind) };
                    if let Some((side, message)) = fault {
                        (breach.side, breach.message) = (side, message);
                        breaches.push(breach);
                    }
                }
            }
        }
    }
    breaches
}

fn word(side: Side) -> &'static str {
    side.field().trim_end_matches('s')
}

/// Amounts are compared in thousandths, unless one of them is too large for that.
fn counter(held: &Breach) -> fn(Quantity) -> i64 {
    let mut amounts = [held.request, held.limit, Some(held.allowed)].into_iter().flatten();
    if amounts.all(|amount| amount.server_units() <= i64::MAX / 1000) {
        Quantity::server_millis
    } else {
        Quantity::server_units
    }
}

/// A minimum needs a request, a maximum a limit (or a claim's request), and whatever is stated must be inside.
fn outside_range(held: &Breach, kind: Kind) -> Option<(Side, String)> {
    let Breach { resource, limit_type, allowed, bound, .. } = held;
    let mut sides = [(Side::Requests, held.request), (Side::Limits, held.limit)];
    if *bound == Bound::Max && kind == Kind::POD {
        sides.reverse();
    }
    let rule = || {
        format!(
            "{} {resource} usage per {limit_type} is {allowed}",
            if *bound == Bound::Min { "minimum" } else { "maximum" }
        )
    };
    if let (needed, None) = sides[0] {
        return Some((needed, format!("{}.  No {} is specified", rule(), word(needed))));
    }
    let (count, outside) = (counter(held), if *bound == Bound::Min { Ordering::Less } else { Ordering::Greater });
    sides.into_iter().find_map(|(side, amount)| {
        let amount = amount.filter(|amount| count(*amount).cmp(&count(*allowed)) == outside)?;
        Some((side, format!("{}, but {} is {amount}", rule(), word(side))))
    })
}

fn outside_ratio(held: &Breach) -> Option<(Side, String)> {
    let rule = format!("{} max limit to request ratio per {} is {}, but", held.resource, held.limit_type, held.allowed);
    let [request, limit] = [held.request, held.limit].map(|amount| amount.map_or(0, counter(held)));
    if request == 0 || limit == 0 {
        let side = if request == 0 { Side::Requests } else { Side::Limits };
        return Some((side, format!("{rule} no {0} is specified or {0} is 0", word(side))));
    }
    let ratio = limit as f64 / request as f64;
    (ratio * 1000.0 > held.allowed.millis() as f64)
        .then(|| (Side::Limits, format!("{rule} provided ratio is {ratio:.6}")))
}
