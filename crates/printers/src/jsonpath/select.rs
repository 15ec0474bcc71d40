//! Follows a path's steps through an object.

use manifest::Value;

use super::{Part, Step};
use crate::error::STEPS;
use crate::go::{compare, go_type};
use crate::{Error, go_text};

pub(super) struct Search {
    allow_missing: bool,
    /// The values that were found so far, on the way too.
    visited: usize,
}

impl Search {
    pub fn new(allow_missing: bool) -> Self {
        Self { allow_missing, visited: 0 }
    }

    pub fn run(&mut self, parts: &[Part], current: &Value, results: &mut Vec<Vec<Value>>) -> Result<(), Error> {
        for part in parts {
            match part {
                Part::Print(steps) => results.push(self.select(steps, current)?),
                Part::Range(steps, body) => {
                    self.select(steps, current)?.iter().try_for_each(|item| self.run(body, item, results))?
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, values: usize) -> Result<(), Error> {
        self.visited += values;
        STEPS.check(self.visited)
    }

    fn select(&mut self, steps: &[Step], start: &Value) -> Result<Vec<Value>, Error> {
        self.follow(steps, vec![start.clone()])
    }

    fn follow(&mut self, steps: &[Step], mut current: Vec<Value>) -> Result<Vec<Value>, Error> {
        self.count(current.len() + steps.len())?;
        for step in steps {
            let mut next = Vec::new();
            match step {
                Step::Union(branches) => {
                    for branch in branches {
                        next.extend(self.follow(branch, current.clone())?);
                    }
                }
                Step::Word(word) if word == "end" => return Err("not in range, nothing to end".into()),
                Step::Word(word) => return Err(format!("unrecognized identifier {word}").into()),
                Step::Constant(text @ Value::Str(_)) => next.push(text.clone()),
                _ => {
                    for value in &current {
                        let before = next.len();
                        self.apply(step, value, &mut next)?;
                        self.count(next.len() - before)?;
                    }
                }
            }
            if let Step::Field(name) = step
                && next.is_empty()
                && !current.is_empty()
                && !self.allow_missing
            {
                return Err(format!("{name} is not found").into());
            }
            current = next;
        }
        Ok(current)
    }

    fn apply(&mut self, step: &Step, value: &Value, found: &mut Vec<Value>) -> Result<(), Error> {
        match step {
            Step::Field(name) => found.extend(value.get(name).cloned()),
            Step::Wildcard => found.extend(children(value).cloned()),
            Step::Descend => descend(value, found),
            Step::Index(index) => slice(value, Some(*index), Some(index + 1).filter(|end| *end != 0), None, found)?,
            Step::Slice { start, end, stride } => slice(value, *start, *end, *stride, found)?,
            Step::Filter { left, operator, right } => {
                let not_a_list = || format!("{} is not array or slice and cannot be filtered", go_text(value));
                for item in value.as_list().ok_or_else(not_a_list)? {
                    if self.holds(item, left, operator, right)? {
                        found.push(item.clone());
                    }
                }
            }
            Step::Constant(constant) => found.push(constant.clone()),
            Step::Union(_) | Step::Word(_) => {}
        }
        Ok(())
    }

    fn holds(&mut self, item: &Value, left: &[Step], operator: &str, right: &[Step]) -> Result<bool, Error> {
        let function = match operator {
            "" => return Ok(self.select(left, item).is_ok_and(|found| !found.is_empty())),
            "==" => "eq",
            "!=" => "ne",
            "<" => "lt",
            "<=" => "le",
            ">" => "gt",
            ">=" => "ge",
            _ => return Err(format!("unrecognized filter operator {operator}").into()),
        };
        match (&self.select(left, item)?[..], &self.select(right, item)?[..]) {
            ([left], [right]) => Ok(compare(function, left, right)?),
            ([], _) | (_, []) => Ok(false),
            _ => Err("can only compare one element at a time".into()),
        }
    }
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value.items().iter().chain(value.entries().iter().map(|(_, child)| child))
}

fn descend(value: &Value, found: &mut Vec<Value>) {
    if children(value).next().is_some() {
        found.push(value.clone());
        children(value).for_each(|child| descend(child, found));
    }
}

fn slice(
    value: &Value,
    start: Option<i64>,
    end: Option<i64>,
    stride: Option<i64>,
    found: &mut Vec<Value>,
) -> Result<(), String> {
    let items = match value {
        Value::Null => return Ok(()),
        Value::List(items) => items,
        other => return Err(format!("{} is not array or slice", go_type(other))),
    };
    let length = items.len() as i64;
    let [start, end] =
        [start.unwrap_or(0), end.unwrap_or(length)].map(|bound| if bound < 0 { bound + length } else { bound });
    let outside = |index: i64| Err(format!("array index out of bounds: index {index}, length {length}"));
    match stride.unwrap_or(1) {
        _ if start == end => {}
        _ if !(0..length).contains(&start) => return outside(start),
        _ if !(0..=length).contains(&end) => return outside(end - 1),
        _ if start > end => return Err(format!("starting index {start} is greater than ending index {end}")),
        ..=0 => return Err("step must be > 0".to_owned()),
        stride => found.extend(items[start as usize..end as usize].iter().step_by(stride as usize).cloned()),
    }
    Ok(())
}
