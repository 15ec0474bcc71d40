//! `-o custom-columns`.

use manifest::Value;

use crate::go_text;
use crate::jsonpath::JsonPath;

#[derive(Clone, Debug)]
pub struct Columns(Vec<(String, JsonPath)>);

impl Columns {
    /// Reads `NAME:.metadata.name,NODE:.spec.nodeName`.
    pub fn parse(spec: &str) -> Result<Self, String> {
        if spec.is_empty() {
            return Err("custom-columns format specified but no custom columns given".to_owned());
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

    pub fn row(&self, object: &Value) -> Result<Vec<String>, String> {
        let cell = |found: Vec<Value>| {
            if found.is_empty() { "<none>".to_owned() } else { found.iter().map(go_text).collect::<Vec<_>>().join(",") }
        };
        self.0.iter().map(|(_, path)| path.find(object).map(cell)).collect()
    }
}
