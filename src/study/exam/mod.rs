//! The mock exam: choosing one, sitting it, and its report.

mod hall;
mod lobby;
mod paper;
mod report;

use super::catalog::Catalog;
use super::loading;
use super::store::Store;
use crate::words::use_words;
use crate::workbench;
use paper::{Phase, use_paper};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub catalog: Rc<Catalog>,
    pub store: Store,
}

#[component]
pub fn Exam(Props { catalog, store }: &Props) -> Html {
    let words = use_words();
    let paper = use_paper(store);
    let state = paper.state();
    use_effect_with(state.phase, |_| gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0));
    let page = match (state.phase, &state.record) {
        (Phase::Loading, _) => loading(&words),
        (Phase::Marking, _) => html! { <p class="placeholder" role="status">{ words.say("exam.marking") }</p> },
        (Phase::Sitting, Some(record)) => hall::hall(&words, &paper, &record.sitting),
        (_, record) => html! {
            <main class="study">
                { for record.iter().filter(|record| record.is_marked()).map(|record| report::report(&words, catalog, record)) }
                { lobby::lobby(&words, &paper, &store.progress()) }
            </main>
        },
    };
    html! { <>{ workbench::trouble(&paper.bench, &words) }{ page }</> }
}

/// The wall clock, in milliseconds.
fn now() -> u64 {
    js_sys::Date::now() as u64
}
