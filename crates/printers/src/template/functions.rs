use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::Value;

use crate::go_text;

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

pub(crate) fn go_type(value: &Value) -> &'static str {
    match value {
        Value::Null => "<nil>",
        Value::Bool(_) => "bool",
        Value::Int(_) => "int64",
        Value::Float(_) => "float64",
        Value::Str(_) => "string",
        Value::List(_) => "[]interface {}",
        Value::Map(_) => "map[string]interface {}",
    }
}

pub(super) fn is_true(value: &Value) -> bool {
    !value.is_empty() && value.as_bool() != Some(false) && value.as_int() != Some(0)
}

/// `function` is `eq`, `ne`, `lt`, `le`, `gt` or `ge`.
pub(crate) fn compare(function: &str, left: &Value, right: &Value) -> Result<bool, String> {
    let order = match (left, right) {
        (Value::Str(left), Value::Str(right)) => left.cmp(right),
        (Value::Int(left), Value::Int(right)) => left.cmp(right),
        (Value::Float(left), Value::Float(right)) => left.total_cmp(right),
        (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
        (Value::Null, _) | (_, Value::Null) if matches!(function, "eq" | "ne") => left.is_null().cmp(&right.is_null()),
        (Value::Map(_) | Value::List(_) | Value::Null, _) => return Err("invalid type for comparison".to_owned()),
        _ => return Err("incompatible types for comparison".to_owned()),
    };
    Ok(match function {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        _ => order.is_ge(),
    })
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

pub(super) fn call(name: &str, arguments: &[Value]) -> Result<Value, String> {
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
            words()
                .enumerate()
                .map(|(at, word)| if spaced(at) { format!(" {word}") } else { word })
                .collect::<String>()
                .into()
        }
        ("println", _) => (words().collect::<Vec<_>>().join(" ") + "\n").into(),
        ("printf", [Value::Str(format), values @ ..]) => printf(format, values).into(),
        _ => return Err("wrong number or type of arguments".to_owned()),
    })
}

fn printf(format: &str, values: &[Value]) -> String {
    let (mut out, mut rest, mut values) = (String::new(), format, values.iter());
    while let Some((before, directive)) = rest.split_once('%') {
        out.push_str(before);
        let (flags, tail) = directive
            .split_at(directive.find(|character: char| !"-.0123456789".contains(character)).unwrap_or(directive.len()));
        let mut tail = tail.chars();
        let verb = tail.next().unwrap_or('%');
        rest = tail.as_str();
        let text = match (verb, if verb == '%' { None } else { values.next() }) {
            ('%', _) => "%".to_owned(),
            (_, None) => format!("%!{verb}(MISSING)"),
            ('q', Some(Value::Str(text))) => api::quote(text),
            ('v', Some(value)) | ('s', Some(value @ (Value::Str(_) | Value::List(_) | Value::Map(_)))) => {
                go_text(value)
            }
            ('d', Some(value @ Value::Int(_))) | ('t', Some(value @ Value::Bool(_))) => go_text(value),
            (_, Some(Value::Null)) => format!("%!{verb}(<nil>)"),
            (_, Some(value)) => format!("%!{verb}({}={})", go_type(value), go_text(value)),
        };
        let width = usize::from(flags.trim_start_matches('-').parse::<u16>().unwrap_or(0));
        out += &if flags.starts_with('-') { format!("{text:<width$}") } else { format!("{text:>width$}") };
    }
    out + rest
}
