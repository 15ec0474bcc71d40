//! Keeps the playground's work in the browser.

use super::examples;
use crate::engine::Build;
use crate::glue::download;
use crate::storage::Slot;
use crate::words::Words;
use crate::workbench::{Work, Workbench, notice, use_workbench};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use yew::prelude::*;

const SLOT: Slot = Slot { key: "podlab.playground", version: 1 };

/// Changes are gathered for this long, so that no keystroke waits for the storage.
const DELAY_MILLIS: u32 = 300;

/// False if the browser refused.
pub fn replace_saved(work: &Work) -> bool {
    SLOT.save(work).is_ok()
}

/// A workbench whose changes go to `store`, and whether that last refused them.
#[hook]
pub fn use_autosaved(
    load: &dyn Fn() -> Work,
    store: Callback<Work, bool>,
    abandoned: Callback<String>,
) -> (Workbench, bool) {
    let blocked = use_state_eq(|| false);
    // Set while there are unsaved changes.
    let timer = use_mut_ref(|| None::<Timeout>);
    let save = use_mut_ref(Callback::<()>::default);

    let changed = {
        let (timer, save) = (timer.clone(), save.clone());
        move |()| {
            let save = save.borrow().clone();
            timer.borrow_mut().get_or_insert_with(|| Timeout::new(DELAY_MILLIS, move || save.emit(())));
        }
    };
    let bench = use_workbench(Build::Lean, load, changed.into(), abandoned);

    use_effect_with(bench.clone(), {
        let blocked = blocked.setter();
        move |bench| {
            let flush = bench.callback(move |bench, ()| {
                if timer.take().is_some() {
                    let work = bench.state().work.clone();
                    blocked.set(!store.emit(work));
                }
            });
            save.replace(flush.clone());
            let leaving = EventListener::new(&gloo::utils::window(), "pagehide", move |_| flush.emit(()));
            // Taking the callback also lets go of the workbench, which ends its worker.
            move || {
                drop(leaving);
                RefCell::take(&save).emit(());
            }
        }
    });
    (bench, *blocked)
}

/// The workbench as it was left, and notices about what could not be read or saved.
#[hook]
pub fn use_saved_workbench(words: &Words) -> (Workbench, Html) {
    let redraw = use_force_update();
    let unreadable = use_mut_ref(|| false);
    let set_unreadable = {
        let unreadable = unreadable.clone();
        Callback::from(move |kept: bool| {
            unreadable.replace(kept);
            redraw.force_update();
        })
    };
    let abandoned = set_unreadable.reform(|workspace: String| {
        SLOT.set_aside(&workspace);
        true
    });
    let load = || {
        let work = SLOT.load().unwrap_or_else(|| Work { text: examples::FIRST.to_owned(), ..Work::default() });
        unreadable.replace(!SLOT.unreadable().is_empty());
        work
    };
    let (bench, blocked) = use_autosaved(&load, Callback::from(|work| replace_saved(&work)), abandoned);

    let export =
        Callback::from(|_| SLOT.unreadable().iter().for_each(|(key, text)| download(&format!("{key}.json"), text)));
    let delete = set_unreadable.reform(|_| {
        SLOT.delete_unreadable();
        false
    });
    let notices = html! {
        <>
            if blocked {
                { notice(words.get("storage.blocked"), Vec::new()) }
            }
            if *unreadable.borrow() {
                { notice(words.get("storage.unreadable"), vec![
                    (words.get("storage.export"), export),
                    (words.get("storage.delete"), delete),
                ]) }
            }
        </>
    };
    (bench, notices)
}
