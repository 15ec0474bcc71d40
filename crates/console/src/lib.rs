//! Plugs the terminal into a session. It is a crate of its own so that the first worker links no kubectl.

mod errands;
mod slips;

use cluster::Cluster;
use session::{Console, Errand, Printed};
use terminal::Terminal;
use view::{Completion, Completions, EditorRequest, Language, Stream, TerminalInput};

use errands::Errands;

const MANIFEST: &str = "manifest.yaml";

#[derive(Clone)]
struct Adapter {
    terminal: Terminal,
    errands: Errands,
}

/// For [`session::Worker::new`].
pub fn new(cluster: &mut Cluster) -> Box<dyn Console> {
    Box::new(Adapter { terminal: Terminal::new(cluster, terminal::Language::English), errands: Errands::default() })
}

impl Adapter {
    fn printed(&mut self, cluster: &Cluster) -> Vec<Printed> {
        let convert = |printed| match printed {
            terminal::Printed::Echo(text) => Printed::Text(Stream::Echo, text),
            terminal::Printed::Output(text) => Printed::Text(Stream::Output, text),
            terminal::Printed::Error(text) => Printed::Text(Stream::Error, text),
            terminal::Printed::Cause(cause) => Printed::Why(slips::why(&cause, cluster)),
            terminal::Printed::Clear => Printed::Clear,
            terminal::Printed::LoggedOut => Printed::LoggedOut,
        };
        self.terminal.take_printed().into_iter().map(convert).collect()
    }
}

impl Console for Adapter {
    fn duplicate(&self) -> Box<dyn Console> {
        Box::new(self.clone())
    }

    fn set_language(&mut self, language: Language) {
        self.errands.language = match language {
            Language::English => terminal::Language::English,
            Language::Korean => terminal::Language::Korean,
        };
        self.terminal.set_language(self.errands.language);
    }

    fn input(&mut self, cluster: &mut Cluster, input: &TerminalInput) -> Vec<Printed> {
        match input {
            TerminalInput::Line(line) => self.terminal.input(cluster, line),
            TerminalInput::Interrupt => self.terminal.interrupt(cluster),
            TerminalInput::EndOfInput => self.terminal.end_input(cluster),
            TerminalInput::EditorClosed(saved) => self.terminal.editor_closed(cluster, saved.clone()),
        }
        self.errands.resume(cluster);
        self.printed(cluster)
    }

    fn run_errand(&mut self, cluster: &mut Cluster, command: &str, arguments: &str) {
        self.errands.start(cluster, command, arguments);
    }

    fn errands(&self) -> Vec<&Errand> {
        self.errands.list()
    }

    fn advance(&mut self, cluster: &mut Cluster, millis: i64) -> Vec<Printed> {
        let end = cluster.now() + millis;
        while let Some(wake) = self.errands.next_wake(cluster, &self.terminal).filter(|wake| *wake <= end) {
            self.terminal.advance_to(cluster, wake);
            self.errands.resume(cluster);
        }
        self.terminal.advance_to(cluster, end);
        self.printed(cluster)
    }

    fn resume(&mut self, cluster: &mut Cluster) -> Vec<Printed> {
        self.errands.resume(cluster);
        self.terminal.resume(cluster);
        self.printed(cluster)
    }

    fn prompt(&self) -> Option<String> {
        self.terminal.prompt()
    }

    fn editor(&self) -> Option<EditorRequest> {
        self.terminal.editor().map(|file| EditorRequest {
            path: file.path.clone(),
            text: file.text.clone(),
            vim: file.vim,
        })
    }

    fn complete(&self, cluster: &Cluster, line: &str) -> Completions {
        let found = self.terminal.complete(cluster, line);
        let item = |word: String| {
            let insert = if word.ends_with(['=', '/']) { word.clone() } else { format!("{word} ") };
            Completion { label: word, insert, detail: String::new() }
        };
        let from = line.get(..found.from).unwrap_or(line).encode_utf16().count() as u32;
        Completions { from, items: found.candidates.into_iter().map(item).collect() }
    }

    fn manifest(&self, cluster: &Cluster) -> Option<String> {
        Terminal::read_file(cluster, MANIFEST)
    }

    fn write_manifest(&mut self, cluster: &mut Cluster, text: &str) {
        Terminal::write_file(cluster, MANIFEST, text);
    }
}
