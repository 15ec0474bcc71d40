//! One exercise beside its workbench: from the course, from a file, or a drill's question.

use super::attempt::{Trial, use_trial};
use super::desk::{desk, reveal};
use super::markdown::markdown;
use super::store::Store;
use super::{confirmed, dead_end, loading, marks, prediction};
use crate::words::{Words, use_words};
use crate::workbench::{self, Workbench};
use std::rc::Rc;
use tutor::{Marks, Sheet, Source};
use view::{Block, Command, Request};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub id: String,
    pub source: Rc<Source>,
    /// The way back, above the title.
    pub trail: Html,
    /// The way on, once it is finished.
    #[prop_or_default]
    pub next: Html,
    #[prop_or_default]
    pub marked: Callback<Rc<Marks>>,
}

#[component]
pub fn Exercise(Props { store, id, source, trail, next, marked }: &Props) -> Html {
    let words = use_words();
    let trial = use_trial(store, id, source, marked);
    let checks = trial.state().checks;
    use_effect_with(checks, |checks| {
        if *checks > 0 {
            reveal(".marks");
        }
    });
    // Not when it was already open before a reload.
    let (solution, was_closed) =
        (trial.state().sheet.is_some().then(|| trial.state().attempt.solution), use_mut_ref(|| false));
    use_effect_with(solution, move |solution| {
        if was_closed.replace(*solution == Some(false)) && *solution == Some(true) {
            reveal(".solution");
        }
    });

    let state = trial.state();
    let sheet = match &state.sheet {
        Some(Ok(sheet)) => sheet,
        Some(Err(why)) => {
            return html! { <>{ workbench::trouble(&trial.bench, &words) }{ dead_end(&words, words.fill("unopened", &[&words.prose(why)])) }</> };
        }
        None => return loading(&words),
    };
    let (is_prediction, is_drill) = (sheet.is_prediction(), matches!(**source, Source::Drill { .. }));
    let is_covered = is_prediction && state.marks.is_none();
    let is_over = state.attempt.finished || state.attempt.solution;
    let brief = html! {
        <>
            <nav class="crumbs">{ trail.clone() }</nav>
            <h2>{ words.title(&sheet.title) }</h2>
            if !is_drill {
                <p class="buttons">{ kind(&words, &sheet.kind) }<span class="badge">{ level(&words, sheet.level) }</span></p>
            }
            { markdown(&words, &sheet.task) }
            if sheet.starter.is_empty() && !is_prediction {
                <p class="aside">{ words.say("set-up") }</p>
            }
            if is_covered {
                { prediction::form(&words, &trial, sheet) }
            }
            for (hint, number) in sheet.hints.iter().take(state.attempt.hints).zip(1..) {
                <div class="tip hint"><h3>{ words.fill("hint.number", &[&number]) }</h3>{ markdown(&words, hint) }</div>
            }
            if !is_drill {
                { actions(&words, &trial, sheet) }
            }
            if let Some(marked) = &state.marks {
                if !marked.passed && !is_prediction && has_unapplied_edit(&trial.bench) {
                    <p class="tip" data-tone="Warning">{ words.say("unapplied") }</p>
                }
                { marks::marks(&words, marked, is_prediction) }
            }
            if state.attempt.solution {
                { marks::solutions(&words, sheet) }
            }
            if is_over && !is_covered {
                { marks::debrief(&words, sheet) }
                { next.clone() }
            }
        </>
    };
    if is_covered {
        let exhibit = html! { <>{ workbench::trouble(&trial.bench, &words) }{ prediction::exhibit(&words, sheet) }</> };
        return desk("covered", brief, exhibit);
    }
    let class =
        if sheet.starter.is_empty() || (is_prediction && !sheet.watch.is_empty()) { "terminal-first" } else { "" };
    desk(class, brief, workbench::layout(&trial.bench, &words, Html::default(), Html::default()))
}

fn kind(words: &Words, kind: &str) -> Html {
    html! { <span class="badge" data-tone="Info">{ words.say(&format!("kind.{kind}")) }</span> }
}

pub fn level(words: &Words, level: u32) -> AttrValue {
    words.say(&format!("level.{}", level.clamp(1, 3)))
}

fn actions(words: &Words, trial: &Trial, sheet: &Sheet) -> Html {
    let state = trial.state();
    let (attempt, is_prediction) = (&state.attempt, sheet.is_prediction());
    let (checked, reset, question) = (trial.clone(), trial.clone(), words.say("reset.sure"));
    let reset = Callback::from(move |_| {
        if is_prediction || confirmed(&question) {
            reset.reset();
        }
    });
    html! {
        <div class="buttons">
            if !is_prediction {
                <button class="button primary check" aria-busy={state.busy.to_string()} onclick={move |_| checked.check()}>{ words.say("check") }</button>
            }
            if attempt.hints < sheet.hints.len() && !attempt.finished {
                <button class="button" onclick={trial.edit(|attempt, _: MouseEvent| attempt.hints += 1)}>
                    { words.fill("hint", &[&(attempt.hints + 1), &sheet.hints.len()]) }
                </button>
            }
            if !sheet.solutions.is_empty() && !attempt.solution {
                <button class="button" onclick={trial.edit(|attempt, _: MouseEvent| attempt.solution = true)}>{ words.say("solution.show") }</button>
            }
            if !is_prediction || attempt.finished {
                <button class="button" disabled={state.busy} onclick={reset}>{ words.say("reset") }</button>
            }
        </div>
    }
}

/// The results offer to apply the editor's text, so the cluster that was marked does not have it yet.
fn has_unapplied_edit(bench: &Workbench) -> bool {
    let offers = |block: &Block| matches!(block, Block::Callout { buttons, .. } if buttons.iter().any(|button| matches!(button.command, Command::Send(Request::ApplyAsUpdate))));
    bench.state().screen.as_ref().is_some_and(|screen| screen.results.top.iter().any(offers))
}
