//! From a stranger's text to a [`Demo`], or to what is wrong and where.

use manifest::Path;

use super::{Claim, Demo, Show, Step, VERSION};
use crate::outline::{Finding, Outline};
use crate::read::{malformed_check, too_long, too_many_checks, unknown_cluster};
use crate::{Expectation, Fault, Prose};

const MOST_STEPS: usize = 40;

/// Whether the file means to be a demo, rather than an exercise.
pub fn is_demo(text: &str) -> bool {
    Outline::of(text).is_ok_and(|outline| outline.field("kind").str() == "demo")
}

pub fn read(text: &str) -> Result<Demo, Fault> {
    outlined(text).map(|(demo, _)| demo)
}

pub(super) fn outlined(text: &str) -> Result<(Demo, Outline<'_>), Fault> {
    let outline = Outline::of_version(text, VERSION)?;
    Ok((outline.usable(unusable)?, outline))
}

pub(super) fn field_of_step(index: usize, field: &str) -> Path {
    Path::new("steps").index(index).field(field)
}

/// The first thing that keeps a well-formed file from being shown.
fn unusable(demo: &Demo) -> Option<Finding> {
    let message = match demo.steps.len() {
        0 => prose!("A demo needs at least one step.", "데모에는 단계가 하나 이상 있어야 합니다."),
        1..=MOST_STEPS => {
            let mut steps = demo.steps.iter().enumerate();
            return unknown_cluster(&demo.cluster)
                .or_else(|| steps.find_map(|(index, step)| unusable_step(index, step)));
        }
        _ => prose!("This is past the limit of {MOST_STEPS} steps.", "단계 {MOST_STEPS}개 한도(limit)를 넘습니다."),
    };
    Some((Path::new("steps"), message))
}

fn unusable_step(index: usize, step: &Step) -> Option<Finding> {
    let at = |field, message: Option<Prose>| Some((field_of_step(index, field), message?));
    let claim =
        |(place, claim)| Some((field_of_step(index, "checks").index(place), unusable_claim(claim, &step.show)?));
    at("wait", too_long(step.wait))
        .or_else(|| at("show", unusable_show(&step.show)))
        .or_else(|| at("checks", too_many_checks(step.checks.len())))
        .or_else(|| step.checks.iter().enumerate().find_map(claim))
}

fn unusable_show(show: &Show) -> Option<Prose> {
    let given = [show.picture.is_some(), show.card.is_some(), show.command.is_some()];
    if given.into_iter().filter(|is_given| *is_given).count() != 1 {
        return Some(prose!(
            "A step shows exactly one of picture, card and command.",
            "한 단계에는 picture, card, command 중 정확히 하나가 있어야 합니다."
        ));
    }
    let is_astray = show.view.is_some() && show.card.is_none()
        || !show.choose.is_empty() && show.picture.is_none()
        || (!show.parts.is_empty() || show.rows.is_some()) && show.picture.is_none() && show.view.is_none();
    is_astray.then(|| {
        prose!(
            "view goes with a card, choose with a picture, and parts and rows with a picture or a view.",
            "view는 card와, choose는 picture와, parts와 rows는 picture나 view와 함께 씁니다."
        )
    })
}

fn unusable_claim(claim: &Claim, show: &Show) -> Option<Prose> {
    if claim.expect == Expectation::default() {
        return Some(prose!("A check must expect something.", "검사의 expect가 비어 있습니다."));
    }
    let reads_the_command = show.command.is_some() && claim.effective.is_none() && claim.expect.refused.is_none();
    if claim.run.is_none() && !reads_the_command {
        return Some(prose!(
            "This check needs a run. Only the text that a shown command prints can be checked without one.",
            "이 검사에는 run이 있어야 합니다. run 없이는 화면에 보여 주는 명령의 출력만 검사할 수 있습니다."
        ));
    }
    malformed_check(claim.effective.as_deref(), &claim.expect)
}
