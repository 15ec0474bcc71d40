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
    format!("{}{{{}}}", crate::template::go_type(value), parts.join(", "))
}
