//! The table of results. Parts run in several processes, so they add their rows to a file, as lines of JSON.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Names the file to `tests/bench/report.js`, and to a part that runs in a process of its own.
pub const VARIABLE: &str = "BENCH_ROWS";

pub struct Rows(PathBuf);

/// A file beside this program, wherever the target folder is.
pub fn scratch_file(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name))
}

impl Rows {
    pub fn create() -> Result<Self> {
        let path = scratch_file("bench-rows.jsonl")?;
        fs::write(&path, "")?;
        Ok(Self(path))
    }

    pub fn inherited() -> Result<Self> {
        Ok(Self(std::env::var_os(VARIABLE).context("this task is for `cargo xtask bench` to call")?.into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// `met` is missing where there is no target, or no measurement.
    pub fn add(&self, work: &str, measured: &str, target: &str, met: Option<bool>) -> Result<()> {
        let row = json!({ "work": work, "measured": measured, "target": target, "met": met });
        Ok(writeln!(OpenOptions::new().append(true).open(&self.0)?, "{row}")?)
    }

    /// In Markdown, as docs/performance.md has it.
    pub fn table(&self) -> Result<String> {
        let mut table = String::from("| work | measured | target | met |\n|---|---|---|---|");
        for line in fs::read_to_string(&self.0)?.lines() {
            let row: Value = serde_json::from_str(line)?;
            let cells = ["work", "measured", "target"].map(|cell| row[cell].as_str().unwrap_or_default());
            let met = row["met"].as_bool().map_or("", |met| if met { "yes" } else { "no" });
            table += &format!("\n| {} | {met} |", cells.join(" | "));
        }
        Ok(table)
    }
}
