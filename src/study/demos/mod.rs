//! Presenter mode: the list of demos, and one of them on a projector.

mod deck;
mod fit;
mod keys;
mod list;
mod presenter;
mod slides;

use super::catalog::{Catalog, use_asset};
use super::store::Store;
use super::{arrived, loading, refusal};
use crate::words::{Words, use_words};
use course::Prose;
use deck::Place;
use presenter::Presenter;
use serde::Deserialize;
use std::rc::Rc;
use yew::prelude::*;

const LIST: &str = "#/demos";
/// In an address, in place of a demo's name: the file that was last opened.
const OWN_FILE: &str = "file";
const STORED_FILE: &str = "demo.file";

/// A demo of the site, as `static/course.js` lists it.
#[derive(PartialEq, Deserialize)]
struct Entry {
    id: String,
    title: Prose,
    about: Prose,
    topics: Vec<String>,
    steps: usize,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub catalog: Rc<Catalog>,
    pub store: Store,
    /// The address after `#/demos`.
    pub steps: Vec<String>,
}

#[component]
pub fn Demos(Props { catalog, store, steps }: &Props) -> Html {
    let words = use_words();
    let listed = use_asset("course/demos.json".to_owned());
    let entries = use_memo(listed, |text| {
        text.clone().map(|text| serde_json::from_str::<Vec<Entry>>(&text?).ok().map(Rc::<[Entry]>::from))
    });
    arrived(&words, (*entries).clone(), |entries| {
        let (catalog, store) = (catalog.clone(), store.clone());
        let Some((id, rest)) = steps.split_first() else { return html! { <list::List {catalog} {store} {entries} /> } };
        let mut onwards = entries.iter().skip_while(|entry| entry.id != *id);
        let (is_known, next) = (onwards.next().is_some(), onwards.next());
        match Place::parse(rest).filter(|_| is_known || id == OWN_FILE) {
            Some(place) => {
                let next = next.map(|entry| (entry.id.clone(), entry.title.clone()));
                html! { <Opened key={id.as_str()} setting={Setting { catalog, store, id: id.clone(), place, next }} /> }
            }
            None => dead_end(&words, words.get("not-found")),
        }
    })
}

/// All that a demo is shown with, besides its file.
#[derive(Clone, PartialEq)]
struct Setting {
    catalog: Rc<Catalog>,
    store: Store,
    id: String,
    place: Place,
    /// The id and title of the demo that follows.
    next: Option<(String, Prose)>,
}

#[derive(PartialEq, Properties)]
struct OpenedProps {
    setting: Setting,
}

#[component]
fn Opened(OpenedProps { setting }: &OpenedProps) -> Html {
    let words = use_words();
    let file = use_state(|| None::<Result<AttrValue, &str>>);
    let (setter, store, id) = (file.setter(), setting.store.clone(), setting.id.clone());
    use_effect_with((), move |()| {
        wasm_bindgen_futures::spawn_local(async move {
            let file = match id.as_str() {
                OWN_FILE => store.load::<String>(STORED_FILE).ok_or("demo.no-file"),
                _ => crate::glue::fetch_asset(&format!("course/demos/{id}.yaml")).await.ok_or("demo.unreachable"),
            };
            setter.set(Some(file.map(AttrValue::from)));
        });
    });
    match &*file {
        None => loading(&words),
        Some(Ok(file)) => html! { <Presenter setting={setting.clone()} file={file.clone()} /> },
        Some(Err(why)) => dead_end(&words, words.say(why)),
    }
}

fn dead_end(words: &Words, why: AttrValue) -> Html {
    refusal(why, html! { <a href={LIST}>{ words.say("demo.all") }</a> })
}
