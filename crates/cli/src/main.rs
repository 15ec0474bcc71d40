mod explain;
mod run;

use clap::Parser;

#[derive(Parser)]
#[command(name = "podlab", version)]
enum Command {
    /// Apply manifests to a simulated cluster, and explain each outcome
    Explain(explain::Args),
    /// Run a shell script against a simulated cluster
    Run(run::Args),
}

fn main() -> std::process::ExitCode {
    match Command::parse() {
        Command::Explain(args) => explain::main(args),
        Command::Run(args) => run::main(args),
    }
}
