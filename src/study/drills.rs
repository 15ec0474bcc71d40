//! Endless questions: the list of drills, and one being practised.

use super::attempt::Attempt;
use super::exercise::Exercise;
use super::progress::{Progress, Tally};
use super::store::Store;
use super::{meter, random_seed};
use crate::words::{Words, use_words};
use course::drills::{self, DRILLS, next_rule};
use std::rc::Rc;
use tutor::{Marks, Source};
use yew::prelude::*;

/// The id under which all drills are asked together.
const MIXED: &str = "mixed";

pub fn chosen(id: &str) -> Vec<&'static drills::Drill> {
    DRILLS.iter().filter(|drill| id == MIXED || drill.id == id).collect()
}

fn tally(progress: &Progress, id: &str) -> Tally {
    let tallies = chosen(id).into_iter().flat_map(|drill| drill.rules).filter_map(|rule| progress.drills.get(rule.id));
    tallies.fold(Tally::default(), |sum, tally| Tally {
        asked: sum.asked.saturating_add(tally.asked),
        right: sum.right.saturating_add(tally.right),
        misses: sum.misses.saturating_add(tally.misses),
    })
}

fn score(words: &Words, Tally { asked, right, .. }: Tally) -> AttrValue {
    if asked == 0 { words.say("drills.untried") } else { words.fill("drills.score", &[&right, &asked]) }
}

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub store: Store,
}

#[component]
pub fn Drills(ListProps { store }: &ListProps) -> Html {
    let words = use_words();
    let tile = |drill: &drills::Drill| {
        let tally = tally(&store.progress(), drill.id);
        html! {
            <a class="tile stack" href={format!("#/drills/{}", drill.id)}>
                <h3>{ words.prose(&drill.title()) }</h3>
                { meter(tally.right as usize, tally.asked as usize, score(&words, tally)) }
                <p class="buttons aside">
                    { score(&words, tally) }
                    if tally.misses > 0 {
                        <span class="badge" data-tone="Warning">{ words.fill("drills.misses", &[&tally.misses]) }</span>
                    }
                </p>
            </a>
        }
    };
    let total = score(&words, tally(&store.progress(), MIXED));
    html! {
        <main class="study">
            <header class="lead">
                <div class="stack"><h2>{ words.get("nav.drills") }</h2><p>{ words.say("drills.about") }</p></div>
                <div class="tile stack">
                    <strong>{ total }</strong>
                    <a class="button primary onward" href={format!("#/drills/{MIXED}")}>{ words.say("drills.mixed") }</a>
                </div>
            </header>
            <div class="tiles small">{ for DRILLS.iter().map(tile) }</div>
        </main>
    }
}

/// A new question, which is kept for a reload.
fn draw(store: &Store, id: &str) -> Source {
    let misses = store.progress().drills.iter().map(|(rule, tally)| (rule.clone(), tally.misses)).collect();
    let seed = random_seed();
    let rule = next_rule(&chosen(id), &misses, seed.into()).map_or("", |rule| rule.id).to_owned();
    let source = Source::Drill { rule, seed };
    Attempt { source: Some(source.clone()), ..Attempt::default() }.save(store, &attempt_id(id));
    source
}

fn attempt_id(id: &str) -> String {
    format!("drills/{id}")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub id: String,
}

#[component]
pub fn Drill(Props { store, id }: &Props) -> Html {
    let words = use_words();
    let source = use_state(|| Rc::new(Attempt::load(store, &attempt_id(id)).source.unwrap_or_else(|| draw(store, id))));
    let marked = Callback::from({
        let (store, source) = (store.clone(), (*source).clone());
        move |marks: Rc<Marks>| {
            if let Source::Drill { rule, .. } = &*source {
                store.update(|progress| progress.drill(rule, marks.passed));
            }
        }
    });
    let onclick = Callback::from({
        let (store, id, source) = (store.clone(), id.clone(), source.setter());
        move |_| source.set(Rc::new(draw(&store, &id)))
    });
    let next = html! { <button class="button primary onward" {onclick}>{ words.say("drills.next") }</button> };
    let tally = score(&words, tally(&store.progress(), id));
    let trail = html! { <><a href="#/drills">{ words.get("nav.drills") }</a><span>{ tally }</span></> };
    html! { <Exercise store={store.clone()} id={attempt_id(id)} source={(*source).clone()} {trail} {next} {marked} /> }
}
