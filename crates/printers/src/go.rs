use manifest::Value;

/// A value as Go's `%v` prints it: `map[a:1 b:[x y]]`.
pub fn go_text(value: &Value) -> String {
    match value {
        Value::Null => "<nil>".to_owned(),
        Value::Str(text) => text.to_string(),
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
        scalar => manifest::to_json(scalar),
    }
}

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
    format!("{}{{{}}}", crate::template::go_type(value), parts.join(", "))
}
