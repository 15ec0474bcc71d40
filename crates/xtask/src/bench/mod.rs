//! The benchmarks of docs/performance.md. Each part reports rows, which are printed as one table at the end.

mod cluster;
pub mod explain;
mod growth;
mod rows;
mod usage;

use crate::browser;
use crate::process::Run;
use crate::site::{self, Profile};
use anyhow::{Context, Result, bail, ensure};
use rows::Rows;
use std::path::{Path, PathBuf};
use std::process::Command;

const SITE_PARTS: [&str; 3] = ["browser", "download", "wasm"];
const NATIVE_PARTS: [&str; 4] = ["explain", "scale", "day", "growth"];

struct Options<'a> {
    parts: Vec<&'a str>,
    builds_site: bool,
    manifests: PathBuf,
}

impl<'a> Options<'a> {
    fn read(mut arguments: &[&'a str], called_from: &Path) -> Result<Self> {
        let all = [&SITE_PARTS[..], &NATIVE_PARTS].concat();
        let mut options = Self { parts: Vec::new(), builds_site: true, manifests: "examples".into() };
        loop {
            arguments = match arguments {
                [] => break,
                ["--no-build", rest @ ..] => {
                    options.builds_site = false;
                    rest
                }
                ["--manifests", folder, rest @ ..] => {
                    options.manifests = called_from.join(folder);
                    ensure!(options.manifests.is_dir(), "{folder} is not a folder");
                    rest
                }
                ["--manifests"] => bail!("--manifests needs a folder"),
                [part, rest @ ..] if all.contains(part) => {
                    options.parts.push(part);
                    rest
                }
                [other, ..] => bail!("the bench has no part `{other}`. It has {}", all.join(", ")),
            };
        }
        if options.parts.is_empty() {
            options.parts = all;
        }
        Ok(options)
    }

    fn names_any(&self, parts: &[&str]) -> bool {
        self.parts.iter().any(|part| parts.contains(part))
    }
}

/// A missed target is reported, and is no failure. A part that breaks is one, after the others have run.
pub fn run(arguments: &[&str], called_from: &Path) -> Result<()> {
    let options = Options::read(arguments, called_from)?;
    // Everything is built before anything is timed.
    if options.builds_site && options.names_any(&SITE_PARTS) {
        site::build(Profile::Release)?;
    }
    let [podlab, workloads] = if options.names_any(&NATIVE_PARTS) { build_programs()? } else { Default::default() };
    let rows = Rows::create()?;
    let node = |arguments: &[&str]| browser::node()?.env(rows::VARIABLE, rows.path()).args(arguments).run();
    let mut broken = Vec::new();
    for part in options.parts {
        eprintln!("\nMeasuring: {part}");
        let outcome = match part {
            "browser" => node(&["tests/browser/bench.js"]),
            "download" => node(&["--test", "--test-name-pattern=within its budget", "tests/browser/download.test.js"]),
            "wasm" => node(&["tests/bench/wasm.js"]),
            "explain" => explain::measure(&rows, &podlab, &options.manifests),
            "scale" => cluster::scale(&rows, &workloads),
            "day" => cluster::day(&rows, &workloads),
            _ => growth::measure(&rows, &podlab),
        };
        broken.extend(outcome.err().map(|error| format!("{part}: {error:#}")));
    }
    println!("\n{}", rows.table()?);
    ensure!(broken.is_empty(), "{}", broken.join("\n"));
    Ok(())
}

/// The `podlab` program, and the cluster's workloads.
fn build_programs() -> Result<[PathBuf; 2]> {
    let targets = ["--package", "podlab", "--bin", "podlab", "--package", "podlab-cluster", "--bench", "scale"];
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--release", "--locked", "--message-format=json-render-diagnostics"]).args(targets);
    let output = cargo.capture()?;
    let messages: Vec<serde_json::Value> =
        serde_json::Deserializer::from_slice(&output).into_iter().collect::<Result<_, _>>()?;
    let built = |name: &str| {
        let mut about_it = messages.iter().filter(|message| message["target"]["name"] == name);
        about_it.find_map(|message| message["executable"].as_str()).with_context(|| format!("{name} was not built"))
    };
    Ok([built("podlab")?.into(), built("scale")?.into()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_all_by_default_and_a_misspelt_one_is_refused() {
        let parts = |arguments| Options::read(arguments, Path::new(".")).map(|options| options.parts);
        assert_eq!(parts(&["--no-build"]).unwrap().len(), SITE_PARTS.len() + NATIVE_PARTS.len());
        assert_eq!(parts(&["day", "--manifests", "src", "wasm"]).unwrap(), ["day", "wasm"]);
        assert!(parts(&["days"]).unwrap_err().to_string().starts_with("the bench has no part `days`"));
    }
}
