//! How the server words a patch that it cannot read, or whose result it cannot decode.

use manifest::{Path, Value, go_text, to_json};

use crate::decode::{self, Cause, DecodeError, json_type};
use crate::schema::{self, Shape};
use crate::{FieldError, PatchType, Problem, Reason, Status, quote};

pub(super) fn undecodable(style: PatchType, patch: &Value, go_type: &str) -> Status {
    let context = if style == PatchType::Strategic { "" } else { "error decoding patch: " };
    Status::bad_request(format!("{context}json: cannot unmarshal {} into Go value of type {go_type}", json_type(patch)))
}

/// The refusal of a patch whose result, `patched`, failed to decode because of `why`.
pub fn unusable_result(style: PatchType, patch: &Value, patched: &Value, why: &str) -> Status {
    let ty = schema::of_object(patched);
    let (shown, detail) = if style == PatchType::Strategic {
        let error = ty.and_then(|ty| decode::decode_as(ty, patched).err());
        (go_text(patch), error.map_or(why.into(), |error| converter_message(&error, patched.at_path(&error.path))))
    } else {
        (ty.map_or_else(|| to_json(patched), |ty| ty.to_json(patched, "")), why.into())
    };
    let cause = FieldError { path: Path::new("patch"), problem: Problem::Invalid, value: Some(quote(&shown)), detail };
    let status = Status::new(Reason::Invalid, format!(" \"\" is invalid: {cause}"));
    Status { causes: vec![cause], ..status }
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
    let shape = match error.cause {
        Cause::WrongType(ty) => ty.shape(),
        Cause::Base64 => return format!("error decoding from json: {error}"),
        Cause::Quantity(_) | Cause::Time => return error.message.clone(),
    };
    match (shape, found) {
        (Shape::Struct, _) => format!("cannot restore struct from: {found}"),
        (Shape::Map(_), _) => format!("cannot restore map from {found}"),
        (Shape::List(_) | Shape::Bytes, _) => format!("cannot restore slice from {found}"),
        (Shape::String, "int64") => "cannot convert int64 to string".into(),
        (Shape::String, _) => "unrecognized type: string".into(),
        (Shape::Bool, _) => "unrecognized type: bool".into(),
        (Shape::Int32, "float64") => "cannot convert float64 to int32".into(),
        (Shape::Int64, "float64") => "cannot convert float64 to int64".into(),
        (Shape::Int32, _) => "unrecognized type: int32".into(),
        (Shape::Int64, _) => "unrecognized type: int64".into(),
        _ => error.message.clone(),
    }
}
