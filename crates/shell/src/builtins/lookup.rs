//! Aliases, and what a name stands for.

use std::rc::Rc;

use crate::run::{Context, Outcome};
use crate::syntax::quote;
use crate::utilities::{Arguments, program_path};

pub fn alias(context: &mut Context, arguments: Arguments) -> Outcome {
    let all = || context.task.scope.aliases.keys().cloned().collect();
    for word in if arguments.operands.is_empty() { all() } else { arguments.operands } {
        match (word.split_once('='), context.task.scope.aliases.get(&word)) {
            (Some((name, text)), _) => {
                drop(Rc::make_mut(&mut context.task.scope.aliases).insert(name.into(), text.into()))
            }
            (_, Some(text)) => context.print(&format!("{}{word}={}\n", context.worded("alias ", ""), quote(text))),
            _ => context.complain(&format!("{word}: not found")),
        }
    }
    Ok(())
}

pub fn unalias(context: &mut Context, arguments: Arguments) -> Outcome {
    if arguments.has("a") {
        context.task.scope.aliases = Rc::default();
    }
    for name in &arguments.operands {
        if Rc::make_mut(&mut context.task.scope.aliases).remove(name).is_none() {
            context.complain(&format!("{name}: not found"));
        }
    }
    Ok(())
}

/// What `command -v` and `type` say of a name.
fn meaning(context: &mut Context, name: &str) -> Option<(String, String)> {
    let scope = &context.task.scope;
    Some(match scope.aliases.get(name) {
        Some(text) => (format!("alias {name}={}", quote(text)), format!("aliased to `{text}'")),
        None if scope.functions.contains_key(name) => (name.into(), "a function".into()),
        None if super::find(name).is_some() => (name.into(), "a shell builtin".into()),
        None => program_path(context, name).map(|path| (path.clone(), path))?,
    })
}

pub fn describe(context: &mut Context, arguments: Arguments) -> Outcome {
    for name in &arguments.operands {
        match meaning(context, name) {
            Some((short, _)) if arguments.has("v") => context.print_line(&short),
            Some((_, long)) => context.print(&format!("{name} is {long}\n")),
            None if arguments.has("v") => context.status(if context.is_busybox() { 127 } else { 1 }),
            None => context.complain(&format!("{name}: not found")),
        }
    }
    Ok(())
}

pub fn command(context: &mut Context, arguments: Arguments) -> Outcome {
    let words = arguments.words();
    if arguments.has("v") || arguments.has("V") || words.is_empty() {
        return describe(context, arguments);
    }
    crate::limits::Limit::Depth.check(words.iter().take_while(|word| word.starts_with(['c', '-'])).count())?;
    context.command(arguments.operands)
}
