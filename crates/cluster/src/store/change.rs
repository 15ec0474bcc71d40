//! What watchers are told.

use api::Key;
use manifest::Value;
use manifest::text::parts;

/// One write. `old` is missing for a creation, and `new` for a removal.
#[derive(Clone, Debug)]
pub struct Change {
    pub key: Key,
    pub old: Option<Value>,
    pub new: Option<Value>,
    /// Whether the metadata is as it was, but for its version. Most writes are of a status.
    pub(super) keeps_metadata: bool,
}

impl Change {
    /// The object after the write, or before its removal.
    pub fn object(&self) -> &Value {
        self.new.as_ref().or(self.old.as_ref()).unwrap_or(&Value::Null)
    }

    /// Whether the value at a dotted path differs, counting a missing object as null. Not for `resourceVersion`.
    pub fn touches(&self, dotted: &str) -> bool {
        if self.keeps_metadata && dotted.as_bytes().first_chunk() == Some(b"metadata") {
            return false;
        }
        let (mut old, mut new) = (self.old.as_ref().unwrap_or(&Value::Null), self.new.as_ref().unwrap_or(&Value::Null));
        for name in parts(dotted, b'.') {
            (old, new) = (&old[name], &new[name]);
            if matches!((old, new), (Value::Map(old), Value::Map(new)) if old.is_shared_with(new)) {
                return false;
            }
        }
        old != new
    }
}
