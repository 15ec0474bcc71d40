//! The objects of one kind.

use std::cell::{LazyCell, OnceCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use api::Key;
use manifest::Value;
use rustc_hash::FxHashMap;

use super::Change;

/// The creation of an object that is only built when someone reads it.
pub type Deferred = Rc<LazyCell<Change, Box<dyn FnOnce() -> Change>>>;

#[derive(Clone)]
pub enum Stored {
    Built(Value),
    Deferred(Deferred),
}

impl Stored {
    pub fn object(&self) -> &Value {
        match self {
            Self::Built(object) => object,
            Self::Deferred(creation) => creation.object(),
        }
    }
}

/// Most objects are Events, which are seldom read. So a shelf is a plain list until something is looked up in it.
#[derive(Clone, Default)]
pub struct Shelf {
    unfiled: Vec<(Key, Stored)>,
    by_key: OnceCell<FxHashMap<Key, Stored>>,
    /// Names share long prefixes, which makes a lookup in a tree slow. So the tree only keeps their order, from the
    /// first listing on.
    order: OnceCell<BTreeSet<Key>>,
}

impl Shelf {
    fn by_key(&self) -> &FxHashMap<Key, Stored> {
        self.by_key.get_or_init(|| self.unfiled.iter().cloned().collect())
    }

    pub fn keys(&self) -> &BTreeSet<Key> {
        self.order.get_or_init(|| self.by_key().keys().cloned().collect())
    }

    pub fn count(&self) -> usize {
        self.by_key.get().map_or(self.unfiled.len(), FxHashMap::len)
    }

    pub fn get(&self, key: &Key) -> Option<&Stored> {
        self.by_key().get(key)
    }

    /// Like [`Shelf::put`], for a key that is not on the shelf.
    pub fn add(&mut self, key: &Key, stored: Stored) {
        if self.by_key.get().is_some() { self.put(key, stored) } else { self.unfiled.push((key.clone(), stored)) }
    }

    pub fn put(&mut self, key: &Key, stored: Stored) {
        self.file();
        let Some(by_key) = self.by_key.get_mut() else { return };
        if let Some(known) = by_key.get_mut(key) {
            *known = stored;
            return;
        }
        by_key.insert(key.clone(), stored);
        if let Some(order) = self.order.get_mut() {
            order.insert(key.clone());
        }
    }

    pub fn remove(&mut self, key: &Key) {
        self.file();
        if let Some(by_key) = self.by_key.get_mut() {
            by_key.remove(key);
        }
        if let Some(order) = self.order.get_mut() {
            order.remove(key);
        }
    }

    fn file(&mut self) {
        let unfiled = std::mem::take(&mut self.unfiled);
        self.by_key.get_or_init(|| unfiled.into_iter().collect());
    }
}
