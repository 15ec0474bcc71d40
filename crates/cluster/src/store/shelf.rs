//! The objects of one kind.

use std::cell::LazyCell;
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

/// Names share long prefixes, which makes a lookup in a tree slow. So the tree only keeps their order.
#[derive(Clone, Default)]
pub struct Shelf {
    by_key: FxHashMap<Key, Stored>,
    order: BTreeSet<Key>,
}

impl Shelf {
    pub fn keys(&self) -> &BTreeSet<Key> {
        &self.order
    }

    pub fn get(&self, key: &Key) -> Option<&Stored> {
        self.by_key.get(key)
    }

    pub fn put(&mut self, key: &Key, stored: Stored) {
        if let Some(known) = self.by_key.get_mut(key) {
            *known = stored;
        } else {
            self.order.insert(key.clone());
            self.by_key.insert(key.clone(), stored);
        }
    }

    pub fn remove(&mut self, key: &Key) {
        self.by_key.remove(key);
        self.order.remove(key);
    }
}
