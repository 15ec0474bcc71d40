//! Reads `table.txt`, which as text is far smaller than the same data as statics.
//!
//! Types are sorted by id, and each has a line: `ID`, `ID = OTHER_ID` or `ID struct [API_VERSION]`.
//! A struct's fields follow it, indented: `NAME TYPE_ID FLAG…`, with `enum=` last because its values may hold spaces.

use std::sync::LazyLock;

use super::{Field, Shape, Strategy, Type};

pub(super) struct Table {
    pub definitions: Vec<Definition>,
    /// `apiVersion`, `kind` and type.
    pub kinds: Vec<(&'static str, &'static str, Type)>,
}

pub(super) struct Definition {
    pub id: &'static str,
    pub shape: Shape,
    pub fields: Vec<Field>,
}

pub(super) fn get() -> &'static Table {
    static TABLE: LazyLock<Table> = LazyLock::new(|| parse(include_str!("table.txt")));
    &TABLE
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn parse(text: &'static str) -> Table {
    let ids: Vec<_> = text.lines().filter(|line| !line.starts_with(' ')).map(|line| first_word(line).0).collect();
    let named = |id: &str| Type(ids.binary_search(&id).unwrap_or_default() as u16);
    let mut table = Table { definitions: Vec::with_capacity(ids.len()), kinds: Vec::new() };
    for line in text.lines() {
        let (id, rest) = first_word(line);
        if let ("", Some(owner)) = (id, table.definitions.last_mut()) {
            owner.fields.push(field(rest, &named));
            continue;
        }
        if let Some(version) = rest.strip_prefix("struct ") {
            table.kinds.push((version, id.rsplit('.').next().unwrap_or(id), named(id)));
        }
        let shape = if rest.starts_with("struct") {
            Shape::Struct
        } else {
            shape(rest.strip_prefix("= ").unwrap_or(id), &named)
        };
        table.definitions.push(Definition { id, shape, fields: Vec::new() });
    }
    table
}

fn shape(id: &str, named: &dyn Fn(&str) -> Type) -> Shape {
    match id {
        "bool" => Shape::Bool,
        "int32" => Shape::Int32,
        "int64" => Shape::Int64,
        "float64" => Shape::Float,
        "string" => Shape::String,
        "[]byte" => Shape::Bytes,
        "api/resource.Quantity" => Shape::Quantity,
        "util/intstr.IntOrString" => Shape::IntOrString,
        "meta/v1.Time" => Shape::Time,
        "meta/v1.MicroTime" => Shape::MicroTime,
        _ => match id.split_once(']') {
            Some(("[", item)) => Shape::List(named(item)),
            Some((_, value)) => Shape::Map(named(value)),
            None => Shape::Any,
        },
    }
}

fn field(line: &'static str, named: &dyn Fn(&str) -> Type) -> Field {
    let (name, rest) = first_word(line);
    let (ty, mut flags) = first_word(rest);
    let mut field = Field {
        name,
        ty: named(ty),
        required: false,
        pointer: false,
        omit_empty: false,
        omit_zero: false,
        strategy: Strategy::Default,
        retain_keys: false,
        merge_key: "",
        choices: "",
    };
    while !flags.is_empty() {
        let (flag, rest) = first_word(flags);
        match flag.split_once('=').unwrap_or((flag, "")) {
            ("required", _) => field.required = true,
            ("pointer", _) => field.pointer = true,
            ("omitempty", _) => field.omit_empty = true,
            ("omitzero", _) => field.omit_zero = true,
            ("merge", _) => field.strategy = Strategy::Merge,
            ("replace", _) => field.strategy = Strategy::Replace,
            ("retainKeys", _) => field.retain_keys = true,
            ("key", name) => field.merge_key = name,
            ("enum", _) => return Field { choices: &flags["enum=".len()..], ..field },
            _ => {}
        }
        flags = rest;
    }
    field
}
