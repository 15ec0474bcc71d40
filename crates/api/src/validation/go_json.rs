//! Values as messages show them: the JSON of the server's internal Go types, with every field, in declared order.

use manifest::{Value, json_string};

use super::field::is_empty_collection;

/// One type a line: its name, then its fields. After a field comes its zero value (`'` a string, `#` a number,
/// `!` a boolean, nothing for null), or `:Type` for a pointer or list, or `=Type` for a struct; `+Type` is embedded.
/// A field in lower case has a JSON tag, and is left out when it is missing.
const TYPES: &str = include_str!("go_types.txt");

pub(super) fn compact(go_type: &str, value: &Value) -> String {
    let mut writer = Writer { out: String::new(), depth: None };
    writer.value(go_type, value);
    writer.out
}

/// Indented by one space a level.
pub(super) fn pretty(go_type: &str, value: &Value) -> String {
    let mut writer = Writer { out: String::new(), depth: Some(0) };
    writer.value(go_type, value);
    writer.out
}

/// A name, if it is not in a list, a type and a value.
type Member<'a> = (Option<&'a str>, &'a str, Value);

fn fields(go_type: &str, value: &Value, members: &mut Vec<Member>) -> Option<()> {
    let declared = TYPES.lines().find_map(|line| line.strip_prefix(go_type)?.strip_prefix(' '))?;
    for token in declared.split(' ') {
        let (name, suffix) = token.split_at(token.find(['\'', '#', '!', ':', '=', '+']).unwrap_or(token.len()));
        let (mark, inner) = suffix.split_at_checked(1).unwrap_or_default();
        let is_tagged = name.starts_with(char::is_lowercase);
        let found = value.entries().iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        let found = found.filter(|(_, found)| !(is_tagged && is_empty_collection(found)));
        let shown = match (found, mark) {
            (_, "+") => {
                fields(inner, value, members);
                continue;
            }
            (Some((_, found)), _) => found.clone(),
            (None, "'") => "".into(),
            (None, "#") => 0.into(),
            (None, "!") => false.into(),
            (None, "=") => manifest::object! {},
            _ if is_tagged => continue,
            _ => Value::Null,
        };
        members.push((Some(name), inner, shown));
    }
    Some(())
}

struct Writer {
    out: String,
    depth: Option<usize>,
}

impl Writer {
    fn value(&mut self, go_type: &str, value: &Value) {
        match value {
            Value::Null => self.out.push_str("null"),
            Value::Bool(flag) => self.out.push_str(if *flag { "true" } else { "false" }),
            Value::Int(_) | Value::Float(_) => self.out.push_str(&value.int().to_string()),
            Value::Str(text) => json_string(&mut self.out, text),
            Value::List(items) => {
                self.members('[', &items.iter().map(|item| (None, go_type, item.clone())).collect::<Vec<_>>(), ']');
            }
            Value::Map(_) => {
                let mut value = value.clone();
                if go_type == "PodSpec" {
                    // Internally these belong to the security context.
                    for name in ["hostNetwork", "hostPID", "hostIPC", "shareProcessNamespace", "hostUsers"] {
                        let moved = value.remove(name);
                        value["securityContext"].set(name, moved);
                    }
                }
                if go_type.ends_with("Template") {
                    let spec = value.remove("spec");
                    value = value.remove("metadata");
                    value.set("spec", spec);
                }
                let mut members = Vec::new();
                if go_type.is_empty() || fields(go_type, &value, &mut members).is_none() {
                    members.extend(value.entries().iter().map(|(key, item)| (Some(key.as_str()), "", item.clone())));
                }
                self.members('{', &members, '}');
            }
        }
    }

    fn members(&mut self, open: char, members: &[Member], close: char) {
        let outer = self.depth;
        self.out.push(open);
        self.depth = outer.map(|depth| depth + 1);
        for (position, (name, go_type, value)) in members.iter().enumerate() {
            if position > 0 {
                self.out.push(',');
            }
            self.break_line();
            if let Some(name) = name {
                json_string(&mut self.out, name);
                self.out.push_str(if outer.is_some() { ": " } else { ":" });
            }
            self.value(go_type, value);
        }
        self.depth = outer;
        if !members.is_empty() {
            self.break_line();
        }
        self.out.push(close);
    }

    fn break_line(&mut self) {
        if let Some(depth) = self.depth {
            self.out.push('\n');
            self.out.push_str(&" ".repeat(depth));
        }
    }
}
