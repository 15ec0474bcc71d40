//! `ps` and `pgrep` on a node: the services and the containers' commands. CPU and memory show as zero.

use cluster::machines::{self, UnitState};
use cluster::{START, kubelet};
use shell::{Millis, format_time};

use super::{Call, Fault, Flags};

const BOOTED: i64 = START - 600_000;
const SERVICES: [(u32, &str); 3] = [(1, "/sbin/init"), (612, "/usr/bin/containerd"), (655, "sshd: /usr/sbin/sshd -D")];

pub fn ps(call: &mut Call) -> Result<(), Fault> {
    let typed = call.invocation.argv.get(1..).unwrap_or_default().join(" ");
    if !typed.chars().all(|letter| "- auxefwA".contains(letter)) {
        return Err(call.lacks(&typed));
    }
    let processes = processes(call, typed.contains(['a', 'x', 'e', 'A']));
    call.line(match () {
        () if typed.contains('u') => "USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND",
        () if typed.contains('f') => "UID          PID    PPID  C STIME TTY          TIME CMD",
        () => "    PID TTY          TIME CMD",
    });
    for (pid, started, command) in processes {
        let (time, terminal) = (format_time(started, "%R"), if command == "bash" { "pts/0" } else { "?" });
        call.line(&match () {
            () if typed.contains('u') => {
                format!("root     {pid:7}  0.0  0.0      0     0 {terminal:8} Ss   {time}   0:00 {command}")
            }
            () if typed.contains('f') => {
                format!("root     {pid:7} {:7}  0 {time} {terminal:8} 00:00:00 {command}", u8::from(pid != 1))
            }
            () => format!("{pid:7} {terminal:8} 00:00:00 {}", program_name(&command)),
        });
    }
    Ok(())
}

/// The id, start and command line of the login's shell or, with `all`, of every process.
fn processes(call: &Call, all: bool) -> Vec<(u32, Millis, String)> {
    let (cluster, host) = (&*call.machine.cluster, call.machine.name);
    let mut processes = Vec::new();
    if all {
        processes.extend(SERVICES.map(|(pid, command)| (pid, BOOTED, command.to_string())));
        let kubelet = machines::unit(cluster, host).filter(|unit| unit.state == UnitState::Running);
        processes.extend(kubelet.map(|unit| (unit.pid, unit.since, unit.argv.join(" "))));
        let containers = kubelet::runtime_containers(cluster, host).into_iter().filter(|container| container.running);
        processes.extend(
            containers.map(|container| (container.pid, container.created, container.argv.join(" ").replace('\n', " "))),
        );
    }
    processes.push((100, START, "bash".into()));
    processes.sort();
    processes
}

/// As the kernel keeps it.
fn program_name(command: &str) -> String {
    const LONGEST: usize = 15;
    shell::fs::base_name(command.split([' ', ':']).next().unwrap_or("")).chars().take(LONGEST).collect()
}

pub fn pgrep(call: &mut Call) -> Result<(), Fault> {
    let flags = Flags::parse(call, "a|list-full l|list-name f|full", "")?;
    let [pattern] = *flags.operands.as_slice() else { return Err(call.lacks(&flags.operands.join(" "))) };
    let pattern = call.pattern(Some(pattern))?;
    let mut outcome = Err(Fault::Exit(1, String::new()));
    for (pid, _, command) in processes(call, true) {
        let name = program_name(&command);
        if pattern.is_match(if flags.has("f") { &command } else { &name }) {
            outcome = Ok(());
            call.line(&match (flags.has("a"), flags.has("l")) {
                (true, _) => format!("{pid} {command}"),
                (_, true) => format!("{pid} {name}"),
                _ => pid.to_string(),
            });
        }
    }
    outcome
}
