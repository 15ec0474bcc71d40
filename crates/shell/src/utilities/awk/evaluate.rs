//! `awk`'s expressions and built-in functions.

use std::rc::Rc;

use regex_lite::Regex;

use super::Machine;
use super::parser::Expression;
use super::value::Value;
use crate::conversion::Conversion;
use crate::limits::Limit;
use crate::pattern::{compile, posix_source};
use crate::run::{Failure, Outcome};

type Evaluated = Result<Value, Failure>;

const MOST_CACHED_REGEXES: usize = 64;

impl Machine {
    pub(super) fn charge(&mut self, steps: usize) -> Outcome {
        self.steps += steps;
        Ok(Limit::Steps.check(self.steps)?)
    }

    fn made(&mut self, text: String) -> Evaluated {
        Limit::Text.check(text.len())?;
        self.charge(text.len() / 32)?;
        Ok(Value::Text(text.into()))
    }

    pub(super) fn variable(&self, name: &str) -> Value {
        if name == "NF" {
            self.fields.len().saturating_sub(1).into()
        } else {
            self.variables.get(name).cloned().unwrap_or_default()
        }
    }

    fn record(&self) -> Rc<str> {
        self.fields.first().map_or("".into(), Value::text)
    }

    fn regex(&mut self, pattern: &str) -> Result<Rc<Regex>, Failure> {
        if let Some(regex) = self.regexes.get(pattern) {
            return Ok(regex.clone());
        } else if self.regexes.len() > MOST_CACHED_REGEXES {
            self.regexes.clear();
        }
        let regex = Rc::new(compile(&posix_source(pattern, true), pattern, false)?);
        self.regexes.insert(pattern.into(), regex.clone());
        Ok(regex)
    }

    fn split(&mut self, text: &str, separator: &str) -> Result<Vec<Value>, Failure> {
        let parts: Vec<_> = match separator {
            _ if text.is_empty() => Vec::new(),
            " " => text.split_ascii_whitespace().collect(),
            "" => text.split_inclusive(|_| true).collect(),
            _ if separator.len() == 1 => text.split(separator).collect(),
            _ => self.regex(separator)?.split(text).collect(),
        };
        self.charge(parts.len())?;
        Ok(parts.into_iter().map(|part| Value::Input(part.into())).collect())
    }

    pub(super) fn set_record(&mut self, line: Rc<str>) -> Outcome {
        self.fields = self.split(&line, &self.variable("FS").text())?;
        self.fields.insert(0, Value::Input(line));
        Ok(())
    }

    /// An operand where `/re/` stands for the expression itself, not for a match against the record.
    fn operand(&mut self, expression: &Expression) -> Evaluated {
        if let Expression::Pattern(pattern) = expression {
            Ok(Value::Text(pattern.clone()))
        } else {
            self.evaluate(expression)
        }
    }

    fn joined(&mut self, expressions: &[Expression], separator: &str) -> Result<String, Failure> {
        Ok(expressions
            .iter()
            .map(|expression| Ok(self.evaluate(expression)?.text()))
            .collect::<Result<Vec<_>, Failure>>()?
            .join(separator))
    }

    fn assign(&mut self, target: &Expression, value: Value) -> Evaluated {
        match target {
            Expression::Variable(name) if name == "NF" => return Err(Failure::NotSimulated("NF=".into())),
            Expression::Variable(name) => drop(self.variables.insert(name.clone(), value.clone())),
            Expression::Element(name, key) => {
                let key = self.joined(key, "\x1c")?;
                self.arrays.entry(name.clone()).or_default().insert(key, value.clone());
            }
            Expression::Field(index) => match self.evaluate(index)?.number() as usize {
                0 => self.set_record(value.text())?,
                index => {
                    Limit::Words.check(index)?;
                    self.fields.resize(self.fields.len().max(index + 1), Value::Unset);
                    self.fields.splice(index..=index, [value.clone()]);
                    let record = self
                        .fields
                        .iter()
                        .skip(1)
                        .map(Value::text)
                        .collect::<Vec<_>>()
                        .join(&self.variable("OFS").text());
                    let record = self.made(record)?;
                    self.fields.splice(..1, [record]);
                }
            },
            _ => return Err(Failure::Message(2, "line 1: syntax error at or near =".into())),
        }
        Ok(value)
    }

