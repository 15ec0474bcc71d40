//! The cluster alone, natively: the workloads of crates/cluster/benches/scale.rs.

use super::rows::Rows;
use super::usage::{Usage, median};
use anyhow::Result;
use std::path::Path;
use std::process::Command;

const RUNS: usize = 11;

struct Cost {
    millis: f64,
    megabytes: f64,
}

/// The medians of each. The workloads take turns, so that a slow spell of the machine falls on all alike.
fn costs<const N: usize>(program: &Path, workloads: [&str; N]) -> Result<[Cost; N]> {
    let mut samples = workloads.map(|_| Vec::new());
    for _ in 0..RUNS {
        for (workload, samples) in workloads.iter().zip(&mut samples) {
            let usage = Usage::of_success(Command::new(program).args(workload.split(' ')))?;
            samples.push(Cost { millis: usage.output.trim().parse()?, megabytes: usage.megabytes });
        }
    }
    Ok(samples.map(|samples| Cost {
        millis: median(samples.iter().map(|sample| sample.millis)),
        megabytes: median(samples.iter().map(|sample| sample.megabytes)),
    }))
}

pub fn scale(rows: &Rows, program: &Path) -> Result<()> {
    let [small, large, rolled] = costs(program, ["ready 10 300", "ready 100 3000", "roll 100 3000"])?;
    rows.add(
        "100 nodes and 3,000 pods to Ready, natively",
        &format!("{:.0} ms, {:.0} MB", large.millis, large.megabytes),
        "under 1 s and 200 MB",
        Some(large.millis < 1000.0 && large.megabytes < 200.0),
    )?;
    let ratio = large.millis / small.millis;
    let measured = format!("{ratio:.1} times {:.1} ms", small.millis);
    rows.add("the same, against 10 nodes and 300 pods", &measured, "at most 12 times", Some(ratio <= 12.0))?;
    rows.add("a rolling update of those 3,000 pods", &format!("{:.0} ms", rolled.millis), "", None)
}

pub fn day(rows: &Rows, program: &Path) -> Result<()> {
    let [day, week] = costs(program, ["days 1", "days 7"])?;
    let work = "a simulated day with 20 pods, one of them crash-looping";
    rows.add(work, &format!("{:.0} ms", day.millis), "under 200 ms", Some(day.millis < 200.0))?;
    rows.add(
        "memory after a week of that",
        &format!("{:.1} MB, and {:.1} MB after the day", week.megabytes, day.megabytes),
        "flat: within 5%",
        Some(week.megabytes <= day.megabytes * 1.05),
    )
}
