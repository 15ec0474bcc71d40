//! `ssh` to one of the cluster's machines.

use api::Kind;
use cluster::machines;
use shell::{Input, Invocation, Notice, Output, Signal, State};

use crate::login::Login;
use crate::machine::Machine;

const FAILED: State = State::Exited(255);

#[derive(Clone, Default)]
pub struct Ssh {
    login: Option<Login>,
    interactive: bool,
}

/// A machine by its name or its Node's address. The error is ssh's line.
pub fn resolve(from: &Machine, host: &str) -> Result<String, String> {
    let (cluster, host) = (&*from.cluster, if host == "localhost" { from.name } else { host });
    let by_address = || {
        cluster
            .store
            .entries(Kind::NODE, "")
            .find(|(_, node)| node["status"]["addresses"].find("address", host).is_set())
    };
    let name =
        if machines::exists(cluster, host) { Some(host) } else { by_address().map(|(key, _)| key.name.as_str()) };
    let name = name.filter(|name| machines::exists(cluster, name)).map(String::from);
    name.ok_or_else(|| format!("ssh: Could not resolve hostname {host}: Name or service not known\n"))
}

impl Ssh {
    pub fn interactive_login(&self) -> Option<&Login> {
        self.login.as_ref().filter(|_| self.interactive)
    }

    fn connect(&mut self, machine: &Machine, invocation: &Invocation, output: &mut Output) -> Result<Login, State> {
        let (mut words, mut flags, mut host) =
            (invocation.argv.iter().skip(1).map(String::as_str).peekable(), Vec::new(), None);
        while let Some(word) = words.next_if(|word| host.is_none() || word.starts_with('-')) {
            match word {
                "--" => break,
                "-o" | "-i" | "-l" | "-p" => drop(words.next()),
                "-t" | "-tt" | "-T" | "-q" | "-n" => flags.push(word),
                _ if word.starts_with('-') => {
                    return Err(machine.desk.refuse(Notice::NotSimulated(format!("ssh {word}")), output));
                }
                _ => host = word.rsplit('@').next(),
            }
        }
        let Some(host) = host.or_else(|| words.next()) else {
            output.stderr("usage: ssh [-nqTt] [-i identity_file] [-l login_name] [-o option] [-p port] destination [command [argument ...]]\n");
            return Err(FAILED);
        };
        let name = resolve(machine, host).map_err(|error| {
            output.stderr(&error);
            FAILED
        })?;
        let command = words.collect::<Vec<_>>().join(" ");
        self.interactive =
            invocation.input_is_terminal && (command.is_empty() || flags.iter().any(|flag| flag.starts_with("-t")));
        let mut login =
            Login::shell(&name, Some(command.as_str()).filter(|command| !command.is_empty()), self.interactive);
        login.process.feed(Input { bytes: Vec::new(), closed: flags.contains(&"-n") });
        Ok(login)
    }

    pub fn poll(&mut self, machine: &mut Machine, invocation: &Invocation, input: Input, output: &mut Output) -> State {
        let login = match self.login.take().map_or_else(|| self.connect(machine, invocation, output), Ok) {
            Ok(login) => self.login.insert(login),
            Err(state) => return state,
        };
        let state = login.run(machine.cluster, machine.desk, input, output);
        if self.interactive && matches!(state, State::Exited(_)) {
            output.stdout(&format!("logout\nConnection to {} closed.\n", login.machine));
        }
        state
    }

    pub fn signal(&mut self, machine: &mut Machine, signal: Signal) -> bool {
        self.login.as_mut().is_some_and(|login| login.signal(machine.cluster, machine.desk, signal, self.interactive))
    }
}
