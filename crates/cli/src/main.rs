mod exercises;
mod explain;
mod grade;
mod input;
mod run;
mod serve;

use clap::Parser;

#[derive(Parser)]
#[command(name = "podlab", version)]
enum Command {
    /// Apply manifests to a simulated cluster, and explain each outcome
    Explain(explain::Args),
    /// Run a shell script against a simulated cluster
    Run(run::Args),
    /// Grade answers to an exercise
    Grade(grade::Args),
    /// Serve the built site over HTTP
    Serve(serve::Args),
    /// Work with exercise files
    #[command(subcommand)]
    Exercises(exercises::Command),
}

fn main() -> std::process::ExitCode {
    match Command::parse() {
        Command::Explain(args) => explain::main(args),
        Command::Run(args) => run::main(args),
        Command::Grade(args) => grade::main(args),
        Command::Serve(args) => serve::main(args),
        Command::Exercises(command) => exercises::main(command),
    }
}
