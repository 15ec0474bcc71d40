//! The format of `--json`. It may gain fields, and changes none without a new version.

use std::path::PathBuf;

use course::Mark;
use serde::Serialize;
use view::Language;

use super::{Args, Graded, Marks};

const VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Report<'a> {
    version: u32,
    exercise: String,
    seed: u64,
    answers: Vec<Answer<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Marked { file: String, passed: bool, earned: u32, possible: u32, problems: &'a [String], checks: Vec<Check<'a>> },
    Unreadable { file: String, passed: bool, error: &'a str },
}

#[derive(Serialize)]
struct Check<'a> {
    id: &'a str,
    says: &'a str,
    passed: bool,
    guard: bool,
    points: u32,
    expected: &'a str,
    found: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    misconception: Option<&'a str>,
}

pub fn report<'a>(args: &Args, class: &'a [Graded], language: Language) -> Report<'a> {
    let check = |mark: &'a Mark| Check {
        id: &mark.id,
        says: mark.says.get(language),
        passed: mark.passed,
        guard: mark.guard,
        points: mark.points,
        expected: mark.expected.get(language),
        found: mark.found.get(language),
        misconception: mark.misconception.as_ref().map(|why| why.get(language)),
    };
    let answer = |(path, graded): (&PathBuf, &'a Graded)| {
        let file = path.display().to_string();
        match graded {
            Ok(Marks { grade, problems }) => Answer::Marked {
                file,
                passed: grade.passed(),
                earned: grade.earned(),
                possible: grade.possible(),
                problems,
                checks: grade.marks.iter().map(check).collect(),
            },
            Err(why) => Answer::Unreadable { file, passed: false, error: why.get(language) },
        }
    };
    let answers = args.answers.iter().zip(class).map(answer).collect();
    Report { version: VERSION, exercise: args.exercise.display().to_string(), seed: args.seed, answers }
}
