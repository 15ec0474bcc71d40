//! Where an exercise comes from: the course, or a file of the learner's.

use super::attempt::Attempt;
use super::catalog::{Catalog, href, use_asset};
use super::exercise::Exercise;
use super::map::next_step;
use super::store::Store;
use super::{MAP, arrived, dead_end};
use crate::words::use_words;
use std::rc::Rc;
use tutor::{Marks, Source};
use yew::prelude::*;

/// The id, and the address, of the exercise that was last opened from a file.
pub const OWN_FILE: &str = "file";

#[derive(PartialEq, Properties)]
pub struct CourseProps {
    pub catalog: Rc<Catalog>,
    pub store: Store,
    pub id: String,
}

#[component]
pub fn OfCourse(CourseProps { catalog, store, id }: &CourseProps) -> Html {
    let words = use_words();
    let text = use_asset(format!("course/{id}.yaml"));
    let marked = Callback::from({
        let (store, id) = (store.clone(), id.clone());
        move |marks: Rc<Marks>| store.update(|progress| progress.mark(&id, marks.earned, marks.possible))
    });
    let trail = html! {
        <>
            <a href={MAP}>{ words.get("nav.exercises") }</a>
            if let Some(topic) = catalog.topic(id) {
                <a href={href(&topic.id)}>{ words.prose(&topic.title) }</a>
            }
        </>
    };
    arrived(&words, text, |text| {
        let (source, next) = (Rc::new(Source::File(text.to_string())), next_step(&words, catalog, id));
        html! { <Exercise store={store.clone()} id={id.clone()} {source} {trail} {next} {marked} /> }
    })
}

#[derive(PartialEq, Properties)]
pub struct FileProps {
    pub store: Store,
}

#[component]
pub fn OwnFile(FileProps { store }: &FileProps) -> Html {
    let words = use_words();
    let source = use_memo((), |()| Attempt::load(store, OWN_FILE).source.map(Rc::new));
    let Some(source) = (*source).clone() else { return dead_end(&words, words.say("no-file")) };
    let trail = html! { <><a href={MAP}>{ words.get("nav.exercises") }</a><span>{ words.say("own-file") }</span></> };
    html! { <Exercise store={store.clone()} id={OWN_FILE.to_owned()} {source} {trail} /> }
}
