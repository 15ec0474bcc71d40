//! Ends the run, and notices a hang, by CPU time. libFuzzer's own limits go by the wall clock, which says little on a
//! busy machine.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustix::process::{Signal, getpid, kill_process};
use rustix::time::{ClockId, clock_gettime};

/// For one input. This build is about ten times slower than a release.
const HANG_SECONDS: i64 = 20;

static INPUTS: AtomicU64 = AtomicU64::new(0);

pub fn input_done() {
    INPUTS.fetch_add(1, Ordering::Relaxed);
}

pub fn start() {
    let budget = std::env::var("FUZZ_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    std::thread::spawn(move || watch(budget));
}

fn watch(mut budget: Option<i64>) {
    let (mut inputs, mut progress_at) = (0, 0);
    loop {
        std::thread::sleep(Duration::from_secs(1));
        let (done, now) = (INPUTS.load(Ordering::Relaxed), clock_gettime(ClockId::ProcessCPUTime).tv_sec);
        if done > inputs {
            (inputs, progress_at) = (done, now);
        }
        // libFuzzer saves the current input when any thread panics.
        assert!(now - progress_at <= HANG_SECONDS, "one input took more than {HANG_SECONDS} s of CPU time");
        if budget.take_if(|budget| now >= *budget).is_some() {
            eprintln!("{done} inputs in {now} s of CPU time");
            // It asks libFuzzer to stop after the current input.
            kill_process(getpid(), Signal::USR1).ok();
        }
    }
}
