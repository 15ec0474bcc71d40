//! The functions that a template may call.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::Value;

use crate::error::{OUTPUT, join_within_limit};
use crate::go::{compare, go_type};
use crate::{Error, go_text};

pub(super) const NAMES: [&str; 16] = [
    "and",
    "base64decode",
    "eq",
    "exists",
    "ge",
    "gt",
    "index",
    "le",
    "len",
    "lt",
    "ne",
    "not",
    "or",
    "print",
    "printf",
    "println",
];

pub(super) fn is_true(value: &Value) -> bool {
    !value.is_empty() && value.as_bool() != Some(false) && value.as_int() != Some(0)
}

fn index(start: &Value, keys: &[Value]) -> Result<Value, String> {
    keys.iter().try_fold(start.clone(), |value, key| match (&value, key) {
        (Value::Map(_), Value::Str(key)) => Ok(value[key.as_str()].clone()),
        (Value::List(items), Value::Int(at)) => usize::try_from(*at)
            .ok()
            .and_then(|at| items.get(at))
            .cloned()
            .ok_or_else(|| format!("index out of range: {at}")),
        (Value::Null, _) => Err("index of untyped nil".to_owned()),
        _ => Err(format!("can't index item of type {}", go_type(&value))),
    })
}

pub(super) fn call(name: &str, arguments: &[Value]) -> Result<Value, Error> {
    let words = || arguments.iter().map(go_text);
    Ok(match (name, arguments) {
        ("and" | "or", [first @ .., last]) => {
            first.iter().find(|value| is_true(value) == (name == "or")).unwrap_or(last).clone()
        }
        ("not", [value]) => (!is_true(value)).into(),
        ("len", [value @ (Value::Str(_) | Value::List(_) | Value::Map(_))]) => {
            (value.str().len() + value.items().len() + value.entries().len()).into()
        }
        ("index", [start, keys @ ..]) => index(start, keys)?,
        ("exists", [start, keys @ ..]) => index(start, keys).is_ok_and(|found| found.is_set()).into(),
        ("eq", [left, others @ ..]) => {
            others.iter().try_fold(false, |found, right| compare(name, left, right).map(|equal| found || equal))?.into()
        }
        ("ne" | "lt" | "le" | "gt" | "ge", [left, right]) => compare(name, left, right)?.into(),
        ("base64decode", [Value::Str(text)]) => {
            let bytes = STANDARD.decode(text.as_bytes()).map_err(|_| "base64 decode failed: illegal base64 data")?;
            String::from_utf8_lossy(&bytes).into_owned().into()
        }
        ("print", _) => {
            let spaced = |at: usize| at > 0 && arguments[at - 1].as_str().is_none() && arguments[at].as_str().is_none();
            let words = words().enumerate().map(|(at, word)| if spaced(at) { format!(" {word}") } else { word });
            join_within_limit(words, "")?.into()
        }
        ("println", _) => (join_within_limit(words(), " ")? + "\n").into(),
        ("printf", [Value::Str(format), values @ ..]) => printf(format, values)?.into(),
        _ => return Err("wrong number or type of arguments".into()),
    })
}

fn printf(format: &str, values: &[Value]) -> Result<String, Error> {
    let (mut out, mut rest, mut values) = (String::new(), format, values.iter());
    while let Some((before, directive)) = rest.split_once('%') {
        out.push_str(before);
        let (flags, tail) = directive
            .split_at(directive.find(|character: char| !"-.0123456789".contains(character)).unwrap_or(directive.len()));
        let mut tail = tail.chars();
        let verb = tail.next().unwrap_or('%');
        rest = tail.as_str();
        let (width, precision) = flags.split_once('.').map_or((flags, None), |(width, most)| (width, Some(most)));
        let lacking = || Error::NotSimulated(format!("go-template printf %{flags}{verb}"));
        let text = match (verb, if verb == '%' { None } else { values.next() }) {
            ('+' | '#' | ' ' | '*' | '[' | 'x' | 'X' | 'o' | 'b' | 'c' | 'U' | 'T', _)
            | ('e' | 'f' | 'g', Some(Value::Float(_))) => return Err(lacking()),
            ('s' | 'v', Some(Value::Str(text))) => {
                text.chars().take(precision.map_or(usize::MAX, |most| most.parse().unwrap_or(0))).collect()
            }
            ('s' | 'v' | 'q' | 'd', Some(_)) if precision.is_some() => return Err(lacking()),
            ('d', Some(Value::Int(number))) if width.starts_with('0') => {
                format!("{number:00$}", usize::from(width.parse::<u16>().unwrap_or(0)))
            }
            ('%', _) => "%".to_owned(),
            (_, None) => format!("%!{verb}(MISSING)"),
            ('q', Some(Value::Str(text))) => api::quote(text),
            ('v', Some(value)) | ('s', Some(value @ (Value::List(_) | Value::Map(_)))) => go_text(value),
            ('d', Some(value @ Value::Int(_))) | ('t', Some(value @ Value::Bool(_))) => go_text(value),
            (_, Some(Value::Null)) => format!("%!{verb}(<nil>)"),
            (_, Some(value)) => format!("%!{verb}({}={})", go_type(value), go_text(value)),
        };
        let width = usize::from(width.trim_start_matches('-').parse::<u16>().unwrap_or(0));
        out += &if flags.starts_with('-') { format!("{text:<width$}") } else { format!("{text:>width$}") };
        OUTPUT.check(out.len())?;
    }
    Ok(out + rest)
}
