//! Strategic merge: like a merge patch, except that some lists merge item by item, and `$` keys give directions.

use manifest::{Map, Text, Value, go_text};

use super::keyed::{self, Positions};
use super::{DELETE_FROM, DIRECTIVE, RETAIN_KEYS, SET_ORDER};
use crate::schema::{Strategy, Type};
use crate::{Reason, Status};

fn refusal(message: String) -> Status {
    Status::new(Reason::Unknown, message)
}

fn unknown_directive(patch: &Value) -> Status {
    refusal(format!("unknown patch type: {} in map: {}", go_text(&patch[DIRECTIVE]), go_text(patch)))
}

fn is_direction(key: &str) -> bool {
    key == RETAIN_KEYS || key.starts_with(SET_ORDER) || key.starts_with(DELETE_FROM)
}

/// Merges two maps.
pub(super) fn merge(ty: Option<Type>, original: &Value, patch: &Value) -> Result<Value, Status> {
    match patch.get(DIRECTIVE).map(Value::str) {
        None => {}
        Some("delete") => return Ok(Map::new().into()),
        Some("replace") => {
            return Ok(patch.entries().iter().filter(|(key, _)| key != DIRECTIVE).cloned().collect::<Map>().into());
        }
        Some(_) => return Err(unknown_directive(patch)),
    }
    let mut entries = retained(original, patch)?;
    let mut removed = Vec::new();
    for (key, change) in patch.entries().iter().filter(|(key, _)| !is_direction(key)) {
        match field(ty, key, &original[key.as_str()], change)? {
            Value::Null => removed.push(key),
            merged => entries.push((key.clone(), merged)),
        }
    }
    entries.retain(|(key, _)| removed.binary_search(&key).is_err());
    let mut merged = Value::from(Map::from_entries(entries));
    for (direction, listed) in patch.entries() {
        let Some((_, name)) = direction.split_once('/').filter(|_| is_direction(direction)) else { continue };
        let Some(items) = merged[name].as_list() else { continue };
        let key = ty.and_then(|ty| ty.field(name)).map_or("", |field| field.merge_key);
        let listed_at = Positions::new(listed.items(), key);
        merged[name] = if direction.starts_with(DELETE_FROM) {
            items.iter().filter(|item| listed_at.of(item, key).is_none()).collect()
        } else {
            check_order(&patch[name], listed, key)?;
            let former = former_order(original[name].items(), items, patch[name].items(), key);
            keyed::arrange(items.to_vec(), listed.items(), &former, key).into()
        };
    }
    Ok(merged)
}

/// What is left of a patch once the server has applied it, as it takes out the directions and lists that it has used.
pub(super) fn spent(ty: Option<Type>, original: &Value, patch: &Value) -> Value {
    let is_used =
        |key: &str| key == RETAIN_KEYS || key.starts_with(SET_ORDER) || patch.get(&[SET_ORDER, key].concat()).is_some();
    let rest = |(name, change): &(Text, Value)| {
        let (before, ty, field) =
            (&original[name.as_str()], ty.and_then(|ty| ty.member(name)), ty.and_then(|ty| ty.field(name)));
        let key = field.map_or("", |field| field.merge_key);
        let positions = Positions::new(before.items(), key);
        let item = |item: &Value| match positions.of(item, key) {
            Some(twin) if item.as_map().is_some() => spent(ty.map(Type::item), &before[twin], item),
            _ => item.clone(),
        };
        let left = match (before, change) {
            (Value::Map(_), Value::Map(_)) => spent(ty, before, change),
            (Value::List(_), Value::List(items)) if !key.is_empty() => items.iter().map(item).collect(),
            (Value::List(_), Value::List(_)) => change.clone(),
            _ => without_directions(change),
        };
        (name.clone(), left)
    };
    patch.entries().iter().filter(|(key, _)| !is_used(key)).map(rest).collect::<Map>().into()
}

/// The order that the server takes for the original's. It has edited that list in place by then, so deleted items
/// are gone, and as many new ones have moved in at the end.
fn former_order(original: &[Value], merged: &[Value], changes: &[Value], key: &str) -> Vec<Value> {
    let (original_at, merged_at) = (Positions::new(original, key), Positions::new(merged, key));
    let added = changes.iter().filter(|item| original_at.of(item, key).is_none());
    original
        .iter()
        .chain(added)
        .filter(|item| merged_at.of(item, key).is_some())
        .take(original.len())
        .cloned()
        .collect()
}

