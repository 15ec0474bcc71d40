//! Label selectors, from their object form or from `-l` text.

use std::fmt;

use manifest::{Text, Value};

use crate::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equals,
    NotEquals,
    In,
    NotIn,
    Exists,
    DoesNotExist,
    GreaterThan,
    LessThan,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Requirement {
    pub key: Text,
    pub operator: Operator,
    pub values: Vec<Text>,
}

impl Requirement {
    /// From an entry of `matchExpressions` or `matchFields`. An unknown operator matches nothing.
    pub fn from_expression(expression: &Value) -> Self {
        let key = expression["key"].text();
        let operator = match expression["operator"].str() {
            "In" => Operator::In,
            "NotIn" => Operator::NotIn,
            "Exists" => Operator::Exists,
            "DoesNotExist" => Operator::DoesNotExist,
            "Gt" => Operator::GreaterThan,
            "Lt" => Operator::LessThan,
            _ => return Self { key, operator: Operator::In, values: Vec::new() },
        };
        Self { key, operator, values: expression["values"].items().iter().map(Value::text).collect() }
    }

    pub fn matches(&self, labels: &Value) -> bool {
        self.accepts(labels[self.key.as_str()].as_str())
    }

    pub fn accepts(&self, found: Option<&str>) -> bool {
        let listed = || found.is_some_and(|found| self.values.iter().any(|value| value == found));
        let order = || Some(found?.parse::<i64>().ok()?.cmp(&self.values.first()?.parse().ok()?));
        match self.operator {
            Operator::Equals | Operator::In => listed(),
            Operator::NotEquals | Operator::NotIn => !listed(),
            Operator::Exists => found.is_some(),
            Operator::DoesNotExist => found.is_none(),
            Operator::GreaterThan => order().is_some_and(|order| order.is_gt()),
            Operator::LessThan => order().is_some_and(|order| order.is_lt()),
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut values: Vec<&str> = self.values.iter().map(Text::as_str).collect();
        values.sort_unstable();
        let (key, values) = (&self.key, values.join(","));
        match self.operator {
            Operator::Equals => write!(out, "{key}={values}"),
            Operator::NotEquals => write!(out, "{key}!={values}"),
            Operator::In => write!(out, "{key} in ({values})"),
            Operator::NotIn => write!(out, "{key} notin ({values})"),
            Operator::Exists => write!(out, "{key}"),
            Operator::DoesNotExist => write!(out, "!{key}"),
            Operator::GreaterThan => write!(out, "{key}>{values}"),
            Operator::LessThan => write!(out, "{key}<{values}"),
        }
    }
}

/// The default selects everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selector {
    /// In key order.
    pub requirements: Vec<Requirement>,
    selects_nothing: bool,
}

impl Selector {
    /// From `matchLabels` and `matchExpressions`. Null selects nothing, and `{}` everything.
    pub fn from_label_selector(selector: &Value) -> Self {
        let mut read = Self { selects_nothing: selector.is_null(), ..Self::from_labels(&selector["matchLabels"]) };
        selector["matchExpressions"]
            .items()
            .iter()
            .for_each(|expression| read.add(Requirement::from_expression(expression)));
        read
    }

    /// From a plain map, such as a Service's selector or a `nodeSelector`.
    pub fn from_labels(labels: &Value) -> Self {
        let equals = |(key, value): &(Text, Value)| Requirement {
            key: key.clone(),
            operator: Operator::Equals,
            values: vec![value.text()],
        };
        Self { requirements: labels.entries().iter().map(equals).collect(), selects_nothing: false }
    }

    fn add(&mut self, requirement: Requirement) {
        let at = self.requirements.partition_point(|known| known.key <= requirement.key);
        self.requirements.insert(at, requirement);
    }

    pub fn matches(&self, labels: &Value) -> bool {
        !self.selects_nothing && self.requirements.iter().all(|requirement| requirement.matches(labels))
    }

    pub fn selects_everything(&self) -> bool {
        !self.selects_nothing && self.requirements.is_empty()
    }

    /// Reads `app=web,tier in (a,b),!canary`. The error is Kubernetes'.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut tokens = Tokens(text);
        let mut selector = Self::default();
        while !tokens.peek().is_empty() {
            if !is_word(tokens.peek()) && tokens.peek() != "!" {
                return Err(format!("found '{}', expected: !, identifier, or 'end of string'", tokens.peek()));
            }
            selector.add(tokens.requirement().map_err(|why| format!("unable to parse requirement: {why}"))?);
            match tokens.take() {
                "" => {}
                "," if is_word(tokens.peek()) || tokens.peek() == "!" => {}
                "," => return Err(format!("found '{}', expected: identifier after ','", tokens.peek())),
                other => return Err(format!("found '{other}', expected: ',' or 'end of string'")),
            }
        }
        Ok(selector)
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.requirements.iter().map(Requirement::to_string).collect::<Vec<_>>().join(","))
    }
}

const SYMBOLS: [&str; 9] = ["==", "!=", "=", "!", "(", ")", ",", "<", ">"];

fn is_word(token: &str) -> bool {
    !token.is_empty() && !SYMBOLS.contains(&token)
}

/// The text that is left. The empty token is its end.
struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    fn peek(&self) -> &'a str {
        let rest = self.0.trim_start();
        let word = || rest.split(|character: char| character.is_whitespace() || "=!(),<>".contains(character)).next();
        SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol)).or_else(word).unwrap_or_default()
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.0 = &self.0.trim_start()[token.len()..];
        token
    }

    fn take_word(&mut self) -> Result<Text, String> {
        Some(self.take())
            .filter(|token| is_word(token))
            .map(Text::new)
            .ok_or_else(|| format!("found '{}', expected: identifier", self.peek()))
    }

    fn requirement(&mut self) -> Result<Requirement, String> {
        let negated = self.peek() == "!" && self.take() == "!";
        let key = self.take_word()?;
        if negated || matches!(self.peek(), "" | ",") {
            let operator = if negated { Operator::DoesNotExist } else { Operator::Exists };
            return Ok(Requirement { key, operator, values: Vec::new() });
        }
        let operator = match self.take() {
            "=" | "==" => Operator::Equals,
            "!=" => Operator::NotEquals,
            "in" => Operator::In,
            "notin" => Operator::NotIn,
            ">" => Operator::GreaterThan,
            "<" => Operator::LessThan,
            other => return Err(format!("found '{other}', expected: in, notin, =, ==, !=, gt, lt")),
        };
        let values = match (operator, self.peek()) {
            (Operator::In | Operator::NotIn, _) => self.set()?,
            (_, "" | ",") => vec![Text::default()],
            (_, token) if is_word(token) => vec![self.take_word()?],
            (_, other) => return Err(format!("found '{other}', expected: identifier")),
        };
        if matches!(operator, Operator::GreaterThan | Operator::LessThan) && values[0].parse::<i64>().is_err() {
            return Err(format!(
                "values[0]: Invalid value: {}: for 'Gt', 'Lt' operators, the value must be an integer",
                quote(&values[0])
            ));
        }
        Ok(Requirement { key, operator, values })
    }

    fn set(&mut self) -> Result<Vec<Text>, String> {
        match self.take() {
            "(" => {}
            other => return Err(format!("found '{other}' expected: '('")),
        }
        let mut values = Vec::new();
        loop {
            values.push(if is_word(self.peek()) { self.take_word()? } else { Text::default() });
            match self.take() {
                "," => {}
                ")" => return Ok(values),
                other => return Err(format!("found '{other}', expected: ',' or ')'")),
            }
        }
    }
}
