//! `podlab exercises check`: the proof that exercise files are fair, and demos true.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::println;

use course::drills::{DRILLS, Rule};
use course::{Fault, Prose, prose};
use view::Language;
use walkdir::{DirEntry, WalkDir};

use crate::input;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prove that each starter fails, each solution passes, each wrong answer fails its check, and both languages are complete; of a demo, that each answer is true
    Check {
        /// Exercise files, demo files, or folders of them
        #[arg(default_value = "exercises")]
        paths: Vec<PathBuf>,
        /// How many variants to try of an exercise that varies
        #[arg(long, default_value_t = 1)]
        seeds: u64,
        #[command(flatten)]
        lang: input::Lang,
    },
    /// Prove that each drill's questions have one answer, which passes while others fail
    Drills {
        /// How many questions to try for each rule
        #[arg(long, default_value_t = 100)]
        seeds: u64,
        #[command(flatten)]
        lang: input::Lang,
    },
}

pub fn main(command: Command) -> ExitCode {
    match command {
        Command::Check { paths, seeds, lang } => {
            let entries = paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name());
            tally(entries.filter_map(|entry| file_complaints(entry, seeds, lang.get())))
        }
        Command::Drills { seeds, lang } => tally(
            DRILLS
                .iter()
                .flat_map(|drill| drill.rules)
                .map(|rule| Vec::from_iter(rule_complaint(rule, seeds, lang.get()))),
        ),
    }
}

/// Each item is one file's or rule's complaints.
fn tally(items: impl Iterator<Item = Vec<String>>) -> ExitCode {
    let (mut passed, mut failed) = (0, 0);
    for complaints in items {
        complaints.iter().for_each(|complaint| println!("{complaint}"));
        *if complaints.is_empty() { &mut passed } else { &mut failed } += 1;
    }
    println!("{passed} passed, {failed} failed");
    ExitCode::from(u8::from(failed > 0 || passed == 0))
}

/// `None` for a folder, and for a file in one that is no YAML.
fn file_complaints(entry: walkdir::Result<DirEntry>, seeds: u64, language: Language) -> Option<Vec<String>> {
    let entry = match entry {
        Ok(entry) => entry,
        Err(error) => return Some(vec![error.to_string()]),
    };
    let is_yaml = entry.path().extension().is_some_and(|extension| extension == "yaml" || extension == "yml");
    let complain =
        |fault: &Fault| format!("{}:{}: {}", entry.path().display(), fault.line, fault.message.get(language));
    (!entry.file_type().is_dir() && (is_yaml || entry.depth() == 0))
        .then(|| faults(entry.path(), seeds).iter().map(complain).collect())
}

fn rule_complaint(rule: &Rule, seeds: u64, language: Language) -> Option<String> {
    let mut answers = BTreeSet::new();
    for seed in 0..seeds {
        match rule.prove(seed) {
            Ok(answer) => answers.insert(answer),
            Err(why) => return Some(format!("{}, seed {seed}: {}", rule.id, why.get(language))),
        };
    }
    let dull = prose!("every question has the same answer", "모든 문제의 답이 같습니다");
    (answers.len() < 2).then(|| format!("{}: {}", rule.id, dull.get(language)))
}

fn faults(path: &Path, seeds: u64) -> Vec<Fault> {
    match input::read(path) {
        Ok(text) if course::demo::is_demo(&text) => course::demo::prove(&text, tutor::new_worker),
        Ok(text) => course::prove(&text, seeds),
        Err(error) => vec![Fault { line: 1, message: Prose::verbatim(&error.to_string()) }],
    }
}
