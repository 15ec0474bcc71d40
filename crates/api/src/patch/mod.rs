//! Applies the three kinds of patch as the server does, and makes strategic ones as kubectl does.

mod create;
mod json;
mod keyed;
mod refusal;
mod strategic;

use manifest::{Map, Value};
use refusal::undecodable;
pub use refusal::unusable_result;

use crate::{Kind, PatchType, Status, schema};

const DIRECTIVE: &str = "$patch";
const RETAIN_KEYS: &str = "$retainKeys";
const SET_ORDER: &str = "$setElementOrder/";
const DELETE_FROM: &str = "$deleteFromPrimitiveList/";

/// The result has yet to be decoded and validated.
pub fn apply(kind: Kind, style: PatchType, original: &Value, patch: &Value) -> Result<Value, Status> {
    match style {
        PatchType::Json => json::apply(original, patch),
        _ if patch.as_map().is_none() && patch.is_set() => Err(undecodable(style, patch, "map[string]interface {}")),
        PatchType::Merge => Ok(merge(original, patch)),
        PatchType::Strategic => strategic::merge(schema::of_object(original).or(schema::of(kind)), original, patch),
    }
}

/// The strategic patch of `kubectl apply`: it makes `live` agree with `modified`, and removes only what `last_applied`
/// had. It is `{}` if there is nothing to do. The error is Go's.
pub fn three_way(kind: Kind, last_applied: &Value, modified: &Value, live: &Value) -> Result<Value, String> {
    let ty = schema::of_object(modified).or(schema::of(kind));
    create::map(ty, create::Versions { last: last_applied, modified, live }, false)
}

/// The strategic patch from `old` to `new`, as `kubectl edit` and `kubectl set` send it.
pub fn two_way(kind: Kind, old: &Value, new: &Value) -> Result<Value, String> {
    three_way(kind, old, new, old)
}

/// RFC 7386: maps merge, null removes, and anything else replaces.
fn merge(original: &Value, patch: &Value) -> Value {
    let Some(changes) = patch.as_map() else { return if patch.is_null() { original } else { patch }.clone() };
    let kept = original.entries().iter().filter(|(key, _)| changes.get(key).is_none()).cloned();
    let changed = changes.entries().iter().filter(|(_, value)| value.is_set());
    Map::from_entries(
        kept.chain(changed.map(|(key, value)| (key.clone(), merge(&original[key.as_str()], value)))).collect(),
    )
    .into()
}