/// The original's entries, less those that `$retainKeys` leaves out.
fn retained(original: &Value, patch: &Value) -> Result<Vec<(Text, Value)>, Status> {
    let Some(listed) = patch.get(RETAIN_KEYS) else { return Ok(original.entries().to_vec()) };
    let names = Positions::new(listed.items(), "");
    let is_listed = |key: &str| names.of(&key.into(), "").is_some();
    if listed.as_list().is_none()
        || patch.entries().iter().any(|(key, value)| value.is_set() && !is_direction(key) && !is_listed(key))
    {
        return Err(Status::bad_request("invalid patch format of retainKeys"));
    }
    Ok(original.entries().iter().filter(|(key, _)| is_listed(key)).cloned().collect())
}

/// The patch's items must come in the order that `$setElementOrder` gives.
fn check_order(changes: &Value, order: &Value, key: &str) -> Result<(), Status> {
    let mut remaining = order.items().iter().map(|item| keyed::identity(item, key));
    let mut changed =
        changes.items().iter().filter(|item| item.get(DIRECTIVE).is_none()).map(|item| keyed::identity(item, key));
    if order.is_empty() || changed.all(|item| remaining.any(|next| next == item)) {
        return Ok(());
    }
    Err(refusal(format!(
        "The order in patch list:\n{}\n doesn't match $setElementOrder list:\n{}\n",
        go_text(changes),
        go_text(order)
    )))
}

/// Null if the field goes.
fn field(owner: Option<Type>, name: &str, original: &Value, change: &Value) -> Result<Value, Status> {
    let field = owner.and_then(|owner| owner.field(name));
    let ty = owner.and_then(|owner| owner.member(name));
    match (original, change, field.map_or(Strategy::Default, |field| field.strategy)) {
        (Value::List(items), Value::List(changes), Strategy::Merge) => {
            list(ty.map(Type::item), items, changes, field.map_or("", |field| field.merge_key)).map(Value::from)
        }
        (Value::List(_), Value::List(_), _) | (Value::Map(_), Value::Map(_), Strategy::Replace) => Ok(change.clone()),
        (Value::Map(_), Value::Map(_), _) => merge(ty, original, change),
        _ => Ok(without_directions(change)),
    }
}

/// A new value has nothing to be merged with: nulls, and maps with a directive, are dropped from it.
fn without_directions(value: &Value) -> Value {
    match value {
        Value::Map(map) if map.get(DIRECTIVE).is_some() => Value::Null,
        Value::Map(map) => {
            let entries = map.entries().iter().map(|(key, value)| (key.clone(), without_directions(value)));
            entries.filter(|(_, value)| value.is_set()).collect::<Map>().into()
        }
        Value::List(items) => {
            items.iter().filter(|item| item.get(DIRECTIVE).is_none()).map(without_directions).collect()
        }
        _ => value.clone(),
    }
}

fn list(ty: Option<Type>, original: &[Value], patch: &[Value], key: &str) -> Result<Vec<Value>, Status> {
    keyed::check(original, patch, key).map_err(refusal)?;
    let (mut changes, mut deletions, mut replaces) = (Vec::new(), Vec::new(), false);
    for item in patch {
        match item.get(DIRECTIVE).map(Value::str) {
            None => changes.push(item.clone()),
            Some("delete") => deletions.push(item.clone()),
            Some("replace") => replaces = true,
            Some("merge") => return Err(refusal("merging lists cannot yet be specified in the patch".into())),
            Some(_) => return Err(unknown_directive(item)),
        }
    }
    if replaces {
        return Ok(changes);
    }
    let deleted = Positions::new(&deletions, key);
    let kept: Vec<_> = original.iter().filter(|item| deleted.of(item, key).is_none()).cloned().collect();
    // Each change is merged into the first item of its identity, which may be an earlier change.
    let mut slots = [kept.as_slice(), &changes].concat();
    let first = Positions::new(&slots, key);
    for (own, change) in (kept.len()..).zip(&changes) {
        if let Some(target) = first.of(change, key).filter(|target| *target != own) {
            if change.as_map().is_some() {
                slots[target] = merge(ty, &slots[target], change)?;
            }
            slots[own] = Value::Null;
        }
    }
    slots.retain(Value::is_set);
    Ok(keyed::arrange(slots, &changes, &kept, key))
}
