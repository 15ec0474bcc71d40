//! Makes a strategic patch: changes come from comparing with the live object, removals from the last applied one.

use manifest::{Map, Text, Value, object};

use super::keyed::{self, Positions};
use super::{DELETE_FROM, DIRECTIVE, RETAIN_KEYS, SET_ORDER};
use crate::schema::{Field, Strategy, Type};

#[derive(Clone, Copy)]
pub(super) struct Versions<'a> {
    pub last: &'a Value,
    pub modified: &'a Value,
    pub live: &'a Value,
}

type Entries = Vec<(Text, Value)>;

pub(super) fn map(ty: Option<Type>, versions: Versions, retain_keys: bool) -> Result<Value, String> {
    let Versions { last, modified, live } = versions;
    let is_dropped = |(key, _): &&(Text, Value)| modified.get(key).is_none();
    let mut patch: Entries =
        last.entries().iter().filter(is_dropped).map(|(key, _)| (key.clone(), Value::Null)).collect();
    for (key, wanted) in modified.entries() {
        let field = ty.and_then(|ty| ty.field(key));
        let inner = Versions { last: &last[key.as_str()], modified: wanted, live: &live[key.as_str()] };
        match (live.get(key), wanted, field.map(|field| (field, field.strategy))) {
            (Some(Value::Map(_)), Value::Map(_), Some((_, Strategy::Replace))) => {
                patch.push((key.clone(), wanted.clone()))
            }
            (Some(Value::Map(_)), Value::Map(_), _) => {
                let changes =
                    map(ty.and_then(|ty| ty.member(key)), inner, field.is_some_and(|field| field.retain_keys))?;
                patch.extend((!changes.is_empty()).then(|| (key.clone(), changes)));
            }
            (Some(Value::List(_)), Value::List(_), Some((field, Strategy::Merge))) => list(field, inner, &mut patch)?,
            (present, ..) if present != Some(wanted) => patch.push((key.clone(), wanted.clone())),
            _ => {}
        }
    }
    if retain_keys && (!patch.is_empty() || live.entries().iter().filter(is_dropped).any(|(_, value)| value.is_set())) {
        let names: Value = modified.entries().iter().filter(|(_, value)| value.is_set()).map(|(key, _)| key).collect();
        patch.extend((!names.is_empty()).then(|| (RETAIN_KEYS.into(), names)));
    }
    Ok(Map::from_entries(patch).into())
}

fn list(field: &Field, versions: Versions, patch: &mut Entries) -> Result<(), String> {
    let (last, modified, live) = (versions.last.items(), versions.modified.items(), versions.live.items());
    let key = field.merge_key;
    keyed::check(live, modified, key)?;
    let modified_at = Positions::new(modified, key);
    // kubectl's sort reverses items that share an identity, such as a port for TCP and for UDP.
    let mut groups = vec![Vec::new(); modified.len()];
    for item in modified.iter().rev() {
        modified_at.of(item, key).into_iter().for_each(|position| groups[position].push(item.clone()));
    }
    let sorted = groups.concat();
    let mut changes = Vec::new();
    for ((item, live), last) in sorted.iter().zip(twins(&sorted, live, key)).zip(twins(&sorted, last, key)) {
        match live {
            None => changes.push(item.clone()),
            Some(live) if !key.is_empty() => {
                let versions = Versions { last: last.unwrap_or(item), modified: item, live };
                let mut change = map(Some(field.ty.item()), versions, field.retain_keys)?;
                if !change.is_empty() {
                    change[key] = item[key].clone();
                    changes.push(change);
                }
            }
            Some(_) => {}
        }
    }
    let unpaired = last.iter().zip(twins(last, modified, key)).filter(|(_, twin)| twin.is_none());
    let dropped: Vec<_> = unpaired.map(|(item, _)| item).collect();
    if !key.is_empty() && (!dropped.is_empty() || changes.iter().any(removes)) {
        changes = coalesced(changes, key);
    }
    let same_order =
        live.iter().map(|item| keyed::identity(item, key)).eq(modified.iter().map(|item| keyed::identity(item, key)));
    let mut add = |prefix: &str, items: Vec<Value>| {
        patch.extend((!items.is_empty()).then(|| (format!("{prefix}{}", field.name).into(), items.into())));
    };
    if !dropped.is_empty() || !(live.is_empty() || (changes.is_empty() && same_order)) {
        add(
            SET_ORDER,
            modified
                .iter()
                .map(|item| {
                    if key.is_empty() {
                        item.clone()
                    } else {
                        Map::from_entries(vec![(key.into(), item[key].clone())]).into()
                    }
                })
                .collect(),
        );
    }
    if key.is_empty() {
        add(DELETE_FROM, dropped.into_iter().cloned().collect());
    } else {
        changes.extend(dropped.into_iter().map(|item| object! { DIRECTIVE: "delete", key: &item[key] }));
    }
    add("", changes);
    Ok(())
}

fn removes(change: &Value) -> bool {
    change.is_null()
        || change[DIRECTIVE] == "delete"
        || change.items().iter().chain(change.entries().iter().map(|(_, inner)| inner)).any(removes)
}

/// kubectl finds removals and changes apart. Where a list has both, merging them makes one item of each identity.
fn coalesced(changes: Vec<Value>, key: &str) -> Vec<Value> {
    fn overlay(under: &mut Value, over: &Value) {
        if under.as_map().is_some() && over.as_map().is_some() {
            over.entries().iter().for_each(|(key, inner)| overlay(&mut under[key.as_str()], inner));
        } else {
            *under = over.clone();
        }
    }
    let (first, mut merged) = (Positions::new(&changes, key), vec![Value::Null; changes.len()]);
    for change in &changes {
        first.of(change, key).into_iter().for_each(|position| overlay(&mut merged[position], change));
    }
    merged.retain(Value::is_set);
    merged
}

/// For each item, the one of `others` with its identity. Of several, the last is taken first.
fn twins<'a>(items: &[Value], others: &'a [Value], key: &str) -> Vec<Option<&'a Value>> {
    let first = Positions::new(others, key);
    let mut waiting = vec![Vec::new(); others.len()];
    for other in others {
        first.of(other, key).into_iter().for_each(|position| waiting[position].push(other));
    }
    items.iter().map(|item| waiting[first.of(item, key)?].pop()).collect()
}
