//! What the learner is looking at, which is no part of the session. Links carry it, so fields may be added but not
//! changed.

use super::Workbench;
use serde::{Deserialize, Serialize};
use view::{Panel, Request};

/// Of folds and of choices, the newest are kept. Each is one request to bring back.
const KEPT: usize = 100;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outlook {
    panel: Option<Panel>,
    folds: Vec<(String, bool)>,
    choices: Vec<(String, String)>,
}

impl Outlook {
    pub fn note(&mut self, request: &Request) {
        match request {
            Request::ShowPanel(panel) => self.panel = *panel,
            Request::Toggle { id, open } => set(&mut self.folds, id, *open),
            Request::Choose { id, value } => set(&mut self.choices, id, value.clone()),
            Request::Load { .. } => *self = Self { panel: self.panel, ..Self::default() },
            _ => {}
        }
    }

    pub fn restore(self, bench: &Workbench) {
        let folds = self.folds.into_iter().take(KEPT).map(|(id, open)| Request::Toggle { id, open });
        let choices = self.choices.into_iter().take(KEPT).map(|(id, value)| Request::Choose { id, value });
        let panel = self.panel.map(|panel| Request::ShowPanel(Some(panel)));
        folds.chain(choices).chain(panel).for_each(|request| bench.send(request));
    }
}

fn set<T>(entries: &mut Vec<(String, T)>, id: &str, value: T) {
    entries.retain(|(other, _)| other != id);
    if entries.len() >= KEPT {
        entries.remove(0);
    }
    entries.push((id.to_owned(), value));
}
