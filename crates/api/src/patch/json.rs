//! JSON patch (RFC 6902), with the liberties that the server's library takes.

use manifest::{Value, limits};

use super::undecodable;
use crate::{PatchType, Reason, Status};

const MOST_OPERATIONS: usize = 10_000;

pub(super) fn apply(original: &Value, patch: &Value) -> Result<Value, Status> {
    if patch.as_list().is_none() && patch.is_set() {
        return Err(undecodable(PatchType::Json, patch, "[]handlers.jsonPatchOp"));
    }
    let operations = patch.items();
    if let Some(odd) = operations.iter().find(|operation| operation.as_map().is_none()) {
        return Err(undecodable(PatchType::Json, odd, "handlers.jsonPatchOp"));
    }
    if operations.len() > MOST_OPERATIONS {
        let count = operations.len();
        let message = format!(
            "Request entity too large: The allowed maximum operations in a JSON patch is {MOST_OPERATIONS}, got {count}"
        );
        return Err(Status::new(Reason::RequestEntityTooLarge, message));
    }
    let (mut document, mut budget) = (original.clone(), limits::SIZE);
    // The server tells nothing of what went wrong.
    let rejected = || Status::new(Reason::Invalid, "the server rejected our request due to an error in our request");
    operations.iter().try_for_each(|operation| operate(&mut document, operation, &mut budget)).ok_or_else(rejected)?;
    Ok(document)
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Add,
    Replace,
}

fn operate(document: &mut Value, operation: &Value, budget: &mut usize) -> Option<()> {
    let path = operation["path"].as_str()?;
    let source = || operation["from"].as_str();
    let (change, value) = match operation["op"].str() {
        "add" => (Change::Add, operation["value"].clone()),
        "replace" => (Change::Replace, operation["value"].clone()),
        "copy" => (Change::Add, get(document, source()?)?),
        "move" => (Change::Add, remove(document, source()?)?),
        "remove" => return remove(document, path).map(drop),
        "test" => return (get(document, path)? == operation["value"]).then_some(()),
        _ => return None,
    };
    spend(&value, path.matches('/').count(), budget)?;
    if path.is_empty() && change == Change::Replace {
        *document = value;
        return Some(());
    }
    match parent(document, path)? {
        (Value::Map(map), key) => map.insert(&key, value),
        (list, key) if change == Change::Replace => *list.list_mut().get_mut(key.parse::<usize>().ok()?)? = value,
        (list, key) => {
            let length = list.items().len();
            let position = if key == "-" { length } else { index(&key, length + 1)? };
            list.list_mut().insert(position, value);
        }
    }
    Some(())
}

/// Copies could double a document's size or depth with each operation, so both are bounded.
fn spend(value: &Value, depth: usize, budget: &mut usize) -> Option<()> {
    *budget = budget.checked_sub(value.str().len() + 1).filter(|_| depth <= limits::DEPTH)?;
    value
        .items()
        .iter()
        .chain(value.entries().iter().map(|(_, value)| value))
        .try_for_each(|inner| spend(inner, depth + 1, budget))
}

/// A negative index counts from the end.
fn index(key: &str, length: usize) -> Option<usize> {
    let number: isize = key.parse().ok()?;
    usize::try_from(number).ok().or(length.checked_add_signed(number)).filter(|position| *position < length)
}

/// The map or list that a pointer's last key belongs to, and that key.
fn parent<'a>(document: &'a mut Value, pointer: &str) -> Option<(&'a mut Value, String)> {
    let mut keys = pointer.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~")).collect::<Vec<_>>();
    let last = keys.pop()?;
    let parent = keys.iter().try_fold(document, |value, key| match value.as_list().map(<[_]>::len) {
        Some(length) => value.list_mut().get_mut(index(key, length)?),
        None => value.get_mut(key),
    })?;
    matches!(parent, Value::Map(_) | Value::List(_)).then_some((parent, last))
}

/// A key that a map lacks reads as null.
fn get(document: &mut Value, pointer: &str) -> Option<Value> {
    let (parent, key) = parent(document, pointer)?;
    let parent = &*parent;
    Some(
        if let Some(items) = parent.as_list() { &items[index(&key, items.len())?] } else { &parent[key.as_str()] }
            .clone(),
    )
}

fn remove(document: &mut Value, pointer: &str) -> Option<Value> {
    match parent(document, pointer)? {
        (Value::Map(map), key) => map.remove(&key),
        (list, key) => index(&key, list.items().len()).map(|position| list.list_mut().remove(position)),
    }
}
