//! Recording transcripts on the reference cluster, and holding the program to them.

use crate::process::Run;
use anyhow::{Result, ensure};
use std::process::Command;

pub const CLUSTER: &str = "tests/reference/cluster";

/// Runs the built program on every transcript.
pub fn check(program: &str) -> Result<()> {
    Command::new("node")
        .env("PODLAB", program)
        .args(["--test", "--test-reporter=dot", "tests/parity/parity.test.js", "tests/parity/exercises.test.js"])
        .arg("tests/differential/differential.test.js")
        .run()
}

/// Runs the site's full worker on every transcript, and holds it to the built program's bytes.
pub fn check_wasm(program: &str) -> Result<()> {
    Command::new("node")
        .env("PODLAB", program)
        .args(["--test", "--test-reporter=dot", "tests/parity/wasm.test.js"])
        .run()
}

/// Starts the reference cluster unless it is running. `arguments` are transcripts or folders, and `--verify`.
pub fn record(arguments: &[&str]) -> Result<()> {
    ensure!(arguments.iter().any(|word| *word != "--verify"), "name a transcript, or a folder of them");
    if Command::new(CLUSTER).args(["run", "kubectl", "get", "node", "node01"]).read().is_none() {
        Command::new(CLUSTER).arg("up").run()?;
    }
    Command::new(CLUSTER).args(["run", "node", "tests/reference/record.js"]).args(arguments).run()
}

/// Runs random scenarios on the program and on a control plane of their own, which they leave full of namespaces.
pub fn differential(flags: &[&str]) -> Result<()> {
    Command::new("cargo").args(["build", "--package", "podlab", "--locked"]).run()?;
    // Cargo puts it beside this program, wherever the target folder is.
    let podlab = std::env::current_exe()?.with_file_name("podlab");
    let cluster = |words: &[&str]| {
        Command::new(CLUSTER).env("REFERENCE_NAME", "differential").env("PODLAB", &podlab).args(words).run()
    };
    cluster(&["up", "--no-nodes"])?;
    let outcome = cluster(&[&["run", "node", "tests/differential/run.js"], flags].concat());
    cluster(&["down"]).and(outcome)
}
