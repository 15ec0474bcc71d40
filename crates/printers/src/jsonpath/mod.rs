//! kubectl's own JSONPath, which is a template language and not RFC 9535.

mod parse;
mod select;

use manifest::Value;

use crate::Error;
use crate::error::join_within_limit;
use select::Search;

#[derive(Clone, Debug)]
enum Step {
    Field(String),
    Wildcard,
    Descend,
    /// One item.
    Index(i64),
    Slice {
        start: Option<i64>,
        end: Option<i64>,
        stride: Option<i64>,
    },
    Union(Vec<Vec<Step>>),
    /// Without an operator, the left side only has to exist.
    Filter {
        left: Vec<Step>,
        operator: String,
        right: Vec<Step>,
    },
    Constant(Value),
    Word(String),
}

#[derive(Clone, Debug)]
enum Part {
    Print(Vec<Step>),
    Range(Vec<Step>, Vec<Part>),
}

#[derive(Clone, Debug)]
pub struct JsonPath {
    source: String,
    parts: Vec<Part>,
}

impl JsonPath {
    pub fn parse(template: &str) -> Result<Self, Error> {
        Ok(Self { source: template.to_owned(), parts: parse::template(template)? })
    }

    /// One path, whose braces and first dot may be left out.
    pub fn relaxed(path: &str) -> Result<Self, Error> {
        let bare = path.strip_prefix('{').and_then(|inner| inner.strip_suffix('}')).unwrap_or(path);
        if bare.contains(['{', '}']) {
            return Err("unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'".into());
        }
        Self::parse(&format!("{{.{}}}", bare.strip_prefix('.').unwrap_or(bare)))
    }

    /// What the first expression selects. A missing field selects nothing.
    pub fn find(&self, object: &Value) -> Result<Vec<Value>, Error> {
        Ok(self.results(object, true)?.into_iter().next().unwrap_or_default())
    }

    /// As [`JsonPath::find`], unless that is too much to print.
    pub fn find_printable(&self, object: &Value) -> Result<Vec<Value>, Error> {
        let found = self.find(object)?;
        join_within_limit(found.iter().map(manifest::to_json), "").map(|_| found)
    }

    /// What each expression and each piece of text gives, in order.
    pub fn results(&self, object: &Value, allow_missing: bool) -> Result<Vec<Vec<Value>>, Error> {
        let mut results = Vec::new();
        Search::new(allow_missing).run(&self.parts, object, &mut results)?;
        Ok(results)
    }

    /// The error is the whole report that kubectl prints.
    pub fn render(&self, object: &Value, allow_missing: bool) -> Result<String, Error> {
        let report = |why| {
            let lead = "Printing more information for debugging the template:";
            let given = format!("object given to jsonpath engine was:\n\t\t{}", crate::go::go_syntax(object));
            format!("Error executing template: {why}. {lead}\n\ttemplate was:\n\t\t{}\n\t{given}\n\n", self.source)
        };
        let results = self.results(object, allow_missing).map_err(|error| error.reworded(report))?;
        let text = |value: &Value| value.as_str().map_or_else(|| manifest::to_json(value), str::to_owned);
        let words = results.iter().flat_map(|found| found.iter().enumerate());
        join_within_limit(words.map(|(at, value)| if at == 0 { text(value) } else { format!(" {}", text(value)) }), "")
    }
}
