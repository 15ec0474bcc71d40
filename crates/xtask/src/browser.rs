//! The tests and benchmarks that drive the built site in Chromium.

use crate::process::Run;
use crate::tools::Tools;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

const TESTS: &str = "tests/browser";

const BROWSERS: &[&str] = &[
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// The browser that `CHROMIUM` names, or else the first one that is installed.
pub fn find() -> Result<PathBuf> {
    if let Some(chosen) = std::env::var_os("CHROMIUM") {
        return which::which(&chosen).with_context(|| format!("CHROMIUM is {}, which cannot be run", chosen.display()));
    }
    BROWSERS.iter().find_map(|name| which::which(name).ok()).context(
        "the browser tests need Chromium or Chrome. Install it with `apt install chromium fonts-noto-cjk` \
         or `brew install --cask google-chrome`, or set CHROMIUM to its path",
    )
}

pub fn test(names: &[&str]) -> Result<()> {
    let mut files: Vec<PathBuf> = names.iter().map(|name| Path::new(TESTS).join(format!("{name}.test.js"))).collect();
    if files.is_empty() {
        files = std::fs::read_dir(TESTS)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    }
    node()?.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(files).run()
}

pub fn bench() -> Result<()> {
    node()?.arg(Path::new(TESTS).join("bench.js")).run()
}

fn node() -> Result<Command> {
    ensure!(Path::new("dist/index.html").exists(), "there is no site in dist/. Build it with `cargo xtask build`");
    let tools = Tools::new();
    tools.node_modules()?;
    let mut node = tools.command("node");
    node.env("CHROMIUM", find()?);
    Ok(node)
}
