//! Fuzzing the parsers, with libFuzzer on stable Rust. There is no unsafe code, and so no sanitizer.

use crate::process::Run;
use crate::tools::Tools;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each with the most bytes of an input. `link` is not among them, as it is a Node script.
const NATIVE_TARGETS: [(&str, usize); 5] =
    [("yaml", 1000), ("quantity", 250), ("query", 1000), ("flags", 1000), ("shell", 1000)];
const LINK: &str = "link";
const DEFAULT_SECONDS: u32 = 600;
/// For each target, the inputs that it has kept and those that failed.
const FOLDER: &str = "target/fuzzed";
const COVERAGE_FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// `arguments` are a target, seconds of CPU time for each target, both or neither.
pub fn run(arguments: &[&str]) -> Result<()> {
    let (chosen, seconds) = match arguments {
        [] => (None, DEFAULT_SECONDS),
        [word] => word.parse().map_or((Some(*word), DEFAULT_SECONDS), |seconds| (None, seconds)),
        [target, seconds] => (Some(*target), seconds.parse().with_context(|| format!("`{seconds}` is no number"))?),
        _ => bail!("name at most a target and a number of seconds"),
    };
    let is_chosen = |name: &str| chosen.is_none_or(|chosen| chosen == name);
    let native: Vec<_> = NATIVE_TARGETS.into_iter().filter(|(name, _)| is_chosen(name)).collect();
    let names = NATIVE_TARGETS.map(|(name, _)| name).join(", ");
    ensure!(!native.is_empty() || is_chosen(LINK), "the targets are {names} and {LINK}");

    let tools = Tools::new();
    tools.node_modules()?;
    if !native.is_empty() {
        let program = build()?;
        for (name, most_bytes) in native {
            let folder = folder_of(name)?;
            let corpus = folder.join("corpus");
            tools.command("node").args(["fuzz/seed.js", name]).arg(&corpus).run()?;
            Command::new(&program)
                .envs([("FUZZ_TARGET", name), ("FUZZ_SECONDS", &seconds.to_string())])
                // The program's own watchdog takes the place of these two.
                .args(["-timeout=0", "-report_slow_units=86400"])
                .args(["-rss_limit_mb=2048", &format!("-max_len={most_bytes}")])
                .arg(format!("-artifact_prefix={}/", folder.display()))
                .arg(corpus)
                .run()?;
        }
    }
    if is_chosen(LINK) {
        tools.command("node").args(["fuzz/link.js", &seconds.to_string()]).arg(folder_of(LINK)?).run()?;
    }
    Ok(())
}

fn folder_of(target: &str) -> Result<PathBuf> {
    let folder = Path::new(FOLDER).join(target);
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn build() -> Result<PathBuf> {
    ensure!(cfg!(unix), "the native targets need Linux or macOS");
    ensure!(
        std::env::var_os("CXX").is_some() || which::which("c++").is_ok(),
        "libFuzzer needs a C++ compiler. Install it with `apt install g++` or `xcode-select --install`"
    );
    let host = Command::new("rustc").args(["--print", "host-tuple"]).read().context("cannot run rustc")?;
    // With a named target, the flags stay away from build scripts, which could not link with them.
    Command::new("cargo")
        .env("RUSTFLAGS", COVERAGE_FLAGS)
        .args(["build", "--package", "podlab-fuzz", "--features", "engine", "--locked", "--profile", "fuzz"])
        .args(["--target", &host])
        .run()?;
    // This program is in the `debug` folder of wherever the target folder is.
    Ok(std::env::current_exe()?.with_file_name("..").join(host).join("fuzz/podlab-fuzz"))
}
