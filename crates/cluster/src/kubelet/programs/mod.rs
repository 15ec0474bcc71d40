//! The programs in containers that the shell does not have.

mod clients;
mod ps;
mod servers;
mod stress;
mod web;

use api::time::{SECOND, Time};
use shell::{Invocation, Notice, Output, ProgramId, Signal, State, Wait};

use super::host::ContainerHost;
use super::instance::Purpose;
pub(super) use web::{Answer, Site, request};

pub const MIB: i64 = 1 << 20;

/// A program as what it costs, what it offers and when it ends.
#[derive(Clone, Default)]
pub struct Program {
    pub id: ProgramId,
    /// Millicores.
    pub cpu: i64,
    /// Bytes that it insists on.
    pub memory: i64,
    /// A guess at what such a program holds when idle. A guess must not kill, so it yields to the limit.
    pub resting_memory: i64,
    pub ports: Vec<i64>,
    pub site: Option<Site>,
    /// Nothing is known of it, so it answers on every port.
    pub assumed: bool,
    pub ends_at: Option<Time>,
    code: i32,
    unprinted: Output,
    last_words: String,
    /// It exits with 0 on SIGTERM.
    graceful: bool,
}

impl Program {
    pub fn exit(code: i32, stdout: &str, stderr: &str) -> Program {
        let mut program = Program { ends_at: Some(0), code, ..Program::default() };
        program.unprinted.stdout(stdout);
        program.unprinted.stderr(stderr);
        program
    }

    pub fn failure(code: i32, stderr: &str) -> Program {
        Program::exit(code, "", stderr)
    }

    pub fn sleep(until: Time) -> Program {
        Program { ends_at: Some(until), ..Program::default() }
    }

    /// One that podlab does not know: it idles, or succeeds after a second if it is meant to finish.
    pub fn assumed(now: Time, finishes: bool) -> Program {
        let ends_at = finishes.then_some(now + SECOND);
        Program { cpu: 1, resting_memory: 16 * MIB, assumed: true, graceful: true, ends_at, ..Program::default() }
    }

    pub fn poll(&mut self, now: Time, output: &mut Output) -> State {
        output.append(std::mem::take(&mut self.unprinted));
        if self.ends_at.is_none_or(|end| end > now) {
            return State::Waiting(Wait { until: self.ends_at, ..Wait::default() });
        }
        output.stdout(&self.last_words);
        State::Exited(self.code)
    }

    /// Whether it has a handler for the signal, which then ends it cleanly.
    pub fn handles(&mut self, signal: Signal) -> bool {
        let handles = self.graceful && matches!(signal, Signal::TERM | Signal::INT);
        if handles {
            self.ends_at = Some(0);
        }
        handles
    }
}

/// Starts one of an image's own programs.
pub fn start(host: &mut ContainerHost, invocation: &Invocation) -> Option<Program> {
    let arguments = invocation.argv.get(1..).unwrap_or_default();
    match invocation.name() {
        "stress" => Some(stress::start(arguments, host.now)),
        "nginx" => Some(web::nginx(host, arguments)),
        "httpd" => Some(web::busybox_httpd(invocation)),
        "httpd-foreground" => Some(web::apache()),
        "curl" | "wget" | "nc" | "nslookup" => clients::start(host, invocation.name(), arguments),
        "ps" => Some(ps::start(host, invocation)),
        "etcdctl" if host.purpose == Purpose::Exec => {
            let notice = Notice::UseInstead {
                what: "kubectl exec -- etcdctl".into(),
                instead: "ssh controlplane etcdctl".into(),
            };
            Some(Program::failure(1, &notice.line(host.language)))
        }
        "pause" => Some(Program { graceful: true, ..Program::default() }),
        name => servers::start(name, invocation).or_else(|| crate::machines::start_component(host, invocation)),
    }
}

/// The word after one of these flags, or after `=` in it.
pub fn option<'a>(arguments: &'a [String], flags: &[&str]) -> Option<&'a str> {
    arguments.iter().enumerate().rev().find_map(|(position, word)| match word.split_once('=') {
        Some((flag, value)) if flags.contains(&flag) => Some(value),
        _ if flags.contains(&word.as_str()) => arguments.get(position + 1).map(String::as_str),
        _ => None,
    })
}
