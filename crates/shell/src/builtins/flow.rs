//! Builtins that change what runs next.

use crate::run::{Context, Failure, Frame, Outcome, ScriptKind};
use crate::text;
use crate::utilities::Arguments;

fn set_status(context: &mut Context, arguments: &Arguments) {
    match arguments.operands.first().map(|word| (word, word.parse::<i64>())) {
        None => context.status(context.previous_status),
        Some((_, Ok(status))) => context.status((status & 255) as i32),
        Some((word, Err(_))) => context.fail(Failure::Message(2, format!("{word}: numeric argument required"))),
    }
}

pub fn exit(context: &mut Context, arguments: Arguments) -> Outcome {
    set_status(context, &arguments);
    context.unwind(0);
    Ok(())
}

pub fn leave_function(context: &mut Context, arguments: Arguments) -> Outcome {
    let call = context.task.stack.iter().rposition(|frame| matches!(frame, Frame::Call { .. }));
    if call.is_none() && context.task.id == context.task.scope.shell_id && !context.is_busybox() {
        return Err(Failure::Message(2, "can only `return' from a function or sourced script".into()));
    }
    set_status(context, &arguments);
    context.unwind(call.unwrap_or(0));
    Ok(())
}

pub fn leave_loop(context: &mut Context, arguments: Arguments) -> Outcome {
    let levels = arguments.count()?;
    let loops = context.task.stack.iter().enumerate().rev().filter(|(_, frame)| frame.is_loop());
    match loops.take(levels).last() {
        Some((depth, _)) => context.unwind(depth + usize::from(context.name == "continue")),
        None if context.is_busybox() => {}
        None => return Err(Failure::Message(0, "only meaningful in a `for', `while', or `until' loop".into())),
    }
    Ok(())
}

pub fn eval(context: &mut Context, arguments: Arguments) -> Outcome {
    context.push(Frame::script(&arguments.operands.join(" "), context.task.scope.line, ScriptKind::Nested));
    Ok(())
}

pub fn exec(context: &mut Context, arguments: Arguments) -> Outcome {
    if !arguments.operands.is_empty() {
        context.task.saved_descriptors.clear();
        context.task.stack = vec![Frame::Exec(arguments.operands)];
    }
    Ok(())
}

pub fn source(context: &mut Context, arguments: Arguments) -> Outcome {
    let (path, rest) =
        arguments.operands.split_first().ok_or(Failure::Message(2, "filename argument required".into()))?;
    match context.read_file(path) {
        Ok(bytes) => {
            context.call((!rest.is_empty()).then(|| rest.to_vec()))?;
            context.push(Frame::script(&text::lossy(&bytes), 1, ScriptKind::Nested));
        }
        Err(error) if context.is_busybox() => {
            context.fail(Failure::Message(2, format!("can't open '{path}': {}", error.message())));
            context.unwind(usize::from(context.task.is_interactive()));
        }
        Err(error) => {
            context.shell_error(&format!("{path}: {}", error.message()));
            context.explain_path(path, error);
        }
    }
    Ok(())
}
