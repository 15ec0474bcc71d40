//! Carries out the steps of one run of kubectl.

use api::{Key, Kind, Reason};
use cluster::kubelet;
use kubectl::{Kubectl, Step};
use shell::limits::Limit;
use shell::{Input, Invocation, Launch, Notice, Output, Signal, State, Wait};

use crate::kubectl_environment::KubectlEnvironment;
use crate::login::Login;
use crate::machine::Machine;

#[derive(Clone)]
pub struct KubectlRun {
    kubectl: Kubectl,
    pause: Option<Pause>,
    /// Standard input that kubectl has not taken yet.
    input: Input,
}

/// What kubectl has paused for.
#[derive(Clone)]
enum Pause {
    Read { line: bool },
    Edit(Login),
    Exec { session: kubelet::Exec, stdin: bool, terminal: bool },
}

impl KubectlRun {
    pub fn new(invocation: &Invocation) -> KubectlRun {
        KubectlRun {
            kubectl: Kubectl::new(invocation.argv.get(1..).unwrap_or_default()),
            pause: None,
            input: Input::default(),
        }
    }

    pub fn is_in_container(&self) -> bool {
        matches!(self.pause, Some(Pause::Exec { terminal: true, .. }))
    }

    pub fn poll(&mut self, machine: &mut Machine, invocation: &Invocation, input: Input, output: &mut Output) -> State {
        self.input.bytes.extend(input.bytes);
        self.input.closed |= input.closed;
        loop {
            if let Some(state) = self.serve_pause(machine, output) {
                return state;
            }
            self.pause = Some(match self.kubectl.run(&mut KubectlEnvironment { machine, invocation, output }) {
                Step::Exit(status) => return State::Exited(status),
                Step::NotSimulated(what) => return machine.desk.refuse(Notice::NotSimulated(what), output),
                Step::Limit(limit) => return machine.desk.refuse(Notice::OtherLimit(limit), output),
                Step::Wait { until } => return State::Waiting(Wait { until, ..Wait::default() }),
                Step::ReadInput { line } => Pause::Read { line },
                Step::Edit { argv } => {
                    let Invocation { env, directory, input_is_terminal: terminal, .. } = invocation.clone();
                    Pause::Edit(Login::new(
                        machine.name,
                        Launch { argv, env, directory, terminal, ..Launch::default() },
                    ))
                }
                Step::Exec(exec) => match enter_container(machine, &exec) {
                    Ok(session) => Pause::Exec { session, stdin: exec.stdin, terminal: exec.terminal },
                    Err(status) => {
                        let prefix = if status.reason == Reason::BadRequest {
                            "Error from server (BadRequest)"
                        } else {
                            "error"
                        };
                        output.stderr(&format!("{prefix}: {}\n", status.message));
                        return State::Exited(1);
                    }
                },
            });
        }
    }

    /// `None` once kubectl can go on.
    fn serve_pause(&mut self, machine: &mut Machine, output: &mut Output) -> Option<State> {
        let state = match self.pause.as_mut()? {
            Pause::Read { line } => {
                if let Err(limit) = Limit::File.check(self.input.bytes.len()) {
                    return Some(machine.desk.refuse(Notice::Limit(limit), output));
                }
                let newline = if *line { self.input.bytes.iter().position(|byte| *byte == b'\n') } else { None };
                let Some(end) = newline.map(|at| at + 1).or(self.input.closed.then_some(self.input.bytes.len())) else {
                    return Some(State::Waiting(Wait::input()));
                };
                self.kubectl.feed(self.input.bytes.drain(..end).collect());
                self.pause = None;
                return None;
            }
            Pause::Edit(login) => login.run(machine.cluster, machine.desk, std::mem::take(&mut self.input), output),
            Pause::Exec { session, stdin, .. } => {
                let input =
                    if *stdin { std::mem::take(&mut self.input) } else { Input { bytes: Vec::new(), closed: true } };
                match session.poll(machine.cluster, input, output) {
                    // A command that spins in a container uses that container's CPU, while the clock moves.
                    State::Busy => State::Waiting(Wait::default()),
                    state => state,
                }
            }
        };
        let State::Exited(status) = state else { return Some(state) };
        self.kubectl.finish(status);
        self.pause = None;
        None
    }

    pub fn signal(&mut self, machine: &mut Machine, signal: Signal) -> bool {
        match &mut self.pause {
            Some(Pause::Exec { session, terminal: true, .. }) if signal == Signal::INT => {
                session.interrupt(machine.cluster);
                return true;
            }
            Some(Pause::Exec { session, .. }) => session.close(machine.cluster),
            Some(Pause::Edit(login)) => return login.signal(machine.cluster, machine.desk, signal, false),
            _ => {}
        }
        false
    }
}

fn enter_container(machine: &mut Machine, exec: &kubectl::Exec) -> Result<kubelet::Exec, api::Status> {
    kubelet::lend_utilities(machine.cluster, shell::EXTRA_UTILITIES);
    let pod = Key::new(Kind::POD, &exec.namespace, &exec.pod);
    match exec.argv.is_empty() {
        true => kubelet::attach(machine.cluster, &pod, &exec.container),
        false => {
            kubelet::exec(machine.cluster, &pod, &exec.container, &exec.argv, exec.terminal, machine.desk.language)
        }
    }
}
