//! The objects, as etcd would hold them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use api::{Key, Kind, Object};
use manifest::{Text, Value};

/// How many changes a watch can look back.
const HISTORY: usize = 1000;

/// One write. `old` is missing for a creation, and `new` for a removal.
#[derive(Clone, Debug)]
pub struct Change {
    pub key: Key,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

impl Change {
    /// The object after the write, or before its removal.
    pub fn object(&self) -> &Value {
        self.new.as_ref().or(self.old.as_ref()).unwrap_or(&Value::Null)
    }

    /// Whether the value at a dotted path differs, counting a missing object as null.
    pub fn touches(&self, dotted: &str) -> bool {
        let [old, new] = [&self.old, &self.new].map(|side| side.as_ref().unwrap_or(&Value::Null).at(dotted));
        old != new
    }
}

#[derive(Clone, Default)]
pub struct Store {
    objects: BTreeMap<Key, Value>,
    /// An owner's UID, with each object that refers to it.
    dependents: BTreeSet<(Text, Key)>,
    counts: Vec<usize>,
    version: i64,
    removals: u64,
    history: VecDeque<Change>,
}

fn owners(object: Option<&Value>) -> &[Value] {
    object.map_or(&[], |object| object["metadata"]["ownerReferences"].items())
}

impl Store {
    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.objects.get(key)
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
        let first = Key::new(kind, namespace, "");
        let within = first.namespace.clone();
        self.objects
            .range(first..)
            .take_while(move |(key, _)| key.kind == kind && (within.is_empty() || key.namespace == within))
    }

    pub fn all(&self) -> impl Iterator<Item = (&Key, &Value)> {
        self.objects.iter()
    }

    /// The objects that name this UID in their `ownerReferences`, in key order.
    pub fn owned_by(&self, uid: &str) -> impl Iterator<Item = (&Key, &Value)> + use<'_> {
        let uid = Text::new(uid);
        let keys = self
            .dependents
            .range((uid.clone(), Key::new(Kind::BINDING, "", ""))..)
            .take_while(move |(owner, _)| *owner == uid);
        keys.filter_map(|(_, key)| self.objects.get_key_value(key))
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.counts.get(kind.index()).copied().unwrap_or_default()
    }

    /// The newest `resourceVersion`. It rises by one with each write.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// The writes after that version, as far back as they are kept.
    pub fn changes_since(&self, version: i64) -> impl Iterator<Item = &Change> {
        let wanted = usize::try_from(self.version.saturating_sub(version)).unwrap_or_default();
        self.history.iter().skip(self.history.len().saturating_sub(wanted))
    }

    pub(crate) fn removals(&self) -> u64 {
        self.removals
    }

    /// Stores an object under a new version, or removes it. `None` if that changes nothing.
    pub(crate) fn write(&mut self, key: &Key, mut new: Option<Value>) -> Option<Change> {
        let old = self.objects.get(key).cloned();
        if let (Some(old), Some(new)) = (&old, &mut new) {
            new.set("metadata.resourceVersion", &old["metadata"]["resourceVersion"]);
        }
        if old == new {
            return None;
        }
        self.version += 1;
        self.counts.resize(self.counts.len().max(key.kind.index() + 1), 0);
        if let Some(new) = &mut new {
            new["metadata"]["resourceVersion"] = self.version.to_string().into();
            self.counts[key.kind.index()] += usize::from(old.is_none());
            self.objects.insert(key.clone(), new.clone());
        } else {
            self.counts[key.kind.index()] -= 1;
            self.removals += 1;
            self.objects.remove(key);
        }
        let (before, after) = (owners(old.as_ref()), owners(new.as_ref()));
        if before != after {
            for owner in before {
                self.dependents.remove(&(owner["uid"].text(), key.clone()));
            }
            for owner in after {
                self.dependents.insert((owner["uid"].text(), key.clone()));
            }
        }
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        let change = Change { key: key.clone(), old, new };
        self.history.push_back(change.clone());
        Some(change)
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
