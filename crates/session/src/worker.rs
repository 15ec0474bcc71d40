//! A session as the page talks to it: a request in, replies out.

use cluster::Preset;
use view::{Action, Language, Panel, Reply, Request, Room, Screen, Sentence, Status, Terminal, Timeline};

use crate::console::NewConsole;
use crate::picture::Illustrator;
use crate::scene::{Folds, Scene};
use crate::session::{MOST_DAYS, MOST_STEPS, Refused, SEED, Session};
use crate::timeline::{self, MOST_BRANCHES};
use crate::words::Words;
use crate::workspace::{MOST_MEGABYTES, Unopened};
use crate::{editor, events, offers, results};

/// How many replaced sessions can be brought back.
const REMEMBERED: usize = 10;

/// If a request changes nothing, the error holds its replies.
pub(crate) type Changed = Result<(), Vec<Reply>>;

pub struct Worker {
    pub(crate) session: Session,
    /// Sessions that an example, a preset or a fresh start replaced, and whether the text went with them.
    replaced: Vec<(Session, bool)>,
    pub(crate) words: Words,
    pub(crate) folds: Folds,
    pub(crate) panel: Option<Panel>,
    room: Room,
    illustrator: Option<Illustrator>,
    descriptions: Option<String>,
    revision: u32,
    /// How many entries of the scrollback the page has. `None` if it must start again.
    pub(crate) terminal_seen: Option<u64>,
}

impl Worker {
    /// Without a console, whatever needs the terminal is answered with [`Reply::NeedsFullWorker`].
    pub fn new(new_console: Option<NewConsole>) -> Self {
        Self::with(Session::new(Preset::default(), SEED, new_console))
    }

    /// See [`Session::on`].
    pub fn on(cluster: cluster::Cluster, new_console: Option<NewConsole>) -> Self {
        Self::with(Session::on(cluster, new_console))
    }

    fn with(session: Session) -> Self {
        Self {
            session,
            replaced: Vec::new(),
            words: Words::english(),
            folds: Folds::default(),
            panel: None,
            room: Room::default(),
            illustrator: None,
            descriptions: None,
            revision: 0,
            terminal_seen: Some(0),
        }
    }

    /// Without this, a request for a picture is answered with [`Reply::NeedsFullWorker`].
    pub fn illustrated(mut self, illustrator: Illustrator) -> Self {
        self.illustrator = Some(illustrator);
        self.speak(Language::English, String::new());
        self
    }

    fn speak(&mut self, language: Language, messages: String) {
        let added = self.illustrator.map(|illustrator| (illustrator.messages)(language));
        if language != self.words.language() {
            // The terminal's "Why?" answers are sent again in the new one.
            self.terminal_seen = None;
        }
        self.words = Words::new(language, added.unwrap_or_default() + &messages);
        self.session.language = language;
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        self.respond(request, &mut Self::change)
    }

    /// Lets `change` serve the request, and tells the page what there is to see after that.
    pub(crate) fn respond(
        &mut self,
        request: Request,
        change: &mut dyn FnMut(&mut Self, Request) -> Changed,
    ) -> Vec<Reply> {
        let before = self.session.source.clone();
        let is_typed = matches!(request, Request::SetText { .. } | Request::Load { .. });
        let is_opened = matches!(request, Request::Open(_));
        let had_terminal = self.session.console.is_some();
        if let Err(replies) = change(self, request) {
            return replies;
        }
        let text = self.session.text();
        let text = (is_opened || !is_typed && before.first() != text).then(|| text.to_owned());
        let terminal = (had_terminal || self.session.console.is_some() || is_opened).then(|| self.terminal());
        terminal
            .map(Reply::Terminal)
            .into_iter()
            .chain([Reply::Screen(Box::new(Screen { text, ..self.screen() }))])
            .collect()
    }

