//! What the workbench shows, and the handle through which its parts change it.

use super::Outlook;
use crate::engine::{Build, Engine, Event, Fault};
use crate::glue::{ManifestEditor, fetch_asset, to_js};
use crate::terminal::{History, Scrollback};
use crate::words::Words;
use serde::{Deserialize, Serialize};
use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};
use view::{Action, Command, Panel, Reply, Request, Screen, TerminalInput};
use yew::Callback;

/// Everything that brings a workbench back. It is stored, so fields may be added but not changed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub text: String,
    /// The engine's own record of the session. Its text may be older than `text`.
    pub workspace: Option<String>,
    pub history: History,
}

#[derive(Clone, PartialEq)]
pub enum Trouble {
    Fault(Fault),
    /// In words for the reader. It is shown until they do something else.
    Refused(String),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clock {
    /// Still, until the terminal is used.
    #[default]
    Waiting,
    Running,
    Paused,
}

#[derive(Default)]
pub struct State {
    pub work: Work,
    /// `None` before the first answer.
    pub screen: Option<Rc<Screen>>,
    pub scrollback: Rc<Scrollback>,
    pub trouble: Option<Trouble>,
    pub clock: Clock,
    /// `None` is the terminal.
    pub panel: Option<Panel>,
    pub outlook: Outlook,
    /// The text got no answer, so the screen is of an older one.
    pub stale: bool,
    /// A request waits for the full worker.
    pub loading: bool,
    /// Counts the changes to the text.
    revision: u32,
    editor: Option<ManifestEditor>,
    asked_for_descriptions: bool,
}

impl State {
    /// The screen, if it answers the text as it is now.
    pub fn current_screen(&self) -> Option<Rc<Screen>> {
        self.screen.clone().filter(|screen| screen.revision == self.revision)
    }
}

/// How the workbench's owner hears from it.
pub struct Hooks {
    pub redraw: Callback<()>,
    /// [`Work`] changed.
    pub changed: Callback<()>,
    /// A workspace could not be replayed.
    pub abandoned: Callback<String>,
}

struct Shared {
    engine: Rc<Engine>,
    state: RefCell<State>,
    hooks: Hooks,
}

/// One session with its own worker. Clones are handles to the same one.
#[derive(Clone)]
pub struct Workbench(Rc<Shared>);

impl PartialEq for Workbench {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Workbench {
    pub fn start(build: Build, work: Work, words: &Words, hooks: Hooks) -> Self {
        let Work { text, workspace, .. } = work.clone();
        let build = if workspace.is_some() { Build::Full } else { build };
        let bench = Self(Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let listener = move |event| shared.upgrade().map_or((), |shared| Self(shared).receive(event));
            // The first revision is not the engine's 0, so the text of an opened workspace never replaces ours.
            let state = State { work, revision: 1, ..State::default() };
            Shared { engine: Engine::start(build, listener.into()), state: state.into(), hooks }
        }));
        let opening =
            [Some(words.request()), workspace.map(Request::Open), Some(Request::SetText { revision: 1, text })];
        opening.into_iter().flatten().for_each(|request| bench.0.engine.send(request));
        bench
    }

    /// Takes up other work, on a session that has no history yet.
    pub fn resume(&self, work: Work) {
        let Work { text, workspace, .. } = work.clone();
        self.with_editor(|editor| editor.set_text(&text));
        self.update(|state| {
            (state.work, state.screen, state.trouble, state.revision) = (work, None, None, state.revision + 1);
            let cleared =
                view::Terminal { clear: true, prompt: Scrollback::default().prompt, ..view::Terminal::default() };
            Rc::make_mut(&mut state.scrollback).apply(cleared);
        });
        let revision = self.state().revision;
        let opening = [workspace.map(Request::Open), Some(Request::SetText { revision, text })];
        opening.into_iter().flatten().for_each(|request| self.0.engine.send(request));
    }

