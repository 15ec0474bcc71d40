//! Versioned JSON in the browser's storage. What cannot be read is set aside, and never overwritten.

use crate::route::is_embedded;
use gloo::utils::window;
use js_sys::{Date, JSON, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// The storage is full, or the browser forbids it.
pub struct Blocked;

/// One stored value. A change that older values do not fit needs a new `version`, and a way to read the old one.
pub struct Slot<'a> {
    pub key: &'a str,
    pub version: u32,
}

impl Slot<'_> {
    /// This tab's own copy comes first, so that two tabs do not take over each other's work on a reload.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        let [own, shared] = stores().map(|store| {
            let text = store?.get_item(self.key).ok()??;
            let value = self.parse(&text);
            if value.is_none() {
                self.set_aside(&text);
            }
            value
        });
        own.or(shared)
    }

    pub fn save<T: Serialize>(&self, value: &T) -> Result<(), Blocked> {
        let text = self.to_json(value).ok_or(Blocked)?;
        let saved = stores().map(|store| store.is_some_and(|store| store.set_item(self.key, &text).is_ok()));
        if saved == [true; 2] || is_embedded() { Ok(()) } else { Err(Blocked) }
    }

    pub fn to_json<T: Serialize>(&self, value: &T) -> Option<String> {
        let value = crate::glue::to_js(value);
        Reflect::set(&value, &"version".into(), &self.version.into()).ok()?;
        JSON::stringify(&value).ok()?.as_string()
    }

    /// Keeps a value that could not be used, under a key of its own.
    pub fn set_aside(&self, text: &str) {
        let [_, Some(store)] = stores() else { return };
        if self.unreadable().iter().any(|(_, kept)| kept == text) {
            return;
        }
        // Removed first, so that there is room for it even in a full storage.
        let moved = store.get_item(self.key).ok().flatten().is_some_and(|stored| stored == text);
        if moved {
            store.remove_item(self.key).ok();
        }
        let key = format!("{}.unreadable.{}.{}", self.key, Date::now() as u64, self.unreadable().len());
        if store.set_item(&key, text).is_err() && moved {
            store.set_item(self.key, text).ok();
        }
    }

    /// Everything that was set aside, with its key.
    pub fn unreadable(&self) -> Vec<(String, String)> {
        let [_, Some(store)] = stores() else { return Vec::new() };
        let prefix = format!("{}.unreadable.", self.key);
        (0..store.length().unwrap_or(0))
            .filter_map(|index| store.key(index).ok().flatten().filter(|key| key.starts_with(&prefix)))
            .filter_map(|key| store.get_item(&key).ok().flatten().map(|text| (key, text)))
            .collect()
    }

    /// Only for when the user asks.
    pub fn delete_unreadable(&self) {
        let [_, Some(store)] = stores() else { return };
        for (key, _) in self.unreadable() {
            store.remove_item(&key).ok();
        }
    }

    fn parse<T: DeserializeOwned>(&self, text: &str) -> Option<T> {
        let value = JSON::parse(text).ok()?;
        let version = Reflect::get(&value, &"version".into()).ok()?;
        if version == self.version { serde_wasm_bindgen::from_value(value).ok() } else { None }
    }
}

/// This tab's storage, and the one that all tabs share. An embedded page has neither, and so leaves both alone.
pub fn stores() -> [Option<Storage>; 2] {
    if is_embedded() {
        return [None, None];
    }
    [window().session_storage(), window().local_storage()].map(|store| store.ok().flatten())
}
