//! Keeps the course's progress and work in the browser, or in memory where the browser refuses.

use super::progress::Progress;
use crate::glue::download;
use crate::route::is_embedded;
use crate::storage::{Slot, stores};
use crate::words::Words;
use crate::workbench::notice;
use gloo::events::EventListener;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, Ref, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use yew::prelude::*;

const VERSION: u32 = 1;
const PREFIX: &str = "podlab.course.";
const PROGRESS: &str = "progress";
const UNREADABLE: &str = ".unreadable.";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub fn to_json<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Versioned { version: VERSION, data }).unwrap_or_default()
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let Versioned { version, data } = serde_json::from_str(text).map_err(|error| error.to_string())?;
    if version == VERSION { Ok(data) } else { Err(format!("version {version}")) }
}

struct Shared {
    progress: RefCell<Progress>,
    /// What the browser refused to store, by name.
    unsaved: RefCell<BTreeMap<String, String>>,
    revision: Cell<u32>,
    redraw: UseForceUpdateHandle,
}

/// Clones are handles to the same store. One from before a change differs from one after it, so pages are redrawn.
#[derive(Clone)]
pub struct Store(Rc<Shared>, u32);

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

#[hook]
pub fn use_new_store() -> Store {
    let redraw = use_force_update();
    let kept = use_memo((), |()| {
        let shared =
            Shared { progress: RefCell::default(), unsaved: RefCell::default(), revision: Cell::new(0), redraw };
        let store = Store(Rc::new(shared), 0);
        store.catch_up();
        let heard = store.clone();
        let other_tabs = EventListener::new(&gloo::utils::window(), "storage", move |_| {
            heard.catch_up();
            heard.redraw();
        });
        (store, other_tabs)
    });
    Store(kept.0.0.clone(), kept.0.0.revision.get())
}

impl Store {
    pub fn progress(&self) -> Ref<'_, Progress> {
        self.0.progress.borrow()
    }

    /// Changes the progress, on top of whatever other tabs have stored.
    pub fn update(&self, change: impl FnOnce(&mut Progress)) {
        self.catch_up();
        change(&mut self.0.progress.borrow_mut());
        let text = to_json(&*self.progress());
        self.write(PROGRESS, text, &stores()[1..]);
        self.redraw();
    }

    /// This tab's own copy comes first, so that two tabs do not take over each other's work on a reload.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let unsaved = self.0.unsaved.borrow().get(name).and_then(|text| from_json(text).ok());
        unsaved.or_else(|| stores().iter().flatten().find_map(|storage| self.read(storage, name)))
    }

    pub fn save<T: Serialize>(&self, name: &str, value: &T) {
        self.write(name, to_json(value), &stores());
    }

    /// The name of everything that is kept.
    pub fn names(&self) -> BTreeSet<String> {
        let [_, shared] = stores();
        let keys = shared
            .iter()
            .flat_map(|storage| (0..storage.length().unwrap_or(0)).filter_map(move |index| storage.key(index).ok()?));
        let stored = keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned));
        stored.chain(self.0.unsaved.borrow().keys().cloned()).collect()
    }

    /// Keeps a value that could not be used, until the learner deletes it.
    pub fn set_aside(&self, name: &str, text: &str) {
        Slot { key: &key(name), version: VERSION }.set_aside(text);
        self.redraw();
    }

    pub fn notices(&self, words: &Words) -> Html {
        let unreadable: Rc<[String]> =
            self.names().iter().filter(|name| name.contains(UNREADABLE)).map(|name| key(name)).collect();
        let for_each = |act: fn(&web_sys::Storage, &str)| {
            let (store, keys) = (self.clone(), unreadable.clone());
            Callback::from(move |_| {
                if let [_, Some(shared)] = stores() {
                    keys.iter().for_each(|key| act(&shared, key));
                }
                store.redraw();
            })
        };
        let export = for_each(|shared, key| {
            download(&format!("{key}.json"), &shared.get_item(key).ok().flatten().unwrap_or_default())
        });
        let delete = for_each(|shared, key| drop(shared.remove_item(key)));
        html! {
            <>
                if !self.0.unsaved.borrow().is_empty() && !is_embedded() {
                    { notice(words.say("storage.blocked"), vec![(words.say("export"), super::transfer::export(self))]) }
                }
                if !unreadable.is_empty() {
                    { notice(words.get("storage.unreadable"), vec![(words.get("storage.export"), export), (words.get("storage.delete"), delete)]) }
                }
            </>
        }
    }

    fn catch_up(&self) {
        if let [_, Some(shared)] = stores()
            && let Some(stored) = self.read(&shared, PROGRESS)
        {
            self.0.progress.borrow_mut().merge(stored);
        }
    }

    fn read<T: DeserializeOwned>(&self, storage: &web_sys::Storage, name: &str) -> Option<T> {
        let text = storage.get_item(&key(name)).ok()??;
        from_json(&text).inspect_err(|_| self.set_aside(name, &text)).ok()
    }

    fn write(&self, name: &str, text: String, storages: &[Option<web_sys::Storage>]) {
        let takes = |storage: &&web_sys::Storage| storage.set_item(&key(name), &text).is_ok();
        let is_saved = storages.iter().flatten().filter(takes).count() == storages.len();
        let was_saved = self.0.unsaved.borrow_mut().remove(name).is_none();
        if !is_saved {
            self.0.unsaved.borrow_mut().insert(name.to_owned(), text);
        }
        if is_saved != was_saved {
            self.redraw();
        }
    }

    fn redraw(&self) {
        self.0.revision.set(self.0.revision.get().wrapping_add(1));
        self.0.redraw.force_update();
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
