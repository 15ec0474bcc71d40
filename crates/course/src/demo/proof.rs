//! Proves a demo true: each step can be shown, and its checks hold there and fail somewhere else.

use cluster::Cluster;
use manifest::Path;

use super::player::Player;
use super::quote::quotes;
use super::read::{field_of_step, outlined};
use super::slide::focus;
use super::{Claim, Demo, NewWorker, Step};
use crate::expectation::shown;
use crate::observe::{Observation, probe};
use crate::outline::Finding;
use crate::proof::untranslated;
use crate::{Fault, Prose};

/// Everything that the author has to mend, up to the first step that cannot be taken.
pub fn prove(text: &str, new_worker: NewWorker) -> Vec<Fault> {
    let (demo, outline) = match outlined(text) {
        Ok(read) => read,
        Err(fault) => return vec![fault],
    };
    let mut findings = untranslated(texts(&demo));
    let stopped = check_steps(&demo, new_worker, &mut findings).err();
    findings.into_iter().chain(stopped).map(|finding| outline.fault(finding)).collect()
}

fn texts(demo: &Demo) -> Vec<(Path, &Prose)> {
    let own = [("title", &demo.title), ("about", &demo.about), ("debrief", &demo.debrief)];
    let steps = demo.steps.iter().enumerate();
    let of_steps = steps.flat_map(|(index, step)| {
        [(field_of_step(index, "ask"), &step.ask), (field_of_step(index, "says"), &step.says)]
    });
    own.map(|(field, text)| (Path::new(field), text)).into_iter().chain(of_steps).collect()
}

fn check_steps(demo: &Demo, new_worker: NewWorker, findings: &mut Vec<Finding>) -> Result<(), Finding> {
    let mut player = Player::new(demo, new_worker);
    let untouched = player.cluster().clone();
    for (index, step) in demo.steps.iter().enumerate() {
        let before = player.text.clone();
        player.ask(index, step)?;
        if !step.quote.is_empty() && quotes(step, &before, &player.text).is_empty() {
            let message = prose!(
                "No document that this step adds or changes has a line with these keys.",
                "이 단계에서 추가하거나 바꾸는 문서에는 이 키가 있는 줄이 없습니다."
            );
            findings.push((field_of_step(index, "quote"), message));
        }
        let asked = player.cluster().clone();
        let printed: String = player.answer(index, step)?.into_iter().map(|chunk| chunk.text).collect();
        findings.extend(focus(&mut player, index, &step.show).err());

        let checks = field_of_step(index, "checks");
        if step.checks.is_empty() {
            findings
                .push((checks.clone(), prose!("An answer needs a check.", "답에는 검사가 하나 이상 있어야 합니다.")));
        }
        let moment = Moment { step, untouched: &untouched, asked: &asked, answered: player.cluster(), printed };
        let unproven = |(place, claim)| Some((checks.clone().index(place), moment.unproven(claim)?));
        findings.extend(step.checks.iter().enumerate().filter_map(unproven));
    }
    Ok(())
}

/// A step that has been taken, and the clusters that its checks are tried on.
struct Moment<'a> {
    step: &'a Step,
    untouched: &'a Cluster,
    asked: &'a Cluster,
    answered: &'a Cluster,
    /// By the shown command.
    printed: String,
}

impl Moment<'_> {
    fn unproven(&self, claim: &Claim) -> Option<Prose> {
        let (expect, at_the_question) = (&claim.expect, self.observe(claim, self.asked));
        let before = &at_the_question.output;
        let seen = if claim.run.is_some() { self.observe(claim, self.answered) } else { as_printed(&self.printed) };
        if !expect.holds(&seen, before) {
            let (expected, found) = (expect.wording(before), shown(seen.found()));
            return Some(Prose {
                en: format!("The answer is not so: the check expects {}, and finds {}", expected.en, found.en),
                ko: format!("답이 사실과 다릅니다: 기댓값 {}, 실제 값 {}", expected.ko, found.ko),
            });
        }
        (expect.holds(&at_the_question, before) && expect.holds(&self.observe(claim, self.untouched), before)).then(
            || {
                prose!(
                    "This check proves nothing: it also holds at the question, and on a new cluster.",
                    "이 검사는 아무것도 증명하지 못합니다. 질문 시점에도, 새 클러스터에서도 통과합니다."
                )
            },
        )
    }

    fn observe(&self, claim: &Claim, cluster: &Cluster) -> Observation {
        let Some(script) = &claim.run else {
            let seen = probe(cluster, self.step.show.command.as_deref().unwrap_or_default(), None);
            return as_printed(&format!("{}\n{}", seen.output, seen.errors));
        };
        probe(cluster, script, claim.effective.as_deref())
    }
}

/// The room sees one text, and no exit status.
fn as_printed(text: &str) -> Observation {
    Observation { output: text.trim().to_owned(), errors: String::new(), succeeded: true }
}
