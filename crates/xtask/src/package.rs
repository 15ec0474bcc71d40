//! The two archives of a release: the site, and the program with the site inside it.

mod archive;

use crate::process::Run;
use crate::site::{self, Profile};
use crate::tools::Tools;
use anyhow::{Context, Result, bail};
use archive::Archive;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const BESIDE_THE_PROGRAM: [&str; 7] = ["LICENSE", "README.md", "demos", "docs", "exam", "examples", "exercises"];
/// Each shell, and the name that it looks for.
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "podlab.bash"), ("fish", "podlab.fish"), ("powershell", "podlab.ps1"), ("zsh", "_podlab")];

pub fn run(flags: &[&str]) -> Result<()> {
    if let Some(unknown) = flags.iter().find(|flag| !["--dev", "--no-build", "--test"].contains(flag)) {
        bail!("`package` takes --dev, --no-build and --test, and not `{unknown}`");
    }
    let profile = if flags.contains(&"--dev") { Profile::Dev } else { Profile::Release };
    if !flags.contains(&"--no-build") {
        site::build(profile)?;
    }
    let folder = pack(profile)?;
    if flags.contains(&"--test") { test(&folder) } else { Ok(()) }
}

/// Packs the site that is in `dist/`, and returns the folder of the archives.
pub fn pack(profile: Profile) -> Result<PathBuf> {
    site::ensure_built()?;
    let (profile_flag, built, name) = match profile {
        Profile::Dev => (None, "debug", "packages-dev"),
        Profile::Release => (Some("--release"), "release", "packages"),
    };
    let mut cargo = Command::new("cargo");
    cargo
        .args(["build", "--package", "podlab", "--locked"])
        .args(profile_flag)
        .env("PODLAB_SITE", site::FOLDER)
        .run()?;
    let target = target_folder()?;
    let program = format!("podlab{}", std::env::consts::EXE_SUFFIX);
    let podlab = target.join(built).join(&program);

    let folder = target.join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder)?;

    let mut archive = Archive::new(&folder, &format!("podlab-{VERSION}-site"), profile)?;
    archive.add_files("", site::FOLDER.as_ref())?;
    archive.finish()?;

    let host = host()?;
    let mut archive = Archive::new(&folder, &format!("podlab-{VERSION}-{host}"), profile)?;
    archive.add_files(&program, &podlab)?;
    for name in BESIDE_THE_PROGRAM {
        archive.add_files(name, name.as_ref())?;
    }
    for (shell, name) in COMPLETIONS {
        archive
            .add_text(&format!("completions/{name}"), &Command::new(&podlab).args(["completions", shell]).capture()?)?;
    }
    let tools = Tools::new();
    tools.node_modules()?;
    archive.add_text("notices.txt", &tools.command("node").args(["static/notices/notices.js", &host]).capture()?)?;
    archive.finish()?;
    Ok(folder)
}

/// Unpacks the archives outside the checkout, and uses them there.
pub fn test(folder: &Path) -> Result<()> {
    let mut node = crate::browser::node()?;
    node.env("PACKAGES", folder).args(["--test", "--test-reporter=spec", "tests/package/package.test.js"]).run()
}

/// This program is in its `debug` folder.
fn target_folder() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.ancestors().nth(2).context("cannot find Cargo's target folder")?.to_owned())
}

fn host() -> Result<String> {
    Command::new("rustc").args(["--print", "host-tuple"]).read().context("rustc does not name this machine's target")
}
