//! The tests and benchmarks that drive the built site in a browser.

use crate::process::Run;
use crate::tools::Tools;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const TESTS: &str = "tests/browser";

pub struct Browser {
    /// The environment variable that names the program, to us and to the tests.
    variable: &'static str,
    programs: &'static [&'static str],
    advice: &'static str,
}

pub const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    programs: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    advice: "Chromium or Chrome. Install it with `apt install chromium fonts-noto-cjk` or `brew install --cask google-chrome`",
};

pub const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    programs: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    advice: "Firefox. Install it with `apt install firefox-esr` or `brew install --cask firefox`",
};

impl Browser {
    /// The program that the variable names, or else the first one that is installed.
    pub fn find(&self) -> Result<PathBuf> {
        let Self { variable, programs, advice } = self;
        if let Some(chosen) = std::env::var_os(variable) {
            return which::which(&chosen)
                .with_context(|| format!("{variable} is {}, which cannot be run", chosen.display()));
        }
        let installed = programs.iter().find_map(|name| which::which(name).ok());
        installed.with_context(|| format!("the browser tests need {advice}, or set {variable} to its path"))
    }
}

pub fn test(names: &[&str]) -> Result<()> {
    let mut files: Vec<PathBuf> = names.iter().map(|name| Path::new(TESTS).join(format!("{name}.test.js"))).collect();
    if files.is_empty() {
        files = std::fs::read_dir(TESTS)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    }
    let mut node = node()?;
    if names.is_empty() || names.contains(&"firefox") {
        node.env(FIREFOX.variable, FIREFOX.find()?);
    }
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(files).run()
}

/// Node, with a site and a browser to test it in.
pub fn node() -> Result<Command> {
    crate::site::ensure_built()?;
    let tools = Tools::new();
    tools.node_modules()?;
    let mut node = tools.command("node");
    node.env(CHROMIUM.variable, CHROMIUM.find()?);
    Ok(node)
}
