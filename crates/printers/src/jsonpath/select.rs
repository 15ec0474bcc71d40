use manifest::Value;

use super::Step;
use crate::go_text;
use crate::template::compare;

const MAX_RESULTS: usize = 1_000_000;

pub(super) fn within_limit(count: usize) -> Result<(), String> {
    if count > MAX_RESULTS {
        Err(format!("podlab: the expression is past the limit of {MAX_RESULTS} results"))
    } else {
        Ok(())
    }
}

pub(super) fn select(steps: &[Step], start: &Value, allow_missing: bool) -> Result<Vec<Value>, String> {
    follow(steps, vec![start.clone()], allow_missing)
}

fn follow(steps: &[Step], mut current: Vec<Value>, allow_missing: bool) -> Result<Vec<Value>, String> {
    for step in steps {
        let mut next = Vec::new();
        match step {
            Step::Union(branches) => {
                for branch in branches {
                    next.extend(follow(branch, current.clone(), allow_missing)?);
                    within_limit(next.len())?;
                }
            }
            Step::Word(word) if word == "end" => return Err("not in range, nothing to end".to_owned()),
            Step::Word(word) => return Err(format!("unrecognized identifier {word}")),
            Step::Constant(text @ Value::Str(_)) => next.push(text.clone()),
            _ => current.iter().try_for_each(|value| {
                apply(step, value, allow_missing, &mut next).and_then(|()| within_limit(next.len()))
            })?,
        }
        if let Step::Field(name) = step
            && next.is_empty()
            && !current.is_empty()
            && !allow_missing
        {
            return Err(format!("{name} is not found"));
        }
        current = next;
    }
    Ok(current)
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

fn apply(step: &Step, value: &Value, allow_missing: bool, found: &mut Vec<Value>) -> Result<(), String> {
    match step {
        Step::Field(name) => found.extend(value.get(name).cloned()),
        Step::Wildcard => found.extend(children(value).cloned()),
        Step::Descend => descend(value, found),
        Step::Index(index) => slice(value, Some(*index), Some(index + 1).filter(|end| *end != 0), None, found)?,
        Step::Slice { start, end, stride } => slice(value, *start, *end, *stride, found)?,
        Step::Filter { left, operator, right } => {
            for item in value
                .as_list()
                .ok_or_else(|| format!("{} is not array or slice and cannot be filtered", go_text(value)))?
            {
                if holds(item, left, operator, right, allow_missing)? {
                    found.push(item.clone());
                }
            }
        }
        Step::Constant(constant) => found.push(constant.clone()),
        Step::Union(_) | Step::Word(_) => {}
    }
    Ok(())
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
        other => return Err(format!("{} is not array or slice", crate::template::go_type(other))),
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

fn holds(item: &Value, left: &[Step], operator: &str, right: &[Step], allow_missing: bool) -> Result<bool, String> {
    if operator.is_empty() {
        return Ok(select(left, item, allow_missing).is_ok_and(|found| !found.is_empty()));
    }
    let function = match operator {
        "==" => "eq",
        "!=" => "ne",
        "<" => "lt",
        "<=" => "le",
        ">" => "gt",
        ">=" => "ge",
        _ => return Err(format!("unrecognized filter operator {operator}")),
    };
    match (&select(left, item, allow_missing)?[..], &select(right, item, allow_missing)?[..]) {
        ([left], [right]) => compare(function, left, right),
        ([], _) | (_, []) => Ok(false),
        _ => Err("can only compare one element at a time".to_owned()),
    }
}
