//! What an unquoted word means: YAML 1.1 as kubectl's parser has it.

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::{Text, Value, write};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Plain {
    Null,
    Bool(bool),
    Int(i64),
    /// Above the largest `i64`.
    Unsigned(u64),
    Float(f64),
    Text,
}

pub(crate) fn resolve(word: &str) -> Plain {
    match word {
        "" | "~" | "null" | "Null" | "NULL" => Plain::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Plain::Bool(true),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => Plain::Bool(false),
        ".nan" | ".NaN" | ".NAN" => Plain::Float(f64::NAN),
        ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => Plain::Float(f64::INFINITY),
        "-.inf" | "-.Inf" | "-.INF" => Plain::Float(f64::NEG_INFINITY),
        _ if word.starts_with('.') => float(word),
        _ if word.starts_with(|first: char| first.is_ascii_digit() || first == '+' || first == '-') => {
            let digits = word.replace('_', "");
            integer(&digits).unwrap_or_else(|| float(&digits))
        }
        _ => Plain::Text,
    }
}

fn integer(word: &str) -> Option<Plain> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let size = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    if word.starts_with('-') {
        return 0_i64.checked_sub_unsigned(size).map(Plain::Int);
    }
    Some(i64::try_from(size).map_or(Plain::Unsigned(size), Plain::Int))
}

fn float(word: &str) -> Plain {
    word.parse().ok().filter(|number: &f64| number.is_finite()).map_or(Plain::Text, Plain::Float)
}

/// A float as it arrives after kubectl has written it as JSON and read it again: `1.0` and `1e3` are integers.
pub(crate) fn number(float: f64) -> Value {
    let whole = (float.abs() < 1e19).then(|| float.to_string().parse().ok()).flatten();
    whole.map_or(Value::Float(float), Value::Int)
}

impl Plain {
    /// The meaning of a scalar that has a `!!tag`, and its text. The error is kubectl's.
    pub fn tagged(tag: &str, word: &str) -> Result<(Plain, Text), String> {
        if tag == "binary" {
            let bytes = BASE64_STANDARD.decode(word.replace(['\n', '\r'], ""));
            let bytes = bytes.map_err(|_| "yaml: !!binary value contains invalid base64 data")?;
            return Ok((Plain::Text, String::from_utf8_lossy(&bytes).into()));
        }
        let plain = if matches!(tag, "null" | "bool" | "int" | "float") {
            resolve(word)
        } else {
            return Ok((Plain::Text, word.into()));
        };
        let found = match plain {
            Plain::Null => "null",
            Plain::Bool(_) => "bool",
            Plain::Int(_) | Plain::Unsigned(_) => "int",
            Plain::Float(_) => "float",
            Plain::Text => "str",
        };
        if found != tag && (found, tag) != ("int", "float") {
            return Err(format!("yaml: cannot decode !!{found} `{word}` as a !!{tag}"));
        }
        Ok((plain, word.into()))
    }

    pub fn value(self, word: Text) -> Value {
        match self {
            Plain::Null => Value::Null,
            Plain::Bool(flag) => Value::Bool(flag),
            Plain::Int(whole) => Value::Int(whole),
            Plain::Unsigned(whole) => Value::Float(whole as f64),
            Plain::Float(float) => number(float),
            Plain::Text => Value::Str(word),
        }
    }

    /// The string that it becomes as a key. The error is the start of kubectl's.
    pub fn key(self, word: Text) -> Result<Text, String> {
        Ok(match self {
            Plain::Null => return Err("%!s(<nil>), key: <nil>".into()),
            Plain::Unsigned(whole) => return Err(format!("uint64, key: {whole:#x}")),
            Plain::Bool(flag) => flag.to_string().into(),
            Plain::Int(whole) => whole.to_string().into(),
            Plain::Float(float) if float.is_nan() => ".nan".into(),
            Plain::Float(float) if (float as f32).is_infinite() => if float < 0.0 { "-.inf" } else { ".inf" }.into(),
            // kubectl keeps only a 32-bit float's digits.
            Plain::Float(float) => write::format_float((float as f32).to_string().parse().unwrap_or(float)).into(),
            Plain::Text => word,
        })
    }
}
