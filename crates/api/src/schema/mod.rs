//! The Go types behind every built-in kind: their fields in order, how they are encoded, and how their lists merge.
//!
//! `cargo xtask schema` generates the data.

mod descriptions;
mod table;

pub use descriptions::{DESCRIPTIONS, describe};
use manifest::text::same;
use manifest::{Path, Step, Value};

use crate::Kind;

/// A handle to one type of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Bool,
    Int32,
    Int64,
    Float,
    String,
    /// Base64.
    Bytes,
    Quantity,
    IntOrString,
    Time,
    MicroTime,
    /// Kept as it is.
    Any,
    List(Type),
    /// Free-form keys, and the type of their values.
    Map(Type),
    Struct,
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub ty: Type,
    /// As the API's documentation has it. Validation decides what is really refused.
    pub required: bool,
    /// Whether Go can tell a zero value from none.
    pub pointer: bool,
    pub omit_empty: bool,
    /// Whether even a zero struct is left out.
    pub omit_zero: bool,
    pub strategy: Strategy,
    /// Whether a patch also clears the keys that it does not name.
    pub retain_keys: bool,
    /// The field that identifies an item of a merged list, or "".
    pub merge_key: &'static str,
    choices: &'static str,
}

/// What a strategic merge patch does with a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Maps merge and lists are replaced.
    Default,
    Merge,
    Replace,
}

/// The type of a kind at its preferred version. The metrics kinds have none.
pub fn of(kind: Kind) -> Option<Type> {
    find(kind.api_version(), kind.name())
}

/// Also finds the kinds of subresources, such as `autoscaling/v1` `Scale`.
pub fn find(api_version: &str, kind: &str) -> Option<Type> {
    table::get().kinds.iter().find(|(version, name, _)| *name == kind && *version == api_version).map(|(_, _, ty)| *ty)
}

/// The type that an object says it has.
pub fn of_object(object: &Value) -> Option<Type> {
    find(object["apiVersion"].str(), object["kind"].str())
}

impl Field {
    /// The values of an enumeration, or of each item in a list of them.
    pub fn choices(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.choices.split_terminator('|')
    }
}

impl Type {
    fn definition(self) -> &'static table::Definition {
        &table::get().definitions[usize::from(self.0)]
    }

    pub fn shape(self) -> Shape {
        self.definition().shape()
    }

    /// In the order of the Go struct. None, unless it is one.
    pub fn fields(self) -> &'static [Field] {
        self.definition().fields()
    }

    pub fn field(self, name: &str) -> Option<&'static Field> {
        self.fields().iter().find(|field| same(field.name, name))
    }

    /// The type of a list's items. Any other type is its own.
    pub fn item(self) -> Type {
        if let Shape::List(item) = self.shape() { item } else { self }
    }

    /// The type under a key of a struct or map.
    pub fn member(self, key: &str) -> Option<Type> {
        if let Shape::Map(value) = self.shape() { Some(value) } else { self.field(key).map(|field| field.ty) }
    }

    /// The type at a path. A list and one item in its place are not told apart, as they are often mixed up.
    pub fn at(self, path: &Path) -> Option<Type> {
        path.steps().iter().try_fold(self, |ty, step| match step {
            Step::Index(_) => Some(ty.item()),
            Step::Field(key) | Step::Key(key) => ty.item().member(key),
        })
    }

    /// `core/v1.Container`: the key of its description. A field's is this, a dot and its name.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    /// `Container`
    pub fn name(self) -> &'static str {
        self.id().rsplit('.').next().unwrap_or_default()
    }

    /// As Go's errors give it: `[]v1.Container`.
    pub fn go_name(self) -> String {
        let id = self.id().replace("[]byte", "[]uint8");
        id.split_inclusive(['[', ']']).map(|part| part.rsplit('/').next().unwrap_or(part)).collect()
    }

    /// As `kubectl explain` gives it: `[]Container`, `map[string]Quantity`, `integer`.
    pub fn title(self) -> String {
        match self.shape() {
            Shape::Bool => "boolean".into(),
            Shape::Int32 | Shape::Int64 => "integer".into(),
            Shape::Float => "number".into(),
            Shape::String | Shape::Bytes | Shape::Time | Shape::MicroTime => "string".into(),
            Shape::List(item) => format!("[]{}", item.title()),
            Shape::Map(value) => format!("map[string]{}", value.title()),
            Shape::Quantity | Shape::IntOrString | Shape::Any | Shape::Struct => self.name().into(),
        }
    }

    /// JSON as Go writes this type, with fields in the order of their struct. `indent` is "" for one line.
    pub fn to_json(self, value: &Value, indent: &str) -> String {
        manifest::to_json_ranked(value, indent, &|keys| {
            let Some((name, parents)) = keys.split_last() else { return 0 };
            let parent = parents.iter().try_fold(self, |ty, key| ty.item().member(key));
            parent.and_then(|ty| ty.item().fields().iter().position(|field| field.name == *name)).unwrap_or(usize::MAX)
        })
    }
}

#[cfg(test)]
mod tests {
    use manifest::{object, read_json};

    use super::*;

    #[test]
    fn every_stored_kind_has_a_type() {
        let missing: Vec<_> = Kind::all().filter(|kind| of(*kind).is_none()).map(Kind::group).collect();
        assert!(missing.iter().all(|group| *group == "metrics.k8s.io"), "{missing:?}");
    }

    #[test]
    fn every_description_is_found() {
        for (key, text) in read_json(DESCRIPTIONS).unwrap().entries() {
            assert_eq!(describe(DESCRIPTIONS, key).as_deref(), text.as_str(), "{key}");
        }
        assert_eq!(describe(DESCRIPTIONS, "core/v1.Pod.nope"), None);
    }

    #[test]
    fn json_follows_the_order_of_the_struct() {
        let pod = object! { "apiVersion": "v1", "kind": "Pod", "metadata": object! { "labels": object! { "a": "b" }, "name": "n" } };
        let json = of(Kind::POD).unwrap().to_json(&pod, "");
        assert_eq!(json, r#"{"kind":"Pod","apiVersion":"v1","metadata":{"name":"n","labels":{"a":"b"}}}"#);
    }
}
