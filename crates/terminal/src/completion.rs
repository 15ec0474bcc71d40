//! What Tab offers.

use cluster::{Cluster, machines};
use shell::{Invocation, Output, User};

use crate::kubectl_environment::KubectlEnvironment;
use crate::login::{Desk, HOME, Login};
use crate::machine::{Machine, Programs, program_names};

/// Words after which a command starts.
const BEFORE_COMMAND: [&str; 8] = ["sudo", "watch", "xargs", "do", "then", "else", "if", "until"];
const SYSTEMCTL_VERBS: [&str; 8] = ["cat", "daemon-reload", "disable", "enable", "restart", "start", "status", "stop"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// The byte in the line at which the last word starts.
    pub from: usize,
    /// Whole words to put there, in order. One that ends in `=` or `/` wants no space after it.
    pub candidates: Vec<String>,
}

pub fn complete(login: &Login, cluster: &mut Cluster, line: &str) -> Completion {
    match (login.programs.inner_shell(), login.process.surroundings()) {
        (Some(Some(inner)), _) => complete(inner, cluster, line),
        (None, Some(shell)) => {
            let word = line.rsplit([' ', '\n', '|', ';', '&', '(', '<', '>']).next().unwrap_or("");
            let before = line.strip_suffix(word).unwrap_or("");
            let command = before.rsplit(['\n', '|', ';', '&', '(']).next().unwrap_or("");
            let mut words = command.split_whitespace().skip_while(|word| BEFORE_COMMAND.contains(word));
            let first = words.next().map_or("", |first| {
                shell.aliases.iter().find(|alias| alias.0 == first).map_or(first, |alias| &alias.1)
            });
            let argv = first.split_whitespace().chain(words).chain([word]).map(String::from).collect();
            let invocation = Invocation {
                argv,
                env: shell.env,
                directory: shell.directory,
                user: User::default(),
                input_is_terminal: true,
                output_is_terminal: true,
            };
            let (mut desk, mut programs) = (Desk::default(), Programs::default());
            let machine = &mut Machine::new(cluster, &mut desk, &login.machine, &mut programs);
            let redirected = before.trim_end().ends_with(['<', '>']);
            let mut candidates = match if redirected { None } else { words_for(machine, &invocation) } {
                Some(words) if invocation.argv.len() == 1 => {
                    words.into_iter().chain(shell.aliases.into_iter().map(|alias| alias.0)).collect()
                }
                Some(words) => words,
                None => paths(machine, &invocation, word),
            };
            candidates.retain(|candidate| candidate.starts_with(word));
            candidates.sort();
            candidates.dedup();
            Completion { from: before.len(), candidates }
        }
        _ => Completion { from: line.len(), candidates: Vec::new() },
    }
}

/// `None` where a path belongs.
fn words_for(machine: &mut Machine, invocation: &Invocation) -> Option<Vec<String>> {
    let words: Vec<&str> = match (invocation.name(), invocation.argv.as_slice()) {
        (_, [typed]) if !typed.contains('/') => shell::command_names().chain(program_names()).collect(),
        ("kubectl", [_, arguments @ ..]) => {
            let completion = kubectl::complete(
                arguments,
                &mut KubectlEnvironment { machine, invocation, output: &mut Output::default() },
            );
            return (!completion.paths).then_some(completion.words);
        }
        ("ssh", [_, _]) => machines::names(machine.cluster).map(|name| name.as_str()).collect(),
        ("systemctl", [_, _]) => SYSTEMCTL_VERBS.into(),
        ("systemctl" | "journalctl", _) => vec!["kubelet"],
        ("crictl", [_, _]) => vec!["logs", "pods", "ps", "rm", "stop"],
        _ => return None,
    };
    Some(words.into_iter().map(String::from).collect())
}

/// The entries of the directory in `word`, which may follow a flag and `=`.
fn paths(machine: &mut Machine, invocation: &Invocation, word: &str) -> Vec<String> {
    let name = word.rsplit(['/', '=']).next().unwrap_or("");
    let start = word.strip_suffix(name).unwrap_or("");
    let typed = start.rsplit('=').next().unwrap_or("");
    let directory = typed.strip_prefix('~').map_or(typed.into(), |rest| [HOME, rest].concat());
    let view = machine.view(invocation);
    let entries = view
        .list(&format!("{directory}."))
        .unwrap_or_default()
        .into_iter()
        .filter(|entry| !entry.starts_with('.') || name.starts_with('.'));
    entries
        .map(|entry| {
            [start, &entry, if view.is_directory(&[directory.as_str(), &entry].concat()) { "/" } else { "" }].concat()
        })
        .collect()
}
