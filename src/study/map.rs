//! The course map: every topic with what is done, and the next step.

use super::catalog::{Catalog, Step, Topic, href};
use super::exercise::level;
use super::marks::tick;
use super::meter;
use super::progress::Progress;
use super::store::Store;
use super::transfer::Transfer;
use crate::route::Route;
use crate::words::{Words, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub catalog: Rc<Catalog>,
    pub store: Store,
}

#[component]
pub fn Map(Props { catalog, store }: &Props) -> Html {
    let words = use_words();
    let progress = store.progress();
    let (done, all) =
        (catalog.exercises().filter(|entry| progress.is_done(&entry.id)).count(), catalog.exercises().count());
    let next = catalog.next_step(&progress);
    let count = words.fill("map.done", &[&done, &all]);
    let topics = catalog
        .topics
        .iter()
        .zip(1..)
        .map(|(each, number)| topic(&words, each, number, &progress, next.map(|step| step.id)));
    html! {
        <main class="study">
            <header class="lead">
                <div class="stack">
                    <h2>{ words.get("nav.exercises") }</h2>
                    <p>{ words.say("map.about") }</p>
                </div>
                <div class="tile stack">
                    <strong>{ count.clone() }</strong>
                    { meter(done, all, count) }
                    { onward(&words, next, if progress.last.is_empty() { "map.start" } else { "next" }) }
                </div>
            </header>
            <Transfer store={store.clone()} />
            <div class="tiles">{ for topics }</div>
        </main>
    }
}

/// The way on from a lesson or an exercise.
pub fn next_step(words: &Words, catalog: &Catalog, id: &str) -> Html {
    onward(words, catalog.after(id), "next")
}

/// After the last step comes the exam.
fn onward(words: &Words, step: Option<Step>, label: &str) -> Html {
    let (href, label) = match step {
        Some(step) => (href(step.id), words.fill(label, &[&words.prose(step.title)])),
        None => (Route::Exam.href().to_owned(), words.say("next.exam")),
    };
    html! { <a class="button primary onward" {href}>{ label }</a> }
}

fn topic(words: &Words, topic: &Topic, number: u32, progress: &Progress, next: Option<&str>) -> Html {
    let row = |id: &str, title: AttrValue, detail: String| {
        let state = match progress.exercises.get(id) {
            _ if progress.is_done(id) => tick(words, true),
            Some(_) => {
                html! { <span class="todo tried" role="img" aria-label={words.say("map.tried")} title={words.say("map.tried")} /> }
            }
            None => html! { <span class="todo" /> },
        };
        html! {
            <li><a href={href(id)} aria-current={(next == Some(id)).then_some("step")}>{ state }<span>{ title }</span>{ " " }<small>{ detail }</small></a></li>
        }
    };
    let done = topic.exercises.iter().filter(|entry| progress.is_done(&entry.id)).count();
    let rows = topic.exercises.iter().map(|entry| {
        let detail = format!("{} · {}", words.say(&format!("kind.{}", entry.kind)), level(words, entry.level));
        row(&entry.id, words.prose(&entry.title), detail)
    });
    html! {
        <section class="tile topic" aria-label={words.prose(&topic.title)}>
            <h3><span class="ordinal">{ number }</span><span>{ words.prose(&topic.title) }</span><small>{ format!("{done}/{}", topic.exercises.len()) }</small></h3>
            <ul>{ row(&topic.id, words.say("lesson"), String::new()) }{ for rows }</ul>
        </section>
    }
}
