//! The keys of a keyboard or of a presenter's remote control, which sends Page Up and Page Down.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Next,
    Back,
    First,
    Last,
    Improvise,
    FullScreen,
}

/// Listens on the whole page while there is a callback.
#[hook]
pub fn use_keys(moved: Option<Callback<Move>>) {
    use_effect_with(moved, |moved| {
        let listener = moved.clone().map(|moved| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(wanted) = event.dyn_ref().and_then(meant) {
                    event.prevent_default();
                    moved.emit(wanted);
                }
            })
        });
        || drop(listener)
    });
}

fn meant(event: &KeyboardEvent) -> Option<Move> {
    let is_in = |selector| {
        event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    if event.ctrl_key() || event.alt_key() || event.meta_key() || is_in("dialog") {
        return None;
    }
    // Letters go by their place, so that they work while Hangul is being typed.
    match (event.key().as_str(), event.code().as_str()) {
        ("PageDown", _) => Some(Move::Next),
        ("PageUp", _) => Some(Move::Back),
        _ if is_in("input, select, textarea") => None,
        ("ArrowRight", _) => Some(Move::Next),
        (" ", _) if !is_in("button, [role=button]") => Some(Move::Next),
        ("ArrowLeft", _) => Some(Move::Back),
        ("Home", _) => Some(Move::First),
        ("End", _) => Some(Move::Last),
        ("i", _) | (_, "KeyI") => Some(Move::Improvise),
        ("f", _) | (_, "KeyF") => Some(Move::FullScreen),
        _ => None,
    }
}
