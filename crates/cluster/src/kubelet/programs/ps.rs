//! BusyBox's `ps`, which ignores `aux` and `-ef`.

use shell::Invocation;

use super::Program;
use crate::kubelet::host::ContainerHost;
use crate::kubelet::instance::{Body, MAIN};

pub fn start(host: &mut ContainerHost, invocation: &Invocation) -> Program {
    if invocation.argv.iter().any(|word| word.starts_with("-o")) {
        return host.unsimulated("ps -o");
    }
    let mut commands = vec![host.instance.launch.argv.join(" ")];
    for session in &host.instance.sessions {
        if let Body::Shell(process) = &session.body {
            let own = process.commands().into_iter().skip(usize::from(session.id == MAIN));
            commands.extend(own.map(|(_, command)| command.to_string()));
        }
    }
    commands.push(invocation.argv.join(" "));
    let user = if invocation.user.uid == 0 { "root".into() } else { invocation.user.uid.to_string() };
    let rows =
        commands.iter().enumerate().map(|(position, command)| format!("{:5} {user:8} {command}\n", 1 + 6 * position));
    Program::exit(0, &format!("PID   USER     COMMAND\n{}", rows.collect::<String>()), "")
}
