//! The commands that buttons start, each in a shell of its own.

use cluster::Cluster;
use session::Errand;
use terminal::{Language, Printed, Terminal};

/// One more than this ends the oldest.
const MOST_AT_ONCE: usize = 4;
const KEPT_LINES: usize = 6;
const LONGEST_LINE: usize = 600;

#[derive(Clone, Default)]
pub struct Errands {
    pub language: Language,
    list: Vec<(Errand, Terminal)>,
}

impl Errands {
    pub fn start(&mut self, cluster: &mut Cluster, command: &str, arguments: &str) {
        self.list.retain(|(errand, _)| errand.is_running);
        self.list.drain(..self.list.len().saturating_sub(MOST_AT_ONCE - 1));
        // Quoted only where it must be, since the line is shown as one to learn from.
        let line = arguments
            .split_whitespace()
            .fold(command.to_owned(), |line, word| line + " " + &shell::quote_if_needed(word));
        let mut shell = Terminal::new(cluster, self.language);
        shell.input(cluster, &line);
        let mut errand = Errand { line, ..Errand::default() };
        collect(&mut errand, &mut shell);
        self.list.push((errand, shell));
    }

    pub fn list(&self) -> Vec<&Errand> {
        self.list.iter().map(|(errand, _)| errand).collect()
    }

    /// While one runs, it must also see what the learner's terminal does, when that happens.
    pub fn next_wake(&self, cluster: &Cluster, terminal: &Terminal) -> Option<i64> {
        let running = self.list.iter().filter(|(errand, _)| errand.is_running);
        running.flat_map(|(_, shell)| [shell, terminal]).filter_map(|shell| shell.next_wake(cluster)).min()
    }

    pub fn resume(&mut self, cluster: &mut Cluster) {
        for (errand, shell) in self.list.iter_mut().filter(|(errand, _)| errand.is_running) {
            shell.resume(cluster);
            collect(errand, shell);
        }
    }
}

fn collect(errand: &mut Errand, shell: &mut Terminal) {
    errand.is_running = shell.prompt().is_none();
    for printed in shell.take_printed() {
        if let Printed::Output(text) | Printed::Error(text) = &printed {
            errand.output += text;
            errand.complains = matches!(printed, Printed::Error(_));
        }
    }
    let lines = errand.output.lines();
    let older = lines.clone().count().saturating_sub(KEPT_LINES);
    errand.output = lines.skip(older).flat_map(|line| line.chars().take(LONGEST_LINE).chain(['\n'])).collect();
}