    pub fn stop_clock(&self) {
        self.update(|state| state.clock = Clock::Waiting);
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    /// Changes what is shown.
    pub fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.0.state.borrow_mut());
        self.0.hooks.redraw.emit(());
    }

    /// An event handler that gets this workbench.
    pub fn callback<E: 'static>(&self, handle: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let bench = self.clone();
        Callback::from(move |event| handle(&bench, event))
    }

    pub fn send(&self, request: Request) {
        self.0.state.borrow_mut().outlook.note(&request);
        let clock = self.state().clock;
        match (&request, clock) {
            (Request::Act(Action::Terminal(_) | Action::Run { .. }), Clock::Waiting) => {
                self.update(|state| state.clock = Clock::Running)
            }
            (Request::Travel(_), Clock::Running)
            | (Request::Load { .. } | Request::SetPreset(_) | Request::StartFresh | Request::Undo, _) => {
                self.update(|state| state.clock = Clock::Waiting);
            }
            (Request::ShowPanel(panel), _) => self.update(|state| {
                if std::mem::replace(&mut state.panel, *panel) != *panel
                    && let Some(screen) = &mut state.screen
                {
                    Rc::make_mut(screen).panel.clear();
                }
            }),
            _ => {}
        }
        let is_tick = matches!(request, Request::Act(Action::Advance { .. }));
        if !is_tick && matches!(self.state().trouble, Some(Trouble::Refused(_))) {
            self.update(|state| state.trouble = None);
        }
        self.0.engine.send(request);
    }

    pub async fn ask(self, request: Request) -> Vec<Reply> {
        let mut replies = self.0.engine.clone().ask(request.clone()).await;
        if replies.iter().any(|reply| matches!(reply, Reply::NeedsDescriptions))
            && !std::mem::replace(&mut self.0.state.borrow_mut().asked_for_descriptions, true)
            && let Some(descriptions) = fetch_asset("descriptions.json").await
        {
            self.send(Request::SetDescriptions(descriptions));
            replies = self.0.engine.clone().ask(request).await;
        }
        replies
    }

    pub fn run(&self, command: &Command) {
        match command {
            Command::Send(request) => self.send(request.clone()),
            Command::Load(text) => self.load(text),
            // Edits that were worked out for an older text would land in the wrong place.
            Command::Edit(edits) if self.state().current_screen().is_some() => {
                self.with_editor(|editor| editor.edit(to_js(edits)));
            }
            Command::All(commands) if self.state().current_screen().is_some() => {
                commands.iter().for_each(|command| self.run(command));
            }
            Command::Edit(_) | Command::All(_) => {}
        }
    }

    /// Puts an example or a file on a new cluster.
    pub fn load(&self, text: &str) {
        // The editor has one kind of line break, and spans must count as it does.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.with_editor(|editor| editor.set_text(&text));
        let revision = self.revise(&text);
        self.send(Request::Load { revision, text });
        if let Ok(Some(results)) = gloo::utils::document().query_selector(".results") {
            results.set_scroll_top(0);
        }
    }

    pub fn typed(&self, text: String) {
        let revision = self.revise(&text);
        self.send(Request::SetText { revision, text });
    }

    pub fn enter_command(&self, line: String) {
        self.0.state.borrow_mut().work.history.push(&line);
        self.send(Request::Act(Action::Terminal(TerminalInput::Line(line))));
    }

    pub fn report(&self, trouble: Trouble) {
        self.update(|state| {
            state.trouble = Some(trouble);
            state.stale = state.current_screen().is_none();
        });
    }

    pub fn fetch_full_worker(&self) {
        self.0.engine.warm_up();
    }

    pub fn attach_editor(&self, editor: Option<ManifestEditor>) {
        self.0.state.borrow_mut().editor = editor;
        self.annotate();
    }

    /// The editor may call back, so the state is not borrowed meanwhile.
    pub fn with_editor(&self, work: impl FnOnce(&ManifestEditor)) {
        let editor = self.state().editor.clone();
        if let Some(editor) = editor {
            work(&editor);
        }
    }

    fn revise(&self, text: &str) -> u32 {
        let mut state = self.0.state.borrow_mut();
        text.clone_into(&mut state.work.text);
        state.revision += 1;
        let revision = state.revision;
        drop(state);
        self.0.hooks.changed.emit(());
        revision
    }

    fn receive(&self, event: Event) {
        match event {
            Event::Reply(Reply::Screen(screen)) => self.show(screen),
            Event::Reply(Reply::Terminal(change)) => {
                self.update(|state| Rc::make_mut(&mut state.scrollback).apply(change));
            }
            Event::Reply(Reply::Workspace(workspace)) => {
                self.0.state.borrow_mut().work.workspace = Some(workspace);
                self.0.hooks.changed.emit(());
            }
            Event::Reply(Reply::Failed(reason)) => self.report(Trouble::Refused(reason)),
            Event::Reply(_) => {}
            Event::Loading(loading) => self.update(|state| state.loading = loading),
            Event::Fault(fault) => {
                self.update(|state| state.clock = Clock::Paused);
                self.report(Trouble::Fault(fault));
            }
            Event::Abandoned(workspace) => {
                self.0.state.borrow_mut().work.workspace = None;
                self.0.hooks.abandoned.emit(workspace);
            }
        }
    }

    fn show(&self, mut screen: Box<Screen>) {
        // Before the first text, there is nothing to answer.
        if screen.revision == 0 {
            return;
        }
        // If the learner has typed since, their text wins, and is on its way to the engine.
        if let Some(text) = screen.text.take().filter(|_| screen.revision == self.state().revision) {
            self.with_editor(|editor| editor.set_text(&text));
            self.0.state.borrow_mut().work.text = text;
        }
        let previous = self.state().current_screen();
        let same = previous.is_some_and(|old| old.diagnostics == screen.diagnostics && old.notes == screen.notes);
        self.update(|state| {
            state.stale &= screen.revision != state.revision;
            state.screen = Some(screen.into());
        });
        if !same {
            self.annotate();
        }
    }

    fn annotate(&self) {
        let screen = self.state().current_screen();
        if let Some(screen) = screen {
            self.with_editor(|editor| editor.annotate(to_js(&screen.diagnostics), to_js(&screen.notes)));
        }
    }
}
