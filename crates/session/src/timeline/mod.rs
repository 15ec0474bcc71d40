//! Time travel: every view at an earlier moment, and branches of the history.
//!
//! A *world* is a [`Session`] without its text and history. To show a moment, the world of that moment is swapped into
//! the worker's session, so no view needs to know. Only the full worker makes a [`TimeMachine`], and so the lean one
//! links none of this.

mod branches;
mod compare;
mod list;
mod survey;
mod track;

use std::mem::swap;

use view::{Action, Block, Button, Command, Language, Panel, Reply, Request, Screen, Sentence, Tone, Travel};

pub(crate) use branches::{Branch, Branches, MOST_BRANCHES};
pub(crate) use track::length;

use crate::session::{Session, TICK};
use crate::words::Words;
use crate::worker::{Changed, Worker, failed};
use survey::Survey;

/// A [`Worker`] that also answers [`Request::Travel`] and draws [`Panel::Timeline`].
pub struct TimeMachine {
    worker: Worker,
    pilot: Pilot,
}

struct Pilot {
    words: Words,
    /// The world of the present, while the session shows another.
    present: Option<Session>,
    /// Made when somebody first looks back.
    survey: Option<Survey>,
}

impl TimeMachine {
    pub fn new(worker: Worker) -> Self {
        Self { worker, pilot: Pilot { words: words(Language::English), present: None, survey: None } }
    }

    /// At the moment that is shown.
    pub fn session(&self) -> &Session {
        &self.worker.session
    }

    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        let Self { worker, pilot } = self;
        let mut replies = worker.respond(request, &mut |worker, request| pilot.change(worker, request));
        if let Some(Reply::Screen(screen)) = replies.last_mut() {
            pilot.complete(worker, screen);
        }
        replies
    }
}

impl Pilot {
    fn change(&mut self, worker: &mut Worker, request: Request) -> Changed {
        let shown = worker.session.moment;
        match request {
            Request::Travel(travel) => self.travel(worker, travel)?,
            Request::Act(Action::Advance { millis }) if shown.is_some() => self.play(worker, millis)?,
            Request::Act(_) | Request::ApplyAsUpdate if shown.is_some() => {
                self.on_new_branch(worker, &mut |worker| worker.change(request.clone()))?
            }
            Request::Undo if shown.is_some() => self.go(worker, u32::MAX),
            Request::Undo if self.undo_branch(worker) => {}
            Request::ShowPanel(Some(Panel::Timeline)) => worker.panel = Some(Panel::Timeline),
            Request::SetLanguage { language, .. } => {
                self.words = words(language);
                worker.change(request)?;
            }
            // What these put aside for Undo is the present.
            Request::Load { .. }
            | Request::SetPreset(_)
            | Request::StartFresh
            | Request::TryOnRunningPods
            | Request::Open(_) => {
                self.go(worker, u32::MAX);
                let changed = worker.change(request);
                let saved = worker.session.moment.take();
                self.go(worker, if changed.is_ok() { saved } else { shown }.unwrap_or(u32::MAX));
                changed?;
            }
            _ => worker.change(request)?,
        }
        // Typing on a cluster that is not live makes a new one, which has no past.
        self.present.take_if(|_| worker.session.moment.is_none());
        Ok(())
    }

    fn travel(&mut self, worker: &mut Worker, travel: Travel) -> Changed {
        let session = &worker.session;
        // What has been typed into an open file is known only to the page.
        if session.moment.is_none() && session.console.as_ref().is_some_and(|console| console.editor().is_some()) {
            return Err(failed(say!(self.words, "time-close-editor")));
        }
        let from = session.moment.unwrap_or_else(|| length(&session.steps));
        let to = match travel {
            Travel::To(moment) => moment,
            Travel::Back => self.survey(session).moments().rfind(|moment| *moment < from).unwrap_or(0),
            Travel::Forward => self.survey(session).moments().find(|moment| *moment > from).unwrap_or(u32::MAX),
            Travel::Branch if session.moment.is_none() => from,
            Travel::Branch => return self.on_new_branch(worker, &mut |_| Ok(())),
            Travel::Switch(number) => {
                self.switch(worker, number);
                u32::MAX
            }
            Travel::Delete(number) => {
                worker.session.branches.others.retain(|branch| branch.number != number);
                from
            }
        };
        self.go(worker, to);
        Ok(())
    }

