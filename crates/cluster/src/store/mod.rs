//! The objects, as etcd would hold them.

mod change;
mod shelf;

use std::cell::LazyCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use api::{Key, Kind, Object};
use manifest::{Text, Value};
use rustc_hash::FxHashMap;

pub use change::Change;
use shelf::{Deferred, Shelf, Stored};

/// How many changes a watch can look back.
const HISTORY: usize = 1000;

#[derive(Clone)]
enum Write {
    Built(Rc<Change>),
    Deferred(Deferred),
}

#[derive(Clone)]
pub struct Store {
    /// By kind. A clone shares each until it writes to it.
    objects: Vec<Rc<Shelf>>,
    /// The objects that refer to each owner's UID.
    dependents: FxHashMap<Text, Rc<BTreeSet<Key>>>,
    version: i64,
    removals: u64,
    history: VecDeque<Write>,
}

impl Default for Store {
    fn default() -> Self {
        let objects = std::iter::repeat_n(Rc::default(), Kind::all().count()).collect();
        Self { objects, dependents: FxHashMap::default(), version: 0, removals: 0, history: VecDeque::new() }
    }
}

fn owners(object: Option<&Value>) -> &[Value] {
    object.map_or(&[], |object| object["metadata"]["ownerReferences"].items())
}

fn set_version(object: &mut Value, version: i64) {
    object["metadata"]["resourceVersion"] = version.to_string().into();
}

impl Store {
    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.objects[key.kind.index()].get(key).map(Stored::object)
    }

    pub fn find(&self, kind: Kind, namespace: &str, name: &str) -> Option<&Value> {
        self.get(&Key::new(kind, namespace, name))
    }

    /// In order of namespace and name. The empty namespace stands for all.
    pub fn list(&self, kind: Kind, namespace: &str) -> impl Iterator<Item = &Value> + Clone + use<'_> {
        self.entries(kind, namespace).map(|(_, object)| object)
    }

    /// Like [`Store::list`], with the keys.
    pub fn entries(&self, kind: Kind, namespace: &str) -> impl Iterator<Item = (&Key, &Value)> + Clone + use<'_> {
        self.entries_from(kind, namespace, "")
    }

    /// [`Store::entries`], without those whose names come before `name`.
    pub(crate) fn entries_from(
        &self,
        kind: Kind,
        namespace: &str,
        name: &str,
    ) -> impl Iterator<Item = (&Key, &Value)> + Clone + use<'_> {
        let first = Key::new(kind, namespace, name);
        let within = first.namespace.clone();
        let keys = self.objects[kind.index()].keys().range(first..);
        keys.take_while(move |key| within.is_empty() || key.namespace == within)
            .filter_map(|key| Some((key, self.get(key)?)))
    }

    /// Reading an Event builds it, and most objects are Events, so prefer [`Store::keys`] or a list of one kind.
    pub fn all(&self) -> impl Iterator<Item = (&Key, &Value)> {
        Kind::all().flat_map(|kind| self.entries(kind, ""))
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.objects.iter().flat_map(|shelf| shelf.keys())
    }

    /// The objects that name this UID in their `ownerReferences`, in key order.
    pub fn owned_by(&self, uid: &str) -> impl Iterator<Item = (&Key, &Value)> + use<'_> {
        let keys = self.dependents.get(uid).into_iter().flat_map(|keys| keys.iter());
        keys.filter_map(|key| Some((key, self.get(key)?)))
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.objects[kind.index()].count()
    }

    /// The newest `resourceVersion`. It rises by one with each write.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// The writes after that version, as far back as they are kept.
    pub fn changes_since(&self, version: i64) -> impl Iterator<Item = &Change> {
        let wanted = usize::try_from(self.version.saturating_sub(version)).unwrap_or_default();
        self.history.iter().skip(self.history.len().saturating_sub(wanted)).map(|write| match write {
            Write::Built(change) => &**change,
            Write::Deferred(creation) => LazyCell::force(creation),
        })
    }

    pub(crate) fn removals(&self) -> u64 {
        self.removals
    }

    /// Stores an object under a new version, or removes it. `None` if that changes nothing.
    pub(crate) fn write(&mut self, key: &Key, mut new: Option<Value>) -> Option<Rc<Change>> {
        let old = self.get(key).cloned();
        let mut keeps_metadata = false;
        if let (Some(old), Some(new)) = (&old, &mut new) {
            if new["metadata"] != old["metadata"] {
                new.set("metadata.resourceVersion", &old["metadata"]["resourceVersion"]);
            }
            keeps_metadata = new["metadata"] == old["metadata"];
        }
        if old == new {
            return None;
        }
        self.version += 1;
        let shelf = Rc::make_mut(&mut self.objects[key.kind.index()]);
        if let Some(new) = &mut new {
            set_version(new, self.version);
            shelf.put(key, Stored::Built(new.clone()));
        } else {
            self.removals += 1;
            shelf.remove(key);
        }
        if !keeps_metadata {
            self.file_under_owners(key, owners(old.as_ref()), owners(new.as_ref()));
        }
        let change = Rc::new(Change { key: key.clone(), old, new, keeps_metadata });
        self.remember(Write::Built(change.clone()));
        Some(change)
    }

    /// Like [`Store::write`], for a new object without owners. It is only built when it is first read.
    pub(crate) fn write_deferred(&mut self, key: Key, build: impl FnOnce() -> Value + 'static) {
        self.version += 1;
        let (version, own_key) = (self.version, key.clone());
        let creation: Deferred = Rc::new(LazyCell::new(Box::new(move || {
            let mut object = build();
            set_version(&mut object, version);
            Change { key: own_key, old: None, new: Some(object), keeps_metadata: false }
        })));
        Rc::make_mut(&mut self.objects[key.kind.index()]).add(&key, Stored::Deferred(creation.clone()));
        self.remember(Write::Deferred(creation));
    }

    fn file_under_owners(&mut self, key: &Key, before: &[Value], after: &[Value]) {
        if before == after {
            return;
        }
        for uid in before.iter().map(|owner| owner["uid"].str()) {
            if self.dependents.get_mut(uid).is_some_and(|keys| Rc::make_mut(keys).remove(key) && keys.is_empty()) {
                self.dependents.remove(uid);
            }
        }
        for owner in after {
            Rc::make_mut(self.dependents.entry(owner["uid"].text()).or_default()).insert(key.clone());
        }
    }

    fn remember(&mut self, write: Write) {
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(write);
    }

    /// The object that controls this one, if it is still there.
    pub fn controller_of(&self, object: &Value) -> Option<&Value> {
        self.owner(object.controller(), object.namespace())
    }

    /// The object that an entry of `ownerReferences` points to, if it is still there.
    pub fn owner(&self, reference: &Value, namespace: &str) -> Option<&Value> {
        self.get(&Key::of_owner(reference, namespace)?).filter(|owner| reference["uid"] == owner.uid())
    }
}
