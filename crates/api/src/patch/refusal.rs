//! How the server words a patch that it cannot read, or whose result it cannot decode.

use manifest::{Node, Path, Step, Text, Value, go_text, to_json};

use super::strategic;
use crate::decode::{self, Cause, DecodeError, json_type};
use crate::schema::{self, Shape, Type};
use crate::{FieldError, PatchType, Problem, Reason, Request, Status, quote};

pub(super) fn undecodable(style: PatchType, patch: &Value, go_type: &str) -> Status {
    let context = if style == PatchType::Strategic { "" } else { "error decoding patch: " };
    Status::bad_request(format!("{context}json: cannot unmarshal {} into Go value of type {go_type}", json_type(patch)))
}

/// The refusal of a patch whose result, `patched`, failed to decode because of `why`.
pub fn unusable_result(style: PatchType, original: &Value, request: &Request, patched: &Value, why: &str) -> Status {
    let (ty, patch) = (schema::of_object(patched), &request.body);
    let (shown, detail) = if style == PatchType::Strategic {
        let error = ty.and_then(|ty| decode::decode_as(ty, patched).err());
        (
            go_text(&strategic::spent(ty, original, patch)),
            error.map_or(why.into(), |error| converter_message(&error, patched.at_path(&error.path))),
        )
    } else {
        // A merge patch brings its own lists, so nothing in them is left as it was.
        let mut untouched = original.clone();
        if style == PatchType::Merge {
            forget_lists(&mut untouched, patch);
        }
        let typed = manifest::read(&request.typed).pop().and_then(Result::ok).filter(|_| style == PatchType::Merge);
        (patched_json(ty, &untouched, patched, typed.as_ref().map(|typed| &typed.root)), why.into())
    };
    let cause = FieldError { path: Path::new("patch"), problem: Problem::Invalid, value: Some(quote(&shown)), detail };
    let status = Status::new(Reason::Invalid, format!(" \"\" is invalid: {cause}"));
    Status { causes: vec![cause], ..status }
}

fn forget_lists(original: &mut Value, patch: &Value) {
    for (key, change) in patch.entries() {
        match original.get_mut(key) {
            Some(list @ Value::List(_)) => *list = Value::Null,
            Some(inner) => forget_lists(inner, change),
            None => {}
        }
    }
}

/// The server's library leaves what a patch does not touch as Go wrote it, and sorts the keys of all that it opens.
/// It does not open a list that takes a map's place.
fn patched_json(ty: Option<Type>, original: &Value, patched: &Value, typed: Option<&Node>) -> String {
    if let (Value::Map(_), Value::List(_), Some(typed)) = (original, patched, typed) {
        return in_typed_order(patched, typed);
    }
    match (ty, patched) {
        (Some(ty), _) if patched == original => ty.to_json(patched, ""),
        (Some(ty), Value::Map(map)) => {
            let member = |(key, value): &(Text, Value)| {
                let typed = typed.and_then(|typed| typed.child(&Step::Field(key.clone())));
                let value = patched_json(ty.member(key), &original[key.as_str()], value, typed);
                format!("{}:{value}", to_json(&key.into()))
            };
            format!("{{{}}}", map.entries().iter().map(member).collect::<Vec<_>>().join(","))
        }
        (Some(ty), Value::List(items)) => {
            // An item that was added or removed moves those after it.
            let shift = original.items().len() as isize - items.len() as isize;
            let item = |(index, item): (usize, &Value)| {
                let moved = &original[index.wrapping_add_signed(shift)];
                patched_json(Some(ty.item()), if moved == item { moved } else { &original[index] }, item, None)
            };
            format!("[{}]", items.iter().enumerate().map(item).collect::<Vec<_>>().join(","))
        }
        _ => to_json(patched),
    }
}

fn in_typed_order(value: &Value, typed: &Node) -> String {
    let mut parts: Vec<&Node> = typed.children().iter().collect();
    parts.sort_by_key(|part| part.span.start);
    match value {
        Value::List(items) => {
            let items: Vec<_> = items.iter().zip(parts).map(|(item, part)| in_typed_order(item, part)).collect();
            format!("[{}]", items.join(","))
        }
        Value::Map(_) => {
            let member = |part: &Node| {
                format!("{}:{}", to_json(&(&part.name).into()), in_typed_order(&value[part.name.as_str()], part))
            };
            format!("{{{}}}", parts.into_iter().map(member).collect::<Vec<_>>().join(","))
        }
        _ => to_json(value),
    }
}

/// A strategic patch's result is converted from a map, not parsed from JSON, and the converter has words of its own.
fn converter_message(error: &DecodeError, found: &Value) -> String {
    let found = match found {
        Value::Int(_) => "int64",
        Value::Float(_) => "float64",
        Value::List(_) => "slice",
        Value::Map(_) => "map",
        other => json_type(other),
    };
    let ty = match error.cause {
        Cause::WrongType(ty) => ty,
        Cause::Base64 => return format!("error decoding from json: {error}"),
        Cause::Quantity(_) | Cause::Time => return error.message.clone(),
    };
    match (ty.shape(), found) {
        (Shape::Struct, _) => format!("cannot restore struct from: {found}"),
        (Shape::Map(_), _) => format!("cannot restore map from {found}"),
        (Shape::Bytes, "slice") => "unrecognized type: uint8".into(),
        (Shape::List(_) | Shape::Bytes, _) => format!("cannot restore slice from {found}"),
        (Shape::String, "int64") => format!("cannot convert int64 to {}", ty.go_name()),
        (Shape::String, _) => "unrecognized type: string".into(),
        (Shape::Bool, _) => "unrecognized type: bool".into(),
        (Shape::Int32, "float64") => "cannot convert float64 to int32".into(),
        (Shape::Int64, "float64") => "cannot convert float64 to int64".into(),
        (Shape::Int32, _) => "unrecognized type: int32".into(),
        (Shape::Int64, _) => "unrecognized type: int64".into(),
        // It decodes itself, and knows nothing of its field.
        (Shape::IntOrString, _) => {
            format!("{} into Go value of type int32", error.message.split(" into Go ").next().unwrap_or_default())
        }
        _ => error.message.clone(),
    }
}
