//! `ps` on a node: the services and the containers' commands. CPU and memory are not accounted, and show as zero.

use cluster::machines::{self, UnitState};
use cluster::{START, kubelet};
use shell::format_time;

use super::{Call, Fault};

const BOOTED: i64 = START - 600_000;
const SERVICES: [(u32, &str); 3] = [(1, "/sbin/init"), (612, "/usr/bin/containerd"), (655, "sshd: /usr/sbin/sshd -D")];

pub fn ps(call: &mut Call) -> Result<(), Fault> {
    let typed = call.invocation.argv.get(1..).unwrap_or_default().join(" ");
    if !typed.chars().all(|letter| "- auxefwA".contains(letter)) {
        return Err(call.lacks(&typed));
    }
    let (cluster, host) = (&*call.machine.cluster, call.machine.name);
    let mut processes = Vec::new();
    if typed.contains(['a', 'x', 'e', 'A']) {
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
            () => format!(
                "{pid:7} {terminal:8} 00:00:00 {}",
                shell::fs::base_name(command.split([' ', ':']).next().unwrap_or(""))
            ),
        });
    }
    Ok(())
}
