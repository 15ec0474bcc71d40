//! `systemctl` and `service`, for the kubelet's unit.

use cluster::machines::{self, Control, Unit, UnitState};
use shell::{Millis, Notice, format_time};

use super::journalctl::journal;
use super::{Call, Fault, Flags};

const SERVICE: &str = "/usr/lib/systemd/system/kubelet.service";
const DROP_INS: [&str; 2] = ["/usr/lib/systemd/system/kubelet.service.d", "/etc/systemd/system/kubelet.service.d"];
const WANTED: &str = "/etc/systemd/system/multi-user.target.wants/kubelet.service";
const STALE: &str = "Warning: The unit file, source configuration file or drop-ins of kubelet.service changed on disk. \
    Run 'systemctl daemon-reload' to reload units.\n";
/// Units that a real node has.
pub const OTHER_UNITS: [&str; 5] = ["containerd", "cron", "ssh", "sshd", "systemd-journald"];
const INACTIVE: i32 = 3;

pub fn systemctl(call: &mut Call) -> Result<(), Fault> {
    let mut flags = Flags::parse(call, "now no-pager l|full", "")?;
    if call.invocation.name() == "service" {
        flags.operands.reverse();
    }
    let (verb, name) = match *flags.operands.as_slice() {
        ["daemon-reload" | "daemon-reexec"] => {
            machines::systemctl(call.machine.cluster, call.machine.name, Control::DaemonReload);
            return Ok(());
        }
        [verb, name] if !OTHER_UNITS.contains(&name.trim_end_matches(".service")) => {
            (verb, name.trim_end_matches(".service"))
        }
        _ => return Err(call.lacks(&flags.operands.join(" "))),
    };
    let Some(unit) = machines::unit(call.machine.cluster, call.machine.name).filter(|_| name == "kubelet") else {
        return Err(match verb {
            "status" => Fault::Exit(4, format!("Unit {name}.service could not be found.")),
            _ => Fault::Exit(5, format!("Failed to {verb} {name}.service: Unit {name}.service not found.")),
        });
    };
    if unit.needs_reload && !verb.starts_with("is-") {
        call.output.stderr(STALE);
    }
    let controls = match verb {
        "start" => [Some(Control::Start), None],
        "stop" => [Some(Control::Stop), None],
        "restart" => [Some(Control::Restart), None],
        "enable" => [Some(Control::Enable), flags.has("now").then_some(Control::Start)],
        "disable" => [Some(Control::Disable), flags.has("now").then_some(Control::Stop)],
        _ => return query(call, verb, &unit),
    };
    let is_running = unit.state == UnitState::Running;
    if controls.contains(&Some(Control::Restart)) || (controls.contains(&Some(Control::Start)) && !is_running) {
        ignored(&machines::ignored_at_start(call.machine.cluster, call.machine.name))?;
    }
    match (verb, unit.enabled) {
        ("enable", false) => call.output.stderr(&format!("Created symlink {WANTED} → {SERVICE}.\n")),
        ("disable", true) => call.output.stderr(&format!("Removed \"{WANTED}\".\n")),
        _ => {}
    }
    controls
        .into_iter()
        .flatten()
        .for_each(|control| machines::systemctl(call.machine.cluster, call.machine.name, control));
    Ok(())
}

fn ignored(settings: &[String]) -> Result<(), Fault> {
    match settings {
        [] => Ok(()),
        _ => Err(Fault::Notice(Notice::NotSimulated(format!("kubelet {}", settings.join(", "))))),
    }
}

fn query(call: &mut Call, verb: &str, unit: &Unit) -> Result<(), Fault> {
    let inactive = (unit.state != UnitState::Running).then_some(INACTIVE);
    let failure = match verb {
        "status" => {
            status(call, unit);
            // systemd starts a failing kubelet by itself, with no command to refuse.
            ignored(&unit.ignored)?;
            inactive
        }
        "is-active" => {
            call.line(activity(unit).split(' ').next().unwrap_or(""));
            inactive
        }
        "is-enabled" => {
            call.line(enablement(unit));
            (!unit.enabled).then_some(1)
        }
        "cat" => {
            let paths: Vec<_> = [SERVICE.into()].into_iter().chain(drop_ins(call)).collect();
            let view = call.machine.view(call.invocation);
            let files: Vec<_> = paths
                .iter()
                .map(|path| format!("# {path}\n{}", String::from_utf8_lossy(&view.read(path).unwrap_or_default())))
                .collect();
            call.output.stdout(&files.join("\n"));
            None
        }
        _ => return Err(call.lacks(verb)),
    };
    failure.map_or(Ok(()), |status| Err(Fault::Exit(status, String::new())))
}

fn activity(unit: &Unit) -> &'static str {
    match unit.state {
        UnitState::Running => "active (running)",
        UnitState::Stopped => "inactive (dead)",
        UnitState::Failing { .. } => "activating (auto-restart) (Result: exit-code)",
    }
}

fn enablement(unit: &Unit) -> &'static str {
    if unit.enabled { "enabled" } else { "disabled" }
}

fn drop_ins(call: &mut Call) -> Vec<String> {
    let view = call.machine.view(call.invocation);
    let paths = DROP_INS.iter().flat_map(|folder| {
        view.list(folder).unwrap_or_default().into_iter().map(move |name| format!("{folder}/{name}"))
    });
    paths.filter(|path| path.ends_with(".conf")).collect()
}

fn status(call: &mut Call, unit: &Unit) {
    let mark = if unit.state == UnitState::Stopped { '○' } else { '●' };
    call.line(&format!("{mark} kubelet.service - kubelet: The Kubernetes Node Agent"));
    call.line(&format!("     Loaded: loaded ({SERVICE}; {}; preset: enabled)", enablement(unit)));
    for (index, path) in drop_ins(call).iter().enumerate() {
        let label = if index == 0 { "Drop-In:" } else { "" };
        call.line(&format!("{label:>12} {}\n             └─{}", shell::fs::parent(path), shell::fs::base_name(path)));
    }
    let age = match (call.machine.cluster.now() - unit.since) / 1000 {
        seconds @ ..60 => format!("{seconds}s"),
        seconds @ ..300 => format!("{}min {}s", seconds / 60, seconds % 60),
        seconds @ ..3600 => format!("{}min", seconds / 60),
        seconds => format!("{}h {}min", seconds / 3600, seconds / 60 % 60),
    };
    call.line(&format!("     Active: {} since {}; {age} ago", activity(unit), format_time(unit.since, "%a %F %T %Z")));
    call.line("       Docs: https://kubernetes.io/docs/");
    let (pid, command) = (unit.pid, unit.argv.join(" "));
    let exit = match unit.state {
        UnitState::Running => None,
        UnitState::Stopped => Some("0/SUCCESS".into()),
        UnitState::Failing { status } => Some(format!("{status}/{}", if status == 1 { "FAILURE" } else { "EXEC" })),
    };
    call.line(&match exit {
        None => format!("   Main PID: {pid} (kubelet)\n     CGroup: /system.slice/kubelet.service\n             └─{pid} {command}\n"),
        Some(exit) => format!("    Process: {pid} ExecStart={command} (code=exited, status={exit})\n   Main PID: {pid} (code=exited, status={exit})\n"),
    });
    journal(call, 10, Millis::MIN, false);
}
