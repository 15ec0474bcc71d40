//! Quotas, priority classes and disruption budgets.

use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::objects::pairs;

pub fn quota(cx: &mut Context, _name: &str) -> Result<Value> {
    let scopes = cx.line.optional("scopes").map(|scopes| scopes.split(',').collect::<Value>());
    if scopes.iter().flat_map(Value::strs).any(str::is_empty) {
        fail!("invalid resource quota scope \"\"");
    }
    let spec = object! {"hard": pairs::quantities(cx.line.text("hard"))?, "scopes": scopes};
    Ok(object! {"spec": spec, "status": object! {}})
}

pub fn priority_class(cx: &mut Context, _name: &str) -> Result<Value> {
    Ok(object! {
        "value": cx.line.int("value"),
        "globalDefault": cx.line.on("global-default").then_some(true),
        "description": cx.line.optional("description"),
        "preemptionPolicy": cx.line.text("preemption-policy"),
    })
}

pub fn disruption_budget(cx: &mut Context, _name: &str) -> Result<Value> {
    let selector = cx.line.optional("selector").ok_or("a selector must be specified")?;
    let (field, flag) = match (cx.line.optional("min-available"), cx.line.optional("max-unavailable")) {
        (None, None) => lacks!(cx.line, "one of min-available or max-unavailable must be specified"),
        (Some(_), Some(_)) => fail!("min-available and max-unavailable cannot be both specified"),
        (Some(_), None) => ("minAvailable", "min-available"),
        (None, Some(_)) => ("maxUnavailable", "max-unavailable"),
    };
    let amount = cx.line.text(flag);
    if amount.strip_suffix('%').unwrap_or(amount).parse::<u32>().is_err() {
        fail!("invalid format specified for {flag}");
    }
    Ok(object! {
        "spec": object! {field: pairs::int_or_string(amount), "selector": pairs::label_selector(selector)?},
        "status": object! {"currentHealthy": 0, "desiredHealthy": 0, "disruptionsAllowed": 0, "expectedPods": 0},
    })
}
