use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::text::{cut, parts, same};
use crate::{Map, Path, Step, Text};

/// A JSON tree. A clone costs nothing and shares whatever neither side changes.
///
/// Reading never fails: what is missing is null, and null reads as Go's zero value (`""`, `0`, no items).
/// Writing through `value["a"]["b"] = …` makes the maps on the way, even if it then changes nothing:
/// use [`Value::get_mut`] or [`Value::each_mut`] to change only what is there.
#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Text),
    List(Arc<Vec<Value>>),
    Map(Map),
}

static NULL: Value = Value::Null;

/// A map from `"key": value` pairs. Null values, and so `None`, are left out.
#[macro_export]
macro_rules! object {
    ($($key:literal : $value:expr),* $(,)?) => {
        $crate::Value::from_fields($crate::Text::new_static, &mut [$(($key, $crate::Value::from($value))),*])
    };
    ($($key:tt : $value:expr),* $(,)?) => {
        $crate::Value::from_fields(
            $crate::Text::new,
            &mut [$((::core::convert::AsRef::<str>::as_ref(&$key), $crate::Value::from($value))),*],
        )
    };
}

#[macro_export]
macro_rules! list {
    ($($item:expr),* $(,)?) => {
        $crate::Value::from_items(::std::vec![$($crate::Value::from($item)),*])
    };
}

