//! What a process takes, from its start to its exit.

use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;
use wait4::Wait4;

pub struct Usage {
    pub status: ExitStatus,
    pub output: String,
    pub wall_millis: f64,
    pub cpu_millis: f64,
    /// Resident, at the peak.
    pub megabytes: f64,
}

impl Usage {
    pub fn of(command: &mut Command) -> Result<Self> {
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        let (start, mut output) = (Instant::now(), Vec::new());
        let mut child = command.spawn().with_context(|| format!("cannot start {}", command.get_program().display()))?;
        child.stdout.take().context("no pipe")?.read_to_end(&mut output)?;
        let ended = child.wait4()?;
        Ok(Self {
            wall_millis: start.elapsed().as_secs_f64() * 1e3,
            status: ended.status,
            output: String::from_utf8_lossy(&output).into(),
            cpu_millis: (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3,
            megabytes: ended.rusage.maxrss as f64 / 1e6,
        })
    }

    pub fn of_success(command: &mut Command) -> Result<Self> {
        let usage = Self::of(command)?;
        ensure!(usage.status.success(), "{command:?} failed ({}):\n{}", usage.status, usage.output);
        Ok(usage)
    }
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = values.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() / 2).copied().unwrap_or(f64::NAN)
}
