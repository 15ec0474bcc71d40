//! How an answer did, check by check, and the worked solutions.

use super::listing::{manifest, script};
use super::markdown::markdown;
use crate::icon::Icon;
use crate::words::Words;
use course::Mark;
use tutor::{Marks, Sheet};
use yew::prelude::*;

pub fn tone(passed: bool) -> &'static str {
    if passed { "Good" } else { "Bad" }
}

pub fn tick(words: &Words, passed: bool) -> Html {
    let (icon, name) = if passed { (Icon::CHECK, "mark.passed") } else { (Icon::CROSS, "mark.failed") };
    html! { <span class="mark" data-tone={tone(passed)} role="img" aria-label={words.say(name)}>{ icon.draw() }</span> }
}

pub fn marks(words: &Words, marks: &Marks, is_prediction: bool) -> Html {
    let is_void = marks.checks.iter().any(|mark| mark.guard && !mark.passed);
    let verdict = match (marks.passed, is_prediction) {
        (true, true) => "verdict.right",
        (true, false) => "verdict.solved",
        (false, true) => "verdict.wrong",
        (false, false) => "verdict.not-yet",
    };
    html! {
        <section class="marks" tabindex="-1" aria-label={words.say("marks")} data-tone={if marks.passed { "Good" } else { "Warning" }}>
            <header role="status">
                <strong>{ words.say(verdict) }</strong>{ " " }
                <span>{ words.fill("points", &[&marks.earned, &marks.possible]) }</span>
            </header>
            if is_void {
                <p>{ words.say("verdict.void") }</p>
            }
            <ul>{ for marks.checks.iter().map(|mark| check(words, mark, is_prediction)) }</ul>
        </section>
    }
}

fn check(words: &Words, mark: &Mark, is_prediction: bool) -> Html {
    let (expected, found) = if is_prediction { ("mark.truth", "mark.given") } else { ("mark.expected", "mark.found") };
    let worth = if mark.guard {
        words.say("mark.guard")
    } else {
        format!("{}/{}", if mark.passed { mark.points } else { 0 }, mark.points).into()
    };
    html! {
        <li>
            { tick(words, mark.passed) }
            <div>
                { markdown(words, &mark.says) }
                <dl>
                    <dt>{ words.say(expected) }</dt><dd><samp>{ words.prose(&mark.expected) }</samp></dd>
                    <dt>{ words.say(found) }</dt><dd><samp>{ words.prose(&mark.found) }</samp></dd>
                </dl>
                if let Some(belief) = mark.misconception.as_ref().filter(|_| !mark.passed) {
                    <div class="tip" data-tone="Warning">{ markdown(words, belief) }</div>
                }
            </div>
            <small>{ worth }</small>
        </li>
    }
}

/// The worked solution, with the others folded under it.
pub fn solutions(words: &Words, sheet: &Sheet) -> Html {
    let mut drawn = sheet.solutions.iter().map(|solution| {
        html! {
            <>
                { for solution.why.iter().map(|why| markdown(words, why)) }
                { for solution.manifest.iter().map(|text| manifest(text, Some(&sheet.starter))) }
                if !solution.script.is_empty() {
                    { script(&solution.script) }
                }
            </>
        }
    });
    let first = drawn.next().unwrap_or_default();
    html! {
        <section class="stack solution" tabindex="-1" aria-label={words.say("solution")}>
            <h3>{ words.say("solution") }</h3>
            { first }
            for other in drawn {
                <details><summary>{ words.say("solution.other") }</summary><div class="stack">{ other }</div></details>
            }
        </section>
    }
}

pub fn debrief(words: &Words, sheet: &Sheet) -> Html {
    html! {
        <section class="tip stack" data-tone="Info" aria-label={words.say("debrief")}>
            if let Some(myth) = &sheet.myth {
                <h3>{ words.say("myth") }</h3>
                { markdown(words, myth) }
            }
            <h3>{ words.say("debrief") }</h3>
            { markdown(words, &sheet.debrief) }
        </section>
    }
}
