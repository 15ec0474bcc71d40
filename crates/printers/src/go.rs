//! Go's types, literals and comparisons, as JSONPath and templates both have them.

use manifest::{Value, go_text};

/// A value as Go's `%#v` prints it.
pub(crate) fn go_syntax(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::Null => return "interface {}(nil)".to_owned(),
        Value::Str(text) => return api::quote(text),
        Value::List(items) => items.iter().map(go_syntax).collect(),
        Value::Map(map) => {
            map.entries().iter().map(|(key, value)| format!("{}:{}", api::quote(key), go_syntax(value))).collect()
        }
        scalar => return go_text(scalar),
    };
    format!("{}{{{}}}", go_type(value), parts.join(", "))
}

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

/// The inside of a Go string literal.
pub(crate) fn unquote(inner: &str) -> Option<String> {
    let (mut text, mut characters) = (String::new(), inner.chars());
    while let Some(character) = characters.next() {
        let code = |digits: usize, escape: &mut std::str::Chars| {
            char::from_u32(u32::from_str_radix(&escape.take(digits).collect::<String>(), 16).ok()?)
        };
        text.push(match if character == '\\' { characters.next()? } else { '\0' } {
            '\0' => character,
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            'x' => code(2, &mut characters)?,
            'u' => code(4, &mut characters)?,
            literal @ ('\\' | '"' | '\'') => literal,
            _ => return None,
        });
    }
    Some(text)
}
