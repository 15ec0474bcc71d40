//! The formatter and linter of each language in the repository.

use crate::process::Run;
use crate::tools::{Tools, WASM_TARGET};
use anyhow::{Context, Result};

/// Languages that only scripts are written in: the file extension, what its `#!` line has, and the linter.
const SCRIPTS: &[(&str, &str, Linter)] = &[
    (".sh", "sh", Linter { program: "shellcheck", arguments: &[], advice: "apt install shellcheck" }),
    (".py", "python", Linter { program: "ruff", arguments: &["check", "--no-cache"], advice: "pip install ruff" }),
];

struct Linter {
    program: &'static str,
    arguments: &'static [&'static str],
    advice: &'static str,
}

pub fn all() -> Result<()> {
    let mut tools = Tools::new();
    tools.command("cargo").args(["fmt", "--all", "--check"]).run()?;

    tools.node_modules()?;
    tools.command("npm").args(["run", "--silent", "lint"]).run()?;
    scripts()?;
    tools.conda_program("actionlint", "actionlint", "go install github.com/rhysd/actionlint/cmd/actionlint@latest")?;
    tools.command("actionlint").run()?;

    let deny = ["--locked", "--", "-D", "warnings"];
    let fuzz_targets = cfg!(unix).then_some("--features=podlab-fuzz/targets");
    tools.command("cargo").args(["clippy", "--workspace", "--all-targets"]).args(fuzz_targets).args(deny).run()?;
    tools.rust_for_wasm()?;
    // Called by name, as `cargo clippy` could pick the clippy of another toolchain.
    tools.command("cargo-clippy").env_remove("CARGO").args(["clippy", "--target", WASM_TARGET]).args(deny).run()
}

fn scripts() -> Result<()> {
    let mut tools = Tools::new();
    let listing = tools.command("git").args(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).read();
    let listing = listing.context("cannot list the project's files: this needs git and a clone")?;
    for (extension, interpreter, linter) in SCRIPTS {
        let files: Vec<_> =
            listing.split('\0').filter(|file| file.ends_with(extension) || is_run_by(file, interpreter)).collect();
        if !files.is_empty() {
            tools.conda_program(linter.program, linter.program, linter.advice)?;
            tools.command(linter.program).args(linter.arguments).args(files).run()?;
        }
    }
    Ok(())
}

fn is_run_by(file: &str, interpreter: &str) -> bool {
    let text = std::fs::read_to_string(file).unwrap_or_default();
    text.lines().next().is_some_and(|line| line.starts_with("#!/") && line.contains(interpreter))
}