    pub(super) fn evaluate(&mut self, expression: &Expression) -> Evaluated {
        self.charge(1)?;
        Ok(match expression {
            Expression::Number(number) => Value::Number(*number),
            Expression::Text(text) => Value::Text(text.clone()),
            Expression::Pattern(pattern) => self.regex(pattern)?.is_match(&self.record()).into(),
            Expression::Variable(name) => self.variable(name),
            Expression::Element(name, key) => {
                let key = self.joined(key, "\x1c")?;
                self.arrays.entry(name.clone()).or_default().entry(key).or_default().clone()
            }
            Expression::Field(index) => {
                let index = self.evaluate(index)?.number() as usize;
                self.fields.get(index).cloned().unwrap_or(Value::Input("".into()))
            }
            Expression::Apply(name, operands) => self.apply(name, operands)?,
        })
    }

    /// What does not simply evaluate all its operands.
    fn apply(&mut self, name: &str, operands: &[Expression]) -> Evaluated {
        Ok(match (name, operands) {
            (",", [only]) => self.evaluate(only)?,
            ("!", [only]) => (!self.evaluate(only)?.is_true()).into(),
            ("&&", [left, right]) => (self.evaluate(left)?.is_true() && self.evaluate(right)?.is_true()).into(),
            ("||", [left, right]) => (self.evaluate(left)?.is_true() || self.evaluate(right)?.is_true()).into(),
            ("?", [test, yes, no]) => {
                let chosen = if self.evaluate(test)?.is_true() { yes } else { no };
                self.evaluate(chosen)?
            }
            ("=", [target, value]) => self.evaluate(value).and_then(|value| self.assign(target, value))?,
            ("+=" | "-=" | "*=" | "/=" | "%=", [target, _]) => {
                self.apply(name.trim_end_matches('='), operands).and_then(|value| self.assign(target, value))?
            }
            ("++" | "--", [target]) => {
                let old = self.evaluate(target)?.number();
                self.assign(target, Value::Number(if name == "++" { old + 1.0 } else { old - 1.0 }))?;
                Value::Number(old)
            }
            ("in ", [key, Expression::Variable(array)]) => {
                let key = self.evaluate(key)?.text();
                self.arrays.get(array).is_some_and(|array| array.contains_key(&*key)).into()
            }
            ("delete", [Expression::Variable(array)]) => self.arrays.remove(array).is_some().into(),
            ("delete", [Expression::Element(array, key)]) => {
                let key = self.joined(key, "\x1c")?;
                self.arrays.get_mut(array).and_then(|array| array.remove(&key)).unwrap_or_default()
            }
            ("length", [Expression::Variable(array)]) if self.arrays.contains_key(array) => {
                self.arrays.get(array).map_or(0, |array| array.len()).into()
            }
            ("split", [text, Expression::Variable(array), separator @ ..]) => {
                let (text, separator) = (
                    self.evaluate(text)?,
                    separator.first().map_or(Ok(self.variable("FS")), |given| self.operand(given))?,
                );
                let parts = self.split(&text.text(), &separator.text())?;
                self.arrays.insert(
                    array.clone(),
                    (1u32..).map(|index| index.to_string()).zip(parts.iter().cloned()).collect(),
                );
                parts.len().into()
            }
            ("sub" | "gsub", [pattern, with, target @ ..]) => {
                self.substitute(name == "gsub", pattern, with, target.first())?
            }
            ("print", _) => {
                let line = if operands.is_empty() {
                    self.record().to_string()
                } else {
                    self.joined(operands, &self.variable("OFS").text())?
                };
                self.print(&(line + &self.variable("ORS").text()))?
            }
            _ => {
                let values = operands.iter().map(|operand| self.operand(operand)).collect::<Result<Vec<_>, _>>()?;
                self.function(name, &values)?
            }
        })
    }

    fn print(&mut self, text: &str) -> Evaluated {
        self.printed += text;
        Limit::File.check(self.printed.len())?;
        Ok(Value::Unset)
    }