    pub(crate) fn change(&mut self, request: Request) -> Changed {
        let text = self.session.text().to_owned();
        match request {
            Request::SetLanguage { language, messages } => self.speak(language, messages.unwrap_or_default()),
            Request::SetDescriptions(descriptions) => {
                self.descriptions = Some(descriptions);
                return Err(Vec::new());
            }
            Request::SetText { revision, text } => {
                self.revision = revision;
                self.session.set_text(&text);
            }
            Request::Load { revision, text } => {
                (self.revision, self.folds) = (revision, Folds::default());
                self.remember(true);
                self.session.start_fresh(&text);
            }
            Request::SetPreset(name) => {
                let preset = Preset::named(&name).ok_or_else(|| failed(say!(self.words, "failed-preset", name)))?;
                self.remember(false);
                self.session = self.session.blank(preset, self.session.cluster.seed);
                self.session.start_fresh(&text);
            }
            Request::StartFresh => {
                self.remember(false);
                self.session.start_fresh(&text);
            }
            Request::Act(action) => self.session.act(action).map_err(|refused| self.refusal(refused))?,
            Request::ApplyAsUpdate => {
                self.session.act(Action::Apply { text }).map_err(|refused| self.refusal(refused))?
            }
            Request::TryOnRunningPods => self.session.try_on_running_pods().map_err(|refused| self.refusal(refused))?,
            Request::Undo => self.undo(&text),
            Request::Toggle { id, open } => self.folds.set(id, open),
            Request::ShowPanel(Some(panel)) if panel != Panel::Events && self.illustrator.is_none() => {
                return Err(vec![Reply::NeedsFullWorker]);
            }
            Request::ShowPanel(panel) => self.panel = panel,
            Request::SetRoom(room) => self.room = room,
            Request::Choose { id, value } => self.folds.choose(id, value),
            Request::Complete { offset } => {
                return Err(vec![Reply::Completions(editor::complete(&self.scene(), &text, offset))]);
            }
            Request::Hover { offset } => {
                let hover = editor::hover(&self.scene(), &text, offset, self.descriptions.as_deref());
                let wish = (hover.is_some() && self.descriptions.is_none()).then_some(Reply::NeedsDescriptions);
                return Err([Reply::Hover(hover)].into_iter().chain(wish).collect());
            }
            Request::CompleteCommand(line) => {
                // On a copy, since completing is no step of the history.
                let mut copy = self.session.clone();
                let console = copy.take_console().map_err(|refused| self.refusal(refused))?;
                return Err(vec![Reply::CommandCompletions(console.complete(&copy.cluster, &line))]);
            }
            Request::Prepare(_) | Request::Consult(_) | Request::Travel(_) => return Err(vec![Reply::NeedsFullWorker]),
            Request::Save => return Err(vec![Reply::Workspace(self.session.save())]),
            Request::Open(saved) => {
                let opened = self.session.open(&saved).map_err(|cause| self.unopened(cause))?;
                self.remember(true);
                self.session = opened;
            }
        }
        Ok(())
    }

    fn remember(&mut self, with_text: bool) {
        if !self.session.text().is_empty() || self.session.is_live() {
            self.replaced.drain(..self.replaced.len().saturating_sub(REMEMBERED - 1));
            self.replaced.push((self.session.clone(), with_text));
        }
        self.terminal_seen = None;
    }

    fn undo(&mut self, text: &str) {
        self.terminal_seen = None;
        if !self.session.undo()
            && let Some((session, with_text)) = self.replaced.pop()
        {
            self.session = session;
            self.session.language = self.words.language();
            if !with_text {
                self.session.set_text(text);
            }
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene::new(&self.words, &self.session.cluster, &self.session.source, &self.folds)
    }

    fn terminal(&mut self) -> Terminal {
        let Session { scrollback, console, moment, .. } = &self.session;
        let seen = self.terminal_seen.replace(scrollback.written).filter(|seen| scrollback.cleared < Some(*seen));
        Terminal {
            clear: seen.is_none(),
            output: scrollback.since(seen.unwrap_or_default(), &self.scene()),
            prompt: console.as_ref().map_or(Some("$ ".into()), |console| console.prompt()),
            // A file that was open in the past would take the focus from the slider.
            editor: console.as_ref().filter(|_| moment.is_none()).and_then(|console| console.editor()),
        }
    }

    fn screen(&self) -> Screen {
        let (session, scene) = (&self.session, self.scene());
        let live = session.is_live();
        let results::Answer { mut results, diagnostics, notes } =
            results::answer(&scene, &results::fates(&scene, &session.submissions, live), live);
        results.top.splice(..0, offers::blocks(&self.words, session));
        let status = Status {
            clock_millis: session.clock(),
            timeline: Timeline { length: timeline::length(&session.steps), shown: session.moment, marks: Vec::new() },
            live,
            can_undo: !self.replaced.is_empty() || session.steps.iter().any(|step| !step.automatic),
            preset: session.cluster.preset.name().into(),
        };
        let panel = match (self.panel, self.illustrator) {
            (Some(Panel::Events), _) => events::panel(&scene),
            (Some(picture), Some(illustrator)) => (illustrator.draw)(picture, &scene, session, self.room),
            _ => Vec::new(),
        };
        Screen { revision: self.revision, text: None, status, results, diagnostics, notes, panel }
    }

    fn refusal(&self, refused: Refused) -> Vec<Reply> {
        let words = &self.words;
        failed(match refused {
            Refused::NeedsTerminal => return vec![Reply::NeedsFullWorker],
            Refused::Server(status) => say!(words, "failed-server", message = status.message),
            Refused::NotAQuantity(typed) => say!(words, "failed-quantity", typed),
            Refused::NotRunning => say!(words, "failed-not-running"),
            Refused::TooManySteps => say!(words, "failed-steps", limit = MOST_STEPS),
            Refused::TooMuchTime => say!(words, "failed-time", limit = MOST_DAYS),
        })
    }

    fn unopened(&self, cause: Unopened) -> Vec<Reply> {
        let words = &self.words;
        failed(match cause {
            Unopened::NeedsTerminal => return vec![Reply::NeedsFullWorker],
            Unopened::TooLarge => say!(words, "failed-large", limit = MOST_MEGABYTES),
            Unopened::TooManySteps => say!(words, "failed-steps", limit = MOST_STEPS),
            Unopened::TooManyBranches => say!(words, "failed-branches", limit = MOST_BRANCHES),
            Unopened::Newer(version) => say!(words, "failed-newer", version),
            Unopened::Damaged { line, column } => say!(words, "failed-damaged", line, column),
        })
    }
}

pub(crate) fn failed(reason: Sentence) -> Vec<Reply> {
    vec![Reply::Failed(reason.to_string())]
}
