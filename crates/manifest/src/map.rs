use std::fmt;
use std::sync::Arc;

use crate::text::{order, same};
use crate::{Text, Value};

/// String keys in byte order, which is the order in which Go prints a map. Clones share their entries.
#[derive(Clone, Default)]
pub struct Map(Arc<Entries>);

/// Most maps are a handful of fields, and most of what is looked up in them is missing. So a map of up to this many
/// keeps one byte for each key, and a lookup compares all of those at once.
const MOST_MARKED: usize = 16;

#[derive(Clone, Default)]
struct Entries {
    /// A byte for each key, from the lowest up, and zero past the last.
    marks: [u64; 2],
    list: Vec<(Text, Value)>,
}

/// Never zero.
#[inline(always)]
fn mark(key: &str) -> u8 {
    let [first, .., last] = *key.as_bytes() else { return 0x80 };
    (usize::from(first) + usize::from(last) * 5 + key.len() * 8) as u8 | 0x80
}

/// The top bit of each byte that equals `mark`, and perhaps of bytes after such a one.
#[inline(always)]
fn bytes_like(marks: u64, mark: u8) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    let difference = marks ^ (ONES * u64::from(mark));
    difference.wrapping_sub(ONES) & !difference & (ONES << 7)
}

impl Entries {
    fn mark_keys(&mut self) {
        self.marks = [0; 2];
        for at in 0..self.list.len().min(MOST_MARKED) {
            self.marks[at / 8] |= u64::from(mark(&self.list[at].0)) << (at % 8 * 8);
        }
    }

    #[inline(never)]
    fn search(&self, key: &str) -> Result<usize, usize> {
        self.list.binary_search_by(|(known, _)| order(known, key))
    }

    #[inline(never)]
    fn position(&self, key: &str) -> Option<usize> {
        if self.list.len() > MOST_MARKED {
            return self.search(key).ok();
        }
        // Both words' candidates in one, the second's at bit 7 of each byte and the first's at bit 6.
        let mark = mark(key);
        let mut candidates = bytes_like(self.marks[0], mark) >> 1 | bytes_like(self.marks[1], mark);
        while candidates != 0 {
            let bit = candidates.trailing_zeros() as usize;
            let at = bit / 8 + bit % 2 * 8;
            if same(&self.list.get(at)?.0, key) {
                return Some(at);
            }
            candidates &= candidates - 1;
        }
        None
    }
}

impl Map {
    pub fn new() -> Self {
        Self::default()
    }

    /// Entries in any order. Of two with one key, the later wins.
    pub fn from_entries(mut list: Vec<(Text, Value)>) -> Self {
        if !list.is_sorted_by(|a, b| order(&a.0, &b.0).is_lt()) {
            list.reverse();
            list.sort_by(|a, b| order(&a.0, &b.0));
            list.dedup_by(|a, b| same(&a.0, &b.0));
        }
        let mut entries = Entries { marks: [0; 2], list };
        entries.mark_keys();
        Self(Arc::new(entries))
    }

    #[inline]
    pub fn get(&self, key: &str) -> Option<&Value> {
        Some(&self.0.list.get(self.0.position(key)?)?.1)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        let at = self.0.position(key)?;
        Some(&mut Arc::make_mut(&mut self.0).list[at].1)
    }

    /// The value under `key`, which is added as null if it is missing.
    pub fn slot(&mut self, key: &str) -> &mut Value {
        let found = self.0.position(key).map_or_else(|| self.0.search(key), Ok);
        let entries = Arc::make_mut(&mut self.0);
        let at = found.unwrap_or_else(|at| {
            // Doubling would leave most small maps half empty for good.
            if entries.list.len() == entries.list.capacity() {
                entries.list.reserve_exact(3 + entries.list.len() / 8);
            }
            entries.list.insert(at, (Text::new(key), Value::Null));
            entries.mark_keys();
            at
        });
        &mut entries.list[at].1
    }

    pub fn insert(&mut self, key: &str, value: impl Into<Value>) {
        *self.slot(key) = value.into();
    }

    pub fn remove(&mut self, key: &str) -> Option<Value> {
        let at = self.0.position(key)?;
        let entries = Arc::make_mut(&mut self.0);
        let (_, value) = entries.list.remove(at);
        entries.mark_keys();
        Some(value)
    }

    pub fn retain(&mut self, keep: &mut dyn FnMut(&str, &Value) -> bool) {
        let entries = Arc::make_mut(&mut self.0);
        entries.list.retain(|(key, value)| keep(key, value));
        entries.mark_keys();
    }

    pub fn entries(&self) -> &[(Text, Value)] {
        &self.0.list
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        Arc::make_mut(&mut self.0).list.iter_mut().map(|(_, value)| value)
    }

    pub fn len(&self) -> usize {
        self.0.list.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.list.is_empty()
    }

    /// Whether both are clones of one map, which proves them equal without a look inside.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        let (own, others) = (self.entries(), other.entries());
        let is_equal = |at: usize| own[at].1 == others[at].1 && same(&own[at].0, &others[at].0);
        self.is_shared_with(other) || own.len() == others.len() && (0..own.len()).all(is_equal)
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.entries().fmt(out)
    }
}

impl<K: Into<Text>, V: Into<Value>> FromIterator<(K, V)> for Map {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self::from_entries(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_with_one_mark_are_told_apart_as_a_map_grows_and_shrinks() {
        let keys: Vec<String> = (0..2 * MOST_MARKED).map(|number| format!("a{:02}z", number * 7 % 32)).collect();
        let holds_only = |map: &Map, count: usize| {
            for (number, key) in keys.iter().enumerate() {
                assert_eq!(map.get(key), (number < count).then(|| number.into()).as_ref(), "{key} of {count}");
            }
        };
        let mut map = Map::new();
        for (number, key) in keys.iter().enumerate() {
            map.insert(key, number);
            holds_only(&map, number + 1);
        }
        for (number, key) in keys.iter().enumerate().rev() {
            map.remove(key);
            holds_only(&map, number);
        }
    }
}
