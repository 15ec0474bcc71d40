//! YAML as kubectl lays it out.

use super::quoting::{Quoting, escaped, quoting};
use super::{format_float, key_order};
use crate::{Value, to_json};

/// A long string is folded at the first space past this column.
const WIDTH: usize = 80;
/// A longer key is written after `? `.
const LONGEST_SIMPLE_KEY: usize = 128;

/// What `kubectl get -o yaml` prints, with its final line break.
pub fn to_yaml(value: &Value) -> String {
    let mut writer = Writer::default();
    writer.value(value, if matches!(value, Value::Str(_)) { 2 } else { 0 });
    writer.start_line(0);
    writer.out
}

#[derive(Default)]
struct Writer {
    out: String,
    column: usize,
}

impl Writer {
    fn put(&mut self, text: &str) {
        self.out += text;
        self.column += text.chars().count();
    }

    fn start_line(&mut self, indent: usize) {
        if self.column > 0 {
            self.out.push('\n');
        }
        self.out.extend(std::iter::repeat_n(' ', indent));
        self.column = indent;
    }

    /// Writes from where the line stands, and indents any further lines by `indent`.
    fn value(&mut self, value: &Value, indent: usize) {
        match value {
            Value::Str(text) => self.string(text, indent, true),
            Value::List(items) if !items.is_empty() => {
                for (position, item) in items.iter().enumerate() {
                    if position > 0 {
                        self.start_line(indent);
                    }
                    self.put("- ");
                    self.value(item, indent + 2);
                }
            }
            Value::Map(map) if !map.is_empty() => {
                for (position, (key, value)) in key_order::sorted(map.entries()).into_iter().enumerate() {
                    if position > 0 {
                        self.start_line(indent);
                    }
                    self.entry(key, value, indent);
                }
            }
            // kubectl goes through JSON, where a whole number that fits 64 bits stops being a float.
            Value::Float(number) if to_json(value).parse::<u64>().is_err() => self.put(&format_float(*number)),
            _ => self.put(&to_json(value)),
        }
    }

    fn entry(&mut self, key: &str, value: &Value, indent: usize) {
        if key.len() > LONGEST_SIMPLE_KEY || key.contains(['\n', '\r']) {
            self.put("? ");
            self.string(key, indent + 2, true);
            self.start_line(indent);
            self.put(": ");
            return self.value(value, indent + 2);
        }
        self.string(key, indent, false);
        self.put(":");
        let inner = if value.as_list().is_some() { indent } else { indent + 2 };
        if matches!(value, Value::List(_) | Value::Map(_)) && !value.is_empty() {
            self.start_line(inner);
        } else {
            self.put(" ");
        }
        self.value(value, inner);
    }

    fn string(&mut self, text: &str, indent: usize, may_fold: bool) {
        let style = quoting(text);
        let quote = match style {
            Quoting::Literal => return self.literal(text, indent),
            Quoting::None => return self.folded(text, indent, may_fold, false),
            Quoting::Single => "'",
            Quoting::Double => "\"",
        };
        self.put(quote);
        self.folded(&escaped(text, style), indent, may_fold, style == Quoting::Double);
        self.put(quote);
    }

    /// Folds at lone spaces, and with `may_escape` also at the first of several.
    fn folded(&mut self, text: &str, indent: usize, may_fold: bool, may_escape: bool) {
        let mut words = text.split(' ').peekable();
        let mut previous = words.next().unwrap_or_default();
        self.put(previous);
        while let Some(word) = words.next() {
            let fits = !word.is_empty() || (may_escape && words.peek().is_some());
            if may_fold && self.column > WIDTH && !previous.is_empty() && fits {
                self.start_line(indent);
                self.put(if word.is_empty() { "\\" } else { "" });
            } else {
                self.put(" ");
            }
            self.put(word);
            previous = word;
        }
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.put(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
        if !text.ends_with('\n') {
            self.put("-");
        } else if text == "\n" || text.ends_with("\n\n") {
            self.put("+");
        }
        for line in text.split_terminator('\n') {
            self.start_line(if line.is_empty() { 0 } else { indent });
            self.put(line);
            self.out.push('\n');
            self.column = 0;
        }
    }
}
