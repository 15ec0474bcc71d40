//! What this tab remembers of a link. Another tab opens the link as it was sent.

use crate::route::is_embedded;
use crate::storage::stores;
use crate::study::store::{from_json, to_json};
use gloo::events::EventListener;
use gloo::utils::{document, window};
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

/// Holds the name of the link that is in view.
const IN_VIEW: &str = "in-view";

fn key(name: &str) -> String {
    format!("podlab.shared.{name}")
}

pub fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    let [own, _] = stores();
    from_json(&own?.get_item(&key(name)).ok()??).ok()
}

/// False if the browser refused.
pub fn save<T: Serialize>(name: &str, value: &T) -> bool {
    let [own, _] = stores();
    own.is_some_and(|own| own.set_item(&key(name), &to_json(value)).is_ok()) || is_embedded()
}

/// Whether the page last ended on this link without a goodbye, as it does when it runs out of memory. Some browsers
/// then reload by themselves, and must not run the link again.
pub fn died_on(name: &str) -> bool {
    load::<String>(IN_VIEW).is_some_and(|last| last == name)
}

#[hook]
pub fn use_watch(name: &str) {
    use_effect_with(name.to_owned(), |name| {
        let name = name.clone();
        let goodbye = || _ = save(IN_VIEW, &"");
        // A phone drops hidden tabs without a word.
        let note = move || _ = save(IN_VIEW, &if document().hidden() { "" } else { name.as_str() });
        note();
        let listeners = [
            EventListener::new(&document(), "visibilitychange", move |_| note()),
            EventListener::new(&window(), "pagehide", move |_| goodbye()),
        ];
        move || {
            drop(listeners);
            goodbye();
        }
    });
}
