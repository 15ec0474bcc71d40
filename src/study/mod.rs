//! The course: its map, lessons, exercises, drills, mock exam and demos.

mod attempt;
mod bench;
mod catalog;
mod demos;
mod desk;
mod drills;
mod exam;
mod exercise;
mod lesson;
mod listing;
mod map;
mod markdown;
mod marks;
mod opened;
mod prediction;
mod progress;
mod shared;
mod store;
mod transfer;
mod wording;

use crate::route::{Route, use_route, use_steps};
use crate::words::{Words, use_words};
use catalog::{Catalog, use_asset};
use std::rc::Rc;
use store::{Store, use_new_store};
use yew::prelude::*;

const MAP: &str = "#/exercises";

#[component]
pub fn Study() -> Html {
    let words = use_words();
    let store = use_new_store();
    let (route, steps) = (use_route(), use_steps());
    use_effect_with(steps.clone(), |_| gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0));
    let catalog = use_asset("course/catalog.json".to_owned());
    let catalog = use_memo(catalog, |text| text.clone().map(|text| Catalog::read(&text?).map(Rc::new)));
    let steps: Vec<&str> = steps.iter().map(String::as_str).collect();
    if route == Route::Shared {
        let page = html! { <shared::Shared key={steps.join("/")} store={store.clone()} /> };
        return html! { <>{ store.notices(&words) }<>{ page }</></> };
    }
    let page = arrived(&words, (*catalog).clone(), |catalog| {
        page(&steps, catalog, &store).unwrap_or_else(|| dead_end(&words, words.get("not-found")))
    });
    html! { <>{ store.notices(&words) }{ page }</> }
}

/// Keys give each lesson and exercise a workbench of its own.
fn page(steps: &[&str], catalog: Rc<Catalog>, store: &Store) -> Option<Html> {
    let (key, store) = (steps.join("/"), store.clone());
    let page = match *steps {
        ["exercises"] => html! { <map::Map {catalog} {store} /> },
        ["exercises", opened::OWN_FILE] => html! { <opened::OwnFile {store} /> },
        ["exercises", topic] => {
            let topic = catalog.topic(topic)?.id.clone();
            html! { <lesson::Lesson {key} {catalog} {store} {topic} /> }
        }
        ["exercises", topic, name] => {
            let id = format!("{topic}/{name}");
            catalog.exercises().find(|entry| entry.id == id)?;
            html! { <opened::OfCourse {key} {catalog} {store} {id} /> }
        }
        ["drills"] => html! { <drills::Drills {store} /> },
        ["drills", id] if !drills::chosen(id).is_empty() => {
            html! { <drills::Drill {key} {store} id={id.to_owned()} /> }
        }
        ["demos", ref rest @ ..] => {
            html! { <demos::Demos {catalog} {store} steps={rest.iter().map(|step| step.to_string()).collect::<Vec<_>>()} /> }
        }
        ["exam"] => html! { <exam::Exam {catalog} {store} /> },
        _ => return None,
    };
    Some(page)
}

/// Draws what was fetched, or says that it is on its way or out of reach.
fn arrived<T>(words: &Words, fetched: Option<Option<T>>, draw: impl FnOnce(T) -> Html) -> Html {
    match fetched {
        Some(Some(value)) => draw(value),
        Some(None) => dead_end(words, words.get("fault.unreachable")),
        None => loading(words),
    }
}

fn loading(words: &Words) -> Html {
    html! { <p class="placeholder" role="status">{ words.say("loading") }</p> }
}

fn dead_end(words: &Words, why: AttrValue) -> Html {
    refusal(why, html! { <a href={MAP}>{ words.say("to-map") }</a> })
}

/// A page that only says what went wrong, and where to go from there.
fn refusal(why: AttrValue, ways_on: Html) -> Html {
    html! {
        <main class="study">
            <p class="tip" data-tone="Bad" role="alert">{ why }</p>
            <p class="buttons">{ ways_on }</p>
        </main>
    }
}

/// A bar of how much is done.
fn meter(done: usize, all: usize, label: AttrValue) -> Html {
    html! { <progress value={done.to_string()} max={all.max(1).to_string()} aria-label={label} /> }
}

fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

fn confirmed(question: &str) -> bool {
    gloo::utils::window().confirm_with_message(question).unwrap_or_default()
}
