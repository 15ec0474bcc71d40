//! A session as JSON that later releases must still open.

use cluster::Preset;
use serde::{Deserialize, Serialize};
use view::Action;

use crate::session::{MOST_STEPS, Session, Step};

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
}

pub(crate) enum Unopened {
    NeedsTerminal,
    TooLarge,
    TooManySteps,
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
        if workspace.steps.len() > MOST_STEPS {
            return Err(Unopened::TooManySteps);
        }
        if self.new_console.is_none()
            && workspace
                .steps
                .iter()
                .any(|step| matches!(step.action, Action::Terminal(_) | Action::Run { .. } | Action::Write { .. }))
        {
            return Err(Unopened::NeedsTerminal);
        }
        let mut session = self.blank(Preset::named(&workspace.preset).unwrap_or_default(), workspace.seed);
        session.replay(workspace.origin.as_ref().unwrap_or(&workspace.text), workspace.steps, &workspace.text);
        if workspace.digest.is_some_and(|digest| digest != session.origin.1) {
            session.diverged = Some(0);
        }
        Ok(session)
    }
}
