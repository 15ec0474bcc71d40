//! `KEY=VALUE` in its several dialects.

use api::{Operator, Quantity, Selector, quote};
use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Result, fail};

/// Splits `TYPE NAME… KEY=VALUE… KEY-…` where the changes begin.
pub fn split_changes<'a>(args: &'a [String], what: &str) -> Result<(&'a [String], &'a [String])> {
    let is_change = |arg: &String| (arg.contains('=') && !arg.starts_with('=')) || (arg.ends_with('-') && arg != "-");
    let (objects, changes) = args.split_at(args.iter().position(is_change).unwrap_or(args.len()));
    if let Some(stray) = changes.iter().find(|arg| !is_change(arg)) {
        fail!("all resources must be specified before {what} changes: {stray}");
    }
    Ok((objects, changes))
}

/// `a=b,c=d`
pub fn labels(text: &str) -> Result<Value> {
    let mut labels = object! {};
    for pair in text.split(',') {
        match pair.split_once('=') {
            Some(("", _)) => fail!("unexpected empty label key"),
            Some((key, value)) if !value.contains('=') => labels[key] = value.into(),
            _ => fail!("unexpected label spec: {pair}"),
        }
    }
    Ok(labels)
}

/// `cpu=1,memory=1Gi`. Null for no text.
pub fn quantities(text: &str) -> Result<Value> {
    let mut list = Value::Null;
    for pair in text.split(',').filter(|_| !text.is_empty()) {
        let Some((name, amount)) = pair.split_once('=').filter(|(_, amount)| !amount.contains('=')) else {
            fail!("Invalid argument syntax {pair}, expected <resource>=<value>");
        };
        list[name] = Quantity::stored_text(amount).map_err(|error| error.to_string())?.into();
    }
    Ok(list)
}

/// `app=web,tier in (a,b)` as `matchLabels` and `matchExpressions`.
pub fn label_selector(text: &str) -> Result<Value> {
    let parsed =
        Selector::parse(text).map_err(|why| format!("couldn't parse the selector string \"{text}\": {why}"))?;
    let mut selector = object! {};
    for requirement in &parsed.requirements {
        let operator = match requirement.operator {
            Operator::Equals => {
                selector["matchLabels"][requirement.key.as_str()] = requirement.values.first().into();
                continue;
            }
            Operator::In => "In",
            Operator::NotIn => "NotIn",
            Operator::Exists => "Exists",
            Operator::DoesNotExist => "DoesNotExist",
            Operator::NotEquals => fail!("\"!=\" is not a valid label selector operator"),
            Operator::GreaterThan => fail!("\"gt\" isn't supported in label selectors"),
            Operator::LessThan => fail!("\"lt\" isn't supported in label selectors"),
        };
        let values = (!requirement.values.is_empty()).then(|| requirement.values.clone());
        selector["matchExpressions"].push(object! {"key": &requirement.key, "operator": operator, "values": values});
    }
    Ok(selector)
}

pub fn check_variable_name(name: &str) -> Result {
    match api::validation::names::strict_variable(name).as_slice() {
        [] => Ok(()),
        problems => fail!("{} is not a valid key name: {}", quote(name), problems.join(";")),
    }
}

/// The lines of an env file. A name alone takes its value from kubectl's own environment.
pub fn env_file(cx: &Context, content: &str) -> Result<Vec<(String, String)>> {
    let lines = content.trim_start_matches('\u{feff}').lines().map(str::trim_start);
    let pair = |line: &str| {
        let (name, value) = line.split_once('=').map_or((line, None), |(name, value)| (name, Some(value.to_owned())));
        check_variable_name(name)?;
        Ok((name.to_owned(), value.or_else(|| cx.env.variable(name)).unwrap_or_default()))
    };
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(pair).collect()
}

/// A number if it is one, and otherwise the text: a port or a percentage.
pub fn int_or_string(text: &str) -> Value {
    text.parse::<i32>().map_or_else(|_| text.into(), Value::from)
}
