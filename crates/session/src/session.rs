//! A seed, a preset, a text and a list of actions, and the cluster that they lead to.

use std::rc::Rc;

use api::{Kind, Status};
use cluster::{Cluster, Preset};
use serde::{Deserialize, Serialize};
use view::{Action, Language};

use crate::apply::{Draft, HeadStart, Submission};
use crate::cards;
use crate::console::{Console, NewConsole, Scrollback};
use crate::source::Source;
use crate::timeline::Branches;

pub(crate) const SEED: u64 = 1;
pub(crate) const MOST_STEPS: usize = 10_000;
pub(crate) const MOST_DAYS: i64 = 30;
/// An advance of at most this much is the clock running, not the learner moving it.
pub(crate) const TICK: u32 = 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub action: Action,
    /// Of the outcome, to notice when a later engine answers differently.
    pub digest: String,
    /// Not the learner's own doing: merged ticks of the clock, or the file following the editor. Undo passes over it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
}

/// Why an action changed nothing.
#[derive(Debug)]
pub enum Refused {
    NeedsTerminal,
    Server(Status),
    NotAQuantity(String),
    NotRunning,
    TooManySteps,
    TooMuchTime,
}

/// Until the learner acts, the cluster is the text on a new cluster. After that it is live, and the text is only text.
#[derive(Clone)]
pub struct Session {
    /// The cluster was handed in, and cannot be made again from its seed and preset.
    is_set_up: bool,
    /// The cluster before any manifest.
    pub(crate) empty: Rc<Cluster>,
    head_start: HeadStart,
    /// The editor's text.
    pub(crate) source: Rc<Source>,
    /// The text that the cluster was built from, and the digest of that.
    pub(crate) origin: (Rc<Source>, String),
    pub(crate) steps: Vec<Step>,
    /// The other histories, which parted from these steps.
    pub(crate) branches: Branches,
    /// The earlier moment of the timeline that the cluster and the terminal are at, if they are not at its end.
    pub(crate) moment: Option<u32>,
    pub(crate) cluster: Cluster,
    /// The clock when start-up had settled.
    pub(crate) began: i64,
    /// The documents that were last applied.
    pub(crate) submissions: Rc<[Submission]>,
    /// The text before the edits to ConfigMaps, Secrets and policies that set the current one apart from it.
    pub(crate) baseline: Rc<Source>,
    pub(crate) new_console: Option<NewConsole>,
    pub(crate) console: Option<Box<dyn Console>>,
    pub(crate) scrollback: Scrollback,
    pub(crate) language: Language,
    /// The first step, from 1, that a saved workspace remembers differently. 0 is the text itself.
    pub(crate) diverged: Option<usize>,
}

impl Session {
    pub fn new(preset: Preset, seed: u64, new_console: Option<NewConsole>) -> Self {
        Self { is_set_up: false, ..Self::on(Cluster::new(preset, seed), new_console) }
    }

    /// A session whose new cluster is this one, such as an exercise's. Undo, a fresh start and an opened workspace
    /// all go back to it.
    pub fn on(cluster: Cluster, new_console: Option<NewConsole>) -> Self {
        let source = Rc::<Source>::default();
        Self {
            is_set_up: true,
            empty: Rc::new(cluster.clone()),
            head_start: HeadStart::default(),
            origin: (source.clone(), String::new()),
            baseline: source.clone(),
            source,
            steps: Vec::new(),
            branches: Branches::default(),
            moment: None,
            began: cluster.now(),
            cluster,
            submissions: Rc::new([]),
            new_console,
            console: None,
            scrollback: Scrollback::default(),
            language: Language::default(),
            diverged: None,
        }
    }

    /// A session like this one, with no text or history, on that preset unless this one's cluster was handed in.
    pub(crate) fn blank(&self, preset: Preset, seed: u64) -> Self {
        let blank = if self.is_set_up {
            Self::on(Cluster::clone(&self.empty), self.new_console)
        } else {
            Self::new(preset, seed, self.new_console)
        };
        Self { language: self.language, ..blank }
    }

    pub fn cluster(&self) -> &Cluster {
        &self.cluster
    }

    /// The cluster's clock when start-up had settled, which the page shows as 0:00.
    pub fn began(&self) -> i64 {
        self.began
    }

    /// The milliseconds since then.
    pub(crate) fn clock(&self) -> u64 {
        self.cluster.now().abs_diff(self.began)
    }

    /// Whether it is on a cluster that was handed in, such as an exercise's.
    pub fn is_set_up(&self) -> bool {
        self.is_set_up
    }

    pub fn text(&self) -> &str {
        self.source.first()
    }

    /// Whether the learner has done more than type and watch the clock.
    pub fn is_live(&self) -> bool {
        !self.branches.others.is_empty() || self.steps.iter().any(|step| !matches!(step.action, Action::Advance { .. }))
    }

