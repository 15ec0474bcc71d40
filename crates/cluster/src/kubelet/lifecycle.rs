//! Running containers: their processes' turns, their exits, and the back-off before a restart.

use api::time::{self, MINUTE, SECOND, Time};
use shell::State;

use super::fact::{Fact, StopCause};
use super::instance::{Exit, Purpose};
use super::pod::Waiting;
use super::worker::Worker;
use super::{cpu, memory, process, stop, volumes};
use crate::machines;

const FIRST_BACK_OFF: i64 = 10 * SECOND;
const LONGEST_BACK_OFF: i64 = 5 * MINUTE;
/// The kubelet learns of an exit when it next lists the containers.
const RELIST: i64 = SECOND;
/// Processes that keep waking each other through files go on at the pod's next sync.
const MOST_ROUNDS: usize = 8;

pub fn run_processes(worker: &mut Worker) {
    for _ in 0..MOST_ROUNDS {
        let before = worker.run.activity;
        (0..worker.run.containers.len()).for_each(|index| tend(worker, index));
        if worker.run.activity == before {
            return;
        }
    }
}

fn tend(worker: &mut Worker, index: usize) {
    stop::signal_if_due(worker, index);
    worker.enter(index, &mut |host| process::run_due(host));
    let now = worker.now;
    let Some(instance) = worker.container(index).running_mut() else { return };
    let mut ended = Vec::new();
    instance.sessions.retain(|session| match session.state {
        State::Exited(code) if session.purpose != Purpose::Exec => {
            ended.push((session.purpose, code));
            matches!(session.purpose, Purpose::Main { .. })
        }
        _ => true,
    });
    for (purpose, code) in ended {
        match purpose {
            Purpose::Main { .. } => return exited(worker, index, Exit::with(code, now)),
            _ => stop::hook_ended(worker, index, purpose, code == 0),
        }
    }
    if !stop::kill_if_due(worker, index) && !memory::measure(worker, index) {
        cpu::measure(worker, index);
    }
}

impl Exit {
    pub fn with(code: i32, at: Time) -> Exit {
        Exit { code, reason: if code == 0 { "Completed" } else { "Error" }, message: String::new(), at }
    }
}

pub fn exited(worker: &mut Worker, index: usize, mut exit: Exit) {
    let (now, code) = (worker.now, exit.code);
    let (mut ran_for, mut cause) = (0, None);
    worker.enter(index, &mut |host| {
        if exit.message.is_empty() {
            exit.message = termination_message(host, code);
        }
        volumes::remove_container(host.cluster, &host.run.node, host.instance);
        let instance = &mut *host.instance;
        // Whoever is attached, or ran a command, has yet to hear how it ended.
        instance.sessions.retain(|session| matches!(session.purpose, Purpose::Exec | Purpose::Main { attached: true }));
        instance.programs.clear();
        instance.exit = Some(exit.clone());
        (ran_for, cause) = (now - instance.started_at, instance.stopping.map(|stopping| stopping.cause));
    });
    worker.run.activity += 1;
    worker.run.status_is_stale = true;
    worker.load_changed();
    if worker.run.is_static {
        machines::component_stopped(worker.cluster, &worker.run.key);
    }
    let container = &worker.run.containers[index];
    let (restarts, policy) = (worker.run.restarts(container), worker.run.restart_policy(container).into());
    if cause.is_none() && exit.reason != "OOMKilled" {
        worker.record(Fact::Exited { container: worker.name(index), code, ran_for, policy, restarts });
    }
    if restarts {
        let is_fresh_start = ran_for > 2 * LONGEST_BACK_OFF
            || matches!(cause, Some(StopCause::ImageChanged | StopCause::Resize | StopCause::Requested));
        plan_restart(worker, index, is_fresh_start);
    }
}

fn termination_message(host: &mut super::ContainerHost, code: i32) -> String {
    let spec = host.spec().clone();
    let file = (!host.instance.mounts.is_empty())
        .then(|| host.read_in(host.index, spec["terminationMessagePath"].str()))
        .flatten();
    let written = file.as_ref().and_then(|file| file.bytes()).unwrap_or_default();
    if written.is_empty() && code != 0 && spec["terminationMessagePolicy"] == "FallbackToLogsOnError" {
        return host.instance.log.text(80);
    }
    String::from_utf8_lossy(written.get(written.len().saturating_sub(4096)..).unwrap_or_default()).into()
}

/// The first restart is at once. The delay then doubles from ten seconds to five minutes.
fn plan_restart(worker: &mut Worker, index: usize, is_fresh_start: bool) {
    let (now, label) = (worker.now, worker.run.label());
    let container = worker.container(index);
    let delay = if is_fresh_start { 0 } else { container.back_off };
    container.back_off = next_back_off(delay);
    container.start_at = Some(now + delay.max(RELIST));
    if delay > 0 {
        let message = format!(
            "back-off {} restarting failed container={} pod={label}",
            time::format_duration(delay),
            container.name
        );
        container.next_waiting = Some((show_back_off_at(now, delay), Waiting { reason: "CrashLoopBackOff", message }));
        let fact = Fact::BackOff {
            container: container.name.clone(),
            restarts: container.restart_count(),
            delay,
            until: now + delay,
        };
        worker.record(fact);
        warn_of_crash_loop(worker, index);
    }
}

pub fn next_back_off(delay: i64) -> i64 {
    (2 * delay).clamp(FIRST_BACK_OFF, LONGEST_BACK_OFF)
}

/// The status shows the failure itself until the pod's next sync, some ten seconds on.
pub fn show_back_off_at(failed_at: Time, delay: i64) -> Time {
    failed_at + super::sync::RETRY_PERIOD.min(delay - 2 * SECOND)
}

fn warn_of_crash_loop(worker: &mut Worker, index: usize) {
    let message = format!("Back-off restarting failed container {} in pod {}", worker.name(index), worker.run.label());
    worker.warn(Some(index), "BackOff", &message);
}

pub fn report_back_off(worker: &mut Worker, index: usize, waiting: Waiting) {
    if waiting.reason == "ImagePullBackOff" {
        let message = format!("Back-off pulling image \"{}\"", worker.container(index).spec["image"].str());
        worker.report(Some(index), "BackOff", &message);
        worker.warn(Some(index), "Failed", "Error: ImagePullBackOff");
    } else {
        warn_of_crash_loop(worker, index);
    }
    worker.set_waiting(index, waiting.reason, waiting.message);
}
