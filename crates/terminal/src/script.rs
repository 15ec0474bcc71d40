//! Runs a script to its end under the virtual clock.

use cluster::Cluster;
use cluster::machines::CONTROL_PLANE;
use shell::limits::Limit;
use shell::{Input, Language, Millis, Notice, Output, State, Stream};

use crate::login::{Desk, Login, furnish_home};
use crate::pasted;

/// The most bytes in a script.
pub const SCRIPT_LIMIT: usize = Limit::Script.value();

/// How long a script may watch the cluster with no timeout before it is taken to wait forever.
const PATIENCE: Millis = 3_600_000;

/// What the cluster's work during one wait counts for.
const WAIT_STEPS: usize = 20;

/// Runs `source` with bash in root's home, without standard input, and returns its exit status. The clock jumps over
/// every wait. `print` is given the output as it comes.
pub fn run_script(
    cluster: &mut Cluster,
    source: &str,
    language: Language,
    print: &mut dyn FnMut(Stream, &[u8]),
) -> i32 {
    run(cluster, source, language, print).unwrap_or_else(|notice| {
        print(Stream::Stderr, notice.line(language).as_bytes());
        1
    })
}

fn run(
    cluster: &mut Cluster,
    source: &str,
    language: Language,
    print: &mut dyn FnMut(Stream, &[u8]),
) -> Result<i32, Notice> {
    Limit::Script.check(source.len()).map_err(Notice::Limit)?;
    let source = &pasted::with_plain_line_ends(source);
    furnish_home(cluster);
    let (mut login, mut desk) =
        (Login::shell(CONTROL_PLANE, Some(source), false), Desk { language, ..Desk::default() });
    let (started, mut printed, mut watching_since) = (cluster.now(), 0, cluster.now());
    loop {
        let (mut output, steps) = (Output::default(), login.process.steps());
        let state = login.run(cluster, &mut desk, Input { bytes: Vec::new(), closed: true }, &mut output);
        for (stream, bytes) in &output.chunks {
            printed += bytes.len();
            print(*stream, bytes);
        }
        match state {
            State::Exited(0) => return Ok(0),
            State::Exited(status) => {
                if let Some(notice) = pasted::mangling(source) {
                    print(Stream::Stderr, notice.line(language).as_bytes());
                }
                return Ok(status);
            }
            State::Busy => {}
            State::Waiting(wait) => {
                if wait.until.is_some() || output.chunks.is_empty() && login.process.steps() > steps {
                    watching_since = cluster.now();
                }
                let wake = login
                    .next_wake(cluster, &wait)
                    .filter(|_| cluster.now() - watching_since < PATIENCE)
                    .ok_or(Notice::WaitsForever)?;
                Limit::Seconds
                    .check(usize::try_from((wake - started) / 1000).unwrap_or(usize::MAX))
                    .map_err(Notice::Limit)?;
                cluster.advance_to(wake);
                desk.steps += WAIT_STEPS;
            }
        }
        Limit::Steps.check(desk.steps).and(Limit::Output.check(printed)).map_err(Notice::Limit)?;
    }
}
