//! `podlab exercises check`: the proof that exercise files are fair.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use course::{Fault, Prose};
use walkdir::WalkDir;

use crate::input;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prove that each starter fails, each solution passes, each wrong answer fails its check, and both languages are complete
    Check {
        /// Exercise files, or folders of them
        #[arg(default_value = "exercises")]
        paths: Vec<PathBuf>,
        /// How many variants to try of an exercise that varies
        #[arg(long, default_value_t = 1)]
        seeds: u64,
        #[command(flatten)]
        lang: input::Lang,
    },
}

pub fn main(Command::Check { paths, seeds, lang }: Command) -> ExitCode {
    let (mut passed, mut failed) = (0, 0);
    for entry in paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()) {
        let is_yaml = |path: &Path| path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml");
        let complaints = match entry {
            Ok(entry) if entry.file_type().is_dir() || (entry.depth() > 0 && !is_yaml(entry.path())) => continue,
            Ok(entry) => {
                let complain = |fault: &Fault| {
                    format!("{}:{}: {}", entry.path().display(), fault.line, fault.message.get(lang.get()))
                };
                faults(entry.path(), seeds).iter().map(complain).collect()
            }
            Err(error) => vec![error.to_string()],
        };
        complaints.iter().for_each(|complaint| println!("{complaint}"));
        *if complaints.is_empty() { &mut passed } else { &mut failed } += 1;
    }
    println!("{passed} passed, {failed} failed");
    ExitCode::from(u8::from(failed > 0 || passed == 0))
}

fn faults(path: &Path, seeds: u64) -> Vec<Fault> {
    match input::read(path) {
        Ok(text) => course::prove(&text, seeds),
        Err(error) => vec![Fault { line: 1, message: Prose::verbatim(&error.to_string()) }],
    }
}
