//! An exercise's cluster, set up and ready for answers.

use std::cell::{LazyCell, OnceCell};

use cluster::{Cluster, Preset};
use session::Session;
use terminal::Terminal;

use crate::observe::{self, Observation, observe};
use crate::{Answer, Exercise, Prose};

const SEED: u64 = 1;

#[derive(Clone)]
pub struct Stage {
    pub exercise: Exercise,
    /// After the set-up, and before the starter.
    pub cluster: Cluster,
    /// For each check that wants something unchanged, its output before the learner began.
    pub(crate) before: Vec<String>,
    /// See [`Stage::truths`].
    truths: OnceCell<Vec<Observation>>,
}

impl Stage {
    /// Fails with the set-up's own error.
    pub fn new(exercise: Exercise) -> Result<Self, Prose> {
        let mut cluster = Cluster::new(Preset::named(&exercise.cluster).unwrap_or_default(), SEED);
        let Observation { succeeded, errors, .. } = observe::run(&mut cluster, &format!("set -e\n{}", exercise.setup));
        if !succeeded {
            return Err(prose!("The set-up failed: {errors}", "준비 스크립트가 실패했습니다: {errors}"));
        }
        let stage = Self { exercise, cluster, before: Vec::new(), truths: OnceCell::new() };
        Ok(Self { before: stage.outputs_at_the_start(), ..stage })
    }

    fn outputs_at_the_start(&self) -> Vec<String> {
        let start = LazyCell::new(|| self.with_text(&self.exercise.starter));
        let output =
            |check: &crate::Check| if check.expect.unchanged { observe(&start, check).output } else { String::new() };
        self.exercise.checks.iter().map(output).collect()
    }

    /// The cluster that the page shows for this text in the editor.
    pub(crate) fn with_text(&self, text: &str) -> Cluster {
        let mut session = Session::on(self.cluster.clone(), None);
        session.set_text(text);
        let mut cluster = session.cluster().clone();
        Terminal::write_file(&mut cluster, "manifest.yaml", text);
        cluster
    }

    /// What really happens, for each question of a prediction. It is played once, however many answers are marked.
    pub(crate) fn truths(&self) -> &[Observation] {
        self.truths.get_or_init(|| {
            let mut cluster = self.with_text(&self.exercise.starter);
            observe::run(&mut cluster, &self.exercise.watch);
            self.exercise.checks.iter().map(|check| observe(&cluster, check)).collect()
        })
    }

    /// The cluster that an answer leaves, and what its script complained of if it ended in failure.
    pub fn play(&self, answer: &Answer) -> Result<(Cluster, Option<String>), Prose> {
        let mut cluster = self.with_text(&answer.text(&self.exercise.starter)?);
        let seen = observe::run(&mut cluster, &answer.script);
        Ok((cluster, (!seen.succeeded).then_some(seen.errors)))
    }
}
