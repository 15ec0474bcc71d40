//! `-o custom-columns`.

use manifest::Value;

use crate::error::join_within_limit;
use crate::jsonpath::JsonPath;
use crate::{Error, go_text};

#[derive(Clone, Debug)]
pub struct Columns(Vec<(String, JsonPath)>);

impl Columns {
    /// Reads `NAME:.metadata.name,NODE:.spec.nodeName`.
    pub fn parse(spec: &str) -> Result<Self, Error> {
        if spec.is_empty() {
            return Err("custom-columns format specified but no custom columns given".into());
        }
        let column = |part: &str| {
            let (header, path) = part
                .split_once(':')
                .ok_or_else(|| format!("unexpected custom-columns spec: {part}, expected <header>:<json-path-expr>"))?;
            Ok((header.to_owned(), JsonPath::relaxed(path)?))
        };
        spec.split(',').map(column).collect::<Result<_, _>>().map(Self)
    }

    pub fn header(&self) -> Vec<String> {
        self.0.iter().map(|(header, _)| header.clone()).collect()
    }

    pub fn row(&self, object: &Value) -> Result<Vec<String>, Error> {
        let cell = |found: Vec<Value>| {
            if found.is_empty() { Ok("<none>".to_owned()) } else { join_within_limit(found.iter().map(go_text), ",") }
        };
        self.0.iter().map(|(_, path)| path.find(object).and_then(cell)).collect()
    }
}
