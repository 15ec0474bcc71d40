//! An exam's hall in place of a session: a terminal alone, and a log from which it is restored.

use course::exam::{Hall, Sitting};
use course::{Prose, prose};
use serde::{Deserialize, Serialize};
use session::Printed;
use view::{Action, Chunk, Language, Reply, Request, Terminal};

use crate::{Marks, Sheet};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Log {
    version: u32,
    actions: Vec<Action>,
}

/// One task of a finished exam. It is stored, so fields may be added but not changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub sheet: Sheet,
    pub marks: Marks,
}

pub(crate) struct Proctor {
    sitting: Sitting,
    hall: Hall,
    log: Log,
    language: Language,
}

impl Proctor {
    pub fn new(sitting: Sitting) -> Self {
        let (hall, log) = (Hall::new(&sitting, podlab_console::new), Log { version: VERSION, actions: Vec::new() });
        Self { sitting, hall, log, language: Language::default() }
    }

    pub fn handle(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::SetLanguage { language, .. } => {
                self.language = language;
                self.hall.set_language(language);
                None
            }
            Request::Act(action) => {
                let printed = self.act(action);
                Some(self.terminal(printed))
            }
            Request::CompleteCommand(line) => Some(Reply::CommandCompletions(self.hall.complete(&line))),
            Request::Save => serde_json::to_string(&self.log).ok().map(Reply::Workspace),
            Request::Open(saved) => Some(self.open(&saved)),
            _ => Some(self.terminal(Vec::new())),
        }
    }

    pub fn review(&mut self, task: usize) -> Result<Review, Prose> {
        let marks = self.hall.grade(task)?.into();
        let exercise = self.sitting.tasks[task].exercise().map_err(|fault| fault.worded())?;
        Ok(Review { sheet: Sheet::from(&exercise), marks })
    }

    fn open(&mut self, saved: &str) -> Reply {
        let Some(log) = serde_json::from_str(saved).ok().filter(|log: &Log| log.version == VERSION) else {
            let why = prose!("The exam's saved commands cannot be read.", "저장된 시험 명령 기록을 읽을 수 없습니다.");
            return Reply::Failed(why.get(self.language).to_owned());
        };
        *self = Self { language: self.language, ..Self::new(self.sitting.clone()) };
        self.hall.set_language(self.language);
        let mut printed = vec![Printed::Clear];
        printed.extend(log.actions.into_iter().flat_map(|action| self.act(action)));
        self.terminal(printed)
    }

    fn act(&mut self, action: Action) -> Vec<Printed> {
        let printed = match &action {
            Action::Terminal(input) => self.hall.input(input),
            Action::Advance { millis } => self.hall.advance((*millis).into()),
            _ => return Vec::new(),
        };
        match (self.log.actions.last_mut(), action) {
            (Some(Action::Advance { millis }), Action::Advance { millis: more }) => {
                *millis = millis.saturating_add(more)
            }
            (_, action) => self.log.actions.push(action),
        }
        printed
    }

    /// No chunk has a "Why?", which would give the answer away.
    fn terminal(&self, printed: Vec<Printed>) -> Reply {
        let mut terminal = Terminal { prompt: self.hall.prompt(), editor: self.hall.editor(), ..Terminal::default() };
        for printed in printed {
            match printed {
                Printed::Text(stream, text) => terminal.output.push(Chunk { stream, text, why: None }),
                Printed::Clear => (terminal.clear, terminal.output) = (true, Vec::new()),
                Printed::Why(_) | Printed::LoggedOut => {}
            }
        }
        Reply::Terminal(terminal)
    }
}
