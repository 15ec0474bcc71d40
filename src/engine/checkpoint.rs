//! What a new worker must be told to stand where the old one stood after its last good step.

use view::{Reply, Request};

#[derive(Default)]
pub struct Checkpoint {
    /// The last request of each kind that sets the worker up.
    setup: Vec<Request>,
    pub workspace: Option<String>,
    /// Keystrokes do not renew the workspace, so the text is kept beside it.
    text: Option<Request>,
    toggles: Vec<Request>,
}

impl Checkpoint {
    /// Takes note of a request that succeeded, and says whether it changed the workspace.
    pub fn record(&mut self, request: &Request, replies: &[Reply]) -> bool {
        let changed = match request {
            Request::SetLanguage { .. }
            | Request::SetDescriptions(_)
            | Request::ShowPanel(_)
            | Request::SetRoom(_)
            | Request::Prepare(_) => {
                if matches!(request, Request::Prepare(_)) {
                    *self = Self { setup: std::mem::take(&mut self.setup), ..Self::default() };
                }
                self.setup.retain(|earlier| std::mem::discriminant(earlier) != std::mem::discriminant(request));
                self.setup.push(request.clone());
                false
            }
            Request::Toggle { id, .. } | Request::Choose { id, .. } => {
                self.toggles.retain(|earlier| !matches!(earlier, Request::Toggle { id: other, .. } | Request::Choose { id: other, .. } if other == id));
                self.toggles.push(request.clone());
                false
            }
            Request::SetText { .. } => {
                self.text = Some(request.clone());
                false
            }
            Request::Load { revision, text } => {
                self.text = Some(Request::SetText { revision: *revision, text: text.clone() });
                self.toggles.clear();
                true
            }
            Request::Complete { .. }
            | Request::Hover { .. }
            | Request::CompleteCommand(_)
            | Request::Save
            | Request::Consult(_) => false,
            _ => true,
        };
        for reply in replies {
            if let Reply::Screen(screen) = reply
                && let Some(text) = &screen.text
            {
                self.text = Some(Request::SetText { revision: screen.revision, text: text.clone() });
            }
        }
        changed
    }

    pub fn requests(&self) -> Vec<Request> {
        let open = self.workspace.clone().map(Request::Open);
        self.setup.iter().chain(&open).chain(&self.text).chain(&self.toggles).cloned().collect()
    }

    /// Gives up the history, or else the text, after replaying them failed. False once there is nothing left.
    pub fn shed(&mut self) -> bool {
        self.toggles.clear();
        self.workspace.take().is_some() || self.text.take().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set_text(revision: u32) -> Request {
        Request::SetText { revision, text: format!("text {revision}") }
    }

    #[test]
    fn only_the_last_text_and_the_last_toggle_of_a_card_are_replayed_after_the_workspace() {
        let toggle = |open| Request::Toggle { id: "card".into(), open };
        let mut checkpoint = Checkpoint { workspace: Some("saved".into()), ..Checkpoint::default() };
        for request in [toggle(true), set_text(1), toggle(false), set_text(2)] {
            assert!(!checkpoint.record(&request, &[]));
        }
        assert_eq!(checkpoint.requests(), [Request::Open("saved".into()), set_text(2), toggle(false)]);
    }

    #[test]
    fn the_history_is_given_up_before_the_text() {
        let mut checkpoint = Checkpoint { workspace: Some("saved".into()), ..Checkpoint::default() };
        checkpoint.record(&set_text(1), &[]);
        assert!(checkpoint.shed());
        assert_eq!(checkpoint.requests(), [set_text(1)]);
        assert!(checkpoint.shed());
        assert!(!checkpoint.shed());
    }
}
