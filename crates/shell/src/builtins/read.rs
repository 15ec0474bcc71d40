//! `read`

use std::rc::Rc;

use crate::limits::Limit;
use crate::run::{Chunk, Context, Outcome, Poll};
use crate::utilities::{Arguments, parse_duration};
use crate::{Signal, text};

const ALARM: Signal = Signal(14);

pub fn read(context: &mut Context, arguments: Arguments) -> Outcome {
    if let Some(prompt) = arguments.value("p").filter(|_| context.is_terminal(0)) {
        context.write(2, prompt.as_bytes());
    }
    let timeout = |text| parse_duration(text).ok_or_else(|| format!("{text}: invalid timeout specification"));
    let timeout = arguments.value("t").map(timeout).transpose()?;
    let deadline = timeout.map(|duration| context.host.now().saturating_add(duration));
    let mut line = Vec::new();
    context.then(move |context| {
        match context.read(&context.descriptor(0), true) {
            Chunk::Wait(_) if deadline.is_some_and(|deadline| deadline <= context.host.now()) => {
                context.status(ALARM.status())
            }
            Chunk::Wait(wait) => return Ok(Poll::Wait(crate::Wait { until: deadline, ..wait })),
            Chunk::End => context.status(1),
            Chunk::Data(bytes) => {
                line.extend(bytes);
                Limit::Text.check(line.len())?;
                if line.pop_if(|last| *last == b'\n').is_none()
                    || !arguments.has("r") && line.pop_if(|last| *last == b'\\').is_some()
                {
                    return Ok(Poll::Again);
                }
            }
        }
        assign(context, &arguments, &text::lossy(&line));
        Ok(Poll::Done)
    })
}

fn assign(context: &mut Context, arguments: &Arguments, line: &str) {
    let scope = &mut context.task.scope;
    let line = if arguments.has("r") {
        line.into()
    } else {
        line.split("\\\\").map(|part| part.replace('\\', "")).collect::<Vec<_>>().join("\\")
    };
    let separators = scope.get("IFS").unwrap_or(" \t\n").to_string();
    let blank = |c: char| c.is_whitespace() && separators.contains(c);
    let mut rest = line.trim_matches(blank);
    let mut next = |all: bool| {
        let end = rest.find(|c| separators.contains(c)).filter(|_| !all);
        let (field, after) = end.and_then(|at| rest.split_at_checked(at)).unwrap_or((rest, ""));
        let field = (!rest.is_empty()).then(|| field.to_string());
        let after = after.trim_start_matches(blank);
        rest = after.strip_prefix(|c| separators.contains(c)).unwrap_or(after).trim_start_matches(blank);
        field
    };
    if let Some(array) = arguments.value("a") {
        scope.variable(array).values = Rc::new(std::iter::from_fn(|| next(false)).collect());
    } else if arguments.operands.is_empty() {
        scope.set("REPLY", line.clone());
    }
    for (index, name) in arguments.operands.iter().enumerate() {
        scope.set(name, next(index + 1 == arguments.operands.len()).unwrap_or_default());
    }
}
