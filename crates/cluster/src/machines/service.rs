//! The kubelet as a systemd service, with its journal.

use api::time::{self, SECOND, Time};
use api::{Key, Kind};
use manifest::{Value, object};

use super::{Fact, Task, config, machine, machine_mut, node_status, static_pods, unit as files};
use crate::{Cluster, kubelet};

const RESTART_DELAY: i64 = 10 * SECOND;
/// The node controller's `--node-monitor-grace-period`.
const HEARTBEAT_GRACE: i64 = 50 * SECOND;
const JOURNAL_LINES: usize = 200;
const TITLE: &str = "kubelet.service - kubelet: The Kubernetes Node Agent";
/// systemd's status for a program that it cannot run.
const EXEC_FAILED: i32 = 203;

#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub state: UnitState,
    pub since: Time,
    pub pid: u32,
    pub argv: Vec<String>,
    pub enabled: bool,
    /// Its files have changed since they were loaded.
    pub needs_reload: bool,
    /// The settings that it runs with and that are not simulated.
    pub ignored: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UnitState {
    Running,
    #[default]
    Stopped,
    /// It exits with this status, and systemd keeps starting it.
    Failing {
        status: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Start,
    Stop,
    Restart,
    Enable,
    Disable,
    DaemonReload,
}

/// `None` for a machine without a kubelet.
pub fn unit(cluster: &Cluster, name: &str) -> Option<Unit> {
    let machine = machine(cluster, name).filter(|machine| machine.node.is_set())?;
    let ignored = if machine.unit.state == UnitState::Running { machine.settings.ignored.to_vec() } else { Vec::new() };
    Some(Unit { needs_reload: files::load(&machine.disk) != machine.loaded_unit, ignored, ..machine.unit.clone() })
}

/// The settings that are not simulated, of those that the kubelet would read if it started now.
pub fn ignored_at_start(cluster: &Cluster, name: &str) -> Vec<String> {
    let Some(own) = machine(cluster, name) else { return Vec::new() };
    let argv = files::command_line(&own.disk, &own.loaded_unit);
    config::read(&own.disk, &argv, &own.node["status"]["capacity"]).map_or(Vec::new(), |read| read.ignored.to_vec())
}

/// Each line as it stands after its time and host.
pub fn journal(cluster: &Cluster, name: &str) -> Vec<(Time, String)> {
    machine(cluster, name)
        .iter()
        .flat_map(|machine| &machine.journal)
        .map(|(at, line)| (*at, line.to_string()))
        .collect()
}

pub fn systemctl(cluster: &mut Cluster, name: &str, control: Control) {
    let Some(Unit { state, .. }) = unit(cluster, name) else { return };
    let own = machine_mut(cluster, name);
    match control {
        Control::Enable | Control::Disable => own.unit.enabled = control == Control::Enable,
        Control::DaemonReload => {
            own.loaded_unit = files::load(&own.disk);
            plan_retry(cluster, name);
        }
        Control::Start if state == UnitState::Running => {}
        Control::Start => start(cluster, name),
        Control::Stop | Control::Restart => {
            if state != UnitState::Stopped {
                note(cluster, name, format!("systemd[1]: Stopped {TITLE}."));
                set_down(cluster, name, UnitState::Stopped, None);
            }
            if control == Control::Restart {
                start(cluster, name);
            }
        }
    }
    cluster.settle();
}

pub(super) fn boot(cluster: &mut Cluster, name: &str) {
    let own = machine_mut(cluster, name);
    (own.loaded_unit, own.unit.enabled, own.settings) = (files::load(&own.disk), true, Default::default());
    start(cluster, name);
}

/// Only a change on the disk can make another try go differently.
pub(super) fn plan_retry(cluster: &mut Cluster, name: &str) {
    if machine(cluster, name).is_some_and(|machine| matches!(machine.unit.state, UnitState::Failing { .. })) {
        cluster.enqueue_at(cluster.now() + RESTART_DELAY, crate::Task::Machines(Task::Retry(name.into())));
    }
}

pub(super) fn retry(cluster: &mut Cluster, name: &str) {
    if machine(cluster, name).is_some_and(|machine| matches!(machine.unit.state, UnitState::Failing { .. })) {
        start(cluster, name);
    }
}

fn start(cluster: &mut Cluster, name: &str) {
    let now = cluster.now();
    note(cluster, name, format!("systemd[1]: Started {TITLE}."));
    let own = machine_mut(cluster, name);
    own.unit.argv = files::command_line(&own.disk, &own.loaded_unit);
    own.unit.pid = own.unit.pid % 1000 + 837;
    let program = own.unit.argv.first().cloned().unwrap_or_default();
    if own.disk.read(&program).is_none() {
        let error = format!("kubelet.service: Unable to locate executable '{program}': No such file or directory");
        note(cluster, name, format!("(kubelet): {error}"));
        return fail(cluster, name, EXEC_FAILED, error);
    }
    match config::read(&own.disk, &own.unit.argv, &own.node["status"]["capacity"]) {
        Ok(settings) => {
            let before = std::mem::replace(&mut own.settings, settings).allocatable;
            let mut changed = if before.is_set() {
                own.settings.allocatable.clone()
            } else {
                object! {}
            };
            changed.map_mut().retain(&mut |resource: &str, amount: &Value| before[resource] != *amount);
            (own.unit.state, own.unit.since, own.manifests) = (UnitState::Running, now, None);
            log(cluster, name, 'I', "server.go:1257] \"Started kubelet\"");
            cluster.cancel_timer(&crate::Task::Machines(Task::MissHeartbeat(name.into())));
            node_status::report_ready(cluster, name, &changed);
            static_pods::scan(cluster, name);
            kubelet::resume(cluster, Some(name));
        }
        Err(error) => {
            log(cluster, name, 'E', &format!("run.go:72] \"command failed\" err={}", api::quote(&error)));
            fail(cluster, name, 1, error);
        }
    }
}

fn fail(cluster: &mut Cluster, name: &str, status: i32, error: String) {
    let word = if status == EXEC_FAILED { "EXEC" } else { "FAILURE" };
    note(
        cluster,
        name,
        format!("systemd[1]: kubelet.service: Main process exited, code=exited, status={status}/{word}"),
    );
    note(cluster, name, "systemd[1]: kubelet.service: Failed with result 'exit-code'.".into());
    set_down(cluster, name, UnitState::Failing { status }, Some(error));
}

fn set_down(cluster: &mut Cluster, name: &str, state: UnitState, error: Option<String>) {
    let now = cluster.now();
    let unit = &mut machine_mut(cluster, name).unit;
    unit.since = now;
    if std::mem::replace(&mut unit.state, state) == UnitState::Running {
        cluster.enqueue_at(now + HEARTBEAT_GRACE, crate::Task::Machines(Task::MissHeartbeat(name.into())));
    }
    cluster.record(&Key::new(Kind::NODE, "", name), Fact::KubeletDown { since: now, error });
}

/// A line of the kubelet's own, in klog's format.
pub(super) fn log(cluster: &mut Cluster, name: &str, severity: char, text: &str) {
    let (time::Civil { month, day, hour, minute, second, .. }, pid) =
        (time::civil(cluster.now()), machine_mut(cluster, name).unit.pid);
    note(
        cluster,
        name,
        format!("kubelet[{pid}]: {severity}{month:02}{day:02} {hour:02}:{minute:02}:{second:02}.000000 {pid:7} {text}"),
    );
}

fn note(cluster: &mut Cluster, name: &str, line: String) {
    let now = cluster.now();
    let journal = &mut machine_mut(cluster, name).journal;
    journal.push_back((now, line.into()));
    if journal.len() > JOURNAL_LINES {
        journal.pop_front();
    }
}
