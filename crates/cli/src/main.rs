mod run;

use clap::Parser;

#[derive(Parser)]
#[command(name = "podlab", version)]
enum Command {
    /// Run a shell script against a simulated cluster
    Run(run::Args),
}

fn main() -> std::process::ExitCode {
    match Command::parse() {
        Command::Run(args) => run::main(args),
    }
}
