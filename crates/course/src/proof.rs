//! Proves an exercise fair: the starter fails, each solution passes, and each wrong answer fails its check.

use manifest::Path;

use crate::expectation::is_same;
use crate::outline::{Finding, Outline};
use crate::read::{filled, unusable};
use crate::{Answer, Exercise, Fault, Kind, Mark, Prose, Stage};

type Findings = Vec<Finding>;

/// Everything that the author has to mend, in the first of so many seeds' variants that has a fault.
pub fn prove(text: &str, seeds: u64) -> Vec<Fault> {
    let mut proven = Vec::new();
    for seed in 0..seeds.max(1) {
        let faults = match filled(text, seed) {
            Ok(variant) if proven.contains(&variant) => continue,
            Ok(variant) => {
                let faults = prove_variant(&variant);
                proven.push(variant);
                faults
            }
            Err(fault) => vec![fault],
        };
        if !faults.is_empty() {
            let lead = if seed == 0 { Prose::default() } else { prose!("With seed {seed}: ", "seed {seed}에서: ") };
            return faults
                .into_iter()
                .map(|fault| Fault { message: Prose::join(&[lead.clone(), fault.message], ""), ..fault })
                .collect();
        }
    }
    Vec::new()
}

fn prove_variant(text: &str) -> Vec<Fault> {
    let (exercise, outline) = match Outline::of(text).and_then(|outline| Ok((outline.usable(unusable)?, outline))) {
        Ok(read) => read,
        Err(fault) => return vec![fault],
    };
    let mut findings = incomplete(&exercise);
    match Stage::new(exercise) {
        Ok(stage) => {
            check_start(&stage, &mut findings);
            check_answers(&stage, &mut findings);
        }
        Err(why) => findings.push((Path::new("setup"), why)),
    }
    findings.into_iter().map(|finding| outline.fault(finding)).collect()
}

pub(crate) fn untranslated(texts: Vec<(Path, &Prose)>) -> Findings {
    // A title may well be names alone.
    let lacks_korean = |path: &Path, text: &Prose| {
        *path != Path::new("title") && !text.ko.contains(|letter| matches!(letter, '가'..='힣' | 'ᄀ'..='ᇿ'))
    };
    let message =
        prose!("This text needs both English (en) and Korean (ko).", "영어(en)와 한국어(ko)가 모두 있어야 합니다.");
    texts
        .into_iter()
        .filter(|(path, text)| text.en.trim().is_empty() || text.ko.trim().is_empty() || lacks_korean(path, text))
        .map(|(path, _)| (path, message.clone()))
        .collect()
}

fn incomplete(exercise: &Exercise) -> Findings {
    let mut texts = vec![
        (Path::new("title"), &exercise.title),
        (Path::new("task"), &exercise.task),
        (Path::new("debrief"), &exercise.debrief),
    ];
    texts.extend(exercise.myth.iter().map(|myth| (Path::new("myth"), myth)));
    texts.extend(exercise.hints.iter().enumerate().map(|(index, hint)| (Path::new("hints").index(index), hint)));
    texts.extend(
        exercise
            .checks
            .iter()
            .enumerate()
            .map(|(index, check)| (Path::new("checks").index(index).field("says"), &check.says)),
    );
    for (field, answers) in [("solutions", &exercise.solutions), ("wrong", &exercise.wrong)] {
        texts.extend(
            answers
                .iter()
                .enumerate()
                .filter_map(|(index, answer)| Some((Path::new(field).index(index).field("why"), answer.why.as_ref()?))),
        );
    }
    let mut findings = untranslated(texts);
    for (field, count, least) in [
        ("hints", exercise.hints.len(), 1),
        ("solutions", exercise.solutions.len(), 1),
        ("wrong", exercise.wrong.len(), 2),
    ] {
        if count < least {
            findings.push((
                Path::new(field),
                prose!("{field} needs at least {least}.", "{field} 항목이 {least}개 이상 있어야 합니다."),
            ));
        }
    }
    findings
}

fn check_start(stage: &Stage, findings: &mut Findings) {
    let checks =
        stage.exercise.checks.iter().enumerate().map(|(index, check)| (Path::new("checks").index(index), check));
    if stage.exercise.kind == Kind::Predict {
        for ((path, check), truth) in checks.zip(stage.truths()) {
            let (output, errors) = (&truth.output, &truth.errors);
            if output.is_empty() {
                findings.push((
                    path,
                    prose!("The script prints no answer. {errors}", "스크립트가 답을 출력하지 않습니다. {errors}"),
                ));
            } else if !check.options.is_empty()
                && check.options.iter().filter(|option| is_same(option, output)).count() != 1
            {
                findings.push((
                    path,
                    prose!(
                        "Exactly one option must be the answer, {output}.",
                        "선택지 중 정확히 하나가 정답({output})이어야 합니다."
                    ),
                ));
            }
        }
        return;
    }
    let start = stage.grade(&stage.with_text(&stage.exercise.starter));
    if start.passed() {
        findings.push((
            Path::new("checks"),
            prose!("The starter passes with nothing done.", "아무것도 하지 않아도 통과합니다."),
        ));
    }
    for ((path, _), mark) in checks.zip(&start.marks).filter(|(_, mark)| mark.guard && !mark.passed) {
        findings.push((
            path,
            explained(prose!("A guard must hold at the start", "guard는 처음 상태에서 통과해야 합니다"), mark),
        ));
    }
}

fn explained(lead: Prose, mark: &Mark) -> Prose {
    let (id, expected, found) = (&mark.id, &mark.expected, &mark.found);
    Prose {
        en: format!("{}: {id} expects {}, and finds {}", lead.en, expected.en, found.en),
        ko: format!("{}: {id} 기댓값 {}, 실제 값 {}", lead.ko, expected.ko, found.ko),
    }
}

fn check_answers(stage: &Stage, findings: &mut Findings) {
    for (field, answers) in [("solutions", &stage.exercise.solutions), ("wrong", &stage.exercise.wrong)] {
        for (index, answer) in answers.iter().enumerate() {
            let messages = match stage.grade_answer(answer) {
                Err(why) => vec![why],
                Ok((grade, complaint)) if field == "solutions" => {
                    let failed = grade
                        .marks
                        .iter()
                        .filter(|mark| !mark.passed)
                        .map(|mark| explained(prose!("The solution fails", "풀이가 통과하지 못합니다"), mark));
                    failed
                        .chain(
                            complaint
                                .map(|errors| prose!("The script fails: {errors}", "스크립트가 실패합니다: {errors}")),
                        )
                        .collect()
                }
                Ok((grade, _)) => Vec::from_iter(uncaught(stage, answer, &grade.marks)),
            };
            findings.extend(messages.into_iter().map(|message| (Path::new(field).index(index), message)));
        }
    }
}

fn uncaught(stage: &Stage, answer: &Answer, marks: &[Mark]) -> Option<Prose> {
    match marks.iter().find(|mark| Some(&mark.id) == answer.caught_by.as_ref()) {
        None => Some(prose!("caughtBy must be the id of a check.", "caughtBy는 검사의 id여야 합니다.")),
        Some(mark) if mark.passed => {
            Some(explained(prose!("The wrong answer is not caught", "오답이 걸러지지 않습니다"), mark))
        }
        Some(mark) if stage.exercise.kind == Kind::Predict && mark.misconception.is_none() => {
            Some(prose!("A wrong prediction needs its answer and a why.", "틀린 예측에는 답과 why가 있어야 합니다."))
        }
        Some(_) => None,
    }
}
