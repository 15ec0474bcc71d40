//! `kubectl wait`.

use api::{Key, Object, Reason, quote};
use manifest::Value;

use crate::Millis;
use crate::context::Context;
use crate::error::{Error, Result, TIMED_OUT, fail, gather};
use crate::machine::{Flow, Task};
use crate::objects::{Item, Query, Watch};
use crate::output::{self, Printer};

pub fn timed_out(key: &Key) -> Error {
    Error::Plain(format!("{TIMED_OUT} on {}/{}", key.kind.plural(), key.name))
}

#[derive(Clone, PartialEq)]
enum Goal {
    Created,
    Deleted,
    Condition { name: String, status: String },
    Field { path: String, value: Option<String> },
}

impl Goal {
    fn parse(text: &str) -> Result<Goal> {
        Ok(match text.split_once('=') {
            None if text.eq_ignore_ascii_case("create") => Goal::Created,
            None if text.eq_ignore_ascii_case("delete") => Goal::Deleted,
            Some((word, condition)) if word.eq_ignore_ascii_case("condition") => {
                let (name, status) = condition.split_once('=').unwrap_or((condition, "true"));
                Goal::Condition { name: name.into(), status: status.into() }
            }
            Some(("jsonpath", comparison)) => Goal::field(comparison)?,
            _ => fail!("unrecognized condition: {}", quote(text)),
        })
    }

    /// `PATH[=VALUE]`, where a `==` belongs to a filter in the path.
    fn field(comparison: &str) -> Result<Goal> {
        let example = "--for=jsonpath='{.status.readyReplicas}'";
        let masked = comparison.replace("==", "  ");
        let (path, value) = match masked.find('=').and_then(|at| comparison.split_at_checked(at)) {
            _ if masked.matches('=').count() > 1 => fail!("jsonpath wait format must be {example}=3 or {example}"),
            Some((_, "=")) => fail!("jsonpath wait has to have a value after equal sign, like {example}=3"),
            Some((path, value)) => (path, Some(value.trim_start_matches('=').trim_matches(['\'', '"']).to_owned())),
            None => (comparison, None),
        };
        if path.is_empty() {
            fail!("jsonpath expression cannot be empty");
        }
        output::select(path, &Value::Null)?;
        Ok(Goal::Field { path: path.into(), value })
    }

    fn is_met_by(&self, object: &Value) -> Result<bool> {
        Ok(match self {
            Goal::Created => true,
            Goal::Deleted => false,
            Goal::Condition { name, status } => object["status"]["conditions"].items().iter().any(|condition| {
                let seen = condition["observedGeneration"].as_int().or(object["status"]["observedGeneration"].as_int());
                condition["type"].str().eq_ignore_ascii_case(name)
                    && condition["status"].str().eq_ignore_ascii_case(status)
                    && seen.is_none_or(|seen| seen >= object.generation())
            }),
            Goal::Field { path, value } => match (output::select(path, object)?.as_slice(), value) {
                ([], _) => false,
                ([_, _, ..], _) => fail!("given jsonpath expression matches more than one value"),
                (_, None) => true,
                ([Value::Map(_) | Value::List(_)], _) => {
                    fail!("jsonpath leads to a nested object or list which is not supported")
                }
                ([Value::Str(found)], Some(wanted)) => found.trim() == wanted.trim(),
                ([found], Some(wanted)) => output::text::compact(found) == wanted.trim(),
            },
        })
    }
}

pub fn run(cx: &mut Context) -> Result<Flow> {
    let printer = Printer::new(cx)?;
    let goal = Goal::parse(cx.line.text("for"))?;
    let timeout = Some(cx.line.duration("timeout")).filter(|timeout| *timeout >= 0).unwrap_or(7 * api::time::DAY);
    let deadline = cx.env.now().saturating_add(timeout);
    Flow::then(Wait { goal, printer, timeout, deadline, waiting: None, watch: None, errors: Vec::new() })
}

/// It takes the objects one after the other, under one timeout. Those that it reaches too late are not looked at.
#[derive(Clone)]
struct Wait {
    goal: Goal,
    printer: Printer,
    timeout: Millis,
    deadline: Millis,
    /// The next one is last. `None` until they have been found.
    waiting: Option<Vec<Item>>,
    watch: Option<Watch>,
    errors: Vec<Error>,
}

impl Wait {
    /// `None` if they have yet to be created.
    fn find(&self, cx: &mut Context) -> Result<Option<Vec<Item>>> {
        let found = Query::new(cx, &cx.line.args).find(cx)?;
        let found = if self.goal == Goal::Deleted { found.without_missing() } else { found };
        match (found.clone().strictly(), &self.goal) {
            (Err(error), Goal::Created) if error.is(Reason::NotFound) => Ok(None),
            (Ok(items), Goal::Created) if items.is_empty() => Ok(None),
            (Ok(items), goal) if items.is_empty() && *goal != Goal::Deleted => fail!("no matching resources found"),
            _ => Ok(Some(found.all()?.into_iter().rev().collect())),
        }
    }

    /// Whether the wait for this object is over.
    fn check(&mut self, cx: &mut Context, item: &mut Item) -> Result<bool> {
        if self.watch.is_none() && self.timeout > 0 && cx.is_past(Some(self.deadline)) {
            return Err(timed_out(&item.key()));
        }
        let watch = self.watch.get_or_insert_with(|| Watch::of(&item.key()));
        let is_first_look = !watch.has_started();
        let changes = watch.changes(cx)?;
        if self.goal == Goal::Deleted {
            let is_gone = |(change, object): &(String, Value)| change == "DELETED" || object.uid() != item.object.uid();
            if (is_first_look && changes.is_empty()) || changes.iter().any(is_gone) {
                return Ok(true);
            }
        }
        for (_, object) in changes.into_iter().filter(|(change, _)| change != "DELETED") {
            if self.goal.is_met_by(&object)? {
                item.object = object;
                return Ok(true);
            }
        }
        match self.timeout {
            0 => fail!("condition not met for {}/{}", item.kind.plural(), item.name()),
            _ if cx.is_past(Some(self.deadline)) => Err(timed_out(&item.key())),
            _ => Ok(false),
        }
    }
}

impl Task for Wait {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        let mut waiting = match self.waiting.take().map_or_else(|| self.find(cx), |items| Ok(Some(items)))? {
            Some(items) => items,
            None if cx.is_past(Some(self.deadline)) => return Err(TIMED_OUT.into()),
            None => return Flow::wait(Some(self.deadline)),
        };
        while let Some(item) = waiting.last_mut() {
            match self.check(cx, item) {
                Ok(true) => self.printer.report(cx, item, "condition met")?,
                Ok(false) => {
                    self.waiting = Some(waiting);
                    return Flow::wait(Some(self.deadline));
                }
                Err(error) => self.errors.push(error),
            }
            waiting.pop();
            self.watch = None;
        }
        gather(std::mem::take(&mut self.errors)).map(|()| Flow::Done)
    }
}
