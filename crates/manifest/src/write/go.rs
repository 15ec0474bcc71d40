use super::{format_float, to_json};
use crate::Value;

/// A value as Go's `%v` shows it: `map[a:1 b:[x y]]`.
pub fn go_text(value: &Value) -> String {
    match value {
        Value::Null => "<nil>".into(),
        Value::Str(text) => text.to_string(),
        Value::Float(number) => format_float(*number),
        Value::List(items) => format!("[{}]", items.iter().map(go_text).collect::<Vec<_>>().join(" ")),
        Value::Map(map) => {
            format!(
                "map[{}]",
                map.entries()
                    .iter()
                    .map(|(key, value)| format!("{key}:{}", go_text(value)))
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        }
        _ => to_json(value),
    }
}
