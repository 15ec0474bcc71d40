//! The proof that exercise files and drills are fair, and demos true.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use course::drills::{DRILLS, Rule};
use course::{Fault, Prose, prose};
use view::Language;
use walkdir::{DirEntry, WalkDir};

use crate::{input, output};

/// A few questions may well have one answer by chance. This many may not.
const SEEDS_FOR_VARIETY: u64 = 100;

pub fn files(paths: &[PathBuf], seeds: u64, language: Language) -> Result<u8, Prose> {
    tally(paths.iter().flat_map(|path| found_in(path)).map(|file| complaints(file, seeds)), language)
}

pub fn drills(seeds: u64, language: Language) -> Result<u8, Prose> {
    let rules = DRILLS.iter().flat_map(|drill| drill.rules);
    tally(rules.map(|rule| Vec::from_iter(rule_complaint(rule, seeds))), language)
}

/// Each item is one file's or rule's complaints.
fn tally(items: impl Iterator<Item = Vec<Prose>>, language: Language) -> Result<u8, Prose> {
    let (mut passed, mut failed) = (0, 0);
    for complaints in items {
        complaints.iter().flat_map(|complaint| complaint.get(language).lines()).try_for_each(output::line)?;
        *if complaints.is_empty() { &mut passed } else { &mut failed } += 1;
    }
    output::line(prose!("{passed} passed, {failed} failed", "{passed}개 통과, {failed}개 실패").get(language))?;
    Ok(u8::from(failed > 0))
}

/// A file itself, or the YAML files under a folder, which must have one.
fn found_in(path: &Path) -> Vec<Result<PathBuf, Prose>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_yaml = |path: &Path| path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml");
    // Such as `.github`, and the `._` files that macOS adds to archives.
    let is_hidden = |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => (!entry.file_type().is_dir() && is_yaml(entry.path())).then(|| Ok(entry.into_path())),
        Err(error) => {
            let folder = error.path().unwrap_or(path).to_owned();
            Some(Err(input::unreadable(&folder, input::cause(&error.into()))))
        }
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| !is_hidden(entry));
    let found: Vec<_> = entries.filter_map(file).collect();
    let name = path.display();
    if found.is_empty() {
        vec![Err(prose!("{name} has no YAML file", "{name}에 YAML 파일이 없습니다"))]
    } else {
        found
    }
}

fn complaints(file: Result<PathBuf, Prose>, seeds: u64) -> Vec<Prose> {
    let (text, path) = match file.and_then(|path| Ok((input::read(&path)?, path))) {
        Ok(read) => read,
        Err(why) => return vec![why],
    };
    let faults = if course::demo::is_demo(&text) {
        course::demo::prove(&text, tutor::new_worker)
    } else {
        course::prove(&text, seeds)
    };
    let placed =
        |Fault { line, message }| Prose::join(&[Prose::verbatim(&format!("{}:{line}", path.display())), message], ": ");
    faults.into_iter().map(placed).collect()
}

fn rule_complaint(rule: &Rule, seeds: u64) -> Option<Prose> {
    let (id, mut answers) = (rule.id, BTreeSet::new());
    for seed in 0..seeds.max(SEEDS_FOR_VARIETY) {
        if seed >= seeds && answers.len() > 1 {
            break;
        }
        match rule.prove(seed) {
            Ok(answer) => answers.insert(answer),
            Err(why) => return Some(Prose::join(&[Prose::verbatim(&format!("{id}, seed {seed}")), why], ": ")),
        };
    }
    (answers.len() < 2).then(|| prose!("{id}: every question has the same answer", "{id}: 모든 문제의 답이 같습니다"))
}
