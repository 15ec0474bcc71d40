//! Keystrokes come in runs within one document. The documents above it are applied once for the whole run.

use std::rc::Rc;

use cluster::Cluster;

use super::{Batch, Draft, Submission};

/// A new cluster, as it was just before the document that was last edited.
#[derive(Clone, Default)]
pub(crate) struct HeadStart(Option<Rc<(Cluster, Batch)>>);

impl HeadStart {
    /// What [`super::fresh`] makes of a copy of `empty`. `previous` tells which document is being edited.
    pub fn fresh(&mut self, empty: &Cluster, previous: &[Submission], drafts: &[Draft]) -> (Cluster, Vec<Submission>) {
        let unchanged = |applied: &[Submission]| {
            applied.iter().zip(drafts).take_while(|(submission, draft)| submission.draft == **draft).count()
        };
        let new = Batch::new(drafts, true);
        let fits = |kept: &Batch| kept.defined == new.defined && unchanged(&kept.submissions) == kept.submissions.len();
        let kept = self.0.as_deref().filter(|(_, kept)| fits(kept)).cloned();
        let (mut cluster, mut batch) = kept.unwrap_or_else(|| (empty.clone(), new));
        let edited = unchanged(previous);
        if edited > batch.submissions.len() {
            batch.go_on(&mut cluster, &drafts[..edited]);
            self.0 = Some(Rc::new((cluster.clone(), batch.clone())));
        }
        let submissions = batch.finish(&mut cluster, drafts);
        (cluster, submissions)
    }
}
