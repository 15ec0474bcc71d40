//! What becomes of an object when the server reads it into its Go type and writes it out again.

mod bytes;
mod scalars;

use std::fmt;

use manifest::{Map, Path, Step, Text, Value};

pub use bytes::base64;
pub(crate) use scalars::json_type;

use crate::schema::{self, Field, Shape, Type};
use crate::{Kind, QuantityError};

/// Go stops listing unknown fields here. We also stop collecting errors.
const MOST_REPORTED: usize = 100;

#[derive(Clone, Debug)]
pub struct Decoded {
    /// Without unknown fields and empty values that Go omits, with the zero values that it cannot omit, and with
    /// quantities, times and base64 in canonical form.
    pub object: Value,
    /// In the server's order. Each step is a field or an index.
    pub unknown: Vec<Path>,
}

#[derive(Clone, Debug)]
pub struct DecodeError {
    /// What follows `cannot be handled as a Pod: `.
    pub message: String,
    pub path: Path,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The type that belongs at the path.
    WrongType(Type),
    Quantity(QuantityError),
    Base64,
    Time,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

/// Reads an object of `kind`, at the version that it states if the kind has several.
pub fn decode(kind: Kind, object: &Value) -> Result<Decoded, DecodeError> {
    match schema::find(object["apiVersion"].str(), kind.name()).or_else(|| schema::of(kind)) {
        Some(ty) => decode_as(ty, object),
        None => Ok(Decoded { object: object.clone(), unknown: Vec::new() }),
    }
}

pub fn decode_as(ty: Type, value: &Value) -> Result<Decoded, DecodeError> {
    let mut decoder = Decoder::default();
    let object = decoder.value(ty, value);
    match decoder.fatal.or(decoder.errors.into_iter().next()) {
        Some(error) => Err(error),
        None => Ok(Decoded { object, unknown: decoder.unknown }),
    }
}

/// Every error and every unknown field, where the server would name one error only.
pub fn problems(ty: Type, value: &Value) -> (Vec<DecodeError>, Vec<Path>) {
    let mut decoder = Decoder::default();
    decoder.value(ty, value);
    (decoder.errors, decoder.unknown)
}

/// Whether `omitempty` takes its zero value for empty.
fn can_be_empty(shape: Shape) -> bool {
    use Shape::*;
    matches!(shape, List(_) | Map(_) | Bytes | String | Bool | Int32 | Int64 | Float)
}

/// One step on the way down, as cheap to keep as possible since most objects have no error.
#[derive(Clone, Copy)]
enum Place<'a> {
    Field(Type, &'static Field),
    Key(&'a Text),
    Index(usize),
}

#[derive(Default)]
struct Decoder<'a> {
    places: Vec<Place<'a>>,
    unknown: Vec<Path>,
    errors: Vec<DecodeError>,
    /// A type that decodes itself ends Go's decoding at once, so its error wins over any earlier one.
    fatal: Option<DecodeError>,
}

impl<'a> Decoder<'a> {
    fn value(&mut self, ty: Type, value: &'a Value) -> Value {
        let decoded = match (ty.shape(), value) {
            (Shape::Struct, Value::Map(_) | Value::Null) => self.fields(ty, value),
            (Shape::Map(inner), Value::Map(map)) => {
                let entries =
                    map.entries().iter().map(|(key, value)| (key.clone(), self.member(Place::Key(key), inner, value)));
                Map::from_entries(entries.collect()).into()
            }
            (Shape::List(inner), Value::List(items)) => {
                items.iter().enumerate().map(|(index, item)| self.member(Place::Index(index), inner, item)).collect()
            }
            (shape, _) => {
                return scalars::decode(ty, value).unwrap_or_else(|refusal| {
                    self.refuse(
                        refusal,
                        matches!(shape, Shape::Quantity | Shape::IntOrString | Shape::Time | Shape::MicroTime),
                    );
                    Value::Null
                });
            }
        };
        // What is unchanged stays shared, so that a thousand replicas hold one copy of their template.
        if decoded == *value { value.clone() } else { decoded }
    }

    fn member(&mut self, place: Place<'a>, ty: Type, value: &'a Value) -> Value {
        self.places.push(place);
        let decoded = self.value(ty, value);
        self.places.pop();
        decoded
    }

    fn fields(&mut self, ty: Type, object: &'a Value) -> Value {
        let mut entries = Vec::with_capacity(object.entries().len());
        for (name, value) in object.entries() {
            match ty.field(name) {
                Some(field) => entries.extend(self.field(ty, field, value).map(|value| (name.clone(), value))),
                None if self.unknown.len() < MOST_REPORTED => {
                    self.unknown.push(self.path().then(Step::Field(name.clone())))
                }
                None => {}
            }
        }
        let may_be_left_out = |field: &Field| field.omit_empty && (field.pointer || can_be_empty(field.ty.shape()));
        for field in ty.fields().iter().filter(|field| !may_be_left_out(field) && object.get(field.name).is_none()) {
            entries
                .extend(self.field(ty, field, &object[field.name]).map(|value| (Text::new_static(field.name), value)));
        }
        Map::from_entries(entries).into()
    }

    /// `None` if Go leaves the field out.
    fn field(&mut self, owner: Type, field: &'static Field, value: &'a Value) -> Option<Value> {
        if field.pointer && value.is_null() {
            return (!field.omit_empty).then_some(Value::Null);
        }
        let decoded = self.member(Place::Field(owner, field), field.ty, value);
        let (empty, can_be_nil) = match field.ty.shape() {
            Shape::List(_) | Shape::Map(_) | Shape::Bytes => (decoded.is_empty(), true),
            Shape::String => (decoded.is_empty(), false),
            Shape::Bool | Shape::Int32 | Shape::Int64 | Shape::Float => {
                (matches!(decoded, Value::Bool(false) | Value::Int(0)), false)
            }
            _ => (field.omit_zero && decoded.is_null(), false),
        };
        match empty && !field.pointer {
            true if field.omit_empty => None,
            // Storage does not tell an empty list from none.
            true if can_be_nil => Some(Value::Null),
            _ => Some(decoded),
        }
    }

    fn path(&self) -> Path {
        let step = |place: &Place| match place {
            Place::Field(_, field) => Step::Field(Text::new_static(field.name)),
            Place::Key(key) => Step::Key((*key).clone()),
            Place::Index(index) => Step::Index(*index),
        };
        self.places.iter().map(step).collect::<Vec<_>>().into()
    }

    fn refuse(&mut self, refusal: scalars::Refusal, fatal: bool) {
        let first_fatal = fatal && self.fatal.is_none();
        if self.errors.len() >= MOST_REPORTED && !first_fatal {
            return;
        }
        let (cause, message) = match refusal {
            scalars::Refusal::Other(cause, message) => (cause, message),
            scalars::Refusal::Mismatch { ty, found, wanted } => (
                Cause::WrongType(ty),
                format!("json: cannot unmarshal {found} into Go {} of type {wanted}", self.go_place()),
            ),
        };
        let error = DecodeError { message, path: self.path(), cause };
        if first_fatal {
            self.fatal = Some(error.clone());
        }
        self.errors.push(error);
    }

    /// The innermost struct's name and then the whole way down, without indexes and keys.
    fn go_place(&self) -> String {
        let (mut owner, mut way) = (None, String::new());
        for place in &self.places {
            if let Place::Field(ty, field) = place {
                owner = Some(ty.name());
                way.extend([".", field.name]);
            }
        }
        owner.map_or("value".into(), |owner| format!("struct field {owner}{way}"))
    }
}
