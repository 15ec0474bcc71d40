//! Carries out the steps of one run of kubectl.

use std::rc::Rc;

use api::{Key, Kind, Reason};
use cluster::{kubelet, machines};
use kubectl::{Environment, FileError, Kubectl, Step};
use shell::limits::Limit;
use shell::{Host, Input, Invocation, Language, Launch, Notice, Output, Signal, State, Wait, fs};

use crate::login::Login;
use crate::machine::Machine;

#[derive(Clone)]
pub struct KubectlRun {
    kubectl: Kubectl,
    errand: Option<Errand>,
    /// Standard input that kubectl has not taken yet.
    input: Input,
}

/// What is being done on kubectl's behalf.
#[derive(Clone)]
enum Errand {
    Read { line: bool },
    Edit(Login),
    Exec { session: kubelet::Exec, stdin: bool, terminal: bool },
}

impl KubectlRun {
    pub fn new(invocation: &Invocation) -> KubectlRun {
        KubectlRun {
            kubectl: Kubectl::new(invocation.argv.get(1..).unwrap_or_default()),
            errand: None,
            input: Input::default(),
        }
    }

    pub fn is_in_container(&self) -> bool {
        matches!(self.errand, Some(Errand::Exec { terminal: true, .. }))
    }

    pub fn poll(&mut self, machine: &mut Machine, invocation: &Invocation, input: Input, output: &mut Output) -> State {
        self.input.bytes.extend(input.bytes);
        self.input.closed |= input.closed;
        loop {
            if let Some(state) = self.run_errand(machine, output) {
                return state;
            }
            self.errand = Some(match self.kubectl.run(&mut Surroundings { machine, invocation, output }) {
                Step::Exit(status) => return State::Exited(status),
                Step::NotSimulated(what) => return machine.desk.refuse(Notice::NotSimulated(what), output),
                Step::Limit(limit) => return machine.desk.refuse(Notice::OtherLimit(limit), output),
                Step::Wait { until } => return State::Waiting(Wait { until, ..Wait::default() }),
                Step::ReadInput { line } => Errand::Read { line },
                Step::Edit { argv } => {
                    let Invocation { env, directory, input_is_terminal: terminal, .. } = invocation.clone();
                    Errand::Edit(Login::new(
                        machine.name,
                        Launch { argv, env, directory, terminal, ..Launch::default() },
                    ))
                }
                Step::Exec(exec) => match enter_container(machine, &exec) {
                    Ok(session) => Errand::Exec { session, stdin: exec.stdin, terminal: exec.terminal },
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
    fn run_errand(&mut self, machine: &mut Machine, output: &mut Output) -> Option<State> {
        let state = match self.errand.as_mut()? {
            Errand::Read { line } => {
                if let Err(limit) = Limit::File.check(self.input.bytes.len()) {
                    return Some(machine.desk.refuse(Notice::Limit(limit), output));
                }
                let newline = if *line { self.input.bytes.iter().position(|byte| *byte == b'\n') } else { None };
                let Some(end) = newline.map(|at| at + 1).or(self.input.closed.then_some(self.input.bytes.len())) else {
                    return Some(State::Waiting(Wait::input()));
                };
                self.kubectl.feed(self.input.bytes.drain(..end).collect());
                self.errand = None;
                return None;
            }
            Errand::Edit(login) => login.run(machine.cluster, machine.desk, std::mem::take(&mut self.input), output),
            Errand::Exec { session, stdin, .. } => {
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
        self.errand = None;
        None
    }

    pub fn signal(&mut self, machine: &mut Machine, signal: Signal) -> bool {
        match &mut self.errand {
            Some(Errand::Exec { session, terminal: true, .. }) if signal == Signal::INT => {
                session.interrupt(machine.cluster);
                return true;
            }
            Some(Errand::Exec { session, .. }) => session.close(machine.cluster),
            Some(Errand::Edit(login)) => return login.signal(machine.cluster, machine.desk, signal, false),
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

pub struct Surroundings<'a, 'm> {
    pub machine: &'a mut Machine<'m>,
    pub invocation: &'a Invocation,
    pub output: &'a mut Output,
}

fn file_error(error: fs::Error) -> FileError {
    match error {
        fs::Error::NotFound | fs::Error::NotADirectory | fs::Error::Loop => FileError::NotFound,
        fs::Error::IsADirectory => FileError::IsDirectory,
        _ => FileError::Denied,
    }
}

impl Environment for Surroundings<'_, '_> {
    fn server(&mut self) -> Option<&mut dyn api::Server> {
        if machines::api_server_up(self.machine.cluster) { Some(self.machine.cluster) } else { None }
    }

    fn now(&self) -> kubectl::Millis {
        self.machine.now()
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.invocation.env.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    fn read(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        self.machine.view(self.invocation).read(path).map(|bytes| bytes.to_vec()).map_err(file_error)
    }

    fn list(&mut self, path: &str) -> Option<Vec<String>> {
        self.machine.view(self.invocation).list(path).ok()
    }

    fn write(&mut self, path: &str, content: &[u8]) -> Result<(), FileError> {
        let path = fs::absolute(&self.invocation.directory, path);
        let disk = self.machine.files().0;
        if disk.get(fs::parent(&path)).is_none() {
            disk.make_directory(fs::parent(&path));
        }
        self.machine.view(self.invocation).write(&path, content).map_err(file_error)
    }

    fn remove(&mut self, path: &str) {
        self.machine.view(self.invocation).remove(path).ok();
    }

    fn stdout(&mut self, text: &str) {
        self.output.stdout(text);
    }

    fn stderr(&mut self, text: &str) {
        self.output.stderr(text);
    }

    fn explain(&mut self, slip: kubectl::Slip) {
        let kubectl::Slip::NoFile(path) = &slip else { return self.output.explain(Rc::new(slip)) };
        if let Some(slip) = shell::Slip::no_file(&self.machine.view(self.invocation), &self.invocation.directory, path)
        {
            self.output.explain(Rc::new(slip));
        }
    }

    fn input_is_terminal(&self) -> bool {
        self.invocation.input_is_terminal
    }

    fn speaks_korean(&self) -> bool {
        self.machine.desk.language == Language::Korean
    }
}
