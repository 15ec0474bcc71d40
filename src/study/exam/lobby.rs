//! Before an exam: what it is, its two lengths, and earlier scores.

use super::paper::Paper;
use crate::study::marks::tick;
use crate::study::progress::Progress;
use crate::words::Words;
use course::exam::{Length, PASS_PERCENT, statement};
use yew::prelude::*;

pub fn lobby(words: &Words, paper: &Paper, progress: &Progress) -> Html {
    let choice = |length: Length, name: &str| {
        let paper = paper.clone();
        html! {
            <div class="tile stack">
                <strong>{ words.fill("exam.length", &[&length.tasks(), &length.minutes()]) }</strong>
                <button class="button primary onward" onclick={move |_| paper.start(length)}>{ words.say(name) }</button>
            </div>
        }
    };
    let date = |millis: u64| {
        let date = js_sys::Date::new(&(millis as f64).into());
        String::from(date.to_locale_string(&words.get("language.tag"), &wasm_bindgen::JsValue::UNDEFINED))
    };
    html! {
        <>
            <header class="lead">
                <div class="stack">
                    <h2>{ words.get("nav.exam") }</h2>
                    <p>{ words.fill("exam.about", &[&PASS_PERCENT]) }</p>
                    <p>{ words.say("exam.how") }</p>
                </div>
                <div class="stack">{ choice(Length::Full, "exam.start.full") }{ choice(Length::Short, "exam.start.short") }</div>
            </header>
            <section class="tip stack" data-tone="Info">
                <h3>{ words.say("exam.scope") }</h3>
                <p>{ words.prose(&statement()) }</p>
            </section>
            if !progress.exams.is_empty() {
                <section class="tile stack">
                    <h3>{ words.say("exam.history") }</h3>
                    for sat in progress.exams.iter().rev() {
                        <p class="line">
                            { tick(words, sat.passed) }<span>{ date(sat.began) }</span>
                            <small>{ words.fill("exam.count", &[&sat.tasks]) }</small><strong>{ format!("{}%", sat.percent) }</strong>
                        </p>
                    }
                </section>
            }
        </>
    }
}
