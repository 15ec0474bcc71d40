//! The menu of the manifests in `examples/`.

use crate::engine::Fault;
use crate::glue::fetch_asset;
use crate::icon::Icon;
use crate::words::use_words;
use crate::workbench::{Trouble, Workbench};
use serde::Deserialize;
use view::Language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// What a first visit opens on.
pub const FIRST: &str = include_str!("../../examples/01-tour.yaml");

#[derive(Deserialize)]
struct Example {
    file: String,
    en: Caption,
    ko: Caption,
}

#[derive(Deserialize)]
struct Caption {
    title: String,
    about: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
}

#[component]
pub fn Examples(Props { bench }: &Props) -> Html {
    let words = use_words();
    let index = use_state(Vec::<Example>::new);
    let fetch_index = bench.callback({
        let index = index.clone();
        move |bench, _| {
            if index.is_empty() {
                let index = index.setter();
                fetch(bench, "index.json", move |_, text| index.set(parse_index(text).unwrap_or_default()));
            }
        }
    });
    let items = index.iter().map(|example| {
        let caption = if words.language == Language::Korean { &example.ko } else { &example.en };
        let file = example.file.clone();
        let onclick = bench.callback(move |bench, _| fetch(bench, &file, Workbench::load));
        html! {
            <button popovertarget="examples" popovertargetaction="hide" {onclick}>
                <strong>{ &caption.title }</strong>{ " " }<small>{ &caption.about }</small>
            </button>
        }
    });
    html! {
        <>
            <button class="tool" popovertarget="examples" onclick={fetch_index}>
                { words.get("examples") }{ Icon::DOWN.draw() }
            </button>
            <div id="examples" class="menu" popover="auto">{ for items }</div>
        </>
    }
}

fn fetch(bench: &Workbench, file: &str, arrived: impl FnOnce(&Workbench, &str) + 'static) {
    let (bench, path) = (bench.clone(), format!("examples/{file}"));
    spawn_local(async move {
        match fetch_asset(&path).await {
            Some(text) => arrived(&bench, &text),
            None => bench.report(Trouble::Fault(Fault::Unreachable)),
        }
    });
}

fn parse_index(text: &str) -> Option<Vec<Example>> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
}
