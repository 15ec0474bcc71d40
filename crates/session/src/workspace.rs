//! A session as JSON that later releases must still open.

use cluster::Preset;
use serde::{Deserialize, Serialize};
use view::Action;

use crate::session::{MOST_STEPS, Session, Step};
use crate::timeline::{Branch, Branches, MOST_BRANCHES};

const VERSION: u32 = 1;
pub(crate) const MOST_MEGABYTES: usize = 20;

#[derive(Serialize, Deserialize)]
struct Workspace {
    version: u32,
    /// The release that wrote it.
    engine: String,
    seed: u64,
    preset: String,
    /// The editor's text.
    text: String,
    /// The text that the history starts from, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
    /// Of that text's outcome.
    digest: Option<String>,
    steps: Vec<Step>,
    /// The number of the branch that `steps` are, if there are others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    branch: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    branches: Vec<Branch>,
    /// The moment of the timeline that is shown, unless that is its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moment: Option<u32>,
}

pub(crate) enum Unopened {
    NeedsTerminal,
    TooLarge,
    TooManySteps,
    TooManyBranches,
    Newer(u32),
    Damaged { line: usize, column: usize },
}

impl Session {
    pub fn save(&self) -> String {
        // What stands in for broken text is not kept, and so neither is its outcome.
        let is_whole = !self.has_stand_ins();
        let origin = self.origin.0.first();
        let workspace = Workspace {
            version: VERSION,
            engine: env!("CARGO_PKG_VERSION").into(),
            seed: self.cluster.seed,
            preset: self.cluster.preset.name().into(),
            text: self.text().into(),
            origin: (origin != self.text()).then(|| origin.into()),
            digest: Some(self.origin.1.clone()).filter(|digest| is_whole && !digest.is_empty()),
            steps: if is_whole { self.steps.clone() } else { Vec::new() },
            branch: (!self.branches.others.is_empty()).then_some(self.branches.number),
            branches: self.branches.others.iter().map(|branch| branch.stored(&self.steps)).collect(),
            moment: self.moment,
        };
        serde_json::to_string(&workspace).unwrap_or_default()
    }

    pub(crate) fn open(&self, saved: &str) -> Result<Self, Unopened> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if saved.len() > MOST_MEGABYTES * 1_000_000 {
            return Err(Unopened::TooLarge);
        }
        let damaged = |error: serde_json::Error| Unopened::Damaged { line: error.line(), column: error.column() };
        let Versioned { version } = serde_json::from_str(saved).map_err(damaged)?;
        if version > VERSION {
            return Err(Unopened::Newer(version));
        }
        let workspace: Workspace = serde_json::from_str(saved).map_err(damaged)?;
        if workspace.branches.len() >= MOST_BRANCHES {
            return Err(Unopened::TooManyBranches);
        }
        let others: Vec<_> = workspace.branches.into_iter().map(|branch| branch.whole(&workspace.steps)).collect();
        if workspace.steps.len() > MOST_STEPS || others.iter().any(|branch| branch.steps.len() > MOST_STEPS) {
            return Err(Unopened::TooManySteps);
        }
        let needs_terminal =
            |step: &Step| matches!(step.action, Action::Terminal(_) | Action::Run { .. } | Action::Write { .. });
        let has_travelled = workspace.moment.is_some() || !others.is_empty();
        if self.new_console.is_none() && (has_travelled || workspace.steps.iter().any(needs_terminal)) {
            return Err(Unopened::NeedsTerminal);
        }
        let mut session = self.blank(Preset::named(&workspace.preset).unwrap_or_default(), workspace.seed);
        let branches = Branches { number: workspace.branch.unwrap_or(1), others };
        session.replay(
            workspace.origin.as_ref().unwrap_or(&workspace.text),
            workspace.steps,
            branches,
            &workspace.text,
        );
        session.moment = workspace.moment;
        if workspace.digest.is_some_and(|digest| digest != session.origin.1) {
            session.diverged = Some(0);
        }
        Ok(session)
    }
}
