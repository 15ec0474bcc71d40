use std::sync::Arc;

use crate::{Text, Value};

/// String keys in byte order, which is the order in which Go prints a map. Clones share their entries.
#[derive(Clone, Debug, Default)]
pub struct Map(Arc<Vec<(Text, Value)>>);

impl Map {
    pub fn new() -> Self {
        Self::default()
    }

    /// Entries in any order. Of two with one key, the later wins.
    pub fn from_entries(mut entries: Vec<(Text, Value)>) -> Self {
        if !entries.is_sorted_by(|a, b| a.0 < b.0) {
            entries.reverse();
            entries.sort_by(|a, b| a.0.cmp(&b.0));
            entries.dedup_by(|a, b| a.0 == b.0);
        }
        Self(Arc::new(entries))
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(key))
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        // Most maps are a handful of fields, where comparing lengths first beats bisection.
        if self.0.len() <= 16 {
            return self.0.iter().find(|(known, _)| known.as_str() == key).map(|(_, value)| value);
        }
        self.position(key).ok().map(|at| &self.0[at].1)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        let at = self.position(key).ok()?;
        Some(&mut Arc::make_mut(&mut self.0)[at].1)
    }

    /// The value under `key`, which is added as null if it is missing.
    pub fn slot(&mut self, key: &str) -> &mut Value {
        let found = self.position(key);
        let entries = Arc::make_mut(&mut self.0);
        let at = found.unwrap_or_else(|at| {
            entries.insert(at, (Text::new(key), Value::Null));
            at
        });
        &mut entries[at].1
    }

    pub fn insert(&mut self, key: &str, value: impl Into<Value>) {
        *self.slot(key) = value.into();
    }

    pub fn remove(&mut self, key: &str) -> Option<Value> {
        let at = self.position(key).ok()?;
        Some(Arc::make_mut(&mut self.0).remove(at).1)
    }

    pub fn retain(&mut self, keep: &mut dyn FnMut(&str, &Value) -> bool) {
        Arc::make_mut(&mut self.0).retain(|(key, value)| keep(key, value));
    }

    pub fn entries(&self) -> &[(Text, Value)] {
        &self.0
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        Arc::make_mut(&mut self.0).iter_mut().map(|(_, value)| value)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether both are clones of one map, which proves them equal without a look inside.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.is_shared_with(other) || self.0 == other.0
    }
}

impl<K: Into<Text>, V: Into<Value>> FromIterator<(K, V)> for Map {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self::from_entries(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}