    /// In the past, the clock runs along the history, and only what is left over is added to it.
    fn play(&mut self, worker: &mut Worker, millis: u32) -> Changed {
        let (steps, from) = (&worker.session.steps, worker.session.moment.unwrap_or_default());
        // A tick is one moment, so that actions of the same second are seen one by one.
        let (to, left) = if millis <= TICK { (from + 1, 0) } else { track::later(steps, from, millis) };
        self.go(worker, to);
        if left > 0 {
            worker.change(Request::Act(Action::Advance { millis: left })).inspect_err(|_| self.go(worker, from))?;
        }
        Ok(())
    }

    fn go(&mut self, worker: &mut Worker, moment: u32) {
        let moment = Some(moment).filter(|moment| *moment < length(&worker.session.steps));
        match moment {
            _ if moment == worker.session.moment => {}
            Some(moment) => {
                let world = self.survey(&worker.session).world_at(moment);
                let left = show(worker, world);
                self.present.get_or_insert(left);
            }
            None => drop(self.present.take().map(|present| show(worker, present))),
        }
        worker.session.moment = moment;
    }

    /// Of the session's whole history.
    fn survey(&mut self, session: &Session) -> &mut Survey {
        self.survey.take_if(|survey| !survey.starts_like(session));
        let survey = self.survey.get_or_insert_with(|| Survey::new(session));
        survey.follow(&session.steps);
        survey
    }

    /// Adds what the worker knows nothing of.
    fn complete(&mut self, worker: &mut Worker, screen: &mut Screen) {
        if worker.panel == Some(Panel::Timeline) {
            screen.panel = self.comparison(worker);
            self.survey(&worker.session);
            screen.panel.extend(self.survey.iter().flat_map(|survey| list::blocks(&self.words, worker, survey)));
        }
        let session = &worker.session;
        let survey = self.survey.as_ref().filter(|survey| survey.starts_like(session));
        screen.status.timeline.marks = list::marks(&session.steps, survey);
        screen.status.can_undo |= session.moment.is_some() || !session.branches.others.is_empty();
        screen.results.top.splice(..0, self.whereabouts(session));
    }

    fn whereabouts(&self, session: &Session) -> Option<Block> {
        let words = &self.words;
        let (tone, text, buttons) = if let Some(present) = &self.present {
            let text =
                say!(words, "time-past", shown = list::clock(session.clock()), now = list::clock(present.clock()));
            let buttons = [("time-return", Travel::PRESENT), ("time-continue", Travel::Branch)];
            (Tone::Info, text, buttons.map(|(label, to)| button(say!(words, label), Request::Travel(to))))
        } else {
            let (number, other) = (session.branches.number, session.branches.others.last()?.number);
            let buttons = [
                button(say!(words, "time-compare"), Request::ShowPanel(Some(Panel::Timeline))),
                button(say!(words, "time-switch", number = other), Request::Travel(Travel::Switch(other))),
            ];
            (Tone::Plain, say!(words, "time-on-branch", number, count = session.branches.others.len()), buttons)
        };
        Some(Block::Callout { tone, text, span: None, buttons: buttons.into() })
    }
}

/// Puts a world under the session's text and history, and returns the one that was there.
fn show(worker: &mut Worker, mut world: Session) -> Session {
    let session = &mut worker.session;
    swap(session, &mut world);
    swap(&mut session.source, &mut world.source);
    swap(&mut session.baseline, &mut world.baseline);
    swap(&mut session.origin, &mut world.origin);
    swap(&mut session.steps, &mut world.steps);
    swap(&mut session.branches, &mut world.branches);
    swap(&mut session.moment, &mut world.moment);
    swap(&mut session.language, &mut world.language);
    // The page keeps its terminal unless that would read differently.
    let is_same =
        worker.terminal_seen == Some(world.scrollback.written) && session.scrollback.reads_as(&world.scrollback);
    worker.terminal_seen = is_same.then_some(session.scrollback.written);
    world
}

fn button(label: Sentence, request: Request) -> Button {
    Button { label: label.to_string(), command: Command::Send(request) }
}

fn words(language: Language) -> Words {
    let messages = match language {
        Language::English => include_str!("../../locales/timeline/en.ftl"),
        Language::Korean => include_str!("../../locales/timeline/ko.ftl"),
    };
    Words::new(language, messages.into())
}
