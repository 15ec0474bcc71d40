//! Files in and out: the export of progress, its import, and an instructor's exercise.

use super::attempt::{self, Attempt};
use super::catalog::href;
use super::opened::OWN_FILE;
use super::progress::Progress;
use super::store::{Store, from_json, to_json};
use crate::glue::{download, show_share_dialog};
use crate::icon::Icon;
use crate::playground::unfenced;
use crate::words::{Words, use_words};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tutor::Source;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const LIMIT_MEGABYTES: u64 = 10;

#[derive(Serialize, Deserialize)]
struct Export {
    progress: Progress,
    /// By exercise.
    attempts: BTreeMap<String, Attempt>,
}

pub fn export(store: &Store) -> Callback<MouseEvent> {
    let store = store.clone();
    Callback::from(move |_| {
        let kept = |name: String| Some((attempt::id_of(&name)?.to_owned(), store.load(&name)?));
        let attempts = store.names().into_iter().filter_map(kept).collect();
        download("podlab-progress.json", &to_json(&Export { progress: store.progress().clone(), attempts }));
    })
}

/// Adds to what is here. Work in this browser wins over the file's.
fn import(store: &Store, text: &str) -> Result<(), String> {
    let Export { progress, attempts } = from_json(unfenced(text))?;
    for (id, attempt) in attempts {
        if Attempt::load(store, &id) == Attempt::default() {
            attempt.save(store, &id);
        }
    }
    store.update(|ours| ours.merge(progress));
    Ok(())
}

fn open_exercise(store: &Store, text: String) {
    let source = Some(Source::File(text));
    if Attempt::load(store, OWN_FILE).source != source {
        Attempt { source, ..Attempt::default() }.save(store, OWN_FILE);
    }
    gloo::utils::window().location().set_hash(&href(OWN_FILE)).ok();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

#[component]
pub fn Transfer(Props { store }: &Props) -> Html {
    let words = use_words();
    let outcome = use_state(|| None::<Result<AttrValue, AttrValue>>);
    let taker = |label: &str, take: fn(&Store, &Words, String) -> Result<AttrValue, AttrValue>| {
        let (store, own_words, outcome) = (store.clone(), words.clone(), outcome.setter());
        let taken = move |file: Result<String, AttrValue>| {
            outcome.set(Some(file.and_then(|text| take(&store, &own_words, text))));
        };
        picker(&words, label, taken.into())
    };
    let importer = taker("import", |store, words, text| match import(store, &text) {
        Ok(()) => Ok(words.say("import.done")),
        Err(why) => Err(words.fill("import.failed", &[&why])),
    });
    let opener = taker("open-exercise", |store, words, text| {
        open_exercise(store, text);
        Ok(words.say("loading"))
    });
    html! {
        <>
            <div class="buttons">
                <button class="tool" onclick={export(store)}>{ Icon::DOWNLOAD.draw() }{ words.say("export") }</button>
                { importer }
                { opener }
                <button class="tool" aria-haspopup="dialog" onclick={|_| drop(show_share_dialog(JsValue::NULL, JsValue::NULL))}>
                    { Icon::SHARE.draw() }{ words.say("shared.send") }
                </button>
            </div>
            if let Some(Ok(said)) = &*outcome {
                <p class="tip" data-tone="Good" role="status">{ said.clone() }</p>
            } else if let Some(Err(why)) = &*outcome {
                <p class="tip" data-tone="Bad" role="alert">{ why.clone() }</p>
            }
        </>
    }
}

/// A button that asks for a file. `picked` gets its text, or why it cannot be read.
pub fn picker(words: &Words, label: &str, picked: Callback<Result<String, AttrValue>>) -> Html {
    let own_words = words.clone();
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Lets the same file be chosen again.
        input.set_value("");
        let (words, picked) = (own_words.clone(), picked.clone());
        spawn_local(async move { picked.emit(read(&file.into(), &words).await) });
    });
    html! { <label class="tool picker">{ Icon::FOLDER.draw() }{ words.say(label) }<input type="file" {onchange} /></label> }
}

async fn read(file: &gloo::file::File, words: &Words) -> Result<String, AttrValue> {
    if file.size() > LIMIT_MEGABYTES * 1_000_000 {
        return Err(words.with("file.too-large", &LIMIT_MEGABYTES.to_string()));
    }
    gloo::file::futures::read_as_text(file).await.map_err(|_| words.with("file.unreadable", &file.name()))
}