    fn substitute(
        &mut self,
        global: bool,
        pattern: &Expression,
        with: &Expression,
        target: Option<&Expression>,
    ) -> Evaluated {
        let record = Expression::Field(Expression::Number(0.0).into());
        let target = target.unwrap_or(&record);
        let (pattern, with, text) =
            (self.operand(pattern)?.text(), self.evaluate(with)?.text(), self.evaluate(target)?.text());
        let regex = self.regex(&pattern)?;
        let count = regex.find_iter(&text).take(if global { usize::MAX } else { 1 }).count();
        Limit::Text.check(
            count.saturating_mul(with.len()).saturating_add(text.len().saturating_mul(with.matches('&').count())),
        )?;
        if count > 0 {
            let with = with.replace('$', "$$").replace('&', "${0}").replace("\\${0}", "&");
            let changed = self.made(regex.replacen(&text, count, with.as_str()).into())?;
            self.assign(target, changed)?;
        }
        Ok(count.into())
    }

    fn function(&mut self, name: &str, values: &[Value]) -> Evaluated {
        let number = |compute: fn(f64, f64) -> f64, left: &Value, right: &Value| {
            Value::Number(compute(left.number(), right.number()))
        };
        Ok(match (name, values) {
            ("+", [left, right]) => number(|a, b| a + b, left, right),
            ("-", [left, right]) => number(|a, b| a - b, left, right),
            ("*", [left, right]) => number(|a, b| a * b, left, right),
            ("/", [left, right]) => number(|a, b| a / b, left, right),
            ("%", [left, right]) => number(|a, b| a % b, left, right),
            ("^", [left, right]) => number(f64::powf, left, right),
            ("==" | "!=", [left, right]) => (left.compare(right).is_eq() == (name == "==")).into(),
            ("<" | ">=", [left, right]) => (left.compare(right).is_lt() == (name == "<")).into(),
            (">" | "<=", [left, right]) => (left.compare(right).is_gt() == (name == ">")).into(),
            ("~" | "!~", [text, pattern]) => {
                (self.regex(&pattern.text())?.is_match(&text.text()) == (name == "~")).into()
            }
            ("", [left, right]) => self.made([left.text(), right.text()].concat())?,
            ("int", [value]) => Value::Number(value.number().trunc()),
            ("sqrt", [value]) => Value::Number(value.number().sqrt()),
            ("length", _) => values.first().map_or(self.record(), Value::text).chars().count().into(),
            ("tolower", [text]) => self.made(text.text().to_lowercase())?,
            ("toupper", [text]) => self.made(text.text().to_uppercase())?,
            ("index", [text, part]) => {
                text.text().split_once(&*part.text()).map_or(0, |(before, _)| before.chars().count() + 1).into()
            }
            ("substr", [text, start, length @ ..]) => {
                let length = length.first().map_or(usize::MAX, |length| length.number() as usize);
                self.made(text.text().chars().skip((start.number() as usize).saturating_sub(1)).take(length).collect())?
            }
            ("match", [text, pattern]) => {
                let found = self
                    .regex(&pattern.text())?
                    .find(&text.text())
                    .map(|found| (found.start() + 1, found.len() as f64));
                let (start, length) = found.unwrap_or((0, -1.0));
                self.variables.extend([("RSTART".into(), start.into()), ("RLENGTH".into(), Value::Number(length))]);
                start.into()
            }
            ("sprintf", [format, values @ ..]) => self.made(sprintf(&format.text(), values)?)?,
            ("printf", [format, values @ ..]) => self.print(&sprintf(&format.text(), values)?)?,
            _ => return Err(Failure::Message(2, format!("line 1: wrong number of arguments in call to {name}"))),
        })
    }
}

fn sprintf(mut format: &str, values: &[Value]) -> Result<String, Limit> {
    let (mut text, mut values) = (String::new(), values.iter().cloned());
    while let Some((literal, rest)) = format.split_once('%') {
        let (conversion, rest) = Conversion::parse(rest, &mut || values.next().unwrap_or_default().number() as i64)?;
        let value = if conversion.letter == '%' { Value::Text("%".into()) } else { values.next().unwrap_or_default() };
        text += literal;
        text += &match (conversion.letter, &value) {
            ('d' | 'i' | 'u' | 'x' | 'X' | 'o', _) => conversion.integer(value.number() as i64),
            ('f' | 'e' | 'g', _) => conversion.float(value.number()),
            ('c', Value::Number(code)) => conversion.text(&char::from(*code as u8).to_string()),
            _ => conversion.text(&value.text()),
        };
        Limit::Text.check(text.len())?;
        format = rest;
    }
    Ok(text + format)
}
