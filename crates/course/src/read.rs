//! From a stranger's text to an [`Exercise`], or to what is wrong and where.

use std::collections::BTreeMap;

use cluster::Preset;
use manifest::{Document, Path};
use serde::Deserialize;

use crate::{Exercise, Expectation, Kind, Prose, VERSION};

const MOST_BYTES: usize = 200_000;
const MOST_CHECKS: usize = 50;
const MOST_POINTS: u32 = 1000;
const LONGEST_SETTLE: u32 = 3600;

/// Something that the author has to mend.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: usize,
    pub message: Prose,
}

impl Fault {
    /// The message with its line.
    pub fn worded(&self) -> Prose {
        let line = self.line;
        Prose::join(&[prose!("line {line}", "{line}번째 줄"), self.message.clone()], ": ")
    }
}

/// Finds lines by path.
pub(crate) struct Outline<'a> {
    text: &'a str,
    document: Document,
}

impl<'a> Outline<'a> {
    /// The manifest reader goes first, because it refuses deep nesting and alias bombs quickly.
    pub fn of(text: &'a str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(Fault {
                line: 1,
                message: prose!(
                    "The file is past the limit of {MOST_BYTES} bytes.",
                    "파일이 {MOST_BYTES}바이트 한도(limit)를 넘습니다."
                ),
            });
        }
        match manifest::read(text).into_iter().next() {
            Some(Ok(document)) => Ok(Self { text, document }),
            Some(Err(manifest::ReadError { line, message, .. })) => Err(Fault {
                line,
                message: prose!("This is not YAML that can be read: {message}", "YAML로 읽을 수 없습니다: {message}"),
            }),
            None => Err(Fault { line: 1, message: prose!("The file is empty.", "파일이 비어 있습니다.") }),
        }
    }

    pub fn fault(&self, path: &Path, message: Prose) -> Fault {
        let before = self.text.get(..self.document.nearest(path).start).unwrap_or_default();
        Fault { line: before.matches('\n').count() + 1, message }
    }
}

fn typed<T: for<'de> Deserialize<'de>>(text: &str) -> Result<T, Fault> {
    serde_yaml::from_str(text).map_err(|error| Fault {
        line: error.location().map_or(1, |place| place.line()),
        message: prose!("This does not fit the exercise format: {error}", "연습 문제 형식에 맞지 않습니다: {error}"),
    })
}

/// A file of answers to a prediction: each check's id, with what was predicted.
pub fn read_predictions(text: &str) -> Result<BTreeMap<String, String>, Fault> {
    Outline::of(text).and_then(|_| typed(text))
}

/// With the first row of each group that it varies by.
pub fn read(text: &str) -> Result<Exercise, Fault> {
    read_variant(text, 0)
}

pub fn read_variant(text: &str, seed: u64) -> Result<Exercise, Fault> {
    typed_variant(&filled(text, seed)?)
}

pub(crate) fn typed_variant(text: &str) -> Result<Exercise, Fault> {
    let outline = Outline::of(text)?;
    let exercise: Exercise = typed(text)?;
    unusable(&exercise).map_or(Ok(exercise), |(path, message)| Err(outline.fault(&path, message)))
}

/// The file with the values that the seed picks.
pub(crate) fn filled(text: &str, seed: u64) -> Result<String, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    let outline = Outline::of(text)?;
    if let Some(version) = outline.document.value["version"].as_int().filter(|version| *version != i64::from(VERSION)) {
        let message = prose!(
            "This podlab reads exercises of version {VERSION}, not {version}.",
            "이 podlab은 버전 {VERSION}의 연습 문제만 읽습니다. 이 파일은 버전 {version}입니다."
        );
        return Err(outline.fault(&Path::new("version"), message));
    }
    #[derive(Deserialize)]
    struct Varied {
        #[serde(default)]
        vary: Vec<Vec<BTreeMap<String, String>>>,
    }
    let mut filled = text.to_owned();
    for (position, rows) in typed::<Varied>(text)?.vary.iter().enumerate().filter(|(_, rows)| !rows.is_empty()) {
        let draw = if seed == 0 { 0 } else { cluster::hash(seed, &[&position.to_string()]) };
        for (key, value) in &rows[(draw % rows.len() as u64) as usize] {
            let mark = format!("__{key}__");
            if filled.len() + filled.matches(&mark).count().saturating_mul(value.len()) > 2 * MOST_BYTES {
                let message = prose!(
                    "The values grow the file past the limit of {MOST_BYTES} bytes.",
                    "값을 채우면 파일이 {MOST_BYTES}바이트 한도(limit)를 넘습니다."
                );
                return Err(outline.fault(&Path::new("vary"), message));
            }
            filled = filled.replace(&mark, value);
        }
    }
    Ok(filled)
}

/// The first thing that keeps a well-formed file from being graded.
fn unusable(exercise: &Exercise) -> Option<(Path, Prose)> {
    let at = |field: &str, message| Some((Path::new(field), message));
    if Preset::named(&exercise.cluster).is_none() {
        return at(
            "cluster",
            prose!("The cluster is small, roomy or kubeadm.", "cluster는 small, roomy, kubeadm 중 하나여야 합니다."),
        );
    }
    if exercise.settle > LONGEST_SETTLE {
        return at(
            "settle",
            prose!("This is past the limit of {LONGEST_SETTLE} seconds.", "{LONGEST_SETTLE}초 한도(limit)를 넘습니다."),
        );
    }
    if exercise.checks.len() > MOST_CHECKS {
        return at(
            "checks",
            prose!("This is past the limit of {MOST_CHECKS} checks.", "검사 {MOST_CHECKS}개 한도(limit)를 넘습니다."),
        );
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
        } else if check.effective.as_deref().is_some_and(|amount| crate::observe::side_and_resource(amount).is_none()) {
            prose!(
                "effective looks like requests.cpu or limits.memory.",
                "effective는 requests.cpu나 limits.memory처럼 씁니다."
            )
        } else {
            expect.malformed()?
        };
        Some((Path::new("checks").index(index), message))
    })
}