    /// A keystroke. It never rewrites history.
    pub fn set_text(&mut self, text: &str) {
        if text == self.text() {
            return;
        }
        self.source = read(text);
        if self.is_live() {
            return;
        }
        let previous = self.drafts();
        let drafts = self.source.drafts(&previous);
        if drafts == previous && self.steps.is_empty() {
            self.origin.0 = self.source.clone();
        } else {
            self.build(&drafts);
        }
        if !self.source.is_broken() && !self.has_edit_to_try() {
            self.baseline = self.source.clone();
        }
    }

    /// The text on a new cluster, with no history.
    pub fn start_fresh(&mut self, text: &str) {
        self.source = read(text);
        self.baseline = self.source.clone();
        self.build(&self.source.drafts(&[]));
    }

    fn build(&mut self, drafts: &[Draft]) {
        let (cluster, submissions) = self.head_start.fresh(&self.empty, &self.submissions, drafts);
        (self.cluster, self.submissions) = (cluster, submissions.into());
        (self.steps, self.console, self.scrollback, self.diverged) = Default::default();
        (self.branches, self.moment) = Default::default();
        self.began = self.cluster.now();
        self.origin = (self.source.clone(), self.digest());
    }

    /// As it was before the first step.
    pub(crate) fn rewound(&self) -> Self {
        let mut start = Self { source: self.origin.0.clone(), branches: Branches::default(), ..self.clone() };
        if !self.steps.is_empty() {
            start.build(&if self.has_stand_ins() { self.drafts() } else { self.origin.0.drafts(&[]) });
        }
        start
    }

    fn drafts(&self) -> Vec<Draft> {
        self.submissions.iter().map(|submission| submission.draft.clone()).collect()
    }

    pub(crate) fn has_stand_ins(&self) -> bool {
        self.submissions.iter().any(|submission| submission.draft.stands_in.is_some())
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refused> {
        let is_tick = matches!(action, Action::Advance { millis } if millis <= TICK);
        if matches!(action, Action::Terminal(_) | Action::Run { .. }) {
            self.new_console.ok_or(Refused::NeedsTerminal)?;
        }
        if self.origin.1.is_empty() || self.has_stand_ins() && !matches!(action, Action::Advance { .. }) {
            // History starts as its replay will: built, and from what the text says, not from what it last said.
            self.build(&self.source.drafts(&[]));
        }
        if matches!(action, Action::Terminal(_))
            && self.file().as_deref().unwrap_or(self.origin.0.first()) != self.text()
        {
            self.step(Action::Write { text: self.text().to_owned() }, true)?;
        }
        self.step(action, is_tick)
    }

    pub(crate) fn step(&mut self, action: Action, automatic: bool) -> Result<(), Refused> {
        if self.steps.len() >= MOST_STEPS {
            return Err(Refused::TooManySteps);
        }
        self.perform(&action)?;
        let digest = self.digest();
        match (self.steps.last_mut(), action) {
            (
                Some(Step { action: Action::Advance { millis: sum }, digest: last, automatic: true }),
                Action::Advance { millis },
            ) if automatic => {
                (*sum, *last) = (sum.saturating_add(millis), digest);
            }
            (_, action) => self.steps.push(Step { action, digest, automatic }),
        }
        Ok(())
    }

    /// Takes back the last thing that the learner did, by replaying the rest.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.steps.iter().rposition(|step| !step.automatic) else { return false };
        let (text, mut steps) = (self.text().to_owned(), std::mem::take(&mut self.steps));
        steps.truncate(last);
        while steps.last().is_some_and(|step| matches!(step.action, Action::Write { .. })) {
            steps.pop();
        }
        let (origin, branches) = (self.origin.0.clone(), std::mem::take(&mut self.branches));
        self.replay(origin.first(), steps, branches, &text);
        true
    }

    pub(crate) fn replay(&mut self, origin: &str, steps: Vec<Step>, branches: Branches, text: &str) {
        self.start_fresh(origin);
        self.repeat(steps);
        self.branches = branches;
        self.set_text(text);
    }

    /// Steps that can no longer be taken, or that end differently, are noted in `diverged`.
    pub(crate) fn repeat(&mut self, steps: Vec<Step>) {
        for (number, step) in (self.steps.len() + 1..).zip(steps) {
            let is_same = self.step(step.action, step.automatic).is_ok()
                && self.steps.last().is_some_and(|last| last.digest == step.digest);
            self.diverged = self.diverged.or((!is_same).then_some(number));
        }
    }

    /// What a learner would notice: refusals, how each pod is, and the terminal's output.
    pub(crate) fn digest(&self) -> String {
        let mut digest = self.scrollback.digest;
        for submission in self.submissions.iter() {
            let is_accepted = submission.outcome.as_ref().is_ok_and(|answer| answer.refusal.is_none());
            digest = cluster::hash(digest, &[if is_accepted { "accepted" } else { "refused" }]);
        }
        for (key, pod) in self.cluster.store.entries(Kind::POD, "") {
            // A sum, so that generated names and their order do not count.
            digest = digest.wrapping_add(cluster::hash(
                0,
                &[&key.namespace, cards::status_word(pod), pod["status"]["qosClass"].str()],
            ));
        }
        format!("{:08x}", digest as u32)
    }
}

pub(crate) fn read(text: &str) -> Rc<Source> {
    Rc::new(Source::read(vec![text.into()]))
}
