//! Startup, liveness and readiness probes. One whose answer cannot change sleeps until something happens in its pod.

use api::time::{self, Time};
use manifest::Value;
use shell::State;

use super::fact::{Fact, Probe, StopCause};
use super::host::ContainerHost;
use super::instance::Purpose;
use super::programs::{self, Answer};
use super::worker::Worker;
use super::{next_tick, process, seconds, stop};

const PROBES: [Probe; 3] = [Probe::Startup, Probe::Liveness, Probe::Readiness];
/// Beyond so many in a row, the event recorder would drop the failures' events.
const FAILURES_REPORTED: i64 = 25;

#[derive(Clone)]
pub struct Prober {
    pub is_passing: bool,
    pub due: Option<Time>,
    /// Successes in a row, or failures if negative.
    streak: i64,
    /// The pod's activity when it went to sleep.
    asleep_at: Option<u64>,
}

impl Probe {
    pub fn field(self) -> &'static str {
        match self {
            Probe::Startup => "startupProbe",
            Probe::Liveness => "livenessProbe",
            Probe::Readiness => "readinessProbe",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Probe::Startup => "Startup",
            Probe::Liveness => "Liveness",
            Probe::Readiness => "Readiness",
        }
    }
}

impl Prober {
    pub fn all(container: &Value) -> [Prober; 3] {
        PROBES.map(|probe| {
            let is_stated = container[probe.field()].is_set();
            Prober {
                is_passing: !is_stated || probe == Probe::Liveness,
                due: None,
                streak: 0,
                asleep_at: is_stated.then_some(u64::MAX),
            }
        })
    }
}

pub fn probe_due(worker: &mut Worker) {
    for index in 0..worker.run.containers.len() {
        for slot in 0..PROBES.len() {
            if is_due(worker, index, slot) {
                probe(worker, index, slot);
            }
        }
    }
}

/// Wakes the prober if there is a reason to.
fn is_due(worker: &mut Worker, index: usize, slot: usize) -> bool {
    let (now, activity, container) = (worker.now, worker.run.activity, &mut worker.run.containers[index]);
    let Some(instance) = container.current.as_mut().filter(|instance| instance.exit.is_none()) else { return false };
    let is_its_turn =
        instance.stopping.is_none() && if slot == 0 { !instance.probers[0].is_passing } else { instance.is_started() };
    let (started_at, prober) = (instance.started_at, &mut instance.probers[slot]);
    if !is_its_turn {
        prober.due = None;
        return false;
    }
    if prober.asleep_at.take_if(|seen| *seen != activity).is_some() {
        let settings = &container.spec[PROBES[slot].field()];
        let (first, period) = (started_at + seconds(settings["initialDelaySeconds"].int()), period(settings));
        // A liveness probe first fires on its own timer, and the others as soon as they may.
        prober.due = Some(if prober.streak == 0 && PROBES[slot] != Probe::Liveness {
            first.max(now)
        } else {
            next_tick(first, period, now + 1)
        });
    }
    prober.due.is_some_and(|due| due <= now)
}

fn period(settings: &Value) -> i64 {
    seconds(settings["periodSeconds"].int().max(1))
}

fn probe(worker: &mut Worker, index: usize, slot: usize) {
    let (kind, now) = (PROBES[slot], worker.now);
    let settings = worker.container(index).spec[kind.field()].clone();
    let (activity, threshold) = (worker.run.activity, settings["failureThreshold"].int().max(1));
    let (mut answer, mut has_written) = (Ok(()), false);
    worker.enter(index, &mut |host| {
        let before = process::revision(host);
        answer = ask(host, &settings);
        has_written = process::revision(host) != before;
    });
    // Probes must not keep waking each other.
    worker.run.activity = activity;
    let Some(instance) = worker.container(index).running_mut() else { return };
    let prober = &mut instance.probers[slot];
    prober.streak = if answer.is_ok() { prober.streak.max(0) + 1 } else { prober.streak.min(0) - 1 };
    let (was_passing, failures) = (prober.is_passing, -prober.streak);
    prober.is_passing =
        prober.streak >= settings["successThreshold"].int().max(1) || (was_passing && failures < threshold);
    let is_settled = if answer.is_ok() {
        prober.is_passing
    } else {
        kind == Probe::Readiness && failures >= threshold.max(FAILURES_REPORTED)
    };
    (prober.due, prober.asleep_at) =
        if is_settled && !has_written { (None, Some(activity)) } else { (Some(now + period(&settings)), None) };
    worker.run.status_is_stale |= prober.is_passing != was_passing;
    let Err(output) = answer else { return };
    worker.warn(Some(index), "Unhealthy", &format!("{} probe failed: {output}", kind.name()));
    if failures == 1 || failures == threshold {
        worker.record(Fact::ProbeFailed { container: worker.name(index), probe: kind, failures, threshold, output });
    }
    if failures >= threshold && kind != Probe::Readiness {
        stop::stop_container(worker, index, StopCause::Probe(kind));
    }
}

fn ask(host: &mut ContainerHost, settings: &Value) -> Result<(), String> {
    if host.instance.has_assumed && host.instance.programs.iter().any(|program| program.assumed) {
        return Ok(());
    }
    if let Some(exec) = settings.get("exec") {
        return run_command(
            host,
            exec["command"].strs().map(String::from).collect(),
            seconds(settings["timeoutSeconds"].int()),
        );
    }
    let http = settings.get("httpGet");
    let stated = &http.or(settings.get("tcpSocket")).unwrap_or(&settings["grpc"])["port"];
    let port = stated.as_int().or(host.spec()["ports"].find("name", stated.str())["containerPort"].as_int());
    let port = port.ok_or_else(|| format!("strconv.Atoi: parsing \"{}\": invalid syntax", stated.str()))?;
    let path = http.map(|http| http["path"].str().trim_start_matches('/'));
    let address = format!("{}:{port}", host.run.ip.as_deref().unwrap_or_default());
    let refused = format!("dial tcp {address}: connect: connection refused");
    match (programs::request(host, port, path), http) {
        (Answer::Refused, Some(http)) => Err(format!(
            "Get \"{}://{address}/{}\": {refused}",
            http["scheme"].str().to_ascii_lowercase(),
            path.unwrap_or_default()
        )),
        (Answer::Refused, None) => Err(refused),
        (Answer::Page { status: status @ 400.., .. }, _) => Err(format!("HTTP probe failed with statuscode: {status}")),
        _ => Ok(()),
    }
}

/// The command runs ahead of the clock, through its sleeps, up to its timeout.
fn run_command(host: &mut ContainerHost, argv: Vec<String>, timeout: i64) -> Result<(), String> {
    let (began, line) = (host.now, argv.join(" "));
    let mut session = process::spawn_detached(host, Purpose::Probe, argv).map_err(|failure| failure.message())?;
    for _ in 0..MOST_SLEEPS {
        process::turn(host, &mut session);
        match session.wait().and_then(|wait| wait.until).filter(|until| *until < began + timeout) {
            Some(until) => host.now = until,
            None => break,
        }
    }
    host.now = began;
    let output = String::from_utf8_lossy(&session.output.merged()).into_owned();
    match session.state {
        State::Exited(0) => Ok(()),
        State::Exited(_) if output.contains("podlab: ") || !host.instance.image.is_known() && !output.is_empty() => {
            Ok(())
        }
        State::Exited(_) => Err(output),
        _ => Err(format!("command timed out: \"{line}\" timed out after {}", time::format_duration(timeout))),
    }
}

const MOST_SLEEPS: usize = 16;
