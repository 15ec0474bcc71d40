//! The `podlab` program. A subcommand returns its exit code, or why it could not do its job, which exits with 2.

mod exercises;
mod explain;
mod grade;
mod help;
mod input;
mod options;
mod output;
mod run;
mod serve;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use clap_complete::Shell;
use course::Prose;
use view::Language;

/// Shows what Kubernetes v1.34 does with your YAML, and why. Needs no cluster and no network
#[derive(clap::Parser)]
#[command(name = "podlab", version)]
struct Podlab {
    #[command(subcommand)]
    command: Command,
    /// The language of podlab's own words
    #[arg(long, global = true, default_value = "en", value_parser = options::languages(), display_order = 100)]
    lang: Language,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Apply manifests to a simulated cluster, and explain each outcome
    Explain(explain::Args),
    /// Run a shell script against a simulated cluster
    Run(run::Args),
    /// Grade answers to an exercise
    Grade(grade::Args),
    /// List, show and check exercises
    #[command(subcommand)]
    Exercises(exercises::Command),
    /// Serve the site over HTTP
    Serve(serve::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let matches = help::in_language_asked_for(Podlab::command()).get_matches();
    let Podlab { command, lang } = Podlab::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let status = match command {
        Command::Explain(args) => explain::main(args, lang),
        Command::Run(args) => run::main(args, lang),
        Command::Grade(args) => grade::main(args, lang),
        Command::Exercises(command) => exercises::main(command, lang),
        Command::Serve(args) => serve::main(args, lang),
        Command::Completions { shell } => completions(shell),
    };
    ExitCode::from(status.unwrap_or_else(|why| {
        output::complain(&why, lang);
        2
    }))
}

fn completions(shell: Shell) -> Result<u8, Prose> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::in_language_asked_for(Podlab::command()), "podlab", &mut script);
    output::verbatim(&script).map(|()| 0)
}
