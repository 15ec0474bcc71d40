//! The site's demos, and a way to open one's own.

use super::{Entry, LIST, OWN_FILE, STORED_FILE};
use crate::study::catalog::Catalog;
use crate::study::markdown::markdown;
use crate::study::store::Store;
use crate::study::transfer::picker;
use crate::words::use_words;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub catalog: Rc<Catalog>,
    pub store: Store,
    pub entries: Rc<[Entry]>,
}

#[component]
pub(super) fn List(Props { catalog, store, entries }: &Props) -> Html {
    let words = use_words();
    let refusal = use_state(|| None);
    let (store, refuse) = (store.clone(), refusal.setter());
    let picked = Callback::from(move |file: Result<String, AttrValue>| match file {
        Ok(text) => {
            store.save(STORED_FILE, &text);
            gloo::utils::window().location().set_hash(&format!("{LIST}/{OWN_FILE}")).ok();
        }
        Err(why) => refuse.set(Some(why)),
    });
    let tiles = entries.iter().map(|entry| {
        let topics = entry.topics.iter().filter_map(|id| catalog.topic(id)).map(|topic| topic.title.get(words.language));
        html! {
            <a class="tile stack demo-tile" href={format!("{LIST}/{}", entry.id)}>
                <h3>{ words.prose(&entry.title) }</h3>
                { markdown(&words, &entry.about) }
                <small>{ topics.collect::<Vec<_>>().join(", ") }{ " · " }{ words.fill("demo.questions", &[&entry.steps]) }</small>
            </a>
        }
    });
    html! {
        <main class="study">
            <header class="lead">
                <div class="stack">
                    <h2>{ words.get("nav.demos") }</h2>
                    <p>{ words.say("demo.about") }</p>
                </div>
            </header>
            <div class="buttons">
                { picker(&words, "demo.open", picked) }
                <a class="tool" href="docs/instructors.html" target="_blank">{ words.say("demo.guide") }</a>
            </div>
            if let Some(why) = (*refusal).clone() {
                <p class="tip" data-tone="Bad" role="alert">{ why }</p>
            }
            <div class="tiles">{ for tiles }</div>
        </main>
    }
}
