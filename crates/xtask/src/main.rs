//! The project's chores. Each installs the tools that it lacks into `.tools`, then does its job.

mod bench;
mod browser;
mod fuzz;
mod lint;
mod package;
mod process;
mod schema;
mod site;
mod tools;
mod transcripts;

use anyhow::{Result, bail};
use process::Run;
use site::Profile;
use std::process::{Command, ExitCode};

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [--dev] [TRUNK FLAG...]   build the site, serve it and rebuild it on changes
  build [--dev]                   write the site to dist/; --dev is quick to build, but large and slow
  package [--dev] [--no-build]    write the archives of the site and the program to target/packages/;
          [--test]                --no-build takes dist/ as it is, and --test unpacks and tries them
  test                            run every linter and test, on a release build of the site
  lint                            run the linters alone
  browser [NAME...]               run tests/browser/NAME.test.js, or all of them, on dist/ as it is
  bench [FLAG...] [PART...]       measure browser, download, wasm, explain, scale, day and growth against their targets;
                                  --no-build takes dist/ as it is, and --manifests FOLDER has the files for explain
  fuzz [TARGET] [SECONDS]         fuzz every parser or one, each for 600 s of CPU time or so many
  record [--verify] PATH...       record transcripts on the reference cluster, or check that they repeat
  differential [FLAG...]          compare random scenarios with a new reference control plane; see docs/differential.md
  schema SOURCES                  regenerate the schema table from kubectl's cluster and Kubernetes' staging/src";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    let called_from = std::env::current_dir()?;
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
    match arguments {
        ["serve", "--dev", flags @ ..] => site::serve(Profile::Dev, flags),
        ["serve", flags @ ..] => site::serve(Profile::Release, flags),
        ["build", "--dev"] => site::build(Profile::Dev),
        ["build"] => site::build(Profile::Release),
        ["package", flags @ ..] => package::run(flags),
        ["test"] => test(),
        ["lint"] => lint::all(),
        ["browser", names @ ..] => browser::test(names),
        ["fuzz", arguments @ ..] => fuzz::run(arguments),
        ["bench", arguments @ ..] => bench::run(arguments, &called_from),
        [bench::explain::INNER_TASK, podlab, folder] => bench::explain::compare(podlab.as_ref(), folder.as_ref()),
        ["record", arguments @ ..] => transcripts::record(arguments),
        ["differential", flags @ ..] => transcripts::differential(flags),
        ["schema", sources] => Ok(schema::run(sources.as_ref())?),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot do `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}

fn test() -> Result<()> {
    // A missing browser is reported now, and not after minutes of building.
    browser::CHROMIUM.find()?;
    browser::FIREFOX.find()?;
    lint::all()?;
    Command::new("cargo").args(["test", "--workspace", "--locked"]).run()?;
    Command::new("cargo").args(["build", "--package", "podlab", "--locked"]).run()?;
    // Cargo puts it beside this program, wherever the target folder is.
    let podlab = std::env::current_exe()?.with_file_name("podlab").with_extension(std::env::consts::EXE_EXTENSION);
    transcripts::check(&podlab.to_string_lossy())?;
    for check in [&["check", "exercises"][..], &["check", "exam"], &["check", "demos"], &["drills", "--seeds", "12"]] {
        Command::new(&podlab).arg("exercises").args(check).run()?;
    }
    site::build(Profile::Release)?;
    package::test(&package::pack(Profile::Dev)?)?;
    transcripts::check_wasm(&podlab.to_string_lossy())?;
    browser::test(&[])
}
