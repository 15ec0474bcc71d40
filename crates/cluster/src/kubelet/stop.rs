//! Stopping containers and pods: the `preStop` hook, SIGTERM, and SIGKILL when the grace period is over.

use api::resources::Role;
use api::time::SECOND;
use shell::Signal;

use super::fact::{Fact, Probe, StopCause};
use super::instance::{Body, Exit, MAIN, Purpose, Stopping};
use super::pod::{Ending, Stage};
use super::programs::Program;
use super::worker::Worker;
use super::{lifecycle, node, process, seconds, volumes};

const LEAST_GRACE: i64 = 2 * SECOND;

/// Begins the pod's end, or brings it forward. Without a `grace` it has its own.
pub fn end_pod(worker: &mut Worker, grace: Option<i64>, failure: Option<(&'static str, String)>) {
    let grace = seconds(grace.unwrap_or(worker.run.spec()["terminationGracePeriodSeconds"].int())).max(LEAST_GRACE);
    let deadline = worker.now + grace;
    worker.run.status_is_stale |= worker.run.ending.is_none();
    let ending = worker.run.ending.get_or_insert(Ending { deadline, failure });
    ending.deadline = ending.deadline.min(deadline);
    for stopping in worker.run.containers.iter_mut().filter_map(|container| container.running_mut()?.stopping.as_mut())
    {
        stopping.kill_at = stopping.kill_at.min(deadline);
    }
}

/// The pod's object is gone, so nobody waits for anything.
pub fn abandon(worker: &mut Worker) {
    end_pod(worker, Some(0), None);
    for index in 0..worker.run.containers.len() {
        if worker.run.containers[index].running().is_some() {
            stop_container(worker, index, StopCause::PodEnds);
            lifecycle::exited(worker, index, Exit::with(Signal::KILL.status(), worker.now));
        }
    }
    finish(worker);
}

/// Stops the containers, and after them the sidecars, from the last to the first.
pub fn wind_down(worker: &mut Worker) {
    for sidecars in [false, true] {
        for index in (0..worker.run.containers.len()).rev() {
            if (worker.container(index).role == Role::Sidecar) == sidecars {
                stop_container(worker, index, StopCause::PodEnds);
            }
        }
    }
    lifecycle::run_processes(worker);
    if worker.run.running().next().is_none() {
        finish(worker);
    }
}

fn finish(worker: &mut Worker) {
    (worker.run.stage, worker.run.status_is_stale) = (Stage::Over, true);
    node::remove(worker.cluster, worker.run);
    volumes::remove_pod(worker.cluster, worker.run);
    if worker.run.is_retired {
        super::wake(worker.cluster, &worker.run.key);
    }
}

pub fn stop_container(worker: &mut Worker, index: usize, cause: StopCause) {
    let (name, now) = (worker.name(index), worker.now);
    let container = &worker.run.containers[index];
    if container.running().is_none_or(|instance| instance.stopping.is_some()) {
        return;
    }
    let own = if let StopCause::Probe(probe) = cause {
        container.spec[probe.field()]["terminationGracePeriodSeconds"].as_int()
    } else {
        None
    };
    let grace = match (&worker.run.ending, cause) {
        (Some(ending), _) => ending.deadline - now,
        (None, StopCause::Requested) => 0,
        (None, _) => seconds(own.unwrap_or(worker.run.spec()["terminationGracePeriodSeconds"].int())).max(LEAST_GRACE),
    };
    let message = match cause {
        StopCause::PodEnds | StopCause::Requested => format!("Stopping container {name}"),
        StopCause::Probe(Probe::Startup) => format!("Container {name} failed startup probe, will be restarted"),
        StopCause::Probe(_) => format!("Container {name} failed liveness probe, will be restarted"),
        StopCause::PostStartFailed => "FailedPostStartHook".into(),
        StopCause::ImageChanged => format!("Container {name} definition changed, will be restarted"),
        StopCause::Resize => format!("Container {name} resize requires restart"),
    };
    if cause != StopCause::Requested {
        worker.report(Some(index), "Killing", &message);
    }
    worker.record(Fact::Stopping { container: name, cause, grace });
    worker.enter(index, &mut |host| {
        host.instance.stopping = Some(Stopping { cause, since: now, is_signalled: false, kill_at: now + grace })
    });
    if cause != StopCause::Requested {
        run_hook(worker, index, Purpose::PreStop);
    }
    worker.run.activity += 1;
}

/// Sends SIGTERM once the hook is done, and to a sidecar only once all that started after it have stopped.
pub fn signal_if_due(worker: &mut Worker, index: usize) {
    let container = &worker.run.containers[index];
    let is_due = |instance: &super::instance::Instance| {
        instance.stopping.is_some_and(|stopping| !stopping.is_signalled) && !instance.has_session(Purpose::PreStop)
    };
    let is_needed = container.role == Role::Sidecar
        && worker.run.ending.is_some()
        && worker.run.containers.iter().skip(index + 1).any(|later| later.running().is_some());
    if container.running().is_some_and(is_due) && !is_needed {
        worker.enter(index, &mut |host| {
            host.instance.stopping.iter_mut().for_each(|stopping| stopping.is_signalled = true);
            process::signal_session(host, MAIN, Signal::TERM);
        });
    }
}

pub fn kill_if_due(worker: &mut Worker, index: usize) -> bool {
    let now = worker.now;
    let Some(stopping) = worker
        .container(index)
        .running()
        .and_then(|instance| instance.stopping)
        .filter(|stopping| stopping.kill_at <= now)
    else {
        return false;
    };
    if stopping.cause != StopCause::Requested {
        worker.record(Fact::GraceExpired { container: worker.name(index), grace: now - stopping.since });
    }
    lifecycle::exited(worker, index, Exit::with(Signal::KILL.status(), now));
    true
}

/// Starts the `postStart` or `preStop` hook, if there is one. A hook that makes a request is taken to succeed.
pub fn run_hook(worker: &mut Worker, index: usize, purpose: Purpose) {
    let hook = worker.container(index).spec["lifecycle"]
        [if purpose == Purpose::PreStop { "preStop" } else { "postStart" }]
    .clone();
    let mut has_failed = false;
    worker.enter(index, &mut |host| {
        host.purpose = purpose;
        if let Some(duration) = hook["sleep"]["seconds"].as_int() {
            let sleep = host.adopt(Program::sleep(host.now + seconds(duration)));
            let session = process::session(host, Body::Program(sleep));
            host.instance.sessions.push(session);
        } else if hook["exec"].is_set() {
            match process::spawn_detached(host, purpose, hook["exec"]["command"].strs().map(String::from).collect()) {
                Ok(session) => host.instance.sessions.push(session),
                Err(_) => has_failed = true,
            }
        }
    });
    if has_failed {
        hook_ended(worker, index, purpose, false);
    }
}

pub fn hook_ended(worker: &mut Worker, index: usize, purpose: Purpose, has_succeeded: bool) {
    worker.run.activity += 1;
    worker.run.status_is_stale = true;
    match purpose {
        _ if has_succeeded || worker.container(index).running().is_some_and(|instance| !instance.image.is_known()) => {}
        Purpose::PostStart => {
            worker.warn(Some(index), "FailedPostStartHook", "PostStartHook failed");
            stop_container(worker, index, StopCause::PostStartFailed);
        }
        _ => worker.warn(Some(index), "FailedPreStopHook", "PreStopHook failed"),
    }
}
