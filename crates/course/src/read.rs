//! From a stranger's text to an [`Exercise`], or to what is wrong and where.

use std::collections::BTreeMap;

use cluster::Preset;
use manifest::Path;
use serde::Deserialize;

use crate::outline::{Finding, MOST_BYTES, Outline};
use crate::{Exercise, Expectation, Fault, Kind, Prose, VERSION};

const MOST_CHECKS: usize = 50;
const MOST_POINTS: u32 = 1000;
pub(crate) const LONGEST_WAIT: u32 = 3600;

/// A file of answers to a prediction: each check's id, with what was predicted.
pub fn read_predictions(text: &str) -> Result<BTreeMap<String, String>, Fault> {
    Outline::of(text)?.typed()
}

/// With the first row of each group that it varies by.
pub fn read(text: &str) -> Result<Exercise, Fault> {
    read_variant(text, 0)
}

pub fn read_variant(text: &str, seed: u64) -> Result<Exercise, Fault> {
    let outline = Outline::of_version(text, VERSION)?;
    match fill(&outline, seed)? {
        Some(variant) => typed_variant(&variant),
        None => outline.usable(unusable),
    }
}

pub(crate) fn typed_variant(text: &str) -> Result<Exercise, Fault> {
    Outline::of(text)?.usable(unusable)
}

/// The file with the values that the seed picks.
pub(crate) fn filled(text: &str, seed: u64) -> Result<String, Fault> {
    let outline = Outline::of_version(text, VERSION)?;
    Ok(fill(&outline, seed)?.unwrap_or_else(|| outline.text.to_owned()))
}

/// `None` for a file that does not vary.
fn fill(outline: &Outline, seed: u64) -> Result<Option<String>, Fault> {
    if outline.field("vary").items().is_empty() {
        return Ok(None);
    }
    #[derive(Deserialize)]
    struct Varied {
        vary: Vec<Vec<BTreeMap<String, String>>>,
    }
    let mut filled = outline.text.to_owned();
    for (position, rows) in outline.typed::<Varied>()?.vary.iter().enumerate().filter(|(_, rows)| !rows.is_empty()) {
        let draw = if seed == 0 { 0 } else { cluster::hash(seed, &[&position.to_string()]) };
        for (key, value) in &rows[(draw % rows.len() as u64) as usize] {
            let mark = format!("__{key}__");
            if filled.len() + filled.matches(&mark).count().saturating_mul(value.len()) > 2 * MOST_BYTES {
                let message = prose!(
                    "The values grow the file past the limit of {MOST_BYTES} bytes.",
                    "값을 채우면 파일이 {MOST_BYTES}바이트 한도(limit)를 넘습니다."
                );
                return Err(outline.fault((Path::new("vary"), message)));
            }
            filled = filled.replace(&mark, value);
        }
    }
    Ok(Some(filled))
}

pub(crate) fn unknown_cluster(name: &str) -> Option<Finding> {
    let message =
        || prose!("The cluster is small, roomy or kubeadm.", "cluster는 small, roomy, kubeadm 중 하나여야 합니다.");
    Preset::named(name).is_none().then(|| (Path::new("cluster"), message()))
}

pub(crate) fn too_long(seconds: u32) -> Option<Prose> {
    (seconds > LONGEST_WAIT).then(|| {
        prose!("This is past the limit of {LONGEST_WAIT} seconds.", "{LONGEST_WAIT}초 한도(limit)를 넘습니다.")
    })
}

pub(crate) fn too_many_checks(count: usize) -> Option<Prose> {
    (count > MOST_CHECKS).then(|| {
        prose!("This is past the limit of {MOST_CHECKS} checks.", "검사 {MOST_CHECKS}개 한도(limit)를 넘습니다.")
    })
}

pub(crate) fn malformed_check(effective: Option<&str>, expect: &Expectation) -> Option<Prose> {
    if effective.is_some_and(|amount| crate::observe::side_and_resource(amount).is_none()) {
        return Some(prose!(
            "effective looks like requests.cpu or limits.memory.",
            "effective는 requests.cpu나 limits.memory처럼 씁니다."
        ));
    }
    expect.malformed()
}

/// The first thing that keeps a well-formed file from being graded.
pub(crate) fn unusable(exercise: &Exercise) -> Option<Finding> {
    let at = |field: &str, message| Some((Path::new(field), message));
    let past_a_bound = unknown_cluster(&exercise.cluster)
        .or_else(|| at("settle", too_long(exercise.settle)?))
        .or_else(|| at("checks", too_many_checks(exercise.checks.len())?));
    if past_a_bound.is_some() {
        return past_a_bound;
    }
    if exercise.checks.iter().all(|check| check.guard || check.points == 0) {
        return at(
            "checks",
            prose!("At least one check must earn points.", "점수를 주는 검사가 하나 이상 있어야 합니다."),
        );
    }
    exercise.checks.iter().enumerate().find_map(|(index, check)| {
        let (id, expect) = (&check.id, &check.expect);
        let message = if exercise.checks[..index].iter().any(|earlier| earlier.id == *id) {
            prose!("Two checks have the id {id}.", "id가 {id}인 검사가 두 개 있습니다.")
        } else if check.points > MOST_POINTS {
            prose!("This is past the limit of {MOST_POINTS} points.", "{MOST_POINTS}점 한도(limit)를 넘습니다.")
        } else if (exercise.kind == Kind::Predict) != (*expect == Expectation::default()) {
            prose!(
                "A check needs an expect, unless it is a prediction, which must have none.",
                "검사에는 expect가 있어야 합니다. 예측 문제의 검사에는 없어야 합니다."
            )
        } else {
            malformed_check(check.effective.as_deref(), expect)?
        };
        Some((Path::new("checks").index(index), message))
    })
}
