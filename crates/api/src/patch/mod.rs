//! Applies the three kinds of patch as the server does, and makes strategic ones as kubectl does.

mod create;
mod json;
mod keyed;
mod refusal;
mod strategic;

use manifest::{Map, Value};
use refusal::undecodable;
pub use refusal::unusable_result;

use crate::schema::{Shape, Type};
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
        PatchType::Strategic => {
            let ty = schema::of_object(original).or(schema::of(kind));
            let mut merged = strategic::merge(ty, original, patch)?;
            if has_wide_number(patch) {
                narrow(ty, &mut merged);
            }
            Ok(merged)
        }
    }
}

fn has_wide_number(value: &Value) -> bool {
    i32::try_from(value.int()).is_err()
        || value.items().iter().chain(value.entries().iter().map(|(_, inner)| inner)).any(has_wide_number)
}

/// The result of a strategic patch is converted and not parsed, so a number too large for its field wraps around.
fn narrow(ty: Option<Type>, value: &mut Value) {
    let Some(ty) = ty else { return };
    match value {
        Value::Int(number) if ty.shape() == Shape::Int32 => *number = (*number as i32).into(),
        Value::List(_) => value.list_mut().iter_mut().for_each(|item| narrow(Some(ty.item()), item)),
        Value::Map(map) => {
            let members: Vec<_> = map.entries().iter().map(|(key, _)| ty.member(key)).collect();
            map.values_mut().zip(members).for_each(|(inner, ty)| narrow(ty, inner));
        }
        _ => {}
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
