//! A topic's lesson, beside a workbench that runs its examples.

use super::catalog::{Catalog, use_asset};
use super::desk::{desk, reveal};
use super::map::next_step;
use super::markdown::{Example, Markdown};
use super::store::Store;
use super::{MAP, arrived};
use crate::engine::Build;
use crate::words::use_words;
use crate::workbench::{self, Work, Workbench, use_workbench};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub catalog: Rc<Catalog>,
    pub store: Store,
    pub topic: String,
}

#[component]
pub fn Lesson(Props { catalog, store, topic }: &Props) -> Html {
    let words = use_words();
    let text = use_asset(format!("course/{topic}/lesson.{}.md", words.get("language.tag")));
    let bench = use_workbench(Build::Lean, &Work::default, Callback::noop(), Callback::noop());
    let run = use_callback(bench.clone(), |example, bench: &Workbench| match example {
        Example::Manifest(text) => {
            bench.load(&text);
            reveal(".results");
        }
        Example::Script(script) => {
            bench.send(view::Request::ShowPanel(None));
            bench.enter_command(script.trim_end().to_owned());
            reveal(".dock");
        }
    });
    let lesson = text.clone().flatten();
    use_effect_with(lesson.is_some(), {
        let (store, topic, bench) = (store.clone(), topic.clone(), bench.clone());
        move |_| {
            let Some(lesson) = lesson else { return };
            store.update(|progress| progress.read_lesson(&topic));
            if let Some(Example::Manifest(text)) = Example::first(&lesson) {
                bench.resume(Work { text, ..Work::default() });
            }
        }
    });
    arrived(&words, text, |text| {
        let brief = html! {
            <>
                <nav class="crumbs"><a href={MAP}>{ words.get("nav.exercises") }</a><span>{ words.say("lesson") }</span></nav>
                <Markdown {text} run={Some(run)} />
                { next_step(&words, catalog, topic) }
            </>
        };
        desk("lesson", brief, workbench::layout(&bench, &words, Html::default(), Html::default()))
    })
}
