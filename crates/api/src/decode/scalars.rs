//! The leaves of an object, and any value that has the wrong shape.

use manifest::{Value, to_json};

use super::{Cause, bytes};
use crate::schema::{Shape, Type};
use crate::{Quantity, quote, time};

pub(super) enum Refusal {
    /// `found` and `wanted` are Go's names.
    Mismatch {
        ty: Type,
        found: String,
        wanted: String,
    },
    Other(Cause, String),
}

pub(crate) fn json_type(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Int(_) | Value::Float(_) => "number",
        Value::Str(_) => "string",
        Value::Bool(_) => "bool",
        Value::List(_) => "array",
        Value::Map(_) => "object",
    }
}

pub(super) fn mismatch(ty: Type, value: &Value, wanted: &str) -> Refusal {
    let found = match value {
        Value::Int(_) | Value::Float(_) if wanted.contains("int") && !wanted.contains(['.', '[']) => {
            format!("number {}", to_json(value))
        }
        _ => json_type(value).into(),
    };
    Refusal::Mismatch { ty, found, wanted: wanted.into() }
}

/// Null gives the type's zero value.
pub(super) fn decode(ty: Type, value: &Value) -> Result<Value, Refusal> {
    Ok(match (ty.shape(), value) {
        (Shape::String | Shape::Bytes, Value::Null) => "".into(),
        (Shape::Bool, Value::Null) => false.into(),
        (Shape::Int32 | Shape::Int64 | Shape::Float | Shape::IntOrString, Value::Null) => 0.into(),
        (Shape::Quantity, Value::Null) => "0".into(),
        (_, Value::Null)
        | (Shape::Any, _)
        | (Shape::String | Shape::IntOrString, Value::Str(_))
        | (Shape::Bool, Value::Bool(_))
        | (Shape::Int64 | Shape::Float, Value::Int(_))
        | (Shape::Float, Value::Float(_)) => value.clone(),
        (Shape::Int32 | Shape::IntOrString, Value::Int(number)) if i32::try_from(*number).is_ok() => value.clone(),
        (Shape::IntOrString, _) => return Err(mismatch(ty, value, "int32")),
        (Shape::Quantity, _) => quantity(value)?,
        (Shape::Bytes, Value::Str(_) | Value::List(_)) => bytes::decode(ty, value)?,
        (shape @ (Shape::Time | Shape::MicroTime), Value::Str(text)) => moment(text, shape == Shape::MicroTime)?,
        (Shape::Time | Shape::MicroTime, _) => return Err(mismatch(ty, value, "string")),
        _ => return Err(mismatch(ty, value, &ty.go_name())),
    })
}

/// Go parses whatever JSON stands there as the text of a quantity.
fn quantity(value: &Value) -> Result<Value, Refusal> {
    let stored = match value {
        Value::Str(text) => {
            Quantity::stored_text(text.trim_matches(|c: char| c.is_whitespace() && !c.is_ascii_control()))
        }
        _ => Quantity::stored_text(&to_json(value)),
    };
    stored.map(Value::from).map_err(|error| Refusal::Other(Cause::Quantity(error), error.to_string()))
}

fn moment(text: &str, micro: bool) -> Result<Value, Refusal> {
    let fraction = text.split_once('.').map_or("", |(_, rest)| rest.split(['Z', '+', '-']).next().unwrap_or_default());
    let Some(moment) = time::parse(text).filter(|_| !micro || fraction.len() == 6) else {
        return Err(Refusal::Other(Cause::Time, time_error(text, micro)));
    };
    Ok(match time::format(moment) {
        zero if zero == "0001-01-01T00:00:00Z" => Value::Null,
        whole if micro => whole.replace('Z', &format!(".{fraction}Z")).into(),
        whole => whole.into(),
    })
}

/// Go names the first part of its layout that the text does not fit.
fn time_error(text: &str, micro: bool) -> String {
    const PARTS: [(&str, &str, u32); 11] = [
        ("2006", "year", 9999),
        ("-", "", 0),
        ("01", "month", 12),
        ("-", "", 0),
        ("02", "day", 31),
        ("T", "", 0),
        ("15", "hour", 23),
        (":", "", 0),
        ("04", "minute", 59),
        (":", "", 0),
        ("05", "second", 59),
    ];
    let layout = if micro { "2006-01-02T15:04:05.000000Z07:00" } else { "2006-01-02T15:04:05Z07:00" };
    let unfit = |rest: &str, part: &str| {
        format!("parsing time {} as \"{layout}\": cannot parse {} as \"{part}\"", quote(text), quote(rest))
    };
    let mut rest = text;
    for (part, unit, most) in PARTS {
        let Some((found, after)) = rest.split_at_checked(part.len()) else { return unfit(rest, part) };
        match found.parse::<u32>() {
            Ok(number) if !unit.is_empty() && number > most => {
                return format!("parsing time {}: {unit} out of range", quote(text));
            }
            Ok(_) if !unit.is_empty() => rest = after,
            _ if found == part => rest = after,
            _ => return unfit(rest, part),
        }
    }
    unfit(rest, if micro { ".000000" } else { "Z07:00" })
}
