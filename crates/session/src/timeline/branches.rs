//! Histories that parted from one another. All start from the session's origin.

use std::mem::replace;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Pilot, show, track};
use crate::session::{Session, Step};
use crate::worker::{Changed, Worker, failed};

/// The session's own included.
pub(crate) const MOST_BRANCHES: usize = 20;

#[derive(Clone)]
pub(crate) struct Branches {
    /// Of the session's own steps.
    pub number: u32,
    /// The one that was left last comes last.
    pub others: Vec<Branch>,
}

impl Default for Branches {
    fn default() -> Self {
        Self { number: 1, others: Vec::new() }
    }
}

/// Part of the stored workspace.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Branch {
    pub number: u32,
    /// So many of the workspace's own steps come before `steps`. Only a stored branch leaves any out.
    pub after: usize,
    pub steps: Vec<Step>,
    /// The world at its end, once that is known.
    #[serde(skip)]
    pub outcome: Option<Rc<Session>>,
}

impl Branch {
    /// Without the steps that it shares with the trunk.
    pub fn stored(&self, trunk: &[Step]) -> Self {
        let after = self.steps.iter().zip(trunk).take_while(|(own, other)| own == other).count();
        Self { after, steps: self.steps.iter().skip(after).cloned().collect(), outcome: None, ..*self }
    }

    pub fn whole(self, trunk: &[Step]) -> Self {
        Self { after: 0, steps: trunk.iter().take(self.after).cloned().chain(self.steps).collect(), ..self }
    }
}

impl Pilot {
    /// Makes the moment that is shown the present of a new branch, and acts there. A refusal leaves no branch.
    pub(super) fn on_new_branch(
        &mut self,
        worker: &mut Worker,
        act: &mut dyn FnMut(&mut Worker) -> Changed,
    ) -> Changed {
        let session = &mut worker.session;
        if session.branches.others.len() + 1 >= MOST_BRANCHES {
            return Err(failed(say!(self.words, "time-limit-branches", limit = MOST_BRANCHES)));
        }
        let before = session.clone();
        let kept = track::until(&session.steps, session.moment.take().unwrap_or_default(), &session.digest());
        let steps = replace(&mut session.steps, kept);
        // What stands in for broken text cannot be replayed, so its history is never kept.
        if !session.has_stand_ins() {
            let Branches { number, others } = &mut session.branches;
            let highest = others.iter().map(|branch| branch.number).fold(*number, u32::max);
            let outcome = self.present.clone().map(Rc::new);
            others.push(Branch { number: replace(number, highest.saturating_add(1)), after: 0, steps, outcome });
        }
        act(worker).inspect_err(|_| worker.session = before)
    }

    pub(super) fn switch(&mut self, worker: &mut Worker, number: u32) {
        let Some(place) = worker.session.branches.others.iter().position(|branch| branch.number == number) else {
            return;
        };
        let Some(world) = self.outcome(&mut worker.session, place) else { return };
        self.go(worker, u32::MAX);
        let outcome = Some(Rc::new(show(worker, Rc::unwrap_or_clone(world))));
        let Session { steps, branches, .. } = &mut worker.session;
        let entered = branches.others.remove(place);
        let (number, steps) = (replace(&mut branches.number, number), replace(steps, entered.steps));
        branches.others.push(Branch { number, after: 0, steps, outcome });
    }

    /// Taking back a branch's only action takes back the branch, and shows the moment at which it parted.
    pub(super) fn undo_branch(&mut self, worker: &mut Worker) -> bool {
        let Session { steps, branches, .. } = &worker.session;
        let partings = branches.others.iter().map(|other| (track::parting(steps, &other.steps), other.number));
        let Some((parting, nearest)) = partings.max_by_key(|(parting, _)| *parting) else { return false };
        if track::spans(steps).filter(|(span, step)| span.end > parting && !step.automatic).count() > 1 {
            return false;
        }
        self.switch(worker, nearest);
        worker.session.branches.others.pop();
        self.go(worker, parting);
        true
    }

    /// The world at the end of another branch. One from a workspace is replayed now, and loses the steps that can no
    /// longer be taken.
    pub(super) fn outcome(&mut self, session: &mut Session, place: usize) -> Option<Rc<Session>> {
        let branch = session.branches.others.get(place)?;
        if branch.outcome.is_some() {
            return branch.outcome.clone();
        }
        let (shared, own) = branch.steps.split_at_checked(track::common(&branch.steps, &session.steps))?;
        let mut world = self.survey(session).world_at(track::length(shared));
        world.steps = shared.to_vec();
        world.repeat(own.to_vec());
        let branch = session.branches.others.get_mut(place)?;
        branch.steps = std::mem::take(&mut world.steps);
        Some(branch.outcome.insert(Rc::new(world)).clone())
    }
}
