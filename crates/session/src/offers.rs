//! What the page offers when the text and the cluster have parted.

use std::collections::BTreeMap;

use api::Kind;
use manifest::Value;
use view::{Action, Block, Button, Command, Request, Sentence, Tone};

use crate::apply::{self, Draft, Submission};
use crate::references;
use crate::session::{Refused, Session};
use crate::words::Words;

pub(crate) fn blocks(words: &Words, session: &Session) -> Vec<Block> {
    let offer = |tone, text: Sentence, buttons: &[(&str, Request)]| {
        let button = |(label, request): &(&str, Request)| Button {
            label: words.text(label),
            command: Command::Send(request.clone()),
        };
        Block::Callout { tone, text, span: None, buttons: buttons.iter().map(button).collect() }
    };
    let diverged = |step| {
        offer(
            Tone::Warning,
            say!(words, if step == 0 { "offer-diverged-text" } else { "offer-diverged-step" }, step),
            &[],
        )
    };
    let mut offers = Vec::from_iter(session.diverged.map(diverged));
    if session.has_unapplied_edit() {
        offers.push(offer(
            Tone::Warning,
            say!(words, "offer-live"),
            &[("offer-apply", Request::ApplyAsUpdate), ("offer-fresh", Request::StartFresh)],
        ));
    } else if session.has_edit_to_try() {
        offers.push(offer(Tone::Info, say!(words, "offer-new-cluster"), &[("offer-try", Request::TryOnRunningPods)]));
    }
    offers
}

impl Session {
    /// Whether the text of a live cluster holds something that has not been applied.
    fn has_unapplied_edit(&self) -> bool {
        if !self.is_live() {
            return false;
        }
        let known: BTreeMap<&str, &Value> =
            self.submissions.iter().map(|known| (known.draft.id.as_str(), &known.draft.body)).collect();
        let is_applied = |draft: &Draft| {
            known.get(draft.id.as_str()) == Some(&&draft.body) || apply::is_applied(&self.cluster, &draft.body)
        };
        let drafts = self.source.drafts(&[]);
        !drafts.iter().all(is_applied) || (drafts.len() < self.submissions.len() && !self.source.is_broken())
    }

    /// Whether the text differs from the baseline only in policies, and in ConfigMaps and Secrets that a pod reads.
    pub(crate) fn has_edit_to_try(&self) -> bool {
        let old = self.baseline.drafts(&[]);
        let known: BTreeMap<&str, &Value> = old.iter().map(|old| (old.id.as_str(), &old.body)).collect();
        let mut changed =
            self.submissions.iter().filter(|new| known.get(new.draft.id.as_str()) != Some(&&new.draft.body)).peekable();
        let reaches_pods = |submission: &Submission| {
            let Ok(apply::Answer { key, refusal: None, .. }) = &submission.outcome else { return false };
            let mut pods = self.cluster.store.list(Kind::POD, &key.namespace);
            match key.kind {
                Kind::CONFIG_MAP | Kind::SECRET => {
                    known.contains_key(submission.draft.id.as_str()) && pods.any(|pod| references::reads(pod, key))
                }
                kind => {
                    apply::is_policy(kind)
                        && old.iter().filter_map(|old| apply::key_of(&old.body)).any(|old| {
                            old.namespace == key.namespace
                                && (old.kind == Kind::POD || old.kind.template_path().is_some())
                        })
                }
            }
        };
        !self.is_live()
            && !self.source.is_broken()
            && old.len() <= self.submissions.len()
            && changed.peek().is_some()
            && changed.all(reaches_pods)
    }

    /// Builds the cluster from the baseline, and applies the text to that.
    pub fn try_on_running_pods(&mut self) -> Result<(), Refused> {
        let (source, baseline) = (self.source.clone(), self.baseline.clone());
        self.start_fresh(baseline.first());
        self.source = source;
        self.act(Action::Apply { text: self.text().to_owned() })
    }
}
