//! An exercise's cluster, set up and ready for answers.

use cluster::{Cluster, Preset};
use session::Session;
use terminal::Terminal;

use crate::observe::{self, observe};
use crate::{Answer, Exercise, Prose};

const SEED: u64 = 1;

#[derive(Clone)]
pub struct Stage {
    pub exercise: Exercise,
    /// After the set-up, and before the starter.
    pub cluster: Cluster,
    /// For each check that wants something unchanged, its output before the learner began.
    pub(crate) before: Vec<String>,
}

impl Stage {
    /// Fails with the set-up's own error.
    pub fn new(exercise: Exercise) -> Result<Self, Prose> {
        let mut cluster = Cluster::new(Preset::named(&exercise.cluster).unwrap_or_default(), SEED);
        let observe::Observation { succeeded, errors, .. } =
            observe::run(&mut cluster, &format!("set -e\n{}", exercise.setup));
        if !succeeded {
            return Err(prose!("The set-up failed: {errors}", "준비 스크립트가 실패했습니다: {errors}"));
        }
        let mut stage = Self { exercise, cluster, before: Vec::new() };
        let start = stage.with_text(&stage.exercise.starter);
        let before =
            |check: &crate::Check| if check.expect.unchanged { observe(&start, check).output } else { String::new() };
        stage.before = stage.exercise.checks.iter().map(before).collect();
        Ok(stage)
    }

    /// The cluster that the page shows for this text in the editor.
    pub(crate) fn with_text(&self, text: &str) -> Cluster {
        let mut session = Session::on(self.cluster.clone(), None);
        session.set_text(text);
        let mut cluster = session.cluster().clone();
        Terminal::write_file(&mut cluster, "manifest.yaml", text);
        cluster
    }

    /// The cluster that an answer leaves, and what its script complained of if it ended in failure.
    pub fn play(&self, answer: &Answer) -> Result<(Cluster, Option<String>), Prose> {
        let missing = |from| prose!("The edit does not find “{from}”.", "edit가 “{from}” 부분을 찾지 못했습니다.");
        let mut cluster = self.with_text(&answer.text(&self.exercise.starter).map_err(missing)?);
        let seen = observe::run(&mut cluster, &answer.script);
        Ok((cluster, (!seen.succeeded).then_some(seen.errors)))
    }
}
