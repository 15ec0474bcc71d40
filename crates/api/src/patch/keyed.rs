//! Lists that merge: their items are told apart by one field, or by their own value.

use manifest::{Map, Text, Value, go_text, to_json};

/// What identifies an item. `key` is "" for a list of scalars.
pub(super) fn identity(item: &Value, key: &str) -> Text {
    to_json(if item.as_map().is_some() { &item[key] } else { item }).into()
}

/// Where each identity first occurs.
pub(super) struct Positions(Map);

impl Positions {
    pub fn new(items: &[Value], key: &str) -> Self {
        Self(items.iter().enumerate().rev().map(|(position, item)| (identity(item, key), position)).collect())
    }

    pub fn of(&self, item: &Value, key: &str) -> Option<usize> {
        self.0.get(&identity(item, key)).map(|position| position.int() as usize)
    }
}

/// Both lists must hold one type of item, and each map among them its key.
pub(super) fn check(first: &[Value], second: &[Value], key: &str) -> Result<(), String> {
    let items = || first.iter().chain(second);
    if items().zip(items().skip(1)).any(|(a, b)| std::mem::discriminant(a) != std::mem::discriminant(b)) {
        return Err(format!(
            "list element types are not identical: [{} {}]",
            go_text(&first.to_vec().into()),
            go_text(&second.to_vec().into())
        ));
    }
    let needs_key = |item: &&Value| {
        item.as_map().is_some() && item.get(super::DIRECTIVE).is_none_or(|directive| directive == "delete")
    };
    match items().filter(needs_key).find(|item| item.get(key).is_none()) {
        Some(item) => Err(format!("map: {} does not contain declared merge key: {key}", go_text(item))),
        None => Ok(()),
    }
}

/// Puts the items that `wanted` names in its order. Each other item goes before the first of those that it preceded
/// in `original`, and new items do not wait for any.
pub(super) fn arrange(items: Vec<Value>, wanted: &[Value], original: &[Value], key: &str) -> Vec<Value> {
    let (wanted_at, original_at) = (Positions::new(wanted, key), Positions::new(original, key));
    let (mut named, mut others) = (vec![Vec::new(); wanted.len()], Vec::new());
    for item in items {
        wanted_at.of(&item, key).map_or(&mut others, |position| &mut named[position]).push(item);
    }
    let (mut others, mut arranged) = (others.into_iter().peekable(), Vec::new());
    for item in named.into_iter().flatten() {
        let was = original_at.of(&item, key);
        arranged.extend(std::iter::from_fn(|| {
            others.next_if(|other| original_at.of(other, key).is_some_and(|at| Some(at) < was))
        }));
        arranged.push(item);
    }
    arranged.extend(others);
    arranged
}
