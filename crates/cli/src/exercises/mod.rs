//! `podlab exercises`: the built-in exercises, and the proofs of anyone's.

pub mod built_in;
mod proof;

use std::path::PathBuf;

use clap::value_parser;
use course::Prose;
use view::Language;

use crate::output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the built-in exercises: id, kind and title
    List,
    /// Print a built-in exercise's file, solutions included
    Show {
        /// An id from `podlab exercises list`
        id: String,
    },
    /// Prove that exercise files are fair, and that demo files are true
    #[command(
        after_help = "Each starter must fail, each solution pass, and each wrong answer fail its check. Exits with 1 on any failure."
    )]
    Check {
        /// Exercise files, demo files, or folders of them
        #[arg(default_value = "exercises", value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// How many variants to try of an exercise that varies
        #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        seeds: u32,
    },
    /// Prove that each drill's questions have one answer, which passes while others fail
    Drills {
        /// How many questions to try for each rule
        #[arg(long, default_value_t = 100, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        seeds: u32,
    },
}

pub fn main(command: Command, language: Language) -> Result<u8, Prose> {
    match command {
        Command::List => built_in::list(language).map(|()| 0),
        Command::Show { id } => output::verbatim(built_in::text(&id)?.as_bytes()).map(|()| 0),
        Command::Check { paths, seeds } => proof::files(&paths, seeds.into(), language),
        Command::Drills { seeds } => proof::drills(seeds.into(), language),
    }
}
