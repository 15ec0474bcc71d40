//! Reads `table.txt`, which as text is far smaller than the same data as statics.
//!
//! Types are sorted by id, and each has a line: `ID`, `ID = OTHER_ID` or `ID struct [API_VERSION]`.
//! A struct's fields follow it, indented: `NAME TYPE_ID FLAG…`, with `enum=` last because its values may hold spaces.

use std::sync::{LazyLock, OnceLock};

use manifest::text::{cut, order};

use super::{Field, Shape, Strategy, Type};

pub(super) struct Table {
    pub definitions: Vec<Definition>,
    /// `apiVersion`, `kind` and type.
    pub kinds: Vec<(&'static str, &'static str, Type)>,
}

/// A run needs a tenth of the types, so each is read when it is first asked about.
pub(super) struct Definition {
    pub id: &'static str,
    /// The rest of its line.
    meaning: &'static str,
    /// The table's lines after that.
    below: &'static str,
    shape: OnceLock<Shape>,
    fields: OnceLock<Vec<Field>>,
}

impl Definition {
    pub fn shape(&self) -> Shape {
        *self.shape.get_or_init(|| match self.meaning.strip_prefix("= ") {
            None if self.meaning.starts_with("struct") => Shape::Struct,
            other => shape(other.unwrap_or(self.id)),
        })
    }

    pub fn fields(&self) -> &[Field] {
        self.fields.get_or_init(|| self.below.lines().map_while(|line| line.strip_prefix(' ')).map(field).collect())
    }
}

pub(super) fn get() -> &'static Table {
    static TABLE: LazyLock<Table> = LazyLock::new(|| index(include_str!("table.txt")));
    &TABLE
}

fn first_word(line: &str) -> (&str, &str) {
    cut(line, b' ').unwrap_or((line, ""))
}

fn named(id: &str) -> Type {
    Type(get().definitions.binary_search_by(|known| order(known.id, id)).unwrap_or_default() as u16)
}

fn index(mut below: &'static str) -> Table {
    let mut table = Table { definitions: Vec::new(), kinds: Vec::new() };
    for line in below.split_inclusive('\n') {
        below = &below[line.len()..];
        if line.starts_with(' ') {
            continue;
        }
        let (id, meaning) = first_word(line.trim_ascii_end());
        if let Some(version) = meaning.strip_prefix("struct ") {
            table.kinds.push((version, id.rsplit('.').next().unwrap_or(id), Type(table.definitions.len() as u16)));
        }
        table.definitions.push(Definition { id, meaning, below, shape: OnceLock::new(), fields: OnceLock::new() });
    }
    table
}

fn shape(id: &str) -> Shape {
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

fn field(line: &'static str) -> Field {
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
        match cut(flag, b'=').unwrap_or((flag, "")) {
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
