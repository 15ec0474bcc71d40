//! What a link or a shared file holds: a copy of someone's playground, their exercises, or both.

mod copy;
mod tab;

use super::exercise::Exercise;
use super::loading;
use super::store::Store;
use crate::glue::read_shared_address;
use crate::route::{Route, is_embedded};
use crate::words::{Words, use_words};
use course::Prose;
use serde::Deserialize;
use std::rc::Rc;
use tutor::Source;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

/// As `static/glue/share/parcel.ts` hands it over.
#[derive(PartialEq, Deserialize)]
struct Parcel {
    work: Option<copy::Sent>,
    exercises: Vec<Attached>,
}

#[derive(PartialEq, Deserialize)]
struct Attached {
    title: Prose,
    file: String,
}

enum Arrival {
    /// With a name that is the same whenever it is opened.
    Opened(Rc<Parcel>, String),
    Refused(Prose),
    Malformed(String),
    Unreachable,
}

async fn read_address() -> Arrival {
    let Some(json) = JsFuture::from(read_shared_address()).await.ok().and_then(|json| json.as_string()) else {
        return Arrival::Unreachable;
    };
    match serde_json::from_str(&json) {
        Ok(Ok(parcel)) => Arrival::Opened(Rc::new(parcel), name_of(&json)),
        Ok(Err(why)) => Arrival::Refused(why),
        Err(error) => Arrival::Malformed(error.to_string().chars().take(200).collect()),
    }
}

/// FNV-1a. It is part of storage keys, so it must never change.
fn name_of(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

/// The page of one address. Another address needs another key.
#[component]
pub fn Shared(Props { store }: &Props) -> Html {
    let words = use_words();
    let arrival = use_state(|| None);
    let setter = arrival.setter();
    use_effect_with((), move |()| spawn_local(async move { setter.set(Some(read_address().await)) }));
    match &*arrival {
        None => loading(&words),
        Some(Arrival::Opened(parcel, name)) => {
            html! { <Parts store={store.clone()} parcel={parcel.clone()} name={name.clone()} /> }
        }
        Some(Arrival::Refused(why)) => refusal(&words, words.prose(why), Html::default()),
        Some(Arrival::Malformed(why)) => refusal(&words, words.fill("shared.malformed", &[why]), Html::default()),
        Some(Arrival::Unreachable) => refusal(&words, words.get("fault.unreachable"), Html::default()),
    }
}

fn refusal(words: &Words, why: AttrValue, other_way: Html) -> Html {
    let home = words.say(if is_embedded() { "shared.example" } else { "shared.home" });
    let home = html! { <a class="button primary onward" href={Route::Playground.href()}>{ home }</a> };
    super::refusal(why, html! { <>{ home }{ other_way }</> })
}

#[derive(PartialEq, Properties)]
struct PartsProps {
    store: Store,
    parcel: Rc<Parcel>,
    name: String,
}

/// The playground comes first, if there is one, and then each exercise.
#[component]
fn Parts(PartsProps { store, parcel, name }: &PartsProps) -> Html {
    let words = use_words();
    let titles = parcel.work.iter().map(|_| words.get("nav.playground"));
    let titles: Vec<_> = titles.chain(parcel.exercises.iter().map(|exercise| words.prose(&exercise.title))).collect();
    let shown = use_state(|| tab::load(&format!("{name}.part")).filter(|part| *part < titles.len()).unwrap_or(0));
    let is_held = use_state(|| tab::died_on(name));
    tab::use_watch(name);

    if *is_held {
        let onclick = move |_| is_held.set(false);
        let anyway = html! { <button class="button onward" {onclick}>{ words.say("shared.anyway") }</button> };
        return refusal(&words, words.say("shared.died"), anyway);
    }
    let tabs = titles.iter().enumerate().map(|(part, title)| {
        let (setter, name) = (shown.setter(), name.clone());
        let onclick = move |_| {
            tab::save(&format!("{name}.part"), &part);
            setter.set(part);
        };
        html! { <button role="tab" aria-selected={(part == *shown).to_string()} {onclick}>{ title.clone() }</button> }
    });
    let exercise = shown.checked_sub(parcel.work.iter().len()).and_then(|place| parcel.exercises.get(place));
    html! {
        <>
            if titles.len() > 1 {
                <div class="parts"><div class="tabs" role="tablist" aria-label={words.say("shared.parts")}>{ for tabs }</div></div>
            }
            if let Some(Attached { file, .. }) = exercise {
                <Attachment key={*shown} store={store.clone()} file={file.clone()} />
            } else if let Some(sent) = &parcel.work {
                <copy::SharedCopy sent={sent.clone()} name={name.clone()} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AttachmentProps {
    store: Store,
    file: String,
}

/// The attempt is kept under the file's content, and so never takes the place of another.
#[component]
fn Attachment(AttachmentProps { store, file }: &AttachmentProps) -> Html {
    let words = use_words();
    let (id, source) = (format!("shared.{}", name_of(file)), Rc::new(Source::File(file.clone())));
    let trail = html! { <span>{ words.say("shared.exercise") }</span> };
    html! { <Exercise store={store.clone()} {id} {source} {trail} /> }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_are_those_of_fnv_1a() {
        assert_eq!(super::name_of("foobar"), "85944171f73967e8");
    }
}
