//! JSON as Go's `encoding/json` writes it.

use std::fmt::Write;

use crate::Value;

/// On one line, with no spaces and no final line break.
pub fn to_json(value: &Value) -> String {
    to_json_indented(value, "")
}

/// `kubectl get -o json` indents by four spaces. There is no final line break.
pub fn to_json_indented(value: &Value, indent: &str) -> String {
    write(value, indent, None)
}

/// Gives a key's place among its siblings, from the keys that lead to it and itself.
type Rank<'a> = &'a dyn Fn(&[&str]) -> usize;

/// With keys by rank, as Go writes a struct, rather than by name.
pub fn to_json_ranked(value: &Value, indent: &str, rank: Rank) -> String {
    write(value, indent, Some(rank))
}

fn write(value: &Value, indent: &str, rank: Option<Rank>) -> String {
    let mut writer = Writer { out: String::new(), indent, depth: 0, rank, keys: Vec::new() };
    writer.value(value);
    writer.out
}

/// Appends a quoted string. Like Go, it escapes what HTML would take for markup.
pub fn json_string(out: &mut String, text: &str) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            '\u{8}' => out.push_str("\\b"),
            '\u{c}' => out.push_str("\\f"),
            ..' ' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => _ = write!(out, "\\u{:04x}", u32::from(character)),
            _ => out.push(character),
        }
    }
    out.push('"');
}

struct Writer<'a> {
    out: String,
    indent: &'a str,
    depth: usize,
    rank: Option<Rank<'a>>,
    keys: Vec<&'a str>,
}

impl<'a> Writer<'a> {
    fn value(&mut self, value: &'a Value) {
        match value {
            Value::Null => self.out.push_str("null"),
            Value::Bool(flag) => _ = write!(self.out, "{flag}"),
            Value::Int(number) => _ = write!(self.out, "{number}"),
            Value::Float(number) => self.out += &super::with_exponent_outside(*number, -6..21, 1),
            Value::Str(text) => json_string(&mut self.out, text),
            Value::List(items) => self.members(['[', ']'], &mut items.iter().map(|item| (None, item))),
            Value::Map(map) => {
                let mut entries: Vec<_> =
                    map.entries().iter().map(|(key, value)| (Some(key.as_str()), value)).collect();
                if let Some(rank) = self.rank {
                    entries.sort_by_key(|(key, _)| rank(&[&self.keys, key.as_slice()].concat()));
                }
                self.members(['{', '}'], &mut entries.into_iter());
            }
        }
    }

    fn members(&mut self, [open, close]: [char; 2], members: &mut dyn Iterator<Item = (Option<&'a str>, &'a Value)>) {
        self.out.push(open);
        self.depth += 1;
        let mut any = false;
        for (key, value) in members {
            self.out.push_str(if any { "," } else { "" });
            any = true;
            self.new_line();
            if let Some(key) = key {
                json_string(&mut self.out, key);
                self.out.push_str(if self.indent.is_empty() { ":" } else { ": " });
            }
            self.keys.extend(key);
            self.value(value);
            self.keys.truncate(self.keys.len() - key.as_slice().len());
        }
        self.depth -= 1;
        if any {
            self.new_line();
        }
        self.out.push(close);
    }

    fn new_line(&mut self) {
        if !self.indent.is_empty() {
            self.out.push('\n');
            self.out.extend(std::iter::repeat_n(self.indent, self.depth));
        }
    }
}
