//! A prediction before it is made: its questions, and what they are about. No result is in the page yet.

use super::attempt::Trial;
use super::listing::{manifest, script};
use super::markdown::markdown;
use crate::words::Words;
use tutor::{Question, Sheet};
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn form(words: &Words, trial: &Trial, sheet: &Sheet) -> Html {
    let state = trial.state();
    let given = |question: &Question| state.attempt.answers.get(&question.id).cloned().unwrap_or_default();
    let is_complete = sheet.questions.iter().all(|question| !given(question).trim().is_empty());
    let committing = trial.clone();
    let onsubmit = Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        committing.check();
    });
    html! {
        <form class="stack questions" {onsubmit}>
            { for sheet.questions.iter().map(|asked| question(words, trial, asked, given(asked))) }
            <div class="buttons">
                <button class="button primary" disabled={!is_complete || state.busy}>{ words.say("commit") }</button>
            </div>
        </form>
    }
}

fn question(words: &Words, trial: &Trial, question: &Question, given: String) -> Html {
    let id = question.id.clone();
    let oninput = trial.edit(move |attempt, event: InputEvent| {
        attempt.answers.insert(id.clone(), event.target_unchecked_into::<HtmlInputElement>().value());
    });
    html! {
        <fieldset>
            <legend>{ markdown(words, &question.asks) }</legend>
            for option in &question.options {
                <label class="choice">
                    <input type="radio" name={question.id.clone()} value={option.clone()} checked={*option == given} oninput={oninput.clone()} />
                    { option }
                </label>
            }
            if question.options.is_empty() {
                <input type="text" aria-label={words.say("mark.given")} placeholder={words.say("mark.given")}
                    autocapitalize="off" autocomplete="off" spellcheck="false" value={given.clone()} oninput={oninput.clone()} />
            }
        </fieldset>
    }
}

pub fn exhibit(words: &Words, sheet: &Sheet) -> Html {
    html! {
        <main class="exhibit stack">
            if !sheet.starter.is_empty() {
                <h3>{ "manifest.yaml" }</h3>
                { manifest(&sheet.starter, None) }
            }
            if !sheet.watch.is_empty() {
                <h3>{ words.say("watch") }</h3>
                { script(&sheet.watch) }
            }
            <p class="aside">{ words.say("covered") }</p>
        </main>
    }
}
