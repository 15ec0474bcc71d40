//! `podlab grade`: marks for answers to an exercise.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::println;

use course::{Answer, Grade, Kind, Prose, Stage, prose};
use manifest::{Value, object};
use view::Language;

use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise file
    exercise: PathBuf,
    /// Manifests or shell scripts; for a prediction, YAML that maps each check's id to an answer
    #[arg(required = true)]
    answers: Vec<PathBuf>,
    /// Print one JSON document for all answers
    #[arg(long)]
    json: bool,
    /// Picks the variant of an exercise that varies
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    lang: input::Lang,
}

/// Exits 0 if every answer passes, 1 if one does not, and 2 if a file cannot be read.
pub fn main(args: Args) -> ExitCode {
    let language = args.lang.get();
    let stage = match stage(&args) {
        Ok(stage) => stage,
        Err(why) => {
            eprintln!("{}: {}", args.exercise.display(), why.get(language));
            return ExitCode::from(2);
        }
    };
    let grades: Vec<_> = args.answers.iter().map(|path| (path, grade(&stage, path))).collect();
    if args.json {
        let answers: Value = grades.iter().map(|(path, grade)| as_json(path, grade, language)).collect();
        let report = object! { "version": 1, "exercise": args.exercise.display().to_string(), "answers": answers };
        println!("{}", manifest::to_json_indented(&report, "  "));
    } else {
        grades.iter().for_each(|(path, grade)| print(path, grade, language));
    }
    ExitCode::from(
        grades.iter().map(|(_, grade)| grade.as_ref().map_or(2, |grade| u8::from(!grade.passed()))).max().unwrap_or(0),
    )
}

fn stage(args: &Args) -> Result<Stage, Prose> {
    let text = input::read(&args.exercise).map_err(|error| Prose::verbatim(&error.to_string()))?;
    Stage::new(course::read_variant(&text, args.seed).map_err(|fault| fault.worded())?)
}

fn grade(stage: &Stage, path: &Path) -> Result<Grade, Prose> {
    let text = input::read(path).map_err(|error| Prose::verbatim(&error.to_string()))?;
    let answer = match path.extension().and_then(|extension| extension.to_str()) {
        _ if stage.exercise.kind == Kind::Predict => Answer { answers: predictions(&text)?, ..Answer::default() },
        Some("sh" | "bash") => Answer { script: text, ..Answer::default() },
        Some("yaml" | "yml" | "json") => Answer { manifest: Some(text), ..Answer::default() },
        _ if manifest::read(&text).iter().flatten().any(|document| document.value["kind"].is_set()) => {
            Answer { manifest: Some(text), ..Answer::default() }
        }
        _ => Answer { script: text, ..Answer::default() },
    };
    stage.grade_answer(&answer).map(|(grade, _)| grade)
}

fn predictions(text: &str) -> Result<BTreeMap<String, String>, Prose> {
    course::read_predictions(text).map_err(|fault| fault.worded())
}

fn as_json(path: &Path, grade: &Result<Grade, Prose>, language: Language) -> Value {
    let file = path.display().to_string();
    let grade = match grade {
        Ok(grade) => grade,
        Err(why) => return object! { "file": file, "passed": false, "error": why.get(language) },
    };
    let check = |mark: &course::Mark| {
        object! {
            "id": &mark.id, "says": mark.says.get(language), "passed": mark.passed, "guard": mark.guard, "points": mark.points,
            "expected": mark.expected.get(language), "found": mark.found.get(language),
            "misconception": mark.misconception.as_ref().map(|why| why.get(language)),
        }
    };
    let checks: Value = grade.marks.iter().map(check).collect();
    object! { "file": file, "passed": grade.passed(), "earned": grade.earned(), "possible": grade.possible(), "checks": checks }
}

fn print(path: &Path, grade: &Result<Grade, Prose>, language: Language) {
    let grade = match grade {
        Ok(grade) => grade,
        Err(why) => return eprintln!("{}: {}", path.display(), why.get(language)),
    };
    println!("{}: {}/{}", path.display(), grade.earned(), grade.possible());
    for mark in &grade.marks {
        println!("  {} {}", if mark.passed { '✓' } else { '✗' }, mark.says.get(language).trim());
        let (expected, found) = (mark.expected.get(language), mark.found.get(language));
        let details = [
            Some(prose!("expected: {expected}", "기댓값: {expected}")),
            Some(prose!("found: {found}", "실제 값: {found}")),
            mark.misconception.clone(),
        ];
        details
            .iter()
            .flatten()
            .filter(|_| !mark.passed)
            .for_each(|detail| println!("      {}", detail.get(language).trim()));
    }
}
