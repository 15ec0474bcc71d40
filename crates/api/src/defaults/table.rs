//! The notation in which defaults are written down.

use manifest::text::{cut, parts};
use manifest::{Value, object};

use crate::Quantity;

/// Calls `act` on what a dotted path leads to. `name[]` stands for each item of a list, and `name?` for a field that
/// must already be there; a plain `name` is made on the way.
pub(super) fn visit(value: &mut Value, path: &str, act: &dyn Fn(&mut Value)) {
    if path.is_empty() {
        return act(value);
    }
    let (step, rest) = cut(path, b'.').unwrap_or((path, ""));
    if let Some(list) = step.strip_suffix("[]") {
        value.each_mut(list).iter_mut().for_each(|item| visit(item, rest, act));
    } else if let Some(name) = step.strip_suffix('?') {
        if value[name].is_set() {
            visit(&mut value[name], rest, act);
        }
    } else {
        visit(&mut value[step], rest, act);
    }
}

/// Applies space-separated `path=default` entries to the fields that are missing.
pub(super) fn fill(value: &mut Value, table: &str) {
    for (path, default) in parts(table, b' ').filter_map(|entry| cut(entry, b'=')) {
        visit(value, path, &|field| {
            if field.is_null() {
                *field = match default {
                    "true" | "false" => Value::Bool(default == "true"),
                    "{}" => object! {},
                    _ => default.parse().map_or_else(|_| default.into(), Value::Int),
                };
            }
        });
    }
}

/// Rounds the amounts in the resource lists at these space-separated paths up to thousandths.
pub(super) fn round_up(value: &mut Value, lists: &str) {
    for list in parts(lists, b' ') {
        for (name, written) in value.at(list).clone().entries() {
            let amount = Quantity::of(written);
            if amount.round_up_to_millis() != amount
                && let Some(list) = value.at_mut(list)
            {
                list[name.as_str()] = amount.round_up_to_millis().into();
            }
        }
    }
}

/// Gives the map `to` each entry of its sibling `from` that it lacks.
pub(super) fn copy_missing(parent: &mut Value, from: &str, to: &str) {
    for (name, amount) in parent[from].clone().entries() {
        if parent[to][name.as_str()].is_null() {
            parent[to][name.as_str()] = amount.clone();
        }
    }
}
