//! A process on one machine, with the programs that it has started there.

use cluster::{Cluster, machines};
use shell::limits::Limit;
use shell::{Input, Language, Launch, Millis, Notice, Output, Process, Signal, State, Wait};

use crate::editor::Editing;
use crate::machine::{Machine, Programs};

pub const HOME: &str = "/root";
const PATH: &str = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
const KUBEADM_CONFIG: &str = "/etc/kubernetes/admin.conf";
const SERVER: &str = "https://172.30.1.2:6443";
/// The steps that a process takes between two looks at the limits.
const SLICE: usize = 2000;

/// What all the logins of one terminal or script share.
#[derive(Clone, Default)]
pub struct Desk {
    pub language: Language,
    pub random_draws: u64,
    /// Shell steps since the count was last reset, on all machines.
    pub steps: usize,
    /// How many logins are running inside one another right now.
    pub depth: usize,
    /// `None` if there is nobody to edit.
    pub editing: Option<Editing>,
    pub history: Vec<String>,
}

impl Desk {
    /// Prints one of podlab's own notices. The command has failed.
    pub fn refuse(&self, notice: Notice, output: &mut Output) -> State {
        output.stderr(&notice.line(self.language));
        State::Exited(1)
    }
}

#[derive(Clone)]
pub struct Login {
    pub machine: String,
    pub process: Process,
    pub programs: Programs,
}

impl Login {
    pub fn new(machine: &str, launch: Launch) -> Login {
        let mut process = Process::new(Launch { hostname: machine.into(), ..launch });
        process.alias("k", "kubectl");
        process.alias("ll", "ls -alF");
        Login { machine: machine.into(), process, programs: Programs::default() }
    }

    /// bash at root's home: it runs `command`, or else reads its input.
    pub fn shell(machine: &str, command: Option<&str>, terminal: bool) -> Login {
        let argv = ["bash"]
            .into_iter()
            .chain(command.into_iter().flat_map(|command| ["-c", command]))
            .map(String::from)
            .collect();
        let env = [("HOME", HOME), ("USER", "root"), ("SHELL", "/bin/bash"), ("PATH", PATH)]
            .map(|(name, value)| (name.into(), value.into()));
        Login::new(machine, Launch { argv, env: env.into(), directory: HOME.into(), terminal, ..Launch::default() })
    }

    /// Hands it `input`, and runs it for a slice of steps.
    pub fn run(&mut self, cluster: &mut Cluster, desk: &mut Desk, input: Input, output: &mut Output) -> State {
        self.process.feed(input);
        if let Err(limit) = Limit::Logins.check(desk.depth) {
            return desk.refuse(Notice::Limit(limit), output);
        } else if Limit::Steps.check(desk.steps).is_err() {
            return State::Busy;
        }
        let before = self.process.steps();
        desk.depth += 1;
        let mut machine = Machine::new(cluster, desk, &self.machine, &mut self.programs);
        let state = self.process.run(&mut machine, SLICE, output);
        machine.publish_files();
        desk.depth -= 1;
        desk.steps += 1 + self.process.steps() - before;
        state
    }

    /// Passes on Ctrl-C if `interactive`, or else ends. Returns whether it lives on.
    pub fn signal(&mut self, cluster: &mut Cluster, desk: &mut Desk, signal: Signal, interactive: bool) -> bool {
        let survives = interactive && signal == Signal::INT;
        match survives {
            true => self.process.interrupt(),
            false => self.process.stop(&mut Machine::new(cluster, desk, &self.machine, &mut self.programs)),
        }
        survives
    }

    /// When to run it next: at the end of its sleep or, if it watches the cluster, whenever that may have changed.
    pub fn next_wake(&self, cluster: &Cluster, wait: &Wait) -> Option<Millis> {
        let watches = wait.files || !self.programs.is_empty();
        let earliest = wait.until.into_iter().chain(cluster.next_timer().filter(|_| watches)).min()?;
        Some(earliest.max(cluster.now() + 1))
    }
}

/// Gives root the administrator's kubeconfig, unless there is a `.kube` already. kubeadm's own copy gets the same
/// credentials.
pub fn furnish_home(cluster: &mut Cluster) {
    let disk = machines::disk_mut(cluster, machines::CONTROL_PLANE);
    if disk.get("/root/.kube").is_none() {
        let config = kubectl::kubeconfig(SERVER);
        disk.write("/root/.kube/config", config.as_bytes());
        if disk.get(KUBEADM_CONFIG).is_some() {
            disk.write(KUBEADM_CONFIG, config.as_bytes());
        }
    }
}
