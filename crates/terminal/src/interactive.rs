//! The terminal that a person types at.

use cluster::Cluster;
use cluster::machines::{self, CONTROL_PLANE};
use shell::limits::Limit;
use shell::{CLEAR_SCREEN, Cause, Input, Language, Millis, Notice, Output, State, Stream, Wait};

use crate::completion::{self, Completion};
use crate::editor::{Editing, EditorRequest};
use crate::login::{Desk, HOME, Login, furnish_home};

const HISTORY_LINES: usize = 1000;
/// Of what one command prints at once, only this many bytes at the end are kept.
const SCROLLBACK: usize = 1_000_000;

/// Something to show, in order.
#[derive(Clone, Debug)]
pub enum Printed {
    /// The prompt and what was typed at it.
    Echo(String),
    Output(String),
    Error(String),
    /// Of an error in what came just before: a [`shell::Slip`] or a [`kubectl::Slip`].
    Cause(Cause),
    /// Empty the screen.
    Clear,
    /// The login has ended, and a new one takes its place.
    LoggedOut,
}

/// A login on the control-plane machine. It does not own the cluster, and moves its clock only when told to.
#[derive(Clone)]
pub struct Terminal {
    login: Login,
    desk: Desk,
    wait: Wait,
    printed: Vec<Printed>,
}

impl Terminal {
    pub fn new(cluster: &mut Cluster, language: Language) -> Terminal {
        let desk = Desk { language, editing: Some(Editing::Idle), ..Desk::default() };
        let mut terminal = Terminal {
            login: Login::shell(CONTROL_PLANE, None, true),
            desk,
            wait: Wait::default(),
            printed: Vec::new(),
        };
        terminal.resume(cluster);
        terminal
    }

    pub fn set_language(&mut self, language: Language) {
        self.desk.language = language;
    }

    /// Enters a line, or several that were pasted, without the last line break.
    pub fn input(&mut self, cluster: &mut Cluster, text: &str) {
        let text = text.replace("\r\n", "\n");
        if self.wait.prompt.is_some() && !text.trim().is_empty() {
            self.desk.history.push(text.clone());
            self.desk.history.drain(..self.desk.history.len().saturating_sub(HISTORY_LINES));
        }
        self.echo(&text);
        self.login.process.feed(Input { bytes: (text + "\n").into(), closed: false });
        self.resume(cluster);
    }

    /// Ctrl-C.
    pub fn interrupt(&mut self, cluster: &mut Cluster) {
        self.echo("^C");
        self.login.process.interrupt();
        self.resume(cluster);
    }

    /// Ctrl-D. It does nothing unless something is reading.
    pub fn end_input(&mut self, cluster: &mut Cluster) {
        self.login.process.feed(Input { bytes: Vec::new(), closed: self.wait.input });
        self.resume(cluster);
    }

    /// The file that `vim`, `nano` or `kubectl edit` is waiting to have edited.
    pub fn editor(&self) -> Option<&EditorRequest> {
        if let Some(Editing::Open(request)) = &self.desk.editing { Some(request) } else { None }
    }

    /// Answers [`Terminal::editor`] with the text that was saved, if any was.
    pub fn editor_closed(&mut self, cluster: &mut Cluster, saved: Option<String>) {
        if self.editor().is_some() {
            self.desk.editing = Some(Editing::Closed(saved));
            self.resume(cluster);
        }
    }

    /// `None` while a command runs, and empty while one reads what is typed.
    pub fn prompt(&self) -> Option<String> {
        self.wait.input.then(|| self.wait.prompt.clone().unwrap_or_default())
    }

    /// When [`Terminal::resume`] could next have something to do.
    pub fn next_wake(&self, cluster: &Cluster) -> Option<Millis> {
        self.login.next_wake(cluster, &self.wait)
    }

    /// Moves the cluster's clock, and runs the waiting commands at each moment on the way that concerns them.
    pub fn advance_to(&mut self, cluster: &mut Cluster, time: Millis) {
        self.desk.steps = 0;
        while let Some(wake) = self.next_wake(cluster).filter(|wake| *wake <= time) {
            cluster.advance_to(wake);
            self.run(cluster);
        }
        cluster.advance_to(time);
    }

    /// Runs what can run now. Call it after anything else has changed the cluster or its clock.
    pub fn resume(&mut self, cluster: &mut Cluster) {
        furnish_home(cluster);
        self.desk.steps = 0;
        self.run(cluster);
    }

    fn run(&mut self, cluster: &mut Cluster) {
        let mut output = Output::default();
        self.wait = loop {
            match self.login.run(cluster, &mut self.desk, Input::default(), &mut output) {
                State::Waiting(wait) => break wait,
                State::Exited(_) => {
                    output.stdout("logout\n");
                    self.show(std::mem::take(&mut output));
                    self.printed.push(Printed::LoggedOut);
                    self.login = Login::shell(CONTROL_PLANE, None, true);
                }
                State::Busy => {
                    if let Err(limit) = Limit::Steps.check(self.desk.steps) {
                        self.desk.refuse(Notice::Limit(limit), &mut output);
                        self.desk.steps = 0;
                        self.login.process.abort();
                    }
                }
            }
        };
        self.show(output);
    }

    fn echo(&mut self, typed: &str) {
        self.printed.push(Printed::Echo(format!("{}{typed}\n", self.prompt().unwrap_or_default())));
    }

    fn show(&mut self, output: Output) {
        let mut excess = output.chunks.iter().map(|(_, bytes)| bytes.len()).sum::<usize>().saturating_sub(SCROLLBACK);
        for (chunk, (stream, bytes)) in output.chunks.iter().enumerate() {
            let text = String::from_utf8_lossy(bytes.get(excess..).unwrap_or_default());
            excess = excess.saturating_sub(bytes.len());
            for (index, piece) in text.split(CLEAR_SCREEN).enumerate() {
                if index > 0 {
                    self.printed = vec![Printed::Clear];
                }
                let kind = if *stream == Stream::Stdout { Printed::Output } else { Printed::Error };
                self.printed.extend((!piece.is_empty()).then(|| kind(piece.into())));
            }
            self.printed.extend(output.causes_of(chunk).filter(|_| !text.is_empty()).map(Printed::Cause));
        }
    }

    /// What there is to show since the last call.
    pub fn take_printed(&mut self) -> Vec<Printed> {
        std::mem::take(&mut self.printed)
    }

    /// The command lines that were entered, oldest first.
    pub fn history(&self) -> &[String] {
        &self.desk.history
    }

    /// What Tab offers for the end of `line`. It changes nothing.
    pub fn complete(&self, cluster: &Cluster, line: &str) -> Completion {
        completion::complete(&self.login, &mut cluster.clone(), line)
    }

    /// A file in root's home, such as `manifest.yaml`.
    pub fn read_file(cluster: &Cluster, name: &str) -> Option<String> {
        Some(
            String::from_utf8_lossy(machines::disk(cluster, CONTROL_PLANE)?.read(&shell::fs::absolute(HOME, name))?)
                .into(),
        )
    }

    pub fn write_file(cluster: &mut Cluster, name: &str, text: &str) {
        machines::disk_mut(cluster, CONTROL_PLANE).write(&shell::fs::absolute(HOME, name), text.as_bytes());
    }
}
