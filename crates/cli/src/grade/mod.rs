//! `podlab grade`: marks for answers to an exercise.

mod json;

use std::path::{Path, PathBuf};

use course::{Answer, Grade, Kind, Prose, Stage, prose};
use session::{Folds, ObjectReport, Outcome, Words};
use view::Language;

use crate::exercises::built_in;
use crate::{input, options, output};

#[derive(clap::Args)]
#[command(after_help = "Exits with 0 if every answer passes, 1 if one does not, and 2 if a file cannot be read.")]
pub struct Args {
    /// An exercise file, or an id from `podlab exercises list`
    exercise: PathBuf,
    /// Manifests or shell scripts; for a prediction, YAML that maps each check's id to an answer
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
    /// Picks the variant of an exercise that varies
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

struct Marks {
    grade: Grade,
    /// A failed script's errors, or why a failed manifest did not reach the cluster whole.
    problems: Vec<String>,
}

/// The marks, or why there are none.
type Graded = Result<Marks, Prose>;

pub fn main(args: Args, language: Language) -> Result<u8, Prose> {
    let stage = stage(&args.exercise, args.seed)?;
    let words = options::words(language);
    let mut class = Vec::new();
    for path in &args.answers {
        let graded = answer(&stage, path).and_then(|answer| mark(&stage, answer, &words).map_err(|why| of(path, why)));
        match &graded {
            Err(why) => output::complain(why, language),
            Ok(marks) if !args.json => print(path, marks, language)?,
            Ok(_) => {}
        }
        class.push(graded);
    }
    if args.json {
        output::json(&json::report(&args, &class, language))?;
    }
    let status = |graded: &Graded| graded.as_ref().map_or(2, |marks| u8::from(!marks.grade.passed()));
    Ok(class.iter().map(status).max().unwrap_or_default())
}

fn of(path: &Path, why: Prose) -> Prose {
    Prose::join(&[Prose::verbatim(&path.display().to_string()), why], ": ")
}

/// A file wins over an id of the same name.
fn stage(exercise: &Path, seed: u64) -> Result<Stage, Prose> {
    let is_file =
        exercise.extension().is_some() || exercise.as_os_str() == "-" || exercise.exists() && !exercise.is_dir();
    let text = if is_file { input::read(exercise)? } else { built_in::text(&exercise.to_string_lossy())?.to_owned() };
    let read = course::read_variant(&text, seed).map_err(|fault| fault.worded());
    read.and_then(Stage::new).map_err(|why| of(exercise, why))
}

fn answer(stage: &Stage, path: &Path) -> Result<Answer, Prose> {
    let text = input::read(path)?;
    if stage.exercise.kind == Kind::Predict {
        let answers = course::read_predictions(&text).map_err(|fault| of(path, fault.worded()))?;
        return Ok(Answer { answers, ..Answer::default() });
    }
    let is_manifest = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("sh" | "bash") => false,
        Some("yaml" | "yml" | "json") => true,
        _ => looks_like_a_manifest(&text),
    };
    Ok(if is_manifest {
        Answer { manifest: Some(text), ..Answer::default() }
    } else {
        Answer { script: text, ..Answer::default() }
    })
}

/// Its first line counts too, so that a broken or fenced manifest is not run as a script.
fn looks_like_a_manifest(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or_default();
    ["---", "```", "apiVersion:", "kind:"].iter().any(|start| first.starts_with(start))
        || manifest::read(text).iter().flatten().any(|document| document.value["kind"].is_set())
}

fn mark(stage: &Stage, answer: Answer, words: &Words) -> Graded {
    let (grade, errors) = stage.grade_answer(&answer)?;
    let say = |prose: Prose| prose.get(words.language()).trim().to_owned();
    let mut problems = Vec::from_iter(
        errors.map(|errors| say(prose!("The script failed. {errors}", "스크립트가 실패했습니다. {errors}"))),
    );
    if let Some(text) = answer.manifest.filter(|_| !grade.passed()) {
        let explanation = session::explain_on(&[text], stage.cluster.clone(), words, &Folds::printed(false));
        let problem = |ObjectReport { outcome, line, message, .. }| match outcome {
            Outcome::Unreadable => Some(message),
            Outcome::Rejected => Some(say(prose!("On line {line}: {message}", "{line}번째 줄: {message}"))),
            Outcome::Accepted | Outcome::NotSimulated => None,
        };
        problems.extend(explanation.objects.into_iter().filter_map(problem));
    }
    Ok(Marks { grade, problems })
}

fn print(path: &Path, Marks { grade, problems }: &Marks, language: Language) -> Result<(), Prose> {
    // Only a file's own line starts at the margin, so that no answer can pass for another's marks.
    let item = |lead: &str, text: &Prose| {
        let mut lines = text.get(language).trim().lines();
        output::line(&format!("{lead}{}", lines.next().unwrap_or_default()))?;
        lines.try_for_each(|line| output::line(&format!("        {line}")))
    };
    output::line(&format!("{}: {}/{}", path.display(), grade.earned(), grade.possible()))?;
    problems.iter().try_for_each(|problem| item("  ! ", &Prose::verbatim(problem)))?;
    for mark in &grade.marks {
        item(if mark.passed { "  ✓ " } else { "  ✗ " }, &mark.says)?;
        if !mark.passed {
            let (expected, found) = (mark.expected.get(language), mark.found.get(language));
            let details =
                [prose!("expected: {expected}", "기댓값: {expected}"), prose!("found: {found}", "실제 값: {found}")];
            details.iter().chain(&mark.misconception).try_for_each(|detail| item("      ", detail))?;
        }
    }
    Ok(())
}
