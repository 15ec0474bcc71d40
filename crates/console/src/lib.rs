//! Plugs the terminal into a session. It is a crate of its own so that the first worker links no kubectl.

use cluster::Cluster;
use session::{Console, Printed};
use terminal::Terminal;
use view::{Completion, Completions, EditorRequest, Language, Stream, TerminalInput};

const MANIFEST: &str = "manifest.yaml";

#[derive(Clone)]
struct Adapter(Terminal);

/// For [`session::Worker::new`].
pub fn new(cluster: &mut Cluster) -> Box<dyn Console> {
    Box::new(Adapter(Terminal::new(cluster, terminal::Language::English)))
}

impl Adapter {
    fn printed(&mut self) -> Vec<Printed> {
        let convert = |printed| match printed {
            terminal::Printed::Echo(text) => Printed::Text(Stream::Echo, text),
            terminal::Printed::Output(text) => Printed::Text(Stream::Output, text),
            terminal::Printed::Error(text) => Printed::Text(Stream::Error, text),
            terminal::Printed::Clear => Printed::Clear,
        };
        self.0.take_printed().into_iter().map(convert).collect()
    }
}

impl Console for Adapter {
    fn duplicate(&self) -> Box<dyn Console> {
        Box::new(self.clone())
    }

    fn set_language(&mut self, language: Language) {
        self.0.set_language(match language {
            Language::English => terminal::Language::English,
            Language::Korean => terminal::Language::Korean,
        });
    }

    fn input(&mut self, cluster: &mut Cluster, input: &TerminalInput) -> Vec<Printed> {
        match input {
            TerminalInput::Line(line) => self.0.input(cluster, line),
            TerminalInput::Interrupt => self.0.interrupt(cluster),
            TerminalInput::EndOfInput => self.0.end_input(cluster),
            TerminalInput::EditorClosed(saved) => self.0.editor_closed(cluster, saved.clone()),
        }
        self.printed()
    }

    fn advance(&mut self, cluster: &mut Cluster, millis: i64) -> Vec<Printed> {
        self.0.advance_to(cluster, cluster.now() + millis);
        self.printed()
    }

    fn resume(&mut self, cluster: &mut Cluster) -> Vec<Printed> {
        self.0.resume(cluster);
        self.printed()
    }

    fn prompt(&self) -> Option<String> {
        self.0.prompt()
    }

    fn editor(&self) -> Option<EditorRequest> {
        self.0.editor().map(|file| EditorRequest { path: file.path.clone(), text: file.text.clone(), vim: file.vim })
    }

    fn complete(&self, cluster: &Cluster, line: &str) -> Completions {
        let found = self.0.complete(cluster, line);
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
