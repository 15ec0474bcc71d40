//! `podlab explain` beside kubectl's server-side dry run, on the same files.

use super::rows::{self, Rows};
use super::usage::{Usage, median};
use crate::process::Run;
use crate::transcripts::CLUSTER;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use walkdir::WalkDir;

/// The task that [`measure`] has this program run on the reference cluster's network.
pub const INNER_TASK: &str = "bench-explain";

const WORK: &str = "`podlab explain` on a file, as a process";
const TARGET: &str = "20 times faster than `kubectl apply --dry-run=server`";
const RUNS: usize = 3;

pub fn measure(rows: &Rows, podlab: &Path, folder: &Path) -> Result<()> {
    if Command::new(CLUSTER).args(["run", "kubectl", "get", "--raw", "/readyz"]).read().is_none() {
        let measured = format!("not measured: start the reference with `{CLUSTER} up --no-nodes`");
        return rows.add(WORK, &measured, TARGET, None);
    }
    // Entering that network takes longer than podlab does, so it happens once, outside the timings.
    let mut inside = Command::new(CLUSTER);
    inside.arg("run").arg(std::env::current_exe()?).arg(INNER_TASK).args([podlab, folder]);
    inside.env(rows::VARIABLE, rows.path()).run()
}

pub fn compare(podlab: &Path, folder: &Path) -> Result<()> {
    let mut files: Vec<PathBuf> =
        WalkDir::new(folder).into_iter().map(|it| Ok(it?.into_path())).collect::<Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "yaml" || extension == "yml"));
    ensure!(!files.is_empty(), "{} has no .yaml file", folder.display());
    let mut times = Vec::new();
    for file in &files {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            ours.push(wall_millis(Command::new(podlab).arg("explain").arg(file))?);
            theirs.push(wall_millis(Command::new("kubectl").args(["apply", "--dry-run=server", "-f"]).arg(file))?);
        }
        times.push((median(ours), median(theirs)));
    }
    let ratios = times.iter().map(|(ours, theirs)| theirs / ours);
    let ratio = median(ratios.clone());
    let measured = format!(
        "{ratio:.0} times: {:.1} ms against {:.0} ms. {} of {} files reach 20 times, and the worst {:.0}",
        median(times.iter().map(|(ours, _)| *ours)),
        median(times.iter().map(|(_, theirs)| *theirs)),
        ratios.clone().filter(|ratio| *ratio >= 20.0).count(),
        files.len(),
        ratios.fold(f64::INFINITY, f64::min),
    );
    Rows::inherited()?.add(WORK, &measured, TARGET, Some(ratio >= 20.0))
}

/// A refusal, with 1 or 2, is an answer too.
fn wall_millis(command: &mut Command) -> Result<f64> {
    let usage = Usage::of(command.stderr(Stdio::null()))?;
    ensure!(matches!(usage.status.code(), Some(0..=2)), "{command:?} failed ({})", usage.status);
    Ok(usage.wall_millis)
}