impl Value {
    #[doc(hidden)]
    #[inline(never)]
    pub fn from_fields<'a>(text: fn(&'a str) -> Text, fields: &mut [(&'a str, Value)]) -> Self {
        let mut entries = Vec::with_capacity(fields.iter().filter(|(_, value)| value.is_set()).count());
        for (key, value) in fields.iter_mut().filter(|(_, value)| value.is_set()) {
            entries.push((text(key), std::mem::take(value)));
        }
        Self::Map(Map::from_entries(entries))
    }

    pub fn from_items(items: Vec<Value>) -> Self {
        Self::List(Arc::new(items))
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether it is anything but null.
    pub fn is_set(&self) -> bool {
        !self.is_null()
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    /// Whether it is null, or an empty string, list or map.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Str(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(map) => map.is_empty(),
            _ => false,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn as_map(&self) -> Option<&Map> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    pub fn str(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// Like [`Value::str`], but owned.
    pub fn text(&self) -> Text {
        if let Self::Str(text) = self { text.clone() } else { Text::default() }
    }

    pub fn int(&self) -> i64 {
        self.as_int().unwrap_or_default()
    }

    pub fn items(&self) -> &[Value] {
        self.as_list().unwrap_or_default()
    }

    /// The items of a list of strings.
    pub fn strs(&self) -> impl Iterator<Item = &str> + Clone {
        self.items().iter().map(Self::str)
    }

    pub fn entries(&self) -> &[(Text, Value)] {
        self.as_map().map(Map::entries).unwrap_or_default()
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.as_map()?.get(key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        if let Self::Map(map) = self { map.get_mut(key) } else { None }
    }

    /// The value at a dotted path of field names, such as `spec.template.spec`.
    pub fn at(&self, mut dotted: &str) -> &Value {
        let mut value = self;
        while let Self::Map(map) = value {
            let Some((name, rest)) = cut(dotted, b'.') else { return map.get(dotted).unwrap_or(&NULL) };
            (value, dotted) = (map.get(name).unwrap_or(&NULL), rest);
        }
        &NULL
    }

    /// The value at a dotted path, if it is there.
    pub fn at_mut(&mut self, dotted: &str) -> Option<&mut Value> {
        parts(dotted, b'.').try_fold(self, Self::get_mut)
    }

    pub fn at_path(&self, path: &Path) -> &Value {
        path.steps().iter().fold(self, |value, step| match step {
            Step::Field(key) | Step::Key(key) => &value[key.as_str()],
            Step::Index(index) => &value[*index],
        })
    }

    /// The first item of a list whose `field` is the string `wanted`, or null.
    pub fn find(&self, field: &str, wanted: &str) -> &Value {
        self.items().iter().find(|item| item[field] == wanted).unwrap_or(&NULL)
    }

    /// Writes at a dotted path, making the maps on the way. Null, and so `None`, removes the field.
    pub fn set(&mut self, dotted: &str, value: impl Into<Value>) {
        self.set_value(dotted, value.into());
    }

    fn set_value(&mut self, dotted: &str, value: Value) {
        if value.is_set() {
            if *self.at(dotted) != value {
                *parts(dotted, b'.').fold(self, |parent, key| &mut parent[key]) = value;
            }
        } else if let Some((parent, key)) = dotted.rsplit_once('.') {
            if self.at(parent).get(key).is_some() {
                self.at_mut(parent).map(|parent| parent.remove(key));
            }
        } else {
            self.remove(dotted);
        }
    }

    /// Writes at a dotted path unless something is there.
    pub fn set_default(&mut self, dotted: &str, value: impl Into<Value>) {
        if self.at(dotted).is_null() {
            self.set(dotted, value);
        }
    }

    /// Removes one key, which may hold dots, and returns its value or null.
    pub fn remove(&mut self, key: &str) -> Value {
        if let Self::Map(map) = self { map.remove(key).unwrap_or_default() } else { Self::Null }
    }

    /// The map that this is. Anything else is first replaced by an empty one.
    pub fn map_mut(&mut self) -> &mut Map {
        match self {
            Self::Map(map) => map,
            _ => {
                *self = Self::Map(Map::new());
                self.map_mut()
            }
        }
    }

    /// The list that this is. Anything else is first replaced by an empty one.
    pub fn list_mut(&mut self) -> &mut Vec<Value> {
        match self {
            Self::List(items) => Arc::make_mut(items),
            _ => {
                *self = Self::from_items(Vec::new());
                self.list_mut()
            }
        }
    }

    pub fn push(&mut self, item: impl Into<Value>) {
        self.list_mut().push(item.into());
    }

    /// The items of the list at a dotted path; none, and no change, if there is no list.
    pub fn each_mut(&mut self, dotted: &str) -> &mut [Value] {
        // Looking first leaves the maps on the way shared.
        if self.at(dotted).items().is_empty() {
            return &mut [];
        }
        match self.at_mut(dotted) {
            Some(Self::List(items)) => Arc::make_mut(items).as_mut_slice(),
            _ => &mut [],
        }
    }
}

impl Index<&str> for Value {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        self.get(key).unwrap_or(&NULL)
    }
}

impl IndexMut<&str> for Value {
    fn index_mut(&mut self, key: &str) -> &mut Value {
        self.map_mut().slot(key)
    }
}

impl Index<usize> for Value {
    type Output = Value;

    fn index(&self, index: usize) -> &Value {
        self.items().get(index).unwrap_or(&NULL)
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a == b,
            (Self::Str(a), Self::Str(b)) => same(a, b),
            (Self::List(a), Self::List(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::Map(a), Self::Map(b)) => a == b,
            _ => false,
        }
    }
}

impl PartialEq<str> for Value {
    fn eq(&self, other: &str) -> bool {
        self.as_str().is_some_and(|text| same(text, other))
    }
}

impl PartialEq<&str> for Value {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

macro_rules! conversions {
    ($($source:ty => |$name:ident| $value:expr;)*) => {
        $(impl From<$source> for Value {
            fn from($name: $source) -> Self {
                $value
            }
        })*
    };
}

conversions! {
    bool => |flag| Self::Bool(flag);
    i64 => |number| Self::Int(number);
    i32 => |number| Self::Int(number.into());
    u32 => |number| Self::Int(number.into());
    usize => |count| Self::Int(i64::try_from(count).unwrap_or(i64::MAX));
    f64 => |number| Self::Float(number);
    &str => |text| Self::Str(Text::new(text));
    String => |text| Self::Str(text.into());
    &String => |text| Self::Str(Text::new(text));
    Text => |text| Self::Str(text);
    &Text => |text| Self::Str(text.clone());
    Map => |map| Self::Map(map);
    &Value => |value| value.clone();
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::from_items(items.into_iter().map(Into::into).collect())
    }
}
